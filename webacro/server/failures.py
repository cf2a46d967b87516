"""The one shape that every error has, and the status that goes with each cause."""

import logging
import traceback
from dataclasses import dataclass
from typing import Literal, TypeAlias

from webacro.errors import (
    BackendError,
    CollectionError,
    InputError,
    LimitError,
    UnknownAcronymError,
    UsageError,
    WebacroError,
)

Code: TypeAlias = Literal[
    "bad_request",
    "unauthorized",
    "forbidden",
    "not_found",
    "unknown_acronym",
    "method_not_allowed",
    "timeout",
    "too_large",
    "address_too_long",
    "busy",
    "internal",
    "backend_failed",
    "unavailable",
]
STATUSES: dict[Code, int] = {
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "unknown_acronym": 404,
    "method_not_allowed": 405,
    "timeout": 408,
    "too_large": 413,
    "address_too_long": 414,
    "busy": 429,
    "internal": 500,
    "backend_failed": 502,
    "unavailable": 503,
}
_CODES: dict[type, Code] = {
    UnknownAcronymError: "unknown_acronym",
    UsageError: "bad_request",
    LimitError: "too_large",
    InputError: "bad_request",
    BackendError: "backend_failed",
    WebacroError: "unavailable",
}
_MESSAGE_CHARACTERS = 600
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Cause:
    """A code for programs, and a line for people."""

    status: int
    code: Code
    message: str


@dataclass(frozen=True, slots=True)
class Failure:
    """The body of every error."""

    error: Cause


class Refusal(WebacroError):
    """A failure that only a service has. Its arguments are a `Code` and a message."""


def failure(code: Code, message: str) -> Failure:
    # A message may quote the request, at any length and with bytes that are not text.
    line = message[:_MESSAGE_CHARACTERS].encode(errors="replace").decode()
    return Failure(Cause(STATUSES[code], code, line))


def failure_of(error: Exception) -> Failure:
    if not isinstance(error, WebacroError):
        # The error's own message may quote the user's text, so only its type and place are logged.
        frames = "".join(traceback.format_tb(error.__traceback__))
        _log.error("a request failed with %s at\n%s", type(error).__name__, frames)
        return failure("internal", "the service failed: its log says where")
    if isinstance(error, Refusal):
        return failure(*error.args)
    if isinstance(error, CollectionError):  # Its own message has the server's paths.
        return failure("unavailable", "the collection cannot be read: it must be built again")
    return failure(next(_CODES[kind] for kind in type(error).__mro__ if kind in _CODES), str(error))
