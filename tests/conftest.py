"""Fixtures for every test: no network beyond loopback, and no use of the user's own cache."""

import ipaddress
import os
import socket
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests import corpus
from webacro import build_collection
from webacro.cli import run

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


def _require_loopback(host):
    if isinstance(host, bytes):
        host = host.decode()
    if host in (None, "localhost"):
        return
    try:
        allowed = ipaddress.ip_address(host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        raise RuntimeError(f"tests may reach loopback only, not {host}")


@pytest.fixture(autouse=True, scope="session")
def loopback_only():
    def guarded(connect):
        def check(self, address):
            if self.family != socket.AF_UNIX:
                _require_loopback(address[0])
            return connect(self, address)

        return check

    def lookup(host, *args, **kwargs):
        _require_loopback(host)
        return getaddrinfo(host, *args, **kwargs)

    getaddrinfo = socket.getaddrinfo
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket.socket, "connect", guarded(socket.socket.connect))
        patch.setattr(socket.socket, "connect_ex", guarded(socket.socket.connect_ex))
        patch.setattr(socket, "getaddrinfo", lookup)
        yield


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path_factory):
    for name in list(os.environ):
        if name.startswith("WEBACRO_") and not name.startswith("WEBACRO_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("WEBACRO_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the shared data beside the checkout")
    return SHARED


@pytest.fixture(scope="session")
def topics(tmp_path_factory):
    """A collection of the generated corpus, without word vectors."""
    path = tmp_path_factory.mktemp("topics") / "topics.sqlite"
    build_collection(corpus.documents(180), path, uad=False)
    return path


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and returns its status, stdout and stderr."""

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call
