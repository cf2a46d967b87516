"""`webacro build`."""

from pathlib import Path
from typing import Annotated

import typer

from webacro.cli import options
from webacro.cli.output import print_records, progress, wrapped


def build(
    inputs: options.Inputs,
    collection: Annotated[
        Path, options.shared_option("collection", "The file to write.", metavar="FILE")
    ],
    append: Annotated[
        bool, typer.Option("--append", help="Add the documents whose ids are new.")
    ] = False,
    no_uad: options.NoUadOption = False,
    uad_settings: options.UadSettingsOption = None,
    pretrained: options.PretrainedOption = None,
    merge: options.MergeOption = None,
    stop_words: options.StopWordsOption = None,
    jobs: options.JobsOption = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Mine on this Dask cluster.")
    ] = None,
    backend: Annotated[
        str,
        options.shared_option(
            "backend", "Where the text goes: local, elasticsearch or whoosh.", metavar="NAME"
        ),
    ] = "local",
    url: options.UrlOption = None,
    index: options.IndexOption = None,
    form: options.FormatOption = options.Format.TABLE,
    encoding: options.EncodingOption = None,
    text_field: options.TextFieldOption = None,
    skip_errors: options.SkipErrorsOption = False,
) -> None:
    """Make a collection from documents."""
    from webacro.api.building import build_collection

    with progress(quiet_seconds=0.5) as show:
        summary = build_collection(
            options.read_inputs(inputs, encoding, text_field, skip_errors),
            collection,
            append=append,
            uad=not no_uad,
            uad_settings=uad_settings,
            pretrained=pretrained,
            merge=merge,
            stop_words=options.read_stop_words(stop_words),
            jobs=jobs,
            scheduler=scheduler,
            backend=backend,
            url=url,
            index=index,
            on_progress=show,
        )
    figures = ["documents", "added", "repeated", "acronyms", "senses"]
    new = f" ({summary.added:,} new)" if append else ""
    left_out = (
        f" Left out {summary.repeated:,} with an id already seen." if summary.repeated else ""
    )
    print_records(
        [summary],
        form,
        lines=lambda built: wrapped(
            f"{collection}: {built.documents:,} documents{new}, {built.acronyms:,} acronyms,"
            f" {built.senses:,} senses.{left_out}"
        ),
        columns=figures,
        rows=lambda built: [[getattr(built, figure) for figure in figures]],
        single=True,
    )
