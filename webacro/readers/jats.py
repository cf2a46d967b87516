"""JATS, the XML of PubMed Central and of publishers: one article, or an efetch set of them."""

from collections.abc import Iterator

from webacro.readers.blocks import REFERENCES_HEADING, blocks
from webacro.readers.document import Document
from webacro.readers.source import Source
from webacro.readers.xml_records import Element, line_of, records, text_of, tidy_formulas

_BREAKS = {
    *("p", "title", "label", "sec", "caption", "td", "th", "list-item", "def-item"),
    *("disp-formula", "disp-quote", "preformat", "fig", "table-wrap", "boxed-text", "fn"),
    *("attrib", "verse-line"),
}
_LEFT_OUT = {
    *("ref-list", "element-citation", "mixed-citation", "citation", "object-id", "permissions"),
    *("tex-math", "alt-text", "contrib-group"),
}
_BACK_MATTER = ("{*}glossary", "{*}app-group", "{*}sec", "{*}notes")


def read(source: Source) -> Iterator[Document]:
    for place, article in enumerate(records(source, "{*}article"), 1):
        meta = article.find("{*}front/{*}article-meta")
        if meta is None:
            source.broken("an article with no article-meta", line_of(article))
            continue
        tidy_formulas(article)
        _spell_out_definition_lists(article)
        parts = [
            *meta.iterfind("{*}title-group/{*}article-title"),
            *meta.iterfind("{*}title-group/{*}subtitle"),
            *meta.iterchildren("{*}abstract"),
            *article.iterchildren("{*}body", "{*}floats-group"),
        ]
        for back in article.iterchildren("{*}back"):
            parts += back.iterchildren(*_BACK_MATTER)
        lines = (text for part in parts for _, text in blocks(part, _BREAKS, _is_left_out))
        yield source.document(_article_id(meta), *lines, place=place)


def _article_id(meta: Element) -> str | None:
    ids = {id.get("pub-id-type"): text_of(id) for id in meta.iterchildren("{*}article-id")}
    pmc = ids.get("pmcid") or ids.get("pmc")
    # Not the PMID first, or `build` would drop the full text as a repeat of its abstract.
    return f"PMC{pmc.removeprefix('PMC')}" if pmc else ids.get("doi") or ids.get("pmid")


def _spell_out_definition_lists(article: Element) -> None:
    """Put each entry of a list of abbreviations on one line: `PKD: protein kinase D`."""
    for item in list(article.iter("{*}def-item")):
        entry = ": ".join(filter(None, map(text_of, item.iterchildren("{*}term", "{*}def"))))
        del item[:]
        item.text = entry


def _is_left_out(tag: str, element: Element) -> bool:
    # A raised citation number would be glued to the word before it.
    if tag == "sup":
        return element.find("{*}xref") is not None
    if tag == "xref":
        return element.find("{*}sup") is not None or element.get("ref-type") in ("fn", "table-fn")
    if tag == "sec":
        # eLife lists authors' initials and roles under additional information.
        return element.get("sec-type") == "additional-information" or bool(
            REFERENCES_HEADING.fullmatch(text_of(element.find("{*}title")))
        )
    if tag == "p":
        # eLife also puts a DOI under each abstract and figure.
        return not element.text and len(element) == 2 and element[0].text == "DOI:"
    return tag in _LEFT_OUT
