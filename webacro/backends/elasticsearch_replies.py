"""The replies to `_msearch`, which are HTTP 200 however the searches went."""

from typing import Any

import msgspec

from webacro.backends.replies import Count, Refused, Reply, Transient, explain, is_transient


class Shards(msgspec.Struct):
    total: int
    successful: int
    failed: int


class _Total(msgspec.Struct):
    value: Count
    relation: str


class _Source(msgspec.Struct):
    text: str = ""


class _Hit(msgspec.Struct):
    source: _Source = msgspec.field(name="_source")


class _Hits(msgspec.Struct):
    total: _Total
    hits: list[_Hit]


class _Bucket(msgspec.Struct):
    doc_count: Count


class _Buckets(msgspec.Struct):
    buckets: list[_Bucket]


class _Aggregations(msgspec.Struct):
    counts: _Buckets


class Result(msgspec.Struct):
    timed_out: bool
    shards: Shards = msgspec.field(name="_shards")
    hits: _Hits
    aggregations: _Aggregations | None = None


class _Responses(msgspec.Struct):
    responses: list[dict[str, Any]]


def read_results(reply: Reply) -> list[Result | Transient]:
    """For each search, its complete result, or a failure that may pass."""
    return [_read_result(response) for response in reply.json(_Responses).responses]


def _read_result(response: dict[str, Any]) -> Result | Transient:
    if "error" in response:
        status, why = response.get("status"), explain(response["error"])
        if not isinstance(status, int) or is_transient(status):
            return Transient(why)
        raise Refused(f"{why}: check --index, or fill it with `webacro index`")
    try:
        result = msgspec.convert(response, Result)
    except msgspec.ValidationError as error:
        return Transient(f"unexpected reply ({error})")
    if result.timed_out:
        return Transient("a search timed out, so its count is partial")
    if result.shards.failed or result.shards.successful != result.shards.total:
        return Transient("some shards failed, so a count is partial")
    if result.hits.total.relation != "eq":
        raise Refused("it gave a lower bound in place of a count")
    return result
