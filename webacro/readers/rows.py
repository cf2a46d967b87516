"""Rows of CSV or TSV, as spreadsheets and people save them."""

import csv
import io
import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from webacro.readers import limits
from webacro.readers.source import Source

DELIMITERS = "\t,;|"
_ROWS_SEARCHED = 20


@dataclass(frozen=True, slots=True)
class Header:
    delimiter: str
    line: int
    names: list[str]


def first_rows(head: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The first rows that are not empty, each with the line that it ends on."""
    reader = csv.reader(io.StringIO(head, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = ((reader.line_num, row) for row in reader if "".join(row).strip())
    return itertools.islice(rows, _ROWS_SEARCHED)


def find_header(head: str, is_header: Callable[[list[str]], bool]) -> Header | None:
    """The first row that passes the test, under any delimiter. Titles may stand above it."""
    found = []
    for delimiter in DELIMITERS:
        for line, row in first_rows(head, delimiter):
            if is_header(row):
                found.append(Header(delimiter, line, [name.strip() for name in row]))
                break
    return min(found, key=lambda header: (header.line, -len(header.names)), default=None)


def read_rows(source: Source, delimiter: str, after: int) -> Iterator[tuple[int, list[str]]]:
    """The rows below line `after` that are not empty, each with the line that it starts on."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_DOCUMENT_BYTES))
    lines = itertools.islice(source.lines(), after, None)
    for number, line in lines:
        # Most TSV has no quoting, so a quotation mark there may be just text.
        if '"' not in line or (delimiter == "\t" and not _is_quoted(line)):
            row = line.rstrip("\r\n").split(delimiter)
        else:
            row_lines = _within_limit(source, number, itertools.chain([(number, line)], lines))
            try:
                row = next(
                    csv.reader(row_lines, delimiter=delimiter, strict=True, skipinitialspace=True)
                )
            except csv.Error:
                source.broken("a quotation mark is not closed, or not doubled in a cell", number)
                continue
        if any(map(str.strip, row)):
            yield number, row


def _is_quoted(line: str) -> bool:
    """Whether the cells that start with a quotation mark follow the rules of CSV."""
    cells = line.rstrip("\r\n").split("\t")
    inner = (cell[1:].replace('""', "") for cell in cells if cell.startswith('"'))
    return all('"' not in text[:-1] for text in inner)


def _within_limit(source: Source, start: int, lines: Iterable[tuple[int, str]]) -> Iterator[str]:
    size = 0
    for _, line in lines:
        size += len(line)
        if size > limits.MAX_DOCUMENT_BYTES:
            raise source.over_limit(limits.TOO_LARGE, start)
        yield line
