"""Values to bytes and back. Everything is MessagePack or plain numbers: nothing is pickled."""

import lzma
import zlib
from array import array
from base64 import b64encode
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
import numpy as np
from pyroaring import AbstractBitMap, FrozenBitMap

from webacro.query import Atom

T = TypeVar("T")

_ROARING, _GAPS, _DEFLATED_GAPS = b"R", b"G", b"Z"
_ZLIB, _LZMA = b"z", b"x"
_LZMA_FILTERS = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 16, "lc": 2, "pb": 0}]
_ARRAY = 1
_IDS = np.dtype(np.uint32)
"""Arrays of this type are mostly sorted, so their differences are stored."""


def _encode_array(value: np.ndarray[Any, Any]) -> msgspec.msgpack.Ext:
    header = bytes([value.ndim]) + value.dtype.str.encode() + array("I", value.shape[1:]).tobytes()
    flat = value.flatten()
    if flat.dtype == _IDS:
        flat[1:] -= flat[:-1]
    # Each element's first bytes come together, then the second: the high ones compress to nothing.
    planes = flat.view(np.uint8).reshape(-1, flat.itemsize).T
    return msgspec.msgpack.Ext(_ARRAY, header + planes.tobytes())


def _decode_array(_code: int, data: memoryview) -> np.ndarray[Any, Any]:
    dtype = np.dtype(bytes(data[1:4]).decode())
    planes = np.frombuffer(data, dtype=np.uint8, offset=4 * data[0]).reshape(dtype.itemsize, -1)
    elements = np.empty(planes.shape[::-1], dtype=np.uint8)
    for byte, plane in enumerate(planes):
        elements[:, byte] = plane
    flat = elements.view(dtype).reshape(-1)
    if dtype == _IDS:
        flat.cumsum(out=flat)
    return flat.reshape(-1, *data[4 : 4 * data[0]].cast("I"))


encode = msgspec.msgpack.Encoder(enc_hook=_encode_array).encode
"""Structs, dataclasses, built-in containers and NumPy arrays of numbers, as bytes."""


def decode(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=kind, ext_hook=_decode_array, dec_hook=_already_made)


def _already_made(_kind: type, value: object) -> object:
    return value


def compress(data: bytes, *, tightly: bool = False) -> bytes:
    """Tightly is a sixth smaller, and several times as slow to write and read."""
    if tightly:
        return _LZMA + lzma.compress(data, lzma.FORMAT_RAW, filters=_LZMA_FILTERS)
    return _ZLIB + zlib.compress(data, 1)


def decompress(data: bytes) -> bytes:
    if data.startswith(_LZMA):
        return lzma.decompress(data[1:], lzma.FORMAT_RAW, filters=_LZMA_FILTERS)
    return zlib.decompress(data[1:])


def bucket_of(key: str, buckets: int) -> int:
    return zlib.crc32(key.encode(errors="replace")) % buckets


def set_key(atom: Atom) -> int:
    """A 64-bit hash stands for the atom: its words would take more room than most sets do."""
    return int.from_bytes(blake2b(str(atom).encode(), digest_size=8).digest(), signed=True)


def short_key(atom: Atom) -> str:
    """48 bits of that hash, for a shelf: enough for the few hundred thousand atoms of a starter."""
    return b64encode(set_key(atom).to_bytes(8, signed=True)[:6]).decode()


def pack_set(documents: AbstractBitMap) -> bytes:
    """The form that is fastest to read."""
    return _ROARING + documents.serialize()


def pack_set_tightly(documents: AbstractBitMap) -> bytes:
    """The smallest form: the gaps between documents, numbered below 65,536."""
    gaps = np.diff(np.array(documents.to_array()), prepend=0).astype("<u2")
    planes = gaps.view(np.uint8).reshape(-1, 2).T
    deflater = zlib.compressobj(9, wbits=-15, strategy=zlib.Z_RLE)
    blocks = [deflater.compress(plane.tobytes()) + deflater.flush(zlib.Z_BLOCK) for plane in planes]
    deflated = b"".join([_DEFLATED_GAPS, *blocks, deflater.flush()])
    return min(_GAPS + planes.tobytes(), deflated, key=len)


def unpack_set(data: bytes) -> FrozenBitMap:
    form, body = data[:1], data[1:]
    if form == _ROARING:
        return FrozenBitMap.deserialize(body)
    if form == _DEFLATED_GAPS:
        body = zlib.decompress(body, wbits=-15)
    size = len(body) // 2
    gaps = bytearray(4 * size)
    gaps[0::4], gaps[1::4] = body[:size], body[size:]
    documents = np.frombuffer(gaps, dtype="<u4").cumsum(dtype=np.uint32)
    return FrozenBitMap(array("I", documents.tobytes()))
