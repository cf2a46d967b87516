"""`uad` and its baselines, from the example counts and the vectors stored in the collection."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from uad.arrays import Floats
from uad.model import context_vector, unit
from uad.senses import Sense
from uad.settings import Settings
from uad.tokens import words
from webacro.collection import Collection
from webacro.methods.question import Outcome, Outcomes, Question, Sources, Unavailable, ranked

NAMES = ("uad", "frequency", "sbe", "tbe", "distr-sim")
EXAMPLES_SHELF = "examples"
RECORD = "vectors"


class StoredVectors(Struct, frozen=True):
    """The record that says which shelves of vectors there are."""

    settings: Settings
    algorithms: dict[str, str]
    """For each method that has vectors, whose word vectors it uses."""
    missing: str
    """Why the other methods have none."""


def words_shelf(algorithm: str) -> str:
    return f"{algorithm} words"


def senses_shelf(method: str) -> str:
    return f"{method} senses"


def long_form_key(long_form: str) -> int:
    """A hash stands for the long form, which would take as much room as its vector."""
    return zlib.crc32(long_form.encode(errors="replace"))


def pack_vectors(vectors: Floats, levels: int = 127) -> list[bytes]:
    """Each vector as its step in float16, then a byte for each number: -levels to levels steps."""
    steps = np.maximum(np.abs(vectors).max(axis=1, keepdims=True) / levels, 1e-6)
    numbers = np.rint(vectors / steps).astype(np.int8)
    return [row.tobytes() for row in np.hstack([steps.astype("<f2").view(np.int8), numbers])]


def unpack_vector(data: bytes) -> Floats:
    step = float(np.frombuffer(data, "<f2", 1)[0])
    return np.frombuffer(data, np.int8, offset=2).astype(np.float32) * step


class SenseVectors(NamedTuple):
    candidates: list[int]
    """Those that have a vector."""
    vectors: Floats


class Vectors:
    """A collection's vectors, read as they are needed."""

    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        untrained = f"{collection.name} was built with --no-uad: build it again without that option"
        self.stored = (
            collection.record(RECORD, StoredVectors)
            if collection.has_record(RECORD)
            else StoredVectors(Settings(), {}, untrained)
        )
        self.examples = collection.shelf(EXAMPLES_SHELF, dict[int, int])
        self._senses = {
            method: collection.shelf(senses_shelf(method), dict[int, bytes])
            for method in self.stored.algorithms
        }
        self.of_words = cache(self._of_words)
        self.of_senses = lru_cache(maxsize=20_000)(self._of_senses)

    def acronyms(self) -> list[str]:
        """Those that `uad` has vectors for."""
        return [acronym for acronym, _ in self._senses["uad"].items()]

    def _of_words(self, algorithm: str) -> Callable[[str], Floats | None]:
        shelf = self._collection.shelf(words_shelf(algorithm), bytes)

        @lru_cache(maxsize=100_000)
        def vector_of(word: str) -> Floats | None:
            data = shelf.get(word)
            return None if data is None else unpack_vector(data)

        return vector_of

    def _of_senses(self, method: str, acronym: str, senses: tuple[Sense, ...]) -> SenseVectors:
        """A sense that was merged from several has the mean of their vectors."""
        stored = self._senses[method].get(acronym) or {}
        found = {
            index: sum(unpack_vector(stored[key]) for key in keys)
            for index, sense in enumerate(senses)
            if (keys := stored.keys() & _keys(sense))
        }
        return SenseVectors(list(found), unit(np.array(list(found.values()))))


@lru_cache(maxsize=20_000)
def _keys(sense: Sense) -> frozenset[int]:
    return frozenset(map(long_form_key, (sense.long_form, *sense.variants)))


async def score(names: Sequence[str], questions: Sequence[Question], sources: Sources) -> Outcomes:
    vectors = sources.collection.part(Vectors)
    outcomes: Outcomes = {name: [] for name in names}
    for question in questions:
        # Methods that use the same word vectors share the context's vector.
        context = cache(partial(_context, vectors, question))
        for name in names:
            outcomes[name].append(
                _by_examples(vectors, question, sources.collection)
                if name == "frequency"
                else _by_cosine(vectors, question, name, context)
            )
    return outcomes


def _context(vectors: Vectors, question: Question, algorithm: str) -> Floats | None:
    return context_vector(words(question.text), question.acronym, vectors.of_words(algorithm))


def _by_examples(vectors: Vectors, question: Question, collection: Collection) -> Outcome:
    examples = vectors.examples.get(question.acronym)
    if examples is None:
        return Unavailable(f"{collection.name} has no count of the examples of {question.acronym}")
    return ranked([float(sum(examples.get(k, 0) for k in _keys(s))) for s in question.candidates])


def _by_cosine(
    vectors: Vectors, question: Question, method: str, context: Callable[[str], Floats | None]
) -> Outcome:
    if method not in vectors.stored.algorithms:
        return Unavailable(vectors.stored.missing)
    if not question.text:
        return Unavailable("it needs a context: give --context or --text")
    scores: list[float | None] = [None] * len(question.candidates)
    senses = vectors.of_senses(method, question.acronym, question.candidates)
    fewest = vectors.stored.settings.fewest_examples
    if not senses.candidates:
        return ranked(scores, f"too few examples: it needs two senses with {fewest} each")
    direction = context(vectors.stored.algorithms[method])
    if direction is None:
        return ranked(scores, "no word of the context has a vector")
    for index, cosine in zip(senses.candidates, (senses.vectors @ direction).tolist(), strict=True):
        scores[index] = cosine
    partial_note = f"a sense with too few examples (under {fewest}) has no score"
    return ranked(scores, partial_note if len(senses.candidates) < len(scores) else "")
