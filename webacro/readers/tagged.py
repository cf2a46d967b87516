"""What MEDLINE and RIS share: records of tagged lines, whose values may run over several."""

import re
from collections.abc import Iterator

from webacro.readers import limits
from webacro.readers.markup import strip_markup
from webacro.readers.source import Source

Record = dict[str, list[str]]


def records(
    source: Source, tag_line: re.Pattern[str], first: str, last: str | None = None
) -> Iterator[tuple[int, Record]]:
    """Each record with the line that it starts on. A broken one may lack `first` or `last`."""
    record: Record = {}
    value: list[str] = []
    start = size = 0
    for number, line in source.lines():
        size += len(line)
        if size > limits.MAX_DOCUMENT_BYTES:
            raise source.over_limit(limits.TOO_LARGE, start or number)
        if match := tag_line.match(line):
            tag = match[1]
            if tag == first or last in record:
                if start:
                    yield start, record
                record, start, size = {}, number, 0
            value = record.setdefault(tag, [])
            line = line[match.end() :]
        value.append(line)
    if start:
        yield start, record


def first_value(record: Record, *tags: str) -> str:
    """The text of the first of the tags that has any."""
    values = (strip_markup(" ".join(map(str.strip, record.get(tag, ())))) for tag in tags)
    return next(filter(None, values), "")
