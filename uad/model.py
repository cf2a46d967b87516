"""Prediction, in NumPy alone: the sense closest by cosine to the mean of the context's words."""

import json
import os
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from uad.acronyms import acronym_key
from uad.arrays import Floats
from uad.errors import UadError
from uad.tokens import words

FORMAT_VERSION = 1


def unit(vectors: Floats) -> Floats:
    """Each vector at length 1. A zero vector stays zero."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: Floats = (vectors / np.maximum(lengths, 1e-12)).astype(np.float32)
    return scaled


@lru_cache(maxsize=4096)
def _own_words(acronym: str) -> frozenset[str]:
    return frozenset(words(f"{acronym} {acronym}s"))


def context_vector(
    context: Sequence[str], acronym: str, vector_of: Callable[[str], Floats | None]
) -> Floats | None:
    """The direction of the mean of the words' vectors; None if no word but the acronym has one."""
    own = _own_words(acronym)
    found = [v for word in context if word not in own and (v := vector_of(word)) is not None]
    if not found:
        return None
    total = np.add.reduce(np.array(found))
    direction: Floats = total / (float(total @ total) ** 0.5 or 1)
    return direction


@dataclass(frozen=True)
class Model:
    words: list[str]
    word_vectors: dict[str, Floats]
    """For each algorithm, a row for each word."""
    senses: list[tuple[str, str]]
    """Each an acronym and a long form."""
    examples: list[int]
    """For each sense."""
    sense_vectors: dict[str, Floats]
    """For each method, a row of length 1 for each sense."""
    algorithms: dict[str, str]
    """Whose word vectors each method uses."""

    @cached_property
    def rows(self) -> dict[str, list[int]]:
        """Each acronym's places in `senses`."""
        rows: dict[str, list[int]] = {}
        for row, (acronym, _) in enumerate(self.senses):
            rows.setdefault(acronym, []).append(row)
        return rows

    @cached_property
    def _vectors_by_word(self) -> dict[str, dict[str, Floats]]:
        return {a: dict(zip(self.words, v, strict=True)) for a, v in self.word_vectors.items()}

    def scores(self, acronym: str, text: str, *, method: str = "uad") -> dict[str, float]:
        """Each long form's score, best first. Empty if the acronym or every word is unknown."""
        if method not in (methods := ("frequency", *self.algorithms)):
            raise UadError(f"the model has no method {method!r}: choose from {', '.join(methods)}")
        key = acronym_key(acronym)
        rows = self.rows.get(key, [])
        if method == "frequency":
            scores = [float(self.examples[row]) for row in rows]
        else:
            vector_of = self._vectors_by_word[self.algorithms[method]].get
            if (context := context_vector(words(text), key, vector_of)) is None:
                return {}
            scores = (self.sense_vectors[method][rows] @ context).tolist()
        ranking = sorted(zip(scores, rows, strict=True), reverse=True)
        return {self.senses[row][1]: score for score, row in ranking}

    def predict(self, acronym: str, text: str, *, method: str = "uad") -> str | None:
        """The long form with the best score; None if there is none, or a tie."""
        scores = self.scores(acronym, text, method=method)
        values = list(scores.values())
        return next(iter(scores)) if values and values.count(values[0]) == 1 else None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write plain arrays and JSON, in NumPy's zip format."""
        about = [FORMAT_VERSION, self.words, self.senses, self.examples, self.algorithms]
        arrays = {**self.word_vectors, **self.sense_vectors}
        arrays["about"] = np.frombuffer(json.dumps(about).encode(), dtype=np.uint8)
        with Path(path).open("wb") as file:
            np.savez(file, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Model":
        try:
            with Path(path).open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
                version, *about = json.loads(arrays["about"].tobytes())
                if version > FORMAT_VERSION:
                    raise UadError(f"{path} has format version {version}: upgrade to read it")
                known, senses, examples, algorithms = about
                word_vectors = {name: arrays[name] for name in algorithms.values()}
                sense_vectors = {name: arrays[name] for name in algorithms}
        except OSError as error:
            raise UadError(f"cannot read {path}: {error.strerror}") from error
        except (ValueError, KeyError, TypeError, zipfile.BadZipFile, zlib.error) as error:
            raise UadError(f"{path} is not a whole UAD model: save one with Model.save") from error
        pairs = [(acronym, long_form) for acronym, long_form in senses]
        return cls(known, word_vectors, pairs, examples, sense_vectors, algorithms)
