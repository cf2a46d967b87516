"""MEDLINE, which PubMed exports as its "PubMed" format and as .nbib."""

import re
from collections.abc import Iterator

from webacro.readers.document import Document
from webacro.readers.source import Source
from webacro.readers.tagged import first_value, records

# Joining files with `cat` leaves their byte-order marks in the middle.
_TAG_LINE = re.compile(r"\ufeff?(?=.{4}[-–])([A-Z]{2,4})\s*[-–](?:(?!\S)|(?<=PMID-))")


def read(source: Source) -> Iterator[Document]:
    for line, record in records(source, _TAG_LINE, "PMID"):
        # A record has one date; two mean that a second record has lost its PMID.
        if len(record.get("DP", ())) > 1 and record["DP"][1].strip():
            source.broken("a record is followed by one that has no PMID line", line)
            continue
        title, abstract = first_value(record, "TI", "BTI", "TT"), first_value(record, "AB", "OAB")
        yield source.document(first_value(record, "PMID"), title, abstract, place=line)
