"""What the readers take and give."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Document:
    """One record. Where it has a title, `text` is the title, a newline, then the body."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """The values of --encoding, --text-field and --skip-errors."""

    encoding: str | None = None
    text_fields: tuple[str, ...] = ()
    skip_errors: bool = False


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file or record that was left out."""

    where: str
    reason: str
