"""A wording as the paper's key, and as stems that ignore spelling and inflection."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from uad.acronyms import GREEK
from uad.senses import vocabulary
from uad.tokens import fold, words

_PLURAL = re.compile(r"(?<=\w\w)(?:(?<![sui])s|(?<=ss)es)\b|(?<=\w) s\b")
_ASIDE = re.compile(r"\s[(\[][^()\[\]]*[)\]](?!\w)")
_NESTED_ACRONYM = re.compile(r"\b(?!I[IV]I?\b)[a-z]?[A-Z][a-z]?[A-Z]+[a-z]?(?=\d|\b)")
_GREEK_NAMES = str.maketrans({letter: f" {name} " for letter, name in GREEK.items()})
_LOCANT = re.compile(r"(?:(?<=[a-z][-(])|(?<=[a-z]-\())\d[\d,'′]*-(?=[a-z]{5})")
_NO_BREAKS = str.maketrans("-‐()", "    ")
_TERM = re.compile(r"[^\W\d]+|\d+")
_BRITISH = re.compile(r"[ao](?=e\w)|(?<=\w\wo)u(?=r)|(?<=(\w))\1|(?<=log)ue")
_ENDING = re.compile(
    r"""(.{3}(?=(?:e|es|ed|ing|s)$)|.{4,}?)
    (?: (?:is|at|ic|iv|it|et|ion|al|ent|or|er|ar|ur|os|ist){0,3}
        (?:e|ed|ing|y|ie|ly|a|ia|um|ium|u|i|on|ou|iou|ant|ance|ancy|ence|ency|able|ment|ism|o)?
        s? )""",
    re.VERBOSE,
)


class Terms(NamedTuple):
    """The stems of a wording's content words, in order, and which of them are acronyms."""

    stems: tuple[str, ...]
    acronyms: frozenset[str]
    squashed: str  # the letters alone, for names that differ in their breaks and locants


def wording_key(wording: str) -> str:
    """The wording without case, spaces, hyphens and plurals."""
    return _PLURAL.sub("", f"{fold(wording)} ".replace("ies ", "y ")).replace(" ", "")


def terms(wording: str) -> Terms:
    """The wording's terms, without its asides: `tumour necrosis factor (TNF) receptors`."""
    if "(" in wording or "[" in wording:
        wording = _ASIDE.sub(" ", wording)
    if not wording.isascii():
        wording = wording.translate(_GREEK_NAMES)
    acronyms: frozenset[str] = frozenset()
    if not wording[1:].islower() and not wording.isupper():
        found = _NESTED_ACRONYM.findall(wording)
        acronyms = frozenset(acronym.removesuffix("s").lower() for acronym in found)
    parts = _TERM.findall(fold(wording))
    stems = [
        part.removesuffix("s") if acronyms and part.removesuffix("s") in acronyms else stem(part)
        for part in parts
        if part not in vocabulary.EMPTY_WORDS or part in acronyms or part == parts[-1] == "a"
    ]
    # Numbers inside a long run of letters are locants; elsewhere they tell type 1 from type 2.
    squashed = _root("".join(_LOCANT.sub("", wording.lower()).translate(_NO_BREAKS).split()))
    return Terms(tuple(stems or words(wording)), acronyms, squashed)


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """What a word shares with its other spellings, its inflections and its synonyms."""
    root = _root(word)
    return _synonyms().get(root, root)


def _root(word: str) -> str:
    if len(word) < 4:
        return word
    word = _BRITISH.sub("", word).replace("z", "s").replace("sulph", "sulf")
    word = re.sub("gram(s?)$", "graph", word) if len(word) > 8 else word
    # Twice, so that `transplantation` ends where `transplant` does.
    for _ in range(2):
        match = None if word.endswith("itis") else _ENDING.fullmatch(word)
        word = match[1] if match else word
    return word


@cache
def _synonyms() -> dict[str, str]:
    groups = [group.split() for group in re.split(r"[|\n]", vocabulary.SYNONYMS)]
    roots: dict[str, str] = {}
    for group in filter(None, groups):
        first = roots.get(_root(group[0]), _root(group[0]))
        for word in group:
            roots.setdefault(_root(word), first)
    return roots
