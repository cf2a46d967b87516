"""Filling an index of Elasticsearch or OpenSearch."""

import asyncio
import threading
import time
from collections.abc import Coroutine, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from uad.tokens import words
from webacro.backends.elasticsearch import ElasticsearchBackend, ndjson
from webacro.backends.elasticsearch_replies import Shards
from webacro.backends.engines import INDEX_FORMAT, Index, digest, engine_words
from webacro.backends.replies import Refused, Reply, Transient, explain, is_transient
from webacro.backends.stamps import mark_changed
from webacro.readers import Document

BULK_BYTES = 1_000_000
REJECTION_PAUSE = 0.2
_MAPPINGS = {
    "_meta": {"webacro_format": INDEX_FORMAT},
    "dynamic": "strict",
    "properties": {
        "words": {"type": "text", "analyzer": "whitespace", "norms": False},
        "text": {"type": "keyword", "index": False, "doc_values": False},
        "id": {"type": "keyword", "index": False, "doc_values": False},
        "number": {"type": "long"},
        "webacro_format": {"type": "keyword"},
    },
}
# A count looks its words up in every segment, so there should be few.
_SETTINGS = {"index.merge.policy": {"floor_segment": "1gb", "segments_per_tier": 2}}
_DEFINITION = {"mappings": _MAPPINGS, "settings": _SETTINGS}

T = TypeVar("T")


class _Outcome(msgspec.Struct):
    status: int
    error: Any = None


class _Item(msgspec.Struct):
    create: _Outcome


class _Bulk(msgspec.Struct):
    items: list[_Item]


class _Mappings(msgspec.Struct):
    meta: dict[str, Any] = msgspec.field(default={}, name="_meta")


class _Description(msgspec.Struct):
    mappings: _Mappings


class _Refresh(msgspec.Struct):
    shards: Shards = msgspec.field(name="_shards")


class ElasticsearchIndex(Index):
    def __init__(self, *, url: str | None, index: str | None, cache_dir: Path | None) -> None:
        self._backend = ElasticsearchBackend(url=url, index=index)
        self._http, self._path = self._backend.http, self._backend.path
        self._cache_dir = cache_dir
        # Results come in this order, as a collection's do. It also puts a later run's last.
        self._numbers = count(time.time_ns())

    def __enter__(self) -> Self:
        self._mark_changed()  # Now as well as at the end, which a killed run never reaches.
        # A loop of its own, because the caller's thread may be running one.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        try:
            self._wait_for(self._create())
        except BaseException:
            self._close()
            raise
        return self

    def add(self, documents: Sequence[Document]) -> None:
        firsts: dict[str, Document] = {}
        for document in documents:
            firsts.setdefault(document.id, document)
        items: list[bytes] = []
        size = 0
        for document in firsts.values():
            item = self._item(document)
            if items and size + len(item) > BULK_BYTES:
                self._wait_for(self._bulk(items))
                items, size = [], 0
            items.append(item)
            size += len(item)
        if items:
            self._wait_for(self._bulk(items))

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        try:
            # After a failure the cluster refreshes by itself; asking could only hide the cause.
            if error_type is None:
                self._wait_for(self._http.ask("POST", f"{self._path}/_refresh", _read_refresh))
        finally:
            self._close()
            self._mark_changed()

    def _mark_changed(self) -> None:
        mark_changed(self._backend.name, self._backend.index, self._cache_dir)

    def _wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()

    def _close(self) -> None:
        self._wait_for(self._http.aclose())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _create(self) -> None:
        def exists(reply: Reply) -> bool:
            if reply.status == 404:
                return False
            for description in reply.json(dict[str, _Description]).values():
                if description.mappings.meta.get("webacro_format") != INDEX_FORMAT:
                    raise Refused(
                        f"the index {self._backend.index!r} was not made by this version of"
                        " webacro, so it is left as it is: give another --index"
                    )
            return True

        def created(reply: Reply) -> None:
            if "resource_already_exists" not in reply.explanation:
                reply.successful_body()

        if not await self._http.ask("GET", f"{self._path}/_mapping", exists):
            await self._http.ask("PUT", self._path, created, json=_DEFINITION)

    def _item(self, document: Document) -> bytes:
        source = {
            "words": " ".join(engine_words(words(document.text))),
            "text": document.text,
            "id": document.id,
            "number": next(self._numbers),
            "webacro_format": INDEX_FORMAT,
        }
        # An _id may have 512 bytes, and a document's may be a long path.
        return ndjson([{"create": {"_id": digest(document.id)}}, source])

    async def _bulk(self, items: list[bytes]) -> None:
        """Send the items; then, in halves, those that the cluster had no room for."""

        def read(reply: Reply) -> list[bytes]:
            if reply.status in (413, 429) and not reply.retry_after and len(items) > 1:
                return items
            outcomes = [item.create for item in reply.json(_Bulk).items]
            if len(outcomes) != len(items):
                raise Transient("the reply does not cover every document")
            rejected = []
            for item, outcome in zip(items, outcomes, strict=True):
                if outcome.status == 201:
                    self.added += 1
                elif outcome.status != 409:  # 409: the id is there already.
                    name = msgspec.json.decode(item.splitlines()[1])["id"]
                    why = f"document {name!r} was not indexed ({explain(outcome.error)})"
                    if not is_transient(outcome.status):
                        raise Refused(why)
                    if len(items) == 1:
                        raise Transient(why)
                    rejected.append(item)
            return rejected

        rejected = await self._backend.post_lines(
            f"{self._path}/_bulk", lambda: b"".join(items), read
        )
        if rejected:
            await asyncio.sleep(REJECTION_PAUSE)
            middle = len(rejected) // 2
            for half in filter(None, (rejected[:middle], rejected[middle:])):
                await self._bulk(half)


def _read_refresh(reply: Reply) -> None:
    if reply.json(_Refresh).shards.failed:
        raise Transient("some shards were not refreshed")
