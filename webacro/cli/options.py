"""The options that commands share. Each also reads WEBACRO_<NAME> from the environment."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from webacro.cli.output import say
from webacro.readers import Document, ReadOptions, Skipped, read_documents, read_text


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    JSONL = "jsonl"
    CSV = "csv"


def shared_option(name: str, help: str, **settings: Any) -> Any:
    variable = "WEBACRO_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=help, **settings)


CollectionOption = Annotated[
    Path | None,
    shared_option("collection", "The collection to use; by default the starter.", metavar="FILE"),
]
BackendOption = Annotated[
    str,
    shared_option(
        "backend",
        "Where hit counts come from: local (the collection), whoosh, elasticsearch, pubmed,"
        " europepmc, wikipedia or openalex.",
        metavar="NAME",
    ),
]
UrlOption = Annotated[str | None, shared_option("url", "The backend's address.", metavar="URL")]
IndexOption = Annotated[
    str | None, shared_option("index", "The backend's index: its name or folder.", metavar="NAME")
]
CacheDirOption = Annotated[
    Path | None, shared_option("cache-dir", "Where remote counts are cached.", metavar="FOLDER")
]
OfflineOption = Annotated[bool, shared_option("offline", "Answer from the cache alone.")]
FormatOption = Annotated[Format, shared_option("format", "How to print.", case_sensitive=False)]

Inputs = Annotated[
    list[str], typer.Argument(metavar="INPUT...", help="Files, folders, or - for standard input.")
]
EncodingOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Of text that is not UTF-8, such as cp1252.")
]
TextFieldOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="A column or JSON field that holds the text. Repeatable."),
]
SkipErrorsOption = Annotated[
    bool, typer.Option("--skip-errors", help="Name broken records and go on.")
]
JobsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Processes to use; by default one a core.")
]
MethodOption = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="A method to run, or all. Repeatable.")
]
StopWordsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Stop words to use in place of the usual list.")
]
ContextFromOption = Annotated[
    Literal["frequent", "names", "rare"],
    typer.Option(help="Which of a passage's words the hit counts use."),
]
ContextSizeOption = Annotated[int, typer.Option(min=0, metavar="N", help="How many of them.")]
IacosMeasureOption = Annotated[
    str, typer.Option(metavar="NAME", help="The measure that IAcos checks cosine against.")
]
NoUadOption = Annotated[bool, typer.Option("--no-uad", help="Train no word vectors.")]
UadSettingsOption = Annotated[
    Literal["default", "paper"] | None,
    typer.Option(help="How to train UAD. The paper's settings are many times slower."),
]
PretrainedOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="word2vec or GloVe vectors to start UAD from.")
]
MergeOption = Annotated[
    Literal["full", "paper"] | None,
    typer.Option(help="How wordings become senses: full (the default), or the paper's rule."),
]


def read_inputs(
    inputs: list[str], encoding: str | None, text_fields: list[str] | None, skip_errors: bool
) -> Iterator[Document]:
    """The inputs' documents. What is skipped is named on stderr, and counted at the end."""
    skipped = 0

    def report(skip: Skipped) -> None:
        nonlocal skipped
        skipped += 1
        say(f"skipped {skip.where}: {skip.reason}")

    options = ReadOptions(encoding, tuple(text_fields or ()), skip_errors)
    yield from read_documents(inputs, options, report)
    if skipped > 1:
        say(f"{skipped:,} files, records or fields were skipped in all")


def read_stop_words(path: Path | None) -> list[str] | None:
    return None if path is None else read_text(path).split()
