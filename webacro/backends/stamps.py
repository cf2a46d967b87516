"""Where cached counts are kept, and when each index last changed.

Filling an index leaves a stamp, and answers asked for before the stamp are stale. So a warm cache
needs no request to know that it still holds.
"""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from webacro.errors import BackendError


def user_folder() -> Path:
    """The one folder that all of a user's runs share, whatever their `--cache-dir`."""
    return user_cache_path("webacro", appauthor=False)


def cache_folder(cache_dir: Path | None) -> Path:
    return Path(cache_dir or os.environ.get("WEBACRO_CACHE_DIR") or user_folder()).expanduser()


def _stamp(folder: Path, backend: str, index: str) -> Path:
    # The address is left out because one server has several: localhost, 127.0.0.1, its name.
    return folder / "indexed" / hashlib.sha256(f"{backend} {index}".encode()).hexdigest()[:32]


def _touch(stamp: Path) -> None:
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    now = time.time_ns()  # The file system's own clock can lag by milliseconds.
    os.utime(stamp, ns=(now, now))


def mark_changed(backend: str, index: str, cache_dir: Path | None) -> None:
    """Make the index's answers stale in this cache, and in every other that this user opens."""
    with suppress(OSError):  # A service account may have no home.
        _touch(_stamp(user_folder(), backend, index))
    folder = cache_folder(cache_dir)
    try:
        _touch(_stamp(folder, backend, index))
    except OSError as error:
        raise BackendError(
            f"cannot write to the cache in {folder} ({error.strerror}): give another --cache-dir"
        ) from error


def last_changed(backend: str, index: str, cache_dir: Path | None) -> int:
    """In nanoseconds since the epoch; 0 for an index that was never filled from here."""
    latest = 0
    for folder in (user_folder(), cache_folder(cache_dir)):
        with suppress(OSError):
            latest = max(latest, _stamp(folder, backend, index).stat().st_mtime_ns)
    return latest
