"""Word vectors for `fused` by latent semantic analysis of the senses' profiles."""

import numpy as np
from scipy import sparse

from uad.arrays import Floats, Ints

DIMENSIONS = 64
TOPIC_WORDS = 40_000
TOPIC_SENSES = 12_000
_SPARE_DIMENSIONS = 16


def find_topics(senses: Ints, stems: Ints, weights: Floats, random: np.random.Generator) -> Floats:
    """A unit-length vector for each of the commonest words; zeros for one in no profile.

    One pass of a randomised SVD is enough here: more did not rank senses any better.
    """
    rows = np.cumsum(np.bincount(senses) > 0)[senses] - 1
    norms = np.sqrt(np.bincount(rows, weights * weights)).astype(np.float32)
    if len(norms) <= 2 * DIMENSIONS:
        return np.zeros((0, DIMENSIONS), dtype=np.float32)
    matrix = sparse.csr_matrix((weights / norms[rows], (rows, stems)))
    probes = random.standard_normal((len(norms), DIMENSIONS + _SPARE_DIMENSIONS), dtype=np.float32)
    basis = np.linalg.qr(matrix @ (matrix.T @ probes))[0]
    projected = matrix.T @ basis
    variances, axes = np.linalg.eigh(projected.T @ projected)
    # The strongest axis is only how common a word is.
    kept = slice(-DIMENSIONS - 1, -1)
    vectors = projected @ (axes[:, kept] / np.sqrt(np.maximum(variances[kept], 1e-3)))
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-12)
    return unit
