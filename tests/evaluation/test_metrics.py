"""The figures against answers worked out another way."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import f1_score

from webacro import Sense
from webacro.evaluation.folds import Case
from webacro.evaluation.metrics import calibration, p_value, resampled_accuracy
from webacro.evaluation.sections import section_of
from webacro.evaluation.trials import Reply, Trial

SENSES = tuple(Sense(name, (name,), size) for name, size in (("a", 40), ("b", 6), ("c", 2)))


def section(answers, replies, distances=None):
    cases = [Case(str(n), "X", "X here", SENSES, answer) for n, answer in enumerate(answers)]
    distances = distances or [None] * len(cases)
    return section_of(Trial(cases, distances, {"uad": replies}, seconds={"uad": [0.0]}), 0)


def test_a_small_worked_example():
    replies = [Reply(0, 1), Reply(1, 2), Reply(1, 1), Reply(None, None), Reply(None, None)]
    found = section([0, 0, 1, 2, None, None], [*replies, Reply(0, None)])
    own = found.methods["uad"]
    assert (found.cases, found.unknown_cases, own.unknown_declined) == (4, 2, 0.5)
    assert (own.accuracy, own.precision, own.coverage) == (0.5, 2 / 3, 0.75)
    assert (own.rank_1, own.rank_2, own.rank_3, own.sum_of_ranks) == (0.5, 0.75, 0.75, 7)
    assert own.macro_precision == pytest.approx((1 + 0.5 + 0) / 3)
    assert own.weighted_precision == pytest.approx((2 + 0.5 + 0) / 4)
    assert own.minority_accuracy == 0.5
    bands = [(group.name, group.accuracy["uad"]) for group in found.by_commonness]
    assert bands == [("1–2", 0), ("5–9", 1), ("30–99", 0.5)]


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(-1, 2)), min_size=1, max_size=20))
def test_f1_is_scikit_learns(pairs):
    answers, given = zip(*pairs, strict=True)
    own = section(answers, [Reply(None if g < 0 else g, None) for g in given]).methods["uad"]
    for average in ("macro", "weighted"):
        expected = f1_score(answers, given, labels=sorted(set(answers)), average=average)
        assert getattr(own, f"{average}_f1") == pytest.approx(expected)
    assert own.weighted_recall == pytest.approx(own.accuracy)
    assert own.accuracy_low <= own.accuracy <= own.accuracy_high


def test_resampling_draws_documents_not_cases():
    right = np.arange(400) < 200
    for size in (1, 16):
        documents = [str(case // size) for case in range(400)]
        spread = resampled_accuracy(documents, {"m": right}, 0)["m"].std()
        assert spread == pytest.approx(0.5 / (400 / size) ** 0.5, rel=0.1)


def test_the_paired_test_sees_a_small_steady_gain_and_no_other():
    base = np.arange(400) < 200
    right = {"base": base, "better": np.arange(400) < 212, "other": ~base}
    resampled = resampled_accuracy(list(map(str, range(400))), right, 0)
    p = {name: p_value(own - resampled["base"]) for name, own in resampled.items()}
    assert p["better"] < 0.01 < 0.5 < p["other"] <= p["base"] == 1


def test_calibration_error_and_curve():
    found = calibration(np.array([0.95] * 4 + [0.55] * 4), np.array([1, 1, 1, 1, 1, 0, 0, 0], bool))
    assert found.error == pytest.approx((0.05 + 0.3) / 2)
    assert [(t.coverage, t.precision) for t in found.curve] == [(1, 5 / 8), (0.5, 1)]


def test_distance_is_correlated_with_the_error_rate():
    answers = [sense for sense in range(3) for _ in range(5)]
    wrong = [4, 2, 1]
    replies = [Reply(None if n % 5 < wrong[a] else a, None) for n, a in enumerate(answers)]
    found = section(answers, replies, [0.1 * (answer + 1) for answer in answers]).pre_evaluation
    assert found.spearman == pytest.approx(-1)
    assert found.pearson == pytest.approx(np.corrcoef([1, 2, 3], wrong)[0, 1])
