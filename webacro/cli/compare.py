"""`webacro compare`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from webacro.cli import options
from webacro.cli.output import plain, print_lines, progress, say
from webacro.errors import UsageError


class Context(StrEnum):
    SENTENCE = "sentence"
    DOCUMENT = "document"


def _number(help: str) -> Any:
    return typer.Option(metavar="N", help=help)


def _file(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help)


def compare(
    inputs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[INPUT...]", help="Files, folders, or - for standard input."),
    ] = None,
    cases: Annotated[Path | None, _file("Labelled cases to use in place of masked ones.")] = None,
    senses: Annotated[Path | None, _file("The candidates of the labelled cases.")] = None,
    report: Annotated[
        list[Path] | None, _file("Also write .html, .md, .json, .csv or .txt. Repeatable.")
    ] = None,
    method: options.MethodOption = None,
    context: Annotated[
        list[Context] | None, typer.Option(help="What the methods see; by default each in turn.")
    ] = None,
    folds: Annotated[
        int | None, _number("Cross-validate. By default a quarter is held out.")
    ] = None,
    split: Annotated[
        Literal["document", "sentence"],
        typer.Option(help="Sentence folds leak: use them only to compare with the UAD paper."),
    ] = "document",
    seed: Annotated[int, _number("Decides the split, the vectors and the resamples.")] = 0,
    sample: Annotated[int | None, _number("The most cases for each context and fold.")] = None,
    fewest_documents: Annotated[
        int | None, _number("Training documents that a candidate needs: 2, or 1 in a small corpus.")
    ] = None,
    fewest_candidates: Annotated[int, _number("Skip acronyms with fewer candidates.")] = 2,
    most_candidates: Annotated[int | None, _number("Skip acronyms with more.")] = None,
    context_from: options.ContextFromOption = "frequent",
    context_size: options.ContextSizeOption = 1,
    iacos_measure: options.IacosMeasureOption = "iadef-dice-and",
    no_uad: options.NoUadOption = False,
    uad_settings: options.UadSettingsOption = None,
    pretrained: options.PretrainedOption = None,
    merge: options.MergeOption = None,
    stop_words: options.StopWordsOption = None,
    jobs: options.JobsOption = None,
    collection: Annotated[
        Path | None,
        options.shared_option("collection", "For --cases with no INPUT.", metavar="FILE"),
    ] = None,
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
    """Evaluate the methods on held-out documents."""
    from webacro.api import comparing

    for path in report or ():
        _check_report(path, [*map(Path, inputs or ()), cases, senses, stop_words, pretrained])
    with progress(quiet_seconds=0.5) as show:
        result = comparing.compare(
            options.read_inputs(inputs, encoding, text_field, skip_errors) if inputs else None,
            cases=cases,
            senses=senses,
            encoding=encoding,
            collection=collection,
            methods=method or (),
            contexts=[each.value for each in context or ()],
            split=split,
            folds=folds,
            seed=seed,
            sample=sample,
            fewest_documents=fewest_documents,
            fewest_candidates=fewest_candidates,
            most_candidates=most_candidates,
            context_from=context_from,
            context_size=context_size,
            iacos_measure=iacos_measure,
            uad=not no_uad,
            uad_settings=uad_settings,
            pretrained=pretrained,
            merge=merge,
            stop_words=options.read_stop_words(stop_words),
            jobs=jobs,
            backend=backend,
            url=url,
            index=index,
            cache_dir=cache_dir,
            offline=offline,
            on_requests=lambda count: say(
                f"this needs {count:,} requests to {backend}"
                + " (--sample N makes it fewer)" * bool(count)
            ),
            on_progress=show,
        )
    try:
        if form == "table":
            print_lines(map(plain, result.to_table().splitlines()))
        else:
            indent = 2 if form == "json" else 0
            sys.stdout.write(result.to_csv() if form == "csv" else result.to_json(indent=indent))
    finally:  # A closed pipe must not cost the files, nor a full disk the table.
        for path in report or ():
            result.save(path)
            say(f"wrote {path}")


def _check_report(path: Path, inputs: list[Path | None]) -> None:
    """Refuse now what would otherwise fail, or do harm, after the whole run."""
    from webacro.evaluation.report import renderer_for

    renderer_for(path)
    if path.is_dir() or not path.parent.is_dir():
        cause = "it is a folder" if path.is_dir() else "its folder does not exist"
        raise UsageError(f"cannot write the report {path}, as {cause}: name another file")
    if path.resolve() in [given.resolve() for given in inputs if given]:
        raise UsageError(f"the report would replace the input {path}: name another file")
