"""A comparison from end to end: folds in, a report out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from functools import partial

from webacro.build.options import Progress
from webacro.client import Client
from webacro.collection import Collection
from webacro.evaluation.folds import Fold
from webacro.evaluation.options import CompareOptions, Context
from webacro.evaluation.report import Report
from webacro.evaluation.sections import section_of
from webacro.evaluation.trials import Round, Trial
from webacro.query import Query, Term


async def run_comparison(
    folds: Sequence[Fold],
    options: CompareOptions,
    *,
    design: str,
    notes: Sequence[str] = (),
    open_client: Callable[[Collection], Client],
    on_requests: Callable[[int], None],
    progress: Progress,
) -> Report:
    """`open_client` gives a fold's client: its own, or one that all the folds share."""
    trials = {context: Trial() for context in options.contexts}
    async with AsyncExitStack() as stack:
        clients: set[Client] = set()
        rounds: list[tuple[Context, Round]] = []
        for fold in folds:
            if (client := open_client(fold.collection)) not in clients:
                clients.add(await stack.enter_async_context(client))
            for context, cases in fold.cases.items():
                rounds.append((context, Round(cases, fold.collection, client, options)))
        backend = client.backend
        if backend.name != "local":
            on_requests(await client.requests_needed(*_needs(rounds, options.methods)))
            notes = [
                *notes,
                f"Counts and passages come from {backend.name} ({backend.corpus}). The test"
                " documents could not be kept out of them, which favours the hit-count measures,"
                " cosine and IAcos wherever it holds those documents.",
            ]
        for context, each in rounds:
            await each.run(trials[context], partial(progress, f"scoring {context}s"))
    progress("working out the figures", 0, None)
    return Report(
        design=design,
        backend=backend.name,
        seed=options.seed,
        queries_sent=sum(trial.queries_sent for trial in trials.values()),
        notes=[*notes, *dict.fromkeys(_partly_unavailable(trials))],
        contexts={context: section_of(trial, options.seed) for context, trial in trials.items()},
    )


def _needs(
    rounds: Sequence[tuple[Context, Round]], methods: Sequence[str]
) -> tuple[set[Query], set[Term]]:
    needs = [each.needs(methods) for _, each in rounds]
    return {q for queries, _ in needs for q in queries}, {t for _, terms in needs for t in terms}


def _partly_unavailable(trials: dict[Context, Trial]) -> Iterator[str]:
    for context, trial in trials.items():
        for name, reasons in trial.refusals.items():
            if 0 < reasons.total() < len(trial.cases):
                yield (
                    f"{name} was unavailable for {reasons.total():,} of {len(trial.cases):,}"
                    f" {context}s, which count as unanswered: {reasons.most_common(1)[0][0]}."
                )
