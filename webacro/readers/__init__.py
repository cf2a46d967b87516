"""Files, folders and standard input in; documents out. A parser is imported when it is needed."""

from webacro.readers.document import Document, ReadOptions, Skipped
from webacro.readers.glossary import read_glossary
from webacro.readers.inputs import read_documents, read_records, read_text

__all__ = [
    "Document",
    "ReadOptions",
    "Skipped",
    "read_documents",
    "read_glossary",
    "read_records",
    "read_text",
]
