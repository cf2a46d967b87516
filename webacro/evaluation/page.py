"""The report as one HTML page, with its charts inside it."""

from base64 import b64encode
from collections.abc import Mapping, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from webacro.evaluation import charts, tables
from webacro.evaluation.figures import Disagreement, Section
from webacro.evaluation.sections import CASES_FOR_AN_ERROR_RATE, around_mention


def page(introduction: str, notes: Sequence[str], sections: Mapping[str, Section]) -> str:
    environment = Environment(
        loader=PackageLoader("webacro.evaluation", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["image"] = lambda svg: (
        "data:image/svg+xml;base64," + b64encode(svg).decode()
    )
    return environment.get_template("page.html").render(
        introduction=introduction,
        notes=notes,
        sections=sections,
        tables=tables,
        charts=charts,
        around_mention=around_mention,
        by_answer=_by_answer,
        fewest_cases=CASES_FOR_AN_ERROR_RATE,
    )


def _by_answer(case: Disagreement) -> dict[str | None, list[str]]:
    """The methods behind each answer: the right one first, and no answer last."""
    methods: dict[str | None, list[str]] = {case.long_form: []}
    for name, answer in sorted(case.answers.items(), key=lambda item: item[1] is None):
        methods.setdefault(answer, []).append(name)
    return methods
