"""Definitions with one form, or both, in round or square brackets.

Most brackets define nothing, so each reading is guarded by a pattern that fails fast.
"""

import re
from collections.abc import Iterator

from uad.acronyms import GREEK
from uad.definitions.backwards import plain_definition
from uad.definitions.letters import fold
from uad.definitions.pairs import (
    ACRONYM,
    ANY_COST,
    LEAD_IN,
    MARKUP,
    PLAIN_ONLY,
    Definition,
    long_form_at,
    long_form_before,
)
from uad.definitions.short_forms import WHOLE_WORD
from uad.definitions.sieve import ROUND, SQUARE
from uad.definitions.spelling import may_open

_OPENER = re.compile(r"for |\d[\d,']*-")
_CLOSING_MARKUP = " \t\r\n\N{NO-BREAK SPACE}" + MARKUP
_OPENING_MARKUP = "([" + MARKUP
_GREEK_NAMES = frozenset(GREEK.values())
_RECODED = ("Na", "K", "Fe", "Ag", "Au", "Pb", "Hg", "Cu", "I", "RBC", "WBC")
_EXACT = 0.1
_CLOSE = 0.3
_FAIR = 2.0

# The parts of a bracket that holds more than a word. `_FIRST_PART` is its first word and up to two
# more, if a separator or the bracket's end follows them.
_MARKS = rf"[\s{MARKUP}]*+"
_TOKEN = rf"(?:[^\s,;:={MARKUP}]{{1,25}}+|[,:_](?=\w)|(?<=\w)['’]){{1,5}}+"
_PART_END = r"(?:[;=]|[,:]\s|\s[-–—]{1,2}\s|\Z)"
_FIGURE = (
    r"(?:\s*+[,:=]?\s*+[-−<>]?\s*+(?:\d*[.·]\d|\[?95|\d+[;,])"
    r"(?![\d.-]*\s?(?:[mμµn]?[gM]|micro|[mμµn]mol))|\s*+[=<>])"
)
_FIRST_WORD = re.compile(rf" ?([a-z]{{0,2}}[A-Z][\w-]++)(?=[\s,;:=<>])(?=({_FIGURE})|)")
_PROSE_WORDS = (
    r"[A-Z]?[a-z]{6,}+[\s,;:]|[\d.]++\s[a-z]|[a-z]{2,}+\s(?:\d++[^\w)-]|[a-z]++\s[a-z\d])"
)
_FIRST_PART = re.compile(
    rf"{_MARKS}(?:{LEAD_IN}{_MARKS})?(?!{_PROSE_WORDS})({_TOKEN})"
    rf"(?!{_FIGURE})((?:\s{_TOKEN}){{0,2}}?){_MARKS}{_PART_END}"
)
_LATER_ACRONYM = re.compile(
    rf"(?:[,;:=—]|\s–){_MARKS}(?:{LEAD_IN}{_MARKS})?({ACRONYM})(?={_MARKS}(?:[;,=]|\Z))"
)
# A quick test for either of the readings in `_both_inside`.
_TWO_FORMS = re.compile(
    r"(?=[^,;:=–—]*+.)(?=.*?[a-zß-ӿ]{4})"
    r"(?:\s?\S{0,12}[A-Z]\S{0,12}(?:[,:]\s|\s?=|\s[–—])\s*\S{0,9}[a-z]{3}"
    r"|.*[A-Z](?![a-z]{3})\S{0,13}\s?(?:[;,=]|\Z))",
    re.DOTALL,
)
_ENTRY = re.compile(
    rf"\s*({ACRONYM})(?:[,:]\s|\s?=|\s[–—]\s)\s*(?=\S{{0,9}}[a-z]{{3}})([^;,=]{{5,}})"
)
_LONG_WORD = re.compile(r"[a-zß-ӿ][a-zß-ӿ]{3}")
# Words, or capitals as in `FT (FLOWERING LOCUS T)`, after something that may be an acronym.
_NAME = re.compile(
    r"(?:(?<![a-z]{7}\ )|(?<=protein\ ))."
    r"(?:[^=<>%±;]{0,60}?[a-zß-ӿ]{4}|[A-Z]{5,20}+\ (?:OF\ )?[A-Z]{3})"
)
_SYMBOL = re.compile(r"(?:\s(?:[\w-]{0,3}[A-Zα-ω][A-Za-z\d-]{0,3}|\d{1,2}))+")
# `the MSS4 gene (multicopy suppressor of stt4)`
_KINDS = (" gene", " protein")
_CAPITALISED = re.compile(r"[^\W\d].*?[A-Z]|[A-Z][^a-z]+$|[α-ωΑ-Ω]|\d.*?[A-Z]{2}")
_LIST_GOES_ON = re.compile(r"\s?, (?!E\.?C\b|O?MIM)\w?[A-Z]")
_PHRASE_END = re.compile(r"[;=]|[,:]\s|\Z")


