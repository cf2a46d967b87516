"""Failures of the network, pacing, and keeping keys secret."""

import base64
import logging
import os
import shutil
import ssl
import subprocess
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from pathlib import Path

import pytest

from tests.backends.corpus import ask, count, query
from tests.backends.server import FAULTS, Response, Server
from webacro.api.indexing import cache_summary
from webacro.backends import http, open_backend
from webacro.errors import BackendError, UsageError

KEY = "s3cret/K+ey"
KEYS = ["WEBACRO_PUBMED_API_KEY", "WEBACRO_OPENALEX_API_KEY", "WEBACRO_ELASTICSEARCH_API_KEY"]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried(service, fault, monkeypatch):
    if fault == "time-out":
        monkeypatch.setenv("WEBACRO_TIMEOUT", "0.3")
    service.script.append(FAULTS[fault])
    assert count(service.backend(), "JA") == 11
    assert len(service.requests) >= 2


@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_is_an_error_and_is_not_cached(pubmed, fault, monkeypatch):
    if fault == "time-out":
        monkeypatch.setenv("WEBACRO_TIMEOUT", "0.05")
    pubmed.always(FAULTS[fault])
    with pytest.raises(BackendError, match=r"^pubmed at 127\.0\.0\.1:\d+: [^\n<]+$"):
        count(pubmed.backend(), "JA")
    assert len(pubmed.requests) <= 2 * http.ATTEMPTS  # aiohttp resends once after a cut.
    assert cache_summary().sources == []


def test_a_refusal_is_not_retried(pubmed):
    pubmed.always(Response({"error": "API key invalid"}, 400))
    with pytest.raises(BackendError, match="HTTP 400 API key invalid"):
        count(pubmed.backend(), "JA")
    assert len(pubmed.requests) == 1


def test_a_server_that_has_stopped():
    with Server() as server:
        pass
    with pytest.raises(BackendError, match=r"cannot connect .*\(3 attempts\): check --url"):
        count(open_backend("elasticsearch", collection=None, url=server.url), "JA")


def test_retry_after_holds_back_every_request(serve, real_pace):
    server = serve("openalex")
    server.script.append(Response("", 429, {"Retry-After": "1"}))
    ask(server.backend(), "count", [query(f"w{number}") for number in range(8)])
    first = server.requests[0].time
    # Those already sent when the reply came cannot be called back.
    assert sum(request.time < first + 1 for request in server.requests) <= 4
    assert len(server.requests) == 9


@pytest.mark.parametrize(
    "header", ["3600", formatdate(time.time() + 7200, usegmt=True)], ids=["s", "date"]
)
def test_a_long_retry_after_stops_the_run(pubmed, header):
    pubmed.always(Response("", 429, {"Retry-After": header}))
    with pytest.raises(BackendError, match=r"try again in \d,\d{3} s"):
        count(pubmed.backend(), "JA")


@pytest.mark.parametrize(
    ("name", "requests", "seconds"),
    [("pubmed", 3, 1), ("europepmc", 2, 1), ("wikipedia", 200, 60), ("openalex", 100, 1)],
)
def test_the_pace_is_under_the_limit(serve, real_pace, name, requests, seconds):
    assert serve(name).backend().http.pace.interval * requests > seconds * 1.05


def test_separate_clients_share_one_pace(pubmed, real_pace, monkeypatch):
    monkeypatch.setenv("WEBACRO_TIMEOUT", "1")  # Waiting for a turn is not timed.
    with ThreadPoolExecutor(5) as threads:
        assert list(threads.map(lambda word: count(pubmed.backend(), word), "vwxyz")) == [0] * 5
    assert pubmed.most_requests_in(1) <= 3


@pytest.mark.parametrize("status", [200, 400, 401, 429, 500])
def test_an_echoed_key_goes_nowhere(service, status, monkeypatch, caplog):
    for name in KEYS:
        monkeypatch.setenv(name, KEY)
    caplog.set_level(logging.DEBUG)

    def echo(request):
        sent = f"{request.params.get('api_key')} {request.headers.get('Authorization')}"
        return Response({"error": f"bad {sent}", "api-key": "192.0.2.7"}, status)

    service.fault = echo
    with pytest.raises(BackendError) as caught:
        count(service.backend(), "JA")
    assert caught.value.__context__ is None
    shown = "".join(traceback.format_exception(caught.value)) + caplog.text
    assert "s3cret" not in shown and "192.0.2.7" not in shown
    # A service gets its own key and no other's.
    has_key = service.name in ("pubmed", "openalex", "elasticsearch")
    assert ("s3cret" in repr(service.requests[0])) == has_key


def test_credentials_in_the_url_are_sent_but_never_shown_or_stored(pubmed, monkeypatch):
    monkeypatch.setenv("WEBACRO_PUBMED_API_KEY", KEY)
    url = pubmed.url.replace("//", "//ann:s3cret%40word@")
    assert count(open_backend("pubmed", collection=None, url=url), "JA") == 11
    token = base64.b64encode(b"ann:s3cret@word").decode()
    assert pubmed.requests[0].headers["Authorization"] == f"Basic {token}"
    pubmed.always(Response({"error": f"{token} is s3cret@word"}, 401))
    with pytest.raises(BackendError, match=r"\[hidden\] is \[hidden\]"):
        count(open_backend("pubmed", collection=None, url=url), "knee")
    files = [path for path in Path(cache_summary().folder).rglob("*") if path.is_file()]
    assert files and not any(b"s3cret" in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    "url",
    [
        "ann:s3cret@127.0.0.1:1",
        "http://ann:s3cret/x@127.0.0.1:1",
        "http://127.0.0.1:1/s3cret@127.0.0.1",
        "http://127.0.0.1:1/?api_key=s3cret",
        "http://[s3cret",
    ],
)
def test_a_bad_url_is_not_repeated(url):
    with pytest.raises(UsageError, match="--url") as caught:
        open_backend("elasticsearch", collection=None, url=url)
    assert "s3cret" not in "".join(traceback.format_exception(caught.value))


def test_a_key_with_a_line_break_is_refused(monkeypatch):
    monkeypatch.setenv("WEBACRO_OPENALEX_API_KEY", "s3cret\r\nX-Other: 1")
    with pytest.raises(UsageError, match=r"^WEBACRO_OPENALEX_API_KEY holds a line break"):
        open_backend("openalex", collection=None, url="http://127.0.0.1:1")


def test_a_redirect_is_not_followed(pubmed):
    with Server() as other:
        pubmed.always(Response("", 307, {"Location": other.url}))
        with pytest.raises(BackendError, match="redirect"):
            count(pubmed.backend(), "JA")
    assert other.requests == []


def test_tls_is_verified(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    make += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with Server(tls) as server:
        server.always(Response({"hitCount": 7}))
        with pytest.raises(BackendError, match=r"certificate could not be verified.*SSL_CERT_FILE"):
            count(open_backend("europepmc", collection=None, url=server.url), "JA")
        assert server.requests == []
        code = (
            "from tests.backends.corpus import count; from webacro.backends import open_backend\n"
            f"backend = open_backend('europepmc', collection=None, url='{server.url}')\n"
            "assert count(backend, 'JA') == 7"
        )
        trusting = os.environ | {"SSL_CERT_FILE": str(tmp_path / "cert.pem")}
        root = Path(__file__).parents[2]
        subprocess.run([sys.executable, "-c", code], env=trusting, cwd=root, check=True)
