"""`score`: an acronym's senses, ranked by every method side by side."""

import pathlib
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack

from uad.acronyms import acronym_key
from uad.tokens import words
from webacro.api.arguments import CollectionSource, Path, blocking, folded_stop_words, several
from webacro.api.candidates import known_candidates
from webacro.api.score_result import Candidate, Count, Evidence, Explanation, Score, Working
from webacro.backends import Backend, Uncountable, open_backend
from webacro.client import Client
from webacro.collection import open_collection
from webacro.errors import UsageError
from webacro.methods import chosen_methods, hit_counts, with_ingredients
from webacro.methods.context import RULES, ContextRule, context_words
from webacro.methods.measures import MEASURES
from webacro.methods.question import Outcome, Question, Ranking, Sources, Unavailable, as_typed
from webacro.methods.together import run_together
from webacro.query import Term, Word, describe, term


async def score_async(
    acronym: str,
    context: str | Iterable[str] = (),
    *,
    text: str | None = None,
    candidates: str | Iterable[str] = (),
    methods: str | Iterable[str] = (),
    explain: bool = False,
    context_from: ContextRule = "frequent",
    context_size: int = 1,
    iacos_measure: str = "iadef-dice-and",
    stop_words: Iterable[str] | None = None,
    collection: CollectionSource = None,
    backend: str | Backend | Client = "local",
    url: str | None = None,
    index: str | None = None,
    cache_dir: Path | None = None,
    offline: bool = False,
    on_progress: Callable[[int, int], None] | None = None,
) -> Score:
    """Rank the senses of an acronym, given context words, a passage (`text`), both or neither.

    Hit counts are conditioned on the context words, else on `context_size` words that
    `context_from` takes from the passage. A `Client` given as the backend is left open.
    """
    names = chosen_methods(several(methods))
    if iacos_measure not in MEASURES:
        raise UsageError(f"IAcos needs one of {', '.join(MEASURES)}, not {iacos_measure!r}")
    if context_from not in RULES:
        raise UsageError(f"context is taken by {', '.join(RULES)}, not {context_from!r}")
    key, typed, long_forms = acronym_key(acronym), several(context), several(candidates)
    for searched in (key, *typed, *long_forms):
        term(searched)
    opened = open_collection(collection)
    stop = opened.stop_words if stop_words is None else folded_stop_words(stop_words)

    async with AsyncExitStack() as stack:
        if isinstance(backend, str):
            backend = open_backend(backend, collection=opened, url=url, index=index)
        if not isinstance(backend, Client):
            folder = None if cache_dir is None else pathlib.Path(cache_dir)
            backend = await stack.enter_async_context(
                Client(backend, cache_dir=folder, offline=offline, on_progress=on_progress)
            )
        sources = Sources(opened, backend, stop, iacos_measure, explain)
        senses = [as_typed(key, long_form, opened) for long_form in dict.fromkeys(long_forms)]
        senses = senses or await known_candidates(key, text, opened, backend)
        shown = [word for given in typed for word in given.split() if words(word)]
        if text and not shown:
            shown = await _taken_context(text, key, context_from, context_size, sources)
        passage = "\n".join(filter(None, (text, " ".join(typed))))
        question = Question(key, tuple(senses), passage, tuple(map(term, shown)), bool(long_forms))
        outcomes = await run_together(names, question, sources)
        warnings = await _context_warnings(question.context, outcomes, backend)

    rankings = {name: found for name, found in outcomes.items() if isinstance(found, Ranking)}
    blank = [None] * len(senses)
    columns = [rankings[name].scores if name in rankings else blank for name in names]
    return Score(
        acronym=acronym,
        context=shown,
        backend=backend.backend.name,
        corpus=backend.backend.corpus,
        candidates=[
            Candidate(
                s.long_form, list(s.variants), s.documents, dict(zip(names, row, strict=True))
            )
            for s, row in zip(senses, zip(*columns, strict=True), strict=True)
        ],
        winners=dict.fromkeys(names)
        | {n: senses[r.winner].long_form for n, r in rankings.items() if r.winner is not None},
        unavailable={n: o.reason for n, o in outcomes.items() if isinstance(o, Unavailable)},
        notes={name: ranking.note for name, ranking in rankings.items() if ranking.note},
        warnings=warnings,
        explanation=_explanation(names, question, rankings, sources) if explain else None,
    )


score = blocking(score_async)


async def _taken_context(
    text: str, acronym: str, rule: ContextRule, size: int, sources: Sources
) -> list[str]:
    found = context_words(text, acronym, sources.collection, sources.stop_words, rule)
    if sources.client.backend.name == "local" and not sources.collection.about.has_text:
        # The starter has pruned its rarest words, and the next best word is better than none.
        countable = sources.collection.stored_sets([Word(word) for word in found[: size + 20]])
        found = [word for word in found if Word(word) in countable]
    return found[:size]


async def _context_warnings(
    context: tuple[Term, ...], outcomes: dict[str, Outcome], client: Client
) -> list[str]:
    """A word that matches nothing would otherwise show only as a page of zeros."""
    measured = [outcome for name, outcome in outcomes.items() if name in MEASURES]
    if any(isinstance(outcome, Ranking) and any(outcome.scores) for outcome in measured):
        return []
    if not measured and client.backend.name != "local":
        return []
    counts = await client.count(frozenset([word]) for word in context)
    return [
        count.reason
        if isinstance(count, Uncountable)
        else f"no document has the context word {describe(query)!r}: check it or try another"
        for query, count in counts.items()
        if isinstance(count, Uncountable) or count == 0
    ]


def _explanation(
    names: tuple[str, ...], question: Question, rankings: dict[str, Ranking], sources: Sources
) -> Explanation:
    needed = with_ingredients(names, sources.iacos_measure)
    measures = {name: measure for name, measure in MEASURES.items() if name in needed}
    plan = hit_counts.plan(list(measures), question, sources.stop_words)
    counts = {
        place: Count(describe(query), sources.counts[query])
        for place, query in enumerate(plan.in_context(question))
        if query in sources.counts
    }
    workings = [
        Working(name, sense.long_form, measure.formula, [counts[p] for p in recipe])
        for name, measure in measures.items()
        for sense, recipe in zip(
            question.candidates, plan.recipes[hit_counts.kind_of(measure)], strict=True
        )
        if recipe and counts.keys() >= set(recipe)
    ]
    evidence = [Evidence(*pair) for ranking in rankings.values() for pair in ranking.evidence]
    return Explanation(list(dict.fromkeys(counts.values())), workings, evidence)
