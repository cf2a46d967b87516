"""Wrong or missing counts under HTTP 200.

`recorded` gives real replies. The replies written here are model-written, after each service's
documentation and reports from its users.
"""

import json

import pytest

from tests.backends.corpus import ask, count, query, search
from tests.backends.server import Response, Server
from webacro.api.indexing import cache_summary
from webacro.backends import Uncountable, open_backend
from webacro.errors import BackendError, UsageError


@pytest.fixture
def replying():
    """Opens a backend on a server that sends these bodies in turn, and the last for ever."""
    with Server() as server:

        def backend(name, *bodies, status=200):
            server.script.extend(Response(body, status) for body in bodies[:-1])
            server.always(Response(bodies[-1], status))
            return open_backend(name, collection=None, url=server.url)

        backend.requests = server.requests
        yield backend


def esearch(**changes):
    return {"esearchresult": {"count": "40", "idlist": [], "translationset": []} | changes}


def wiki(info=None, **others):
    return {"query": {"searchinfo": info or {"totalhits": 40}, "search": []}} | others


def works(**meta):
    return {"meta": {"count": 40} | meta, "results": []}


def result(value=40, relation="eq", **changes):
    return {
        "timed_out": False,
        "_shards": {"total": 2, "successful": 2, "failed": 0},
        "hits": {"total": {"value": value, "relation": relation}, "hits": []},
        "aggregations": {"counts": {"buckets": [{"doc_count": 40}]}},
    } | changes


def msearch(first, marked=None):
    return {"responses": [first, marked or result()]}


SOUND = {
    "pubmed": esearch(),
    "europepmc": {"hitCount": 40, "request": {"synonym": False}},
    "wikipedia": wiki(),
    "openalex": works(db_response_time_ms=200),
    "elasticsearch": msearch(result(terminated_early=True)),
}


@pytest.mark.parametrize("name", SOUND)
def test_the_sound_reply_is_counted(replying, name):
    assert count(replying(name, SOUND[name]), "JA", "knee") == 40


@pytest.mark.parametrize(
    ("name", "body", "reason"),
    [
        ("pubmed", esearch(errorlist={"phrasesnotfound": ["ja"]}), "dropped"),
        ("pubmed", esearch(errorlist={"fieldsnotfound": ["tiab"]}), "field tag"),
        ("pubmed", esearch(warninglist={"phrasesignored": ["ja"]}), "stop words"),
        ("pubmed", esearch(warninglist={"quotedphrasesnotfound": ["ja"]}), "phrase index"),
        ("pubmed", esearch(translationset=[{"from": "ja", "to": "a journal"}]), "mapped"),
        ("pubmed", esearch(querytranslation='"knee"[Title/Abstract]'), "dropped"),
        ("wikipedia", wiki({"totalhits": 40, "approximate_totalhits": True}), "estimate"),
        ("wikipedia", wiki({"totalhits": 40, "approximate_totalhits": ""}), "estimate"),
    ],
)
def test_a_rewritten_query_has_no_count_and_is_asked_again(replying, name, body, reason):
    found = count(replying(name, body), "JA", "knee")
    assert isinstance(found, Uncountable) and reason in found.reason
    assert cache_summary().sources == []
    assert count(replying(name, SOUND[name]), "JA", "knee", offline=True) == found
    assert count(replying(name, SOUND[name]), "JA", "knee") == 40


def shards(successful, failed):
    return {"_shards": {"total": 2, "successful": successful, "failed": failed}}


