"""`fused` as a collection stores it: from an acronym and a context to each sense's probability."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from uad.arrays import Floats, Ints
from uad.senses import Sense, wording_key
from uad.tokens import words
from webacro.collection import Collection, Entry
from webacro.collection.vocabulary import load_vocabulary
from webacro.methods.fused import adjustments
from webacro.methods.fused.contexts import Context, sight
from webacro.methods.fused.evidence import NAMES, Lineup, Weights, match, surprises, weigh
from webacro.methods.fused.profiles import OWN, Profiles, improvised, joined
from webacro.methods.fused.ranker import Ranker, softmax

RECORD = "fused"
SHELF = "profiles"
TOPIC_LEVELS = 40
"""A unit-length topic vector is stored as whole numbers of this many to the unit."""
_PUZZLES_A_PASS = 100
_OWN_WORDS = NAMES.index("own words")


class StoredFused(Struct, frozen=True):
    ranker: Ranker
    topics: Ints


class Puzzle(NamedTuple):
    acronym: str
    context: Context
    long_forms: Sequence[str] | None = None
    """The candidates; by default the acronym's senses."""
    closed: bool = False
    """Whether one of the candidates is taken to be right."""


class Verdict(NamedTuple):
    long_forms: Sequence[str]
    probabilities: Floats
    doubt: str | None
    """Why "unknown" is likelier than all the senses together, if it is."""


class Slate(NamedTuple):
    """A puzzle's candidates among all of the acronym's senses, which are always scored."""

    lineup: Lineup
    long_forms: Sequence[str]
    places: Ints
    """Each candidate's row in the lineup."""
    shifts: Floats
    """What each row's log-odds gain for the uses that no document defines."""
    phrases: Sequence[str]
    """Each row's long form."""


