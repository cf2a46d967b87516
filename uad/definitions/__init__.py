"""Find the places where a text gives both an acronym and its long form."""

import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Definition:
    """An acronym at `start:end` and its long form at `long_start:long_end`, in code points."""

    acronym: str
    long_form: str
    start: int
    end: int
    long_start: int
    long_end: int


_BRACKET = re.compile(r"\(([\w-]{2,10})[);,]")


def find_definitions(text: str) -> list[Definition]:
    """Every definition in the text, in order of `start`."""
    found = []
    for match in _BRACKET.finditer(text):
        acronym = match[1]
        letters = [letter for letter in acronym.lower() if letter.isalnum()]
        if acronym == acronym.lower() or len(letters) < 2:
            continue
        low = max(0, match.start() - 14 * len(letters))
        before = text[low : match.start()].rstrip()
        at = len(before)
        while letters and at:
            at -= 1
            if before[at].lower() == letters[-1] and (
                len(letters) > 1 or not before[at - 1 : at].isalnum()
            ):
                letters.pop()
        if not letters:
            long_form = " ".join(before[at:].split())
            found.append(
                Definition(acronym, long_form, *match.span(1), low + at, low + len(before))
            )
    return found
