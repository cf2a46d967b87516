"""`webacro audit`."""

from dataclasses import astuple, dataclass, fields
from pathlib import Path
from typing import Annotated, Any

import typer

from webacro.api import auditing
from webacro.cli import options
from webacro.cli.output import print_lines, print_records, table, wrapped
from webacro.collection.schema import Edit
from webacro.errors import UsageError

_PAIRS_IN_A_TABLE = 20


@dataclass(frozen=True)
class _NumberedEdit:
    number: int
    acronym: str
    long_form: str
    into: str | None


def audit(
    acronym: Annotated[
        str | None, typer.Argument(metavar="[ACRONYM]", help="By default, every acronym.")
    ] = None,
    merge: Annotated[
        str | None, typer.Option(metavar="LONG_FORM", help="A sense to merge --into another.")
    ] = None,
    into: Annotated[
        str | None, typer.Option(metavar="LONG_FORM", help="The sense that keeps its name.")
    ] = None,
    drop: Annotated[str | None, typer.Option(metavar="LONG_FORM", help="A sense to drop.")] = None,
    edits: Annotated[bool, typer.Option("--edits", help="List the merges and drops.")] = False,
    undo: Annotated[int | None, typer.Option(metavar="N", help="Take back edit N.")] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Make the edit in a new copy.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Pairs to list; a table has 20.")
    ] = None,
    fewest_documents: Annotated[
        int, typer.Option(min=1, metavar="N", help="Leave out senses that fewer define.")
    ] = 1,
    collection: options.CollectionOption = None,
    form: options.FormatOption = options.Format.TABLE,
) -> None:
    """List the pairs of senses that UAD will confuse; merge or drop senses."""
    changes = sum(given is not None for given in (merge, drop, undo))
    if changes + edits > 1:
        raise UsageError("--merge, --drop, --undo and --edits do not go together: give one")
    if (merge is None) != (into is None):
        raise UsageError("--merge and --into need each other: give both")
    if output is not None and not changes:
        raise UsageError("--output takes an edited copy: give --merge, --drop or --undo")
    if acronym is None and (merge, drop) != (None, None):
        raise UsageError("an edit needs the acronym: webacro audit ACRONYM --drop LONG_FORM")

    if undo is not None:
        edit = auditing.undo_edit(undo, collection=collection, output=output)
    elif acronym is not None and merge is not None and into is not None:
        edit = auditing.merge_senses(acronym, merge, into, collection=collection, output=output)
    elif acronym is not None and drop is not None:
        edit = auditing.drop_sense(acronym, drop, collection=collection, output=output)
    elif edits:
        listed = enumerate(auditing.list_edits(collection=collection), 1)
        _print_edits([(n, edit) for n, edit in listed if acronym in (None, edit.acronym)], form)
        return
    else:
        pairs = auditing.audit(
            acronym, limit=limit, fewest_documents=fewest_documents, collection=collection
        )
        _print_pairs(pairs, limit or _PAIRS_IN_A_TABLE, form)
        return
    done = f"{output or collection}: {'' if undo is None else 'took back: '}{_described(edit)}."
    print_records(
        [edit],
        form,
        lines=lambda _: wrapped(done),
        columns=Edit.__struct_fields__,
        rows=lambda made: [[made.acronym, made.long_form, made.into]],
        single=True,
    )


def _described(edit: Edit) -> str:
    change = "dropped" if edit.into is None else f"merged into '{edit.into}'"
    return f"{edit.acronym} '{edit.long_form}' {change}"


def _print_data(records: list[Any], kind: type, form: str) -> None:
    columns = [field.name for field in fields(kind)]
    print_records(records, form, lines=lambda _: (), columns=columns, rows=lambda r: [astuple(r)])


def _print_edits(edits: list[tuple[int, Edit]], form: str) -> None:
    if form != "table":
        numbered = [_NumberedEdit(n, e.acronym, e.long_form, e.into) for n, e in edits]
        _print_data(numbered, _NumberedEdit, form)
    elif edits:
        rows = [(number, _described(edit)) for number, edit in edits]
        print_lines(table([("edit", "change"), *rows], "><", wrap=1))
    else:
        print_lines(["No merges or drops."])


def _print_pairs(pairs: list[auditing.SensePair], shown: int, form: str) -> None:
    if form != "table":
        _print_data(pairs, auditing.SensePair, form)
        return
    if not pairs:
        print_lines(["No pairs: no two senses have enough examples for a vector each."])
        return
    rows = [("distance", "acronym", "senses", "documents")]
    for pair in pairs[:shown]:
        rows.append((f"{pair.distance:.3f}", pair.acronym, pair.first, f"{pair.first_documents:,}"))
        rows.append(("", "", pair.second, f"{pair.second_documents:,}"))
    print_lines(table(rows, "><<>", wrap=2))
    if len(pairs) > shown:
        print_lines([f"… and {len(pairs) - shown:,} pairs further apart (--limit shows more)"])
    advice = "Mend a pair: webacro audit ACRONYM --merge SENSE --into SENSE, or --drop SENSE"
    print_lines(["", advice])
