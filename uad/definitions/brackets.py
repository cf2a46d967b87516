"""Definitions with one form, or both, in round or square brackets."""

import re
from collections.abc import Iterator

from uad.definitions.pairs import Definition, long_form_at, long_form_before, trim, without_lead_in

# The look-aheads pass over figures and statistics, which fill most brackets, and leave the
# content unconsumed so that brackets inside it get their turn.
_FIGURES = r"(?![^A-Za-z()\[\]]{0,40}+[)\]]|[pPnNr]\s?[=<>]|\d[\d.]{0,8}+\s?%[,;)])"
_ROUND = re.compile(rf"\({_FIGURES}(?=((?:[^()]{{1,200}}+|\([^()]{{0,40}}+\)){{1,7}}+)\))")
_SQUARE = re.compile(rf"\[{_FIGURES}(?=((?:[^\[\]]{{1,200}}+|\[[^\[\]]{{0,40}}+\]){{1,7}}+)\])")
_SEPARATOR = re.compile(r";\s*|[,:]\s+|\s*=\s*|\s[-–—]{1,2}\s|,(?=[A-Za-z]{2})")
_FIRST_WORD = re.compile(r"[^\s:,]+")
_LOWER_CASE_WORD = re.compile(r"[^\W\dA-Z_]{4}")
_WORD_ONLY = re.compile(r"[^\W_][\w-]*[^\W_]")


def bracketed(text: str) -> Iterator[Definition]:
    """The definitions at each bracket, round ones first."""
    for pattern in (_ROUND, _SQUARE) if "[" in text else (_ROUND,):
        for match in pattern.finditer(text):
            start, end = match.span(1)
            opening = start - 1
            if _WORD_ONLY.fullmatch(text, start, end):
                found = _acronym_inside(text, opening, start, end) or _long_form_inside(
                    text, opening, start, end
                )
                if found:
                    yield found
            else:
                yield from _in_parts(text, opening, start, end)


def _acronym_inside(
    text: str, opening: int, start: int, end: int, limit: float = 99.0
) -> Definition | None:
    """`long form (LF)`."""
    touching = text[opening - 1 : opening].isalnum()
    # f(mv), poly(A) and Fe(III) are formulas; `imaging(MRI)` only lacks a space.
    if touching and (end - start < 2 or not text[max(0, opening - 4) : opening].isalnum()):
        limit = 0.0 if text[start:end].isupper() and end - start > 1 else -1.0
    elif touching:
        limit = min(limit, 0.0 if text[start:end].islower() else 2.0)
    return long_form_before(text, start, end, opening, limit=limit)


def _long_form_inside(text: str, opening: int, start: int, end: int) -> Definition | None:
    """`LF (long form)`."""
    if end - start < 5 or not _LOWER_CASE_WORD.search(text, start, end):
        return None
    before = text[max(0, opening - 30) : opening].rstrip()
    word = before.rsplit(None, 1)[-1] if before else ""
    word_end = max(0, opening - 30) + len(before)
    word_start, word_end = trim(text, word_end - len(word.lstrip("([")), word_end)
    word = text[word_start:word_end]
    if word[1:].islower() and word.isalpha():
        if len(word) > 5:
            return None
        return long_form_at(text, word_start, word_end, start, end, limit=0.45 * len(word))
    found = long_form_at(text, word_start, word_end, start, end)
    if not found and (slash := word.rfind("/")) > 0:
        return long_form_at(text, word_start + slash + 1, word_end, start, end)
    return found


def _in_parts(text: str, opening: int, start: int, end: int) -> Iterator[Definition]:
    """The definitions in a bracket that holds more than one word."""
    edges = [start]
    for separator in _SEPARATOR.finditer(text, start, end):
        edges += separator.span()
    edges.append(end)
    found = _in_first_part(text, opening, start, edges[1])
    if not found and len(edges) > 2 and text[edges[1]] == ",":
        semicolon = text.find(";", start, end)
        found = _long_form_inside(text, opening, start, end if semicolon < 0 else semicolon)
    if found:
        yield found
    for at in range(2 if not found else 4, len(edges), 2):
        left, right = (edges[at - 2], edges[at - 1]), (edges[at], edges[at + 1])
        if both := _side_by_side(text, left, right):
            yield both
        elif at == 2 and (second := _second_name(text, opening, right)):
            yield second


def _in_first_part(text: str, opening: int, start: int, end: int) -> Definition | None:
    head_start, head_end = without_lead_in(text, start, end)
    found = None
    if head_end - head_start < 26:
        found = _acronym_inside(text, opening, head_start, head_end)
        # `GATK release 4.2`: only words that the long form spells belong to the acronym.
        if found and " " in found.acronym and not _ends_alike(found):
            found = _before_extra_words(text, opening, head_start, head_end) or found
    return (
        found
        or _long_form_inside(text, opening, start, end)
        or _before_extra_words(text, opening, head_start, head_end)
    )


def _ends_alike(found: Definition) -> bool:
    return found.acronym.split()[-1][0].lower() in [
        word[0] for word in re.findall(r"\w+", found.long_form.lower())[-2:]
    ]


def _before_extra_words(text: str, opening: int, start: int, end: int) -> Definition | None:
    word = _FIRST_WORD.match(text, start, end)
    if not word or word.end() == end or word[0][1:].islower() or len(word[0]) < 2:
        return None
    return _acronym_inside(text, opening, *trim(text, *word.span()), limit=1.5)


def _side_by_side(text: str, left: tuple[int, int], right: tuple[int, int]) -> Definition | None:
    """`(long form, LF)` and `(LF: long form)`."""
    if right[1] - right[0] < left[1] - left[0]:
        start, end = without_lead_in(text, *right)
        if text[start:end].islower() or end - start < 2 or not _LOWER_CASE_WORD.search(text, *left):
            return None
        return long_form_before(text, start, end, left[1], low=left[0], limit=2.0)
    start, end = trim(text, *left)
    if text[start + 1 : end].islower() or not _LOWER_CASE_WORD.search(text, *right):
        return None
    return long_form_at(text, start, end, *right, limit=1.5)


def _second_name(text: str, opening: int, part: tuple[int, int]) -> Definition | None:
    """`long form (n = 12, LF)`."""
    start, end = without_lead_in(text, *part)
    if end - start < 2 or not text[start:end].isupper():
        return None
    return _acronym_inside(text, opening, start, end, limit=0.6)
