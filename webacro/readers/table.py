"""CSV and TSV: a document in each row."""

import re
from collections.abc import Iterator

from webacro.readers import fields, limits
from webacro.readers.document import Document
from webacro.readers.markup import strip_markup
from webacro.readers.rows import (
    Header,
    find_header,
    first_rows,
    likeliest_delimiter,
    overflow,
    read_rows,
)
from webacro.readers.source import Source

# In a table, a column named id often just numbers the rows.
_IDS = fields.PUBLIC_IDS + fields.OWN_IDS
_PUBMED_EXPORT_COLUMNS = ("Journal/Book", "ShortDetails")
_NO_ABSTRACTS = (
    "a PubMed CSV export has no abstracts, so only its titles are read; "
    "in PubMed, choose Save, then Format: PubMed, which has them"
)


def has_header(source: Source) -> bool:
    """Whether the content is a table. Prose too can have `, abstract,` in a line."""
    header = _find_header(source)
    if header is None or len(header.names) < 2 or (header.delimiter == "|" and not header.names[0]):
        return False
    width = len(header.names)
    rows = list(first_rows(source.head, header.delimiter))
    above = [row for line, row in rows if line < header.line]
    below = [row for line, row in rows if line > header.line]
    fitting = sum(len(row) == width or (len(row) > width and not row[-1]) for row in below)
    cut_short = len(below) == 1 and len(source.head) > 16_000
    return (
        len(above) <= 5
        and len(" ".join(header.names).split()) <= 2.5 * width
        and not header.names[-1].endswith(".")
        and (cut_short or (fitting > 0 and 2 * fitting >= len(below)))
    )


def _find_header(source: Source) -> Header | None:
    texts = fields.TEXTS + source.options.text_fields
    return find_header(
        source.head,
        lambda row: len(fields.find(row, texts + _IDS)) if fields.find(row, texts) else 0,
    )


def read(source: Source) -> Iterator[Document]:
    header = _find_header(source) or _first_row(source)
    names = header.names
    try:
        chosen = fields.choose_fields(names, source.options.text_fields, _IDS)
    except ValueError as error:
        raise source.no_documents(str(error)) from None
    if not chosen.body and not source.options.text_fields:
        from_pubmed = fields.find(names, _PUBMED_EXPORT_COLUMNS)
        only_titles = "no abstract or text column, so only titles are read; use --text-field"
        source.skip(_NO_ABSTRACTS if from_pubmed else only_titles)
    ids = [names.index(name) for name in chosen.ids]
    texts = [names.index(name) for name in chosen.title + chosen.body]
    # Literature databases leave tags and entities in their exports. Other text is the user's own.
    clean = strip_markup if fields.find(chosen.body, fields.ABSTRACTS) else str
    # In one column, a comma can only be text.
    delimiter = header.delimiter if len(names) > 1 else "\0"
    for line, row in read_rows(source, delimiter, header.line):
        if row[1 : len(names)] == names[1:] and row[0].lstrip("\ufeff") == names[0]:
            continue  # Joined files, and PubMed's older export, repeat the header.
        if reason := overflow(row, len(names), delimiter):
            source.broken(reason, line)
        elif len(row) <= min(texts):
            source.broken(f"the row has only {len(row)} of {len(names)} cells", line)
        elif clean is strip_markup and "".join(row).count("<") > limits.MAX_MARKS:
            raise source.over_limit(limits.TOO_MANY_MARKS, line)
        else:
            row += [""] * (len(names) - len(row))
            id = next(filter(None, (_cell_id(row[column]) for column in ids)), None)
            yield source.document(id, *(clean(row[column]) for column in texts), place=line)


def _first_row(source: Source) -> Header:
    delimiter = likeliest_delimiter(source.head)
    line, names = next(first_rows(source.head, delimiter), (1, []))
    return Header(delimiter, line, names)


def _cell_id(cell: str) -> str | None:
    id = fields.clean_id(cell)
    # A spreadsheet rounds long numbers to 1.23E+11, which no longer tells records apart.
    if id is None or re.fullmatch(r"\d[.,]\d+E\+\d+", id):
        return None
    # pandas writes whole numbers as 123.0 if one in the column is missing.
    return id[:-2] if re.fullmatch(r"\d+\.0", id) else id
