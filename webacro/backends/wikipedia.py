"""Wikipedia's articles, or those of another MediaWiki that searches with CirrusSearch."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import msgspec

from webacro.backends.address import parse_address, setting
from webacro.backends.http import Http
from webacro.backends.protocol import TOP_RESULTS, Uncountable
from webacro.backends.public import PublicBackend, passage
from webacro.backends.replies import Count, Refused, Reply, Transient, explain
from webacro.errors import UsageError

URL = "https://en.wikipedia.org/w/api.php"
# The limit is 200 a minute for a client that gives a contact address.
INTERVAL = 0.33
MAXLAG_WAIT = 5
LONGEST_QUERY = 300
_PASSING_ERRORS = {"ratelimited", "cirrussearch-too-busy-error", "cirrussearch-backend-error"}

T = TypeVar("T")


class _Page(msgspec.Struct):
    title: str
    snippet: str = ""


class _Total(msgspec.Struct):
    totalhits: Count
    approximate_totalhits: Any = False


class _Found(msgspec.Struct):
    search: list[_Page] | None = None
    searchinfo: _Total | None = None


class _Search(msgspec.Struct):
    query: _Found | None = None
    error: dict[str, Any] = {}
    warnings: dict[str, Any] = {}


def _read(reply: Reply) -> _Found:
    found = reply.json(_Search)
    if found.error:
        code = str(found.error.get("code"))
        if code == "maxlag":
            raise Transient(explain(found.error), wait=MAXLAG_WAIT)
        raise (Transient if code in _PASSING_ERRORS else Refused)(explain(found.error))
    if "search" in found.warnings:
        raise Transient("the search came with a warning, so its results may be partial")
    return found.query or _Found()


def read_count(reply: Reply) -> int | Uncountable:
    total = _read(reply).searchinfo
    if total is None:
        raise Transient("the reply has no count")
    # The older format writes true as an empty string.
    if total.approximate_totalhits is not False:
        return Uncountable("wikipedia gave only an estimate of a count")
    return total.totalhits


def read_texts(reply: Reply) -> list[str]:
    pages = _read(reply).search
    if pages is None:
        raise Transient("the reply has no list of results")
    return [passage(page.title, page.snippet) for page in pages]


class WikipediaBackend(PublicBackend):
    name = "wikipedia"
    corpus = "Wikipedia articles"

    def __init__(self, *, url: str | None = None, index: str | None = None) -> None:
        address = parse_address(url or URL)
        if not address.path.endswith(".php"):
            script = "/api.php" if address.path else "/w/api.php"
            address = replace(address, base=address.base + script)
        self.address = address.base
        self._contact = setting("WEBACRO_EMAIL")
        self.http = Http(self.name, address, interval=INTERVAL, contact=self._contact)

    def is_too_long(self, clauses: Sequence[str]) -> bool:
        return len(" ".join(clauses)) > LONGEST_QUERY

    async def count_clauses(self, clauses: Sequence[str]) -> int | Uncountable:
        return await self._ask(" ".join(clauses), read_count, properties="", results=1)

    async def search_clause(self, clause: str) -> list[str]:
        return await self._ask(clause, read_texts, properties="snippet", results=TOP_RESULTS)

    async def _ask(
        self, query: str, read: Callable[[Reply], T], properties: str, results: int
    ) -> T:
        if not self._contact:
            raise UsageError(
                "Wikipedia asks for a way to reach whoever sends it requests:"
                " set WEBACRO_EMAIL to your e-mail address"
            )
        parameters = {
            "action": "query",
            "list": "search",
            "format": "json",
            "formatversion": 2,
            "srwhat": "text",
            "srnamespace": 0,
            "srinfo": "totalhits",
            "srprop": properties,
            "srlimit": results,
            "maxlag": 5,
            "srsearch": query,
        }
        return await self.http.ask("GET", "", read, params=parameters)
