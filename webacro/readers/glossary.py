"""A user's glossary: a table of acronyms and their long forms."""

import os

from webacro.readers.document import ReadOptions
from webacro.readers.fields import find
from webacro.readers.rows import DELIMITERS, find_header, first_rows, read_rows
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
    glossary: dict[str, dict[str, None]] = {}
    with open_source(os.fspath(path), ReadOptions(encoding)) as source:
        source.require_text()
        delimiter, header_line, columns, width = _layout(source)
        for line, row in read_rows(source, delimiter, header_line):
            acronym, long_form = (" ".join("".join(row[i : i + 1]).split()) for i in columns)
            if not acronym or not long_form:
                raise source.error("needs both an acronym and a long form", line)
            if any(map(str.strip, row[width:])):
                raise source.error(f"over {width} cells; quote any that holds {delimiter!r}", line)
            glossary.setdefault(acronym, {})[long_form] = None
        if not glossary:
            raise source.error("no entries; give an acronym and its long form on each line")
    return {acronym: list(long_forms) for acronym, long_forms in glossary.items()}


def _named_columns(names: list[str]) -> tuple[int, int] | None:
    for acronym in find(names, _ACRONYMS):
        for long_form in find(names, _LONG_FORMS):
            if long_form != acronym:
                return names.index(acronym), names.index(long_form)
    return None


def _layout(source: Source) -> tuple[str, int, tuple[int, int], int]:
    header = find_header(source.head, lambda row: _named_columns(row) is not None)
    if header and (columns := _named_columns(header.names)):
        return header.delimiter, header.line, columns, len(header.names)
    delimiter = max(
        DELIMITERS, key=lambda d: sum(len(r) > 1 for _, r in first_rows(source.head, d))
    )
    return delimiter, 0, (0, 1), 99
