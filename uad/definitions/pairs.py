"""A definition, and the judgement of an acronym against the words before or after it."""

import re
from dataclasses import dataclass

from uad.definitions.letters import fold
from uad.definitions.long_forms import plain_start, search_start
from uad.definitions.short_forms import ShortForm, short_form
from uad.stopwords import STOP_WORDS

ANY_COST = 99.0
# A limit this low asks for a plain spelling: the search would seldom add one.
PLAIN_ONLY = 1.7
# Pieces for the patterns that find candidates.
MARKUP = "\"'“”‘’«»*_`®™©"
ACRONYM = r"[^\W_](?=[\w/&-]{0,12}[A-Z]|(?<=[A-Z])[a-z]{0,4}\d)[\w/&-]{1,13}+"
LEAD_IN = (
    r"(?=[a-z])(?:(?:or|for|from|the|an?|also|now|here(?:in)?(?:after)?|henceforth|formerly|so-called|as|to"
    r"|i\.e\.|e\.g\.|abbreviated|abbr\.|called|termed|named|designated|denoted|known|referred"
    r"|dubbed|short(?= for)|stands|standing|acronym|encoding),?\s+)++"
)

# How far to look for another use of an acronym. The bound keeps time linear in the text.
_REACH = 2500
_UNSPELLED_OPENING = 1.2  # the "human" of `TLR4 (human Toll-like receptor 4)`
_AFTER_COMMA = 0.5
_MARKED_OFF = 0.5  # how much looser the spelling may be where brackets show both ends of it
_PADDING = MARKUP + " \t\r\n\N{NO-BREAK SPACE}\N{THIN SPACE}\N{NARROW NO-BREAK SPACE}"
_OPENING = re.compile(rf"[\s{MARKUP}]*+(?:{LEAD_IN}[\s{MARKUP}]*+)?")
_LAST_ASIDE = re.compile(r"\s+[(\[][^()\[\]]{2,}[)\]]\Z")
_MEASUREMENT = re.compile(r"[=<>%±]|://|g/m[lL]|\d(?:\.\d|\s?\w{1,6}/\w)")
_NO_NAME = re.compile(r"gr?a?m?s?/m|\.(?:org|com|gov|edu|net)\b")
_REAL_WORD = re.compile(r"[^\W\dA-Z_]{3}|[A-Z]{5}")


@dataclass(frozen=True, slots=True)
class Definition:
    """An acronym at `start:end` and its long form at `long_start:long_end`, in code points."""

    acronym: str
    long_form: str
    start: int
    end: int
    long_start: int
    long_end: int


def long_form_before(
    text: str, start: int, end: int, long_end: int, *, low: int = 0, limit: float = ANY_COST
) -> Definition | None:
    """The definition of the acronym at `start:end` by words that end at `long_end`."""
    acronym = text[start:end]
    short = short_form(acronym)
    if short is None:
        return None
    if long_end - low > 1 and text[long_end - 1] == " " and text[long_end - 2].isalnum():
        long_end -= 1
    else:
        long_end = _last_word_end(text, low, long_end)
        if long_end <= low or text[long_end - 1] in ".;:([":
            return None
        if text[long_end - 1] == ",":  # a stray comma: `treadmill testing, (ETT)`
            long_end, limit = long_end - 1, min(limit, _AFTER_COMMA)
    if len(acronym) == 1 and _is_list_marker(text, acronym, start):
        return None
    found = _find_start(text, short, acronym, end, low, long_end, limit)
    return found and _judged(text, found[0], start, end, found[1], long_end)


def _last_word_end(text: str, low: int, end: int) -> int:
    """Step back over quotes, spaces and one aside: `roxarsone (an arsenical) [ROX]`; -1 at two."""
    low = max(low, end - 80)
    end = low + len(text[low:end].rstrip(_PADDING))
    aside = _LAST_ASIDE.search(text, low, end) if text[end - 1 : end] in ")]" else None
    if aside is None:
        return end
    return aside.start() if text[aside.start() - 1] not in ")]" else -1


