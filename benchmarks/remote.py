"""The paper's workload on OpenSearch: the client against one `_count` request after another.

Needs a server at WEBACRO_TEST_OPENSEARCH_URL. The first run indexes the abstracts there.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

import aiohttp

from benchmarks import workload
from benchmarks.common import ABSTRACTS, target, timed
from webacro.api.indexing import index
from webacro.backends import open_backend
from webacro.backends.elasticsearch import conjunction
from webacro.client import Client

INDEX = "webacro-abstracts"
# The server's Java gets faster over the first rounds, and single requests gain the most.
WARM_UP_ROUNDS, ROUNDS = 2, 3


async def post(url):
    async with aiohttp.request("POST", url) as response:
        return await response.json()


async def one_at_a_time(url, queries):
    counts = {}
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        for query in queries:
            body = {"query": conjunction(query)}
            async with session.post(f"{url}/{INDEX}/_count", json=body) as response:
                counts[query] = (await response.json())["count"]
    return counts


async def with_client(backend, queries, cache_dir=None):
    """The counts, and how many queries reached the backend."""
    async with Client(backend, cache_dir=cache_dir) as client:
        return await client.count(queries), client.queries_sent


def main():
    url = os.environ.get("WEBACRO_TEST_OPENSEARCH_URL")
    if not url:
        sys.exit("run: export WEBACRO_TEST_OPENSEARCH_URL=$(scripts/opensearch.sh start)")
    collection, queries = workload.abstracts_collection(), workload.queries()
    if asyncio.run(post(f"{url}/{INDEX}/_count")).get("count") != collection.about.documents:
        summary, seconds = timed(index, ABSTRACTS, backend="elasticsearch", url=url, index=INDEX)
        print(f"indexed {summary.added:,} abstracts in {seconds:.0f} s")
    truth, _ = asyncio.run(with_client(open_backend("local", collection=collection), queries))

    def remote(cache_dir):
        backend = open_backend("elasticsearch", collection=collection, url=url, index=INDEX)
        return with_client(backend, queries, Path(cache_dir))

    def uncached(work):
        asyncio.run(post(f"{url}/{INDEX}/_cache/clear"))
        return timed(asyncio.run, work)

    rounds, wrong, resent = [], 0, 0
    for _ in range(WARM_UP_ROUNDS + ROUNDS):
        with tempfile.TemporaryDirectory() as cache_dir:
            single, single_seconds = uncached(one_at_a_time(url, queries))
            (cold, _), cold_seconds = uncached(remote(cache_dir))
            (warm, sent), warm_seconds = uncached(remote(cache_dir))
        rounds.append((single_seconds, cold_seconds, warm_seconds))
        wrong += sum(found[q] != truth[q] for found in (single, cold, warm) for q in queries)
        resent += sent
    single, cold, warm = map(median, zip(*rounds[WARM_UP_ROUNDS:], strict=True))
    print(f"{len(queries):,} queries on {collection.about.documents:,} abstracts")
    print(f"one _count at a time {single:.2f} s, client {cold:.2f} s, warm cache {warm:.2f} s")
    results = [
        target("times as fast as one _count at a time", single / cold, at_least=5),
        target("queries sent from a warm cache", resent, at_most=0),
        target("counts that differ from the local backend's", wrong, at_most=0),
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
