"""PubTator: a title line and an abstract line for each document, then its annotations."""

import re
from collections.abc import Iterator

from webacro.readers.document import Document
from webacro.readers.source import Source

_TEXT_LINE = re.compile(r"\ufeff?([^|\s]+)\|([ta])\|")


def read(source: Source) -> Iterator[Document]:
    id = ""
    parts: dict[str, str] = {}
    for number, line in source.lines():
        if match := _TEXT_LINE.match(line):
            if parts and (match[1] != id or match[2] in parts):
                yield source.document(id, *parts.values())
                parts = {}
            id = match[1]
            parts[match[2]] = line[match.end() :].rstrip()
        elif id and "\t" not in line and line.strip():
            source.broken("not a PubTator title, abstract or annotation", number)
    if parts:
        yield source.document(id, *parts.values())
