"""`webacro index`."""

from typing import Annotated

from webacro.cli import options
from webacro.cli.output import print_records, progress, wrapped


def index(
    inputs: options.Inputs,
    backend: Annotated[
        str, options.shared_option("backend", "whoosh or elasticsearch.", metavar="NAME")
    ],
    url: options.UrlOption = None,
    index: options.IndexOption = None,
    cache_dir: options.CacheDirOption = None,
    form: options.FormatOption = options.Format.TABLE,
    encoding: options.EncodingOption = None,
    text_field: options.TextFieldOption = None,
    skip_errors: options.SkipErrorsOption = False,
) -> None:
    """Fill a search index with the documents whose ids it lacks."""
    from webacro.api import indexing

    with progress(quiet_seconds=1) as show:
        summary = indexing.index(
            options.read_inputs(inputs, encoding, text_field, skip_errors),
            backend=backend,
            url=url,
            index=index,
            cache_dir=cache_dir,
            on_progress=show,
        )
    plural = "" if summary.added == 1 else "s"
    sentence = f"Added {summary.added:,} document{plural} to the {backend} index."
    if summary.repeated:
        sentence += f" Left out {summary.repeated:,} with an id already there."
    print_records(
        [summary],
        form,
        lines=lambda _: wrapped(sentence),
        columns=["backend", "added", "repeated"],
        rows=lambda done: [[done.backend, done.added, done.repeated]],
        single=True,
    )
