"""Remote backends' answers on disk. Processes may share a cache, and nothing in it is unpickled."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeAlias

import diskcache
import msgspec
from diskcache.core import MODE_RAW

from webacro.backends.protocol import RemoteBackend, Uncountable
from webacro.backends.stamps import cache_folder, last_changed
from webacro.errors import BackendError

FORMAT_VERSION = 1
SECONDS_A_DAY = 86_400

Kind: TypeAlias = Literal["count", "search"]
Source: TypeAlias = tuple[str, str, str]
"""Backend, address and index."""
Answer: TypeAlias = int | Sequence[str] | Uncountable

# When it was asked for, in nanoseconds, and the answer.
_DECODERS: dict[str, msgspec.json.Decoder[Any]] = {
    "count": msgspec.json.Decoder(tuple[int, int | Uncountable]),
    "search": msgspec.json.Decoder(tuple[int, list[str] | Uncountable]),
}


class _PlainDisk(diskcache.Disk):  # type: ignore[misc]
    """Keeps bytes in the database. A row that asks to be unpickled, or names a file, is empty."""

    def get(self, key: object, raw: bool) -> object:
        return key

    def store(self, value: bytes, read: bool, key: object = None) -> tuple[int, int, None, bytes]:
        return 0, MODE_RAW, None, value

    def fetch(self, mode: int, filename: object, value: object, read: bool) -> bytes:
        return value if mode == MODE_RAW and isinstance(value, bytes) else b""

    def remove(self, file_path: object) -> None:
        pass


def _prefix(backend: RemoteBackend, kind: Kind) -> str:
    return "\t".join((backend.name, backend.address, backend.index, kind, ""))


def _digest(question: str) -> str:
    return hashlib.blake2b(question.encode(), digest_size=16).hexdigest()


def _decode(kind: str, row: bytes, changed: int) -> Answer | None:
    answer: Answer
    try:
        asked, answer = _DECODERS[kind].decode(row)
    except ValueError:
        return None
    return answer if asked > changed else None


class Cache:
    def __init__(self, cache_dir: Path | None) -> None:
        self.folder = cache_folder(cache_dir)
        self._store = self.folder / f"answers-v{FORMAT_VERSION}"
        self._rows: diskcache.Cache | None = None

    def exists(self) -> bool:
        return self._store.exists()

    def read(
        self, backend: RemoteBackend, kind: Kind, questions: Iterable[str]
    ) -> list[Answer | None]:
        """Each question's answer; None if there is none, or it is stale or damaged."""
        prefix = _prefix(backend, kind)
        changed = last_changed(backend.name, backend.index, self.folder)
        # One transaction for all takes a third of the time of one for each.
        with self._opened() as rows, rows.transact(retry=True):
            return [
                _decode(kind, rows.get(prefix + _digest(question), b""), changed)
                for question in questions
            ]

    def write(
        self, backend: RemoteBackend, kind: Kind, answers: Mapping[str, Answer], asked: int
    ) -> None:
        prefix, seconds = _prefix(backend, kind), backend.cache_days * SECONDS_A_DAY
        with self._opened() as rows:
            with rows.transact(retry=True):
                for question, answer in answers.items():
                    row = msgspec.json.encode((asked, answer))
                    rows.set(prefix + _digest(question), row, expire=seconds)
            rows.cull(retry=True)

    def tally(self) -> Counter[tuple[Source, str]]:
        """How many usable counts and searches there are from each source."""
        changed = cache(lambda name, index: last_changed(name, index, self.folder))
        tally: Counter[tuple[Source, str]] = Counter()
        with self._opened() as rows:
            for key in rows:
                match str(key).split("\t"):
                    case [name, address, index, "count" | "search" as kind, _]:
                        answer = _decode(kind, rows.get(key, b""), changed(name, index))
                        if answer is not None and not isinstance(answer, Uncountable):
                            tally[(name, address, index), kind] += 1
        return tally

    def size(self) -> int:
        with self._opened() as rows:
            return int(rows.volume())

    def clear(self, backend: str | None) -> int:
        """Delete one backend's answers, or all, and say how many there were."""
        with self._opened() as rows:
            if backend is None:
                return int(rows.clear(retry=True))
            with rows.transact(retry=True):
                return sum(rows.delete(key) for key in rows if str(key).startswith(f"{backend}\t"))

    def close(self) -> None:
        if self._rows is not None:
            self._rows.close()

    @contextmanager
    def _opened(self) -> Iterator[diskcache.Cache]:
        try:
            if self._rows is None:
                # What a user searched for is theirs alone to read.
                self._store.mkdir(mode=0o700, parents=True, exist_ok=True)
                # Old rows are culled after each batch, which is quicker than after each row.
                self._rows = diskcache.Cache(self._store, disk=_PlainDisk, cull_limit=0)
            yield self._rows
        except (OSError, sqlite3.Error, diskcache.Timeout) as error:
            raise BackendError(
                f"cannot use the cache in {self._store} ({error}):"
                " delete that folder or give another --cache-dir"
            ) from error
