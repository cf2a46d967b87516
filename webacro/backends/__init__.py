"""The backends by name. Each is imported only when it is opened."""

from __future__ import annotations

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from webacro.backends.memory import MemoryBackend
from webacro.backends.protocol import Backend, RemoteBackend, Uncountable
from webacro.errors import UsageError

if TYPE_CHECKING:
    from webacro.collection import Collection

__all__ = ["Backend", "MemoryBackend", "RemoteBackend", "Uncountable", "open_backend"]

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


def open_backend(
    name: str, *, collection: Collection, url: str | None = None, index: str | None = None
) -> Backend:
    """The backend of that name. Nothing is sent until it is asked for a count or a search."""
    backend: Backend
    if name == "local":
        backend = resolve_name("webacro.backends.local:LocalBackend")(collection)
    else:
        backend = resolve_name(_BACKENDS.get(name) or _plugin(name))(url=url, index=index)
    return backend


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
