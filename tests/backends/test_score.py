"""Whole `score` runs: from cassettes, and against servers that often fail."""

import json
import random
import socket

import pytest

import webacro
from tests.backends import cassettes
from tests.backends.corpus import TEXTS
from tests.backends.server import FAULTS, Response
from webacro.backends import MemoryBackend
from webacro.methods.measures import MEASURES


@pytest.fixture(scope="module")
def collection(tmp_path_factory):
    return cassettes.small_collection(tmp_path_factory.mktemp("collection"))


def assert_scores_are_true(result, collection):
    """Equal to those from brute-force counts, but for NEAR where the backend has none."""
    truth = cassettes.score(collection, backend=MemoryBackend(TEXTS))
    has_near = result.backend in ("elasticsearch", "openalex")
    refused = set() if has_near else {name for name in MEASURES if name.endswith("-near")}
    assert set(result.unavailable) == refused
    assert all("NEAR" in reason for reason in result.unavailable.values())
    for found, true in zip(result.candidates, truth.candidates, strict=True):
        assert found.scores == true.scores | dict.fromkeys(refused)
    assert result.winners["iadef-dice-and"] == result.winners["cosine"] == "juvenile arthritis"


@pytest.mark.parametrize("name", cassettes.NAMES)
def test_a_cassette_replays_with_no_network(name, collection, monkeypatch):
    def blocked(*arguments):
        raise AssertionError("a replay tried to connect")

    monkeypatch.setattr(socket.socket, "connect", blocked)
    about = json.loads((cassettes.FOLDER / f"{name}.json").read_text())
    with cassettes.use_cassette(cassettes.FOLDER / f"{name}.yaml", "none") as cassette:
        result = cassettes.score(collection, backend=name, url=about["url"], index=cassettes.INDEX)
    assert cassette.play_count
    assert cassettes.measures(result) == about["scores"]
    if about["source"] != "the live service":
        assert_scores_are_true(result, collection)


@pytest.mark.parametrize("name", ["pubmed", "openalex", "wikipedia"])
def test_a_recording_holds_no_key_or_contact(name, serve, tmp_path, monkeypatch):
    monkeypatch.setenv("WEBACRO_PUBMED_API_KEY", "s3cret")
    monkeypatch.setenv("WEBACRO_OPENALEX_API_KEY", "s3cret")
    server = serve(name)
    server.script.append(Response({"error": "slow down", "api-key": "192.0.2.7"}, 429))

    def echo(request):
        body = server.answer(request).body
        return Response(body | {"echo": "s3cret"} if isinstance(body, dict) else body)

    server.fault = echo
    cassettes.record(name, "a stand-in", server.url, tmp_path)
    written = (tmp_path / f"{name}.yaml").read_text()
    assert "[hidden]" in written
    assert not any(private in written for private in ("s3cret", "example.org", "192.0.2.7"))


def fail_one_in_five(server, faults):
    chance = random.Random(1)
    failed = []

    def fault(request):
        if chance.random() < 0.2:
            failed.append(request)
            return FAULTS[chance.choice(faults)]
        return None

    server.fault = fault
    return failed


def test_scores_hold_when_one_request_in_five_fails(service, collection, tmp_path, monkeypatch):
    monkeypatch.setenv("WEBACRO_TIMEOUT", "0.4")
    failed = fail_one_in_five(service, list(FAULTS))
    runs = 0
    while len(failed) < 5:
        runs += 1
        options = service.options | {"cache_dir": tmp_path / str(runs)}
        result = cassettes.score(collection, backend=service.name, **options)
        assert_scores_are_true(result, collection)


@pytest.mark.parametrize(("name", "limit"), [("pubmed", 10), ("openalex", 100)])
def test_retries_keep_to_the_rate_limit(name, limit, serve, collection, real_pace, monkeypatch):
    monkeypatch.setenv("WEBACRO_PUBMED_API_KEY", "key")
    server = serve(name)
    failed = fail_one_in_five(server, [fault for fault in FAULTS if fault != "time-out"])
    assert_scores_are_true(cassettes.score(collection, backend=name, url=server.url), collection)
    assert failed and len(server.requests) > 15
    assert server.most_requests_in(1) <= limit


def test_candidates_come_from_the_top_results(service, tmp_path):
    unrelated = [webacro.Document("1", "An apple pie (AP) cools.")]
    webacro.build_collection(unrelated, tmp_path / "collection", uad=False, jobs=1)
    options = service.options | {"backend": service.name, "collection": tmp_path / "collection"}
    result = webacro.score("CD", methods="iadef-dice-and", **options)
    assert result.winners["iadef-dice-and"].lower() == "crohn's disease"
