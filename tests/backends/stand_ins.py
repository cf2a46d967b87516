"""Stand-ins for the public services, written from their documentation, over the test corpus.

Each accepts only the syntax that is known to count exactly, and answers HTTP 400 to the rest.
"""

import html
import http.client
import re
from urllib.parse import urlsplit

from tests.backends.corpus import TEXTS, has
from tests.backends.server import Response, Server
from uad.tokens import words

QUOTED = r'"([^"\\*?~|]+)"'


class StandIn(Server):
    keeps_apostrophes = True

    def fold(self, text):
        if self.keeps_apostrophes:
            text = re.sub(r"(?<=\w)'(?=\w)", "0apostrophe0", text)
        return " ".join(words(text))

    def matching(self, clauses):
        """The numbers of the texts that have each phrase, and each pair of phrases near."""
        return [
            number
            for number, text in enumerate(TEXTS)
            if all(has(self.fold(text), *map(self.fold, clause)) for clause in clauses)
        ]

    def answer(self, request):
        try:
            return Response(self.reply(request.path, request.params))
        except (AssertionError, AttributeError, KeyError) as error:
            return Response({"error": f"the stand-in does not accept this: {error!r}"}, 400)


def title_and_body(number):
    title, _, body = TEXTS[number].rpartition("\n")
    return (title, body) if title else (body, None)


class PubMed(StandIn):
    keeps_apostrophes = False
    stop_words = frozenset({"all", "as", "at", "can", "it", "mg", "ml", "mm", "no"})
    unindexed_phrases = frozenset({"joint angle"})

    def reply(self, path, params):
        assert params["db"] == "pubmed" and params["tool"] == "webacro"
        if path == "/efetch.fcgi":
            articles = "".join(self.article(int(pmid)) for pmid in params["id"].split(","))
            return f'<?xml version="1.0"?><PubmedArticleSet>{articles}</PubmedArticleSet>'
        assert path == "/esearch.fcgi" and params["retmode"] == "json" and "rettype" not in params
        clauses, ignored, unindexed = [], [], []
        for part in params["term"].split(" AND "):
            text, near = re.fullmatch(rf"{QUOTED}\[tiab(:~16)?\]", part).groups()
            if text in self.stop_words:
                ignored.append(text)
            elif text in self.unindexed_phrases:
                unindexed.append(part)
            else:
                clauses.append(text.split() if near else [text])
                assert len(clauses[-1]) <= 2
        found = self.matching(clauses)
        result = {
            "count": str(len(found)),
            "idlist": [str(number + 1) for number in found[: int(params["retmax"])]],
            "translationset": [],
            "querytranslation": params["term"].replace("[tiab", "[Title/Abstract"),
        }
        if ignored or unindexed:
            result["warninglist"] = {"phrasesignored": ignored, "quotedphrasesnotfound": unindexed}
        return {"header": {"type": "esearch", "version": "0.3"}, "esearchresult": result}

    def article(self, pmid):
        title, body = title_and_body(pmid - 1)
        marked = html.escape(body or "").replace("knee", "<i>knee</i>")
        abstract = f"<Abstract><AbstractText>{marked}</AbstractText></Abstract>" if body else ""
        return (
            f"<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article><ArticleTitle>"
            f"{html.escape(title)}</ArticleTitle>{abstract}</Article></MedlineCitation>"
            "</PubmedArticle>"
        )


class EuropePMC(StandIn):
    def reply(self, path, params):
        assert path in ("/search", "/searchPOST") and params["format"] == "json"
        parts = params["query"].split(" AND ")
        found = self.matching([re.fullmatch(f"TITLE_ABS:{QUOTED}", p).groups() for p in parts])
        records = []
        for number in found[: int(params["pageSize"])]:
            records.append({"id": str(number), "source": "MED"})
            if params["resultType"] == "core":
                records[-1]["title"], body = title_and_body(number)
                if body:
                    records[-1]["abstractText"] = body.replace("knee", "<i>knee</i>")
        return {
            "version": "6.9",
            "hitCount": len(found),
            "request": {"queryString": params["query"], "synonym": params["synonym"] != "false"},
            "resultList": {"result": records},
        }


class Wikipedia(StandIn):
    def reply(self, path, params):
        text = params["srsearch"]
        assert path == "/w/api.php" and params["srwhat"] == "text" and params["maxlag"] == "5"
        assert re.fullmatch(f"{QUOTED}( {QUOTED})*", text) and "srenablerewrites" not in params
        if len(text) > 300:
            return {"error": {"code": "cirrussearch-query-too-long", "info": "Too long."}}
        found = self.matching([[phrase] for phrase in re.findall(QUOTED, text)])
        pages = []
        for number in found[: int(params["srlimit"])]:
            title, body = title_and_body(number)
            pages.append({"ns": 0, "title": title, "pageid": number})
            if params["srprop"] == "snippet":
                marked = '<span class="searchmatch">JA</span>'
                pages[-1]["snippet"] = html.escape(body or "").replace("JA", marked)
        return {"query": {"searchinfo": {"totalhits": len(found)}, "search": pages}}


class OpenAlex(StandIn):
    def reply(self, path, params):
        assert path == "/works"
        clause = re.compile(rf"title_and_abstract\.search\.exact:{QUOTED}(?:~16~{QUOTED})?")
        clauses = [clause.fullmatch(part).groups() for part in params["filter"].split(",")]
        found = self.matching([list(filter(None, groups)) for groups in clauses])
        works = []
        for number in found[: int(params["per_page"])]:
            works.append({"id": f"W{number}"})
            if "abstract_inverted_index" in params["select"]:
                title, body = title_and_body(number)
                places = {}
                for place, word in enumerate((body or "").split()):
                    places.setdefault(word, []).append(place)
                works[-1] |= {"title": title, "abstract_inverted_index": places or None}
        return {"meta": {"count": len(found), "db_response_time_ms": 12}, "results": works}


class Relay(Server):
    """Stands in front of a real OpenSearch, to count its requests and make them fail."""

    def __init__(self, url):
        super().__init__()
        self._host = urlsplit(url).netloc

    def answer(self, request):
        connection = http.client.HTTPConnection(self._host)
        headers = {"Content-Type": request.headers.get("Content-Type", "application/json")}
        connection.request(request.method, request.path, request.body, headers)
        reply = connection.getresponse()
        response = Response(reply.read(), reply.status)
        connection.close()
        return response


STAND_INS = {"pubmed": PubMed, "europepmc": EuropePMC, "wikipedia": Wikipedia, "openalex": OpenAlex}
