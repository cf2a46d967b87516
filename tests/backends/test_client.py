"""De-duplication, sharing and the disk cache."""

import asyncio
import multiprocessing
import pickle
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.backends.corpus import TEXTS, ask, count, query, search
from tests.backends.server import Response
from webacro.api.indexing import cache_summary, clear_cache
from webacro.backends import MemoryBackend, RemoteBackend, open_backend
from webacro.client import Client
from webacro.errors import BackendError, UsageError
from webacro.query import term

QUERIES = [query(f"w{number}") for number in range(12)]


class Gated(MemoryBackend, RemoteBackend):
    """A remote backend whose answers wait for `gate`."""

    address, concurrency, corpus = "nowhere", 2, ""

    def __init__(self):
        super().__init__(TEXTS)
        self.gate, self.asked, self.failure = asyncio.Event(), [], None
        self.gate.set()

    def refusal(self, query):
        return None

    async def count(self, queries):
        self.asked += queries
        await self.gate.wait()
        if self.failure:
            raise self.failure
        return await super().count(queries)


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_warm_cache_sends_nothing(service):
    asked, terms = [query("JA"), query("JA", "knee")], [term("JA")]
    needed = ask(service.backend(), "requests_needed", asked * 2, terms)
    cold = ask(service.backend(), "count", asked * 2), search(service.backend(), "JA")
    assert len(service.requests) == needed
    for offline in (False, True):
        warm = ask(service.backend(), "count", asked, offline=offline)
        assert (warm, search(service.backend(), "JA", offline=offline)) == cold
    assert len(service.requests) == needed
    assert ask(service.backend(), "requests_needed", asked, terms) == 0


def test_offline_a_miss_is_an_error_and_a_refusal_is_not(pubmed):
    with pytest.raises(BackendError, match="without --offline"):
        count(pubmed.backend(), "JA", offline=True)
    assert count(pubmed.backend(), ("JA", "jasmonic acid"), offline=True).reason
    assert pubmed.requests == []


def test_addresses_and_indexes_do_not_share_answers():
    for change in ({}, {"address": "elsewhere"}, {"index": "other"}, {"name": "other"}):
        backend = Gated()
        vars(backend).update(change)
        count(backend, "JA")
        assert backend.asked


def test_answers_expire(monkeypatch):
    count(Gated(), "JA")
    later = time.time() + 31 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert ask(Gated(), "requests_needed", [query("JA")], []) == 1


def test_an_interrupted_run_resumes(serve):
    server = serve("wikipedia")
    server.fault = lambda request: Response("", 403) if len(server.requests) > 5 else None
    with pytest.raises(BackendError):
        ask(server.backend(), "count", QUERIES)
    assert len(server.requests) <= 7
    server.always(None)
    progress = []
    ask(server.backend(), "count", QUERIES, on_progress=lambda *step: progress.append(step))
    assert progress == [(done, 7) for done in range(8)]


def test_callers_share_queries_in_flight_and_outlive_each_other():
    async def run():
        backend = Gated()
        backend.gate.clear()
        async with Client(backend) as client:
            first = asyncio.create_task(client.count(QUERIES[:8]))
            second = asyncio.create_task(client.count(QUERIES[:2] + QUERIES[6:]))
            await settle()
            assert len(backend.asked) == backend.concurrency
            first.cancel()
            await settle()
            backend.gate.set()
            assert await second == dict.fromkeys(QUERIES[:2] + QUERIES[6:], 0)
            assert backend.asked == QUERIES[:2] + QUERIES[6:]
            assert client.queries_sent == 8

    asyncio.run(run())


def test_a_failure_reaches_every_caller_and_is_forgotten():
    async def run():
        backend = Gated()
        backend.failure = BackendError("down")
        async with Client(backend) as client:
            calls = [client.count(QUERIES[:1]) for _ in range(3)]
            assert await asyncio.gather(*calls, return_exceptions=True) == [backend.failure] * 3
            backend.failure = None
            assert await client.count(QUERIES[:1]) == {QUERIES[0]: 0}
            assert len(backend.asked) == 2

    asyncio.run(run())


def fill_cache(start):
    ask(Gated(), "count", [query(f"w{number}") for number in range(start, start + 100)])


def test_processes_share_a_cache():
    with multiprocessing.get_context("spawn").Pool(3) as pool:
        pool.map(fill_cache, [0, 50, 100], chunksize=1)
    assert [source.counts for source in cache_summary().sources] == [200]


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


@pytest.mark.parametrize(
    "change", ["mode = 4, value = :trap", "raw = 0, key = :trap", "mode = 2, filename = :other"]
)
def test_a_tampered_row_is_not_unpickled_or_followed(tmp_path, change):
    count(Gated(), "JA", cache_dir=tmp_path)
    other = tmp_path / "other"
    other.write_text(f"[{time.time_ns()}, 99]")
    values = {"trap": pickle.dumps(Trap(tmp_path / "ran")), "other": str(other)}
    with closing(sqlite3.connect(next(tmp_path.rglob("cache.db")))) as database, database:
        database.execute(f"UPDATE Cache SET {change}", values)
    assert cache_summary(tmp_path).sources == []
    assert count(Gated(), "JA", cache_dir=tmp_path) == 11
    clear_cache(tmp_path)
    assert other.exists() and not (tmp_path / "ran").exists()


def test_a_damaged_cache_is_named(tmp_path):
    count(Gated(), "JA", cache_dir=tmp_path)
    next(tmp_path.rglob("cache.db")).write_bytes(b"not a database" * 100)
    with pytest.raises(BackendError, match="cannot use the cache in"):
        count(Gated(), "JA", cache_dir=tmp_path)


def test_an_in_process_backend_imports_and_stores_nothing(tmp_path):
    code = """if True:
        import asyncio, sys
        from webacro.backends import MemoryBackend
        from webacro.client import Client
        from webacro.query import term
        client = Client(MemoryBackend(["a b"]), cache_dir=sys.argv[1], offline=True)
        assert list(asyncio.run(client.count([frozenset([term("a")])] * 2)).values()) == [1]
        assert client.queries_sent == 1
        assert not {"aiohttp", "diskcache"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code, tmp_path], check=True)
    assert list(tmp_path.iterdir()) == []


def plugin(*, url, index):
    return MemoryBackend([f"{url} {index}"])


def test_another_package_can_add_a_backend(tmp_path, monkeypatch):
    about = tmp_path / "extra-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: extra\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[webacro.backends]\nextra = {__name__}:plugin\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert count(open_backend("extra", collection=None, url="a", index="b"), "a b") == 1
    with pytest.raises(UsageError, match=r"no backend 'extro'.*pubmed.*extra"):
        open_backend("extro", collection=None)
