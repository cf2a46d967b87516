"""Opening a Whoosh index without trusting it.

Whoosh's file format is made of pickles, so an index from someone else could run their code.
Inside `guarded`, a pickle may build plain values and Whoosh's record of a segment, and no more.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from webacro.backends.engines import INDEX_FORMAT
from webacro.errors import BackendError, MissingExtraError, UsageError, WebacroError

try:
    from whoosh import analysis, fields
    from whoosh import index as whoosh_index
    from whoosh.filedb.filestore import FileStorage
except ImportError:
    raise MissingExtraError("The whoosh backend", "whoosh") from None

_NAME = f"webacro{INDEX_FORMAT}"
_HARMLESS = {
    ("_codecs", "encode"),  # How a pickle of protocol 2 spells bytes.
    ("builtins", "int"),
    ("collections", "defaultdict"),
    ("whoosh.codec.whoosh3", "W3Codec"),
    ("whoosh.codec.whoosh3", "W3Segment"),
}
_guarding: ContextVar[Path | None] = ContextVar("guarding", default=None)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "pickle.find_class" and (folder := _guarding.get()) and arguments not in _HARMLESS:
        raise BackendError(
            f"{folder} asks to load the Python object {'.'.join(arguments)!r}, which is refused:"
            " run `webacro index` again, into a new folder"
        )


sys.addaudithook(_audit)


@contextmanager
def guarded(folder: Path) -> Iterator[None]:
    token = _guarding.set(folder)
    try:
        yield
    except WebacroError:
        raise
    except whoosh_index.LockError:
        raise BackendError(f"{folder} is being filled by another run: wait for it") from None
    except OSError as error:
        raise BackendError(
            f"cannot use {folder} as the folder of a Whoosh index ({error.strerror}): check --index"
        ) from error
    except Exception as error:  # Whoosh meets damaged files with errors of any type.
        raise BackendError(
            f"cannot use the Whoosh index in {folder} ({error!r:.200}):"
            " run `webacro index` again, into a new folder"
        ) from error
    finally:
        _guarding.reset(token)


def folder_named(index: str | None) -> Path:
    if not index:
        raise UsageError("the whoosh backend keeps its index in a folder: name it with --index")
    return Path(index).expanduser()


def open_folder(folder: Path, *, create: bool = False) -> Any:
    """To be called inside `guarded`, as is everything that reads the index."""
    # Given a schema, Whoosh skips the stored one.
    schema = fields.Schema(
        key=fields.ID,
        words=fields.TEXT(analyzer=analysis.SpaceSeparatedTokenizer(), phrase=True),
        text=fields.STORED,
    )
    storage = FileStorage(str(folder))
    if not any(folder.glob(f"_{_NAME}_*.toc")):
        if not create:
            raise BackendError(
                f"{folder} holds no Whoosh index of this version of webacro:"
                " fill one with `webacro index --backend whoosh`"
            )
        folder.mkdir(parents=True, exist_ok=True)
        whoosh_index.TOC.create(storage, schema, _NAME)
    return whoosh_index.FileIndex(storage, schema, _NAME)