class Fused:
    def __init__(self, collection: Collection) -> None:
        stored = collection.record(RECORD, StoredFused)
        self.vocabulary = collection.part(load_vocabulary)
        self._collection, self._ranker = collection, stored.ranker
        self._weights = Weights(self.vocabulary, stored.topics / np.float32(TOPIC_LEVELS))
        self._strangeness = adjustments.Strangeness(self.vocabulary)
        self._profiles = collection.shelf(SHELF, Profiles)
        self._cached_slate = lru_cache(maxsize=20_000)(self._slate)

    def judge(
        self, puzzles: Sequence[Puzzle], texts: Mapping[str, Sequence[str]] | None = None
    ) -> list[Verdict]:
        """`texts` has documents that contain a long form which is not among the senses."""
        slates = [self._slate_for(puzzle, texts) for puzzle in puzzles]
        order = sorted(range(len(puzzles)), key=lambda index: id(slates[index]))
        verdicts: dict[int, Verdict] = {}
        for start in range(0, len(order), _PUZZLES_A_PASS):
            chosen = order[start : start + _PUZZLES_A_PASS]
            judged = self._judge([puzzles[i] for i in chosen], [slates[i] for i in chosen])
            verdicts.update(zip(chosen, judged, strict=True))
        return [verdicts[index] for index in range(len(puzzles))]

    def _judge(self, puzzles: Sequence[Puzzle], slates: Sequence[Slate]) -> list[Verdict]:
        seen = sight([puzzle.context for puzzle in puzzles], self.vocabulary)
        evidence, bounds = weigh([slate.lineup for slate in slates], seen, self._weights)
        logits = self._ranker.logits(evidence) + np.concatenate([s.shifts for s in slates])
        for row in np.flatnonzero(evidence[:, _OWN_WORDS] > 0.99).tolist():
            index = int(bounds.searchsorted(row, "right")) - 1
            phrase = self.vocabulary.ids_of(words(slates[index].phrases[row - bounds[index]]))
            logits[row] += adjustments.spelled_out(phrase, puzzles[index].context, self.vocabulary)
        strangeness = self._strangeness.of(seen, len(puzzles))
        unknown = np.where([puzzle.closed for puzzle in puzzles], -np.inf, strangeness)
        # Rounding lets candidates with the same evidence tie, whatever the order of the sums.
        probabilities = softmax(logits, bounds, unknown).round(6)
        doubted = np.add.reduceat(probabilities, bounds[:-1]) < 0.5
        return [
            Verdict(
                slate.long_forms,
                probabilities[slate.places + first],
                _doubt(strange) if doubt else None,
            )
            for slate, first, doubt, strange in zip(
                slates, bounds.tolist(), doubted.tolist(), strangeness.tolist(), strict=False
            )
        ]

    def deciding_words(
        self, text: str, puzzle: Puzzle, verdict: Verdict, texts: Mapping[str, Sequence[str]]
    ) -> list[tuple[str, float]]:
        """The words that most favour the first candidate over the second, by naive Bayes."""
        slate, seen = self._slate_for(puzzle, texts), sight([puzzle.context], self.vocabulary)
        matches = match([slate.lineup], seen, np.array([0]))
        support = surprises(matches, seen, self._weights).sum(axis=0)
        support += matches.counts[OWN] * self._weights.idf[seen.words[matches.sightings]]
        sides = np.zeros(slate.lineup.size)
        leaders = slate.places[np.argsort(-verdict.probabilities, kind="stable")[:2]]
        sides[leaders] = [1, -1][: len(leaders)]
        margins = np.bincount(matches.sightings, support * sides[matches.rows], len(seen.words))
        written = words(text)
        stems = self.vocabulary.stems[self.vocabulary.ids_of(written)]
        as_written = dict(zip(stems.tolist(), written, strict=True))
        return [
            (as_written[int(seen.words[i])], round(float(margins[i]), 2))
            for i in np.argsort(-margins, kind="stable")[:8]
            if margins[i] > 0
        ]

    def _slate_for(self, puzzle: Puzzle, texts: Mapping[str, Sequence[str]] | None) -> Slate:
        long_forms = None if puzzle.long_forms is None else tuple(puzzle.long_forms)
        if texts and long_forms and not texts.keys().isdisjoint(long_forms):
            return self._slate(puzzle.acronym, long_forms, puzzle.closed, texts)
        return self._cached_slate(puzzle.acronym, long_forms, puzzle.closed)

    def _slate(
        self,
        acronym: str,
        long_forms: Sequence[str] | None,
        closed: bool,
        texts: Mapping[str, Sequence[str]] | None = None,
    ) -> Slate:
        entry = self._collection.entry(acronym)
        senses = entry.senses if entry else ()
        phrases = [sense.long_form for sense in senses]
        parts = []
        if entry:
            stored = self._profiles.get(acronym) or Profiles.blank(len(entry.stored.senses))
            parts.append(stored.regrouped(entry.members))
        if long_forms is None:
            long_forms, places = tuple(phrases), list(range(len(phrases)))
        else:
            places = _places(long_forms, entry)
            for index, long_form in enumerate(long_forms):
                if places[index] < 0:
                    places[index] = len(phrases)
                    phrases.append(long_form)
                    containing = (texts or {}).get(long_form, ())
                    parts.append(improvised(long_form, containing, self.vocabulary))
        documents = np.zeros(len(phrases), dtype=np.int64)
        documents[: len(senses)] = [sense.documents for sense in senses]
        profiles = parts[0] if len(parts) == 1 else joined(parts)
        undefined = entry.stored.undefined if entry else 0
        lineup = Lineup(acronym, profiles, documents, undefined, self._weights)
        rows = np.array(places)
        if closed:
            shifts = adjustments.among_chosen(documents, rows)
        else:
            shifts = adjustments.for_undefined_uses(acronym, entry, documents)
        return Slate(lineup, long_forms, rows, shifts, phrases)


def _places(long_forms: Sequence[str], entry: Entry | None) -> list[int]:
    """The sense that each candidate is, or -1.

    A user who lists two wordings of one sense means them to differ. The sense then goes to the
    one that it is named by, and the other is scored as a new candidate.
    """
    if entry is None:
        return [-1] * len(long_forms)
    found = [entry.find(long_form) for long_form in long_forms]
    claims = Counter(found)
    return [
        place
        if place is not None and (claims[place] == 1 or _names(long_form, entry.senses[place]))
        else -1
        for long_form, place in zip(long_forms, found, strict=True)
    ]


def _names(long_form: str, sense: Sense) -> bool:
    return wording_key(long_form) == wording_key(sense.long_form)


def _doubt(strangeness: float) -> str:
    if strangeness > 1:
        return "the text is unlike the corpus"
    return "the context fits no known sense"
