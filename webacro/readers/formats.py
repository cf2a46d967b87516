"""The table of formats, and how a file's first lines choose among them."""

import importlib
import re
from collections.abc import Iterator

from webacro.readers.document import Document
from webacro.readers.source import Source


def read_source(source: Source) -> Iterator[Document]:
    if "\0" in source.head:
        raise source.no_documents("not text")
    module = "json_lines" if re.match(r'\s*\{\s*"', source.head) else "plain"
    yield from importlib.import_module(f"webacro.readers.{module}").read(source)
