"""A backend over a few texts in memory, for tests and examples. It reads every text every time."""

from collections.abc import Iterable, Sequence
from itertools import islice

from uad.tokens import words
from webacro.backends.protocol import TOP_RESULTS
from webacro.query import Atom, Near, Query, Term, are_near, starts_of


def _matches(atom: Atom, document: tuple[str, ...]) -> bool:
    if isinstance(atom, Near):
        return are_near(
            atom, starts_of(atom.acronym, document), starts_of(atom.long_form, document)
        )
    return bool(starts_of(atom, document))


class MemoryBackend:
    name = "memory"

    def __init__(self, texts: Iterable[str]) -> None:
        self._documents = [(text, tuple(words(text))) for text in texts]
        self.corpus = f"{len(self._documents):,} texts in memory"

    async def count(self, queries: Sequence[Query]) -> list[int]:
        return [
            sum(all(_matches(atom, document) for atom in query) for _, document in self._documents)
            for query in queries
        ]

    async def search(self, term: Term) -> list[str]:
        found = (text for text, document in self._documents if _matches(term, document))
        return list(islice(found, TOP_RESULTS))

    async def aclose(self) -> None:
        pass
