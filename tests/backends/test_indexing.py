"""Filling indexes, and the `index` and `cache` commands."""

import asyncio
import json
import pickle
import sys
import urllib.request

import pytest

from tests.backends.corpus import DOCUMENTS, ask, count, query, search
from tests.backends.server import Response
from tests.backends.stand_ins import Relay
from tests.backends.test_client import Trap
from webacro.api.indexing import index
from webacro.backends import open_backend, open_index
from webacro.cli import run
from webacro.errors import BackendError, InputError, MissingExtraError, UsageError
from webacro.readers import Document


@pytest.fixture
def whoosh(tmp_path):
    pytest.importorskip("whoosh", reason="needs the whoosh extra")
    return {"backend": "whoosh", "index": str(tmp_path / "index")}


@pytest.fixture
def elasticsearch(opensearch, new_index):
    return {"backend": "elasticsearch", "url": opensearch, "index": new_index()}


@pytest.fixture(params=["whoosh", "elasticsearch"])
def engine(request):
    return request.getfixturevalue(request.param)


def opened(engine):
    return open_backend(
        engine["backend"], collection=None, url=engine.get("url"), index=engine["index"]
    )


def test_the_first_of_an_id_wins_and_indexing_again_adds_nothing(engine):
    documents = [Document("1", "First (F) JA"), Document("2", "JA"), Document("1", "second JA")]
    assert (index(documents, **engine).added, index(documents[::-1], **engine).added) == (2, 0)
    assert search(opened(engine), "JA") == ["First (F) JA", "JA"]


def test_indexing_makes_cached_counts_stale_in_any_cache(engine, tmp_path):
    index(DOCUMENTS[:1], **engine)
    assert count(opened(engine), "JA") == count(opened(engine), "JA", cache_dir=tmp_path) == 1
    index(DOCUMENTS, **engine)
    assert count(opened(engine), "JA") == count(opened(engine), "JA", cache_dir=tmp_path) == 11


def test_indexing_inside_an_event_loop(engine):
    async def notebook():
        return index(DOCUMENTS, **engine)

    assert asyncio.run(notebook()).added == len(DOCUMENTS)


def test_bad_input_makes_no_index_and_no_index_is_no_zero(engine, tmp_path):
    for corpus in ([], tmp_path / "missing.txt"):
        with pytest.raises(InputError):
            index(corpus, **engine)
    with pytest.raises(BackendError, match="webacro index"):
        count(opened(engine), "JA")


def test_only_engines_have_an_index():
    with pytest.raises(UsageError, match="whoosh or elasticsearch"):
        index(DOCUMENTS, backend="pubmed")


def test_someone_elses_index_is_neither_counted_nor_changed(elasticsearch):
    url = "{url}/{index}/_doc?refresh=true".format(**elasticsearch)
    headers = {"Content-Type": "application/json"}
    urllib.request.urlopen(urllib.request.Request(url, b'{"words": "JA"}', headers)).close()
    with pytest.raises(BackendError, match="no documents from this version"):
        count(opened(elasticsearch), "JA")
    with pytest.raises(BackendError, match="left as it is"):
        index(DOCUMENTS, **elasticsearch)


def test_counts_past_ten_thousand_in_several_batches(elasticsearch):
    index([Document(str(n), f"z w{n % 510}") for n in range(10_200)], **elasticsearch)
    expected = {query("z"): 10_200} | {query("z", f"w{n}"): 20 for n in range(510)}
    assert ask(opened(elasticsearch), "requests_needed", expected, []) == 2
    assert ask(opened(elasticsearch), "count", expected) == expected


@pytest.fixture
def relay(elasticsearch):
    with Relay(elasticsearch["url"]) as server:
        elasticsearch["url"] = server.url
        yield server


def bulk_items(*statuses):
    return Response({"items": [{"create": {"status": s, "error": "why"}} for s in statuses]})


@pytest.mark.parametrize("status", [413, 429])
def test_a_bulk_request_that_is_too_large_is_split(elasticsearch, relay, status):
    relay.fault = lambda request: Response("", status) if len(request.body) > 1500 else None
    assert index(DOCUMENTS, **elasticsearch).added == len(DOCUMENTS)
    assert count(opened(elasticsearch), "JA") == 11


