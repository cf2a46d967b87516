"""The words that the models know, commonest first. A word's place is its id."""

from collections.abc import Iterable
from zlib import crc32

import numpy as np
from msgspec import Struct

from uad.arrays import Ints
from webacro.collection.reading import Collection

_SPARE_IDS = 12_000


class StoredVocabulary(Struct, frozen=True):
    words: str
    """Joined by spaces, which loads several times as fast as a list."""
    documents: Ints
    """How many documents have each word."""
    stems: Ints
    """For each word, the id of the commonest word that differs from it only in inflection."""


class _Ids(dict[str, int]):
    def __missing__(self, word: str) -> int:
        return len(self) + crc32(word.encode()) % _SPARE_IDS


class Vocabulary:
    """The arrays go on past the known words, with spare ids that other words are hashed to.

    A word that the corpus lacks can then still match itself, in a long form and in a context.
    """

    def __init__(self, stored: StoredVocabulary, documents: int, stop_words: Iterable[str]) -> None:
        self.words = stored.words.split()
        self.ids = _Ids(zip(self.words, range(len(self.words)), strict=True))
        self.size = documents
        """Of the corpus, in documents."""
        self.documents = np.pad(stored.documents, (0, _SPARE_IDS))
        self.stems = np.arange(len(self.documents), dtype=np.int32)
        self.stems[: len(self.words)] = stored.stems
        self.idf = np.log((documents + 1) / np.maximum(self.documents, 1)).astype(np.float32)
        self.is_stop = np.zeros(len(self.documents), dtype=np.bool_)
        self.is_stop[[self.ids[word] for word in stop_words if word in self.ids]] = True

    def __len__(self) -> int:
        return len(self.words)

    def documents_with(self, word: str) -> int:
        return int(self.documents[self.ids[word]]) if word in self.ids else 0

    def ids_of(self, words: list[str]) -> Ints:
        return np.fromiter(map(self.ids.__getitem__, words), np.int32, len(words))


def load_vocabulary(collection: Collection) -> Vocabulary:
    stored = collection.record("vocabulary", StoredVocabulary)
    return Vocabulary(stored, collection.about.documents, collection.stop_words)
