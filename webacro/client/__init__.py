"""The hit-count client. It de-duplicates queries, and caches and batches remote ones."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from webacro.backends.protocol import Backend, RemoteBackend, Uncountable
from webacro.query import Query, Term

if TYPE_CHECKING:
    from webacro.client.remote import RemoteClient

__all__ = ["Client"]


class Client:
    """Asks one backend, which it closes when it is closed. Tasks of one event loop may share it."""

    def __init__(
        self,
        backend: Backend,
        *,
        cache_dir: Path | None = None,
        offline: bool = False,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> None:
        self.backend = backend
        self._sent_in_process = 0
        self._remote: RemoteClient | None = None
        if isinstance(backend, RemoteBackend):
            from webacro.client import remote

            self._remote = remote.RemoteClient(backend, cache_dir, offline, on_progress)

    @property
    def queries_sent(self) -> int:
        """How many queries have reached the backend: neither repeats nor answers from the cache."""
        return self._remote.queries_sent if self._remote else self._sent_in_process

    async def count(self, queries: Iterable[Query]) -> dict[Query, int | Uncountable]:
        """The number of documents that match each query."""
        distinct = list(dict.fromkeys(queries))
        if self._remote:
            return await self._remote.count(distinct)
        self._sent_in_process += len(distinct)
        return dict(zip(distinct, await self.backend.count(distinct), strict=True))

    async def search(self, terms: Iterable[Term]) -> dict[Term, Sequence[str] | Uncountable]:
        """The text of each term's top results."""
        distinct = list(dict.fromkeys(terms))
        if self._remote:
            return await self._remote.search(distinct)
        return {term: await self.backend.search(term) for term in distinct}

    async def requests_needed(self, queries: Iterable[Query], terms: Iterable[Term]) -> int:
        """The HTTP requests that counting and searching for these would take, retries aside."""
        if not self._remote:
            return 0
        return self._remote.requests_needed(list(dict.fromkeys(queries)), list(set(terms)))

    async def aclose(self) -> None:
        if self._remote:
            await self._remote.aclose()
        await self.backend.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()