def test_only_rejected_documents_are_sent_again(elasticsearch, relay):
    relay.script.extend([None, None, bulk_items(201, 429, 409), bulk_items(429)])
    assert index(DOCUMENTS[:3], **elasticsearch).added == 2
    assert search(opened(elasticsearch), "knee") == [DOCUMENTS[1].text]


def test_a_refused_document_is_named(elasticsearch, relay):
    relay.script.extend([None, None, bulk_items(201, 400)])
    with pytest.raises(BackendError, match=r"'d1' was not indexed \(why\)"):
        index(DOCUMENTS[:2], **elasticsearch)


def test_basic_authentication_from_the_environment(elasticsearch, relay, monkeypatch):
    monkeypatch.setenv("WEBACRO_ELASTICSEARCH_USER", "ann")
    monkeypatch.setenv("WEBACRO_ELASTICSEARCH_PASSWORD", "pw")
    index(DOCUMENTS[:1], **elasticsearch)
    assert {request.headers["Authorization"] for request in relay.requests} == {"Basic YW5uOnB3"}


def test_a_failed_whoosh_run_changes_nothing(whoosh):
    index(DOCUMENTS[:1], **whoosh)
    with pytest.raises(KeyboardInterrupt), open_index("whoosh", index=whoosh["index"]) as target:
        target.add(DOCUMENTS)
        with pytest.raises(BackendError, match="another run"):
            index(DOCUMENTS, **whoosh)
        raise KeyboardInterrupt
    assert count(opened(whoosh), "JA") == 1


def test_a_whoosh_index_cannot_run_code(whoosh, tmp_path):
    index(DOCUMENTS, **whoosh)
    [contents] = (tmp_path / "index").glob("*.toc")
    sound = contents.read_bytes()
    segments_start = sound.rindex(b"\x80", 0, sound.index(b"whoosh.codec.whoosh3"))
    contents.write_bytes(sound[:segments_start] + pickle.dumps(Trap(tmp_path / "ran")))
    for use in (lambda: count(opened(whoosh), "JA"), lambda: index(DOCUMENTS, **whoosh)):
        with pytest.raises(BackendError, match="refused"):
            use()
    assert not (tmp_path / "ran").exists()
    contents.write_bytes(sound[:20])
    with pytest.raises(BackendError, match="cannot use the Whoosh index"):
        count(opened(whoosh), "JA")


def test_without_the_whoosh_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "whoosh", None)
    for name in ("whoosh", "whoosh_folder"):
        monkeypatch.delitem(sys.modules, f"webacro.backends.{name}", raising=False)
    with pytest.raises(MissingExtraError, match="'whoosh' extra"):
        open_backend("whoosh", collection=None, index="folder")


def test_the_index_command(engine, tmp_path, capsys):
    corpus = tmp_path / "corpus.jsonl"
    corpus.write_text("".join(json.dumps({"id": d.id, "text": d.text}) + "\n" for d in DOCUMENTS))
    command = ["index", str(corpus), *(f"--{name}={value}" for name, value in engine.items())]
    assert run(command) == 0
    assert "Added 20 documents" in capsys.readouterr().out
    assert run([*command, "--format=json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["added"], summary["repeated"]) == (0, 20)


def test_the_cache_command(serve, capsys):
    def cached(*arguments):
        assert run(["cache", *arguments, "--format=json"]) == 0
        sources = json.loads(capsys.readouterr().out)["sources"]
        return [(source["backend"], source["counts"], source["searches"]) for source in sources]

    assert cached() == []
    pubmed = serve("pubmed")
    count(pubmed.backend(), "JA")
    search(serve("openalex").backend(), "JA")
    assert run(["cache"]) == 0
    assert pubmed.url in capsys.readouterr().out
    assert cached() == [("openalex", 0, 1), ("pubmed", 1, 0)]
    assert cached("clear", "--backend=pubmed") == [("openalex", 0, 1)]
    assert cached("--clear") == []
