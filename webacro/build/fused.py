"""Trains `fused` from mined definitions alone: profiles, topics, then the ranker."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice, pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from threadpoolctl import threadpool_limits

from uad.arrays import Flags, Floats, Ints, heaviest, run_starts
from webacro.build.corpus import Corpus
from webacro.build.examples import find_examples
from webacro.build.held_out import Case, held_out_cases
from webacro.build.inventory import Inventory
from webacro.build.options import Progress
from webacro.build.profiles import ProfileCounter
from webacro.build.ranker import fit_ranker
from webacro.build.sets import Terms
from webacro.build.topics import DIMENSIONS, TOPIC_SENSES, TOPIC_WORDS, find_topics, unit_rows
from webacro.collection.writing import Writer
from webacro.methods.fused.contexts import LEFT, RIGHT, Context, sight
from webacro.methods.fused.evidence import NAMES, Lineup, Weights, weigh
from webacro.methods.fused.model import RECORD, SHELF, TOPIC_LEVELS, StoredFused
from webacro.methods.fused.profiles import OWN, Profiles
from webacro.methods.fused.ranker import Ranker

STAGE = "training fused"
HELD_OUT_DOCUMENTS = 7000
_STRANGERS = 0.04
"""The share of cases also asked with another acronym's context, where "unknown" is right."""

WordLimit: TypeAlias = Callable[[Ints], Ints]
"""From each sense's number of documents to the most words that its profile may keep."""


class Columns(NamedTuple):
    """The profiles of a run of acronyms, sorted by acronym and word."""

    senses: Ints
    stems: Ints
    counts: Ints

    def where(self, kept: Flags | Ints) -> "Columns":
        return Columns(self.senses[kept], self.stems[kept], self.counts[:, kept])


# The matrices are small, and BLAS threads would only wait for one another.
@threadpool_limits.wrap(limits=1)  # type: ignore[untyped-decorator]
def train_fused(
    corpus: Corpus,
    inventory: Inventory,
    terms: Terms,
    writer: Writer,
    progress: Progress,
    word_limit: WordLimit | None = None,
) -> None:
    """The ranker is fitted on held-out documents, against profiles made without them."""
    random = np.random.default_rng(0)
    documents = np.array([sense.documents for _, sense in inventory.senses])
    weights = Weights(corpus.vocabulary, np.zeros((0, DIMENSIONS), dtype=np.float32))
    limits = None if word_limit is None else word_limit(documents)
    asked = np.zeros(len(documents), dtype=np.bool_)
    topical = np.zeros(len(documents), dtype=np.bool_)
    topical[np.argsort(-documents, kind="stable")[:TOPIC_SENSES]] = True
    training: dict[str, Profiles] = {}
    topic_rows = []

    def final_profiles(counter: ProfileCounter) -> Iterator[tuple[str, Profiles]]:
        examples = counter.examples.sum(axis=0)
        for senses, stems, (others, held) in counter.chunks():
            without = Columns(senses, stems, others)
            cells = without.where(topical[senses] & (stems < TOPIC_WORDS) & (others[0] > 0))
            pooled = weights.pooled(cells.stems, cells.counts)
            topic_rows.append(unit_rows(cells.senses, cells.stems, pooled))
            without = _trimmed(without.where(asked[senses] & others.any(axis=0)), limits, weights)
            training.update(_by_acronym(without, counter.examples[0], counter, inventory))
            whole = _trimmed(Columns(senses, stems, others + held), limits, weights)
            yield from _by_acronym(whole, examples, counter, inventory)

    with writer.scratch() as scratch:
        counter = ProfileCounter(corpus, inventory, scratch)
        cases, held_out = _count(counter, corpus, inventory, terms, progress)
        for acronym in {inventory.senses[case.sense][0] for case in cases}:
            asked[inventory.numbers[acronym]] = True
        writer.write_shelf(SHELF, final_profiles(counter))
    topics = np.round(find_topics(topic_rows, random) * TOPIC_LEVELS).astype(np.int8)
    weights = Weights(corpus.vocabulary, topics / np.float32(TOPIC_LEVELS))
    lessons = _lessons(cases, training, documents - held_out, inventory, weights, random)
    ranker = _fit(lessons, corpus, weights, random)
    writer.write_record(RECORD, StoredFused(ranker, topics))


