"""`extract`: the definitions in documents."""

from collections.abc import Iterator
from dataclasses import dataclass

from uad.definitions import Definition, find_definitions
from webacro.api.arguments import Corpus, documents_of, in_thread
from webacro.readers import Document
from webacro.workers import map_documents


@dataclass(frozen=True, slots=True)
class Extraction:
    id: str
    definitions: list[Definition]


def extract(text: str, *, id: str = "") -> Extraction:
    """The definitions in a text, with offsets into it."""
    return Extraction(id, find_definitions(text))


extract_async = in_thread(extract)


def extract_documents(corpus: Corpus, *, jobs: int | None = None) -> Iterator[Extraction]:
    """`extract` for each document in order, streaming, and on every core if there are many."""
    return map_documents(_extract_all, documents_of(corpus), 3_000_000, jobs)


def _extract_all(documents: list[Document]) -> list[Extraction]:
    return [extract(document.text, id=document.id) for document in documents]
