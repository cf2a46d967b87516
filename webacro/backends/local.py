"""The collection as a backend: a count is the size of an intersection of document sets."""

from collections.abc import Iterable, Sequence

from pyroaring import FrozenBitMap

from webacro.backends.protocol import TOP_RESULTS, Uncountable
from webacro.collection import Collection
from webacro.query import NEAR_GAP, Atom, Near, Query, Term, Word, are_near, starts_of

_SETS_KEPT = 50_000


class LocalBackend:
    name = "local"

    def __init__(self, collection: Collection) -> None:
        self.collection = collection
        self._sets = collection.part(_kept_sets)

    @property
    def corpus(self) -> str:
        about = self.collection.about
        return about.corpus or f"{self.collection.name}, {about.documents:,} documents"

    async def count(self, queries: Sequence[Query]) -> list[int | Uncountable]:
        sets = self._sets_for(frozenset().union(*queries))
        counts: list[int | Uncountable] = []
        for query in queries:
            try:
                found, *others = map(sets.__getitem__, query)
            except KeyError as missing:
                counts.append(self._uncountable(missing.args[0]))
                continue
            if len(others) > 1:
                found, *others = sorted((found, *others), key=len)
                while len(others) > 1:
                    found &= others.pop(0)
            counts.append(found.intersection_cardinality(others[0]) if others else len(found))
        return counts

    async def search(self, term: Term) -> list[str] | Uncountable:
        """The first documents that contain the term, as folded words: no more is stored."""
        if not self.collection.about.has_text:
            return self._uncountable(term)
        first = self._sets_for([term])[term][:TOP_RESULTS]
        return [" ".join(words) for words in self.collection.documents(list(first))]

    async def aclose(self) -> None:
        """The collection is shared, so it stays open."""

    def _sets_for(self, atoms: Iterable[Atom]) -> dict[Atom, FrozenBitMap]:
        """The documents that match each atom, leaving out atoms that cannot be counted."""
        sets: dict[Atom, FrozenBitMap] = {}
        missing = []
        for atom in atoms:
            if (kept := self._sets.get(atom)) is None:
                missing.append(atom)
            else:
                sets[atom] = kept
        if missing:
            sets |= self.collection.stored_sets(missing)
            if self.collection.about.has_text:
                sets |= {atom: self._from_index(atom) for atom in missing if atom not in sets}
            if len(self._sets) > _SETS_KEPT:
                self._sets.clear()
            self._sets |= sets
        return sets

    def _from_index(self, atom: Atom) -> FrozenBitMap:
        found = self.collection.indexed_set(atom, NEAR_GAP)
        if not isinstance(atom, Near) or set(atom.acronym.words).isdisjoint(atom.long_form.words):
            return found
        return FrozenBitMap(
            number
            for number, words in zip(found, self.collection.documents(list(found)), strict=True)
            if are_near(atom, starts_of(atom.acronym, words), starts_of(atom.long_form, words))
        )

    def _uncountable(self, atom: Atom) -> Uncountable:
        name = self.collection.name
        if not self.collection.about.counted_documents:
            return Uncountable(f"the text of {name} is in a search cluster: pass its --backend")
        if isinstance(atom, Word):
            missing = f"no count for {atom.text!r}, which few or none of its documents have"
        else:
            missing = f"no text in which to count {atom}"
        return Uncountable(
            f"{name} has {missing}: use a collection from `webacro build`, or a remote --backend"
        )


def _kept_sets(_collection: Collection) -> dict[Atom, FrozenBitMap]:
    return {}
