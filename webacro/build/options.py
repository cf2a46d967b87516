"""What a build can be told, and what it reports."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from uad.definitions import find_definitions
from uad.settings import Settings
from uad.shard import Extractor

Progress: TypeAlias = Callable[[str, int, int | None], None]
"""Called with what is being done, how much is done, and the total if that is known."""


def no_progress(_stage: str, _done: int, _total: int | None) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class BuildOptions:
    append: bool = False
    merge: Literal["full", "paper"] | None = None
    """By default `full`, or on an append what the collection was built with."""
    stop_words: frozenset[str] | None = None
    """By default the built-in list, or on an append what the collection was built with."""
    uad: bool = True
    uad_settings: Settings | None = None
    """By default UAD's own, or on an append what the collection was built with."""
    extractor: Extractor = find_definitions
    jobs: int | None = None
    scheduler: str | None = None
    backend: str = "local"
    """Any other backend gets the text, and the collection keeps senses and models only."""
    url: str | None = None
    index: str | None = None


@dataclass(frozen=True)
class BuildSummary:
    documents: int
    added: int
    repeated: int
    """Records left out because their id had been seen."""
    acronyms: int
    senses: int
    seconds: dict[str, float]
    """The time that each stage took."""
