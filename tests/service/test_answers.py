"""The command line, the library and the service give the same results."""

import json
import shutil
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

import webacro
from tests.service.helpers import DOCUMENTS, PASSAGE, as_json, in_process
from webacro.cli import run
from webacro.errors import UsageError
from webacro.server import Settings
from webacro.server.replies import Replies

# Answered by the service itself, by a worker for medium requests and by one for long ones.
SIZES = [1, 100, 1500]
NAMES = st.sampled_from([*PASSAGE.split(), "\r\n", "\0", "\ufeff"]) | st.text(
    min_size=1, max_size=6
)
TEXTS = st.lists(NAMES).map(" ".join)
GLOSSARIES = st.dictionaries(NAMES, st.lists(NAMES, min_size=1, max_size=3))


@pytest.fixture
def printed(capsys):
    def command(*arguments):
        assert run([*map(str, arguments), "--format", "jsonl"]) == 0
        return json.loads(capsys.readouterr().out)

    return command


@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"context": ["kidney"]},
        {"context": ["kidney", "renal"], "methods": ["cosine", "iadef-dice-and"]},
        {"context": ["enzyme"], "candidates": ["protein kinase D", "pure kelp diet"]},
    ],
)
def test_score_is_the_same_everywhere(service, collection, printed, asked):
    pairs = [(name.removesuffix("s"), value) for name in asked for value in asked[name]]
    flags = [part for name, value in pairs for part in (f"--{name}", value)]
    expected = as_json(webacro.score("PKD", **asked, explain=True, collection=collection))
    assert printed("score", "PKD", *flags, "--explain", "--collection", collection) == expected
    for _fresh_then_kept in range(2):
        reply = service.ask(f"/api/score?acronym=PKD&explain=true&{urlencode(pairs)}")
        assert reply.json == expected
    assert service.ask("/api/score", {"acronym": "PKD", "explain": True, **asked}).json == expected


@pytest.mark.parametrize("copies", SIZES)
def test_a_text_gives_the_same_everywhere(service, collection, printed, tmp_path, copies):
    text, file = " ".join([PASSAGE] * copies), tmp_path / "one.jsonl"
    file.write_text(json.dumps({"id": "a", "text": text}))
    shared = ("--collection", collection)

    extraction = service.ask("/api/extract", {"id": "a", "text": text}).json
    assert len(extraction["definitions"]) == copies
    assert extraction == as_json(webacro.extract(text, id="a")) == printed("extract", file)

    score = service.ask("/api/score", {"acronym": "PKD", "text": text}).json
    assert score == as_json(webacro.score("PKD", text=text, collection=collection))
    assert score == printed("score", "PKD", "--text", file, *shared)

    expansion = service.ask("/api/expand", {"id": "a", "text": text}).json
    assert expansion == as_json(webacro.expand(text, id="a", collection=collection))
    assert expansion == printed("expand", file, *shared)


def test_senses_are_the_same_everywhere(service, collection, printed):
    found = service.ask("/api/senses/PKDs").json
    assert [sense["documents"] for sense in found["senses"]][:3] == [9, 6, 3]
    assert found == as_json(webacro.senses("PKDs", collection=collection))
    assert found == printed("senses", "PKDs", "--collection", collection)


@given(TEXTS, GLOSSARIES)
def test_any_text_and_glossary_expand_as_in_the_library(service, collection, text, glossary):
    body = json.dumps({"text": text, "glossary": glossary}, ensure_ascii=False).encode()
    reply = service.ask("/api/expand", body)
    assert_same(reply, webacro.expand, text, glossary=glossary, collection=collection)


@given(TEXTS, st.lists(NAMES.filter(str.strip), max_size=3), st.lists(NAMES, max_size=3))
def test_any_question_scores_as_in_the_library(service, collection, text, context, candidates):
    asked = {"text": text, "context": context, "candidates": candidates, "explain": True}
    reply = service.ask("/api/score", {"acronym": "PKD", **asked})
    assert_same(reply, webacro.score, "PKD", **asked, collection=collection)


def assert_same(reply, function, *args, **kwargs):
    try:
        expected = as_json(function(*args, **kwargs))
    except UsageError as error:
        expected = {"error": {"status": 400, "code": "bad_request", "message": str(error)}}
    assert reply.json == expected


def test_a_glossary_is_a_mapping(service):
    asked = {"text": "Levels of QZXV rose.", "glossary": {"QZXV": "quartz vein"}}
    [mention] = service.ask("/api/expand", asked).json["mentions"]
    assert (mention["long_form"], mention["source"]) == ("quartz vein", "glossary")


def test_a_batch_keeps_its_order_and_outlives_a_bad_question(service, collection):
    batch = [{"acronym": "TNF"}, {"acronym": "QZXV"}, {"acronym": "PKD", "context": "enzyme"}]
    first, second, third = service.ask("/api/score", batch).json
    assert first == as_json(webacro.score("TNF", collection=collection))
    assert second["error"]["code"] == "unknown_acronym"
    assert third == as_json(webacro.score("PKD", "enzyme", collection=collection))
    assert service.ask("/api/score", []).json == []


def test_requests_as_people_send_them(service):
    clean = service.ask("/api/score?acronym=PKD").json
    assert service.ask("/api/score?acronym=PKD&context=").json == clean
    assert service.ask("/api/score", b'\xef\xbb\xbf{"acronym": "PKD"}\r\n').json == clean
    assert "HIV/AIDS" in service.ask("/api/senses/HIV%2FAIDS").json["error"]["message"]
    assert service.ask("/healthz").json == {"status": "ok"}


def test_a_rebuilt_collection_is_taken_up_and_a_lost_one_goes_on(collection, tmp_path):
    path = shutil.copy(collection, tmp_path / "live.sqlite")

    def counts():
        kept = service.ask("/api/score?acronym=TNF").json
        by_worker = service.ask("/api/score", [{"acronym": "TNF"}] * 5).json[0]
        return [reply["candidates"][0]["documents"] for reply in (kept, by_worker)]

    with in_process(Settings(path, jobs=1)) as service:
        assert counts() == [5, 5]
        webacro.build_collection(DOCUMENTS[-3:], path, uad=False, jobs=1)
        assert counts() == [3, 3]
        assert service.ask("/api/about").json["example"]["acronym"] == "TNF"
        path.unlink()
        assert counts() == [3, 3]


def test_kept_replies_are_bounded_and_the_least_used_go_first():
    replies = Replies(10_000)
    for number in range(100):
        replies.keep(str(number), b"x" * 1000)
        assert replies.get("0")
    kept = [number for number in range(100) if replies.get(str(number))]
    assert len(kept) <= 10 and kept[-1] == 99
    replies.keep("huge", b"x" * 20_000)
    assert replies.get("huge") is None
