"""The word frequencies around each long form in its first results, which `cosine` compares."""

from collections.abc import Iterator

import numpy as np

from uad.arrays import Ints, ranks_in_runs, run_starts, spread
from webacro.backends.protocol import TOP_RESULTS
from webacro.build.corpus import Corpus, Part
from webacro.build.phrases import Occurrences
from webacro.build.sets import Terms
from webacro.methods.cosine import WORDS_EACH_SIDE
from webacro.methods.fused.contexts import NEARBY, is_telling


class PassageGatherer:
    def __init__(self, corpus: Corpus, terms: Terms) -> None:
        self._vocabulary, self._terms = corpus.vocabulary, terms
        self._wanted = np.zeros(len(terms.phrases), dtype=np.int64)
        self._wanted[terms.long_forms] = TOP_RESULTS
        self._found: list[Ints] = []

    def add(self, part: Part, found: Occurrences) -> None:
        """Parts come in order, so that the first documents are those that a search returns."""
        open_ = self._wanted[found.phrases] > 0
        phrases, starts = found.phrases[open_], found.starts[open_]
        firsts = run_starts(phrases << 32 | part.shard.document_at[starts])
        phrases, starts = phrases[firsts], starts[firsts]
        taken = ranks_in_runs(phrases) < self._wanted[phrases]
        phrases, starts = phrases[taken], starts[taken]
        self._wanted -= np.bincount(phrases, minlength=len(self._wanted))

        documents, bounds = part.shard.document_at[starts], part.shard.document_bounds
        ends = starts + self._terms.finder.lengths[phrases]
        for low, high in (
            (np.maximum(starts - WORDS_EACH_SIDE, bounds[documents]), starts),
            (ends, np.minimum(ends + WORDS_EACH_SIDE, bounds[documents + 1])),
        ):
            places, owners = spread(low, high)
            words = part.known[places]
            kept = is_telling(words, NEARBY, self._vocabulary)
            self._found.append(phrases[owners[kept]] << 32 | words[kept])

    def bags(self) -> Iterator[tuple[str, Ints]]:
        """Each long form's words, and the ids of the words around it: sorted, with repeats."""
        found = np.sort(np.concatenate(self._found))
        words = found.astype(np.uint32)
        long_forms = self._terms.long_forms
        starts = np.searchsorted(found, long_forms << 32).tolist()
        ends = np.searchsorted(found, long_forms + 1 << 32).tolist()
        for number, start, end in zip(long_forms.tolist(), starts, ends, strict=True):
            yield " ".join(self._terms.phrases[number]), words[start:end]
