"""The words that the models know, commonest first. A word's place is its id."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np
from msgspec import Struct

from uad.arrays import Ints
from webacro.collection.reading import Collection


class StoredVocabulary(Struct, frozen=True):
    words: str
    """Joined by spaces, which loads several times as fast as a list."""
    documents: Ints
    """How many documents have each word."""
    stems: Ints
    """For each word, the id of the commonest word that differs from it only in inflection."""


class Vocabulary:
    def __init__(self, stored: StoredVocabulary, documents: int, stop_words: Iterable[str]) -> None:
        self.words = stored.words.split()
        self.ids = dict(zip(self.words, range(len(self.words)), strict=True))
        self.size = documents
        """Of the corpus, in documents."""
        self.documents = stored.documents
        self.stems = stored.stems.astype(np.int32)
        self.idf = np.log((documents + 1) / stored.documents).astype(np.float32)
        self.is_stop = np.zeros(len(self.words), dtype=np.bool_)
        self.is_stop[[self.ids[word] for word in stop_words if word in self.ids]] = True

    def __len__(self) -> int:
        return len(self.words)

    def documents_with(self, word: str) -> int:
        return int(self.documents[self.ids[word]]) if word in self.ids else 0

    def ids_of(self, words: list[str]) -> Ints:
        """Each word's id, or -1."""
        return np.fromiter(map(self.ids.get, words, repeat(-1)), np.int32, len(words))


def load_vocabulary(collection: Collection) -> Vocabulary:
    stored = collection.record("vocabulary", StoredVocabulary)
    return Vocabulary(stored, collection.about.documents, collection.stop_words)
