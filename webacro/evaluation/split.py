"""Which documents are held out. They wait in a file, since a comparison reads them many times."""

import json
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from pathlib import Path

from uad.tokens import words
from webacro.errors import InputError
from webacro.evaluation.options import CompareOptions
from webacro.readers import Document

_PARTS_OF_ONE_SPLIT = 4


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=8).digest())


def fingerprint(text: str) -> int:
    """The same for texts that differ only in case, accents, spacing and punctuation."""
    return _digest(" ".join(words(text)))


def fold_of(name: object, options: CompareOptions) -> int:
    """The fold that holds it out. With one split, most things get a fold that is never run."""
    parts = options.folds if options.folds > 1 else _PARTS_OF_ONE_SPLIT
    return _digest(f"{options.seed} {name}") % parts


class Split:
    """A repeated id counts once, and copies of one text are held out together."""

    def __init__(self, documents: Iterable[Document], path: Path, options: CompareOptions) -> None:
        self._path = path
        ids: set[str] = set()
        folds: dict[int, int] = {}
        with path.open("w") as file:
            for document in documents:
                if document.id not in ids:
                    ids.add(document.id)
                    fold = folds.setdefault(
                        fingerprint(document.text), fold_of(document.id, options)
                    )
                    file.write(f"{fold} {json.dumps([document.id, document.text])}\n")
        if len(folds) < 2:
            raise InputError(
                f"the input has {len(folds)} distinct documents, too few to hold some out:"
                " give a corpus with a document to a record or a file"
            )
        self.size = len(ids)

    def training(self, fold: int) -> Iterator[Document]:
        return self._documents(fold, held_out=False)

    def held_out(self, fold: int) -> Iterator[Document]:
        return self._documents(fold, held_out=True)

    def _documents(self, fold: int, *, held_out: bool) -> Iterator[Document]:
        with self._path.open() as file:
            for line in file:
                own, record = line.split(" ", 1)
                if (int(own) == fold) == held_out:
                    yield Document(*json.loads(record))
