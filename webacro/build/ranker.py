"""Fits `fused`'s ranker to held-out cases, by Adam on the log-loss."""

import numpy as np

from uad.arrays import Flags, Floats, Ints, spread
from webacro.methods.fused.evidence import NAMES
from webacro.methods.fused.ranker import Ranker, softmax

# Where a corpus is too small to fit anything, these rounded weights rank alone.
_START = {
    "constant": -3.0,
    "log documents": 0.5,
    "log share of the acronym's documents": 0.3,
    "cosine": 6.0,
    "nearby cosine": 3.0,
    "topic": 2.0,
    "own words": 3.0,
}
_FEWEST_CASES = 300
_HIDDEN = 48
_EPOCHS = 10
_CASES_A_STEP = 256
_RATE = 0.01


def fit_ranker(evidence: Floats, bounds: Ints, right: Flags, random: np.random.Generator) -> Ranker:
    """`bounds` cuts the rows into cases. A case with no `right` row has an unknown sense."""
    start = np.array([_START.get(name, 0.0) for name in NAMES], dtype=np.float32)
    hidden = (random.normal(size=(len(NAMES), _HIDDEN)) / np.sqrt(len(NAMES))).astype(np.float32)
    linear, output = np.zeros_like(start), np.zeros(_HIDDEN, dtype=np.float32)
    cases = len(bounds) - 1
    if cases < _FEWEST_CASES:
        return Ranker(start, hidden, output)

    # Standardising is a linear map, given the constant column, so it folds into the weights.
    scales = 1 / np.maximum(evidence.std(axis=0), 0.05)
    standardise = np.diag(scales)
    standardise[0] = -evidence.mean(axis=0) * scales
    standardise[0, 0] = 1
    batches = []
    for chosen in np.array_split(random.permutation(cases), -(-cases // _CASES_A_STEP)):
        rows = spread(bounds[chosen], bounds[chosen + 1])[0]
        own_bounds = np.pad(np.cumsum(np.diff(bounds)[chosen]), (1, 0))
        batches.append(
            (evidence[rows] @ standardise, evidence[rows] @ start, right[rows], own_bounds)
        )

    parameters = [linear, hidden, output]
    means, squares = ([np.zeros_like(p) for p in parameters] for _ in range(2))
    steps = max(_EPOCHS * len(batches), 200)
    decay = np.float32(3 / cases)
    for step in range(steps):
        inputs, base, truth, own_bounds = batches[step % len(batches)]
        active = np.maximum(inputs @ hidden, 0)
        logits = base + inputs @ linear + active @ output
        errors = ((softmax(logits, own_bounds) - truth) / (len(own_bounds) - 1)).astype(np.float32)
        gradients = [
            inputs.T @ errors,
            (inputs.T * errors) @ np.sign(active) * output,
            active.T @ errors,
        ]
        rate = _RATE * (1 - step / steps)
        for parameter, mean, square, loss in zip(
            parameters, means, squares, gradients, strict=True
        ):
            gradient = loss + decay * parameter
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            parameter -= rate * mean / (np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-8)
    return Ranker(start + standardise @ linear, standardise @ hidden, output)
