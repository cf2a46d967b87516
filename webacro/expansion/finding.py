"""Which stretches of a text are mentions. The longest known form wins over its parts."""

import re
from collections.abc import Collection as Among
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from uad.acronyms import acronym_key
from uad.definitions import Definition
from uad.mentions import HYPHENS, IrregularAcronyms, Use, find_names, find_uses
from uad.tokens import words
from webacro.collection import Collection
from webacro.expansion.lookalikes import is_numeral, is_ordinary_word, other_reading

_PART = re.compile(rf"[^{HYPHENS}]+")
# What the name finder leaves out but a known form may take in: TNF-alpha, IL-1 beta, CO(2), FEV 1.
_TAIL = re.compile(
    rf"[{HYPHENS}][^\W_]{{1,12}}|[ ](?:alpha|beta|gamma|[α-ω])\b"
    rf"|\(\d{{1,2}}\)|[ ]\d{{1,2}}(?![.,]?\d|\w)"
)
_SEQUENCE = re.compile(r"[ACGTU]{9}")


class Found(NamedTuple):
    start: int
    end: int
    acronym: str
    """Spelled as `acronym_key` does."""
    definition: Definition | None = None
    doubt: str | None = None
    """Why it is not to be resolved."""
    is_part: bool = False
    """Whether it is one part of a hyphenated name."""


@dataclass(frozen=True)
class MentionFinder:
    collection: Collection
    glossary: Among[str]
    irregular: Sequence[IrregularAcronyms]

    def find(self, text: str, definitions: Sequence[Definition]) -> list[Found]:
        """The mentions in order. None overlaps another."""
        uses = {use.start: use for use in find_uses(text, definitions)}
        defined = {s: self._defined(text, use, definitions) for s, use in uses.items()}
        own_places = {definition.start for definition in definitions}
        found = [mention for mention in defined.values() if mention]
        for start, end in find_names(text):
            if start not in uses or uses[start].end < end:
                found += self._in_name(text, start, end, defined)
        for irregular in self.irregular:
            found += (
                self._undefined(text, *match)
                for match in irregular.find(text)
                if not self._absorbs_defined(match[0], match[2], defined)
            )
        found.sort(
            key=lambda m: (
                m.start,
                m.start not in own_places or not m.definition,
                -m.end,
                not m.definition,
            )
        )
        kept: list[Found] = []
        for mention in found:
            if (
                mention.start in own_places
                and mention.definition
                and kept
                and kept[-1].end > mention.start
            ):
                kept.pop()
            if not kept or mention.start >= kept[-1].end:
                kept.append(mention)
        return [
            mention for mention in kept if mention.definition or self._is_mention(text, mention)
        ]

    def _defined(self, text: str, use: Use, definitions: Sequence[Definition]) -> Found | None:
        definition = definitions[use.definition]
        key = acronym_key(definition.acronym)
        if use.start == definition.start:
            return Found(use.start, use.end, key, definition)
        if key[0] in "IVX" and is_numeral(text, use.start, use.end, known=True):
            return None
        if len(key) == 2 and (doubt := other_reading(text, use.start, use.end, defined=True)):
            return Found(use.start, use.end, key, doubt=doubt)
        return Found(use.start, use.end, key, definition)

    def _undefined(self, text: str, start: int, end: int, key: str, is_part: bool = False) -> Found:
        return Found(start, end, key, None, other_reading(text, start, end), is_part)

    def _is_known(self, key: str) -> bool:
        return key in self.glossary or self.collection.entry(key) is not None

    def _absorbs_defined(self, start: int, key: str, defined: Mapping[int, Found | None]) -> bool:
        """Whether a longer form only extends the acronym that the text defines, as IL-6 does IL."""
        mention = defined.get(start)
        if mention is None or mention.definition is None or key in self.glossary:
            return False
        entry = self.collection.entry(key)
        stem = "".join(words(mention.definition.long_form))[:6]
        return entry is not None and stem in "".join(words(entry.senses[0].long_form))

    def _in_name(
        self, text: str, start: int, end: int, defined: Mapping[int, Found | None]
    ) -> Iterator[Found]:
        """The whole name if it is known, else its parts if all are, else the name as unknown."""
        key = acronym_key(text[start:end])
        if tail := _TAIL.match(text, end):
            longer = acronym_key(text[start : tail.end()].translate({32: None, 40: None, 41: None}))
            entry = self.collection.entry(longer)
            if longer in self.glossary or (entry and (tail[0][0] in HYPHENS or entry.has_common)):
                key, end = longer, tail.end()
        if self._is_known(key) and not self._absorbs_defined(start, key, defined):
            yield self._undefined(text, start, end, key)
            return
        parts = [part.span() for part in _PART.finditer(text, start, end)]
        pieces = self._split(text, parts, defined) if len(parts) > 1 else None
        if pieces is not None:
            yield from pieces
        elif not self._is_known(key):
            is_whole = len(parts) == 1 or start not in defined
            yield Found(
                start,
                end,
                key,
                doubt=None if is_whole else "it is a longer name than the one defined",
            )

    def _split(
        self, text: str, parts: list[tuple[int, int]], defined: Mapping[int, Found | None]
    ) -> list[Found] | None:
        """The undefined acronyms that a hyphenated name is made of; None if any part is unknown."""
        pieces = []
        first = parts[0][0]
        while parts:
            start = parts[0][0]
            if mention := defined.get(start):
                reached = mention.end
            elif text[start : parts[0][1]].islower() or (start > first and text[start].isdigit()):
                reached = parts[0][1]
            else:
                ends = [
                    e
                    for _, e in parts
                    if e - start > 1 and self._is_known(acronym_key(text[start:e]))
                ]
                if not ends:
                    return None
                reached = ends[-1]
                pieces.append(
                    self._undefined(text, start, reached, acronym_key(text[start:reached]), True)
                )
            parts = [part for part in parts if part[0] > reached]
        return pieces

    def _is_mention(self, text: str, mention: Found) -> bool:
        start, end = mention.start, mention.end
        known = mention.acronym in self.glossary
        if text[start] in "IVX" and is_numeral(text, start, end, known=known):
            return False
        return not (
            _SEQUENCE.search(text, start, end)
            or is_ordinary_word(text, start, end, self.collection)
        )
