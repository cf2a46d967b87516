"""Definitions with one form, or both, in round or square brackets.

Most brackets define nothing, so each reading is guarded by a pattern that fails fast.
"""

import re
from collections.abc import Iterator

from uad.definitions.letters import fold
from uad.definitions.pairs import (
    ACRONYM,
    ANY_COST,
    LEAD_IN,
    MARKUP,
    Definition,
    long_form_at,
    long_form_before,
)
from uad.definitions.spelling import may_end, may_open

_OPENER = re.compile(r"for |\d[\d,']*-")
_CLOSING_MARKUP = " \t\r\n\N{NO-BREAK SPACE}" + MARKUP
_OPENING_MARKUP = "([" + MARKUP
_EXACT = 0.1
_CLOSE = 0.3
_FAIR = 2.0

# The look-aheads pass over figures and statistics, which fill most brackets, and leave the
# content unconsumed so that brackets inside it get their turn. Group 1 is a lone word.
_FIGURES = (
    r"(?![^A-Za-zÀ-ӿ()\[\]]{0,40}+[)\]]|\s?[pPnNr]\s?[=<>≤][^A-Za-z)]{0,20}+\)"
    r"|[\d.<>=+~-]{1,12}+(?:\s?%|\s[^()A-Z]{1,60}+\)))"
)
# Plain words after a plain word: `in adolescents (aged under twenty)`.
_PROSE = (
    r"(?!(?<=[a-z]{5}\ .)(?<!protein\ .)(?:[a-z]{6,20}+\)|"
    r"(?:[A-Z]?[a-z]{4,20}+|Fig\.|e\.g\.|see)[ ,;]"
    r"(?:[^A-Z()]{1,99}+|(?<=\ )[A-Z][a-z]{2}){1,9}+\)))"
)
_WORD = r"([^\W_][\w-]{0,40}+(?<!_))"
_IN_ROUND = rf"(?:{_WORD}|((?:[^()]{{1,200}}+|\([^()]{{0,40}}+\)){{1,7}}+))"
_IN_SQUARE = rf"(?:{_WORD}|((?:[^\[\]]{{1,200}}+|\[[^\[\]]{{0,40}}+\]){{1,7}}+))"
_ROUND = re.compile(rf"\((?:(?=[A-Z]{{2}})|{_FIGURES}{_PROSE})(?={_IN_ROUND}\))")
_SQUARE = re.compile(rf"\[{_FIGURES}(?={_IN_SQUARE}\])")

# The parts of a bracket that holds more than a word. `_HEAD` is its first word, and up to two
# more if they end the first part.
_MARKS = rf"[\s{MARKUP}]*+"
_TOKEN = rf"(?:[^\s,;:={MARKUP}]{{1,25}}+|[,:_](?=\w)|(?<=\w)['’]){{1,5}}+"
_PART_END = r"(?:[;=]|[,:]\s|\s[-–—]{1,2}\s|\Z)"
_HEAD = re.compile(
    rf"{_MARKS}(?:{LEAD_IN}{_MARKS})?({_TOKEN})(?:((?:\s{_TOKEN}){{0,2}}?){_MARKS}{_PART_END})?"
)
_LATER_ACRONYM = re.compile(
    rf"[,;:=–—]{_MARKS}(?:{LEAD_IN}{_MARKS})?({ACRONYM})(?={_MARKS}(?:[;,=]|\Z))"
)
_TWO_PARTS = re.compile(r"[^,;:=–—]*+.", re.DOTALL)
_ENTRY = re.compile(
    rf"\s*({ACRONYM})(?:[,:]\s|\s?=|\s[–—]\s)\s*(?=\S{{0,9}}[a-z]{{3}})([^;,=]{{5,}})"
)
_FIGURE_FOLLOWS = re.compile(
    r"\s*[,:=]?\s*[-−<>]?\s*(?:\d*[.·]\d|\[?95|\d+[;,])(?![\d.-]*\s?[mμµn]?[gM])|\s*[=<>]"
)
_LONG_WORD = re.compile(r"[a-zß-ӿ][a-zß-ӿ]{3}")
_CAPITAL_WORDS = re.compile(r"[A-Z]{5,20}+ [A-Z]{3}")  # FT (FLOWERING LOCUS T)
_SYMBOL = re.compile(r"(?:\s(?:[A-Zα-ω][A-Z\d-]*s?|\d{1,2}))+")
# `the MSS4 gene (multicopy suppressor of stt4)`
_KINDS = (" gene", " protein")
_CAPITALISED = re.compile(r"[^\W\d].*?[A-Z]|[A-Z][^a-z]+$|[α-ωΑ-Ω]|\d.*?[A-Z]{2}")
_LIST_GOES_ON = re.compile(r"\s?, \w?[A-Z]")
_PHRASE_END = re.compile(r"[;=]|[,:]\s|\Z")


