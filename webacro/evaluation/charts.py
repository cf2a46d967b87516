"""The report's charts, as SVG. They name methods only, so no text from a document reaches them."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from webacro.evaluation.figures import Section
from webacro.evaluation.sections import leading

# Okabe and Ito's palette, which the colour-blind can tell apart, by the first word of a name.
_COLOURS = {
    "fused": "#d55e00",
    "uad": "#0072b2",
    "frequency": "#666666",
    "iadef": "#009e73",
    "acrodef": "#e69f00",
    "cosine": "#cc79a7",
    "iacos": "#cc79a7",
}
_BASELINE_COLOUR = "#56b4e9"
_STYLE = {
    "svg.hashsalt": "webacro",
    "text.parse_math": False,
    "font.size": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#999999",
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#ececec",
    "legend.frameon": False,
}
_SIZE = (5.4, 4.4)


def _colour(method: str) -> str:
    return _COLOURS.get(method.split("-")[0], _BASELINE_COLOUR)


def _ranking(axes: Axes, section: Section) -> None:
    for name, own in reversed(section.methods.items()):
        axes.plot([own.accuracy_low, own.accuracy_high], [name, name], color=_colour(name), lw=2)
        axes.plot(own.accuracy, name, "o", color=_colour(name), markersize=5.5)
    axes.axvline(section.chance, color="#999999", linestyle=":", label="chance")
    axes.legend(loc="lower right")
    axes.set(xlabel="accuracy, with its 95% interval", xlim=(0, 1.01))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def pareto_front(section: Section) -> list[str]:
    """The methods that no other beats in both precision and recall, by rising recall."""
    points = {name: (own.accuracy, own.precision) for name, own in section.methods.items()}
    return [
        name
        for name, own in sorted(points.items(), key=lambda item: item[1])
        if not any(o != own and o[0] >= own[0] and o[1] >= own[1] for o in points.values())
    ]


def _pareto(axes: Axes, section: Section) -> None:
    methods, front = section.methods, pareto_front(section)
    corners = [methods[name].accuracy for name in front], [methods[n].precision for n in front]
    axes.step(*corners, where="pre", color="#999999", linewidth=1)
    axes.scatter(*corners, s=150, facecolor="none", edgecolor="#333333")
    for name, own in methods.items():
        axes.plot(own.accuracy, own.precision, "o", color=_colour(name), markersize=5.5)
    axes.margins(0.16)
    axes.set(xlabel="recall (right answers over cases)", ylabel="precision")
    _as_shares(axes)
    # A label that would cover another one is left out; the tables have every figure.
    placed: list[tuple[float, float]] = []
    axes.autoscale_view()
    for name in dict.fromkeys([*front, *leading(methods), *methods]):
        point = methods[name].accuracy, methods[name].precision
        x, y = axes.transLimits.transform(point)
        if all(abs(x - other_x) > 0.2 or abs(y - other_y) > 0.04 for other_x, other_y in placed):
            placed.append((x, y))
            axes.annotate(name, point, (9, -3), textcoords="offset points", fontsize=8.5)


def _commonness(axes: Axes, section: Section) -> None:
    names = [f"{group.name}\n({group.cases:,})" for group in section.by_commonness]
    for method in leading(section.methods):
        accuracy = [group.accuracy[method] for group in section.by_commonness]
        axes.plot(names, accuracy, "o-", color=_colour(method), label=method, markersize=4)
    axes.set(xlabel="training documents that define the sense (cases)", ylabel="accuracy")
    axes.set_ylim(-0.02, 1.02)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(ncols=4, loc="lower center", bbox_to_anchor=(0.5, 1), fontsize=8, columnspacing=1)


def _distance(axes: Axes, section: Section) -> None:
    senses = section.pre_evaluation.senses if section.pre_evaluation else []
    axes.scatter(
        [sense.distance for sense in senses],
        [sense.error_rate for sense in senses],
        s=[9 * sense.cases**0.5 for sense in senses],
        color=_colour("uad"),
        alpha=0.45,
        linewidths=0,
    )
    axes.set(xlabel="cosine distance to the nearest other sense", ylabel="error rate of uad")
    axes.set_ylim(-0.04, 1.04)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _coverage(axes: Axes, section: Section) -> None:
    with_unknown = section.fused_all_cases if section.unknown_cases else None
    for label, found, line in (
        ("known senses", section.fused_known_cases, "-"),
        ("with the unknown senses", with_unknown, "--"),
    ):
        if found:
            points = [p.coverage for p in found.curve], [p.precision for p in found.curve]
            axes.plot(*points, line, color=_colour("fused"), label=label)
    axes.set(xlabel="coverage", ylabel="precision", xlim=(0, 1.01))
    axes.legend(loc="lower left")
    _as_shares(axes)


def _as_shares(axes: Axes) -> None:
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(
            lambda share, _: f"{100 * share:g}%" if 0 <= share < 1.0001 else ""
        )


@contextmanager
def _drawing(svg: io.BytesIO) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=_SIZE, layout="constrained")
        yield figure.subplots()
        figure.savefig(svg, format="svg", metadata={"Date": None})


def charts(section: Section) -> dict[str, bytes]:
    """Those for which the section has the figures."""
    drawn = {}
    for name, draw, wanted in (
        ("ranking", _ranking, section.methods),
        ("pareto", _pareto, section.methods),
        ("commonness", _commonness, section.methods),
        ("distance", _distance, section.pre_evaluation and section.pre_evaluation.senses),
        ("coverage", _coverage, section.fused_all_cases),
    ):
        if wanted:
            with _drawing(svg := io.BytesIO()) as axes:
                draw(axes, section)
            drawn[name] = svg.getvalue()
    return drawn
