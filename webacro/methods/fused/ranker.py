"""A small network from a candidate's evidence to its log-odds against "unknown"."""

import numpy as np
from msgspec import Struct

from uad.arrays import Floats, Ints


class Ranker(Struct, frozen=True):
    """A linear score, plus one hidden layer for how the kinds of evidence bear on one another."""

    linear: Floats
    hidden: Floats
    output: Floats

    def logits(self, evidence: Floats) -> Floats:
        # In single precision, the last digits would depend on how many rows share the product.
        evidence = evidence.astype(np.float64)
        logits: Floats = (
            evidence @ self.linear + np.maximum(evidence @ self.hidden, 0) @ self.output
        )
        return logits


def softmax(logits: Floats, bounds: Ints, unknown: Floats | float = 0.0) -> Floats:
    """Probabilities within each run of candidates; what they leave over belongs to "unknown"."""
    sizes = bounds[1:] - bounds[:-1]
    peaks = np.maximum(np.maximum.reduceat(logits, bounds[:-1]), unknown)
    weights = np.exp(logits - peaks.repeat(sizes))
    totals = np.add.reduceat(weights, bounds[:-1]) + np.exp(unknown - peaks)
    probabilities: Floats = weights / totals.repeat(sizes)
    return probabilities
