"""`webacro serve` as a process: starting, long work, its log and stopping."""

import os
import select
import signal
import socket
from contextlib import ExitStack
from dataclasses import replace

import pytest
from loky.backend.process import LokyProcess

from tests.service.helpers import PASSAGE, Reply, as_command, in_process, until
from webacro.cli import run
from webacro.server import Settings, dispatch, running
from webacro.server.settings import LIMITS

LONG = {"text": PASSAGE * 5_000}


def answered(connections):
    return select.select(connections, [], [], 0)[0]


def test_it_starts_on_the_starter_and_logs_no_text():
    with as_command(WEBACRO_TOKEN="secret") as service:
        allowed = {"Authorization": "Bearer secret"}
        assert service.ask("/api/score?acronym=PKD").status == 401
        score = service.ask("/api/score?acronym=PKD&context=kidney", None, allowed).json
        assert score["winners"]["iadef-dice-and"].lower() == "polycystic kidney disease"
        assert service.ask("/api/expand", b"private", allowed).status == 400
        assert service.ask("/api/score?context=" + "private" * 3000).status == 414
        assert service.ask("/api/score?context=private words").status == 400
        service.process.send_signal(signal.SIGINT)
        assert service.process.communicate(timeout=30) == ("", "")
        assert service.process.returncode == 0


def test_sigterm_lets_requests_in_flight_finish(collection):
    with as_command("--collection", collection, "--jobs", 1) as service:
        expected = service.ask("/api/expand", LONG).body
        with (
            service.begin("/api/expand", LONG) as working,
            service.begin("/api/extract", b'{"text":', {"Content-Length": 11}) as arriving,
            service.begin("/healthz") as idle,
        ):
            assert Reply.read(idle).status == 200
            os.killpg(service.process.pid, signal.SIGTERM)

            def refuses():
                with socket.socket() as probe:
                    return probe.connect_ex(("127.0.0.1", service.port)) != 0

            until(refuses)
            arriving.sendall(b'""}')
            assert Reply.read(arriving).json == {"id": "", "definitions": []}
            assert Reply.read(working).body == expected
            assert service.process.communicate(timeout=30) == ("", "")
        assert service.process.returncode == 0


@pytest.fixture
def workers(monkeypatch):
    """The worker processes that this test's service starts, in order."""
    started, start = [], LokyProcess.start
    monkeypatch.setattr(LokyProcess, "start", lambda self: (start(self), started.append(self)))
    return started


def test_long_work_stalls_nothing_shorter_and_has_a_limit(collection, monkeypatch, workers):
    monkeypatch.setattr(dispatch, "LIMITS", replace(LIMITS, long_requests=2))
    with in_process(Settings(collection, jobs=1)) as service, ExitStack() as stack:
        assert service.ask("/api/extract", LONG).status == 200
        # A paused worker stands for work of any length, so no timing is involved.
        os.kill(workers[0].pid, signal.SIGSTOP)
        stack.callback(os.kill, workers[0].pid, signal.SIGCONT)
        waiting = [stack.enter_context(service.begin("/api/extract", LONG)) for _ in range(3)]
        until(lambda: answered(waiting))
        [refused] = answered(waiting)
        assert Reply.read(refused).refusal == (429, "busy")
        waiting.remove(refused)
        assert service.ask("/api/score", [{"acronym": "PKD"}] * 100).refusal == (429, "busy")
        assert service.ask("/api/score?acronym=PKD&context=kidney").status == 200
        assert service.ask("/api/expand", {"text": PASSAGE * 200}).status == 200
        assert not answered(waiting)
        os.kill(workers[0].pid, signal.SIGCONT)
        assert [Reply.read(connection).status for connection in waiting] == [200, 200]


def test_a_dead_worker_is_replaced(collection, workers):
    with in_process(Settings(collection, jobs=1)) as service:
        assert service.ask("/api/extract", LONG).status == 200
        os.kill(workers[0].pid, signal.SIGKILL)
        assert service.ask("/api/extract", LONG).refusal == (503, "unavailable")
        assert service.ask("/api/extract", LONG).status == 200


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--collection", "missing.sqlite"], "missing.sqlite"),
        (["--backend", "nowhere"], "no backend 'nowhere'"),
        (["--url", "http://127.0.0.1:1"], "say which backend --url is for"),
    ],
)
def test_a_bad_start_is_one_line(arguments, cause, capsys):
    assert run(["serve", "--port", "0", *arguments]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_port_in_use_is_named(service, capsys):
    assert run(["serve", "--port", str(service.port)]) == 1
    assert f"port {service.port} (Address already in use)" in capsys.readouterr().err


def test_beyond_loopback_it_will_not_start_without_a_token(monkeypatch, capsys):
    hosts = ("127.0.0.1", "::1", "0.0.0.0", "::", "192.0.2.1")
    assert list(map(running.is_loopback, hosts)) == [True, True, False, False, False]
    monkeypatch.setattr(running, "is_loopback", lambda host: False)
    assert run(["serve", "--port", "0"]) == 1
    assert "WEBACRO_TOKEN" in capsys.readouterr().err
