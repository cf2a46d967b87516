"""The command line. Results go to stdout; progress, warnings and one-line errors to stderr."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from webacro import __version__
from webacro.cli.output import say
from webacro.errors import WebacroError

# Each is the function of that name in the module of that name.
COMMANDS = (
    "score",
    "expand",
    "extract",
    "senses",
    "build",
    "index",
    "compare",
    "audit",
    "serve",
    "cache",
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"webacro {__version__}")
        raise typer.Exit


def _root(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Say what an acronym means in context. Try: webacro score PKD --context kidney"""


def run(arguments: Sequence[str]) -> int:
    """Carry out a command, and return its exit status."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    # Importing only the command that runs keeps start-up short.
    for name in [name for name in COMMANDS if name in arguments[:1]] or COMMANDS:
        app.command(name)(getattr(import_module(f"webacro.cli.{name}"), name))
    try:
        status = app(list(arguments) or ["--help"], prog_name="webacro", standalone_mode=False)
    except typer.TyperException as error:
        say(f"error: {error.format_message()} (see --help)")
        return 2
    except WebacroError as error:
        say(f"error: {error}")
        return 1
    except BrokenPipeError:
        return 1
    except UnicodeEncodeError:
        say("error: an argument or file name is not valid UTF-8: retype or rename it")
        return 1
    except OSError as error:
        say(f"error: cannot write {error.filename or 'the output'}: {error.strerror}")
        return 1
    return status if isinstance(status, int) else 0


def main() -> None:
    # The arrays are small, and starting BLAS threads would slow every command down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
