"""A `Score` as text that fits 80 columns: the answer, the senses by method, and the small print."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from webacro.api.score_result import Candidate, Explanation, Score
from webacro.cli.output import table, wrapped

MAIN_METHODS = ("fused", "uad", "iadef-dice-and", "acrodef-dice", "cosine")
_METHODS_A_TABLE = 5
_SENSES_SHOWN = 8


def score_lines(result: Score, *, every_method: bool, passage: str | None) -> Iterator[str]:
    asked = [name for name in result.winners if every_method or name in MAIN_METHODS]
    asked.sort(key=lambda name: (*MAIN_METHODS, name).index(name) if not every_method else 0)
    methods = [name for name in asked if name not in result.unavailable]
    senses = _senses_shown(result, methods)
    yield from wrapped(_answer(result, methods, passage), "  ")
    for start in range(0, len(methods) or 1, _METHODS_A_TABLE):
        yield ""
        yield from _table(result, senses, methods[start : start + _METHODS_A_TABLE])
    if folded := len(result.candidates) - len(senses):
        yield f"… and {folded} rarer {'sense' if folded == 1 else 'senses'} (--format json has all)"
    yield ""
    yield "* marks each method's winner; - is no score; docs is how many define the sense."
    context = (
        f", with the context {' AND '.join(result.context)}" if passage and result.context else ""
    )
    yield from wrapped(f"Counts: {result.corpus}{context}.", "  ")
    remarks = defaultdict(list)
    for name in asked:
        if name in result.unavailable:
            remarks[f"unavailable: {result.unavailable[name]}"].append(name)
        elif name in result.notes:
            remarks[result.notes[name]].append(name)
    for remark, names in remarks.items():
        yield from wrapped(f"{', '.join(names)}: {remark}.", "  ")
    if result.explanation:
        yield from _explanation(result.explanation)


def _answer(result: Score, methods: Sequence[str], passage: str | None) -> str:
    subject = result.acronym
    if passage or result.context:
        subject += f" in {passage}" if passage else f" near {', '.join(result.context)}"
    if not methods:
        return f"{subject}: no answer"
    method = "fused" if "fused" in methods else methods[0]
    winner = result.winners[method]
    if winner is None:
        return f"{subject}: {'unknown' if method == 'fused' else 'no answer'} ({method})"
    score = next(sense.scores[method] for sense in result.candidates if sense.long_form == winner)
    if method != "fused" or score is None:
        return f"{subject}: {winner} ({method})"
    hedge = "perhaps " if round(score, 2) < 0.5 else ""
    return f"{subject}: {hedge}{winner} (fused, probability {score:.2f})"


def _senses_shown(result: Score, methods: Sequence[str]) -> list[Candidate]:
    """The winners and the commonest senses, and a short tail whole. The answer comes first."""
    winners = [result.winners[name] for name in methods]
    most = _SENSES_SHOWN if len(result.candidates) > _SENSES_SHOWN + 4 else len(result.candidates)
    shown = [
        sense
        for rank, sense in enumerate(result.candidates)
        if rank < most or sense.long_form in winners
    ]
    return sorted(shown, key=lambda sense: sense.long_form not in winners[:1])


def _table(result: Score, senses: Sequence[Candidate], methods: Sequence[str]) -> list[str]:
    # Names are stacked at their hyphens, which leaves the room to the long forms.
    names = [name.replace("-", "-\n").split("\n") if len(name) > 7 else [name] for name in methods]
    height = max(map(len, names), default=1)
    stacks = [[""] * (height - len(name)) + name for name in [["sense"], ["docs"], *names]]
    header = [
        [row[0], row[1], *(part + " " for part in row[2:])] for row in zip(*stacks, strict=True)
    ]
    rows = [
        [
            sense.long_form,
            f"{sense.documents:,}",
            *(
                _number(sense.scores[name], name)
                + ("*" if result.winners[name] == sense.long_form else " ")
                for name in methods
            ),
        ]
        for sense in senses
    ]
    return table([*header, *rows], "<>" + ">" * len(methods), gap=1)


def _number(score: float | None, method: str) -> str:
    if not score:
        return "-" if score is None else "0"
    if abs(score) >= 100:
        return f"{score:.0f}" if score < 1e6 else f"{score:.1e}"
    return f"{score:.3f}" if abs(score) >= 0.001 or "def-" not in method else f"{score:.1e}"


def _explanation(explanation: Explanation) -> Iterator[str]:
    if explanation.words:
        yield ""
        weighed = (f"{evidence.word} {evidence.weight:+.1f}" for evidence in explanation.words)
        yield from wrapped(f"Words that decided fused: {', '.join(weighed)}.", "  ")
    if explanation.queries:
        yield ""
        counts = [(f"{count.documents:,}", count.query) for count in explanation.queries]
        yield from table([("count", "query"), *counts], "><", wrap=1)
