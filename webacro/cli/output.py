"""Printing: records in each format, plain tables, messages and progress."""

import re
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice, zip_longest
from typing import TypeVar

import msgspec

from webacro.spreadsheet import write_csv

T = TypeVar("T")

WIDTH = 80
# Users' text must not reach a terminal as escape sequences.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
_SECONDS_BETWEEN_LINES = 5


def plain(text: object) -> str:
    return _CONTROLS.sub(" ", str(text))


def say(message: str) -> None:
    """One line on stderr."""
    print(f"webacro: {plain(message)}", file=sys.stderr)


def wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(plain(text), WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def table(rows: Sequence[Sequence[object]], align: str, wrap: int = 0, gap: int = 2) -> list[str]:
    """Lines for rows under a header. `align` has `<` or `>` for each column.

    Column `wrap` is folded so that the table fits the width.
    """
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    spare = WIDTH - sum(widths) - gap * (len(widths) - 1)
    widths[wrap] = min(widths[wrap], max(widths[wrap] + spare, 16))
    layout = (" " * gap).join(
        f"{{:{side}{width}}}" for side, width in zip(align, widths, strict=True)
    )
    lines = []
    for row in cells:
        parts = [[cell] for cell in row]
        if len(row[wrap]) > widths[wrap]:
            parts[wrap] = textwrap.wrap(row[wrap], widths[wrap], subsequent_indent="  ")
        lines += [layout.format(*line).rstrip() for line in zip_longest(*parts, fillvalue="")]
    return lines


def print_lines(lines: Iterable[str]) -> None:
    sys.stdout.write("".join(line + "\n" for line in lines))


def print_records(
    records: Iterable[T],
    form: str,
    *,
    lines: Callable[[T], Iterable[str]],
    columns: Sequence[str],
    rows: Callable[[T], Iterable[Sequence[object]]],
    single: bool = False,
) -> None:
    """Print records as they come: `lines` makes a record's table, and `rows` its CSV rows.

    JSON is an array of the records, or with `single` the one record.
    """
    records = iter(records)
    # An input that cannot be opened should fail before a header is printed.
    records = chain(list(islice(records, 1)), records)
    if form == "csv":
        write_csv(chain([columns], chain.from_iterable(map(rows, records))), sys.stdout)
    elif form == "table":
        for number, record in enumerate(records):
            print_lines(chain([""] if number else [], lines(record)))
    elif form == "jsonl" or single:
        for record in records:
            data = msgspec.json.encode(record)
            print_lines([(msgspec.json.format(data) if form == "json" else data).decode()])
    else:
        sys.stdout.write("[")
        for number, record in enumerate(records):
            sys.stdout.write((",\n" if number else "\n") + msgspec.json.encode(record).decode())
        sys.stdout.write("\n]\n")
    sys.stdout.flush()


@contextmanager
def progress(*, quiet_seconds: float = 0) -> Iterator[Callable[[str, int, int | None], None]]:
    """A callback that shows a stage, how much is done and the total, after `quiet_seconds`.

    A terminal gets a live bar; a log gets a line for each stage and every few seconds.
    """
    started = shown_at = time.monotonic()
    shown_stage = ""
    bar = None

    def show(stage: str, done: int, total: int | None) -> None:
        nonlocal shown_at, shown_stage, bar
        now = time.monotonic()
        if now - started < quiet_seconds:
            return
        label = (
            stage + (f": {done:,}" if done else "") + (f" of {total:,}" if done and total else "")
        )
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            if bar is None:
                bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
                bar.start()
            if stage != shown_stage:
                for task in bar.task_ids:
                    bar.remove_task(task)
                bar.add_task(label, total=total)
            bar.update(bar.task_ids[0], description=label, completed=done, total=total)
        elif stage != shown_stage or now - shown_at >= _SECONDS_BETWEEN_LINES:
            shown_at = now
            say(label)
        shown_stage = stage

    try:
        yield show
    finally:
        if bar is not None:
            bar.stop()
