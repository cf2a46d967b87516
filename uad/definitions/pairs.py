"""A definition, and the judgement of an acronym against the words before or after it."""

import re
from dataclasses import dataclass

from uad.definitions.letters import fold
from uad.definitions.long_forms import find_start
from uad.definitions.short_forms import ShortForm, short_form
from uad.stopwords import STOP_WORDS

# How far to look for another use of an acronym. The bound keeps time linear in the text.
_REACH = 2500
_MARKUP = ' \t\r\n\N{NO-BREAK SPACE}\N{THIN SPACE}"“”‘«»*_`®™©'
_LEAD_IN = re.compile(
    r"""(?:(?:or|for|from|the|an?|also|now|here(?:in)?(?:after)?|henceforth|formerly|so-called|as
      |to|i\.e\.,?|abbreviated|abbr\.|called|termed|named|designated|denoted|known|referred|dubbed
      |short|stands|standing|acronym|encoding),?\s+)+""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Definition:
    """An acronym at `start:end` and its long form at `long_start:long_end`, in code points."""

    acronym: str
    long_form: str
    start: int
    end: int
    long_start: int
    long_end: int


def trim(text: str, start: int, end: int) -> tuple[int, int]:
    """The span without the spaces, quotes and emphasis marks around it."""
    inner = text[start:end].lstrip(_MARKUP)
    start = end - len(inner)
    inner = inner.rstrip(_MARKUP)
    if len(inner) > 2 and inner[-1] in "'’" and (inner[0] == "'" or text[start - 1 : start] == "‘"):
        return start + (inner[0] == "'"), start + len(inner) - 1
    return start, start + len(inner)


def without_lead_in(text: str, start: int, end: int) -> tuple[int, int]:
    """The trimmed span without words such as `hereafter` and `short for`."""
    start, end = trim(text, start, end)
    lead_in = _LEAD_IN.match(text, start, end)
    return trim(text, lead_in.end(), end) if lead_in else (start, end)


def long_form_before(
    text: str, start: int, end: int, long_end: int, *, low: int = 0, limit: float = 99.0
) -> Definition | None:
    """The definition of the acronym at `start:end` by words that end at `long_end`."""
    acronym = text[start:end]
    short = short_form(acronym)
    if short is None:
        return None
    while long_end > low and text[long_end - 1] in _MARKUP:
        long_end -= 1
    if long_end == low or text[long_end - 1] in ".,;:([":
        return None
    found = find_start(text, low, long_end, short)
    if found is None or found[0] > limit:
        return None
    return _judged(text, short, found[0], start, end, found[1], long_end)


def long_form_at(
    text: str, start: int, end: int, long_start: int, long_end: int, *, limit: float = 99.0
) -> Definition | None:
    """The definition of the acronym at `start:end` by the whole of a span."""
    short = short_form(text[start:end])
    if short is None or len(short.letters) < 2:
        return None
    long_start, long_end = without_lead_in(text, long_start, long_end)
    found = find_start(text, long_start, long_end, short)
    if found is None:
        return None
    cost, first = found
    if first > long_start:
        cost += sum(1.2 for word in fold(text[long_start:first]).split() if word.isalpha())
    if cost > limit or cost >= short.likely:
        return None
    return _judged(text, short, cost, start, end, long_start, long_end)


def _judged(
    text: str, short: ShortForm, cost: float, start: int, end: int, long_start: int, long_end: int
) -> Definition | None:
    """The definition, unless it is circular, or loosely spelled and never used."""
    acronym = text[start:end]
    parts = text[long_start:long_end].split()
    long_form = " ".join(parts)
    if len(long_form) <= len(acronym) + 1 or len(long_form) < 4:
        return None
    if cost > 0 and (parts[-1] in STOP_WORDS or _is_code(long_form)):
        return None
    if acronym in parts and (cost > 0 or len(acronym) > 1):
        return None
    if cost >= short.sure and not _used_later(text, acronym, end):
        return None
    return Definition(acronym, long_form, start, end, long_start, long_end)


def _is_code(long_form: str) -> bool:
    """Whether the supposed long form is itself an acronym or a catalogue number."""
    return len(long_form) < 12 and sum(map(str.islower, long_form)) < 3


def _used_later(text: str, acronym: str, end: int) -> bool:
    stem = acronym.removesuffix("s")
    at = text.find(stem, end, end + _REACH)
    while at >= 0:
        after = at + len(stem)
        if not text[at - 1].isalnum() and not text[after : after + 2].lstrip("s")[:1].isalpha():
            return True
        at = text.find(stem, after, end + _REACH)
    return False
