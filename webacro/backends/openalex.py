"""The titles and abstracts of OpenAlex's scholarly works."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote

import msgspec

from webacro.backends.address import parse_address, setting
from webacro.backends.http import Http
from webacro.backends.protocol import TOP_RESULTS
from webacro.backends.public import PublicBackend, Spelling, passage
from webacro.backends.replies import Count, Refused, Reply, Transient
from webacro.query import NEAR_GAP, Atom, Near

URL = "https://api.openalex.org"
INTERVAL = 0.05
LONGEST_QUERY = 1500
# Its URLs may have 4,094 bytes; this leaves room for the address and the other parameters.
LONGEST_ENCODED_QUERY = 3800
# A search stops at 5 s and returns what it has, with no sure sign of that but the time.
SUSPECT_MILLISECONDS = 4500


class _Meta(msgspec.Struct):
    count: Count
    db_response_time_ms: float | None = None
    timed_out: bool | None = None


class _Work(msgspec.Struct):
    title: str | None = None
    abstract_inverted_index: dict[str, list[int]] | None = None

    @property
    def abstract(self) -> str:
        index = self.abstract_inverted_index or {}
        placed = sorted((place, word) for word, places in index.items() for place in places)
        return " ".join(word for _, word in placed)


class _Search(msgspec.Struct):
    meta: _Meta
    results: list[_Work]


def _read(reply: Reply) -> _Search:
    if reply.status == 429:
        why = reply.explanation
        if "Insufficient budget" in why or "Plan upgrade required" in why:
            raise Refused(
                f"{why}: the allowance renews at midnight UTC, and is larger with a key in"
                " WEBACRO_OPENALEX_API_KEY"
            )
    found = reply.json(_Search)
    if found.meta.timed_out or (found.meta.db_response_time_ms or 0) >= SUSPECT_MILLISECONDS:
        raise Transient("the search ran out of time, so its count may be partial")
    return found


def read_count(reply: Reply) -> int:
    return _read(reply).meta.count


def read_texts(reply: Reply) -> list[str]:
    return [passage(work.title, work.abstract) for work in _read(reply).results]


class OpenAlexBackend(PublicBackend):
    name = "openalex"
    corpus = "OpenAlex titles and abstracts"
    concurrency = 4

    def __init__(self, *, url: str | None = None, index: str | None = None) -> None:
        address = parse_address(url or URL)
        address = replace(address, base=address.base.removesuffix("/works"))
        key = setting("WEBACRO_OPENALEX_API_KEY")
        self.address = address.base
        self.http = Http(
            self.name,
            address,
            interval=INTERVAL,
            contact=setting("WEBACRO_EMAIL"),
            authorization=key and f"Bearer {key}",
        )

    def near_refusal(self, near: Near) -> str | None:
        if set(near.acronym.words).isdisjoint(near.long_form.words):
            return None
        return "has no exact NEAR for an acronym that is a word of its long form"

    def is_too_long(self, clauses: Sequence[str]) -> bool:
        text = ",".join(clauses)
        return len(text) > LONGEST_QUERY or len(quote(text)) > LONGEST_ENCODED_QUERY

    def clause(self, atom: Atom, spell: Spelling) -> str:
        # Each atom is a filter of its own, because NEAR is understood only as a whole value.
        if isinstance(atom, Near):
            value = f"{spell(atom.acronym)}~{NEAR_GAP}~{spell(atom.long_form)}"
        else:
            value = spell(atom)
        return f"title_and_abstract.search.exact:{value}"

    async def count_clauses(self, clauses: Sequence[str]) -> int:
        parameters = {"filter": ",".join(clauses), "per_page": 1, "select": "id"}
        return await self.http.ask("GET", "/works", read_count, params=parameters)

    async def search_clause(self, clause: str) -> list[str]:
        fields = "id,title,abstract_inverted_index"
        parameters = {"filter": clause, "per_page": TOP_RESULTS, "select": fields}
        return await self.http.ask("GET", "/works", read_texts, params=parameters)
