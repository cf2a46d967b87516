"""Resolves mentions: by the text's definitions, else the user's glossary, else `fused`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from uad.definitions import find_definitions
from uad.mentions import IrregularAcronyms, is_name, is_numbered
from uad.senses import same_sense
from uad.stopwords import STOP_WORDS
from webacro.collection import Collection
from webacro.expansion.finding import Found, MentionFinder
from webacro.expansion.lookalikes import is_catalogue_prefix
from webacro.expansion.result import Alternative, Expansion, Mention, Source
from webacro.methods.fused.contexts import Context, focused, read_text
from webacro.methods.fused.model import Fused, Puzzle, Verdict
from webacro.readers import Document

THRESHOLD = 0.65
"""The least probability that is answered. Chosen for a precision of 95% on unseen abstracts."""
LONG_THRESHOLD = 0.9
LONG_COMMON_THRESHOLD = 0.75
"""The same for a full article or longer, which coins more senses of its own than an abstract."""
_LONG_CHARACTERS = 6000
_ALTERNATIVES = 3


class Resolution(NamedTuple):
    long_form: str | None
    source: Source
    confidence: float
    reason: str | None = None
    alternatives: tuple[Alternative, ...] = ()


def _unknown(reason: str, alternatives: tuple[Alternative, ...] = ()) -> Resolution:
    return Resolution(None, "unknown", 0.0, reason, alternatives)


@dataclass(frozen=True)
class Expander:
    collection: Collection
    glossary: Mapping[str, Sequence[str]]
    skip_common: bool

    @cached_property
    def _finder(self) -> MentionFinder:
        own = IrregularAcronyms(key for key in self.glossary if _needs_search(key))
        return MentionFinder(
            self.collection, self.glossary, [own, self.collection.part(_irregular)]
        )

    def __call__(self, documents: list[Document]) -> list[Expansion]:
        """All the documents' open acronyms go to `fused` at once, which is far faster."""
        found = [self._finder.find(d.text, find_definitions(d.text)) for d in documents]
        puzzles = {
            (number, puzzle.acronym): puzzle
            for number, (document, mentions) in enumerate(zip(documents, found, strict=True))
            for puzzle in self._puzzles(document.text, mentions)
        }
        verdicts = self.collection.part(Fused).judge(list(puzzles.values()))
        inferred: list[dict[str, Resolution]] = [{} for _ in documents]
        for ((number, acronym), puzzle), verdict in zip(puzzles.items(), verdicts, strict=True):
            inferred[number][acronym] = self._inferred(puzzle, verdict, documents[number].text)
        return [
            Expansion(document.id, list(self._mentions(document.text, mentions, inferred[number])))
            for number, (document, mentions) in enumerate(zip(documents, found, strict=True))
        ]

    def _mentions(
        self, text: str, found: Sequence[Found], inferred: Mapping[str, Resolution]
    ) -> Iterator[Mention]:
        for mention in found:
            start, end, key = mention[:3]
            answer = self._resolve(text, mention, inferred.get(key))
            # With one capital it is more often a label, such as S1 or P5, than an acronym.
            if answer.long_form is None and sum(map(str.isupper, key)) < 2:
                continue
            if not (self.skip_common and self._is_common(key, answer.long_form)):
                yield Mention(text[start:end], start, end, *answer[:4], list(answer.alternatives))

    def _puzzles(self, text: str, mentions: Sequence[Found]) -> list[Puzzle]:
        """One for each acronym that needs `fused`, with all of its mentions."""
        open_mentions = [
            mention
            for mention in mentions
            if not (mention.definition or mention.doubt)
            and (
                len(given) > 1
                if (given := self.glossary.get(mention.acronym))
                else self.collection.entry(mention.acronym)
            )
        ]
        if not open_mentions:
            return []
        fused = self.collection.part(Fused)
        ids, spans = read_text(text, [mention[:2] for mention in open_mentions], fused.vocabulary)
        by_acronym = defaultdict(list)
        for mention, span in zip(open_mentions, spans, strict=True):
            by_acronym[mention.acronym].append(span)
        return [
            Puzzle(key, focused(Context(ids, own)), self.glossary.get(key), key in self.glossary)
            for key, own in by_acronym.items()
        ]

    def _inferred(self, puzzle: Puzzle, verdict: Verdict, text: str) -> Resolution:
        order = np.argsort(-verdict.probabilities, kind="stable")[: _ALTERNATIVES + 1].tolist()
        best, *others = (
            Alternative(verdict.long_forms[index], round(float(verdict.probabilities[index]), 3))
            for index in order
        )
        others = [other for other in others if other.confidence >= 0.01]
        if best.confidence > self._threshold(puzzle, best.long_form, text):
            source: Source = "glossary" if puzzle.closed else "inferred"
            return Resolution(best.long_form, source, best.confidence, None, tuple(others))
        if puzzle.closed:
            reason = "the context does not decide between the glossary's long forms"
        else:
            reason = verdict.doubt or "no sense is likely enough"
        return _unknown(reason, (best, *others)[:_ALTERNATIVES])

    def _threshold(self, puzzle: Puzzle, long_form: str, text: str) -> float:
        if puzzle.closed:
            return 0.5
        if len(text) <= _LONG_CHARACTERS:
            return THRESHOLD
        is_common = self._is_common(puzzle.acronym, long_form)
        return LONG_COMMON_THRESHOLD if is_common else LONG_THRESHOLD

    def _resolve(self, text: str, mention: Found, inferred: Resolution | None) -> Resolution:
        if mention.definition:
            return Resolution(mention.definition.long_form, "defined", 1.0)
        if mention.doubt:
            return _unknown(mention.doubt)
        if given := self.glossary.get(mention.acronym):
            return inferred or Resolution(given[0], "glossary", 1.0)
        entry = self.collection.entry(mention.acronym)
        if entry is None or inferred is None:
            return _unknown("no sense of it is known")
        sense = None if inferred.long_form is None else entry.find(inferred.long_form)
        if sense is None:
            return inferred
        guess = (Alternative(entry.senses[sense].long_form, inferred.confidence),)
        if is_numbered(text, mention.end):
            if entry.numbered(sense) < max(2, 0.1 * entry.senses[sense].documents):
                return _unknown("it is part of a longer name", guess)
        elif not entry.is_common(sense):
            if is_catalogue_prefix(text, mention.end):
                return _unknown("it looks like part of a catalogue number", guess)
            if mention.is_part and inferred.confidence < 0.95:
                return _unknown("it is part of a longer name", guess)
        return inferred

    def _is_common(self, acronym: str, long_form: str | None) -> bool:
        entry = self.collection.entry(acronym)
        if entry is None or not entry.has_common or long_form is None:
            return entry is not None and entry.has_common
        return any(
            entry.is_common(index)
            and (long_form in sense.variants or same_sense(long_form, sense.long_form))
            for index, sense in enumerate(entry.senses)
        )


def _needs_search(acronym: str) -> bool:
    """A glossary may list `A` or `in`, but most of their occurrences are not acronyms."""
    return len(acronym) > 1 and not is_name(acronym) and acronym.lower() not in STOP_WORDS


def _irregular(collection: Collection) -> IrregularAcronyms:
    return IrregularAcronyms(collection.record("irregular acronyms", list[str]))
