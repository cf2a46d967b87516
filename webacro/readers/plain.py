"""Plain text: one document, exactly as written."""

import re
from collections.abc import Iterator

from webacro.readers.document import Document
from webacro.readers.source import Source


def read(source: Source) -> Iterator[Document]:
    yield source.document(None, source.read_text())


def without_surrogates(text: str) -> str:
    """Half of a surrogate pair cannot be stored or printed. Replacing it keeps the offsets."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)
