"""What the search engines that webacro fills have in common."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Self

from webacro.readers import Document

INDEX_FORMAT = 1
# Lucene cuts a word at 255 UTF-16 units, which would shift every position after it.
LONGEST_WORD = 100


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).hexdigest()


def engine_words(words: Iterable[str]) -> list[str]:
    """Folded words as an engine holds them. A very long one becomes a digest that no word is."""
    return [word if len(word) <= LONGEST_WORD else f"_{digest(word)}" for word in words]


class Index(ABC):
    """Fills a search index inside a `with` block. Its documents can be counted once that ends."""

    added = 0
    """How many documents were new."""

    @abstractmethod
    def add(self, documents: Sequence[Document]) -> None:
        """Add the documents whose ids the index lacks. Of a repeated id, the first is kept."""

    @abstractmethod
    def __enter__(self) -> Self: ...

    @abstractmethod
    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None: ...