def bracketed(text: str) -> list[Definition | None]:
    """A result for each reading of each bracket."""
    results: list[Definition | None] = []
    for pattern in (_ROUND, _SQUARE) if "[" in text else (_ROUND,):
        for match in pattern.finditer(text):
            opening, word = match.start(), match[1]
            if word:
                end = opening + 1 + len(word)
                found = _acronym_inside(text, opening, opening + 1, end, ANY_COST)
                if found is None and _LONG_WORD.search(word):
                    found = _long_form_inside(text, opening, end)
            else:
                end = match.end(2)
                found = _acronym_first(text, opening, end)
                if _LONG_WORD.search(text, opening, end) or _CAPITAL_WORDS.match(text, opening + 1):
                    found = found or _long_form_inside(text, opening, end)
                    if _TWO_PARTS.match(text, opening, end):
                        results += _both_inside(text, opening, end, found)
            results.append(found)
    return results


def _acronym_inside(
    text: str, opening: int, start: int, end: int, limit: float
) -> Definition | None:
    """`long form (LF)`."""
    # f(mv), poly(A) and Fe(III) are formulas; `imaging(MRI)` only lacks a space.
    if text[opening - 1 : opening].isalnum():
        after_word = text[max(0, opening - 4) : opening].isalnum()
        if end - start < 2 or not (after_word or text[start:end].isupper()):
            return None
        limit = min(limit, _FAIR if after_word and not text[start:end].islower() else _EXACT)
    return long_form_before(text, start, end, opening, limit=limit)


def _acronym_first(text: str, opening: int, end: int) -> Definition | None:
    """`long form (LF; more)`, `long form (LF 2)` and `long form (LF and more)`."""
    head = _HEAD.match(text, opening + 1, end)
    if head is None:
        return None
    word, more = head.groups()
    start, word_end = head.span(1)
    if word_end + 1 >= end and not more:
        return _acronym_inside(text, opening, start, word_end, ANY_COST)
    capitalised = _CAPITALISED.match(word) is not None
    if not (capitalised or (more is not None and len(word) < 6)) or not _is_hinted(
        text, opening, word + (more or "")
    ):
        return None
    # In `(OR = 2.1)` the acronym labels the figure, and seldom the words before the bracket.
    if _FIGURE_FOLLOWS.match(text, word_end, end):
        limit = _CLOSE if len(word) < 4 else _FAIR
        return _acronym_inside(text, opening, start, word_end, limit) if capitalised else None
    if more == "":
        # What opens a list, as in `lung function (FVC, FEV1)`, is seldom a definition.
        listed = _LIST_GOES_ON.match(text, word_end, end) or word[1:2].islower()
        limit = _FAIR if listed and text[word_end] not in MARKUP else ANY_COST
        return _acronym_inside(text, opening, start, word_end, limit)
    whole = None
    if more and (len(word) < 3 or (capitalised and len(more) < 8) or _SYMBOL.fullmatch(more)):
        limit = ANY_COST if head.end(2) + 1 >= end and not _LONG_WORD.search(more) else _FAIR
        whole = _acronym_inside(text, opening, start, head.end(2), limit)
    if not capitalised or (whole and _ends_alike(whole)):
        return whole
    return _acronym_inside(text, opening, start, word_end, _FAIR - 0.5) or whole


def _is_hinted(text: str, opening: int, acronym: str) -> bool:
    """A quick test: a word before the bracket can open the acronym, and one can end it."""
    letters = fold(acronym)
    before = fold(text[max(0, opening - 20 - 12 * len(acronym)) : opening])
    return may_open(before, letters[0]) and may_end(before, letters)


def _ends_alike(found: Definition) -> bool:
    """Whether the acronym's last word is spelled by the long form, and so belongs to it."""
    last_words = re.findall(r"\w+", found.long_form.lower())[-2:]
    return found.acronym.split()[-1][0].lower() in [word[0] for word in last_words]


def _long_form_inside(text: str, opening: int, end: int) -> Definition | None:
    """`LF (long form)`."""
    start, low = opening + 1, max(0, opening - 30)
    before = text[low:opening].rstrip(_CLOSING_MARKUP)
    limit = ANY_COST
    if before.endswith(_KINDS):
        before, limit = before.rpartition(" ")[0], _FAIR
    word = before.rpartition(" ")[2].rpartition("\n")[2].lstrip(_OPENING_MARKUP)
    if word[1:].islower() and word.isalpha():
        if len(word) > 6 or not (
            text[start].lower() == word[0].lower() or _OPENER.match(text, start)
        ):
            return None
        limit = min(limit, 0.55 * len(word))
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
            found = long_form_before(text, *later.span(1), later.start(), low=start, limit=_FAIR)
        # `(Invitrogen, Carlsbad, CA)` is an address.
        if found and (len(acronym) > 2 or " " in found.long_form or found.long_form.islower()):
            yield found
        elif not first and len(acronym) > 2 and later.end() == end and acronym.isupper():
            yield _acronym_inside(text, opening, *later.span(1), _CLOSE)
    if not first and (entry := _ENTRY.match(text, start, end)):
        yield long_form_at(text, *entry.span(1), *entry.span(2), limit=_FAIR)
