"""IAcos: the cosine winner, provided that a hit-count measure puts it among its first few."""

from webacro.methods.question import Outcome, Ranking, Unavailable

DEPTHS = {"iacos-1": 1, "iacos-2": 2, "iacos-3": 3}


def combine(cosine: Outcome, measure: Outcome, depth: int) -> Outcome:
    """A candidate outside the measure's first `depth` has no score."""
    if isinstance(cosine, Unavailable):
        return cosine
    if isinstance(measure, Unavailable):
        return measure
    # Beating the score in place `depth + 1` is having a rank of `depth` or better, ties included.
    ordered = sorted(filter(None, measure.scores), reverse=True)
    bar = ordered[depth] if len(ordered) > depth else 0.0
    scores = [
        similarity if score and score > bar else None
        for similarity, score in zip(cosine.scores, measure.scores, strict=True)
    ]
    admitted = cosine.winner is not None and scores[cosine.winner] is not None
    return Ranking(scores, cosine.winner if admitted else None)
