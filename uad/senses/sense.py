"""A sense, and the choice of its long form among its wordings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

Wordings = Mapping[str, Sequence[int]]
"""Each wording of one acronym, with the numbers of the documents that define it so."""


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of an acronym. `variants` holds every wording seen, the long form first."""

    long_form: str
    variants: tuple[str, ...]
    documents: int


def make_sense(variants: Iterable[str], wordings: Wordings) -> Sense:
    """The sense that has these variants."""
    ranked = sorted(variants, key=lambda wording: (-len(wordings[wording]), wording))
    if len(ranked) == 1:
        return Sense(ranked[0], (ranked[0],), len(set(wordings[ranked[0]])))
    long_form = _natural_case(_commonest_spellings(ranked, wordings), wordings)
    ranked.remove(long_form)
    documents = len(set(wordings[long_form]).union(*(wordings[wording] for wording in ranked)))
    return Sense(long_form, (long_form, *ranked), documents)


def _commonest_spellings(ranked: list[str], wordings: Wordings) -> list[str]:
    """The commonest wording in each of its letter cases. Nested acronyms count against it."""
    weights: Counter[str] = Counter()
    for wording in ranked:
        weights[wording.lower()] += len(wordings[wording]) * (1 if _is_abridged(wording) else 8)
    best = min(weights, key=lambda wording: (-weights[wording], len(wording), wording))
    return [wording for wording in ranked if wording.lower() == best]


def _is_abridged(wording: str) -> bool:
    return " (" in wording or any(
        len(word) > 1 and word[:2].isupper() and word[:2].isalpha()
        for word in wording.replace("-", " ").split()
    )


def _natural_case(spellings: list[str], wordings: Wordings) -> str:
    """The spelling with the fewest capitalised words, unless it is a rare slip in a proper name."""
    commonest = len(wordings[spellings[0]])
    usual = [wording for wording in spellings if len(wordings[wording]) * 10 >= commonest]
    return min(usual, key=_capitalised_words)


def _capitalised_words(wording: str) -> int:
    # The D of `protein kinase D` and the RNA of `messenger RNA` are not title case.
    words = wording.replace("-", " ").split()
    return sum(len(word) > 1 and word.istitle() for word in words) + 99 * wording.isupper()