def bracketed(text: str) -> list[Definition | None]:
    """A result for each reading of each bracket."""
    results: list[Definition | None] = []
    for pattern in (ROUND, SQUARE) if "[" in text else (ROUND,):
        for match in pattern.finditer(text):
            opening = match.start()
            if match[1]:
                start, end = match.span(1)
                found = plain_definition(text, start, end) or _acronym_inside(
                    text, opening, start, end, ANY_COST
                )
                if found is None and end - start > 5 and _NAME.match(text, opening, end):
                    found = _long_form_inside(text, opening, end)
            else:
                end = match.end(2)
                found = _acronym_first(text, opening, end)
                if found is None and _NAME.match(text, opening, end):
                    found = _long_form_inside(text, opening, end)
                if not match[2].islower() and _TWO_FORMS.match(text, opening + 1, end):
                    results += _both_inside(text, opening, end, found)
            if found:
                results.append(found)
    return results


def _acronym_inside(
    text: str, opening: int, start: int, end: int, limit: float
) -> Definition | None:
    """`long form (LF)`."""
    near = text.find(" " + text[start].lower(), opening - 50, opening) >= 0  # the usual case
    if not (near or _may_open(text, opening, text[start:end])):
        return None
    # With no space before the bracket, it may well be a formula.
    if text[opening - 1 : opening].isalnum():
        after_word = text[max(0, opening - 4) : opening].isalnum()
        if end - start < 2 or not (after_word or text[start:end].isupper()):
            return None
        limit = min(limit, PLAIN_ONLY if after_word and not text[start:end].islower() else _EXACT)
    return long_form_before(text, start, end, opening, limit=limit)


def _may_open(text: str, opening: int, acronym: str) -> bool:
    """Whether the words since the acronym last stood in brackets may give its first letter."""
    before = text[max(0, opening - 34 - 12 * len(acronym)) : opening]
    before = fold(before.rpartition(f"({acronym})")[2])
    letters = fold(acronym)
    if may_open(before, letters[0]):
        return True
    # A prefix (rIFN) or a symbol (NaCl) need not be spelled, and a last word may be a compound.
    return len(acronym) > 1 and (
        (acronym[1:3].isupper() and not "A" <= acronym[0] <= "Z" and may_open(before, letters[1]))
        or letters[0] in before[-16:-4]
        or acronym.startswith(_RECODED)
    )


