"""Bad requests, limits and guards: each gets a 4xx in the one shape."""

import gzip
from contextlib import ExitStack
from dataclasses import replace

import pytest

from tests.service.helpers import PASSAGE, Reply, in_process, until
from webacro.server import Settings, app, engine, running
from webacro.server.settings import LIMITS

BAD = (400, "bad_request")
PKD = {"acronym": "PKD"}


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("/api/score", None, BAD),
        ("/api/score?acronym=PKD&acronym=TNF", None, BAD),
        ("/api/score?acronym=PKD&method=best", None, BAD),
        ("/api/score?acronym=PKD&backend=whoosh", None, BAD),
        ("/api/score?acronym=PKD&url=http://127.0.0.1:1", None, BAD),
        ("/api/score?acronym=PKD&context=caf\udce9", None, BAD),
        ("/api/score?acronym=QZXV", None, (404, "unknown_acronym")),
        ("/api/score?acronym=" + "A" * LIMITS.address_bytes, None, (414, "address_too_long")),
        ("/api/score?context=kidney", PKD, BAD),
        ("/api/score", PKD | {"collection": "other.sqlite"}, BAD),
        ("/api/score", PKD | {"candidates": ["a b"] * (LIMITS.candidates + 1)}, BAD),
        ("/api/score", PKD | {"context": "a " * (LIMITS.context_words + 1)}, BAD),
        ("/api/score", [PKD] * (LIMITS.batch + 1), BAD),
        ("/api/score", b"[" * 100_000, BAD),
        ("/api/expand", {"text": "PKD", "glossary": "glossary.csv"}, BAD),
        ("/api/expand", b'{"text": "caf\xe9"}', BAD),
        ("/api/expand", b'{"text": "\\ud800"}', BAD),
        ("/api/expand", {"text": "PKD", "glossary": {"PKD": []}}, BAD),
        ("/api/expand", b"", BAD),
        ("/api/expand", None, (405, "method_not_allowed")),
        ("/healthz", {}, (405, "method_not_allowed")),
        ("/api/senses/", None, BAD),
        ("/../pyproject.toml", None, (404, "not_found")),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_bad_request(service, path, body, expected):
    assert service.ask(path, body).refusal == expected


def test_what_is_not_http(service):
    with service.send(b"hello\r\n\r\n") as connection:
        assert Reply.read(connection).refusal == BAD


def test_a_large_body_is_refused_before_it_is_sent(service):
    announced = {"Content-Length": LIMITS.body_bytes + 1}
    assert service.ask("/api/expand", b"", announced).refusal == (413, "too_large")


def test_the_limit_holds_for_chunked_and_compressed_bodies(service):
    data = b" " * (LIMITS.body_bytes + 1)
    chunked = {"Content-Length": None, "Transfer-Encoding": "chunked"}
    chunk = b"%x\r\n%b\r\n" % (len(data), data)
    assert service.ask("/api/expand", chunk, chunked).refusal == (413, "too_large")
    packed = {"Content-Encoding": "gzip"}
    assert service.ask("/api/expand", gzip.compress(data), packed).refusal == (413, "too_large")
    assert service.ask("/api/expand", b"not gzip", packed).refusal == BAD


def test_a_client_that_waits_for_leave_to_send_gets_it(service):
    body = b'{"text": ""}'
    headers = {"Expect": "100-continue", "Content-Length": len(body)}
    with service.begin("/api/extract", b"", headers) as connection:
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(body)
        assert Reply.read(connection).status == 200


def test_a_body_that_never_comes(service, monkeypatch):
    monkeypatch.setattr(app, "LIMITS", replace(LIMITS, body_seconds=0.05))
    assert service.ask("/api/expand", b"{", {"Content-Length": 9}).refusal == (408, "timeout")


def test_a_reply_past_its_limit(service, monkeypatch):
    monkeypatch.setattr(engine, "LIMITS", replace(LIMITS, mentions=1, batch_reply_bytes=100))
    assert service.ask("/api/expand", {"text": PASSAGE}).refusal == (413, "too_large")
    assert service.ask("/api/score", [PKD]).refusal == (413, "too_large")


def test_too_many_requests_at_once(collection, monkeypatch):
    monkeypatch.setattr(app, "LIMITS", replace(LIMITS, requests=3))
    with in_process(Settings(collection)) as service:
        with ExitStack() as held:
            for _ in range(3):
                held.enter_context(service.begin("/api/expand", b"{", {"Content-Length": 9}))
            until(lambda: service.ask("/api/senses/PKD").status != 200)
            reply = service.ask("/api/senses/PKD")
            assert (reply.refusal, reply.headers["Retry-After"]) == ((429, "busy"), "1")
            assert service.ask("/healthz").status == 200
        until(lambda: service.ask("/api/senses/PKD").status == 200)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "127.0.0.1.example.org"},
        {"Host": "localhost@example.org"},
        {"Origin": "http://example.org"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
    ],
)
@pytest.mark.parametrize("path", ["/", "/api/score?acronym=PKD"])
def test_another_site_is_refused(service, path, headers):
    assert service.ask(path).status == 200
    assert service.ask(path, headers=headers).refusal == (403, "forbidden")


@pytest.mark.parametrize("host", ["localhost:9000", "LOCALHOST", "[::1]:9000", "127.0.0.1:9000"])
def test_this_machine_is_welcome_by_any_name_and_through_a_tunnel(service, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert service.ask("/api/score", PKD, headers).status == 200


def test_beyond_loopback_the_token_decides(collection, monkeypatch):
    # The socket stays on loopback, and the service is told that it is not.
    monkeypatch.setattr(running, "is_loopback", lambda host: False)
    with in_process(Settings(collection, token="secret")) as service:

        def ask(path, authorization=None):
            return service.ask(path, None, {"Host": "lab.example", "Authorization": authorization})

        assert ask("/api/score?acronym=PKD", "Bearer secret").status == 200
        for wrong in (None, "Bearer", "Bearer secre", "Basic secret", "Bearer sécret\udcff"):
            assert ask("/api/score?acronym=PKD", wrong).refusal == (401, "unauthorized")
        assert ask("/api/about").status == 401
        assert [ask(path).status for path in ("/", "/healthz", "/openapi.json")] == [200] * 3


def test_a_fault_is_logged_without_the_text(service, monkeypatch, caplog):
    def broken(text, id):
        raise KeyError(text)

    monkeypatch.setattr(engine, "extract", broken)
    private = "patient" + "-4711"
    reply = service.ask("/api/extract", {"text": private})
    assert reply.refusal == (500, "internal")
    assert "KeyError" in caplog.text
    assert private not in caplog.text + reply.body.decode()
