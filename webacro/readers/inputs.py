"""From what the user names (files, folders, `-`) to documents."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from webacro.errors import InputError, MissingExtraError
from webacro.readers import json_lines
from webacro.readers.document import Document, ReadOptions, Skipped
from webacro.readers.formats import read_source
from webacro.readers.source import STDIN, NoDocumentsError, display_name, open_source

_DEFAULTS = ReadOptions()


def _warn(skipped: Skipped) -> None:
    warnings.warn(f"skipped {skipped.where}: {skipped.reason}", stacklevel=2)


def read_documents(
    inputs: Iterable[str | os.PathLike[str]],
    options: ReadOptions = _DEFAULTS,
    on_skip: Callable[[Skipped], None] = _warn,
) -> Iterator[Document]:
    """Stream the documents of files, folders and `-`. All that is left out goes to `on_skip`."""
    paths = [os.fspath(path) for path in inputs]
    for path in paths:
        if path != STDIN:
            try:
                os.stat(path)  # noqa: PTH116 (Path("") would be the current folder)
            except OSError as error:
                name = display_name(path)
                raise InputError(f"{name}: {error.strerror}; check the path") from None
    return _read_all(paths, options, on_skip)


def read_records(
    path: str | os.PathLike[str], *, encoding: str | None = None
) -> Iterator[tuple[int, dict[str, Any]]]:
    """The line number and object of each record in a JSON Lines file."""
    with open_source(os.fspath(path), ReadOptions(encoding)) as source:
        yield from json_lines.records(source)


def read_text(path: str | os.PathLike[str], *, encoding: str | None = None) -> str:
    """The whole of a small text file."""
    with open_source(os.fspath(path), ReadOptions(encoding)) as source:
        return source.read_text()


def _read_all(
    paths: list[str], options: ReadOptions, on_skip: Callable[[Skipped], None]
) -> Iterator[Document]:
    for path in paths:
        if path != STDIN and Path(path).is_dir():
            for file in _files_in(Path(path), on_skip):
                yield from _read_file(file, options, on_skip, in_folder=True)
        else:
            yield from _read_file(path, options, on_skip, in_folder=False)


def _read_file(
    path: str | Path, options: ReadOptions, on_skip: Callable[[Skipped], None], *, in_folder: bool
) -> Iterator[Document]:
    count = 0
    try:
        with open_source(path, options, on_skip) as source:
            for document in read_source(source):
                count += 1
                yield document
    except (InputError, MissingExtraError) as error:
        unreadable = isinstance(error, NoDocumentsError | MissingExtraError)
        if not (options.skip_errors or (in_folder and unreadable)):
            raise
        name = display_name(path)
        reason = str(error).removeprefix(name).lstrip(":, ")
        on_skip(Skipped(f"{name}, everything after document {count}" if count else name, reason))


def _files_in(folder: Path, on_skip: Callable[[Skipped], None]) -> Iterator[Path]:
    pending = [folder]
    seen = set()
    while pending:
        path = pending.pop()
        reason = None
        try:
            if path.name.startswith(".") and path != folder:
                reason = "hidden; name it as an input to read it"
            elif path.is_file():
                yield path
            elif not path.is_dir():
                reason = "not a regular file"
            elif path.resolve() in seen:
                reason = "a link to a folder that is already read"
            else:
                seen.add(path.resolve())
                pending += sorted(path.iterdir(), reverse=True)
        except OSError as error:
            if path == folder:
                raise InputError(f"{display_name(path)}: {error.strerror}") from None
            reason = str(error.strerror)
        if reason:
            on_skip(Skipped(display_name(path), reason))
