"""`webacro senses`."""

from typing import Annotated

import typer

from webacro.api import inventory
from webacro.cli import options
from webacro.cli.output import print_records, table


def senses(
    acronym: Annotated[
        str | None, typer.Argument(metavar="[ACRONYM]", help="By default, every acronym.")
    ] = None,
    collection: options.CollectionOption = None,
    form: options.FormatOption = options.Format.TABLE,
) -> None:
    """Show or export the senses in a collection."""
    print_records(
        inventory.all_senses(collection=collection)
        if acronym is None
        else [inventory.senses(acronym, collection=collection)],
        form,
        lines=_lines,
        columns=["acronym", "long_form", "documents", "variants"],
        rows=lambda found: (
            [found.acronym, sense.long_form, sense.documents, " | ".join(sense.variants)]
            for sense in found.senses
        ),
        single=acronym is not None,
    )


def _lines(found: inventory.Senses) -> list[str]:
    rows = [(s.long_form, f"{s.documents:,}", len(s.variants)) for s in found.senses]
    return table([(found.acronym, "documents", "variants"), *rows], "<>>")