def long_form_at(
    text: str, start: int, end: int, long_start: int, long_end: int, *, limit: float = ANY_COST
) -> Definition | None:
    """The definition of the acronym at `start:end` by the whole of a span."""
    short = short_form(text[start:end])
    if short is None or len(short.letters) < 2:
        return None
    opening = _OPENING.match(text, long_start, long_end)
    long_start = opening.end() if opening else long_start
    long_end = long_start + len(text[long_start:long_end].rstrip(_PADDING))
    if _MEASUREMENT.search(text, long_start, long_end):
        return None
    if limit == ANY_COST and text.count(" ", long_start, long_end) > 1:
        short = short._replace(sure=short.sure + _MARKED_OFF, likely=short.likely + _MARKED_OFF)
    found = _find_start(text, short, text[start:end], end, long_start, long_end, limit)
    if found is None:
        return None
    cost, first = found
    if first > long_start:
        cost += sum(_UNSPELLED_OPENING for word in text[long_start:first].split())
        if cost >= min(limit, short.sure + 0.5):
            return None
    return _judged(text, cost, start, end, long_start, long_end)


def _find_start(
    text: str, short: ShortForm, acronym: str, end: int, low: int, long_end: int, limit: float
) -> tuple[float, int] | None:
    """The cost and offset of the best believable long form between `low` and `long_end`."""
    letters = short.letters
    earliest = long_end - 34 - 12 * len(letters)
    if earliest > low:
        low = earliest
    window = text[low:long_end]
    folded = fold(window)
    found = plain_start(window, folded, letters, limit if limit < short.sure else short.sure)
    if found is None and limit > PLAIN_ONLY < short.likely:
        if _used_later(text, acronym, end):
            found = search_start(window, folded, letters, min(limit, short.likely))
        elif short.typical:
            found = search_start(window, folded, letters, min(limit, short.sure))
    # The window's first word may be the tail of a longer one.
    if found is None or (found[1] == 0 and low == earliest and text[low - 1 : low].isalnum()):
        return None
    return found[0], low + found[1]


def _judged(
    text: str, cost: float, start: int, end: int, long_start: int, long_end: int
) -> Definition | None:
    """The definition, unless it is circular or its long form is not a name."""
    acronym = text[start:end]
    parts = text[long_start:long_end].split()
    long_form = " ".join(parts)
    if len(long_form) <= len(acronym) + (not long_form.islower()) or len(long_form) < 4:
        return None
    if cost > 0 and (
        (len(parts[-1]) > 1 and parts[-1] in STOP_WORDS)
        or _is_code(long_form)
        or _NO_NAME.search(long_form)
        or _numbers_differ(acronym, long_form)
    ):
        return None
    repeated = acronym in long_form if acronym.isupper() else acronym.lower() in long_form.lower()
    if repeated and len(acronym) > 1 and _has_word(long_form, acronym):
        return None
    return Definition(acronym, long_form, start, end, long_start, long_end)


def _numbers_differ(acronym: str, long_form: str) -> bool:
    """`T helper type 1 (Th2)` names something else."""
    if not (acronym[-1].isdigit() and long_form[-1].isdigit()):
        return False
    return not any(number in long_form for number in re.findall(r"\d+", acronym))


def _is_code(long_form: str) -> bool:
    """Whether the supposed long form is itself an acronym or a catalogue number."""
    return len(long_form) < 12 and not _REAL_WORD.search(long_form)


def _is_list_marker(text: str, letter: str, start: int) -> bool:
    """Whether the letter is one of a series in brackets that opens with (A) or (a)."""
    other = {"A": "(B)", "B": "(A)", "b": "(a)"}.get(letter, "(B)" if letter.isupper() else "(b)")
    return letter in "ABCDEFbcdef" and text.find(other, max(0, start - 600), start + 600) >= 0


def _has_word(long_form: str, acronym: str) -> bool:
    return f" {' '.join(fold(acronym).split())} " in f" {' '.join(fold(long_form).split())} "


def _used_later(text: str, acronym: str, end: int) -> bool:
    stem = acronym.removesuffix("s") or acronym
    at = text.find(stem, end, end + _REACH)
    while at >= 0:
        after = at + len(stem)
        if not text[at - 1].isalnum() and not text[after : after + 2].lstrip("s")[:1].isalpha():
            return True
        at = text.find(stem, after, end + _REACH)
    return False
