"""The nine hit-count measures of Roche & Prince (2010), as pure functions of counts.

`a` is the acronym, `P` the long form as a phrase, `w1…wk` its words that are not stop words.
"""

from collections.abc import Callable, Sequence
from math import prod
from typing import Literal, NamedTuple, TypeAlias

Part: TypeAlias = Literal["words", "and", "near"]


def dice(together: int, apart: Sequence[int]) -> float:
    return len(apart) * together / sum(apart)


def mutual_information(together: int, apart: Sequence[int]) -> float:
    return together / prod(apart)


def cubic_mutual_information(together: int, apart: Sequence[int]) -> float:
    return together**3 / prod(apart)


class Measure(NamedTuple):
    """How strongly things go together, from their count together and their counts apart."""

    association: Callable[[int, Sequence[int]], float]
    joins: Part
    """The long form's own `words` (AcroDef), or acronym `and` or `near` long form (IADef)."""
    formula: str


# In brackets, the numbers of the paper's formulas.
MEASURES = {
    "acrodef-dice": Measure(dice, "words", "k · nb(P) / Σ nb(wi)"),  # (5, 10)
    "acrodef-mi": Measure(mutual_information, "words", "nb(P) / Π nb(wi)"),  # (8, 11)
    "acrodef-mi3": Measure(cubic_mutual_information, "words", "nb(P)³ / Π nb(wi)"),  # (9, 12)
    "iadef-dice-and": Measure(dice, "and", "2 · nb(a AND P) / (nb(a) + nb(P))"),  # (17)
    "iadef-dice-near": Measure(dice, "near", "2 · nb(a NEAR P) / (nb(a) + nb(P))"),  # (18)
    "iadef-mi-and": Measure(mutual_information, "and", "nb(a AND P) / nb(P)"),  # (13)
    "iadef-mi-near": Measure(mutual_information, "near", "nb(a NEAR P) / nb(P)"),  # (14)
    "iadef-mi3-and": Measure(cubic_mutual_information, "and", "nb(a AND P)³ / nb(P)"),  # (15)
    "iadef-mi3-near": Measure(cubic_mutual_information, "near", "nb(a NEAR P)³ / nb(P)"),  # (16)
}
