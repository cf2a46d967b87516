"""What `expand` returns. The fields are those of its JSON."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Source: TypeAlias = Literal["defined", "glossary", "inferred", "unknown"]


@dataclass(frozen=True, slots=True)
class Alternative:
    long_form: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Mention:
    acronym: str
    """As written: the text from `start` to `end`."""
    start: int
    end: int
    long_form: str | None
    source: Source
    confidence: float
    reason: str | None = None
    """Why it is unknown."""
    alternatives: list[Alternative] = field(default_factory=list)
    """The likeliest senses that were not chosen."""


@dataclass(frozen=True, slots=True)
class Expansion:
    id: str
    mentions: list[Mention]
