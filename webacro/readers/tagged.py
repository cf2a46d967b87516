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
    start = size = marks = 0
    for number, line in source.lines():
        if match := tag_line.match(line):
            tag = match[1]
            if tag == first or last in record:
                if start:
                    yield start, record
                record, start, size, marks = {}, number, 0, 0
            value = record.setdefault(tag, [])
            line = line[match.end() :]
        value.append(line)
        size += len(line)
        marks += 1 + (line.count("<") if "<" in line else 0)
        if size > limits.MAX_DOCUMENT_BYTES:
            raise source.over_limit(limits.TOO_LARGE, start or number)
        if marks > limits.MAX_MARKS:
            raise source.over_limit(limits.TOO_MANY_MARKS, start or number)
    if start:
        yield start, record


def first_value(record: Record, *tags: str) -> str:
    """The text of the first of the tags that has any."""
    for tag in tags:
        if tag in record and (text := strip_markup(" ".join(map(str.strip, record[tag])))):
            return text
    return ""
