"""`webacro serve`."""

import os
from typing import Annotated

from webacro.cli import options
from webacro.cli.output import say
from webacro.errors import UsageError


def serve(
    host: Annotated[
        str,
        options.shared_option(
            "host", "The address to listen on. Beyond loopback, set WEBACRO_TOKEN.", metavar="HOST"
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int, options.shared_option("port", "0 picks a free one.", min=0, max=65535, metavar="N")
    ] = 8000,
    collection: options.CollectionOption = None,
    backend: Annotated[
        list[str] | None,
        options.shared_option(
            "backend",
            "A backend to offer; by default local. Repeatable: the first is the default.",
            metavar="NAME",
        ),
    ] = None,
    url: Annotated[
        list[str] | None,
        options.shared_option("url", "A backend's address.", metavar="[BACKEND=]URL"),
    ] = None,
    index: Annotated[
        list[str] | None,
        options.shared_option("index", "A backend's index.", metavar="[BACKEND=]NAME"),
    ] = None,
    cache_dir: options.CacheDirOption = None,
    offline: options.OfflineOption = False,
    jobs: options.JobsOption = None,
) -> None:
    """Run the HTTP service and its page."""
    from webacro import server

    names = list(dict.fromkeys(backend or ["local"]))
    urls, indexes = _by_backend("url", url or [], names), _by_backend("index", index or [], names)
    backends = tuple(server.BackendChoice(n, urls.get(n), indexes.get(n)) for n in names)
    token = os.environ.get("WEBACRO_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise UsageError("WEBACRO_TOKEN cannot be sent in a header: use printable ASCII")
    settings = server.Settings(collection, backends, cache_dir, offline, jobs, token or None)
    server.serve(settings, host, port, lambda address: say(f"serving on {address}"))


def _by_backend(option: str, values: list[str], names: list[str]) -> dict[str, str]:
    """A value must say whose it is if there is any doubt, or a key could go to the wrong host."""
    others = [name for name in names if name != "local"]
    found = {}
    for value in values:
        name, _, rest = value.partition("=")
        if name in others and rest:
            found[name] = rest
        elif len(others) == 1:
            found[others[0]] = value
        else:
            raise UsageError(
                f"say which backend --{option} is for: --backend NAME --{option} NAME=VALUE"
            )
    return found
