"""NumPy idioms shared by the stages that work on whole shards at once."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]


def spread(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every position in the ranges `[start, end)`, and the index of the range that each is in."""
    lengths = np.maximum(np.subtract(ends, starts, dtype=np.int64), 0)
    owners = np.arange(len(lengths)).repeat(lengths)
    shifts = starts + lengths - lengths.cumsum()
    return np.arange(len(owners)) + shifts.repeat(lengths), owners


def run_starts(ordered: Ints) -> Flags:
    """True at the first of each run of equal values."""
    firsts = np.ones(len(ordered), dtype=np.bool_)
    np.not_equal(ordered[1:], ordered[:-1], out=firsts[1:])
    return firsts


def distinct(values: Ints) -> Ints:
    """The sorted distinct values; on large arrays several times as fast as `np.unique`."""
    ordered = np.sort(values)
    return ordered[run_starts(ordered)]


def ranks_in_runs(ordered: Ints) -> Ints:
    """0, 1, 2… along each run of equal values."""
    places = np.arange(len(ordered))
    ranks: Ints = places - np.maximum.accumulate(np.where(run_starts(ordered), places, 0))
    return ranks


def locate(ordered: Ints, wanted: Ints) -> Ints:
    """The index of each wanted value in a sorted array, or -1."""
    if not len(ordered):
        return np.full(len(wanted), -1)
    places = np.minimum(np.searchsorted(ordered, wanted), len(ordered) - 1)
    return np.where(ordered[places] == wanted, places, -1)


def heaviest(groups: Ints, weights: Floats, most: int | Ints) -> Ints:
    """The indices, ascending, of the `most` largest weights in each group.

    `groups` is sorted and no weight is negative. `most` is one limit, or one for each group.
    """
    # A non-negative float32 orders as its bits do, so one integer sort orders by both keys.
    descending = 0x7FFFFFFF - weights.astype(np.float32).view(np.int32)
    order = np.argsort(groups.astype(np.int64) << 32 | descending, kind="stable")
    limits = most if isinstance(most, int) else most[groups]
    return np.sort(order[ranks_in_runs(groups) < limits])
