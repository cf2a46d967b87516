"""Times every feature through each interface that offers it, on a tiny input and a large one.

The large input is the ACL abstracts and the Wikipedia articles, on which no speed was tuned. The
command line starts a new process each time; the library and the service have been called once on
other input. Name features to time only those. The readers' table follows a full run.
"""

import json
import subprocess
import sys
import tempfile
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path

import webacro
from benchmarks.common import ABSTRACTS, DATA, timed
from benchmarks.service import SERVICE, started

GENERAL = DATA / "corpora" / "general"
ACL, WIKIPEDIA = GENERAL / "acl-00.jsonl.xz", GENERAL / "wikipedia-00.jsonl.xz"
SENTENCE = "Renal cysts grow in PKD, and magnetic resonance imaging (MRI) shows them."


def command(*arguments):
    line = [sys.executable, "-m", "webacro", *map(str, arguments)]
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def request(address, path, body=None):
    connection = HTTPConnection(address.removeprefix("http://").rstrip("/"))
    data = None if body is None else json.dumps(body)
    connection.request("POST" if data else "GET", path, data, {"Content-Type": "application/json"})
    reply = connection.getresponse()
    content = reply.read()
    if reply.status != 200:
        raise RuntimeError(content)


def jsonl(path, documents):
    path.write_text("".join(json.dumps({"id": d.id, "text": d.text}) + "\n" for d in documents))
    return path


def rows(folder, http):
    """A feature, its input, and a call through the command line, the library and HTTP."""
    long_text = "\n\n".join(d.text for d in islice(webacro.read_documents([WIKIPEDIA]), 100))[
        :900_000
    ]
    files = {"a sentence": folder / "tiny.txt", "a 0.9 MB text": folder / "long.txt"}
    texts = dict(zip(files, (SENTENCE, long_text), strict=True))
    few = jsonl(folder / "few.jsonl", islice(webacro.read_documents(ABSTRACTS[:1]), 20))
    some = jsonl(folder / "some.jsonl", islice(webacro.read_documents([ACL]), 3000))
    built, cli = folder / "built.sqlite", partial(partial, command)

    yield (
        "score",
        "one word",
        cli("score", "PKD", "--context", "kidney"),
        partial(webacro.score, "PKD", "kidney"),
        partial(http, "/api/score?acronym=PKD&context=kidney"),
    )
    for name, text in texts.items():
        files[name].write_text(text, encoding="utf-8")
        yield (
            "score",
            name,
            cli("score", "US", "--text", files[name]),
            partial(webacro.score, "US", text=text),
            partial(http, "/api/score", {"acronym": "US", "text": text}),
        )
    for feature, whole in (
        ("extract", webacro.extract_documents),
        ("expand", webacro.expand_documents),
    ):
        for name, text in texts.items():
            call = partial(getattr(webacro, feature), text)
            yield (
                feature,
                name,
                cli(feature, files[name]),
                call,
                partial(http, f"/api/{feature}", {"text": text}),
            )
        call = partial(lambda whole: sum(1 for _ in whole(GENERAL)), whole)
        yield feature, "46 MB", cli(feature, GENERAL, "--format", "jsonl"), call, None
    yield (
        "senses",
        "one acronym",
        cli("senses", "PD"),
        partial(webacro.senses, "PD"),
        partial(http, "/api/senses/PD"),
    )
    yield (
        "senses",
        "the starter",
        cli("senses", "--format", "jsonl"),
        lambda: list(webacro.all_senses()),
        None,
    )
    yield "audit", "one acronym", cli("audit", "PD"), partial(webacro.audit, "PD"), None
    yield "audit", "the starter", cli("audit"), webacro.audit, None
    for name, corpus, uad in (
        ("20 abstracts", few, True),
        ("46 MB, `--no-uad`", GENERAL, False),
        ("46 MB", GENERAL, True),
    ):
        call = partial(webacro.build_collection, corpus, built, uad=uad)
        yield (
            "build",
            name,
            cli("build", corpus, "--collection", built, *["--no-uad"] * (not uad)),
            call,
            None,
        )
    for name, corpus in (("20 abstracts, Whoosh", few), ("3,000 abstracts, Whoosh", some)):
        call = partial(webacro.index, corpus, backend="whoosh", index=str(folder / f"{name} 1"))
        yield (
            "index",
            name,
            cli("index", corpus, "--backend", "whoosh", "--index", folder / f"{name} 2"),
            call,
            None,
        )
    for name, corpus in (("3,000 abstracts", some), ("21,719 abstracts", ACL)):
        yield "compare", name, cli("compare", corpus), partial(webacro.compare, corpus), None


def cell(call):
    if call is None:
        return "–"
    seconds = timed(call)[1]
    return f"{seconds * 1000:.2g} ms" if seconds < 0.0995 else f"{seconds:.3g} s"


def main():
    wanted = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder, started(SERVICE) as server:
        http = partial(request, server.url)
        webacro.score("RA", text="Joints swell in RA.")
        webacro.expand("Joints swell in RA.")
        http("/api/score?acronym=RA&context=joints")
        http("/api/expand", {"text": "Joints swell in RA."})
        print("| feature | input | command line | library | HTTP |\n|---|---|--:|--:|--:|")
        for feature, name, *calls in rows(Path(folder), http):
            if not wanted or feature in wanted:
                print(f"| `{feature}` | {name} | {' | '.join(map(cell, calls))} |", flush=True)
    if not wanted:
        subprocess.run([sys.executable, "-m", "benchmarks.readers"], check=True)


if __name__ == "__main__":
    main()
