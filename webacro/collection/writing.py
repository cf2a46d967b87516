"""Writing a collection: beside the old file, which is replaced only by a complete new one."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TypeVar

import filelock
import msgspec
from pyroaring import BitMap

from uad.shard import Shard
from webacro.collection import packing
from webacro.collection.reading import check_header, is_collection
from webacro.collection.schema import STARTER, TABLES
from webacro.errors import CollectionError
from webacro.query import Atom
from webacro.workers import threaded_map

T = TypeVar("T")

_BUCKET_BYTES = 16_000


class Writer:
    def __init__(self, database: sqlite3.Connection, folder: Path) -> None:
        self._database, self._folder = database, folder
        self.tightly = False
        """Whether shelves are to be as small as they can be, at a cost in speed."""

    def scratch(self) -> IO[bytes]:
        """A nameless file on the collection's disk, for what would otherwise fill the memory."""
        return TemporaryFile(dir=self._folder)

    def add_id(self, document_id: str) -> bool:
        """Note a document's id, and say whether it is new."""
        statement = "INSERT OR IGNORE INTO ids VALUES (?)"
        return self._database.execute(statement, (document_id,)).rowcount > 0

    def index_text(self, first_document: int, folded_texts: Iterable[str]) -> None:
        statement = "INSERT INTO text (rowid, words) VALUES (?, ?)"
        self._database.executemany(statement, enumerate(folded_texts, first_document))

    def add_shard(self, first_document: int, encoded: bytes) -> None:
        self._database.execute("INSERT INTO shards VALUES (?, ?)", (first_document, encoded))

    def shards(self) -> Iterator[tuple[int, Shard]]:
        """Each shard, after the number of its first document."""
        for first, data in self._database.execute("SELECT * FROM shards ORDER BY first_document"):
            yield first, packing.decode(data, Shard)

    def drop_text(self) -> None:
        """Leave figures only. Vacuuming keeps the words from lingering in free pages."""
        self._database.executescript(
            "DELETE FROM shards; DELETE FROM ids;"
            " INSERT INTO text (text) VALUES ('delete-all');"
            " PRAGMA page_size = 1024; VACUUM"
        )

    def drop_shelves_and_sets(self) -> None:
        self._database.execute("DELETE FROM shelves")
        self._database.execute("DELETE FROM sets")
        self.write_record("shelves", {})

    def record(self, name: str, kind: type[T]) -> T:
        [(data,)] = self._database.execute("SELECT data FROM records WHERE name = ?", (name,))
        return packing.decode(packing.decompress(data), kind)

    def write_record(self, name: str, value: object) -> None:
        """Store one value that is read whole."""
        data = packing.compress(packing.encode(value))
        self._database.execute("REPLACE INTO records VALUES (?, ?)", (name, data))

    def write_shelf(
        self, name: str, items: Mapping[str, object] | Iterable[tuple[str, object]]
    ) -> None:
        """Store a mapping that is read a few keys at a time, in place of any earlier one."""
        with self.scratch() as spill:
            sizes = [
                (key, spill.write(packing.encode(value)))
                for key, value in (items.items() if isinstance(items, Mapping) else items)
            ]
            count = -(-spill.tell() // _BUCKET_BYTES)
            buckets: list[list[tuple[str, int, int]]] = [[] for _ in range(count)]
            offset = 0
            for key, size in sizes:
                buckets[packing.bucket_of(key, count)].append((key, offset, size))
                offset += size

            def read(offset: int, size: int) -> msgspec.Raw:
                spill.seek(offset)
                return msgspec.Raw(spill.read(size))

            def pack(batch: list[bytes]) -> list[bytes]:
                return [packing.compress(data, tightly=self.tightly) for data in batch]

            encoded = (packing.encode({key: read(*at) for key, *at in own}) for own in buckets)
            packed = threaded_map(pack, iter(lambda: list(islice(encoded, 50)), []))
            self._database.execute("DELETE FROM shelves WHERE name = ?", (name,))
            rows = ((name, *row) for row in enumerate(chain.from_iterable(packed)))
            self._database.executemany("INSERT INTO shelves VALUES (?, ?, ?)", rows)
        self.write_record("shelves", self.record("shelves", dict[str, int]) | {name: count})

    def write_sets(self, sets: Iterable[tuple[Atom, BitMap]]) -> None:
        """Store document sets in place of all earlier ones."""
        by_key = {packing.set_key(atom): documents for atom, documents in sets}
        rows = ((key, packing.pack_set(by_key[key])) for key in sorted(by_key))
        self._database.execute("DELETE FROM sets")
        self._database.executemany("INSERT INTO sets VALUES (?, ?)", rows)


@contextmanager
def writing(path: Path, *, start_from: Path | None = None) -> Iterator[Writer]:
    """A writer for `path`: on an empty collection, or on a copy of `start_from`.

    Whatever stops the block early, the file at `path` stays as it was.
    """
    target = path.resolve()
    partial = target.with_name(f".{target.name}.partial")
    try:
        _check_replaceable(path)
        with _locked(target.with_name(f".{target.name}.lock")):
            try:
                with closing(_start(partial, start_from)) as database:
                    if target.exists():
                        shutil.copymode(target, partial)
                    writer = Writer(database, target.parent)
                    if start_from is None:
                        writer.write_record("shelves", {})
                        writer.write_record("edits", [])
                    yield writer
                    database.commit()
                with partial.open("rb+") as file:
                    os.fsync(file.fileno())
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    except filelock.Timeout as error:
        raise CollectionError(
            f"another process is writing {path}: wait for it to finish, then try again"
        ) from error
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CollectionError(f"cannot write {path} ({cause}): it was left as it was") from error


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system's lock on a file, which a killed process lets go of. No file is left behind."""
    path.touch()
    inode = path.stat().st_ino
    with filelock.FileLock(path, blocking=False):
        if path.stat().st_ino != inode:  # The last holder removed it just as it was being locked.
            raise filelock.Timeout(str(path))
        try:
            yield
        finally:
            with suppress(OSError):
                path.unlink()


def _check_replaceable(path: Path) -> None:
    if path.resolve() == STARTER.resolve():
        raise CollectionError("the starter is read-only: name another file with --collection")
    if path.exists():
        with path.open("rb") as file:
            header = file.read(100)
        if header and not is_collection(header):
            raise CollectionError(
                f"{path} is not a webacro collection, so it was not replaced:"
                " remove it or name another file"
            )


def _start(partial: Path, start_from: Path | None) -> sqlite3.Connection:
    partial.unlink(missing_ok=True)
    if start_from is not None:
        check_header(start_from)
        shutil.copyfile(start_from, partial)
    database = sqlite3.connect(partial)
    # No journal is needed: nothing reads this file until it is complete.
    database.executescript(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -64000"
    )
    if start_from is None:
        database.executescript(TABLES)
        database.execute("INSERT INTO text (text, rank) VALUES ('hashsize', 32000000)")
    return database
