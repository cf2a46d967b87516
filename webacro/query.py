"""What a backend is asked to count. Values hold folded words only, so they carry no syntax."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from uad.tokens import words
from webacro.errors import UsageError

NEAR_GAP = 16


class Word(NamedTuple):
    """One word."""

    text: str

    @property
    def words(self) -> tuple[str, ...]:
        return (self.text,)

    def __str__(self) -> str:
        return self.text


class Phrase(NamedTuple):
    """Two or more words, side by side and in order."""

    words: tuple[str, ...]

    def __str__(self) -> str:
        return '"' + " ".join(self.words) + '"'


Term: TypeAlias = Word | Phrase


class Near(NamedTuple):
    """Both terms intact, not overlapping, in either order, at most `NEAR_GAP` words apart."""

    acronym: Term
    long_form: Term

    def __str__(self) -> str:
        return f"{self.acronym} NEAR {self.long_form}"


Atom: TypeAlias = Word | Phrase | Near
Query: TypeAlias = frozenset[Atom]
"""A conjunction: it matches the documents that match every atom. Never empty."""


def term(text: str) -> Term:
    """The word or phrase that a user's text stands for."""
    found = words(text)
    if not found:
        raise UsageError(f"{text!r} has no letter or digit, so it cannot be searched for")
    return Word(found[0]) if len(found) == 1 else Phrase(tuple(found))


def describe(query: Query) -> str:
    """One spelling for each query, the same in every process."""
    return " AND ".join(sorted(map(str, query)))


def are_near(near: Near, acronym_starts: Sequence[int], long_form_starts: Sequence[int]) -> bool:
    """Whether a document in which the two terms start at these word positions matches."""
    acronym_length, long_form_length = len(near.acronym.words), len(near.long_form.words)
    places = set(acronym_starts)
    return any(
        start + long_form_length + gap in places or start - acronym_length - gap in places
        for start in long_form_starts
        for gap in range(NEAR_GAP + 1)
    )


def starts_of(term: Term, document: Sequence[str]) -> list[int]:
    """The positions at which the term starts in a document's words."""
    wanted = term.words
    return [
        start
        for start, word in enumerate(document)
        if word == wanted[0] and tuple(document[start : start + len(wanted)]) == wanted
    ]
