"""HTML: a page's title and running text."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from webacro.readers import limits
from webacro.readers.blocks import REFERENCES_HEADING, blocks
from webacro.readers.document import Document
from webacro.readers.source import Source
from webacro.readers.xml_records import Element, text_of, tidy_formulas

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BREAKS = {
    *_HEADINGS,
    *("p", "div", "li", "dt", "dd", "td", "th", "tr", "table", "caption", "figcaption"),
    *("figure", "blockquote", "pre", "hr", "ul", "ol", "dl", "section", "article", "main"),
    *("header", "footer", "aside", "nav", "address", "details", "summary", "form", "center"),
}
_LEFT_OUT = {
    *("title", "script", "style", "noscript", "template", "nav", "svg", "button", "select"),
    *("iframe",),
}
_LEFT_OUT_ROLES = frozenset(["navigation", "doc-bibliography"])
_LEFT_OUT_CLASSES = {
    *("references", "ref-list", "reflist", "bibliography", "ltx_bibliography", "mw-editsection"),
}
_DECLARES_ENCODING = re.compile(
    r"""<(?:meta\s[^<>]*?charset|\?xml\s[^<>]*?encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE
)


def read(source: Source) -> Iterator[Document]:
    declared = _DECLARES_ENCODING.search(source.head)
    if declared and not source.encoding and not declared[1].lower().startswith("utf"):
        # Browsers read a page that says Latin-1 as Windows-1252, and pages rely on it.
        latin = declared[1].lower() in ("iso-8859-1", "latin1", "us-ascii")
        source.decode_as("cp1252" if latin else declared[1])
    yield to_document(source, source.read_text())


def to_document(source: Source, page: str, title: str = "") -> Document:
    root = _parse(source, page)
    if root is None:
        return source.document(None, title)
    tidy_formulas(root)
    title = title or text_of(root.find("head/title"))
    lines = list(_without_references(blocks(root, _BREAKS, _is_left_out)))
    return source.document(None, "" if lines[:1] == [title] else title, *lines)


def _parse(source: Source, page: str) -> Element | None:
    if page.count("<") > limits.MAX_TAGS:
        raise source.over_limit(limits.TOO_MANY_TAGS)
    # huge_tree, since a saved page may hold an image of over 10 MB in one attribute.
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # The parser drops whatever follows </html>, where browsers show it.
    root = etree.fromstring(re.sub(r"(?i)</(body|html)\s*>", "", page).encode(), parser)
    if root is not None and root.xpath("/*" * (limits.MAX_NESTING + 1)):
        raise source.over_limit(limits.TOO_DEEP)
    return root


def _is_left_out(tag: str, element: Element) -> bool:
    if tag == "sup":
        # A raised footnote number would be glued to the word before it.
        return element.find("a") is not None
    names = f"{element.get('class', '')} {element.get('id', '')}".lower().split()
    return (
        tag in _LEFT_OUT
        or element.get("role") in _LEFT_OUT_ROLES
        or (tag not in (*_HEADINGS, "html", "body") and not _LEFT_OUT_CLASSES.isdisjoint(names))
    )


def _without_references(lines: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Leave out each section headed References, up to the next heading of its rank or above."""
    references_rank = None
    for tag, text in lines:
        if tag in _HEADINGS and (references_rank is None or tag <= references_rank):
            references_rank = tag if REFERENCES_HEADING.fullmatch(text) else None
        if references_rank is None:
            yield text