def _count(
    counter: ProfileCounter, corpus: Corpus, inventory: Inventory, terms: Terms, progress: Progress
) -> tuple[list[Case], Ints]:
    """Count every example. Returns the held-out cases, and each sense's held-out documents."""
    every = max(corpus.size // HELD_OUT_DOCUMENTS, 10 if corpus.size > 10_000 else 5)
    cases: list[Case] = []
    held_out = np.zeros(len(inventory.senses), dtype=np.int64)
    find = partial(find_examples, inventory=inventory, terms=terms, room=counter.room[:, 1])
    for done, examples in enumerate(corpus.map(find), 1):
        part = examples.part
        # Scrambled, since every nth document may well be of one kind.
        held = ((np.arange(len(part.shard)) + part.first) * 2654435761 >> 16) % every == 0
        counter.count(examples, held)
        cases += held_out_cases(examples, held, corpus.vocabulary)
        defined = examples.uses.distinct_examples()
        np.add.at(held_out, defined[held[defined & 0xFFFFFFFF]] >> 32, 1)
        progress(STAGE, done, corpus.shards)
    return cases, held_out


def _trimmed(columns: Columns, limits: Ints | None, weights: Weights) -> Columns:
    if limits is None:
        return columns
    counts = columns.counts.astype(np.float32)
    worth = weights.pooled(columns.stems, columns.counts) + 1e6 * counts[OWN]
    worth += 2 * np.maximum(counts[LEFT] + counts[RIGHT] - 1, 0) ** 0.75
    # A word that few documents have is seldom there to be matched.
    worth *= weights.rates[columns.stems] ** 0.1
    order = np.argsort(columns.senses, kind="stable")
    return columns.where(np.sort(order[heaviest(columns.senses[order], worth[order], limits)]))


def _by_acronym(
    columns: Columns, examples: Ints, counter: ProfileCounter, inventory: Inventory
) -> Iterator[tuple[str, Profiles]]:
    firsts = counter.first_of[columns.senses]
    within = columns.senses - firsts
    stems = columns.stems.astype(np.uint32)
    starts = np.flatnonzero(run_starts(firsts)).tolist()
    for first, (start, end) in zip(
        firsts[starts].tolist(), pairwise([*starts, len(firsts)]), strict=True
    ):
        acronym = inventory.senses[first][0]
        size = len(inventory.numbers[acronym])
        yield (
            acronym,
            Profiles(
                stems[start:end],
                within[start:end].astype(np.uint8 if size < 256 else np.uint16),
                columns.counts[:, start:end],
                examples[first : first + size].astype(np.uint8),
            ),
        )


def _lessons(
    cases: Sequence[Case],
    profiles: dict[str, Profiles],
    documents: Ints,
    inventory: Inventory,
    weights: Weights,
    random: np.random.Generator,
) -> Iterator[tuple[Lineup, Context, Flags]]:
    """Each case's candidates, its context, and which candidate is right.

    `documents` leaves out the held-out ones, so a sense that only they define is unknown.
    """
    cases = sorted(cases, key=lambda case: case.sense)
    for acronym, own in groupby(cases, key=lambda case: inventory.senses[case.sense][0]):
        numbers = np.array(inventory.numbers[acronym])
        known = np.flatnonzero(documents[numbers] > 0)
        if not len(known) or acronym not in profiles:
            continue
        seen = profiles.pop(acronym).regrouped([(sense,) for sense in known.tolist()])
        undefined = inventory.entries[acronym].undefined
        numbers = numbers[known]
        lineup = Lineup(acronym, seen, documents[numbers], undefined, weights)
        for case in own:
            yield lineup, case.context, numbers == case.sense
            if random.random() < _STRANGERS:
                stranger = cases[random.integers(len(cases))]
                if len(stranger.context.words):
                    yield lineup, stranger.context, numbers == stranger.sense


def _fit(
    lessons: Iterator[tuple[Lineup, Context, Flags]],
    corpus: Corpus,
    weights: Weights,
    random: np.random.Generator,
) -> Ranker:
    evidence: list[Floats] = [np.zeros((0, len(NAMES)), dtype=np.float32)]
    right: list[Flags] = []
    while batch := list(islice(lessons, 300)):
        lineups, contexts, answers = zip(*batch, strict=True)
        evidence.append(weigh(lineups, sight(contexts, corpus.vocabulary), weights)[0])
        right += answers
    bounds = np.cumsum([0, *map(len, right)])
    return fit_ranker(np.concatenate(evidence), bounds, np.concatenate([[], *right]) > 0, random)
