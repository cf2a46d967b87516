"""Finds every occurrence of many phrases in a shard at once, by walking a trie level by level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from uad.arrays import Ints, locate
from webacro.build.corpus import Part

_SIEVE_BITS = 21


@dataclass(frozen=True)
class Occurrences:
    """Sorted by phrase, then by position."""

    phrases: Ints
    starts: Ints
    bounds: Ints
    """Phrase `p` has the occurrences from `bounds[p]` up to `bounds[p + 1]`."""


class PhraseFinder:
    def __init__(self, phrases: Sequence[Sequence[str]], word_ids: Mapping[str, int]) -> None:
        """The phrases are distinct and not empty."""
        self.lengths = np.array([len(phrase) for phrase in phrases], dtype=np.int64)
        unknown = len(word_ids)
        words = np.array([word_ids.get(w, unknown) for p in phrases for w in p], dtype=np.int64)
        offsets = np.cumsum(self.lengths) - self.lengths
        # A level holds its edges (parent node and word), sorted, and the phrase that each ends.
        self._levels: list[tuple[Ints, Ints]] = []
        self._sieve = np.zeros(1 << _SIEVE_BITS, dtype=np.bool_)
        alive, nodes = np.arange(len(phrases)), np.zeros(len(phrases), dtype=np.int64)
        while len(alive):
            depth = len(self._levels)
            edges, nodes = np.unique(
                nodes << 32 | words[offsets[alive] + depth], return_inverse=True
            )
            ends = self.lengths[alive] == depth + 1
            ended = np.full(len(edges), -1)
            ended[nodes[ends]] = alive[ends]
            self._levels.append((edges, ended))
            self._sieve[_hashed(edges)] = True
            alive, nodes = alive[~ends], nodes[~ends]
        self._first_nodes = np.full(unknown + 1, -1, dtype=np.int32)
        if self._levels:
            self._first_nodes[self._levels[0][0]] = np.arange(len(self._levels[0][0]))

    def find(self, part: Part) -> Occurrences:
        tokens = np.pad(part.tokens, (0, len(self._levels)))
        firsts = self._first_nodes.take(part.tokens)
        starts = (firsts >= 0).nonzero()[0]
        nodes: Ints = firsts.take(starts).astype(np.int64)
        found = [starts[:0]]
        for depth, (edges, ended) in enumerate(self._levels):
            if depth:
                wanted = nodes << 32 | tokens.take(starts + depth)
                # Most steps lead nowhere, and a hashed bit table says so faster than a search.
                likely = self._sieve.take(_hashed(wanted)).nonzero()[0]
                nodes = locate(edges, wanted.take(likely))
                nodes, starts = nodes[nodes >= 0], starts.take(likely)[nodes >= 0]
            phrases = ended.take(nodes)
            whole = (phrases >= 0).nonzero()[0]
            found.append(phrases.take(whole) << 32 | starts.take(whole))
        keys = np.sort(np.concatenate(found))
        phrases, starts = keys >> 32, keys & 0xFFFFFFFF
        documents = np.pad(part.shard.document_at, (0, len(self._levels)), constant_values=-1)
        within = documents.take(starts) == documents.take(starts + self.lengths.take(phrases) - 1)
        phrases, starts = phrases[within], starts[within]
        counts = np.bincount(phrases, minlength=len(self.lengths))
        return Occurrences(phrases, starts, np.pad(np.cumsum(counts), (1, 0)))


def _hashed(edges: Ints) -> Ints:
    return edges * 0x2545F4914F6CDD1D >> 64 - _SIEVE_BITS & (1 << _SIEVE_BITS) - 1
