"""A user's glossary: a table of acronyms and their long forms."""

import os
import re
from collections import Counter
from unicodedata import normalize

from webacro.readers.document import ReadOptions
from webacro.readers.fields import find
from webacro.readers.rows import (
    Header,
    find_header,
    first_rows,
    likeliest_delimiter,
    overflow,
    read_rows,
)
from webacro.readers.source import Source, open_source

_ACRONYMS = (
    *("acronym", "acronyms", "abbreviation", "abbreviations", "abbrev", "abbr"),
    *("short form", "short", "sf", "initialism", "term"),
)
_LONG_FORMS = (
    *("long form", "long forms", "expansion", "expansions", "full form", "full name", "full term"),
    *("long", "lf", "stands for", "meaning", "sense", "term", "definition", "name", "description"),
)


def read_glossary(
    path: str | os.PathLike[str], *, encoding: str | None = None
) -> dict[str, list[str]]:
    """Each acronym as written, with its distinct long forms in the file's order."""
    glossary: dict[str, dict[str, str]] = {}
    with open_source(os.fspath(path), ReadOptions(encoding)) as source:
        source.require_text()
        header = find_header(source.head, lambda row: _named_columns(row) is not None)
        header = header or _infer_header(source)
        columns = _named_columns(header.names) or (0, 1)
        for line, row in read_rows(source, header.delimiter, header.line):
            acronym, long_form = (_cell(row, column) for column in columns)
            # `expand` writes a row with no long form for each unknown mention.
            unknown = not long_form and "unknown" in row[2:]
            if unknown or _is_comment(row) or [cell.strip() for cell in row] == header.names:
                continue
            if not acronym or not long_form:
                raise source.error("needs an acronym and a long form, in two columns", line)
            if reason := overflow(row, len(header.names), header.delimiter):
                raise source.error(reason, line)
            glossary.setdefault(acronym, {}).setdefault(normalize("NFC", long_form), long_form)
        if not glossary:
            raise source.error("no entries; give an acronym and its long form on each line")
    return {acronym: list(long_forms.values()) for acronym, long_forms in glossary.items()}


def _is_comment(row: list[str]) -> bool:
    return row[0].startswith(("# ", "sep="))


def _cell(row: list[str], column: int) -> str:
    text = " ".join(row[column].split()) if column < len(row) else ""
    # The apostrophe that keeps a spreadsheet from running a cell is not part of it.
    return text[1:] if re.match(r"'[=+@-]", text) else text


def _named_columns(names: list[str]) -> tuple[int, int] | None:
    for acronym in find(names, _ACRONYMS):
        for long_form in find(names, _LONG_FORMS):
            if long_form != acronym:
                return names.index(acronym), names.index(long_form)
    return None


def _infer_header(source: Source) -> Header:
    """Of the first two columns that hold words, the shorter has the acronyms."""
    delimiter = likeliest_delimiter(source.head)
    numbered = [pair for pair in first_rows(source.head, delimiter) if not _is_comment(pair[1])]
    rows = [row for _, row in numbered if len(row) > 1]
    widths = Counter(map(len, rows))
    width = max(sorted(widths), key=widths.__getitem__, default=2)
    columns = [[_cell(row, column) for row in rows] for column in range(width)]
    worded = [i for i, cells in enumerate(columns) if _mostly_words(cells)]
    names = [""] * width
    chosen = sorted(worded[:2], key=lambda column: sum(map(len, columns[column])))
    for column, name in zip(chosen, ("acronym", "long form"), strict=False):
        names[column] = name
    if numbered and find(numbered[0][1], ("acronym", "abbreviation", "long form", "expansion")):
        if len(worded) > 2:
            raise source.error("name two of the columns acronym and long_form", numbered[0][0])
        return Header(delimiter, numbered[0][0], names)
    return Header(delimiter, 0, names)


def _mostly_words(cells: list[str]) -> bool:
    return 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(cells)
