"""`webacro cache`."""

from dataclasses import astuple
from typing import Annotated, Literal

import typer

from webacro.cli import options
from webacro.cli.output import plain, print_records, say, table

_COLUMNS = ["backend", "address", "index", "counts", "searches"]


def cache(
    action: Annotated[Literal["show", "clear"], typer.Argument(help="What to do.")] = "show",
    clear: Annotated[bool, typer.Option("--clear", help="The same as clear.")] = False,
    backend: Annotated[
        str | None, typer.Option(metavar="NAME", help="Clear only this backend's answers.")
    ] = None,
    cache_dir: options.CacheDirOption = None,
    form: options.FormatOption = options.Format.TABLE,
) -> None:
    """Show or clear the cache of remote backends' answers."""
    from webacro.api.indexing import CacheSummary, cache_summary, clear_cache

    def rows(summary: CacheSummary) -> list[tuple[object, ...]]:
        return [astuple(source) for source in summary.sources]

    def lines(summary: CacheSummary) -> list[str]:
        if not summary.sources:
            return [plain(f"{summary.folder}: no answers")]
        heading = plain(f"{summary.folder}: {summary.bytes / 1e6:.1f} MB")
        return [heading, *table([_COLUMNS, *rows(summary)], "<<<>>", wrap=1)]

    if clear or action == "clear":
        say(f"answers deleted: {clear_cache(cache_dir, backend=backend):,}")
    summary = cache_summary(cache_dir)
    print_records([summary], form, lines=lines, columns=_COLUMNS, rows=rows, single=True)
