"""What the client needs from a backend."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from webacro.query import Query, Term

TOP_RESULTS = 10


@dataclass(frozen=True, slots=True)
class Uncountable:
    """Stands in for a count that the backend cannot give exactly, however often it is asked."""

    reason: str


class Backend(Protocol):
    """Counts documents and returns their text. A failure raises `BackendError`."""

    @property
    def name(self) -> str:
        """As given to `--backend`."""

    @property
    def corpus(self) -> str:
        """What the counts come from, in a few words for the user."""

    async def count(self, queries: Sequence[Query]) -> Sequence[int | Uncountable]:
        """The number of documents that match each query, in order."""

    async def search(self, term: Term) -> Sequence[str] | Uncountable:
        """The plain text of the first `TOP_RESULTS` documents that contain the term."""

    async def aclose(self) -> None:
        """Release connections and files."""
