"""GloVe (Pennington, Socher & Manning 2014), fitted by AdaGrad a batch of word pairs at a time."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from uad.arrays import Floats
from uad.examples import TrainingText
from uad.settings import Settings

_FULL_WEIGHT_AT, _WEIGHT_POWER = 10, 0.75
_LEARNING_RATE = 0.1
_PAIRS_A_BATCH = 8192


def cooccurrences(text: TrainingText, window: int) -> sparse.coo_matrix:
    """For each pair of kept tokens, the sum of 1 / distance over their meetings in a sentence."""
    size = len(text.kept)
    rows = np.full(len(text.occurrences), -1)
    rows[text.kept] = np.arange(size)
    total = sparse.csr_matrix((size, size), dtype=np.float32)
    for tokens, sentences in text.batches():
        known = rows[tokens] >= 0
        tokens, sentences = rows[tokens[known]], sentences[known]
        for distance in range(1, window + 1):
            firsts = np.flatnonzero(sentences[:-distance] == sentences[distance:])
            weights = np.full(len(firsts), 1 / distance, dtype=np.float32)
            pairs = tokens[firsts], tokens[firsts + distance]
            total += sparse.csr_matrix((weights, pairs), shape=total.shape)
    return (total + total.T).tocoo()


def fit_glove(
    counts: sparse.coo_matrix, start: Floats, settings: Settings, on_epoch: Callable[[], None]
) -> Floats:
    """Each token's vector plus its context vector. `start` gives the first of the two."""
    random = np.random.default_rng(settings.seed)
    size, width = start.shape
    # Two more columns carry the biases: each side holds its own and a 1 that picks the other's.
    sides = np.zeros((2, size, width + 2), dtype=np.float32)
    sides[0, :, :width] = start
    sides[1, :, :width] = (random.random((size, width)) - 0.5) / width
    sides[0, :, -1] = sides[1, :, -2] = 1
    squares = np.ones_like(sides)
    targets = np.log(counts.data)
    weights = np.minimum(counts.data / _FULL_WEIGHT_AT, 1) ** _WEIGHT_POWER
    for _ in range(settings.epochs):
        order = random.permutation(counts.nnz)
        for batch in np.array_split(order, counts.nnz // _PAIRS_A_BATCH + 1):
            ends = counts.row[batch], counts.col[batch]
            vectors = sides[0][ends[0]], sides[1][ends[1]]
            errors = weights[batch] * (np.einsum("ij,ij->i", *vectors) - targets[batch])
            for side in (0, 1):
                touched, rows = np.unique(ends[side], return_inverse=True)
                summing = sparse.csc_matrix(
                    (errors, rows, np.arange(len(batch) + 1)), shape=(len(touched), len(batch))
                )
                gradient = summing @ vectors[1 - side]
                gradient[:, -1 - side] = 0
                squares[side][touched] = history = squares[side][touched] + gradient**2
                sides[side][touched] -= _LEARNING_RATE * gradient / np.sqrt(history)
        on_epoch()
    summed: Floats = sides[:, :, :width].sum(axis=0)
    return summed
