"""Rows of CSV or TSV, as spreadsheets and people save them."""

import csv
import io
import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from webacro.readers import limits
from webacro.readers.source import Source

DELIMITERS = "\t;,|"
_ROWS_SEARCHED = 20
# More than a header within the first 64 kB can have, so a row that reaches it is broken anyway.
_MAX_CELLS = 1 << 16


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


def find_header(head: str, known_names: Callable[[list[str]], int]) -> Header | None:
    """The row with most known names, under any delimiter. Titles and notes may stand above it."""
    found = [
        (count, Header(delimiter, line, [name.strip() for name in row]))
        for delimiter in DELIMITERS
        for line, row in first_rows(head, delimiter)
        if (count := known_names([cell for cell in row if len(cell) < 100]))
    ]
    if not found:
        return None
    return max(found, key=lambda pair: (pair[0], -pair[1].line, len(pair[1].names)))[1]


def likeliest_delimiter(head: str) -> str:
    """The one that splits most rows."""
    return max(DELIMITERS, key=lambda d: sum(len(row) > 1 for _, row in first_rows(head, d)))


def read_rows(source: Source, delimiter: str, after: int) -> Iterator[tuple[int, list[str]]]:
    """The rows below line `after` that are not empty, each with the line that it starts on."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_QUOTED_ROW_CHARACTERS))
    lines = itertools.islice(source.lines(), after, None)
    for number, line in lines:
        # Most TSV has no quoting, so a quotation mark there may be just text.
        if '"' not in line or (delimiter == "\t" and not _is_quoted(line)):
            row = line.rstrip("\r\n").split(delimiter, _MAX_CELLS)
        else:
            row_lines = _within_limit(source, number, itertools.chain([(number, line)], lines))
            reader = csv.reader(row_lines, delimiter=delimiter, strict=True, skipinitialspace=True)
            try:
                row = next(reader)
            except csv.Error:
                last = number + reader.line_num - 1
                extent = f", in a row that runs to line {last}" if last > number else ""
                source.broken(f"a quotation mark is not closed or not doubled{extent}", number)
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
        if size > limits.MAX_QUOTED_ROW_CHARACTERS:
            raise source.over_limit(limits.ROW_TOO_LARGE, start)
        yield line


def overflow(row: list[str], width: int, delimiter: str) -> str | None:
    """What is wrong with a row that has more cells than the table has columns."""
    if any(map(str.strip, row[width:])):
        return f"{len(row)} cells for {width} columns; quote any cell that holds {delimiter!r}"
    return None
