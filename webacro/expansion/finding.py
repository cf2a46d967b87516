"""Which stretches of a text are mentions. The longest known form wins over its parts."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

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
_CLOSED_UP = str.maketrans("", "", " ()")
_BEFORE_NUMBER = re.compile(r"(?<=[A-Za-z])(?=\d+[A-Za-z]?$)")
_GOES_ON = re.compile(rf"(?<=\d)[.,]\d|(?<=[A-Z])[{HYPHENS}]\d")
_NO_ACRONYM = re.compile(
    r"""[ACGTU]{9} | \d{5}                      # a base sequence or an accession number
      | [A-Z][a-z]{2,}[A-Z][a-z]{2} | [a-z]{6}  # a word in camel case, such as GenBank
      | \d[A-Z][-–][A-Z]\b | \b[A-Z]\d+[A-Z]\b  # figure panels or a mutation""",
    re.VERBOSE,
)


class Found(NamedTuple):
    start: int
    end: int
    acronym: str
    """Spelled as the glossary or the collection has it."""
    definition: Definition | None = None
    doubt: str | None = None
    """Why it is not to be resolved."""
    is_part: bool = False
    """Whether it is one part of a hyphenated name."""


Defined: TypeAlias = Mapping[int, Found]
"""The mentions of acronyms that the text defines, by where they start."""


@dataclass(frozen=True)
class MentionFinder:
    collection: Collection
    glossary: Container[str]
    irregular: Sequence[IrregularAcronyms]

    def find(self, text: str, definitions: Sequence[Definition]) -> list[Found]:
        """The mentions in order. None overlaps another."""
        uses = (_defined(text, use, definitions) for use in find_uses(text, definitions))
        defined = {mention.start: mention for mention in uses if mention}
        found = list(defined.values())
        for start, end in find_names(text):
            if start not in defined or defined[start].end < end:
                found += self._in_name(text, start, end, defined)
        for irregular in self.irregular:
            found += (
                _undefined(text, start, end, key)
                for start, end, key in irregular.find(text)
                if not (_GOES_ON.match(text, end) or self._only_extends(defined.get(start), key))
            )
        return [m for m in _longest(found) if m.definition or self._is_mention(text, m)]

    def _known(self, name: str) -> str | None:
        """The spelling under which a name is known: `MMP14` may be there as `MMP-14`."""
        key = acronym_key(name)
        if key in self.glossary or self.collection.entry(key):
            return key
        if len(key) < 4 or (key.isalpha() and key.isupper()):
            return None
        others = key.replace("-", ""), _BEFORE_NUMBER.sub("-", key), key.upper()
        return next(
            (other for other in others if len(other) > 3 and self.collection.entry(other)), None
        )

    def _only_extends(self, mention: Found | None, key: str) -> bool:
        """Whether a longer form just extends the acronym that the text defines, as IL-6 does IL."""
        if mention is None or mention.definition is None or key in self.glossary:
            return False
        entry = self.collection.entry(key)
        stem = "".join(words(mention.definition.long_form))[:6]
        return entry is not None and stem in "".join(words(entry.senses[0].long_form))

    def _in_name(self, text: str, start: int, end: int, defined: Defined) -> Iterator[Found]:
        """The whole name if it is known, else its parts if all are, else the name as unknown."""
        key = self._known(text[start:end])
        if tail := _TAIL.match(text, end):
            longer = acronym_key(text[start : tail.end()].translate(_CLOSED_UP))
            entry = self.collection.entry(longer)
            if longer in self.glossary or (entry and (tail[0][0] in HYPHENS or entry.has_common)):
                key, end = longer, tail.end()
        if key is not None:
            if not self._only_extends(defined.get(start), key):
                yield _undefined(text, start, end, key)
        elif (parts := self._parts(text, start, end, defined)) is not None:
            yield from parts
        elif start in defined or not _NO_ACRONYM.search(text, start, end):
            doubt = "it is a longer name than the one defined" if start in defined else None
            yield Found(start, end, acronym_key(text[start:end]), doubt=doubt)

    def _parts(self, text: str, first: int, last: int, defined: Defined) -> list[Found] | None:
        """The undefined acronyms that a hyphenated name is made of; None if a part is unknown."""
        spans = [part.span() for part in _PART.finditer(text, first, last)]
        if len(spans) < 2:
            return None
        parts = []
        reached = first
        for start, end in spans:
            if (
                start < reached
                or text[start:end].islower()
                or (start > first and text[start].isdigit())
            ):
                continue
            if start in defined:
                reached = defined[start].end
                continue
            for _, reached in reversed(spans):
                if reached - start > 1 and (key := self._known(text[start:reached])):
                    parts.append(_undefined(text, start, reached, key)._replace(is_part=True))
                    break
            else:
                return None
        return parts

    def _is_mention(self, text: str, mention: Found) -> bool:
        start, end = mention.start, mention.end
        return not (
            is_numeral(text, start, end, known=mention.acronym in self.glossary)
            or is_ordinary_word(text, start, end, self.collection)
        )


def _defined(text: str, use: Use, definitions: Sequence[Definition]) -> Found | None:
    definition = definitions[use.definition]
    key = acronym_key(definition.acronym)
    if use.start != definition.start:
        if is_numeral(text, use.start, use.end, known=True):
            return None
        if len(key) == 2 and (doubt := other_reading(text, use.start, use.end, defined=True)):
            return Found(use.start, use.end, key, doubt=doubt)
    return Found(use.start, use.end, key, definition)


def _undefined(text: str, start: int, end: int, key: str) -> Found:
    return Found(start, end, key, None, other_reading(text, start, end))


def _longest(found: list[Found]) -> list[Found]:
    """Of overlapping mentions, a definition's own; else the first, and of those the longest."""

    def is_own(mention: Found) -> bool:
        return mention.definition is not None and mention.definition.start == mention.start

    kept: list[Found] = []
    for mention in sorted(found, key=lambda m: (m.start, -m.end, not m.definition)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
        elif is_own(mention):
            kept[-1] = mention
    return kept
