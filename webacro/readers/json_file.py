"""One JSON value to a file: BioC JSON, an array of records, or a single record."""

from collections.abc import Iterator

from webacro.errors import LimitError
from webacro.readers import limits
from webacro.readers.document import Document
from webacro.readers.json_values import describe, parse, to_document, unwrap
from webacro.readers.source import Source


def read(source: Source) -> Iterator[Document]:
    content = source.read_bytes(reason=limits.JSON_TOO_LARGE)
    try:
        value = parse(content)
    except LimitError as error:
        raise source.over_limit(str(error)) from None
    except ValueError as error:
        raise source.error(describe(error), getattr(error, "lineno", None)) from None
    for place, record in enumerate(unwrap(value), 1):
        try:
            yield to_document(source, record, place)
        except ValueError as error:
            if record is value:
                raise source.no_documents(str(error)) from None
            source.broken(f"record {place}: {error}")
