"""Pre-evaluation: the senses whose vectors are closest are those that UAD will confuse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from uad.arrays import Floats
from uad.model import Model


@dataclass(frozen=True, slots=True, order=True)
class ClosePair:
    distance: float
    """1 minus the cosine."""
    acronym: str
    first: str
    second: str


def pairs_of(acronym: str, long_forms: Sequence[str], vectors: Floats) -> Iterator[ClosePair]:
    """Every pair of one acronym's senses, whose vectors have length 1."""
    distances = (1 - vectors @ vectors.T).clip(0, 2).tolist()
    for a, b in combinations(range(len(long_forms)), 2):
        yield ClosePair(distances[a][b], acronym, long_forms[a], long_forms[b])


def close_pairs(model: Model) -> list[ClosePair]:
    """Every pair of senses that share an acronym, closest first."""
    vectors = model.sense_vectors["uad"]
    return sorted(
        pair
        for acronym, rows in model.rows.items()
        for pair in pairs_of(acronym, [model.senses[row][1] for row in rows], vectors[rows])
    )