@pytest.mark.parametrize(
    ("name", "body", "message", "retried"),
    [
        ("pubmed", {"error": "API rate limit exceeded", "count": "4"}, "rate limit", True),
        ("pubmed", {"esearchresult": {"ERROR": "Search Backend failed"}}, "Backend failed", True),
        ("pubmed", {"esearchresult": {"ERROR": "Empty term and query_key"}}, "Empty term", False),
        ("pubmed", {"esearchresult": {"count": "40"}}, "nothing to check", True),
        ("pubmed", "<eSearchResult><ERROR>failed</ERROR></eSearchResult>", "unexpected", True),
        ("europepmc", {"version": "6.9"}, "no count", True),
        ("europepmc", {"errCode": 404, "errMsg": "No search criteria"}, "criteria", False),
        ("europepmc", {"hitCount": 40, "request": {"synonym": True}}, "synonyms", False),
        ("europepmc", {"hitCount": -1}, "unexpected", True),
        ("wikipedia", wiki(warnings={"search": {"warnings": "timed out"}}), "partial", True),
        ("wikipedia", {"query": {"search": []}}, "no count", True),
        ("wikipedia", {"error": {"code": "maxlag"}}, "maxlag", True),
        ("wikipedia", {"error": {"code": "cirrussearch-too-busy-error"}}, "busy", True),
        ("wikipedia", {"error": {"code": "cirrussearch-backend-error"}}, "backend", True),
        ("wikipedia", {"error": {"code": "cirrussearch-query-too-long"}}, "too-long", False),
        ("openalex", works(timed_out=True), "partial", True),
        ("openalex", works(db_response_time_ms=4990), "partial", True),
        ("openalex", works(count=None), "unexpected", True),
        ("elasticsearch", msearch(result(10_000, "gte")), "lower bound", False),
        ("elasticsearch", msearch(result(aggregations=None)), "every query", False),
        ("elasticsearch", msearch(result(), marked=result(0)), "no documents", False),
        ("elasticsearch", msearch({"error": "no such index", "status": 404}), "--index", False),
        ("elasticsearch", {"responses": [result(timed_out=True)] * 2}, "timed out", True),
        ("elasticsearch", {"responses": [result(**shards(1, 1))] * 2}, "shards", True),
        ("elasticsearch", {"responses": [result(**shards(1, 0))] * 2}, "shards", True),
        ("elasticsearch", {"responses": [result()]}, "every search", True),
    ],
)
def test_a_missing_or_partial_count_is_an_error(replying, name, body, message, retried):
    with pytest.raises(BackendError, match=message):
        count(replying(name, body), "JA")
    assert (len(replying.requests) > 1) == retried
    assert count(replying(name, SOUND[name]), "JA") == 40


def test_only_the_rejected_searches_are_sent_again(replying):
    rejected = {"error": {"type": "es_rejected_execution_exception"}, "status": 429}
    assert (
        count(replying("elasticsearch", msearch(rejected), {"responses": [result()]}), "JA") == 40
    )
    first, second = (request.body.splitlines() for request in replying.requests)
    assert second == first[:2]
    assert json.loads(first[0])["allow_partial_search_results"] is False
    assert json.loads(first[1])["track_total_hits"] is True


@pytest.mark.parametrize("index", ["docs*", "a,b", "_all", "../x", "Docs", ".."])
def test_an_index_name_names_one_index(index):
    with pytest.raises(UsageError, match="cannot name an index"):
        open_backend("elasticsearch", collection=None, url="http://127.0.0.1:1", index=index)


@pytest.mark.parametrize("message", ["Insufficient budget. Try tomorrow", "Plan upgrade required"])
def test_a_spent_openalex_budget_stops_at_once(replying, message):
    body = {"error": "Rate limit exceeded", "message": message, "retryAfter": 1}
    with pytest.raises(BackendError, match="WEBACRO_OPENALEX_API_KEY"):
        count(replying("openalex", body, status=429), "JA")
    assert len(replying.requests) == 1


@pytest.mark.parametrize(
    ("name", "word"), [("wikipedia", "x" * 299), ("openalex", "漢" * 500)], ids=["w", "o"]
)
def test_a_query_past_the_length_limit_is_not_sent(serve, name, word):
    server = serve(name)
    assert "longer than" in count(server.backend(), word).reason
    assert server.requests == []


@pytest.mark.parametrize("name", ["pubmed", "europepmc"])
def test_a_long_query_is_posted(serve, name):
    server = serve(name)
    assert count(server.backend(), "x" * 1200) == 0
    assert server.requests[0].method == "POST"


def test_pubmeds_stop_words_and_phrase_index(pubmed):
    found = ask(pubmed.backend(), "count", [query("ALL", "knee"), query("joint angle")])
    assert all(isinstance(answer, Uncountable) for answer in found.values())
    assert isinstance(search(pubmed.backend(), "joint angle"), Uncountable)


