"""The table of formats, and how a file's first lines choose among them."""

import importlib
import re
from collections.abc import Callable, Iterator

from webacro.readers import table
from webacro.readers.document import Document
from webacro.readers.source import Source

Test = Callable[[Source], object]

_ROOT_TAG = re.compile(
    r"(?:\s++|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*+)?>)*+<([\w:.-]++)[\s/>]",
    re.DOTALL | re.IGNORECASE,
)
# A few lines of notes may stand above the first record.
_NOTES = r"\s*+(?:[^\r\n]{1,200}+[\r\n]\s*+){0,6}?"
_PAGE_TAGS = ("html", "head", "body", "meta", "title")
_FRAGMENT_TAGS = ("p", "div", "article", "section", "main", "h1", "h2", "h3", "ul", "ol", "table")


def root_tag(head: str) -> str:
    match = _ROOT_TAG.match(head)
    return match[1] if match else ""


def _starts(pattern: str) -> Test:
    return lambda source: re.match(pattern, source.head)


def _xml(*roots: str, holding: str = "") -> Test:
    return lambda source: root_tag(source.head) in roots and holding in source.head


def _html(*roots: str) -> Test:
    return lambda source: root_tag(source.head).lower() in roots


def _named(*suffixes: str) -> Test:
    return lambda source: source.suffix in suffixes


def _is_one_json_value(source: Source) -> object:
    """An array, or an object that its first line leaves open and its second does not abandon."""
    first, second = [*re.split(r"[\r\n]+", source.head.strip(), maxsplit=2), "{"][:2]
    is_open = not first.rstrip().endswith("}") and not second.lstrip().startswith("{")
    return re.match(r'\s*+\[\s*+\{\s*+"', source.head) or (
        is_open and re.match(r'\s*+\{\s*+"', source.head)
    )


def _looks_like_markdown(source: Source) -> object:
    """A heading alone is common in plain text, so a link, bold type or a fence must go with it."""
    marks = r"\]\([^\s()]++\)|\*\*\w[^*\n]*+\*\*|[\r\n]```"
    return re.search(r"[\r\n]#{1,6} \S", f"\n{source.head}") and re.search(marks, source.head)


# A module of this package, and when to use it. The first that fits is taken. The tests of content
# come first; a file's name counts only where they leave the format open.
FORMATS: list[tuple[str, Test]] = [
    ("json_file", _is_one_json_value),
    ("json_lines", _starts(r'\s*+(?:\{[^\r\n]*+\s*+)?\{\s*+"')),
    ("pubmed", _xml("PubmedArticleSet", "PubmedBookArticleSet", "PubmedArticle")),
    ("jats", _xml("pmc-articleset", "article", holding="<front")),
    ("bioc_xml", _xml("collection", holding="<document")),
    ("html_page", _html(*_PAGE_TAGS)),
    ("html_page", _starts(r"(?i)\s*+<!doctype html")),
    ("medline", _starts(_NOTES + r"PMID[-–]\s?\d++\s++[A-Z]{2,4}\s*+[-–]\s")),
    ("ris", _starts(_NOTES + r"TY\s\s?[-–][^\r\n]*+\s++[A-Z][A-Z0-9]\s\s?[-–]")),
    ("pubtator", _starts(_NOTES + r"[^|\s]++\|t\|")),
    ("table", table.has_header),
    ("json_lines", _starts(_NOTES + r'\{"[^\r\n]*+\s++\{"[^\r\n]*+\s*+(?:\{"|\Z)')),
    ("json_lines", _named(".jsonl", ".ndjson")),
    ("json_file", _named(".json")),
    ("table", _named(".csv", ".tsv")),
    ("html_page", _named(".html", ".htm")),
    ("markdown", _named(".md", ".markdown")),
    ("markdown", _looks_like_markdown),
    ("html_page", _html(*_FRAGMENT_TAGS)),
]


def read_source(source: Source) -> Iterator[Document]:
    if source.is_blank() and source.suffix not in ("", ".txt"):
        source.skip("the file is empty")
        return iter(())
    module = importlib.import_module(f"webacro.readers.{format_of(source)}")
    documents: Iterator[Document] = module.read(source)
    return documents


def format_of(source: Source) -> str:
    if source.head.startswith("%PDF-"):
        return "pdf"
    source.require_text()
    for module, fits in FORMATS:
        if fits(source):
            return module
    root = root_tag(source.head)
    if root and (source.suffix == ".xml" or source.head.lstrip().startswith(("<?xml", "<!DOC"))):
        raise source.no_documents(f"XML with the root <{root}>, not PubMed, JATS or BioC articles")
    if source.head.startswith(("{\\rtf", "%!PS")):
        raise source.no_documents("RTF or PostScript; save it as plain text")
    return "plain"
