"""What `score` returns. The fields are those of its JSON."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Candidate:
    long_form: str
    variants: list[str]
    documents: int
    """How many of the collection's documents define it."""
    scores: dict[str, float | None]


@dataclass(frozen=True, slots=True)
class Count:
    query: str
    documents: int


@dataclass(frozen=True, slots=True)
class Working:
    """How a hit-count measure scored a candidate."""

    method: str
    long_form: str
    formula: str
    counts: list[Count]


@dataclass(frozen=True, slots=True)
class Evidence:
    word: str
    weight: float
    """How far the word favours `fused`'s first candidate over its second."""


@dataclass(frozen=True, slots=True)
class Explanation:
    queries: list[Count]
    workings: list[Working]
    words: list[Evidence]


@dataclass(frozen=True, slots=True)
class Score:
    acronym: str
    context: list[str]
    """The words that the hit counts were conditioned on."""
    backend: str
    corpus: str
    """What the counts come from."""
    candidates: list[Candidate]
    winners: dict[str, str | None]
    unavailable: dict[str, str]
    notes: dict[str, str]
    """Why a method gave some candidates no score, or picked none."""
    warnings: list[str]
    explanation: Explanation | None
