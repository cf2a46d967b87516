"""Europe PMC's titles and abstracts."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlencode

import msgspec

from webacro.backends.address import parse_address, setting
from webacro.backends.http import Http
from webacro.backends.protocol import TOP_RESULTS
from webacro.backends.public import PublicBackend, Spelling, passage
from webacro.backends.replies import Count, Refused, Reply, Transient, is_transient
from webacro.query import Atom

URL = "https://www.ebi.ac.uk/europepmc/webservices/rest"
# It publishes no limit; its client libraries advise one or two requests a second.
INTERVAL = 0.55
LONGEST_GET = 1000


class _Record(msgspec.Struct, rename="camel"):
    title: str | None = None
    abstract_text: str | None = None


class _Records(msgspec.Struct):
    result: list[_Record]


class _Echo(msgspec.Struct):
    synonym: bool | str = False


class _Search(msgspec.Struct, rename="camel"):
    hit_count: Count | None = None
    request: _Echo | None = None
    result_list: _Records | None = None
    err_code: int = 0
    err_msg: str = ""


def _read(reply: Reply) -> tuple[int, _Records | None]:
    found = reply.json(_Search)
    if found.err_code or found.err_msg:
        failure = Transient if is_transient(found.err_code) else Refused
        raise failure(f"error {found.err_code} {found.err_msg}")
    if found.hit_count is None:
        raise Transient("the reply has no count")
    if found.request and found.request.synonym not in (False, "false"):
        raise Refused("it added synonyms to the query, though asked not to")
    return found.hit_count, found.result_list


def read_count(reply: Reply) -> int:
    return _read(reply)[0]


def read_texts(reply: Reply) -> list[str]:
    count, records = _read(reply)
    texts = [passage(one.title, one.abstract_text) for one in (records.result if records else ())]
    if count and not texts:
        raise Transient("the records that it had counted did not come")
    return texts


class EuropePMCBackend(PublicBackend):
    name = "europepmc"
    corpus = "Europe PMC titles and abstracts"
    concurrency = 2

    def __init__(self, *, url: str | None = None, index: str | None = None) -> None:
        address = parse_address(url or URL)
        address = replace(address, base=address.base.removesuffix("/search"))
        self.address = address.base
        self.http = Http(self.name, address, interval=INTERVAL, contact=setting("WEBACRO_EMAIL"))

    def clause(self, atom: Atom, spell: Spelling) -> str:
        # With no field, the full text would be searched too, but only some records have it.
        return f"TITLE_ABS:{super().clause(atom, spell)}"

    async def count_clauses(self, clauses: Sequence[str]) -> int:
        parameters = _parameters(" AND ".join(clauses), "idlist", 1)
        if len(urlencode(parameters)) > LONGEST_GET:
            return await self.http.ask("POST", "/searchPOST", read_count, data=parameters)
        return await self.http.ask("GET", "/search", read_count, params=parameters)

    async def search_clause(self, clause: str) -> list[str]:
        parameters = _parameters(clause, "core", TOP_RESULTS)
        return await self.http.ask("GET", "/search", read_texts, params=parameters)


def _parameters(query: str, result_type: str, results: int) -> dict[str, str | int]:
    return {
        "query": query,
        "format": "json",
        "resultType": result_type,
        "pageSize": results,
        "synonym": "false",
    }
