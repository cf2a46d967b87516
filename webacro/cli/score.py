"""`webacro score`."""

from functools import partial
from typing import Annotated

import typer

from webacro.api import scoring
from webacro.cli import options
from webacro.cli.output import print_records, progress, say
from webacro.cli.score_table import score_lines
from webacro.errors import InputError


def score(
    acronym: Annotated[str, typer.Argument(metavar="ACRONYM", help="Letter case matters.")],
    context: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="A context word. Repeatable.")
    ] = None,
    text: Annotated[
        str | None, typer.Option(metavar="FILE", help="A document to use as the context, or -.")
    ] = None,
    candidate: Annotated[
        list[str] | None,
        typer.Option(metavar="LONG_FORM", help="Rank only the long forms given. Repeatable."),
    ] = None,
    method: options.MethodOption = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each query's count and the words that decided.")
    ] = False,
    context_from: options.ContextFromOption = "frequent",
    context_size: options.ContextSizeOption = 1,
    iacos_measure: options.IacosMeasureOption = "iadef-dice-and",
    stop_words: options.StopWordsOption = None,
    collection: options.CollectionOption = None,
    backend: options.BackendOption = "local",
    url: options.UrlOption = None,
    index: options.IndexOption = None,
    cache_dir: options.CacheDirOption = None,
    offline: options.OfflineOption = False,
    form: options.FormatOption = options.Format.TABLE,
    encoding: options.EncodingOption = None,
    text_field: options.TextFieldOption = None,
    skip_errors: options.SkipErrorsOption = False,
) -> None:
    """Rank an acronym's senses by every method, side by side."""
    passage = None
    if text is not None:
        documents = options.read_inputs([text], encoding, text_field, skip_errors)
        passage = "\n".join(document.text for document in documents)
        if not passage.strip():
            raise InputError(f"{text} has no text to use as the context: name another file")
    with progress(quiet_seconds=1) as show:
        result = scoring.score(
            acronym,
            context or (),
            text=passage,
            candidates=candidate or (),
            methods=method or (),
            explain=explain,
            context_from=context_from,
            context_size=context_size,
            iacos_measure=iacos_measure,
            stop_words=options.read_stop_words(stop_words),
            collection=collection,
            backend=backend,
            url=url,
            index=index,
            cache_dir=cache_dir,
            offline=offline,
            on_progress=partial(show, f"asking {backend}"),
        )
    for warning in result.warnings:
        say(f"warning: {warning}")
    print_records(
        [result],
        form,
        lines=partial(score_lines, every_method=bool(method), passage=text),
        columns=["acronym", "long_form", "documents", *result.winners],
        rows=lambda found: (
            [found.acronym, sense.long_form, sense.documents, *sense.scores.values()]
            for sense in found.candidates
        ),
        single=True,
    )
