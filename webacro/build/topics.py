"""Word vectors for `fused` by latent semantic analysis of the senses' profiles."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from uad.arrays import Floats, Ints

DIMENSIONS = 64
TOPIC_WORDS = 40_000
TOPIC_SENSES = 12_000
_SPARE_DIMENSIONS = 16


def unit_rows(senses: Ints, stems: Ints, weights: Floats) -> sparse.csr_matrix:
    """Some senses' profiles as rows of unit length."""
    rows = np.cumsum(np.bincount(senses) > 0)[senses] - 1
    norms = np.sqrt(np.bincount(rows, weights * weights)).astype(np.float32)
    return sparse.csr_matrix((weights / norms[rows], (rows, stems)), (len(norms), TOPIC_WORDS))


def find_topics(profiles: Sequence[sparse.csr_matrix], random: np.random.Generator) -> Floats:
    """A unit-length vector for each of the commonest words; zeros for one in no profile.

    One pass of a randomised SVD is enough here: more did not rank senses any better.
    """
    matrix = sparse.vstack(profiles, format="csr")
    if matrix.shape[0] <= 2 * DIMENSIONS:
        return np.zeros((0, DIMENSIONS), dtype=np.float32)
    shape = matrix.shape[0], DIMENSIONS + _SPARE_DIMENSIONS
    probes = random.standard_normal(shape, dtype=np.float32)
    basis = np.linalg.qr(matrix @ (matrix.T @ probes))[0]
    projected = matrix.T @ basis
    variances, axes = np.linalg.eigh(projected.T @ projected)
    # The strongest axis is only how common a word is.
    kept = slice(-DIMENSIONS - 1, -1)
    vectors = projected @ (axes[:, kept] / np.sqrt(np.maximum(variances[kept], 1e-3)))
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-12)
    return unit
