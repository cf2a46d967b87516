"""The commonest definitions in a single match: plain words, plainly spelled, before a bracket.

The text is read backwards, so that the acronym comes first and the pattern can refer to its
letters. Whatever this passes over is left to the general rules, which are several times slower.
"""

import re

from uad.definitions.alignment import OPENING_PRICES
from uad.definitions.pairs import Definition

_LETTERS = 7
_REACH = 110
_LIGHT_WORD = "|".join(word[::-1] for word in ("of", "and", "for", "in", "to"))

# Two capitals or more, not a Roman numeral. Each letter is a group, the first letter the last.
_ACRONYM = (
    r"(?=[a-z\d-]*+[A-Z][a-z\d-]*+[A-Z])(?![IVX]++[ (\[])(?:s(?=[A-Z\d]))?+"
    + r"(?:(\w)-?+(?=\w))?+" * (_LETTERS - 1)
    + r"([A-Za-z])(?P<gap> ?[(\[] )"
)


def _letter(group: int) -> str:
    """An initial, an initial that follows a light word, or a letter inside a word."""
    initial = rf"(?:s['’])?+[a-z\d]*+[A-Z]*+(?<=(?i:\{group}))[ -]"
    inner = rf"(?>[a-z\d]*?(?i:\{group}))(?=\w)"
    return rf"(?({group})(?:{initial}|(?<!\w){initial}(?:{_LIGHT_WORD})[ -]|{inner}))"


_FIRST_WORD = rf"(?:s['’])?+[a-z]*+[A-Z]?+(?<=(?i:\{_LETTERS}))"
_DEFINITION = re.compile(
    _ACRONYM
    + rf"(?>{''.join(map(_letter, range(1, _LETTERS)))}{_FIRST_WORD})"
    # Anything but a plain word or number in front may belong to the name: `S.`, `anti-`, `5,10`.
    + r"(?<=\w\w)(?=\s(?:\.?[a-z]|\d++\s|[,:;)%]|\.\w\w)|[(\[]\s|\n|\Z)",
    re.ASCII,
)


def plain_definition(text: str, start: int, end: int) -> Definition | None:
    """The definition `long form (LF` of the acronym at `start:end`."""
    match = _DEFINITION.match(text[end - 1 : end - _REACH if end >= _REACH else None : -1])
    if match is None or match.end() == _REACH - 1:
        return None
    long_start, long_end = end - match.end(), end - match.end("gap")
    acronym, long_form = text[start:end], text[long_start:long_end]
    if (
        long_form.partition(" ")[0].lower() in OPENING_PRICES
        or len(long_form) < len(acronym) + 3
        or acronym in long_form
        # `pyruvate and phosphoenolpyruvate (PEP)` has a better spelling in its last word.
        or (" and " in long_form and long_form.count(" ") < len(acronym))
    ):
        return None
    return Definition(acronym, long_form, start, end, long_start, long_end)
