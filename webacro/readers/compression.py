"""A file's bytes in chunks, decompressed if its first bytes say so."""

import bz2
import gzip
import io
import lzma
import re
from collections.abc import Callable, Iterator
from typing import IO, Any

from webacro.readers import limits

CHUNK_BYTES = 1 << 16

_DECOMPRESSORS: dict[bytes, Callable[[Any], io.BufferedIOBase]] = {
    rb"\x1f\x8b": lambda file: gzip.GzipFile(fileobj=file),
    rb"\xfd7zXZ\x00": lzma.LZMAFile,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.BZ2File,
}


class ExpansionError(Exception):
    """The data expands past the limit."""


class _Rewound:
    """A stream with its first bytes put back, since a pipe cannot seek."""

    def __init__(self, first: bytes, rest: IO[bytes]) -> None:
        self._first = io.BytesIO(first)
        self._rest = rest
        self.bytes_read = 0

    def read(self, size: int) -> bytes:
        size = min(size, 8192)  # What a decompressor reads ahead would understate the ratio.
        data = self._first.read(size)
        data += self._rest.read(size - len(data))
        self.bytes_read += len(data)
        return data


def read_chunks(file: IO[bytes]) -> Iterator[bytes]:
    chunk = file.read(CHUNK_BYTES)
    for signature, decompressor in _DECOMPRESSORS.items():
        if re.match(signature, chunk):
            compressed = _Rewound(chunk, file)
            with decompressor(compressed) as stream:
                yield from _within_limit(stream, compressed)
            return
    while chunk:
        yield chunk
        chunk = file.read(CHUNK_BYTES)


def _within_limit(stream: io.BufferedIOBase, compressed: _Rewound) -> Iterator[bytes]:
    # Chunks are held back while the ratio is too high, so that a bomb is refused at the speed
    # of decompression and not after its millions of records have been worked on.
    held = []
    size = 0
    while chunk := stream.read(CHUNK_BYTES):
        held.append(chunk)
        size += len(chunk)
        if size <= limits.MAX_EXPANSION * compressed.bytes_read:
            yield from held
            held.clear()
        elif size > limits.FREE_EXPANSION_BYTES:
            raise ExpansionError
    yield from held
