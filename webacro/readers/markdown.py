"""Markdown, read as the page that it renders to."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from webacro.readers import html_page, limits
from webacro.readers.document import Document
from webacro.readers.source import Source

_PARSER = MarkdownIt("commonmark", {"maxNesting": limits.MAX_MARKDOWN_NESTING}).enable(
    ["table", "strikethrough"]
)
_NESTED_BRACKETS = re.compile(rf"(?:\[[^\[\]\n]*+){{{limits.MAX_MARKDOWN_NESTING + 1}}}")
_FRONT_MATTER = re.compile(r"\s*+---\s++((?=[\w-]+:).*?[\r\n])(?:---|\.\.\.)\s", re.DOTALL)


def read(source: Source) -> Iterator[Document]:
    text = source.read_text(limits.MAX_MARKDOWN_BYTES, limits.MARKDOWN_TOO_LARGE)
    title = ""
    if front_matter := _FRONT_MATTER.match(text):
        text = text[front_matter.end() :]
        if line := re.search(r"(?:^|[\r\n])title:([^\r\n]*)", front_matter[1]):
            title = line[1].strip().strip("\"'")
    if sum(map(text.count, "\r\n*_~`[<|&\\")) - text.count("\r\n") > limits.MAX_MARKS:
        raise source.over_limit(limits.TOO_MANY_MARKS)
    if _NESTED_BRACKETS.search(text):
        raise source.over_limit(limits.MARKDOWN_TOO_DEEP)
    tokens = _PARSER.parse(text)
    # The parser drops what lies deeper, without a word.
    if any(token.level >= limits.MAX_MARKDOWN_NESTING - 1 for token in tokens):
        raise source.over_limit(limits.MARKDOWN_TOO_DEEP)
    yield html_page.to_document(source, _PARSER.renderer.render(tokens, _PARSER.options, {}), title)
