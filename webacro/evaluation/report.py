"""The one report of a comparison, in every format."""

import io
import os
import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, fields
from pathlib import Path

import msgspec

from webacro.errors import UsageError
from webacro.evaluation import tables
from webacro.evaluation.figures import MethodFigures, Section
from webacro.spreadsheet import write_csv

_WIDTH = 80
_ACRONYMS_IN_MARKDOWN = 30
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~!$@]|:(?=//)|(?<=www)\.|^[#+=-]")
_HEADINGS = {"sentence": "Sentence as context", "document": "Whole document as context"}


@dataclass(frozen=True, repr=False)
class Report:
    """`cases` and `methods` are those of the first context."""

    design: str
    """Where the cases and the training came from."""
    backend: str
    seed: int
    queries_sent: int
    notes: list[str]
    contexts: dict[str, Section]

    @property
    def cases(self) -> int:
        return next(iter(self.contexts.values())).cases

    @property
    def methods(self) -> dict[str, MethodFigures]:
        return next(iter(self.contexts.values())).methods

    def __repr__(self) -> str:
        return self.to_table()

    def to_table(self) -> str:
        """Plain text that fits 80 columns."""
        blocks = [_filled(self._introduction())]
        for heading, section in self._sections():
            blocks.append(_filled(f"{heading}: {tables.summary(section)}"))
            for table in _method_tables(section):
                blocks.append(_aligned(table) + "\n" + _filled(table.caption))
            blocks += map(_filled, tables.remarks(section))
        return "\n\n".join([*blocks, *map(_filled, self.notes)]) + "\n"

    def to_json(self, *, indent: int = 2) -> str:
        """An indent of 0 gives one line."""
        context, first = next(iter(self.contexts.items()))
        lead = {"cases": first.cases, "methods": first.methods, "context": context}
        lead |= {"unknown_cases": first.unknown_cases, "unavailable": first.unavailable}
        data = msgspec.json.encode(lead | msgspec.to_builtins(self))
        return msgspec.json.format(data, indent=indent).decode() + "\n"

    def to_csv(self) -> str:
        """A row for each method in each context."""
        header = ["method", "context", "cases", *(field.name for field in fields(MethodFigures))]
        rows = (
            [name, context, section.cases, *astuple(figures)]
            for context, section in self.contexts.items()
            for name, figures in section.methods.items()
        )
        text = io.StringIO()
        write_csv([header, *rows], text)
        return text.getvalue()

    def to_markdown(self) -> str:
        blocks = ["# Methods compared", *map(_escaped, [self._introduction(), *self.notes])]
        for heading, section in self._sections():
            texts = [tables.summary(section), *tables.remarks(section)]
            blocks += [f"## {heading}", *map(_escaped, texts)]
            acronyms = tables.by_acronym(section)
            commonest = acronyms._replace(rows=acronyms.rows[:_ACRONYMS_IN_MARKDOWN])
            for table in (*_method_tables(section), tables.by_commonness(section), commonest):
                rows = [list(map(_escaped, row)) for row in (table.header, *table.rows)]
                rows.insert(1, ["---", *["--:"] * (len(table.header) - 1)])
                lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
                blocks += [f"### {table.title}", table.caption, lines]
        return "\n\n".join(blocks) + "\n"

    def to_html(self) -> str:
        """One page that loads nothing else and has no script."""
        from webacro.evaluation.page import page

        return page(self._introduction(), self.notes, dict(self._sections()))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the format that the file's suffix names."""
        text = renderer_for(Path(path))(self)
        Path(path).write_text(text, encoding="utf-8", errors="replace", newline="")

    def _introduction(self) -> str:
        return (
            f"{self.design} Seed {self.seed}; {self.queries_sent:,} queries were sent to the"
            f" {self.backend} backend."
        )

    def _sections(self) -> Iterator[tuple[str, Section]]:
        return ((_HEADINGS[context], section) for context, section in self.contexts.items())


_RENDERERS: dict[str, Callable[[Report], str]] = {
    ".html": Report.to_html,
    ".md": Report.to_markdown,
    ".json": Report.to_json,
    ".csv": Report.to_csv,
    ".txt": Report.to_table,
}


def renderer_for(path: Path) -> Callable[[Report], str]:
    if path.suffix.lower() not in _RENDERERS:
        raise UsageError(f"{path} names no format of report: end it in {', '.join(_RENDERERS)}")
    return _RENDERERS[path.suffix.lower()]


def _method_tables(section: Section) -> list[tables.Table]:
    made = [tables.ranking(section), tables.by_sense(section), tables.ranks_and_cost(section)]
    return made if section.methods else []


def _filled(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False)


def _aligned(table: tables.Table) -> str:
    rows = [table.header, *table.rows]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([r[0].ljust(first), *map(str.rjust, r[1:], widths)]) for r in rows)


def _escaped(text: str) -> str:
    """Markdown that shows as the text itself, on one line."""
    return text if text == "-" else _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
