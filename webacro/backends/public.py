"""What the public services have in common: one query a request, and their own tokenisers."""

import re
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeAlias

from webacro.backends.http import Http
from webacro.backends.protocol import RemoteBackend, Uncountable
from webacro.query import Atom, Near, Query, Term

Spelling: TypeAlias = Callable[[Term], str]

_POSSESSIVE = re.compile(r"(?<=\w) s\b")


def plain(term: Term) -> str:
    """Quoted, which turns off stemming and operators. Folded words hold no syntax to escape."""
    return '"' + " ".join(term.words) + '"'


def possessive(term: Term) -> str:
    return _POSSESSIVE.sub("'s", plain(term))


def passage(title: str | None, body: str | None) -> str:
    from webacro.readers.markup import strip_markup

    return "\n".join(strip_markup(part) for part in (title, body) if part)


class PublicBackend(RemoteBackend):
    """A subclass says how to write an atom, and how to count and search for a list of them."""

    http: Http
    keeps_apostrophes = True
    """Whether `Crohn's` may be one word to the service, where it is two to webacro."""

    def clause(self, atom: Atom, spell: Spelling) -> str:
        assert not isinstance(atom, Near), "refused by a service that has no way to write it"
        return spell(atom)

    @abstractmethod
    async def count_clauses(self, clauses: Sequence[str]) -> int | Uncountable:
        """The number of documents that match all of the clauses."""

    @abstractmethod
    async def search_clause(self, clause: str) -> Sequence[str] | Uncountable:
        """The text of the top results."""

    def near_refusal(self, near: Near) -> str | None:
        return "has no exact NEAR"

    def is_too_long(self, clauses: Sequence[str]) -> bool:
        return False

    def refusal(self, query: Query) -> Uncountable | None:
        for atom in query:
            if isinstance(atom, Near) and (why := self.near_refusal(atom)):
                return Uncountable(f"{self.name} {why}")
        if self.is_too_long(self._askings(query)[-1]):
            return Uncountable(f"the query is longer than {self.name} allows")
        return None

    def requests_for(self, batch: Sequence[Query]) -> int:
        return sum(len(self._askings(query)) for query in batch)

    async def count(self, queries: Sequence[Query]) -> list[int | Uncountable]:
        return [self.refusal(query) or await self._count(query) for query in queries]

    async def search(self, term: Term) -> Sequence[str] | Uncountable:
        if refusal := self.refusal(frozenset({term})):
            return refusal
        spellings = self._askings(frozenset({term}))[:2]
        # `protein s` is no possessive, so it is the spelling with no results that gives way.
        for (clause,) in reversed(spellings):
            if texts := await self.search_clause(clause):
                break
        return texts

    async def aclose(self) -> None:
        await self.http.aclose()

    def _askings(self, query: Query) -> list[list[str]]:
        """The query's clauses; if it may hold a possessive, also those with `'s`, and then both."""
        apart = sorted(self.clause(atom, plain) for atom in query)
        joined = sorted(self.clause(atom, possessive) for atom in query)
        if apart == joined or not self.keeps_apostrophes:
            return [apart]
        return [apart, joined, sorted({*apart, *joined})]

    async def _count(self, query: Query) -> int | Uncountable:
        counts = []
        for clauses in self._askings(query):
            count = await self.count_clauses(clauses)
            if isinstance(count, Uncountable):
                return count
            counts.append(count)
        if len(counts) == 1:
            return counts[0]
        # Documents with either spelling, however the service splits words. Not every service
        # has an OR that works inside AND or NEAR.
        apart, joined, both = counts
        return apart + max(0, joined - both)
