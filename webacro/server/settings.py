"""What whoever starts the service chooses, and the limits that every request is held to."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class BackendChoice:
    name: str
    url: str | None = None
    index: str | None = None


@dataclass(frozen=True)
class Settings:
    collection: Path | None = None
    backends: tuple[BackendChoice, ...] = (BackendChoice("local"),)
    """The first answers the requests that name none."""
    cache_dir: Path | None = None
    offline: bool = False
    jobs: int | None = None
    token: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Limits:
    """A request past one of these is refused."""

    body_bytes: int = 5_000_000
    body_seconds: float = 30
    address_bytes: int = 16_000
    batch: int = 1_000
    batch_reply_bytes: int = 100_000_000
    candidates: int = 100
    name_characters: int = 300
    context_words: int = 100
    context_characters: int = 1_000
    glossary_acronyms: int = 50_000
    mentions: int = 250_000
    requests: int = 256
    long_requests: int = 32


LIMITS = Limits()
