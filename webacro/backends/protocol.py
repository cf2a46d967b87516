"""What the client needs from a backend."""

from abc import abstractmethod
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


class RemoteBackend(Backend):
    """A backend behind a network. The client batches its queries and keeps its answers on disk."""

    address: str
    """Part of every cache key, so it holds no credentials."""
    index: str = ""
    concurrency: int = 1
    requests_per_search: int = 1
    cache_days: float = 30

    @abstractmethod
    def refusal(self, query: Query) -> Uncountable | None:
        """Why the query cannot be counted exactly, if that is known without asking."""

    def batches(self, queries: Sequence[Query]) -> Sequence[Sequence[Query]]:
        """The queries, divided into calls of `count`. Each call is cached as soon as it ends."""
        return [[query] for query in queries]

    def requests_for(self, batch: Sequence[Query]) -> int:
        return 1
