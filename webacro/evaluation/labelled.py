"""Cases that come with their answers, from a JSON Lines file and its list of candidates."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from uad.acronyms import acronym_key
from uad.definitions import Definition
from uad.senses import wording_key
from uad.tokens import words
from webacro.errors import InputError
from webacro.readers import Document, read_records, read_text


@dataclass(frozen=True, slots=True)
class LabelledCase:
    acronym: str
    text: str
    start: int
    candidates: tuple[str, ...]
    answer: int | None
    """None where the label is a placeholder without a word, such as `-`."""


class _Record(msgspec.Struct):
    text: str
    acronym: str
    expansion: str
    start: int | None = None
    candidates: list[str] | None = None


def read_cases(path: Path, senses: Path | None, encoding: str | None) -> list[LabelledCase]:
    """A case's candidates are its own, else those of the senses file, else the file's answers.

    By default the senses file of `NAME.dev.jsonl` is `NAME.senses.json`, if there is one.
    """
    records = list(_records(path, encoding))
    if not any(words(record.expansion) for _, record in records):
        raise InputError(f"{path} has no cases: give a line with text, acronym and expansion")
    beside = path.with_name(path.name.split(".")[0] + ".senses.json")
    listed: dict[str, list[str]] = {}
    if senses or beside.exists():
        listed = _read_senses(senses or beside, encoding)
    else:
        for acronym, answer in sorted({(r.acronym, r.expansion) for _, r in records}):
            listed.setdefault(acronym, []).append(answer)
    return [
        _case(f"{path}, line {line}", record, record.candidates or listed.get(record.acronym, []))
        for line, record in records
    ]


def _records(path: Path, encoding: str | None) -> Iterator[tuple[int, _Record]]:
    for line, fields in read_records(path, encoding=encoding):
        named = {name.strip().lower(): value for name, value in fields.items()}
        try:
            yield line, msgspec.convert(named, _Record, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(
                f"{path}, line {line} is not a case ({error}): give text, acronym and expansion"
            ) from error


def _read_senses(path: Path, encoding: str | None) -> dict[str, list[str]]:
    try:
        return msgspec.json.decode(read_text(path, encoding=encoding), type=dict[str, list[str]])
    except msgspec.DecodeError as error:
        raise InputError(
            f"{path} is not a senses file ({error}): map each acronym to a list of long forms"
        ) from error


def _case(where: str, record: _Record, long_forms: Sequence[str]) -> LabelledCase:
    # No method could tell apart candidates that differ only in case, hyphens or a plural.
    by_key: dict[str, str] = {}
    for long_form in filter(words, long_forms):
        by_key.setdefault(wording_key(long_form), long_form)
    key = wording_key(record.expansion) if words(record.expansion) else None
    if not by_key or (key is not None and key not in by_key):
        raise InputError(
            f"{where}: {record.expansion!r} is not a candidate for {record.acronym!r}:"
            " add it to the senses file"
        )
    start = record.text.find(record.acronym) if record.start is None else record.start
    mention = record.text[start : start + len(record.acronym)] if start >= 0 else ""
    if not words(mention) or mention.lower() != record.acronym.lower():
        place = "in the text" if record.start is None else f"at offset {start}"
        raise InputError(f"{where}: the acronym {record.acronym!r} is not {place}: correct it")
    answer = None if key is None else list(by_key).index(key)
    return LabelledCase(record.acronym, record.text, start, tuple(by_key.values()), answer)


class Examples:
    """Cases as training documents: each gets its definition written in, and is its extractor."""

    def __init__(self, cases: Iterable[LabelledCase]) -> None:
        self._definitions: dict[str, Definition] = {}
        for case in cases:
            if case.answer is None:
                continue
            acronym, long_form = acronym_key(case.acronym), case.candidates[case.answer]
            before, after = case.text[: case.start], case.text[case.start + len(case.acronym) :]
            long_end = case.start + len(long_form)
            self._definitions[f"{before}{long_form} ({acronym}){after}"] = Definition(
                acronym, long_form, long_end + 2, long_end + 2 + len(acronym), case.start, long_end
            )

    def __call__(self, text: str) -> list[Definition]:
        return [self._definitions[text]]

    def documents(self) -> Iterator[Document]:
        return (Document(str(number), text) for number, text in enumerate(self._definitions))
