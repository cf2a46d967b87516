"""BioC XML: a collection of documents made of passages."""

from collections.abc import Iterator

from webacro.readers.bioc import passage_text
from webacro.readers.document import Document
from webacro.readers.fields import clean_id
from webacro.readers.source import Source
from webacro.readers.xml_records import Element, pieces_of_text, records, text_of


def read(source: Source) -> Iterator[Document]:
    for place, record in enumerate(records(source, "document"), 1):
        passages = map(_passage, record.iterchildren("passage"))
        yield source.document(clean_id(text_of(record.find("id"))), *passages, place=place)


def _passage(passage: Element) -> str:
    infons = {infon.get("key", ""): infon.text for infon in passage.iterchildren("infon")}
    sentences = map(_own_text, passage.iterchildren("sentence"))
    return passage_text(infons, _own_text(passage), sentences)


def _own_text(element: Element) -> str:
    return "".join(piece for text in element.iterchildren("text") for piece in pieces_of_text(text))
