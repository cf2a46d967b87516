"""RIS, as reference managers and literature databases export it."""

import re
from collections.abc import Iterator

from webacro.readers.document import Document
from webacro.readers.source import Source
from webacro.readers.tagged import Record, first_value, records

# Joining files with `cat` leaves their byte-order marks in the middle.
_TAG_LINE = re.compile(r"\ufeff?([A-Z][A-Z0-9])(?:\s\s|(?<=TY|ER|TI|T1|AB|N2)\s)[-–](?!\S)")


def read(source: Source) -> Iterator[Document]:
    for line, record in records(source, _TAG_LINE, "TY", "ER"):
        if "ER" not in record:
            source.broken("the record is cut short: it has no ER line", line)
        else:
            title = first_value(record, "TI", "T1", "CT", "BT")
            yield source.document(_pmid(record), title, first_value(record, "AB", "N2"), place=line)


def _pmid(record: Record) -> str | None:
    """ID numbers the records of one library, and AN means something else in each database."""
    accession = first_value(record, "AN")
    from_pubmed = first_value(record, "DP") == "NLM" or first_value(record, "DB") == "PubMed"
    return accession if from_pubmed and accession.isdigit() else None
