"""The paper's vector baselines. Each makes a sense a weighted sum of its context words' vectors."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from uad.arrays import Floats, heaviest
from uad.settings import Algorithm

TOP_WORDS = 50


def _top_words(counts: sparse.csr_matrix, weigh: Callable[[Floats, Floats], Floats]) -> Floats:
    """Each sense's words with the highest TF-IDF, weighed. A sense's contexts are one document."""
    pairs = counts.tocoo()
    idf = np.log((counts.shape[0] + 1) / np.bincount(pairs.col)[pairs.col])
    top = heaviest(pairs.row, pairs.data * idf, TOP_WORDS)
    places = pairs.row[top], pairs.col[top]
    weights: Floats = sparse.csr_matrix((weigh(pairs.data, idf)[top], places), shape=counts.shape)
    return weights


class Baseline(NamedTuple):
    algorithm: Algorithm
    weights: Callable[[sparse.csr_matrix], Floats]
    """From how often each word is near each sense, to its weight in that sense."""


BASELINES = {
    "sbe": Baseline("skip-gram", lambda counts: counts),
    "tbe": Baseline("cbow", lambda counts: _top_words(counts, lambda tf, idf: tf * idf)),
    "distr-sim": Baseline("cbow", lambda counts: _top_words(counts, lambda _tf, idf: idf)),
}
