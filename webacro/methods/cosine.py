"""`cosine`: the context's word frequencies against those around a candidate in its top results."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from uad.tokens import words
from webacro.backends.protocol import Uncountable
from webacro.collection import Collection
from webacro.collection.vocabulary import load_vocabulary
from webacro.methods.question import (
    Outcome,
    Outcomes,
    Question,
    Sources,
    Unavailable,
    partly_ranked,
    ranked,
)
from webacro.query import Term, starts_of, term

WORDS_EACH_SIDE = 12


class Bag(NamedTuple):
    frequencies: Mapping[str, int]
    norm: float

    @classmethod
    def of(cls, found: Iterable[str], stop_words: frozenset[str]) -> "Bag":
        frequencies = Counter(word for word in found if word not in stop_words)
        return cls(frequencies, sqrt(sum(times * times for times in frequencies.values())))

    def cosine(self, other: "Bag") -> float:
        mine, theirs = self.frequencies, other.frequencies
        product = sum(mine[word] * theirs[word] for word in mine.keys() & theirs.keys())
        return product / (self.norm * other.norm) if product else 0.0


def passage(phrase: Term, text: str) -> list[str]:
    """The words on either side of the phrase's first occurrence; none if the text lacks it."""
    found = words(text)
    for start in starts_of(phrase, found)[:1]:
        end = start + len(phrase.words)
        return found[max(start - WORDS_EACH_SIDE, 0) : start] + found[end : end + WORDS_EACH_SIDE]
    return []


async def score(_names: Sequence[str], questions: Sequence[Question], sources: Sources) -> Outcomes:
    long_forms = {c.long_form for q in questions if q.text for c in q.candidates}
    bags = await _bags(sorted(long_forms), sources)
    return {"cosine": [_outcome(question, bags, sources.stop_words) for question in questions]}


async def _bags(long_forms: list[str], sources: Sources) -> dict[str, Bag | Uncountable]:
    bags: dict[str, Bag | Uncountable] = {}
    if sources.client.backend.name == "local":
        stored = sources.collection.part(_stored_bags)
        bags = {form: bag for form in long_forms if (bag := stored(form, sources.stop_words))}
    phrases = {form: term(form) for form in long_forms if form not in bags}
    results = await sources.client.search(phrases.values())
    for form, phrase in phrases.items():
        texts = results[phrase]
        if isinstance(texts, Uncountable):
            bags[form] = texts
        else:
            around = (word for text in texts for word in passage(phrase, text))
            bags[form] = Bag.of(around, sources.stop_words)
    return bags


def _stored_bags(collection: Collection) -> Callable[[str, frozenset[str]], Bag | None]:
    shelf = collection.shelf("passages", np.ndarray)
    known = collection.part(load_vocabulary).words

    @lru_cache(maxsize=50_000)
    def stored(long_form: str, stop_words: frozenset[str]) -> Bag | None:
        ids = shelf.get(" ".join(words(long_form)))
        return None if ids is None else Bag.of(map(known.__getitem__, ids.tolist()), stop_words)

    return stored


def _outcome(
    question: Question, bags: Mapping[str, Bag | Uncountable], stop_words: frozenset[str]
) -> Outcome:
    if not question.text:
        return Unavailable("it needs a context: give --context or --text")
    context = Bag.of(words(question.text), stop_words)
    found = [bags[candidate.long_form] for candidate in question.candidates]
    scores = [context.cosine(bag) if isinstance(bag, Bag) else None for bag in found]
    if None not in scores:
        return ranked(scores)
    reason = next(bag.reason for bag in found if isinstance(bag, Uncountable))
    return partly_ranked(question, scores, reason)