def _acronym_first(text: str, opening: int, end: int) -> Definition | None:
    """`long form (LF; more)`, `long form (LF 2)` and `long form (LF and more)`."""
    first = _FIRST_WORD.match(text, opening + 1, end)
    if first:
        found = plain_definition(text, *first.span(1))
        # `(OR = 2.1)` labels a figure, and so `operation` before it is not enough.
        if found and first[2] and len(fold(found.long_form).split()) < len(first[1]) < 4:
            return None
        if found or first[2]:
            return found
    part = _FIRST_PART.match(text, opening + 1, end)
    if part is None:
        return None
    word, more = part.groups()
    start, word_end = part.span(1)
    if not more:
        if word_end + 1 >= end:
            return _acronym_inside(text, opening, start, word_end, ANY_COST)
        if len(word) > 5 and not _CAPITALISED.match(word):
            return None
        # What opens a list, as in `lung function (FVC, FEV1)`, is seldom a definition.
        listed = _LIST_GOES_ON.match(text, word_end, end) or word[1:].islower()
        return _acronym_inside(text, opening, start, word_end, PLAIN_ONLY if listed else ANY_COST)
    capitalised = _CAPITALISED.match(word)
    whole = None
    if WHOLE_WORD.search(more):
        if text.endswith(more, 0, opening - 1):
            return _acronym_inside(text, opening, start, part.end(2), ANY_COST)
    elif (capitalised or len(word) < 6) and (
        len(word) < 3
        or ((capitalised or word in _GREEK_NAMES) and len(more) < 8)
        or _SYMBOL.fullmatch(more)
    ):
        limit = ANY_COST if part.end(2) + 1 >= end and not _LONG_WORD.search(more) else PLAIN_ONLY
        whole = _acronym_inside(text, opening, start, part.end(2), limit)
    if not capitalised or (whole and _ends_alike(whole)):
        return whole
    return _acronym_inside(text, opening, start, word_end, PLAIN_ONLY) or whole


def _ends_alike(found: Definition) -> bool:
    """Whether the acronym's last word is spelled by the long form, and so belongs to it."""
    last_words = re.findall(r"\w+", found.long_form.lower())[-2:]
    return found.acronym.split()[-1][0].lower() in [word[0] for word in last_words]


def _long_form_inside(text: str, opening: int, end: int) -> Definition | None:
    """`LF (long form)`."""
    start, low = opening + 1, max(0, opening - 30)
    before = text[low:opening].rstrip(_CLOSING_MARKUP).removesuffix(",")
    limit = ANY_COST
    if before.endswith(_KINDS):
        before, limit = before.rpartition(" ")[0], _FAIR
    word = before.rpartition(" ")[2].rpartition("\n")[2].lstrip(_OPENING_MARKUP)
    if word[1:].islower() and word.isalpha():
        if len(word) > 6 or not (
            text[start].lower() == word[0].lower() or _OPENER.match(text, start)
        ):
            return None
        limit = min(limit, 0.6 * len(word))
    if len(word) < 2 or not word[0].isalnum():
        return None
    if "/" not in word and not may_open(fold(text[start : start + 24]), fold(word[0])):
        return None
    word_end = low + len(before)
    word_start = word_end - len(word)
    phrase = _PHRASE_END.search(text, start, end)
    phrase_end = phrase.start() if phrase else end
    found = long_form_at(text, word_start, word_end, start, phrase_end, limit=limit)
    if not found and text[phrase_end] == ",":
        found = long_form_at(text, word_start, word_end, start, end, limit=limit)
    if not found and (slash := word.rfind("/")) > 0:
        found = long_form_at(text, word_start + slash + 1, word_end, start, phrase_end, limit=_FAIR)
    return found


def _both_inside(
    text: str, opening: int, end: int, first: Definition | None
) -> Iterator[Definition | None]:
    """`(long form, LF)`, `(LF: long form)` and `long form (remark; LF)`."""
    start = part = opening + 1
    for later in _LATER_ACRONYM.finditer(text, start, end):
        acronym, before = later[1], text[part : later.start()]
        part = later.end()
        found = None
        if _LONG_WORD.search(before):
            limit = _FAIR if before.islower() or " " in before.strip() else PLAIN_ONLY
            found = long_form_before(text, *later.span(1), later.start(), low=start, limit=limit)
        # `(Invitrogen, Carlsbad, CA)` is an address.
        if found and (len(acronym) > 2 or " " in found.long_form or found.long_form.islower()):
            yield found
        elif not first and len(acronym) > 2 and later.end() == end and acronym.isupper():
            yield _acronym_inside(text, opening, *later.span(1), _CLOSE)
    if not first and (entry := _ENTRY.match(text, start, end)):
        yield long_form_at(text, *entry.span(1), *entry.span(2), limit=_FAIR)
