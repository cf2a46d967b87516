"""An acronym's senses as users see them: those stored, with their merges and drops replayed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from uad.senses import Sense, wording_key
from webacro.collection.schema import Edit, StoredEntry


@dataclass(frozen=True)
class Entry:
    senses: tuple[Sense, ...]
    """Commonest first."""
    members: tuple[tuple[int, ...], ...]
    """For each sense, the stored senses that it is made of: more than one after a merge."""
    stored: StoredEntry

    def find(self, long_form: str) -> int | None:
        """The index of the sense that has this wording, whatever its case, hyphens or plural."""
        exact = self._by_variant.get(long_form)
        return exact if exact is not None else self._by_key.get(wording_key(long_form))

    def is_common(self, sense: int) -> bool:
        """Whether the built-in glossary lists the sense."""
        return self.glossary_parts(sense) > 0

    def glossary_parts(self, sense: int) -> int:
        """The sense's share, in parts, of the uses that no document defines."""
        return sum(self.stored.senses[member].glossary_parts for member in self.members[sense])

    @cached_property
    def has_common(self) -> bool:
        return any(map(self.is_common, range(len(self.senses))))

    def numbered(self, sense: int) -> int:
        """How many documents that define the sense hyphenate a number onto the acronym."""
        return sum(self.stored.senses[member].numbered for member in self.members[sense])

    @cached_property
    def _by_variant(self) -> dict[str, int]:
        return {v: index for index, sense in enumerate(self.senses) for v in sense.variants}

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {wording_key(v): index for v, index in reversed(self._by_variant.items())}


def replay(stored: StoredEntry, edits: Iterable[Edit]) -> Entry:
    entry = _entry(stored, [(index,) for index in range(len(stored.senses))])
    for edit in edits:
        groups = list(entry.members)
        source = entry.find(edit.long_form)
        target = None if edit.into is None else entry.find(edit.into)
        if source is None or source == target or (edit.into is not None and target is None):
            continue
        if target is not None:
            groups[target] += groups[source]
        del groups[source]
        entry = _entry(stored, groups)
    return entry


def _entry(stored: StoredEntry, groups: list[tuple[int, ...]]) -> Entry:
    senses = [_merged(stored, group) for group in groups]
    order = sorted(range(len(senses)), key=lambda index: -senses[index].documents)
    return Entry(tuple(senses[i] for i in order), tuple(groups[i] for i in order), stored)


def _merged(stored: StoredEntry, group: tuple[int, ...]) -> Sense:
    variants = tuple(variant for member in group for variant in stored.senses[member].variants)
    documents = sum(stored.senses[member].documents for member in group)
    if len(group) > 1:
        documents -= sum(max(len(set(group) & set(both)) - 1, 0) for both in stored.overlaps)
    return Sense(variants[0], variants, documents)
