"""What a method is asked, what it may consult, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from uad.senses import Sense
from webacro.client import Client
from webacro.collection import Collection
from webacro.query import Query, Term


@dataclass(frozen=True, slots=True)
class Question:
    """Which of the candidates does the acronym stand for, in this context?"""

    acronym: str
    """Spelled as `acronym_key` does."""
    candidates: tuple[Sense, ...]
    """A long form is counted as it stands, and matched to the collection's senses by wording."""
    text: str
    """The whole context: a passage, or the context words joined."""
    context: tuple[Term, ...]
    """The few words that every hit count is conditioned on."""
    closed: bool = False
    """Whether the user chose the candidates, so that one of them is taken to be right."""


def as_typed(acronym: str, long_form: str, collection: Collection) -> Sense:
    """A candidate as it was given, with the figures of the sense that has that wording."""
    entry = collection.entry(acronym)
    if not entry or (index := entry.find(long_form)) is None:
        return Sense(long_form, (long_form,), 0)
    known = entry.senses[index]
    return Sense(long_form, tuple(dict.fromkeys((long_form, *known.variants))), known.documents)


@dataclass(frozen=True)
class Sources:
    collection: Collection
    client: Client
    stop_words: frozenset[str]
    iacos_measure: str = "iadef-dice-and"
    explain: bool = False
    counts: dict[Query, int] = field(default_factory=dict)
    """With `explain`, every count that was used is left here."""


class Ranking(NamedTuple):
    scores: Sequence[float | None]
    """One for each candidate; None where the method has no score."""
    winner: int | None
    note: str = ""
    """Why some candidates have no score, or why there is no winner."""
    evidence: Sequence[tuple[str, float]] = ()
    """With `explain`, the words that decided and their weights."""

    def rank(self, candidate: int) -> int | None:
        """From 1. Tied candidates take the worst of their ranks; a score of 0 or None has none."""
        own = self.scores[candidate]
        if not own:
            return None
        return sum(1 for score in self.scores if score and score >= own)


class Unavailable(NamedTuple):
    reason: str


Outcome: TypeAlias = Ranking | Unavailable
Outcomes: TypeAlias = dict[str, list[Outcome]]
"""For each method, its outcome for each question."""


def ranked(scores: Sequence[float | None], note: str = "") -> Ranking:
    """The winner has the best score, unless that is 0 or tied: list order never picks one."""
    best = max([score for score in scores if score is not None] or [0.0])
    return Ranking(scores, scores.index(best) if best and scores.count(best) == 1 else None, note)


def partly_ranked(question: Question, scores: Sequence[float | None], reason: str) -> Outcome:
    """The outcome when the backend could not serve some candidate, for this reason."""
    if question.closed or all(score is None for score in scores):
        return Unavailable(reason)
    return ranked(scores, f"a candidate has no score: {reason}")
