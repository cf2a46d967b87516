"""The kinds of evidence for a sense in a context: one row of numbers for each candidate."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from uad.arrays import Flags, Floats, Ints, spread
from webacro.collection.vocabulary import Vocabulary
from webacro.methods.fused.contexts import ANYWHERE, LEFT, NEARBY, RIGHT, Sightings
from webacro.methods.fused.profiles import CONTAINING, OWN, Profiles

# Naive Bayes in five views. Each reads a channel of the profile against a place in the context,
# smoothed by so many documents of the corpus, in which a word is this often in that place.
_CHANNELS = np.array([ANYWHERE, NEARBY, CONTAINING, LEFT, RIGHT])
_PLACES = np.array([ANYWHERE, NEARBY, ANYWHERE, LEFT, RIGHT])
_SMOOTHING = np.array([5, 10, 20, 30, 30], dtype=np.float32)
_SHARES = np.array([1, 0.3, 0.15, 0.02, 0.02], dtype=np.float32)
_EXAMPLE_KINDS = np.array([[1, 1, 0, 1, 1], [0, 0, 1, 1, 1]], dtype=np.float32)
_POOLING = np.array([1, 2, 0, 0, 2, 3], dtype=np.float32)

NAMES = (
    "constant",
    "log documents",
    "log share of the acronym's documents",
    "log share of once-seen senses",
    "log undefined uses",
    "log documents that contain the long form",
    "log length of the acronym",
    "log words",
    "log nearby words",
    "cosine",
    "nearby cosine",
    "topic",
    "nearby topic",
    "Bayes",
    "nearby Bayes",
    "containing Bayes",
    "left Bayes",
    "right Bayes",
    "own words",
    "nearby own words",
    "weight of own words",
    "cosine behind the best",
    "topic behind the best",
    "Bayes behind the best",
)
_LED = [NAMES.index(name) for name in ("cosine", "topic", "Bayes")]


class Weights:
    """What each stem is worth, and where it lies among the corpus's topics."""

    def __init__(self, vocabulary: Vocabulary, topics: Floats) -> None:
        with_stem = np.bincount(vocabulary.stems, vocabulary.documents, len(vocabulary.stems))
        self.rates = np.minimum((with_stem + 0.5) / (vocabulary.size + 1), 0.9).astype(np.float32)
        self.idf = -np.log(self.rates)
        # The last row, of zeros, serves the rarer words.
        self._topics = np.pad(topics, ((0, 1), (0, 0)))

    def pooled(self, stems: Ints, counts: Ints | Floats) -> Floats:
        """One TF-IDF weight for each column of a profile, its count to the power of 3/4."""
        root = np.sqrt(_POOLING @ counts.astype(np.float32, copy=False))
        pooled: Floats = root * np.sqrt(root) * self.idf.take(stems)
        return pooled

    def topics(self, stems: Ints, weights: Floats, bounds: Ints) -> Floats:
        """The unit-length weighted sums of each run of stems, one for each row of `weights`."""
        sums = np.empty((len(bounds) - 1, len(weights), self._topics.shape[1]), dtype=np.float32)
        for run, (start, end) in enumerate(pairwise(bounds.tolist())):
            vectors = self._topics.take(stems[start:end], axis=0, mode="clip")
            np.dot(weights[:, start:end], vectors, out=sums[run])
        lengths = np.sqrt(np.einsum("rwd,rwd->rw", sums, sums))
        unit: Floats = sums / (lengths[..., None] + 1e-9)
        return unit


class Lineup:
    """An acronym's candidates, with all of their evidence that needs no context."""

    def __init__(
        self, acronym: str, profiles: Profiles, documents: Ints, undefined: int, weights: Weights
    ) -> None:
        self.size = size = len(documents)
        self.stems, self.senses = profiles.words.astype(np.int32), profiles.senses
        self.counts = profiles.counts
        pooled = weights.pooled(self.stems, self.counts)
        order = np.argsort(self.senses, kind="stable")
        bounds = np.searchsorted(self.senses[order], np.arange(size + 1))
        self.topics = weights.topics(self.stems[order], pooled[None, order], bounds)[:, 0]
        own = self.counts[OWN] > 0
        documents = np.maximum(documents, 1)
        total = int(documents.sum())
        self.facts = facts = np.ones((size, 14), dtype=np.float32)
        """The first 7 kinds of evidence, then the profile's norm, its own words' weight, and what
        each view of naive Bayes charges for a word."""
        facts[:, 1] = np.log(documents)
        facts[:, 2] = facts[:, 1] - np.log(total)
        facts[:, 3] = np.log((np.count_nonzero(documents == 1) + 0.5) / (total + 1))
        facts[:, 4] = np.log1p(undefined)
        facts[:, 5] = np.log(profiles.examples[:, 1] + 1.0)
        facts[:, 6] = np.log(len(acronym))
        facts[:, 7] = np.sqrt(np.bincount(self.senses, pooled * pooled, size)) + 1e-9
        facts[:, 8] = np.bincount(self.senses[own], weights.idf[self.stems[own]], size) + 1e-3
        facts[:, 9:] = np.log1p(profiles.examples @ _EXAMPLE_KINDS / _SMOOTHING)


