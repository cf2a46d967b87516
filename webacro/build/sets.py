"""The document sets stored beside the index: common words, mined terms, and their NEAR pairs."""

from array import array
from collections.abc import Iterator

import numpy as np
from pyroaring import BitMap

from uad.arrays import Ints, distinct, run_starts, spread
from uad.tokens import words
from webacro.build.corpus import Corpus, Part
from webacro.build.inventory import Inventory
from webacro.build.phrases import Occurrences, PhraseFinder
from webacro.query import NEAR_GAP, Atom, Near, Phrase, Term, Word

# FTS5 finds a rarer word as fast as its set could be read.
COMMON_WORD_DOCUMENTS = 20
_PENDING_PAIRS = 8_000_000


class Terms:
    """The inventory's acronyms and wordings as phrases, numbered."""

    def __init__(self, corpus: Corpus, inventory: Inventory) -> None:
        numbers: dict[tuple[str, ...], int] = {}
        wordings: dict[tuple[int, int], None] = {}
        pairs: dict[tuple[int, int], None] = {}
        long_forms: dict[int, None] = {}
        for sense_number, (acronym, sense) in enumerate(inventory.senses):
            short = tuple(words(acronym))
            for rank, variant in enumerate(sense.variants):
                if short and (long := tuple(words(variant))):
                    number = numbers.setdefault(long, len(numbers))
                    wordings[sense_number, number] = None
                    pairs[numbers.setdefault(short, len(numbers)), number] = None
                    if rank == 0:
                        long_forms[number] = None
        self.phrases = list(numbers)
        self.finder = PhraseFinder(self.phrases, corpus.ids)
        self.wordings = np.array(list(wordings), dtype=np.int64).reshape(-1, 2)
        """Rows of a sense and one of its wordings."""
        self.pairs = np.array(list(pairs), dtype=np.int64).reshape(-1, 2)
        """Rows of an acronym and one of its wordings."""
        self.long_forms = np.array(list(long_forms), dtype=np.int64)

    def term(self, number: int) -> Term:
        phrase = self.phrases[number]
        return Word(phrase[0]) if len(phrase) == 1 else Phrase(phrase)


class SetGatherer:
    """Numbers the atoms: first the common words, then the terms, then the NEAR pairs."""

    def __init__(self, corpus: Corpus, terms: Terms, common_words: int) -> None:
        self._corpus, self._terms, self._common_words = corpus, terms, common_words
        self._sets = [BitMap() for _ in range(common_words + len(terms.phrases) + len(terms.pairs))]
        self._pending: list[Ints] = []
        self._repeats_word = np.array(
            [
                len(p) == 1 and corpus.ids.get(p[0], common_words) < common_words
                for p in terms.phrases
            ],
            dtype=np.bool_,
        )

    def matches(self, part: Part, found: Occurrences) -> Ints:
        """Each atom that a document of the part matches, as `atom << 32 | document`."""
        documents = part.shard.document_at.astype(np.int64) + part.first
        common = part.tokens < self._common_words
        fresh = ~self._repeats_word[found.phrases]
        pairs, starts = _near(self._terms, found, documents)
        atoms = [
            part.tokens[common].astype(np.int64),
            found.phrases[fresh] + self._common_words,
            pairs + self._common_words + len(self._terms.phrases),
        ]
        places = [documents[common], documents[found.starts[fresh]], documents[starts]]
        return distinct(np.concatenate(atoms) << 32 | np.concatenate(places))

    def add(self, matches: Ints) -> None:
        self._pending.append(matches)
        if sum(map(len, self._pending)) > _PENDING_PAIRS:
            self._flush()

    def sets(self) -> Iterator[tuple[Atom, BitMap]]:
        self._flush()
        sets, terms = iter(self._sets), self._terms
        yield from zip(map(Word, self._corpus.words[: self._common_words]), sets, strict=False)
        for number, repeats in enumerate(self._repeats_word.tolist()):
            documents = next(sets)
            if not repeats:
                yield terms.term(number), documents
        for acronym, wording in terms.pairs.tolist():
            yield Near(terms.term(acronym), terms.term(wording)), next(sets)

    def _flush(self) -> None:
        if not self._pending:
            return
        matches = np.sort(np.concatenate(self._pending))
        self._pending.clear()
        documents = array("I", matches.astype(np.uint32).tobytes())
        matches >>= 32
        starts = np.flatnonzero(run_starts(matches)).tolist()
        for atom, start, end in zip(
            matches[starts].tolist(), starts, [*starts[1:], len(matches)], strict=False
        ):
            self._sets[atom].update(documents[start:end])


def _near(terms: Terms, found: Occurrences, documents: Ints) -> tuple[Ints, Ints]:
    """Each pair that occurs within the gap, and a position in the document where it does."""
    # NEAR is symmetric, so look around the occurrences of whichever term is rarer.
    counts = np.diff(found.bounds)[terms.pairs]
    rarer, other = np.where(counts[:, :1] <= counts[:, 1:], terms.pairs, terms.pairs[:, ::-1]).T
    occurrences, pairs = spread(found.bounds[rarer], found.bounds[rarer + 1])
    # Spacing the documents apart keeps a window from reaching into the next one.
    spaced = found.starts + (documents[found.starts] - documents[:1]) * (NEAR_GAP + 1)
    keys = found.phrases << 32 | spaced
    here = other[pairs] << 32 | spaced[occurrences]
    lengths = terms.finder.lengths
    near = np.zeros(len(pairs), dtype=np.bool_)
    for lowest in (here + lengths[rarer[pairs]], here - lengths[other[pairs]] - NEAR_GAP):
        near |= np.searchsorted(keys, lowest) < np.searchsorted(keys, lowest + NEAR_GAP, "right")
    return pairs[near], found.starts[occurrences[near]]
