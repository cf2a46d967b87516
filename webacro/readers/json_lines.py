"""JSON Lines: an object on each line."""

import functools
import json
import math
from collections.abc import Iterator
from typing import Any

import msgspec

from webacro.readers import fields, limits
from webacro.readers.document import Document
from webacro.readers.plain import without_surrogates
from webacro.readers.source import NOT_UTF8, Source

_decode = msgspec.json.Decoder().decode
_choose_fields = functools.lru_cache(maxsize=256)(fields.choose_fields)
_IDS = fields.OWN_IDS + fields.PUBLIC_IDS
_CONTAINERS = frozenset([dict, list])


def read(source: Source) -> Iterator[Document]:
    for line, record in records(source):
        try:
            yield to_document(source, record, line)
        except ValueError as error:
            source.broken(str(error), line)


def records(source: Source) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in source.byte_lines():
        if line.isspace():
            continue
        try:
            record = parse(line)
        except RecursionError:
            if not source.options.skip_errors:
                raise source.over_limit(limits.TOO_DEEP, number) from None
            source.skip(limits.TOO_DEEP, number)
        except ValueError as error:
            source.broken(describe(error), number)
        else:
            if isinstance(record, dict):
                yield number, record
            else:
                source.broken("not a JSON object", number)


def parse(data: bytes | bytearray) -> Any:
    """Raises ValueError if the data is not JSON, and RecursionError if it is nested too deep."""
    try:
        value = _decode(data)
    except ValueError:
        # Python's json module writes NaN and lone surrogates, which msgspec refuses.
        value = json.loads(data.decode("utf-8-sig"), parse_constant=lambda _: None)
        value = json.loads(without_surrogates(json.dumps(value, ensure_ascii=False)))
    if type(value) is not dict or not _CONTAINERS.isdisjoint(map(type, value.values())):
        _check_nesting(value)
    return value


def _check_nesting(value: Any) -> None:
    level = [value] if type(value) in _CONTAINERS else []
    for _ in range(limits.MAX_NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in _CONTAINERS
        ]
        if not level:
            return
    raise RecursionError


def describe(error: ValueError) -> str:
    if isinstance(error, UnicodeDecodeError):
        return NOT_UTF8
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return f"not valid JSON: {error}"


def to_document(source: Source, record: dict[str, Any], place: int) -> Document:
    """Raises ValueError, with the reason, if the record has no text."""
    chosen = _choose_fields(tuple(record), source.options.text_fields, _IDS)
    id = None
    for name in chosen.ids:
        if id := _as_id(record[name]):
            break
    parts = [_as_text(record[name], name) for name in chosen.title + chosen.body]
    return source.document(id, *parts, place=place)


def _as_id(value: Any) -> str | None:
    if type(value) is str:
        return value if value.strip() else None
    if type(value) is float and math.isfinite(value):
        # pandas turns a column of whole numbers into floats if one of them is missing.
        return str(value).removesuffix(".0")
    return str(value) if type(value) is int else None


def _as_text(value: Any, name: str) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "\n".join(value)
    raise ValueError(f"the field {name!r} is not text")