def test_pubmed_is_told_who_asks_and_how_to_sort(pubmed):
    search(pubmed.backend(), "JA")
    assert [request.params["email"] for request in pubmed.requests] == ["user@example.org"] * 2
    assert pubmed.requests[0].params["sort"] == "relevance"


@pytest.mark.parametrize(
    "body", ["<html>Oops</html>", "<PubmedArticleSet/>", "<PubmedArticleSet><P"]
)
def test_pubmed_records_that_do_not_come(replying, body):
    with pytest.raises(BackendError, match="did not come"):
        search(replying("pubmed", esearch(idlist=["1"]), body), "JA")


def test_wikipedia_needs_a_contact(serve, monkeypatch):
    server = serve("wikipedia")
    count(server.backend(), "JA")
    assert "(user@example.org)" in server.requests[0].headers["User-Agent"]
    monkeypatch.delenv("WEBACRO_EMAIL")
    assert count(server.backend(), "JA") == 11
    with pytest.raises(UsageError, match="WEBACRO_EMAIL"):
        count(server.backend(), "knee")


@pytest.mark.parametrize("keeps_apostrophes", [True, False])
def test_a_possessive_counts_the_same_however_the_service_splits_it(serve, keeps_apostrophes):
    server = serve("wikipedia")
    server.keeps_apostrophes = keeps_apostrophes
    assert ask(server.backend(), "requests_needed", [query("Crohn's disease")], []) == 3
    assert count(server.backend(), "Crohn's disease") == 2
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("pubmed/esearch_tiab_and.json", 3),
        ("pubmed/esearch_term_dropped.json", Uncountable),
        ("pubmed/transcribed_quoted_phrase_not_found.json", Uncountable),
        ("pubmed/rate_limit.json", BackendError),
        ("pubmed/transcribed_backend_error.xml", BackendError),
        ("pubmed/transcribed_count_only.xml", BackendError),
        ("europepmc/search_one_hit_2026.json", 1),
        ("europepmc/search_idlist.json", 5_059_039),
        ("europepmc/search_empty.json", 0),
        ("wikipedia/search_success.json", 6045),
        ("wikipedia/transcribed_empty.json", 0),
        ("wikipedia/error_http200.json", BackendError),
        ("wikipedia/search_without_totalhits.json", BackendError),
        ("openalex/works_search.json", 1),
        ("openalex/not_found_404.html", BackendError),
    ],
)
def test_counts_in_real_replies(replying, recorded, file, expected):
    backend = replying(file.partition("/")[0], recorded(file))
    if expected is BackendError:
        with pytest.raises(BackendError):
            count(backend, "JA")
    else:
        found = count(backend, "JA")
        assert found == expected or type(found) is expected


@pytest.mark.parametrize(
    ("file", "results"),
    [
        ("pubmed/efetch_two_records.xml", 2),
        ("pubmed/efetch_structured_abstract.xml", 1),
        ("europepmc/search_core_trimmed.json", 2),
        ("wikipedia/search_success.json", 10),
        ("openalex/works_search.json", 1),
    ],
)
def test_texts_in_real_replies(replying, recorded, file, results):
    name = file.partition("/")[0]
    listing = [recorded("pubmed/esearch_tiab_and.json")] if name == "pubmed" else []
    texts = search(replying(name, *listing, recorded(file)), "JA")
    assert len(texts) == results
    assert max(len(text.partition("\n")[2].split()) for text in texts) > 15
    assert not any(mark in text for text in texts for mark in ("</", "&quot;", "&lt;"))


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("msearch_item_errors.json", "no such index"),
        ("msearch_partial.json", "search_phase_execution_exception"),
        ("search_total_capped.json", "lower bound"),
    ],
)
def test_failures_in_real_opensearch_replies(replying, recorded, file, message):
    body = json.loads(recorded(f"opensearch/{file}"))
    with pytest.raises(BackendError, match=message):
        count(replying("elasticsearch", body if "responses" in body else msearch(body)), "JA")
