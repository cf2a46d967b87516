"""Each method's figures, from its replies."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np
from sklearn.metrics import precision_recall_fscore_support

from uad.arrays import Flags, Floats
from webacro.evaluation.figures import Calibration, MethodFigures, Threshold
from webacro.evaluation.folds import Case
from webacro.evaluation.trials import Reply, Trial

RESAMPLES = 2000
_CALIBRATION_BINS = 10
_CURVE_POINTS = 100


class Marks:
    """A trial's cases that have an answer, and which of them each method got right."""

    def __init__(self, trial: Trial, methods: Sequence[str]) -> None:
        self.places = [place for place, case in enumerate(trial.cases) if case.answer is not None]
        self.cases = [trial.cases[place] for place in self.places]
        self.senses = [case.candidates[case.answer or 0] for case in self.cases]
        self.replies = {name: [trial.replies[name][p] for p in self.places] for name in methods}
        answers = [case.answer for case in self.cases]
        self.right: dict[str, Flags] = {
            name: np.array([r.winner == answer for r, answer in zip(own, answers, strict=True)])
            for name, own in self.replies.items()
        }


def method_figures(trial: Trial, marks: Marks, seed: int) -> dict[str, MethodFigures]:
    resampled = resampled_accuracy([case.document for case in marks.cases], marks.right, seed)
    pairs = zip(marks.cases, marks.senses, strict=True)
    minority = np.array([any(c.documents > s.documents for c in k.candidates) for k, s in pairs])
    unknown = [place for place, case in enumerate(trial.cases) if case.answer is None]
    figures = {}
    for name, right in marks.right.items():
        replies = marks.replies[name]
        answered = sum(reply.winner is not None for reply in replies)
        low, high = np.quantile(resampled[name], [0.025, 0.975]).tolist()
        tested = name != "uad" and "uad" in resampled
        ranks = np.array([reply.rank or np.inf for reply in replies])
        declined = [trial.replies[name][place].winner is None for place in unknown]
        figures[name] = MethodFigures(
            accuracy=float(right.mean()),
            accuracy_low=low,
            accuracy_high=high,
            p_against_uad=p_value(resampled[name] - resampled["uad"]) if tested else None,
            precision=int(right.sum()) / max(answered, 1),
            coverage=answered / len(right),
            minority_accuracy=float(right[minority].mean()) if minority.any() else None,
            **_by_sense(marks.cases, replies),
            rank_1=float(np.mean(ranks <= 1)),
            rank_2=float(np.mean(ranks <= 2)),
            rank_3=float(np.mean(ranks <= 3)),
            sum_of_ranks=int(np.minimum(ranks, [len(c.candidates) for c in marks.cases]).sum()),
            unknown_declined=fmean(declined) if declined else None,
            queries=trial.queries[name],
            seconds_per_case=fmean(trial.seconds[name]),
        )
    return dict(sorted(figures.items(), key=lambda item: -item[1].accuracy))


def _by_sense(cases: Sequence[Case], replies: Sequence[Reply]) -> dict[str, float]:
    """Precision, recall and F1, averaged over the senses that are some case's answer."""
    labels: dict[tuple[str, str], int] = {}

    def label(case: Case, candidate: int | None) -> int:
        if candidate is None:
            return -1
        return labels.setdefault((case.acronym, case.candidates[candidate].long_form), len(labels))

    expected = [label(case, case.answer) for case in cases]
    answers = list(range(len(labels)))
    given = [label(case, reply.winner) for case, reply in zip(cases, replies, strict=True)]
    *scores, support = precision_recall_fscore_support(
        expected, given, labels=answers, average=None, zero_division=0
    )
    return {
        f"{average}_{name}": float(np.average(values, weights=weights))
        for average, weights in (("weighted", support), ("macro", None))
        for name, values in zip(("precision", "recall", "f1"), scores, strict=True)
    }


def resampled_accuracy(
    documents: Sequence[str], right: Mapping[str, Flags], seed: int
) -> dict[str, Floats]:
    """Each method's accuracy in the same resamples. A document's cases are drawn together."""
    owners = np.unique(documents, return_inverse=True)[1]
    sums = np.array([np.bincount(owners, own) for own in (np.ones(len(owners)), *right.values())])
    size = sums.shape[1]
    random = np.random.default_rng(seed)
    draws = (
        np.bincount(random.integers(size, size=size), minlength=size) for _ in range(RESAMPLES)
    )
    cases, *rights = np.array([sums @ times for times in draws]).T
    return {name: own / cases for name, own in zip(right, rights, strict=True)}


def p_value(differences: Floats) -> float:
    """Twice the share of resamples on the rarer side of no difference."""
    rarer = min(np.count_nonzero(differences <= 0), np.count_nonzero(differences >= 0))
    return min(2 * (int(rarer) + 1) / (len(differences) + 1), 1.0)


def calibration(probabilities: Floats, right: Flags) -> Calibration:
    bins = np.minimum((probabilities * _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    error = np.abs(np.bincount(bins, probabilities - right)).sum() / len(right)
    steps = np.quantile(probabilities, np.linspace(0, 1, _CURVE_POINTS + 1)[:-1], method="lower")
    curve = [
        Threshold(step, float(answered.mean()), float(right[answered].mean()))
        for step in np.unique(steps).tolist()
        for answered in [probabilities >= step]
    ]
    return Calibration(float(error), curve)
