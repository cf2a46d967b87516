"""PubMed XML: efetch replies, and the baseline and update files."""

import io
from collections.abc import Iterator

from webacro.readers.document import Document, ReadOptions
from webacro.readers.formats import root_tag
from webacro.readers.source import Source
from webacro.readers.xml_records import Element, line_of, records, text_of

_TITLES = ("ArticleTitle", "VernacularTitle", "Book/BookTitle")


def parse_pubmed(xml: bytes) -> list[Document]:
    """The articles in an efetch reply."""
    source = Source(io.BytesIO(xml), "PubMed's reply", ReadOptions())
    if root_tag(source.head) != "PubmedArticleSet":
        raise source.error("not a PubMed article set")
    return list(read(source))


def read(source: Source) -> Iterator[Document]:
    tags = ("PubmedArticle", "PubmedBookArticle", "DeleteCitation")
    for place, record in enumerate(records(source, *tags), 1):
        if record.tag == "DeleteCitation":
            source.skip(f"a list of {len(record)} deleted PMIDs, which is not applied")
        elif (citation := _child(record, "MedlineCitation", "BookDocument")) is None:
            source.broken("an article with no MedlineCitation", line_of(record))
        else:
            pmid = text_of(_child(citation, "PMID"))
            yield source.document(pmid, *_title_and_abstract(citation), place=place)


def _child(parent: Element, *tags: str) -> Element | None:
    return next(parent.iterchildren(*tags), None)


def _title_and_abstract(citation: Element) -> tuple[str, str]:
    article = _child(citation, "Article")
    if article is None:
        article = citation
    titles = (text_of(article.find(path)) for path in _TITLES)
    title = next((title for title in titles if title.strip("[].")), "")
    abstract = _child(article, "Abstract")
    if abstract is None:
        abstract = _child(citation, "OtherAbstract")
    sections = () if abstract is None else abstract.iterchildren("AbstractText")
    return title, " ".join(filter(None, map(_section, sections)))


def _section(element: Element) -> str:
    """Labelled as in PubMed's MEDLINE format, so that both exports give the same text."""
    label, text = element.get("Label"), text_of(element)
    return f"{label}: {text}" if text and label and label != "UNLABELLED" else text
