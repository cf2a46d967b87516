"""From a trial to the report's section on it: the figures, and the cases broken down."""

import random
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypeVar

import numpy as np
from scipy import stats

from webacro.evaluation.figures import (
    Calibration,
    Disagreement,
    Group,
    PreEvaluation,
    Section,
    SenseError,
)
from webacro.evaluation.folds import Case
from webacro.evaluation.metrics import Marks, calibration, method_figures
from webacro.evaluation.trials import Reply, Trial

K = TypeVar("K")

CASES_FOR_AN_ERROR_RATE = 5
_COMMONNESS = {0: "0", 1: "1–2", 3: "3–4", 5: "5–9", 10: "10–29", 30: "30–99", 100: "100+"}
_LEADING = ("fused", "uad", "frequency", "sbe", "cosine", "iadef-dice-and", "acrodef-dice")
_DISAGREEMENTS = 12
_EXCERPT_EACH_SIDE = 160


def leading(methods: Iterable[str]) -> list[str]:
    """The few methods that stand for their families where there is no room for all."""
    names = list(methods)
    return (
        names if len(names) <= len(_LEADING) else [n for n in _LEADING if n in names] or names[:7]
    )


def section_of(trial: Trial, seed: int) -> Section:
    unavailable = {
        name: reasons.most_common(1)[0][0]
        for name, reasons in trial.refusals.items()
        if reasons.total() == len(trial.cases)
    }
    marks = Marks(trial, [name for name in trial.replies if name not in unavailable])
    cases, fused = marks.cases, marks.replies.get("fused")
    floors = list(_COMMONNESS)
    bands = _places(floors[bisect_right(floors, sense.documents) - 1] for sense in marks.senses)
    acronyms = _places(case.acronym for case in cases)
    senses = {(case.acronym, sense) for case in cases for sense in case.candidates}
    return Section(
        cases=len(cases),
        unknown_cases=len(trial.cases) - len(cases),
        documents=len({case.document for case in cases}),
        acronyms=len(acronyms),
        candidates_per_case=fmean(len(case.candidates) for case in cases),
        variants_per_sense=fmean(len(sense.variants) for _, sense in senses),
        chance=fmean(1 / len(case.candidates) for case in cases),
        methods=method_figures(trial, marks, seed),
        unavailable=unavailable,
        fused_all_cases=_calibration(trial.cases, trial.replies["fused"], False) if fused else None,
        fused_known_cases=_calibration(cases, fused, True) if fused else None,
        pre_evaluation=_pre_evaluation(trial, marks) if "uad" in marks.right else None,
        by_commonness=[_group(_COMMONNESS[floor], bands[floor], marks) for floor in sorted(bands)],
        by_acronym=[
            _group(acronym, acronyms[acronym], marks)
            for acronym in sorted(acronyms, key=lambda name: (-len(acronyms[name]), name))
        ],
        disagreements=_disagreements(marks, seed),
    )


def _places(keys: Iterable[K]) -> dict[K, list[int]]:
    places = defaultdict(list)
    for place, key in enumerate(keys):
        places[key].append(place)
    return places


def _group(name: str, places: list[int], marks: Marks) -> Group:
    senses = {(marks.cases[place].acronym, marks.senses[place].long_form) for place in places}
    accuracy = {method: float(right[places].mean()) for method, right in marks.right.items()}
    return Group(name, len(places), len(senses), accuracy)


def _calibration(cases: Sequence[Case], replies: Sequence[Reply], scaled: bool) -> Calibration:
    probabilities = [r.best / r.total if scaled and r.total else r.best for r in replies]
    pairs = zip(cases, replies, strict=True)
    right = [case.answer is not None and reply.favourite == case.answer for case, reply in pairs]
    return calibration(np.array(probabilities), np.array(right))


def _pre_evaluation(trial: Trial, marks: Marks) -> PreEvaluation:
    distances = np.array([trial.distances[place] for place in marks.places], dtype=float)
    pairs = zip(marks.cases, marks.senses, strict=True)
    senses = []
    for sense, places in _places((case.acronym, s.long_form) for case, s in pairs).items():
        known = [place for place in places if not np.isnan(distances[place])]
        if len(known) >= CASES_FOR_AN_ERROR_RATE:
            wrong = float(np.mean(~marks.right["uad"][known]))
            senses.append(SenseError(*sense, len(known), float(distances[known].mean()), wrong))
    columns = [sense.distance for sense in senses], [sense.error_rate for sense in senses]
    if len(senses) < 3 or any(np.ptp(column) < 1e-6 for column in columns):
        return PreEvaluation(senses, None, None)
    return PreEvaluation(
        senses, float(stats.pearsonr(*columns)[0]), float(stats.spearmanr(*columns)[0])
    )


def _disagreements(marks: Marks, seed: int) -> list[Disagreement]:
    """A random few, each about another acronym."""
    methods = leading(marks.replies)
    found: dict[str, Disagreement] = {}
    for place in random.Random(seed).sample(range(len(marks.cases)), len(marks.cases)):
        case = marks.cases[place]
        winners = {name: marks.replies[name][place].winner for name in methods}
        if case.acronym not in found and len(set(winners.values()) - {None}) > 1:
            answers = {
                name: None if winner is None else case.candidates[winner].long_form
                for name, winner in winners.items()
            }
            right = marks.senses[place].long_form
            found[case.acronym] = Disagreement(case.acronym, _excerpt(case), right, answers)
        if len(found) == _DISAGREEMENTS:
            break
    return list(found.values())


def around_mention(text: str, acronym: str) -> tuple[str, str, str]:
    """As `str.partition`, at the first place where the acronym is a word of its own."""
    found = re.search(rf"(?<!\w){re.escape(acronym)}s?(?!\w)", text)
    return (text[: found.start()], found[0], text[found.end() :]) if found else (text, "", "")


def _excerpt(case: Case) -> str:
    before, mention, _ = around_mention(case.text, case.acronym)
    at = len(before) if mention else 0
    start, end = max(at - _EXCERPT_EACH_SIDE, 0), at + _EXCERPT_EACH_SIDE
    text = " ".join(case.text[start:end].split())
    text = "… " + text.partition(" ")[2] if start else text
    return text.rpartition(" ")[0] + " …" if end < len(case.text) else text
