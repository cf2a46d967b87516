"""Markdown, read as the page that it renders to."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from webacro.readers import html_page, limits
from webacro.readers.document import Document
from webacro.readers.source import Source

_PARSER = MarkdownIt("commonmark", {"maxNesting": limits.MAX_NESTING}).enable(
    ["table", "strikethrough"]
)
_FRONT_MATTER = re.compile(r"\s*+---\s++((?=[\w-]+:).*?[\r\n])(?:---|\.\.\.)\s", re.DOTALL)


def read(source: Source) -> Iterator[Document]:
    text = source.read_text(limits.MAX_MARKDOWN_BYTES, limits.MARKDOWN_TOO_LARGE)
    title = ""
    if front_matter := _FRONT_MATTER.match(text):
        text = text[front_matter.end() :]
        if line := re.search(r"(?:^|[\r\n])title:([^\r\n]*)", front_matter[1]):
            title = line[1].strip().strip("\"'")
    try:
        tokens = _PARSER.parse(text)
    except RecursionError:
        raise source.over_limit(limits.TOO_DEEP) from None
    # The parser drops what lies deeper, without a word.
    if any(token.level >= limits.MAX_NESTING - 1 for token in tokens):
        raise source.over_limit(limits.TOO_DEEP)
    yield html_page.to_document(source, _PARSER.renderer.render(tokens, _PARSER.options, {}), title)
