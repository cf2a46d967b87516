"""A request may name a backend that the service was started with, and no other."""

import socket

import pytest

from tests.service.helpers import DOCUMENTS, as_command, in_process
from webacro.backends import open_index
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
