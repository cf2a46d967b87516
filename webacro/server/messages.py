"""What a request may say. The fields are the library's arguments, less any URL or path."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from webacro.api.arguments import several
from webacro.errors import UsageError
from webacro.methods.context import ContextRule
from webacro.server.settings import LIMITS, Limits

T = TypeVar("T")

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LIMITS.name_characters)]
Names: TypeAlias = Annotated[list[Name], Meta(max_length=LIMITS.candidates)] | Name
Acronym: TypeAlias = Annotated[Name, Meta(examples=["PKD"])]
Words: TypeAlias = Annotated[list[str], Meta(max_length=LIMITS.context_words)] | str
LongForms: TypeAlias = (
    Annotated[list[Name], Meta(min_length=1, max_length=LIMITS.candidates)] | Name
)
Glossary: TypeAlias = Annotated[dict[Name, LongForms], Meta(max_length=LIMITS.glossary_acronyms)]


class ScoreRequest(Struct, forbid_unknown_fields=True):
    """An acronym to score, given context words, a passage (`text`), both or neither."""

    acronym: Acronym
    context: Words = []
    text: str | None = None
    candidates: Names = []
    methods: Names = []
    explain: bool = False
    context_from: ContextRule = "frequent"
    context_size: Annotated[int, Meta(ge=0, le=LIMITS.context_words)] = 1
    iacos_measure: Name = "iadef-dice-and"
    backend: Name | None = None

    def __post_init__(self) -> None:
        # An empty box in a form is no context.
        self.context = [given for given in several(self.context) if given.strip()]
        typed = " ".join(self.context)
        if len(typed) > LIMITS.context_characters or len(typed.split()) > LIMITS.context_words:
            raise ValueError(
                f"the context is over the limit of {LIMITS.context_words} words or"
                f" {LIMITS.context_characters:,} characters: send a passage as `text`"
            )


class ExpandRequest(Struct, forbid_unknown_fields=True):
    """A text to expand. The glossary gives each acronym's long form or long forms."""

    text: str
    id: str = ""
    glossary: Glossary | None = None
    skip_common: bool = False


class ExtractRequest(Struct, forbid_unknown_fields=True):
    """A text whose definitions are wanted."""

    text: str
    id: str = ""


class SensesRequest(Struct):
    acronym: Acronym


class AboutRequest(Struct):
    pass


Batch: TypeAlias = Annotated[list[ScoreRequest], Meta(max_length=LIMITS.batch)]
Request: TypeAlias = (
    ScoreRequest | Batch | ExpandRequest | ExtractRequest | SensesRequest | AboutRequest
)


@dataclass(frozen=True, slots=True)
class Example:
    """A question that this collection can answer."""

    acronym: str
    context: list[str]


@dataclass(frozen=True, slots=True)
class Service:
    """What this service offers. The first backend is the default."""

    version: str
    corpus: str
    backends: list[str]
    methods: list[str]
    example: Example | None
    limits: Limits


@dataclass(frozen=True, slots=True)
class Health:
    """The service is up."""

    status: str


# In a query string a list is a repeated parameter, named as on the command line.
REPEATED = {"context": "context", "candidate": "candidates", "method": "methods"}


def from_query(parameters: Iterable[tuple[str, str]]) -> ScoreRequest:
    fields: dict[str, Any] = {}
    for name, value in parameters:
        field = REPEATED.get(name, name)
        if field in REPEATED.values():
            fields.setdefault(field, []).append(value)
        elif field in fields:
            raise UsageError(f"the parameter {name!r} is given twice: POST a batch instead")
        else:
            fields[field] = value
    return converted(fields, ScoreRequest)


def converted(fields: dict[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(fields, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _unusable(error) from error


def from_body(body: bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(body.decode("utf-8-sig"), type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _unusable(error) from error


def _unusable(error: Exception) -> UsageError:
    return UsageError(f"the request cannot be used: {error} (see /openapi.json)")
