"""Reading a service's reply: its shape is checked, so that nothing missing passes for zero."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec

Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
Shape = TypeVar("Shape")


class Refused(Exception):
    """A failure that asking again will not mend. `Http` turns it into a `BackendError`."""


class Transient(Exception):
    """A failure that may pass, after at least `wait` seconds."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


def is_transient(status: int) -> bool:
    return status in (408, 429) or (status >= 500 and status != 501)


def explain(error: Any) -> str:
    """The words of an error object. Its other fields are left out: some echo the key."""
    if isinstance(error, dict):
        fields = ("error", "type", "reason", "code", "info", "message", "errMsg")
        return ": ".join(filter(None, (explain(error.get(name)) for name in fields)))
    return error if isinstance(error, str) else ""


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    body: bytes
    retry_after: float = 0

    @property
    def explanation(self) -> str:
        with suppress(ValueError, RecursionError):
            return explain(msgspec.json.decode(self.body))
        return ""

    def successful_body(self) -> bytes:
        if 200 <= self.status < 300:
            return self.body
        message = f"HTTP {self.status} {self.explanation}".strip()
        if is_transient(self.status):
            raise Transient(message)
        if 300 <= self.status < 400:
            raise Refused(f"{message}, a redirect, is not followed: give the new address as --url")
        remedy = "check the key or password" if self.status in (401, 403) else "check the options"
        raise Refused(f"{message}: {remedy}")

    def json(self, shape: type[Shape]) -> Shape:
        body = self.successful_body()
        try:
            return msgspec.json.decode(body, type=shape)
        except (ValueError, RecursionError) as error:
            # Gateways send HTML pages and cut-off bodies under HTTP 200.
            raise Transient(f"unexpected reply ({self.explanation or error})") from None
