"""PubMed's titles and abstracts, through NCBI's E-utilities."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar
from urllib.parse import urlencode

import msgspec

from webacro.backends.address import parse_address, setting
from webacro.backends.http import Http
from webacro.backends.protocol import TOP_RESULTS, Uncountable
from webacro.backends.public import PublicBackend, Spelling
from webacro.backends.replies import Refused, Reply, Transient
from webacro.errors import InputError
from webacro.query import NEAR_GAP, Atom, Near

URL = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils"
# A tenth or so slower than the limits of 3 and 10 a second.
INTERVAL, INTERVAL_WITH_KEY = 0.37, 0.115
LONGEST_GET = 1000

_REWRITES = {
    "phrasesnotfound": "dropped a term that it did not find",
    "fieldsnotfound": "ignored a field tag",
    "phrasesignored": "ignored one of its stop words",
    "quotedphrasesnotfound": "lacks a term in its phrase index",
}

T = TypeVar("T")


class _Result(msgspec.Struct):
    count: Annotated[str, msgspec.Meta(pattern=r"^[0-9]{1,18}$")] | None = None
    idlist: list[str] | None = None
    translationset: list[Any] = []
    querytranslation: str = ""
    errorlist: dict[str, list[str]] = {}
    warninglist: dict[str, list[str]] = {}
    error: str = msgspec.field(default="", name="ERROR")


class _Search(msgspec.Struct):
    esearchresult: _Result


def read_search(reply: Reply, clauses: Sequence[str]) -> tuple[int, list[str]] | Uncountable:
    """The count and the ids, unless PubMed answered another query than these clauses."""
    result = reply.json(_Search).esearchresult
    if result.error:
        permanent = "Empty term" in result.error or "retstart" in result.error
        raise (Refused if permanent else Transient)(result.error)
    notes = result.errorlist | result.warninglist
    rewrites = [what for name, what in _REWRITES.items() if notes.get(name)]
    if result.translationset:
        rewrites.append("mapped a term to others")
    if result.querytranslation and result.querytranslation.count("[") < len(clauses):
        rewrites.append("dropped a term")
    if rewrites:
        return Uncountable(f"pubmed {rewrites[0]}, in {' AND '.join(clauses)}")
    if result.count is None or result.idlist is None:
        raise Transient("the reply has no count, or nothing to check it by")
    return int(result.count), result.idlist


def read_texts(reply: Reply) -> list[str]:
    from webacro.readers.pubmed import parse_pubmed

    body = reply.successful_body()
    try:
        texts = [document.text for document in parse_pubmed(body)]
    except InputError:
        texts = []
    if not texts:
        raise Transient("the records that it had listed did not come")
    return texts


class PubMedBackend(PublicBackend):
    name = "pubmed"
    corpus = "PubMed titles and abstracts"
    concurrency = 3
    requests_per_search = 2
    keeps_apostrophes = False

    def __init__(self, *, url: str | None = None, index: str | None = None) -> None:
        address = parse_address(url or URL)
        key, email = setting("WEBACRO_PUBMED_API_KEY"), setting("WEBACRO_EMAIL")
        self.address = address.base
        self._common = {"db": "pubmed", "tool": "webacro", "email": email, "api_key": key}
        interval = INTERVAL_WITH_KEY if key else INTERVAL
        self.http = Http(self.name, address, interval=interval, secrets=[key])

    def near_refusal(self, near: Near) -> str | None:
        pair = near.acronym.words + near.long_form.words
        if len(pair) == len(set(pair)) == 2:
            return None
        return "has an exact NEAR only for two different single words"

    def clause(self, atom: Atom, spell: Spelling) -> str:
        if isinstance(atom, Near):
            return f'"{atom.acronym} {atom.long_form}"[tiab:~{NEAR_GAP}]'
        return f"{spell(atom)}[tiab]"

    async def count_clauses(self, clauses: Sequence[str]) -> int | Uncountable:
        # rettype=count would be shorter, but leaves out the warnings that show a rewrite.
        found = await self._search(clauses, retmax="0")
        return found if isinstance(found, Uncountable) else found[0]

    async def search_clause(self, clause: str) -> Sequence[str] | Uncountable:
        found = await self._search([clause], retmax=str(TOP_RESULTS), sort="relevance")
        if isinstance(found, Uncountable):
            return found
        if not (ids := found[1]):
            return []
        return await self._ask("/efetch.fcgi", read_texts, retmode="xml", id=",".join(ids))

    async def _search(
        self, clauses: Sequence[str], **options: str
    ) -> tuple[int, list[str]] | Uncountable:
        return await self._ask(
            "/esearch.fcgi",
            lambda reply: read_search(reply, clauses),
            retmode="json",
            term=" AND ".join(clauses),
            **options,
        )

    async def _ask(self, path: str, read: Callable[[Reply], T], **own: str) -> T:
        parameters = {name: value for name, value in (self._common | own).items() if value}
        if len(urlencode(parameters)) > LONGEST_GET:
            return await self.http.ask("POST", path, read, data=parameters)
        return await self.http.ask("GET", path, read, params=parameters)
