"""A batch of documents, mined once into arrays. Every later stage reads these, not the text."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, count
from typing import TypeAlias

import numpy as np

from uad.acronyms import acronym_key
from uad.arrays import Ints
from uad.definitions import Definition, find_definitions
from uad.mentions import find_names, find_uses, is_numbered
from uad.tokens import fold_character, sentence_starts, words

Extractor: TypeAlias = Callable[[str], list[Definition]]

_SEPARATOR, _LETTER, _ACCENT = range(3)


@dataclass(frozen=True)
class ShardText:
    """Positions count words from the start of the shard; an end is one past the last word."""

    joined_vocabulary: str
    """Most passes need no strings, and one string loads at once."""
    tokens: Ints
    """Each word of each document, as an index into `vocabulary`."""
    document_bounds: Ints
    """Where each document starts, then the end of the last."""

    @cached_property
    def vocabulary(self) -> list[str]:
        return self.joined_vocabulary.split()

    def __len__(self) -> int:
        return len(self.document_bounds) - 1

    def words_of(self, document: int) -> list[str]:
        start, end = self.document_bounds[document : document + 2]
        return [self.vocabulary[token] for token in self.tokens[start:end].tolist()]


@dataclass(frozen=True)
class Shard(ShardText):
    sentence_bounds: Ints
    acronyms: list[str]
    """Each definition's acronym, spelled as `acronym_key` does."""
    wordings: list[str]
    """Each definition's long form, as written."""
    definitions: Ints
    """A row for each definition: its document, and its long form's start and end."""
    uses: Ints
    """A row for each mention of a defined acronym, in order: its definition, start and end, and
    1 if a number is hyphenated onto it."""
    undefined_names: str
    undefined_documents: Ints

    @property
    def undefined(self) -> dict[str, int]:
        """How many documents use each acronym-shaped name without defining it."""
        names = self.undefined_names.split()
        return dict(zip(names, self.undefined_documents.tolist(), strict=True))

    @cached_property
    def document_at(self) -> Ints:
        """The document that each position is in."""
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.document_bounds))


def mine(texts: Sequence[str], extractor: Extractor = find_definitions) -> Shard:
    """Tokenise the texts and find their definitions and mentions."""
    ids: defaultdict[str, int] = defaultdict(count().__next__)
    text_starts = [0, *accumulate(len(text) + 1 for text in texts)]
    tokens = np.fromiter(map(ids.__getitem__, chain.from_iterable(map(words, texts))), np.int32)
    sentences: list[int] = []
    acronyms: list[str] = []
    wordings: list[str] = []
    definitions: list[tuple[int, int, int]] = []
    uses: list[tuple[int, int, int, int]] = []
    undefined: Counter[str] = Counter()
    for document, (text, offset) in enumerate(zip(texts, text_starts, strict=False)):
        sentences += [offset + start for start in sentence_starts(text)]
        found = extractor(text)
        keys = [acronym_key(definition.acronym) for definition in found]
        uses += [
            (len(definitions) + index, offset + start, offset + end, is_numbered(text, end))
            for start, end, index in find_uses(text, found)
        ]
        definitions += [(document, offset + d.long_start, offset + d.long_end) for d in found]
        acronyms += keys
        wordings += [definition.long_form for definition in found]
        names = {text[start:end] for start, end in find_names(text)}
        undefined.update(set(map(acronym_key, names)).difference(keys))

    word_starts = _word_starts("\n".join(texts))

    def in_words(rows: Sequence[tuple[int, ...]], width: int) -> Ints:
        table = np.array(rows, dtype=np.int32).reshape(-1, width)
        table[:, 1:3] = np.searchsorted(word_starts, table[:, 1:3])
        return table

    return Shard(
        joined_vocabulary=" ".join(ids),
        tokens=tokens.astype(np.min_scalar_type(len(ids))),
        document_bounds=np.searchsorted(word_starts, text_starts).astype(np.int32),
        sentence_bounds=np.unique(
            np.searchsorted(word_starts, [*sentences, text_starts[-1]]).astype(np.int32)
        ),
        acronyms=acronyms,
        wordings=wordings,
        definitions=in_words(definitions, 3),
        uses=in_words(uses, 4),
        undefined_names=" ".join(sorted(undefined)),
        undefined_documents=np.array([undefined[name] for name in sorted(undefined)], np.int32),
    )


def _kind(character: str) -> int:
    return {" ": _SEPARATOR, "": _ACCENT}.get(fold_character(character), _LETTER)


_ASCII_KINDS = bytes(_kind(chr(point)) for point in range(256))


def _word_starts(text: str) -> Ints:
    """The offset of each character on which `uad.tokens.words` starts a word."""
    # Every other character becomes one `?`, and only those need looking at one by one.
    plain = text.encode("ascii", "replace")
    kinds = np.frombuffer(bytearray(b"\0" + plain.translate(_ASCII_KINDS)), dtype=np.uint8)
    others = np.flatnonzero(np.frombuffer(plain, dtype=np.uint8) == ord("?"))
    kinds[others + 1] = [_kind(text[offset]) for offset in others.tolist()]
    for offset in others[kinds[others + 1] == _ACCENT].tolist():
        kinds[offset + 1] = kinds[offset]
    return np.flatnonzero(kinds[1:] > kinds[:-1])
