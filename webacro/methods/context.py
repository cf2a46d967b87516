"""The three ways to take a few context words from a document (Roche & Prince, section 3.3)."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Literal, TypeAlias

from uad.tokens import sentence_starts, words
from webacro.collection import Collection
from webacro.collection.vocabulary import load_vocabulary

ContextRule: TypeAlias = Literal["frequent", "names", "rare"]

_CAPITALISED = re.compile(r"(?<![^\W_])[^\W\d_a-z][^\W_]+")


def _frequent(text: str, _collection: Collection) -> list[str]:
    return [word for word, _ in Counter(words(text)).most_common()]


def _names(text: str, collection: Collection) -> list[str]:
    """A proper name is a word with a capital where no sentence starts."""
    starts = set(sentence_starts(text))
    found = _CAPITALISED.finditer(text)
    names = (name[0] for name in found if name[0].istitle() and name.start() not in starts)
    return _frequent(" ".join(names), collection)


def _rare(text: str, collection: Collection) -> list[str]:
    """Rarest in the collection. A word that it lacks would make every count zero."""
    ids = collection.part(load_vocabulary).ids
    return sorted({word for word in words(text) if word in ids}, key=ids.__getitem__, reverse=True)


RULES: dict[ContextRule, Callable[[str, Collection], list[str]]] = {
    "frequent": _frequent,
    "names": _names,
    "rare": _rare,
}


def context_words(
    text: str, acronym: str, collection: Collection, stop_words: frozenset[str], rule: ContextRule
) -> list[str]:
    """The words that may serve as context, best first; among equals, the earlier in the text."""
    own = {*words(acronym), *words(acronym + "s")}
    return [
        word
        for word in RULES[rule](text, collection)
        if word not in stop_words and word not in own and not word.isdigit()
    ]
