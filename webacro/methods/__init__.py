"""The methods that score an acronym's candidate senses, a family to a file."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeAlias

from webacro.errors import UsageError
from webacro.methods import cosine, fused, hit_counts, iacos, vectors
from webacro.methods.measures import MEASURES
from webacro.methods.question import Outcomes, Question, Sources

Family: TypeAlias = Callable[[Sequence[str], Sequence[Question], Sources], Awaitable[Outcomes]]

FAMILIES: dict[Family, Sequence[str]] = {
    fused.score: ["fused"],
    vectors.score: vectors.NAMES,
    hit_counts.score: list(MEASURES),
    cosine.score: ["cosine"],
}
METHODS = (*(name for names in FAMILIES.values() for name in names), *iacos.DEPTHS)


def chosen_methods(names: Iterable[str]) -> tuple[str, ...]:
    """The methods named, without repeats: every one for `all` or for no name."""
    chosen = tuple(dict.fromkeys(name.lower() for name in names))
    if unknown := [name for name in chosen if name not in (*METHODS, "all")]:
        raise UsageError(f"no method is called {unknown[0]!r}: choose from {', '.join(METHODS)}")
    return METHODS if not chosen or "all" in chosen else chosen


def with_ingredients(names: Sequence[str], iacos_measure: str) -> set[str]:
    """The methods, and those that they are made from."""
    return {*names, *(["cosine", iacos_measure] if iacos.DEPTHS.keys() & names else [])}


async def run_methods(
    names: Sequence[str], questions: Sequence[Question], sources: Sources
) -> Outcomes:
    """Each named method's outcome for each question. A family takes all the questions at once."""
    needed = with_ingredients(names, sources.iacos_measure)
    outcomes: Outcomes = {}
    for family, members in FAMILIES.items():
        if wanted := [name for name in members if name in needed]:
            outcomes |= await family(wanted, questions, sources)
    for name in iacos.DEPTHS.keys() & names:
        pairs = zip(outcomes["cosine"], outcomes[sources.iacos_measure], strict=True)
        outcomes[name] = [iacos.combine(*pair, iacos.DEPTHS[name]) for pair in pairs]
    return {name: outcomes[name] for name in names}