class Matches(NamedTuple):
    """Each word that a context shares with one of its candidates' profiles."""

    rows: Ints
    sightings: Ints
    counts: Floats


def match(lineups: Sequence[Lineup], seen: Sightings, bounds: Ints) -> Matches:
    """Contexts with the same lineup are looked up together when they are next to each other."""
    firsts = [n for n, lineup in enumerate(lineups) if not n or lineup is not lineups[n - 1]]
    cuts = [*seen.contexts.searchsorted(firsts).tolist(), len(seen.contexts)]
    stems = seen.words.astype(np.int32)
    senses, sightings, counts = [], [], []
    for first, (start, end) in zip(firsts, pairwise(cuts), strict=True):
        lineup, wanted = lineups[first], stems[start:end]
        known = lineup.stems
        columns, owners = spread(known.searchsorted(wanted), known.searchsorted(wanted, "right"))
        senses.append(lineup.senses.take(columns))
        sightings.append(owners + start)
        counts.append(lineup.counts.take(columns, axis=1))
    found = np.concatenate(sightings)
    rows = bounds[seen.contexts].take(found) + np.concatenate(senses)
    return Matches(rows, found, np.concatenate(counts, axis=1, dtype=np.float32))


def surprises(matches: Matches, seen: Sightings, weights: Weights) -> Floats:
    """For each view and match, how much likelier the word is with the sense than elsewhere."""
    expected = (_SMOOTHING * _SHARES)[:, None] * weights.rates.take(seen.words)
    surprise: Floats = ((seen.times.T[_PLACES] > 0) / expected).take(matches.sightings, axis=1)
    surprise *= matches.counts[_CHANNELS]
    surprise += 1
    np.log(surprise, out=surprise)
    return surprise


def _sums(groups: Ints, values: Floats | Flags, size: int) -> Floats:
    return np.array([np.bincount(groups, row, size) for row in values], dtype=np.float32)


def weigh(lineups: Sequence[Lineup], seen: Sightings, weights: Weights) -> tuple[Floats, Ints]:
    """The evidence for each context's candidates, and the row at which each context's starts."""
    sizes = [lineup.size for lineup in lineups]
    bounds = np.array([0, *sizes]).cumsum()
    owners = np.arange(len(lineups)).repeat(sizes)
    facts = np.concatenate([lineup.facts for lineup in lineups])
    matches = match(lineups, seen, bounds)

    def by_context(values: Floats | Flags) -> Floats:
        return _sums(seen.contexts, values, len(lineups)).take(owners, axis=1)

    def by_row(values: Floats) -> Floats:
        return _sums(matches.rows, values, len(facts))

    idf = weights.idf[seen.words]
    asked = np.ascontiguousarray(np.sqrt(seen.times.T[:2].astype(np.float32)) * idf)
    lengths = by_context(seen.times.T > 0)
    shared = asked.take(matches.sightings, axis=1)
    products = by_row(shared * weights.pooled(seen.words.take(matches.sightings), matches.counts))
    owned = matches.counts[OWN].nonzero()[0]
    own_weights = (shared[:, owned] > 0) * idf[matches.sightings[owned]]
    own = _sums(matches.rows[owned], own_weights, len(facts))
    topics = weights.topics(
        seen.words, asked, seen.contexts.searchsorted(np.arange(len(lineups) + 1))
    )

    evidence = np.empty((len(NAMES), len(facts)), dtype=np.float32)
    evidence[:7] = facts.T[:7]
    evidence[7:9] = np.log1p(lengths[:2])
    evidence[9:11] = np.sqrt(products / (np.sqrt(by_context(asked * asked)) + 1e-9) / facts[:, 7])
    sense_topics = np.concatenate([lineup.topics for lineup in lineups])
    evidence[11:13] = np.einsum("rwd,rd->wr", topics[owners], sense_topics)
    bayes = by_row(surprises(matches, seen, weights)) - lengths[_PLACES] * facts.T[9:]
    evidence[13:18] = bayes / np.sqrt(lengths[_PLACES] + 1)
    evidence[18:20] = own / facts[:, 8]
    evidence[20] = np.log1p(own[0])
    led = evidence[_LED]
    evidence[21:] = led - np.maximum.reduceat(led, bounds[:-1], axis=1).take(owners, axis=1)
    return evidence.T, bounds
