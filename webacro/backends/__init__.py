"""The backends by name. Each is imported only when it is opened."""

from __future__ import annotations

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from webacro.backends.memory import MemoryBackend
from webacro.backends.protocol import Backend, RemoteBackend, Uncountable
from webacro.errors import UsageError

if TYPE_CHECKING:
    from pathlib import Path

    from webacro.backends.engines import Index
    from webacro.collection import Collection

__all__ = ["Backend", "MemoryBackend", "RemoteBackend", "Uncountable", "open_backend", "open_index"]

ENTRY_POINT_GROUP = "webacro.backends"
# Each is called with `url` and `index`.
_BACKENDS = {
    "whoosh": "webacro.backends.whoosh:WhooshBackend",
    "elasticsearch": "webacro.backends.elasticsearch:ElasticsearchBackend",
    "pubmed": "webacro.backends.pubmed:PubMedBackend",
    "europepmc": "webacro.backends.europepmc:EuropePMCBackend",
    "wikipedia": "webacro.backends.wikipedia:WikipediaBackend",
    "openalex": "webacro.backends.openalex:OpenAlexBackend",
}
_INDEXES = {
    "whoosh": "webacro.backends.whoosh:WhooshIndex",
    "elasticsearch": "webacro.backends.elasticsearch_index:ElasticsearchIndex",
}


def open_backend(
    name: str, *, collection: Collection, url: str | None = None, index: str | None = None
) -> Backend:
    """The backend of that name. Nothing is sent until it is asked for a count or a search."""
    if name == "local":
        from webacro.backends.local import LocalBackend

        return LocalBackend(collection)
    backend: Backend = resolve_name(_BACKENDS.get(name) or _plugin(name))(url=url, index=index)
    return backend


def open_index(
    name: str, *, url: str | None = None, index: str | None = None, cache_dir: Path | None = None
) -> Index:
    """The named backend's index, to be filled inside a `with` block; it is made if need be."""
    if name not in _INDEXES:
        choices = " or ".join(_INDEXES)
        raise UsageError(f"the backend {name!r} has no index to fill: use --backend {choices}")
    opened: Index = resolve_name(_INDEXES[name])(url=url, index=index, cache_dir=cache_dir)
    return opened


def _plugin(name: str) -> str:
    from importlib.metadata import entry_points

    plugins = {
        point.name: f"{point.module}:{point.attr}"
        for point in entry_points(group=ENTRY_POINT_GROUP)
    }
    if name not in plugins:
        known = ", ".join(dict.fromkeys(["local", *_BACKENDS, *plugins]))
        raise UsageError(f"there is no backend {name!r}: choose one of {known}")
    return plugins[name]
