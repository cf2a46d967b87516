"""Counts from an index that webacro filled, in Elasticsearch 8 or 9 or in OpenSearch."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar
from urllib.parse import quote

import msgspec

from webacro.backends.address import parse_address, setting
from webacro.backends.elasticsearch_replies import Result, read_results
from webacro.backends.engines import INDEX_FORMAT, engine_words
from webacro.backends.http import Http
from webacro.backends.protocol import TOP_RESULTS, RemoteBackend
from webacro.backends.replies import Reply, Transient
from webacro.errors import UsageError
from webacro.query import NEAR_GAP, Atom, Near, Phrase, Query, Term, Word

URL = "http://127.0.0.1:9200"
INDEX = "webacro"
BATCH = 400
# No wildcard or list: either can match nothing, or something else, and still answer.
_INDEX_NAME = re.compile(r"(?![-_+]|\.\.?$)[^\sA-Z\\/*?\"<>|,#:]+")

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")


def ndjson(lines: Iterable[Json]) -> bytes:
    return msgspec.json.Encoder().encode_lines(list(lines))


@lru_cache(maxsize=4096)
def clause(atom: Atom) -> Json:
    if not isinstance(atom, Near):
        kind = "term" if isinstance(atom, Word) else "match_phrase"
        return {kind: {"words": " ".join(engine_words(atom.words))}}
    terms = [
        {"match": {"query": " ".join(engine_words(term.words)), "ordered": True, "max_gaps": 0}}
        for term in atom
    ]
    if set(atom.acronym.words).isdisjoint(atom.long_form.words):
        return {"intervals": {"words": {"all_of": {"max_gaps": NEAR_GAP, "intervals": terms}}}}
    # That unordered rule would let an acronym that is a word of its long form match itself.
    orders = [
        {"all_of": {"ordered": True, "max_gaps": NEAR_GAP, "intervals": order}}
        for order in (terms, terms[::-1])
    ]
    return {"intervals": {"words": {"any_of": {"intervals": orders}}}}


def conjunction(atoms: Iterable[Atom]) -> Json:
    clauses = [clause(atom) for atom in sorted(atoms, key=str)]
    return clauses[0] if len(clauses) == 1 else {"bool": {"filter": clauses}}


def _grouped(queries: Sequence[Query]) -> list[tuple[Query, list[Query]]]:
    """The queries under what they have in common: their most used atom, and their long form.

    A group is one search for that, with a filter for the rest of each query, which takes about
    half the time of a search each. The order never varies, so that a cassette can replay it.
    """
    uses = Counter(atom for query in queries for atom in query)
    rank = {atom: place for place, atom in enumerate(sorted(uses, key=lambda a: (uses[a], str(a))))}
    groups = defaultdict(list)
    for query in sorted(queries, key=lambda q: sorted(map(rank.__getitem__, q), reverse=True)):
        shared = {max(query, key=rank.__getitem__)}
        shared.update(atom for atom in query if isinstance(atom, Phrase))
        shared.update(atom.long_form for atom in query if isinstance(atom, Near))
        groups[frozenset(shared)].append(query)
    return list(groups.items())


class ElasticsearchBackend(RemoteBackend):
    name = "elasticsearch"
    concurrency = 4
    # Someone else may add to the index, and this machine would not know.
    cache_days = 1

    def __init__(self, *, url: str | None = None, index: str | None = None) -> None:
        address = parse_address(url or URL)
        if user := setting("WEBACRO_ELASTICSEARCH_USER"):
            address = replace(address, login=(user, setting("WEBACRO_ELASTICSEARCH_PASSWORD")))
        key = setting("WEBACRO_ELASTICSEARCH_API_KEY")
        self.address, self.index = address.base, index or INDEX
        if not _INDEX_NAME.fullmatch(self.index):
            raise UsageError(
                f"{self.index!r} cannot name an index: give --index one lower-case name,"
                " with no wildcard, comma, space or slash"
            )
        self.path = "/" + quote(self.index, safe="")
        self.http = Http(self.name, address, authorization=key and f"ApiKey {key}")

    @property
    def corpus(self) -> str:
        return f"the search index {self.index}"

    def refusal(self, query: Query) -> None:
        return None

    def batches(self, queries: Sequence[Query]) -> list[Sequence[Query]]:
        ordered = [query for _, group in _grouped(queries) for query in group]
        return [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]

    async def count(self, queries: Sequence[Query]) -> list[int]:
        groups = _grouped(queries)
        searches = [
            {
                "size": 0,
                "query": conjunction(shared),
                "aggs": {
                    "counts": {
                        "filters": {"filters": [conjunction(query - shared) for query in group]}
                    }
                },
            }
            for shared, group in groups
        ]
        counts: dict[Query, int] = {}
        for (_, group), result in zip(groups, await self._search_all(searches), strict=True):
            buckets = result.aggregations.counts.buckets if result.aggregations else []
            if len(buckets) != len(group):
                raise self.http.error("the reply does not have a count for every query")
            counts.update(zip(group, (bucket.doc_count for bucket in buckets), strict=True))
        return [counts[query] for query in queries]

    async def search(self, term: Term) -> list[str]:
        search = {
            "size": TOP_RESULTS,
            "query": conjunction([term]),
            "sort": [{"number": {"order": "asc", "unmapped_type": "long"}}],
            "_source": ["text"],
        }
        [result] = await self._search_all([search])
        return [hit.source.text for hit in result.hits.hits]

    async def aclose(self) -> None:
        await self.http.aclose()

    async def post_lines(
        self, path: str, lines: Callable[[], bytes], read: Callable[[Reply], T]
    ) -> T:
        headers = {"Content-Type": "application/x-ndjson"}
        return await self.http.ask("POST", path, read, data=lines, headers=headers)

    async def _search_all(self, searches: Sequence[Json]) -> list[Result]:
        """A complete result for each search. Only the searches that failed are sent again."""
        # In an index that webacro did not fill, every count would be a plausible zero.
        marked = {"size": 0, "query": {"term": {"webacro_format": INDEX_FORMAT}}}
        pending = dict(enumerate([*searches, marked]))
        results: dict[int, Result] = {}
        header = {"index": self.index, "allow_partial_search_results": False}

        def lines() -> bytes:
            return ndjson(
                line
                for search in pending.values()
                for line in (header, search | {"track_total_hits": True})
            )

        def read(reply: Reply) -> None:
            outcomes = read_results(reply)
            if len(outcomes) != len(pending):
                raise Transient("the reply does not cover every search")
            for place, outcome in zip(list(pending), outcomes, strict=True):
                if isinstance(outcome, Result):
                    results[place] = outcome
                    del pending[place]
            for outcome in outcomes:
                if isinstance(outcome, Transient):
                    raise outcome

        await self.post_lines("/_msearch", lines, read)
        if not results[len(searches)].hits.total.value:
            raise self.http.error(
                f"the index {self.index!r} has no documents from this version of webacro:"
                " check --index, or fill it with `webacro index`"
            )
        return [results[place] for place in range(len(searches))]
