"""The latest replies, kept in memory only, since their keys are users' words."""

from collections import OrderedDict

_BYTES_AN_ENTRY = 300


class Replies:
    """Holds about `capacity` bytes, and drops the least recently used."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._size = 0

    def get(self, key: str) -> bytes | None:
        if (reply := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return reply

    def keep(self, key: str, reply: bytes) -> None:
        if key not in self._kept:
            self._kept[key] = reply
            self._size += _size(key, reply)
        while self._size > self._capacity:
            self._size -= _size(*self._kept.popitem(last=False))


def _size(key: str, reply: bytes) -> int:
    return len(key) + len(reply) + _BYTES_AN_ENTRY
