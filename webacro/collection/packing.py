"""Values to bytes and back. Everything is MessagePack or plain numbers: nothing is pickled."""

import zlib
from array import array
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
import numpy as np
from pyroaring import AbstractBitMap, FrozenBitMap

from webacro.query import Atom

T = TypeVar("T")

_ROARING, _GAPS, _DEFLATED_GAPS = b"R", b"G", b"Z"
_ARRAY = 1


def _encode_array(value: np.ndarray[Any, Any]) -> msgspec.msgpack.Ext:
    # Each element's first bytes come together, then the second: the high ones compress to nothing.
    planes = np.ascontiguousarray(value).reshape(-1).view(np.uint8).reshape(-1, value.itemsize).T
    header = bytes([value.ndim]) + value.dtype.str.encode() + array("I", value.shape[1:]).tobytes()
    return msgspec.msgpack.Ext(_ARRAY, header + planes.tobytes())


def _decode_array(_code: int, data: memoryview) -> np.ndarray[Any, Any]:
    dtype = np.dtype(bytes(data[1:4]).decode())
    planes = np.frombuffer(data, dtype=np.uint8, offset=4 * data[0]).reshape(dtype.itemsize, -1)
    elements = np.empty(planes.shape[::-1], dtype=np.uint8)
    for byte, plane in enumerate(planes):
        elements[:, byte] = plane
    return elements.view(dtype).reshape(-1, *data[4 : 4 * data[0]].cast("I"))


encode = msgspec.msgpack.Encoder(enc_hook=_encode_array).encode
"""Structs, dataclasses, built-in containers and NumPy arrays of numbers, as bytes."""


def decode(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=kind, ext_hook=_decode_array, dec_hook=_as_decoded)


def _as_decoded(_kind: type, value: object) -> object:
    return (
        _decode_array(value.code, memoryview(value.data))
        if isinstance(value, msgspec.msgpack.Ext)
        else value
    )


def bucket_of(key: str, buckets: int) -> int:
    return zlib.crc32(key.encode(errors="replace")) % buckets


def set_key(atom: Atom) -> int:
    """A 64-bit hash stands for the atom: its words would take more room than most sets do."""
    return int.from_bytes(blake2b(str(atom).encode(), digest_size=8).digest(), signed=True)


def pack_set(documents: AbstractBitMap) -> bytes:
    """The form that is fastest to read."""
    return _ROARING + documents.serialize()


def pack_set_tightly(documents: AbstractBitMap) -> bytes:
    """The smallest form: the gaps between documents, which must be numbered below 65,536."""
    gaps = np.diff(np.array(documents.to_array()), prepend=0).astype("<u2")
    planes = gaps.view(np.uint8).reshape(-1, 2).T
    deflater = zlib.compressobj(9, wbits=-15, strategy=zlib.Z_RLE)
    deflated = b"".join(
        deflater.compress(p.tobytes()) + deflater.flush(zlib.Z_BLOCK) for p in planes
    )
    return min(_GAPS + planes.tobytes(), _DEFLATED_GAPS + deflated + deflater.flush(), key=len)


def unpack_set(data: bytes) -> FrozenBitMap:
    form, body = data[:1], data[1:]
    if form == _ROARING:
        return FrozenBitMap.deserialize(body)
    if form == _DEFLATED_GAPS:
        body = zlib.decompress(body, wbits=-15)
    low, high = np.frombuffer(body, dtype=np.uint8).reshape(2, -1).astype(np.uint32)
    return FrozenBitMap(array("I", np.cumsum(low | high << 8, dtype=np.uint32).tobytes()))
