"""Questions that are asked at the same moment share one pass of the methods.

For one question, most of the time goes on the fixed cost of each NumPy call.
"""

import asyncio
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field

from webacro.errors import WebacroError
from webacro.methods import run_methods
from webacro.methods.question import Outcome, Outcomes, Question, Sources


@dataclass
class _Group:
    questions: list[Question] = field(default_factory=list)
    outcomes: Outcomes | None = None


_forming: dict[Hashable, _Group] = {}


async def run_together(
    names: tuple[str, ...], question: Question, sources: Sources
) -> dict[str, Outcome]:
    """Each named method's outcome for the question."""
    outcomes, place = None, 0
    # Only the local backend never waits, so that a pass ends before the next task wakes.
    if sources.client.backend.name == "local" and not sources.explain:
        key = (names, sources.client, sources.collection, sources.stop_words, sources.iacos_measure)
        group = _forming.setdefault(key, _Group())
        place = len(group.questions)
        group.questions.append(question)
        try:
            await asyncio.sleep(0)
        finally:
            is_first = _forming.get(key) is group
            if is_first:
                del _forming[key]
        if is_first and len(group.questions) > 1:
            with suppress(WebacroError):  # Each then runs alone, and only its own fault is raised.
                group.outcomes = await run_methods(names, group.questions, sources)
        outcomes = group.outcomes
    if outcomes is None:
        outcomes, place = await run_methods(names, [question], sources), 0
    return {name: found[place] for name, found in outcomes.items()}
