"""`webacro expand`."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import tee
from pathlib import Path
from typing import Annotated

import typer

from uad.acronyms import acronym_key
from webacro.api.expansion import expand_documents
from webacro.cli import options
from webacro.cli.output import plain, print_records, table
from webacro.expansion import inline as inlining
from webacro.expansion.result import Expansion
from webacro.readers import Document, read_glossary

_FIELDS = ("acronym", "long_form", "start", "end", "source", "confidence", "reason")


def expand(
    inputs: options.Inputs,
    inline: Annotated[
        bool, typer.Option("--inline", help="Print the text with the long forms inserted.")
    ] = False,
    glossary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your acronyms and long forms: CSV or TSV.")
    ] = None,
    skip_common: Annotated[
        bool, typer.Option("--skip-common", help="Leave out well-known acronyms such as DNA.")
    ] = False,
    collection: options.CollectionOption = None,
    form: options.FormatOption = options.Format.TABLE,
    jobs: options.JobsOption = None,
    encoding: options.EncodingOption = None,
    text_field: options.TextFieldOption = None,
    skip_errors: options.SkipErrorsOption = False,
) -> None:
    """Say what each acronym in a document stands for, also where it is never defined."""
    documents = options.read_inputs(inputs, encoding, text_field, skip_errors)
    if inline:
        documents, originals = tee(documents)
    expansions = expand_documents(
        documents,
        glossary=None if glossary is None else read_glossary(glossary, encoding=encoding),
        skip_common=skip_common,
        collection=collection,
        jobs=jobs,
    )
    if inline:
        pairs = zip(originals, expansions, strict=True)
        _print_texts((Document(d.id, inlining.inline(d.text, found)) for d, found in pairs), form)
        return
    print_records(
        expansions,
        form,
        lines=_glossary_lines,
        columns=["id", *_FIELDS],
        rows=lambda found: (
            [found.id, *(getattr(mention, field) for field in _FIELDS)]
            for mention in found.mentions
        ),
    )


def _print_texts(documents: Iterable[Document], form: options.Format) -> None:
    if form is options.Format.TABLE:
        for number, document in enumerate(documents):
            sys.stdout.write("\n\n" + document.text if number else document.text)
        sys.stdout.flush()
    else:
        print_records(
            documents,
            form,
            lines=lambda _: (),
            columns=["id", "text"],
            rows=lambda d: [[d.id, d.text]],
        )


def _glossary_lines(found: Expansion) -> list[str]:
    if not found.mentions:
        return [f"{plain(found.id)}: no acronyms"]
    uses = Counter(
        (
            acronym_key(mention.acronym),
            mention.long_form or f"? {mention.reason}",
            mention.source,
            f"{mention.confidence:.2f}" if mention.long_form else "",
        )
        for mention in found.mentions
    )
    rows = [(*row, times) for row, times in uses.items()]
    header = ("acronym", "long form", "source", "confidence", "uses")
    return [plain(found.id), *table([header, *rows], "<<<>>", wrap=1)]
