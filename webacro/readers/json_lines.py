"""JSON Lines: an object on each line."""

from collections.abc import Iterator
from typing import Any

from webacro.errors import LimitError
from webacro.readers.document import Document
from webacro.readers.json_values import describe, parse, to_document, unwrap
from webacro.readers.source import Source


def read(source: Source) -> Iterator[Document]:
    for line, value in records(source):
        # BioC is often written as a whole collection on one line.
        inner = unwrap(value)
        for index, record in enumerate(inner, 1):
            try:
                yield to_document(source, record, line if len(inner) == 1 else f"{line}.{index}")
            except ValueError as error:
                source.broken(str(error), line)


def records(source: Source) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in source.byte_lines():
        if line.isspace():
            continue
        try:
            record = parse(line)
        except LimitError as error:
            if not source.options.skip_errors:
                raise source.over_limit(str(error), number) from None
            source.skip(str(error), number)
        except ValueError as error:
            source.broken(describe(error), number)
        else:
            if isinstance(record, dict):
                yield number, record
            else:
                source.broken("not a JSON object", number)
