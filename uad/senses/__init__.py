"""Group the wordings of each acronym into senses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from uad.tokens import words


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of an acronym."""

    long_form: str
    variants: tuple[str, ...]
    documents: int


def wording_key(wording: str) -> str:
    """The wording without case, spaces, hyphens and plurals."""
    return "".join(word.removesuffix("s") for word in words(wording))


def same_sense(a: str, b: str) -> bool:
    """Whether two long forms of one acronym name the same thing, judged by wording alone."""
    return wording_key(a) == wording_key(b)


def group_senses(
    defined: Mapping[str, Mapping[str, Sequence[int]]],
    *,
    merge: Literal["full", "paper"] = "full",
    context_sums: Callable[[Sequence[Sequence[int]]], Any] | None = None,
) -> dict[str, list[Sense]]:
    """Each acronym's senses, commonest first."""
    inventory = {}
    for acronym, wordings in sorted(defined.items()):
        groups: dict[str, list[str]] = {}
        for wording in sorted(wordings, key=lambda wording: (-len(wordings[wording]), wording)):
            groups.setdefault(wording_key(wording), []).append(wording)
        senses = [
            Sense(group[0], tuple(group), len({n for wording in group for n in wordings[wording]}))
            for group in groups.values()
        ]
        inventory[acronym] = sorted(senses, key=lambda sense: (-sense.documents, sense.long_form))
    return inventory
