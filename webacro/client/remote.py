"""The client's way with a remote backend: refuse, else read the cache, else ask and write it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from webacro.backends.protocol import RemoteBackend, Uncountable
from webacro.client.cache import Cache, Kind
from webacro.client.flights import Flights
from webacro.errors import BackendError
from webacro.query import Query, Term, describe

Key = TypeVar("Key", Query, Term)


def _spelling(key: Query | Term) -> str:
    return describe(key) if isinstance(key, frozenset) else str(key)


class RemoteClient:
    def __init__(
        self,
        backend: RemoteBackend,
        cache_dir: Path | None,
        offline: bool,
        on_progress: Callable[[int, int], None] | None,
    ) -> None:
        self.queries_sent = 0
        self._backend, self._offline, self._on_progress = backend, offline, on_progress
        self._cache = Cache(cache_dir)
        slots = asyncio.Semaphore(backend.concurrency)
        self._counts = Flights(backend.batches, self._fetch_counts, slots)
        self._searches: Flights[Term, Sequence[str] | Uncountable] = Flights(
            lambda terms: [[term] for term in terms], self._fetch_texts, slots
        )

    async def count(self, queries: Sequence[Query]) -> dict[Query, int | Uncountable]:
        known, missing = self._known_counts(queries)
        self._require_network(missing)
        return known | await self._counts.gather(missing, self._on_progress)

    async def search(self, terms: Sequence[Term]) -> dict[Term, Sequence[str] | Uncountable]:
        known, missing = self._cached("search", terms)
        self._require_network(missing)
        return known | await self._searches.gather(missing, self._on_progress)

    def requests_needed(self, queries: Sequence[Query], terms: Sequence[Term]) -> int:
        batches = self._backend.batches(self._known_counts(queries)[1])
        searches = self._cached("search", terms)[1]
        counting = sum(map(self._backend.requests_for, batches))
        return counting + len(searches) * self._backend.requests_per_search

    async def aclose(self) -> None:
        await asyncio.gather(self._counts.aclose(), self._searches.aclose())
        self._cache.close()

    def _known_counts(self, queries: Sequence[Query]) -> tuple[dict[Query, Any], list[Query]]:
        refused = {query: why for query in queries if (why := self._backend.refusal(query))}
        known, missing = self._cached("count", [query for query in queries if query not in refused])
        return known | refused, missing

    def _cached(self, kind: Kind, keys: Sequence[Key]) -> tuple[dict[Key, Any], list[Key]]:
        """The answers that the cache has, and the keys that it lacks."""
        answers = self._cache.read(self._backend, kind, map(_spelling, keys))
        # The reason for a query that the service rewrote is kept only so that an offline run can
        # give it. Online, that query is asked again.
        known = {
            key: answer
            for key, answer in zip(keys, answers, strict=True)
            if answer is not None and (self._offline or not isinstance(answer, Uncountable))
        }
        return known, [key for key in keys if key not in known]

    def _require_network(self, missing: Sequence[Query | Term]) -> None:
        if self._offline and missing:
            raise BackendError(
                f"the cache in {self._cache.folder} lacks {len(missing):,} of the answers needed"
                f" from {self._backend.name}: run once without --offline"
            )

    async def _fetch_counts(self, queries: Sequence[Query]) -> Sequence[int | Uncountable]:
        asked = time.time_ns()
        self.queries_sent += len(queries)
        counts = await self._backend.count(queries)
        answers = dict(zip(map(_spelling, queries), counts, strict=True))
        self._cache.write(self._backend, "count", answers, asked)
        return counts

    async def _fetch_texts(self, terms: Sequence[Term]) -> list[Sequence[str] | Uncountable]:
        (term,) = terms
        asked = time.time_ns()
        texts = await self._backend.search(term)
        self._cache.write(self._backend, "search", {_spelling(term): texts}, asked)
        return [texts]
