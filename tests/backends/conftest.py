import os
import urllib.request
import uuid
from contextlib import ExitStack
from functools import partial

import pytest

from tests.backends.corpus import DOCUMENTS
from tests.backends.stand_ins import STAND_INS, Relay
from webacro.backends import elasticsearch_index, http, open_backend, open_index, stamps, wikipedia
from webacro.backends.pace import Pace


@pytest.fixture(autouse=True, scope="package")
def own_user_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("user")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder))
        patch.setattr(stamps, "user_cache_path", lambda *_, **__: folder / "webacro")
        yield


@pytest.fixture(autouse=True)
def quick(own_settings, monkeypatch, request):
    """Short waits between attempts, and no pacing unless the test asks for `real_pace`."""
    monkeypatch.setenv("WEBACRO_EMAIL", "user@example.org")
    monkeypatch.setattr(http, "FIRST_BACKOFF", 0.0005)
    monkeypatch.setattr(wikipedia, "MAXLAG_WAIT", 0.01)
    monkeypatch.setattr(elasticsearch_index, "REJECTION_PAUSE", 0)
    if "real_pace" not in request.fixturenames:
        monkeypatch.setattr(http, "Pace", lambda host, interval: Pace(host, 0))


@pytest.fixture
def real_pace():
    pass


@pytest.fixture(scope="session")
def opensearch():
    url = os.environ.get("WEBACRO_TEST_OPENSEARCH_URL")
    if not url:
        pytest.skip("needs a server: set WEBACRO_TEST_OPENSEARCH_URL (see scripts/opensearch.sh)")
    return url


@pytest.fixture(scope="package")
def new_index(opensearch):
    """Gives unused index names, and deletes those indexes at the end."""
    names = []

    def new():
        names.append(f"webacro-test-{uuid.uuid4().hex}")
        return names[-1]

    yield new
    for name in names:
        url = f"{opensearch}/{name}?ignore_unavailable=true"
        urllib.request.urlopen(urllib.request.Request(url, method="DELETE")).close()


@pytest.fixture(scope="package")
def corpus_index(opensearch, new_index, tmp_path_factory):
    name, cache_dir = new_index(), tmp_path_factory.mktemp("cache")
    with open_index("elasticsearch", url=opensearch, index=name, cache_dir=cache_dir) as index:
        index.add(DOCUMENTS)
    return name


@pytest.fixture
def serve(request):
    """Starts the named backend's server, whose `backend()` opens a new backend on it."""

    def start(name):
        if name == "elasticsearch":
            index = request.getfixturevalue("corpus_index")
            server = Relay(request.getfixturevalue("opensearch"))
        else:
            index, server = None, STAND_INS[name]()
        server.options = {"url": server.url, "index": index}
        server.backend = partial(open_backend, name, collection=None, **server.options)
        return stack.enter_context(server)

    with ExitStack() as stack:
        yield start


@pytest.fixture(params=[*STAND_INS, "elasticsearch"])
def service(request, serve):
    server = serve(request.param)
    server.name = request.param
    return server


@pytest.fixture
def pubmed(serve):
    return serve("pubmed")


@pytest.fixture
def recorded(shared):
    """The body of a real reply, from the shared data."""
    return lambda name: (shared / "services" / "replies" / name).read_bytes()
