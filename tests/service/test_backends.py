"""A request may name a backend that the service was started with, and no other."""

import socket
import threading

import pytest

import webacro
from tests.backends.stand_ins import EuropePMC
from tests.service.helpers import DOCUMENTS, PASSAGE, Reply, as_command, as_json, in_process
from webacro.backends import http, open_index
from webacro.backends.pace import Pace
from webacro.server import BackendChoice, Settings


def test_a_request_chooses_among_those_offered(collection, tmp_path):
    pytest.importorskip("whoosh", reason="needs the whoosh extra")
    with open_index("whoosh", index=str(tmp_path / "index")) as index:
        index.add(DOCUMENTS)
    offered = ["--backend", "local", "--backend", "whoosh", "--index", f"whoosh={tmp_path}/index"]
    with as_command("--collection", collection, "--jobs", 1, *offered) as service:
        assert service.ask("/api/about").json["backends"] == ["local", "whoosh"]
        path = "/api/score?acronym=PKD&context=kidney&method=iadef-dice-and"
        local, whoosh = service.ask(path).json, service.ask(f"{path}&backend=whoosh").json
    assert (local["backend"], whoosh["backend"]) == ("local", "whoosh")
    assert local["candidates"] == whoosh["candidates"]


def test_a_count_that_cannot_be_had_is_an_error(collection, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        remote = BackendChoice("elasticsearch", f"http://127.0.0.1:{deaf.getsockname()[1]}", "a")
        with in_process(Settings(collection, (remote,), tmp_path, offline=True)) as service:
            assert service.ask("/api/score?acronym=PKD").refusal == (502, "backend_failed")
            assert service.ask("/api/score?acronym=PKD&backend=local").status == 400
            assert service.ask("/api/senses/PKD").status == 200


def test_waiting_for_a_remote_backend_holds_up_nobody(collection, tmp_path, monkeypatch):
    monkeypatch.setattr(http, "Pace", lambda host, interval: Pace(host, 0))
    asked, released = threading.Event(), threading.Event()

    class Held(EuropePMC):
        def reply(self, path, params):
            asked.set()
            released.wait(60)
            return super().reply(path, params)

    question = {"acronym": "JA", "candidates": ["juvenile arthritis"], "backend": "europepmc"}
    with Held() as stand_in:
        offered = (BackendChoice("local"), BackendChoice("europepmc", stand_in.url))
        with (
            in_process(Settings(collection, offered, tmp_path, jobs=1)) as service,
            service.begin("/api/score", [question] * 5) as waiting,
        ):
            assert asked.wait(30)
            assert service.ask("/api/extract", {"text": PASSAGE * 200}).status == 200
            released.set()
            scores = Reply.read(waiting).json
        expected = webacro.score(**question, url=stand_in.url, collection=collection)
    assert scores == [as_json(expected)] * 5
    assert expected.winners["iadef-dice-and"] == "juvenile arthritis"
