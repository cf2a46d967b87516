"""AcroDef and IADef: the queries that the measures need, asked in one batch, and their scores."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from webacro.backends.protocol import Uncountable
from webacro.errors import BackendError
from webacro.methods.measures import MEASURES, Measure, dice
from webacro.methods.question import Outcomes, Question, Sources, partly_ranked, ranked
from webacro.query import Atom, Near, Query, Word, describe, term

Kind: TypeAlias = tuple[str, bool]
"""What a measure joins, and whether it also counts the acronym alone."""
Recipe: TypeAlias = tuple[int, ...]
"""The query for things together, then those for each apart. Empty where there is no score."""


class Plan(NamedTuple):
    """The queries for an acronym's candidates. Recipes refer to them by index."""

    queries: list[Query]
    recipes: dict[Kind, list[Recipe]]
    """One for each candidate."""

    def in_context(self, question: Question) -> list[Query]:
        context = frozenset(question.context)
        return [query | context for query in self.queries]


def plan(names: Sequence[str], question: Question, stop_words: frozenset[str]) -> Plan:
    long_forms = tuple(candidate.long_form for candidate in question.candidates)
    return _plan(tuple(names), question.acronym, long_forms, stop_words)


@lru_cache(maxsize=16_000)
def _plan(
    names: tuple[str, ...], acronym: str, long_forms: tuple[str, ...], stop_words: frozenset[str]
) -> Plan:
    places: dict[Query, int] = {}
    short = term(acronym)
    phrases = [term(long_form) for long_form in long_forms]

    def place(*atoms: Atom) -> int:
        return places.setdefault(frozenset(atoms), len(places))

    def recipes(joins: str, counts_acronym: bool) -> list[Recipe]:
        if joins == "words":
            contents = [[Word(w) for w in p.words if w not in stop_words] for p in phrases]
            return [
                (place(phrase), *map(place, content)) if len(content) > 1 else ()
                for phrase, content in zip(phrases, contents, strict=True)
            ]
        return [
            (
                place(short, phrase) if joins == "and" else place(Near(short, phrase)),
                *([place(short)] if counts_acronym else []),
                place(phrase),
            )
            for phrase in phrases
        ]

    kinds = dict.fromkeys(kind_of(MEASURES[name]) for name in names)
    by_kind = {kind: recipes(*kind) for kind in kinds}
    return Plan(list(places), by_kind)


def kind_of(measure: Measure) -> Kind:
    return measure.joins, measure.joins != "words" and measure.association is dice


def queries(names: Sequence[str], question: Question, stop_words: frozenset[str]) -> list[Query]:
    """Every query that the measures need for a question."""
    return plan(names, question, stop_words).in_context(question)


async def score(names: Sequence[str], questions: Sequence[Question], sources: Sources) -> Outcomes:
    plans = [plan(names, question, sources.stop_words) for question in questions]
    asked = [p.in_context(question) for p, question in zip(plans, questions, strict=True)]
    counts = await sources.client.count(chain.from_iterable(asked))
    if sources.explain:
        sources.counts.update({q: n for q, n in counts.items() if isinstance(n, int)})
    outcomes: Outcomes = {name: [] for name in names}
    for question, own_plan, batch in zip(questions, plans, asked, strict=True):
        answers = [counts[query] for query in batch]
        # Measures that differ only in their formula share their recipes, and so their counts.
        filled = {
            kind: _filled(recipes, answers, batch) for kind, recipes in own_plan.recipes.items()
        }
        for name in names:
            measure = MEASURES[name]
            rows, reason = filled[kind_of(measure)]
            association = measure.association
            scores = [
                association(row[0], row[1:]) if isinstance(row, list) else row for row in rows
            ]
            outcomes[name].append(
                partly_ranked(question, scores, reason) if reason else ranked(scores)
            )
    return outcomes


def _filled(
    recipes: Sequence[Recipe], answers: Sequence[int | Uncountable], batch: Sequence[Query]
) -> tuple[list[list[int] | float | None], str]:
    """Each candidate's counts, or its score where no formula is needed; and why any are missing."""
    rows: list[list[int] | float | None] = []
    reason = ""
    for recipe in recipes:
        if not recipe or answers[recipe[0]] == 0:
            rows.append(0.0 if recipe else None)
            continue
        row = [answers[place] for place in recipe]
        counts = [count for count in row if isinstance(count, int)]
        if len(counts) < len(row):
            reason = reason or next(a.reason for a in row if isinstance(a, Uncountable))
            rows.append(None)
        elif all(counts):
            rows.append(counts)
        else:
            raise BackendError(
                f"the backend finds {describe(batch[recipe[0]])} but not"
                f" {describe(batch[recipe[counts.index(0)]])}: its counts cannot be used"
            )
    return rows, reason
