"""The mined corpus as the later stages read it: shard by shard, under one numbering of words."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

import numpy as np
from scipy import sparse

from uad.arrays import Ints, distinct, heaviest
from uad.shard import Shard
from webacro.build.stems import stem_ids
from webacro.collection.vocabulary import StoredVocabulary, Vocabulary
from webacro.collection.writing import Writer
from webacro.methods.fused.contexts import ANYWHERE, is_telling
from webacro.workers import threaded_map

R = TypeVar("R")

MODEL_WORDS = 250_000
_WORDS_A_CONTEXT = 60


@dataclass(frozen=True)
class Part:
    """A shard in its place in the corpus."""

    first: int
    """The number of its first document."""
    shard: Shard
    tokens: Ints
    """The shard's tokens as the corpus numbers them."""
    known: Ints
    """The same, with -1 for a word too rare for the models."""


def words_by_document(documents: Ints, words: Ints) -> tuple[Ints, Ints]:
    """The distinct (document, word) pairs, in that order."""
    pairs = distinct(documents.astype(np.int64) << 32 | words)
    return pairs >> 32, pairs & 0xFFFFFFFF


class Corpus:
    def __init__(self, writer: Writer, stop_words: Sequence[str]) -> None:
        self._writer = writer
        self.size = 0
        self.shards = 0
        met: defaultdict[str, int] = defaultdict(count().__next__)
        frequencies = np.zeros(0, dtype=np.int64)
        numberings = {}
        for first, shard in writer.shards():
            ids = np.fromiter(map(met.__getitem__, shard.vocabulary), np.int32)
            frequencies = np.pad(frequencies, (0, len(met) - len(frequencies)))
            frequencies[ids] += np.bincount(words_by_document(shard.document_at, shard.tokens)[1])
            numberings[first] = ids
            self.size += len(shard)
            self.shards += 1

        # Ties go alphabetically: the order of first use would give away some word order.
        in_first_order = list(met)
        order = np.array(sorted(range(len(met)), key=in_first_order.__getitem__), dtype=np.int64)
        order = order[np.argsort(-frequencies[order], kind="stable")]
        renumbered = np.argsort(order).astype(np.int32)
        self._numberings = {first: renumbered[ids] for first, ids in numberings.items()}
        self.words = [in_first_order[index] for index in order.tolist()]
        self.ids = dict(zip(self.words, count()))
        self.frequencies = frequencies[order]
        self._stop_words = stop_words
        self.limit_vocabulary(MODEL_WORDS)

    def limit_vocabulary(self, most: int) -> None:
        """Let the models know only this many of the commonest words."""
        known = self.words[:most]
        self.stored_vocabulary = StoredVocabulary(
            " ".join(known), self.frequencies[:most].astype(np.uint32), stem_ids(known)
        )
        self.vocabulary = Vocabulary(self.stored_vocabulary, self.size, self._stop_words)

    def parts(self) -> Iterator[Part]:
        for first, shard in self._writer.shards():
            ids = self._numberings[first]
            known = np.where(ids < len(self.vocabulary), ids, -1)
            yield Part(first, shard, ids.take(shard.tokens), known.take(shard.tokens))

    def map(self, function: Callable[[Part], R]) -> Iterator[R]:
        return threaded_map(function, self.parts())

    def context_sums(self, groups: Sequence[Sequence[int]]) -> sparse.csr_matrix:
        """For each group of documents, the sum of their unit-length TF-IDF vectors."""
        members = np.fromiter((document for group in groups for document in group), np.int64)
        wanted = distinct(members)
        vocabulary = self.vocabulary

        def vectors(part: Part) -> sparse.csr_matrix:
            numbers = wanted[(wanted >= part.first) & (wanted < part.first + len(part.shard))]
            rows = np.full(len(part.shard), -1)
            rows[numbers - part.first] = np.arange(len(numbers))
            rows = rows[part.shard.document_at]
            kept = (rows >= 0) & is_telling(part.known, ANYWHERE, vocabulary)
            pairs, times = np.unique(rows[kept] << 32 | part.tokens[kept], return_counts=True)
            rows, words = pairs >> 32, pairs & 0xFFFFFFFF
            weights = ((1 + np.log(times)) * vocabulary.idf[words]).astype(np.float32)
            top = heaviest(rows, weights, _WORDS_A_CONTEXT)
            rows, words, weights = rows[top], words[top], weights[top]
            weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
            shape = len(numbers), len(vocabulary)
            return sparse.csr_matrix((weights, (rows, words)), shape=shape)

        bounds = np.cumsum([0, *map(len, groups)])
        membership = sparse.csr_matrix(
            (np.ones(len(members), np.float32), np.searchsorted(wanted, members), bounds),
            shape=(len(groups), len(wanted)),
        )
        return membership @ sparse.vstack(list(self.map(vectors)), format="csr")
