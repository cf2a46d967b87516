"""The report's tables and sentences as plain text, which each format then lays out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from webacro.evaluation.figures import Group, MethodFigures, Section
from webacro.evaluation.metrics import RESAMPLES
from webacro.evaluation.sections import leading


class Table(NamedTuple):
    """The first column is of names, and the others of numbers."""

    title: str
    caption: str
    header: list[str]
    rows: list[list[str]]


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def _p(value: float | None) -> str:
    return "-" if value is None else "<0.001" if value < 0.001 else f"{value:.3f}"


def _by_method(
    title: str, caption: str, section: Section, columns: dict[str, Callable[[MethodFigures], str]]
) -> Table:
    rows = [[n, *(cell(own) for cell in columns.values())] for n, own in section.methods.items()]
    return Table(title, caption, ["method", *columns], rows)


def ranking(section: Section) -> Table:
    return _by_method(
        "Ranking",
        "In percent; no answer counts as wrong. The interval and the paired test come from"
        f" {RESAMPLES:,} resamples of the documents.",
        section,
        {
            "accuracy": lambda m: percent(m.accuracy),
            "95% CI": lambda m: f"{percent(m.accuracy_low)}-{percent(m.accuracy_high)}",
            "p vs uad": lambda m: _p(m.p_against_uad),
            "precision": lambda m: percent(m.precision),
            "coverage": lambda m: percent(m.coverage),
            "macro F1": lambda m: percent(m.macro_f1),
        },
    )


def by_sense(section: Section) -> Table:
    return _by_method(
        "Averages over senses",
        "Precision, recall and F1 in percent, weighted by cases (w.) and with all senses equal"
        " (macro). Minority is the accuracy where another candidate is commoner than the sense.",
        section,
        {
            "w. P": lambda m: percent(m.weighted_precision),
            "w. R": lambda m: percent(m.weighted_recall),
            "w. F1": lambda m: percent(m.weighted_f1),
            "macro P": lambda m: percent(m.macro_precision),
            "macro R": lambda m: percent(m.macro_recall),
            "macro F1": lambda m: percent(m.macro_f1),
            "minority": lambda m: percent(m.minority_accuracy),
        },
    )


def ranks_and_cost(section: Section) -> Table:
    return _by_method(
        "Ranks and cost",
        "How often the right sense is among the first 1, 2 or 3, and the sum of its ranks."
        " Declined is the percentage of unknown senses given no answer. Time is with warm caches.",
        section,
        {
            "rank 1": lambda m: percent(m.rank_1),
            "≤2": lambda m: percent(m.rank_2),
            "≤3": lambda m: percent(m.rank_3),
            "sum": lambda m: f"{m.sum_of_ranks:,}",
            "declined": lambda m: percent(m.unknown_declined),
            "queries": lambda m: f"{m.queries:,}",
            "ms/case": lambda m: f"{1000 * m.seconds_per_case:.3f}",
        },
    )


def _by_group(title: str, name: str, groups: Sequence[Group], section: Section) -> Table:
    methods = leading(section.methods)
    rows = [
        [g.name, f"{g.cases:,}", f"{g.senses:,}", *(percent(g.accuracy[m]) for m in methods)]
        for g in groups
    ]
    return Table(title, "Accuracy in percent.", [name, "cases", "senses tested", *methods], rows)


def by_commonness(section: Section) -> Table:
    title = "By how common the sense is"
    return _by_group(title, "training documents", section.by_commonness, section)


def by_acronym(section: Section) -> Table:
    return _by_group("By acronym", "acronym", section.by_acronym, section)


def summary(section: Section) -> str:
    unknown = f" Counted apart: {section.unknown_cases:,} cases whose sense is unknown."
    return (
        f"{section.cases:,} cases of {section.acronyms:,} acronyms in {section.documents:,}"
        f" documents. A case has {section.candidates_per_case:.1f} candidates on average, so chance"
        f" is {percent(section.chance)}%; a candidate merges {section.variants_per_sense:.1f}"
        f" wordings.{unknown if section.unknown_cases else ''}"
    )


def calibration(section: Section) -> str:
    if not (section.fused_all_cases and section.fused_known_cases):
        return ""
    error = f"The calibration error of fused is {section.fused_all_cases.error:.3f}"
    if not section.unknown_cases:
        return error + "."
    return (
        f"{error} with the unknown senses, and {section.fused_known_cases.error:.3f} without them"
        " (the candidates' probabilities scaled to sum to 1)."
    )


def correlation(section: Section) -> str:
    found = section.pre_evaluation
    if found is None or found.pearson is None:
        return ""
    return (
        f"Over {len(found.senses):,} senses, the distance to the nearest other sense correlates"
        f" with the error rate of uad at {found.pearson:.2f} (Pearson) and {found.spearman:.2f}"
        " (Spearman)."
    )


def unavailable(section: Section) -> list[str]:
    by_reason: dict[str, list[str]] = {}
    for name, reason in section.unavailable.items():
        by_reason.setdefault(reason, []).append(name)
    return [f"Unavailable: {', '.join(names)}, as {why}." for why, names in by_reason.items()]


def remarks(section: Section) -> list[str]:
    return [*filter(None, (calibration(section), correlation(section))), *unavailable(section)]
