"""An open collection. Its file never changes: a writer puts a new one in its place."""

import lzma
import os
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from pyroaring import FrozenBitMap

from uad.shard import ShardText
from webacro.collection import packing
from webacro.collection.entries import Entry, replay
from webacro.collection.schema import (
    APPLICATION_ID,
    FORMAT_VERSION,
    STARTER,
    About,
    Edit,
    StoredEntry,
)
from webacro.errors import CollectionError
from webacro.query import Atom, Near

T = TypeVar("T")


class Collection:
    """Safe to share between threads. Pickles as its path."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._lock = threading.RLock()
        self._parts: dict[Callable[[Collection], Any], Any] = {}
        check_header(self.path)
        with self.reading():
            self._database = sqlite3.connect(
                f"{self.path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False
            )
        self.about = self.record("about", About)
        self.stop_words = frozenset(self.about.stop_words)
        self.edits = self.record("edits", list[Edit])
        self._shelf_buckets = self.record("shelves", dict[str, int])
        self._entries = self.shelf("senses", StoredEntry)
        self._small_sets = self.shelf("sets", bytes)
        self._kept_shard = lru_cache(maxsize=16)(self._shard)
        self.entry = lru_cache(maxsize=50_000)(self._entry)

    def __reduce__(self) -> tuple[Callable[[Path], "Collection"], tuple[Path]]:
        return open_collection, (self.path.resolve(),)

    def __del__(self) -> None:
        if hasattr(self, "_database"):
            self._database.close()

    @property
    def name(self) -> str:
        return "the starter" if self.path == STARTER else self.path.name

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turns whatever damage to the file raises into one error."""
        try:
            with self._lock:
                yield
        except (
            sqlite3.Error,
            zlib.error,
            lzma.LZMAError,
            ValueError,
            IndexError,
            TypeError,
        ) as error:
            raise CollectionError(f"{self.path} is damaged ({error}): build it again") from error

    def rows(self, statement: str, *parameters: object) -> list[Any]:
        with self.reading():
            return self._database.execute(statement, parameters).fetchall()

    def part(self, load: Callable[["Collection"], T]) -> T:
        """What `load` makes of this collection, made on first use and then kept."""
        if load not in self._parts:
            self._parts[load] = load(self)
        part: T = self._parts[load]
        return part

    def has_record(self, name: str) -> bool:
        return bool(self.rows("SELECT 1 FROM records WHERE name = ?", name))

    def record(self, name: str, kind: type[T]) -> T:
        with self.reading():
            data = self.rows("SELECT data FROM records WHERE name = ?", name)[0][0]
            return packing.decode(packing.decompress(data), kind)

    def shelf(self, name: str, kind: type[T]) -> "Shelf[T]":
        """A stored mapping, read a few keys at a time. It is empty if it was never written."""
        return Shelf(self, name, kind, self._shelf_buckets.get(name, 0))

    def _entry(self, acronym: str) -> Entry | None:
        """The senses of an acronym, spelled as `acronym_key` does; None if there are none."""
        stored = self._entries.get(acronym)
        return None if stored is None else self._edited(acronym, stored)

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Every acronym with its senses, in alphabetical order."""
        for acronym, stored in sorted(self._entries.items(), key=lambda item: item[0]):
            if entry := self._edited(acronym, stored):
                yield acronym, entry

    def _edited(self, acronym: str, stored: StoredEntry) -> Entry | None:
        entry = replay(stored, (edit for edit in self.edits if edit.acronym == acronym))
        return entry if entry.senses else None

    def stored_sets(self, atoms: Sequence[Atom]) -> dict[Atom, FrozenBitMap]:
        """The documents that match each of the atoms for which a set was stored."""
        if self._small_sets:
            shelved = ((atom, self._small_sets.get(packing.short_key(atom))) for atom in atoms)
            return {atom: packing.unpack_set(data) for atom, data in shelved if data}
        by_key = {packing.set_key(atom): atom for atom in atoms}
        with self.reading():
            found = self.rows(
                "SELECT sets.key, data FROM json_each(?) JOIN sets ON sets.key = value",
                msgspec.json.encode(sorted(by_key)).decode(),
            )
            return {by_key[key]: packing.unpack_set(data) for key, data in found}

    def indexed_set(self, atom: Atom, gap: int) -> FrozenBitMap:
        """The documents that FTS5 finds. Its NEAR lets the two terms overlap."""
        terms = atom if isinstance(atom, Near) else [atom]
        match = " ".join('"' + " ".join(term.words) + '"' for term in terms)
        if isinstance(atom, Near):
            match = f"NEAR({match}, {gap})"
        [(found,)] = self.rows("SELECT json_group_array(rowid) FROM text WHERE text MATCH ?", match)
        return FrozenBitMap(msgspec.json.decode(found))

    def documents(self, numbers: Iterable[int]) -> Iterator[list[str]]:
        """The words of each document. Numbers in ascending order read each shard once."""
        for number in numbers:
            statement = "SELECT max(first_document) FROM shards WHERE first_document <= ?"
            [(first,)] = self.rows(statement, number)
            yield self._kept_shard(first).words_of(number - first)

    def _shard(self, first: int) -> ShardText:
        with self.reading():
            [(data,)] = self.rows("SELECT data FROM shards WHERE first_document = ?", first)
            return packing.decode(data, ShardText)


class Shelf(Generic[T]):
    """Keys are hashed into buckets, since small values compress well only together."""

    def __init__(self, collection: Collection, name: str, kind: type[T], buckets: int) -> None:
        self._collection, self._name, self._kind, self._buckets = collection, name, kind, buckets
        self._cached_bucket = lru_cache(maxsize=2048)(self._bucket)

    def __bool__(self) -> bool:
        return self._buckets > 0

    def get(self, key: str) -> T | None:
        if not self:
            return None
        data = self._cached_bucket(packing.bucket_of(key, self._buckets)).get(key)
        return None if data is None else self._decoded(data)

    def items(self) -> Iterator[tuple[str, T]]:
        for bucket in range(self._buckets):
            for key, data in self._bucket(bucket).items():
                yield key, self._decoded(data)

    def _decoded(self, data: msgspec.Raw) -> T:
        with self._collection.reading():
            return packing.decode(data, self._kind)

    def _bucket(self, bucket: int) -> dict[str, msgspec.Raw]:
        with self._collection.reading():
            [(data,)] = self._collection.rows(
                "SELECT data FROM shelves WHERE name = ? AND bucket = ?", self._name, bucket
            )
            return packing.decode(packing.decompress(data), dict[str, msgspec.Raw])


def is_collection(header: bytes) -> bool:
    return header.startswith(b"SQLite format 3") and int.from_bytes(header[68:72]) == APPLICATION_ID


def check_header(path: Path) -> None:
    """Refuse a file that is missing, foreign, from a later release or cut short."""
    try:
        with path.open("rb") as file:
            header, size = file.read(100), os.fstat(file.fileno()).st_size
    except OSError as error:
        raise CollectionError(
            f"cannot open the collection {path} ({error.strerror}): make one with `webacro build`"
        ) from error
    if not is_collection(header):
        raise CollectionError(f"{path} is not a webacro collection: make one with `webacro build`")
    if (version := int.from_bytes(header[60:64])) > FORMAT_VERSION:
        raise CollectionError(
            f"{path} has format version {version}, newer than this release reads"
            f" ({FORMAT_VERSION}): upgrade webacro"
        )
    if size < int.from_bytes(header[16:18]) * int.from_bytes(header[28:32]):
        raise CollectionError(f"{path} is truncated: copy or build it again")


def open_collection(source: "str | os.PathLike[str] | Collection | None" = None) -> Collection:
    """The collection at a path (by default the starter), kept open until its file is replaced."""
    if isinstance(source, Collection):
        return source
    path = STARTER if source is None else Path(source)
    try:
        status = path.stat()
    except OSError:
        return Collection(path)
    return _kept_open(path, (status.st_ino, status.st_size, status.st_mtime_ns))


@lru_cache(maxsize=4)
def _kept_open(path: Path, _identity: tuple[int, int, int]) -> Collection:
    return Collection(path)
