"""Counts the words of every sense's examples, keeping the held-out documents' share apart."""

from collections.abc import Iterator
from itertools import pairwise
from typing import IO

import numpy as np

from uad.arrays import Flags, Ints, distinct, ranks_in_runs, run_starts, spread
from uad.tokens import words
from webacro.build.corpus import Corpus, Part, words_by_document
from webacro.build.examples import Examples, Spans, only_containing, sorted_spans
from webacro.build.inventory import Inventory
from webacro.methods.fused.contexts import (
    ANYWHERE,
    LONG_DOCUMENT,
    NEARBY,
    WORD_BITS,
    around,
    is_telling,
)
from webacro.methods.fused.profiles import CHANNELS, CONTAINING, OWN

# Together at most 255, so that a count fits a byte.
MOST_EXAMPLES = (200, 55)
"""For a sense: documents that define it, and documents that only contain its long form."""

# A key sorts by acronym (its first sense), word, sense within the acronym, held out, channel.
_SENSE_BITS = 13
_WORD_SHIFT = _SENSE_BITS + 4
_ACRONYM_SHIFT = _WORD_SHIFT + WORD_BITS
_KEYS_A_CHUNK = 1_000_000


class ProfileCounter:
    def __init__(self, corpus: Corpus, inventory: Inventory, scratch: IO[bytes]) -> None:
        self._vocabulary, self._scratch = corpus.vocabulary, scratch
        runs = inventory.numbers.values()
        self.first_of = first_of = np.repeat([run.start for run in runs], list(map(len, runs)))
        """For each sense, the number of its acronym's first."""
        self._undefined = np.array([not sense.documents for _, sense in inventory.senses])
        within = np.arange(len(first_of)) - first_of
        self._stubs = first_of << _ACRONYM_SHIFT | within << 4
        self.room = np.outer(within < 1 << _SENSE_BITS, MOST_EXAMPLES)
        self.examples = np.zeros((2, len(first_of), 2), dtype=np.int64)
        """Each sense's examples of both kinds: from the other documents, then the held-out."""
        self._run_bounds = [0]
        self._add_run(self._own_words(inventory))

    def _add_run(self, keys: Ints) -> None:
        keys.sort()
        self._scratch.write(keys.data)
        self._run_bounds.append(self._run_bounds[-1] + len(keys))

    def _own_words(self, inventory: Inventory) -> Ints:
        long_forms = [words(sense.variants[0]) for _, sense in inventory.senses]
        senses = np.repeat(np.arange(len(long_forms)), list(map(len, long_forms)))
        ids = self._vocabulary.ids_of([word for long_form in long_forms for word in long_form])
        kept = is_telling(ids, NEARBY, self._vocabulary) & (self.room[senses, 0] > 0)
        stems = self._vocabulary.stems[ids[kept]].astype(np.int64)
        return distinct(self._stubs[senses[kept]] | stems << _WORD_SHIFT | OWN)

    def _admitted(self, examples: Examples) -> Iterator[Spans]:
        """The defining examples, then the containing ones, for which their senses have room."""
        defining, containing = examples.uses, only_containing(examples)
        # A glossary sense that nothing defines has only the containing documents to learn from.
        adopted = self._undefined[containing.examples >> 32]
        if adopted.any():
            both = zip(defining, containing.where(adopted), strict=True)
            defining = sorted_spans(*map(np.concatenate, both))
        for kind, spans in enumerate((defining, containing.where(~adopted))):
            firsts = run_starts(spans.examples)
            senses = spans.examples[firsts] >> 32
            fits = ranks_in_runs(senses) < self.room[senses, kind]
            self.room[:, kind] -= np.bincount(senses[fits], minlength=len(self.room))
            yield spans.where(fits[np.cumsum(firsts) - 1])

    def count(self, examples: Examples, held_out: Flags) -> None:
        """Parts come in order: a sense's examples are its first documents."""
        part = examples.part
        keys = []
        for kind, spans in enumerate(self._admitted(examples)):
            firsts = run_starts(spans.examples)
            senses, documents = spans.examples[firsts] >> 32, spans.examples[firsts] & 0xFFFFFFFF
            held = held_out[documents].astype(np.int64)
            np.add.at(self.examples[:, :, kind], (held, senses), 1)
            stubs = self._stubs[senses] | held << 3
            seen = self._near(part, spans, np.cumsum(firsts) - 1, CONTAINING if kind else NEARBY)
            keys.append(stubs.take(seen >> _ACRONYM_SHIFT) | seen & (1 << _ACRONYM_SHIFT) - 1)
            if kind == 0:
                owners, stems = self._anywhere(part, documents, spans.starts[firsts])
                keys.append(stubs.take(owners) | stems << _WORD_SHIFT | ANYWHERE)
        self._add_run(np.concatenate(keys))

    def _near(self, part: Part, spans: Spans, owners: Ints, nearby_channel: int) -> Ints:
        """The distinct words around each example's spans, as keys that start with the example."""
        bounds, documents = part.shard.document_bounds, spans.examples & 0xFFFFFFFF
        seen = []
        for place, positions, rows in around(
            spans.starts, spans.ends, bounds[documents], bounds[documents + 1]
        ):
            ids = part.known.take(positions)
            kept = is_telling(ids, place, self._vocabulary)
            stems = self._vocabulary.stems.take(ids[kept]).astype(np.int64)
            channel = nearby_channel if place == NEARBY else place
            seen.append(owners[rows[kept]] << _ACRONYM_SHIFT | stems << _WORD_SHIFT | channel)
        return distinct(np.concatenate(seen))

    def _anywhere(self, part: Part, documents: Ints, centres: Ints) -> tuple[Ints, Ints]:
        """The distinct words of each example's document, after the example that each is from."""
        floors, ceilings = excerpt(part, documents, centres)
        # Examples from one short document share its stretch, which is then read once.
        stretches, shared = np.unique(floors << 32 | ceilings, return_inverse=True)
        positions, rows = spread(stretches >> 32, stretches & 0xFFFFFFFF)
        ids = part.known.take(positions)
        kept = is_telling(ids, ANYWHERE, self._vocabulary)
        rows, stems = words_by_document(rows[kept], self._vocabulary.stems[ids[kept]])
        bounds = np.searchsorted(rows, np.arange(len(stretches) + 1))
        places, owners = spread(bounds[shared], bounds[shared + 1])
        return owners, stems.take(places)

    def chunks(self) -> Iterator[tuple[Ints, Ints, Ints]]:
        """For runs of whole acronyms, sorted by acronym and word: senses, words, and counts.

        The counts are indexed by held out or not, channel and column.
        """
        self._scratch.flush()
        spilled = np.asarray(np.memmap(self._scratch, np.int64, "r"))
        runs = [spilled[start:end] for start, end in pairwise(self._run_bounds)]
        cuts = np.sort(np.concatenate([run[::1000] for run in runs]))[:: _KEYS_A_CHUNK // 1000]
        cuts = distinct(cuts >> _ACRONYM_SHIFT << _ACRONYM_SHIFT)
        for low, high in pairwise([0, *cuts[1:], np.iinfo(np.int64).max]):
            keys = np.sort(
                np.concatenate([run[slice(*run.searchsorted([low, high]))] for run in runs])
            )
            starts = np.flatnonzero(run_starts(keys))
            times, keys = np.diff(starts, append=len(keys)), keys[starts]
            firsts = run_starts(keys >> 4)
            counts = np.zeros((16, np.count_nonzero(firsts)), dtype=np.uint8)
            counts[keys & 15, np.cumsum(firsts) - 1] = times
            keys = keys[firsts]
            senses = (keys >> _ACRONYM_SHIFT) + (keys >> 4 & (1 << _SENSE_BITS) - 1)
            stems = keys >> _WORD_SHIFT & (1 << WORD_BITS) - 1
            yield senses, stems, counts.reshape(2, 8, -1)[:, :CHANNELS]


def excerpt(part: Part, documents: Ints, centres: Ints) -> tuple[Ints, Ints]:
    """Each document's bounds, or for a long one those of the stretch around a position."""
    bounds = part.shard.document_bounds.astype(np.int64)
    floors, ceilings = bounds[documents], bounds[documents + 1]
    step = LONG_DOCUMENT // 4
    start = floors + (centres - floors - step) // step * step
    start = np.maximum(np.minimum(start, ceilings - LONG_DOCUMENT), floors)
    return start, np.minimum(start + LONG_DOCUMENT, ceilings)
