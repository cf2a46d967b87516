"""Records a whole `score` run for each HTTP backend.

python -m tests.backends.cassettes [NAME...]          from the stand-ins and a test OpenSearch
python -m tests.backends.cassettes --live [NAME...]   from the public services themselves
"""

import argparse
import json
import os
import re
import shutil
import tempfile
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import vcr

import webacro
from tests.backends.corpus import CANDIDATES, DOCUMENTS
from tests.backends.stand_ins import STAND_INS
from webacro.api.indexing import index
from webacro.backends import open_backend
from webacro.methods.measures import MEASURES

FOLDER = Path(__file__).resolve().parents[2] / "cassettes"
NAMES = [*STAND_INS, "elasticsearch"]
INDEX = "webacro-cassette"
# Every recording is given this host, so that no replay can reach a real one.
HOST = "http://localhost"
PRIVATE = ["api_key", "email"]
SECRETS = ["WEBACRO_EMAIL", "WEBACRO_PUBMED_API_KEY", "WEBACRO_OPENALEX_API_KEY"]


def small_collection(folder):
    webacro.build_collection(DOCUMENTS, folder / "collection", uad=False, jobs=1)
    return folder / "collection"


def score(collection, **options):
    """The run on the cassettes. It depends on neither the starter nor the extractor."""
    return webacro.score(
        "JA",
        ["knee"],
        text="The children had knee pain after swimming.",
        candidates=CANDIDATES,
        methods=[*MEASURES, "cosine", "iacos-1"],
        stop_words=["a", "after", "and", "had", "in", "of", "the", "with"],
        collection=collection,
        **options,
    )


def measures(result):
    return {name: [one.scores[name] for one in result.candidates] for name in MEASURES}


def _scrub_request(request):
    request.uri = re.sub(r"^https?://[^/]+", HOST, request.uri)
    request.headers = {}
    return request


def _scrub_response(response):
    body = response["body"]["string"]
    # A refusal can echo the key or the caller's address, and a replay has no need of it.
    if response["status"]["code"] != 200 or b'"api-key"' in body:
        return None
    for secret in filter(None, map(os.environ.get, SECRETS)):
        body = body.replace(secret.encode(), b"[hidden]")
    return response | {"body": {"string": body}, "headers": {}}


def use_cassette(path, record_mode):
    return vcr.use_cassette(
        str(path),
        record_mode=record_mode,
        match_on=["method", "path", "query", "raw_body"],
        filter_query_parameters=PRIVATE,
        before_record_request=_scrub_request,
        before_record_response=_scrub_response,
    )


def record(name, source, url, folder=FOLDER):
    """Write NAME.yaml, and NAME.json with its source and the scores that it gave."""
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        backend = open_backend(name, collection=None, url=url, index=INDEX)
        collection = small_collection(scratch)
        with use_cassette(scratch / "cassette.yaml", "all"):
            result = score(collection, backend=backend, cache_dir=scratch)
        shutil.copyfile(scratch / "cassette.yaml", folder / f"{name}.yaml")
    about = {
        "format": 1,
        "source": source,
        "url": HOST + urlsplit(backend.address).path,
        "scores": measures(result),
    }
    (folder / f"{name}.json").write_text(json.dumps(about, indent=1) + "\n")


@contextmanager
def _server(name, live):
    if name == "elasticsearch":
        url = os.environ["WEBACRO_TEST_OPENSEARCH_URL"]
        index(DOCUMENTS, backend=name, url=url, index=INDEX)
        try:
            yield "a real OpenSearch server", url
        finally:
            urllib.request.urlopen(urllib.request.Request(f"{url}/{INDEX}", method="DELETE"))
    elif live:
        yield "the live service", None
    else:
        os.environ.setdefault("WEBACRO_EMAIL", "user@example.org")
        with STAND_INS[name]() as server:
            yield "a stand-in", server.url


def main():
    parser = argparse.ArgumentParser(description="Record the cassettes again.")
    parser.add_argument("--live", action="store_true", help="ask the public services")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    arguments = parser.parse_args()
    for name in arguments.names or (STAND_INS if arguments.live else NAMES):
        with _server(name, arguments.live) as (source, url):
            record(name, source, url)
        print(f"{name}: recorded from {source}")


if __name__ == "__main__":
    main()
