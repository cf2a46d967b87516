"""From JSON to values, and from a record to its documents, for JSON and JSON Lines alike."""

import functools
import json
from typing import Any

import msgspec

from webacro.errors import LimitError
from webacro.readers import fields, limits
from webacro.readers.bioc import passage_text
from webacro.readers.document import Document
from webacro.readers.plain import without_surrogates
from webacro.readers.source import NOT_UTF8, Source

_decode = msgspec.json.Decoder().decode
_choose_fields = functools.lru_cache(maxsize=256)(fields.choose_fields)
_IDS = fields.OWN_IDS + fields.PUBLIC_IDS
_CONTAINERS = frozenset([dict, list])


class _Sentence(msgspec.Struct):
    text: str | None = None


class _Passage(_Sentence):
    infons: dict[str, Any] = {}
    sentences: list[_Sentence] = []


def parse(data: bytes | bytearray) -> Any:
    """Raises ValueError if the data is not JSON, and LimitError with a bare reason."""
    most = limits.MAX_JSON_BRACKETS
    if len(data) > most and data.count(b"[") + data.count(b"{") > most:
        raise LimitError(limits.TOO_MANY_BRACKETS)
    try:
        value = _decode_leniently(data)
    except RecursionError:
        raise LimitError(limits.TOO_DEEP) from None
    if type(value) is not dict or not _CONTAINERS.isdisjoint(map(type, value.values())):
        _check_nesting(value)
    return value


def _decode_leniently(data: bytes | bytearray) -> Any:
    try:
        return _decode(data)
    except ValueError:
        # Python's json module writes NaN and lone surrogates, which msgspec refuses.
        value = json.loads(data.decode("utf-8-sig"), parse_constant=lambda _: None)
        return json.loads(without_surrogates(json.dumps(value, ensure_ascii=False)))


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
    raise LimitError(limits.TOO_DEEP)


def describe(error: ValueError) -> str:
    if isinstance(error, UnicodeDecodeError):
        return NOT_UTF8
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return f"not valid JSON: {error}"


def unwrap(value: Any) -> list[Any]:
    """The records in an array or a BioC collection. Anything else is one record."""
    if isinstance(value, list):
        return [record for item in value for record in unwrap(item)]
    if isinstance(value, dict):
        inner = value.get("documents") or value.get("PubTator3")
        if isinstance(inner, list) and not _has_text(tuple(value)):
            return inner
    return [value]


def to_document(source: Source, record: Any, place: int | str) -> Document:
    """Raises ValueError, with the reason, if the record has no text."""
    if not isinstance(record, dict):
        raise ValueError("not a JSON object")
    if "passages" in record and not _has_text(tuple(record), source.options.text_fields):
        return _from_bioc(source, record, place)
    chosen = _choose_fields(tuple(record), source.options.text_fields, _IDS)
    id = None
    for name in chosen.ids:
        if id := _as_id(record[name]):
            break
    parts = [_as_text(record[name], name) for name in chosen.title + chosen.body]
    return source.document(id, *parts, place=place)


@functools.lru_cache(maxsize=256)
def _has_text(names: tuple[str, ...], text_fields: tuple[str, ...] = ()) -> bool:
    return bool(fields.find(names, fields.TEXTS + text_fields))


def _from_bioc(source: Source, record: dict[str, Any], place: int | str) -> Document:
    try:
        passages = msgspec.convert(record["passages"], list[_Passage])
    except msgspec.ValidationError as error:
        raise ValueError(f"its passages are not BioC ({error})") from None
    parts = (
        passage_text(passage.infons, passage.text or "", (s.text or "" for s in passage.sentences))
        for passage in passages
    )
    return source.document(fields.clean_id(_as_id(record.get("id")) or ""), *parts, place=place)


def _as_id(value: Any) -> str | None:
    if type(value) is str:
        return value if value.strip() else None
    if type(value) is float:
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
