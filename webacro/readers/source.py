"""One open input: its content as UTF-8, and the ids and errors that name a place in it."""

import codecs
import hashlib
import itertools
import lzma
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

from webacro.errors import InputError, LimitError, UsageError
from webacro.readers import limits
from webacro.readers.compression import ExpansionError, read_chunks
from webacro.readers.document import Document, ReadOptions, Skipped

STDIN = "-"
NOT_UTF8 = "not UTF-8; save it as UTF-8, or name its encoding with --encoding, such as cp1252"

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


class NoDocumentsError(InputError):
    """A file of a kind that holds no documents. Inside a folder, it is skipped."""


class Source:
    """The content can be gone through once: by `chunks`, by lines, or whole."""

    def __init__(
        self,
        file: IO[bytes],
        name: str,
        options: ReadOptions,
        on_skip: Callable[[Skipped], None] | None = None,
        path: Path | None = None,
    ) -> None:
        self.name = _printable(name)
        self.options = options
        self._on_skip = on_skip
        self._id = _printable(str(path)) if path else None
        self.chunks = self._read(file)
        first = self._peek()
        marked = (codec for mark, codec in _BYTE_ORDER_MARKS.items() if first.startswith(mark))
        # The encoding that a mark or the user named. It overrides what XML or HTML declares.
        self.encoding = None if first.startswith(b"%PDF-") else next(marked, options.encoding)
        if self.encoding:
            try:
                "".encode(self.encoding)
            except (LookupError, ValueError):
                raise UsageError(f"unknown encoding {self.encoding!r}; try cp1252") from None
            self.decode_as(self.encoding)
        # The first 64 kB or so, to tell the format by.
        self.head = self._peek().decode(errors="replace")

    def _peek(self) -> bytes:
        first = next(self.chunks, b"")
        self.chunks = itertools.chain([first], self.chunks)
        return first

    def _read(self, file: IO[bytes]) -> Iterator[bytes]:
        try:
            yield from read_chunks(file)
        except ExpansionError:
            raise self.over_limit(limits.TOO_COMPRESSED) from None
        except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
            raise self.error(f"damaged or truncated ({error}); get a new copy") from None

    def decode_as(self, encoding: str) -> None:
        self.chunks = self._as_utf8(self.chunks, encoding)

    def _as_utf8(self, chunks: Iterator[bytes], encoding: str) -> Iterator[bytes]:
        try:
            if codecs.lookup(encoding).name != "utf-8":
                chunks = (text.encode() for text in codecs.iterdecode(chunks, encoding))
            yield next(chunks, b"").removeprefix(codecs.BOM_UTF8)
            yield from chunks
        except (UnicodeError, LookupError, TypeError):
            raise self.error(f"not {encoding}; name its encoding with --encoding") from None

    def is_blank(self) -> bool:
        return len(self.head) < 1000 and not self.head.strip()

    def require_text(self) -> None:
        if self.head.startswith("PK\x03\x04"):
            raise self.no_documents("a zip, Word or Excel file; unpack it, or save as text or CSV")
        if self.head[257:262] == "ustar" and "\0" in self.head:
            raise self.no_documents("a tar archive; unpack it and name the folder")
        if "\0" not in self.head:
            return
        # Text taken from a PDF or a database may hold a stray NUL or two.
        controls = len(re.findall(r"[\x00-\x08\x0e-\x1f\ufffd]", self.head))
        if controls > 1 + len(self.head) // 200:
            raise self.no_documents("not text, or UTF-16 that needs --encoding utf-16-le")

    def read_bytes(
        self, limit: int = limits.MAX_DOCUMENT_BYTES, reason: str = limits.TOO_LARGE
    ) -> bytearray:
        content = bytearray()
        for chunk in self.chunks:
            content += chunk
            if len(content) > limit:
                raise self.over_limit(reason)
        return content

    def read_text(
        self, limit: int = limits.MAX_DOCUMENT_BYTES, reason: str = limits.TOO_LARGE
    ) -> str:
        content = self.read_bytes(limit, reason)
        try:
            return content.decode()
        except UnicodeDecodeError as error:
            raise self.error(NOT_UTF8, content.count(b"\n", 0, error.start) + 1) from None

    def byte_lines(self) -> Iterator[tuple[int, bytes]]:
        """Numbered lines with their ends, which may be LF, CR LF or CR."""
        return enumerate(itertools.chain.from_iterable(self._batches_of_lines()), 1)

    def _batches_of_lines(self) -> Iterator[list[bytes]]:
        unfinished: list[bytes] = []
        size = count = 0
        for chunk in self.chunks:
            # A CR at the very end may be half of a CR LF.
            cut = (chunk.rfind(b"\n") + 1) or (chunk.rfind(b"\r", 0, -1) + 1)
            if cut:
                lines = b"".join([*unfinished, chunk[:cut]]).splitlines(keepends=True)
                unfinished, size = [], 0
                count += len(lines)
                yield lines
            unfinished.append(chunk[cut:])
            size += len(chunk) - cut
            if size > limits.MAX_DOCUMENT_BYTES:
                raise self.over_limit(limits.TOO_LARGE, count + 1)
        yield b"".join(unfinished).splitlines(keepends=True)

    def lines(self) -> Iterator[tuple[int, str]]:
        for number, line in self.byte_lines():
            try:
                yield number, line.decode()
            except UnicodeDecodeError:
                raise self.error(NOT_UTF8, number) from None

    def document(self, id: str | None, *parts: str, place: int | str | None = None) -> Document:
        """Put the parts on lines of their own. `place` tells apart the records without an id."""
        text = "\n".join(filter(None, parts))
        if id:
            return Document(id, text)
        # A pipe has no name that lasts, so its text stands in for one.
        origin = self._id or f"stdin-{hashlib.sha256(text.encode()).hexdigest()[:16]}"
        return Document(origin if place is None else f"{origin}:{place}", text)

    def _where(self, line: int | None) -> str:
        return self.name if line is None else f"{self.name}, line {line}"

    def error(self, reason: str, line: int | None = None) -> InputError:
        return InputError(f"{self._where(line)}: {reason}")

    def over_limit(self, reason: str, line: int | None = None) -> LimitError:
        return LimitError(f"{self._where(line)}: {reason}")

    def no_documents(self, reason: str) -> NoDocumentsError:
        return NoDocumentsError(f"{self.name}: {reason}")

    @property
    def suffix(self) -> str:
        """The extension under any for compression, for when the content leaves the format open."""
        return Path(re.sub(r"\.(gz|xz|bz2)$", "", self.name.lower())).suffix

    def skip(self, reason: str, line: int | None = None) -> None:
        """Report something that is left out though nothing is broken."""
        if self._on_skip:
            self._on_skip(Skipped(self._where(line), reason))

    def broken(self, reason: str, line: int | None = None) -> None:
        """Raise for a broken record or, with --skip-errors, report it and return."""
        if self.options.skip_errors:
            self.skip(reason, line)
        elif self._on_skip:
            raise self.error(f"{reason} (--skip-errors leaves such records out)", line)
        else:
            raise self.error(reason, line)


def _printable(name: str) -> str:
    """File names may hold bytes that are not UTF-8."""
    return os.fsencode(name).decode(errors="backslashreplace")


def display_name(path: str | os.PathLike[str]) -> str:
    return "standard input" if path == STDIN else _printable(os.fspath(path))


@contextmanager
def open_source(
    path: str | os.PathLike[str],
    options: ReadOptions,
    on_skip: Callable[[Skipped], None] | None = None,
) -> Iterator[Source]:
    name = display_name(path)
    try:
        opened = nullcontext(sys.stdin.buffer) if path == STDIN else Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise NoDocumentsError(f"{name}: {error.strerror}; check the path") from None
    lasting = Path(path).resolve() if path != STDIN and Path(path).is_file() else None
    with opened as file:
        try:
            yield Source(file, name, options, on_skip, lasting)
        except MemoryError:
            raise LimitError(f"{name}: too large for the memory at hand; split it") from None
