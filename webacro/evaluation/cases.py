"""Test cases made by masking: a text as its author would write it without defining the acronym."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from uad.acronyms import acronym_key
from uad.definitions import Definition, find_definitions
from uad.mentions import find_uses
from uad.senses import same_sense
from uad.tokens import fold, sentence_starts
from webacro.readers import Document

Variants: TypeAlias = Callable[[str, str], Iterable[str]]
"""From an acronym and a long form to the known wordings of that sense."""

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\xad])+")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "（": "）"}
_QUOTES = "\"'“”‘’«»*_`"
_AFTERWORD = re.compile(rf"[{_QUOTES}\s]*(?:for short|hereafter|in short)?\s*(?:[,;:]\s*)?")
_DASH = re.compile(r"\s*(?:[—–]|--?\s)")


@dataclass(frozen=True, slots=True)
class MaskedCase:
    """One acronym of one document, with its long form gone."""

    document: str
    """The document's id."""
    acronym: str
    """Spelled as `acronym_key` does."""
    long_form: str
    """The right answer, as the document words it."""
    text: str
    """The whole document. The acronym stands wherever the long form stood."""
    starts: tuple[int, ...]
    """Where the author's own mentions start in `text`, that of the definition included."""
    sentences: tuple[str, ...]
    """The sentences of `text` that hold those mentions."""


class _Change(NamedTuple):
    start: int
    end: int
    text: str
    is_mention: bool


def masked_cases(
    document: Document, variants: Variants = lambda _acronym, _long_form: ()
) -> Iterator[MaskedCase]:
    """A case for each acronym that the document defines, unless it gives it two senses.

    Each case masks its own acronym only, so the document's other definitions stay.
    """
    text = document.text
    definitions = find_definitions(text)
    if not definitions:
        return
    keys = [acronym_key(definition.acronym) for definition in definitions]
    changes: dict[str, list[_Change]] = {key: [] for key in keys}
    wordings: dict[str, list[str]] = {key: [] for key in keys}
    for key, definition in zip(keys, definitions, strict=True):
        changes[key].append(_without_long_form(text, definition))
        wordings[key].append(definition.long_form)
    for start, end, index in find_uses(text, definitions):
        changes[keys[index]].append(_Change(start, end, text[start:end], True))
    finder = _WordingFinder(text)
    for key, (long_form, *others) in wordings.items():
        known = {long_form, *variants(key, long_form)}
        if all(other in known or same_sense(other, long_form) for other in others):
            spans = (span for wording in {*known, *others} for span in finder.find(wording))
            repeats = [_as_acronym(text, *span, key) for span in spans]
            masked, starts = _changed(text, changes[key] + repeats)
            yield MaskedCase(
                document.id, key, long_form, masked, starts, sentences_at(masked, starts)
            )


def sentences_at(text: str, offsets: Iterable[int]) -> tuple[str, ...]:
    """The distinct sentences that hold the offsets."""
    bounds = [*sentence_starts(text), len(text) + 1]
    ends = (bisect_right(bounds, offset) for offset in offsets)
    return tuple(dict.fromkeys(text[bounds[end - 1] : bounds[end]].strip() for end in ends))


def _without_long_form(text: str, found: Definition) -> _Change:
    """`long form (LF)` becomes `LF`, and `long form (LF; n = 3)` becomes `LF (n = 3)`."""
    start, end = min(found.start, found.long_start), max(found.end, found.long_end)
    between = text[min(found.end, found.long_end) : max(found.start, found.long_start)]
    # What closes a quote or a bracket opened before the definition stays, to keep its pair.
    kept = between[: len(between) - len(between.lstrip(_QUOTES + ")]"))]
    opened = [c for i, c in enumerate(between) if c in _CLOSERS and _CLOSERS[c] not in between[i:]]
    if opened and (afterword := _AFTERWORD.match(text, end)):
        end = afterword.end()
        if text.startswith(_CLOSERS[opened[-1]], end):
            end += 1
        else:
            kept += " " + opened[-1]
    elif _DASH.match(between) and (dash := _DASH.match(text, end)):
        end, kept = dash.end(), kept + " " * (text[dash.end() : dash.end() + 1] != " ")
    elif between.rstrip()[-1:] in tuple(_QUOTES) and text[end : end + 1] in tuple(_QUOTES):
        end += 1
    return _Change(start, end, found.acronym + kept, True)


def _as_acronym(text: str, start: int, end: int, acronym: str) -> _Change:
    """Another occurrence of the long form. One beside the acronym must not give `LF (LF)`."""
    if text.startswith(f" ({acronym})", end):
        return _Change(start, end + len(acronym) + 3, acronym, True)
    if text.endswith(f"{acronym} (", 0, start) and text.startswith(")", end):
        return _Change(start - len(acronym) - 2, end + 1, acronym, True)
    return _Change(start, end, acronym, False)


def _changed(text: str, changes: list[_Change]) -> tuple[str, tuple[int, ...]]:
    """The text with the changes made, and where the mentions start in it."""
    pieces: list[str] = []
    mentions = []
    reached = 0
    for change in sorted(changes, key=lambda c: (c.start, -c.end, not c.is_mention)):
        if change.start >= reached:
            pieces += [text[reached : change.start], change.text]
        elif change.end <= reached:
            continue
        elif change.is_mention:
            # A longer wording reaches into the definition, whose acronym then stands for both.
            pieces[-1] = change.text
        if change.is_mention:
            mentions.append(len(pieces) - 1)
        reached = change.end
    offsets = [0, *accumulate(map(len, pieces))]
    starts = dict.fromkeys(offsets[piece] for piece in mentions)
    return "".join(pieces) + text[reached:], tuple(starts)


def _stem(word: str) -> str:
    folded = fold(word).replace(" ", "").removesuffix("s")
    return folded.rstrip("eisy") if len(folded) > 4 else folded


class _WordingFinder:
    """Finds a wording whatever its case, accents, hyphens, spaces and plurals."""

    def __init__(self, text: str) -> None:
        found = [(stem, match) for match in _WORD.finditer(text) if (stem := _stem(match[0]))]
        bounds = [0, *accumulate(len(stem) for stem, _ in found)]
        self._joined = "".join(stem for stem, _ in found)
        self._starts = {at: match.start() for at, (_, match) in zip(bounds, found, strict=False)}
        self._ends = {at: match.end() for at, (_, match) in zip(bounds[1:], found, strict=True)}

    def find(self, wording: str) -> Iterator[tuple[int, int]]:
        wanted = "".join(map(_stem, _WORD.findall(wording)))
        at = self._joined.find(wanted) if wanted else -1
        while at >= 0:
            if at in self._starts and at + len(wanted) in self._ends:
                yield self._starts[at], self._ends[at + len(wanted)]
            at = self._joined.find(wanted, at + 1)
