"""Definitions without brackets: between dashes, in lists of abbreviations, and in prose."""

import re
from collections.abc import Iterator
from functools import cache

from uad.definitions.pairs import ACRONYM, Definition, long_form_at, long_form_before

# With no bracket to mark a definition, only a close spelling shows one.
_CLOSE = 0.8
_LISTED = 2.5

_PHRASE = r"(?=\S{0,12}[^\W\d_]{3}|\w\ )[^\W_](?:[^\n;:.,()=]++|[.,](?=\S)){1,12}+"
# Every pattern starts with a literal, which `re` finds several times faster than a class.
_HYPHEN_DASH = re.compile(r"-(?:-|(?<= -) )")
_ENTRY_START = re.compile(rf"(?:^|[\n;,.:(]|\band)\s*(?:[-*•]\s+)?[*_]*({ACRONYM})[*_]*\s*\Z")
_COMMA_ENTRY = re.compile(rf"[;:\n.]\s*({ACRONYM}),\s+({_PHRASE})(?=[;.\n]|\Z)")
_OR_ACRONYM = re.compile(rf", or [\"“]?({ACRONYM})[\"”]?(?=[,.;)]| for short)")


# Most texts have few of these signs, so each pattern is compiled when it is first needed.
@cache
def _between(dash: str) -> re.Pattern[str]:
    dash = {"-": "--", "–": r"–(?<=\s–)(?=\s)"}.get(dash, dash)
    return re.compile(rf"{dash} ?([^\n—–()]{{2,80}}?) ?(?:{dash}|[.,;])")


@cache
def _phrase_after(sign: str) -> re.Pattern[str]:
    spaced = r"(?=\ )(?<=\ .)" if sign in "-–—" else ""
    return re.compile(
        rf"{sign}{spaced}(?<![a-z]{{2}}{sign})(?<![a-z\ ]{{3}}{sign})(?<![A-Z]{{7}}{sign})"
        rf"(?<!\b(?:AIMS|GOAL|CASE){sign})[ \t]*+(?=({_PHRASE}))"
    )


def unbracketed(text: str) -> Iterator[Definition | None]:
    """A result for each place that might be a definition."""
    # Hyphens are everywhere, so one scan for a dash made of them stands in for two.
    dashes = "-–—" if _HYPHEN_DASH.search(text) else "" if text.isascii() else "–—"
    for dash in dashes:
        if dash in text:
            for match in _between(dash).finditer(text):
                yield _between_dashes(text, match)
    for sign in ":=\t" + dashes:
        if sign in text:
            for match in _phrase_after(sign).finditer(text):
                yield _list_entry(text, match)
    if ";" in text and ("bbreviation" in text or "ABBREVIATION" in text):
        for match in _COMMA_ENTRY.finditer(text):
            yield long_form_at(text, *match.span(1), *match.span(2), limit=_LISTED)
    for match in _OR_ACRONYM.finditer(text):
        yield long_form_before(text, *match.span(1), match.start(), limit=_CLOSE)


def _between_dashes(text: str, match: re.Match[str]) -> Definition | None:
    """`long form -- LF --` and `LF -- long form --`."""
    start, end = match.span(1)
    if end - start < 14 and not text[start + 1 : end].islower():
        return long_form_before(text, start, end, match.start(), limit=_LISTED)
    low = max(0, match.start() - 16)
    before = text[low : match.start()].rstrip()
    word = before.rpartition(" ")[2]
    if word[1:].islower():
        return None
    word_end = low + len(before)
    return long_form_at(text, word_end - len(word), word_end, start, end, limit=_CLOSE)


def _list_entry(text: str, match: re.Match[str]) -> Definition | None:
    """`LF: long form`, at the start of a line or after another entry."""
    sign = match.start()
    entry = _ENTRY_START.search(text, max(0, sign - 22), sign)
    return entry and long_form_at(text, *entry.span(1), *match.span(1), limit=_LISTED)
