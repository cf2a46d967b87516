"""Where a text uses acronyms: those that it defines, and names that are shaped like one."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from uad.acronyms import acronym_key
from uad.definitions import Definition

HYPHENS = "-‐‑–"
LONGEST_NAME = 40

# Starting on a capital lets the regex engine skip the lower-case text in between.
_NAME = re.compile(
    rf"""[A-Z] (?: [a-z]{{0,4}}[A-Z0-9α-ω] | [{HYPHENS}&](?![A-Z][a-z]{{3}})[A-Z0-9] ) [^\W_]*
    (?: [{HYPHENS}&] (?![a-z]{{3}}|[A-Z][a-z]{{3}}) [^\W_]+ )*""",
    re.VERBOSE,
)
_REVERSED_PREFIX = re.compile(rf"[^\W_]*(?:[{HYPHENS}](?:[^\W_]|[a-z0-9]{{2}})(?![^\W_]))?")
_NUMBERED = re.compile(rf"[{HYPHENS}]\d")
_BLANK_PUNCTUATION = bytes(b if b < 128 and chr(b).isalnum() else 32 for b in range(256))


class Use(NamedTuple):
    """A mention of an acronym that the text defines, and the index of the definition in force."""

    start: int
    end: int
    definition: int


def find_names(text: str) -> Iterator[tuple[int, int]]:
    """The spans shaped like an acronym, without ordinary words hyphenated onto them.

    `anti-TNF` and `PCR-based` give `TNF` and `PCR`; `hs-CRP` and `CTX-M-15` stay whole.
    """
    for match in _NAME.finditer(text):
        start, end = match.span()
        if start and text[start - 1] != " ":
            prefix = _REVERSED_PREFIX.match(text[max(0, start - LONGEST_NAME) : start][::-1])
            start -= prefix.end() if prefix else 0
        if end - start < LONGEST_NAME:
            yield start, end


def is_name(acronym: str) -> bool:
    """Whether `find_names` would find this acronym whole."""
    return next(find_names(acronym), None) == (0, len(acronym))


class IrregularAcronyms:
    """Finds given acronyms that shape alone does not reveal: `Hb`, `cfu`, `Ang II`, `PET/CT`."""

    def __init__(self, acronyms: Iterable[str]) -> None:
        # A text is searched only for the acronyms whose runs of ASCII letters and digits it has.
        self._by_last_run: dict[str, list[tuple[str, list[str]]]] = {}
        for acronym in acronyms:
            *others, last = _runs(acronym) or [""]
            for run in {last, last and last + "s"}:
                self._by_last_run.setdefault(run, []).append((acronym, others))

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        if not self._by_last_run:
            return iter(())
        present = {"", *_runs(text)}
        likely = (
            pair for run in self._by_last_run.keys() & present for pair in self._by_last_run[run]
        )
        return occurrences(text, {a: a for a, others in likely if present.issuperset(others)})


def _runs(text: str) -> list[str]:
    return text.encode(errors="replace").translate(_BLANK_PUNCTUATION).decode().split()


def is_numbered(text: str, end: int) -> bool:
    """Whether the mention that ends here names one member of a family, as `IL` does in `IL-6`."""
    return _NUMBERED.match(text, end) is not None


def find_uses(text: str, definitions: Sequence[Definition]) -> list[Use]:
    """Every mention of a defined acronym, in order, the definitions' own included.

    A mention takes the nearest earlier definition, else the first later one. Where two acronyms
    overlap, the longer wins.
    """
    if not definitions:
        return []
    by_acronym: dict[str, list[int]] = {}
    spellings: dict[str, str] = {}
    for index, definition in enumerate(definitions):
        key = acronym_key(definition.acronym)
        by_acronym.setdefault(key, []).append(index)
        spellings[key] = key
        spellings[definition.acronym.removesuffix("s") if key[-1] != "s" else key] = key

    spans = {d.start: (d.end, index) for index, d in enumerate(definitions)}
    own = set(spans)
    for start, end, spelling in occurrences(text, spellings):
        if start not in own and (start not in spans or spans[start][0] < end):
            known = by_acronym[spellings[spelling]]
            earlier = len(known) > 1 and bisect_right(
                known, start, key=lambda i: definitions[i].start
            )
            spans[start] = end, known[max(earlier - 1, 0)]
    uses: list[Use] = []
    reached = 0
    for start in sorted(spans):
        if start >= reached:
            reached, index = spans[start]
            uses.append(Use(start, reached, index))
    return uses


def occurrences(text: str, spellings: Mapping[str, str]) -> Iterator[tuple[int, int, str]]:
    """Each spelling where it stands as a whole word, with or without a plural `s`.

    `spellings` gives the acronym that each stands for.
    """
    for start, spelling in _substrings(text, spellings):
        end = start + len(spelling)
        after = text[end : end + 1]
        if after == "s" and acronym_key(spelling + "s") == spellings[spelling]:
            end += 1
            after = text[end : end + 1]
        if not (after.isalnum() or text[start - 1 : start].isalnum()):
            yield start, end, spelling


def _substrings(text: str, spellings: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    if len(spellings) < 200:
        for spelling in spellings:
            start = text.find(spelling)
            while start >= 0:
                yield start, spelling
                start = text.find(spelling, start + len(spelling))
        return
    # A scan for each spelling would take quadratic time in a book-length glossary.
    lengths: dict[str, set[int]] = {}
    for spelling in spellings:
        lengths.setdefault(spelling[0], set()).add(len(spelling))
    for match in re.finditer(rf"(?<![^\W_])[{re.escape(''.join(lengths))}]", text):
        start = match.start()
        for length in lengths[match[0]]:
            if text[start : start + length] in spellings:
                yield start, text[start : start + length]
