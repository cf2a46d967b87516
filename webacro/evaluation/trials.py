"""Putting the cases to every method, and noting what each replied and what that took."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from webacro.client import Client
from webacro.collection import Collection
from webacro.evaluation.folds import Case
from webacro.evaluation.options import CompareOptions
from webacro.methods import hit_counts, run_methods, with_ingredients
from webacro.methods.context import context_words
from webacro.methods.measures import MEASURES
from webacro.methods.question import Outcome, Question, Sources, Unavailable
from webacro.methods.vectors import Vectors
from webacro.query import Query, Term, Word, term

_CASES_A_BATCH = 500
_CASES_TIMED = 200


class Reply(NamedTuple):
    winner: int | None
    rank: int | None
    """Of the right candidate."""
    favourite: int | None = None
    """The candidate with the best score, even if the method would not answer with it."""
    best: float = 0
    total: float = 0
    """Of all the candidates' scores."""


@dataclass
class Trial:
    """The cases of one context, through all the folds."""

    cases: list[Case] = field(default_factory=list)
    distances: list[float | None] = field(default_factory=list)
    """From each case's sense to the nearest other candidate, by UAD's vectors."""
    replies: dict[str, list[Reply]] = field(default_factory=lambda: defaultdict(list))
    refusals: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """For each method, the reasons why it was unavailable."""
    queries: Counter[str] = field(default_factory=Counter)
    queries_sent: int = 0
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """For each method, its time per case in each fold."""


class Round:
    """The cases of one fold in one context."""

    def __init__(
        self, cases: list[Case], collection: Collection, client: Client, options: CompareOptions
    ) -> None:
        self._cases, self._options = cases, options
        self._sources = Sources(collection, client, collection.stop_words, options.iacos_measure)
        self._questions = [self._question(case) for case in cases]

    def _question(self, case: Case) -> Question:
        sources, options = self._sources, self._options
        found = context_words(
            case.text, case.acronym, sources.collection, sources.stop_words, options.context_from
        )
        context = tuple(map(Word, found[: options.context_size]))
        return Question(case.acronym, case.candidates, case.text, context, case.closed)

    def needs(self, methods: Sequence[str]) -> tuple[set[Query], set[Term]]:
        """What the methods have to count, and to search for."""
        needed = with_ingredients(methods, self._options.iacos_measure)
        measures = [name for name in MEASURES if name in needed]
        queries: set[Query] = set()
        for question in self._questions if measures else ():
            queries.update(hit_counts.queries(measures, question, self._sources.stop_words))
        searched = self._questions if "cosine" in needed else ()
        long_forms = {sense.long_form for question in searched for sense in question.candidates}
        return queries, set(map(term, long_forms))

    async def run(self, trial: Trial, on_progress: Callable[[int, int], None]) -> None:
        methods, client = self._options.methods, self._sources.client
        sent_before = client.queries_sent
        for start in range(0, len(self._cases), _CASES_A_BATCH):
            on_progress(start, len(self._cases))
            await asyncio.sleep(0)  # Local counts never wait, and Ctrl-C is heard only at a wait.
            batch = slice(start, start + _CASES_A_BATCH)
            outcomes = await run_methods(methods, self._questions[batch], self._sources)
            for name, own in outcomes.items():
                trial.replies[name] += map(_reply, own, self._cases[batch])
                trial.refusals[name].update(o.reason for o in own if isinstance(o, Unavailable))
        trial.queries_sent += client.queries_sent - sent_before
        trial.cases += self._cases
        trial.distances += map(self._distance, self._cases)
        # Timed afterwards and alone, so that no method pays for filling a cache that others use.
        timed = self._questions[-_CASES_TIMED:]
        for name in methods if timed else ():
            queries, terms = self.needs([name])
            trial.queries[name] += len(queries) + len(terms)
            started = time.perf_counter()
            await run_methods([name], timed, self._sources)
            trial.seconds[name].append((time.perf_counter() - started) / len(timed))

    def _distance(self, case: Case) -> float | None:
        stored = self._sources.collection.part(Vectors)
        if "uad" not in stored.stored.algorithms:
            return None
        places, vectors = stored.of_senses("uad", case.acronym, case.candidates)
        if case.answer is None or case.answer not in places or len(places) < 2:
            return None
        own = places.index(case.answer)
        return 1 - float(np.delete(vectors @ vectors[own], own).max())


def _reply(outcome: Outcome, case: Case) -> Reply:
    if isinstance(outcome, Unavailable):
        return Reply(None, None)
    rank = None if case.answer is None else outcome.rank(case.answer)
    scores = [score or 0.0 for score in outcome.scores]
    best = max(scores)
    favourite = scores.index(best) if scores.count(best) == 1 else None
    return Reply(outcome.winner, rank, favourite, best, sum(scores))
