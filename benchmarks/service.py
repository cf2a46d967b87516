"""`/api/score` under 64 clients, beside an empty aiohttp handler. All traffic is on loopback.

Needs `wrk` on the PATH (apt install wrk), psutil and the abstracts.
Usage: python -m benchmarks.service [SECONDS_OF_SOAK]
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlencode

import psutil

from benchmarks.common import ABSTRACTS, target, timed
from uad.acronyms import acronym_key
from uad.tokens import words
from webacro import extract, read_documents
from webacro.collection import open_collection
from webacro.collection.vocabulary import load_vocabulary

CLIENTS, REPEATED, WORDS_A_DEFINITION = 64, 2_000, 20
SERVICE = ["-m", "webacro", "serve", "--port", "0"]
EMPTY_HANDLER = """
import socket, sys
from aiohttp import web
async def empty(request):
    return web.Response()
app = web.Application()
app.router.add_get("/api/score", empty)
listener = socket.create_server(("127.0.0.1", 0))
ready = lambda _: print(f"http://127.0.0.1:{listener.getsockname()[1]}", file=sys.stderr)
web.run_app(app, sock=listener, access_log=None, print=ready)
"""
WRK_SCRIPT = """
local requests, sent = {}, 0
function init(arguments)
  for path in io.lines(arguments[1]) do requests[#requests + 1] = wrk.format("GET", path) end
end
function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
function done(run, latency)
  local e = run.errors
  print(run.requests, e.connect + e.read + e.write + e.status + e.timeout, latency:percentile(99))
end
"""


class Server(NamedTuple):
    url: str
    process: psutil.Process


class Load(NamedTuple):
    requests: int
    errors: int
    rate: float
    rate_by_cpu: float
    megabytes: list[float]


@contextmanager
def started(arguments):
    with subprocess.Popen([sys.executable, *arguments], stderr=subprocess.PIPE, text=True) as child:
        try:
            line = child.stderr.readline()
            if "http://127.0.0.1:" not in line:
                sys.exit(f"the server did not start: {line}")
            yield Server(line.split()[-1], psutil.Process(child.pid))
        finally:
            child.terminate()


def questions():
    """Distinct addresses, for every method: an abstract's acronym and another of its words."""
    starter, chance = open_collection(), random.Random(0)
    known = starter.part(load_vocabulary).ids.keys() - starter.stop_words
    pairs = set()
    for document in read_documents(ABSTRACTS[:1]):
        context = sorted(known.intersection(words(document.text)))
        for definition in extract(document.text).definitions:
            if starter.entry(acronym_key(definition.acronym)):
                taken = chance.sample(context, min(len(context), WORDS_A_DEFINITION))
                pairs.update((definition.acronym, word) for word in taken)
    pairs = chance.sample(sorted(pairs), len(pairs))
    acronyms, context = map(set, zip(*pairs, strict=True))
    print(f"{len(pairs):,} questions: {len(acronyms):,} acronyms, {len(context):,} context words")
    return [f"/api/score?{urlencode({'acronym': a, 'context': word})}" for a, word in pairs]


def load(name, server, paths, seconds):
    with tempfile.TemporaryDirectory() as folder:
        script, listed = Path(folder, "load.lua"), Path(folder, "paths")
        script.write_text(WRK_SCRIPT)
        listed.write_text("\n".join(paths))
        command = ["wrk", "-t1", f"-c{CLIENTS}", f"-d{seconds}s", "--timeout", "10s", "-s", script]
        cpu, megabytes = sum(server.process.cpu_times()[:2]), []
        with subprocess.Popen([*command, server.url, "--", listed], stdout=subprocess.PIPE) as wrk:
            while wrk.poll() is None:
                megabytes.append(server.process.memory_info().rss / 1e6)
                time.sleep(0.25)
            requests, errors, slowest = map(float, wrk.stdout.read().splitlines()[-1].split())
    cpu = sum(server.process.cpu_times()[:2]) - cpu
    print(
        f"{name}: {requests / seconds:,.0f} a second, {requests / cpu:,.0f} a CPU second,"
        f" 99% within {slowest / 1000:.0f} ms, {errors:.0f} errors"
    )
    return Load(int(requests), int(errors), requests / seconds, requests / cpu, megabytes)


def ask(server, path, body=None):
    connection = HTTPConnection(server.url.removeprefix("http://"), timeout=120)
    connection.request("POST" if body else "GET", path, body)
    reply = connection.getresponse()
    reply.read()
    connection.close()
    if reply.status != 200:
        sys.exit(f"{path} got {reply.status}")


def beside_long_requests(server, paths):
    """Short requests, one after another: alone, and while two clients expand 1 MB at a time."""
    text = "\n\n".join(document.text for document in islice(read_documents(ABSTRACTS[:1]), 1000))
    body = json.dumps({"text": text[:1_000_000]}).encode()
    paths = iter(paths)
    ask(server, "/api/expand", body)
    alone = [timed(ask, server, path)[1] for path in islice(paths, 500)]
    beside = []
    with ThreadPoolExecutor(2) as clients:
        long = [clients.submit(timed, ask, server, "/api/expand", body) for _ in range(6)]
        while not long[-1].done():
            beside.append(timed(ask, server, next(paths))[1])
    print(f"expanding 1 MB: {median(work.result()[1] for work in long):.2f} s")
    for name, seconds in (("alone", alone), ("beside it", beside)):
        middle, slow = median(seconds) * 1000, quantiles(seconds, n=100)[-1] * 1000
        print(f"a short request {name}: median {middle:.1f} ms, 99% within {slow:.1f} ms")


def main(seconds=60):
    if not shutil.which("wrk") or not ABSTRACTS:
        sys.exit("this needs wrk on the PATH, and the abstracts in WEBACRO_BENCH_DATA")
    paths, brief = questions(), max(seconds // 12, 2)
    few, others, many = paths[:REPEATED], paths[REPEATED:30_000], paths[30_000:]
    with started(["-c", EMPTY_HANDLER]) as peer, started(SERVICE) as service:
        before = load("empty handler", peer, few, brief)
        fresh = load(f"never repeated, for {seconds} s", service, many, seconds)
        for path in few:
            ask(service, path)
        repeated = load(f"{REPEATED:,} questions repeated", service, few, brief)
        after = load("empty handler again", peer, few, brief)
        beside_long_requests(service, others)
    if fresh.requests >= len(many):
        sys.exit("the questions ran out and were repeated: give fewer seconds")
    quarter = len(fresh.megabytes) // 4
    peaks = [max(fresh.megabytes[n * quarter : (n + 1) * quarter]) for n in range(4)]
    print("memory in each quarter of the soak:", ", ".join(f"{peak:.0f}" for peak in peaks), "MB")
    met = [
        target("errors", fresh.errors + repeated.errors, at_most=0),
        target("memory, last quarter over third", peaks[3] / peaks[2], at_most=1.05),
    ]
    for name, run in (("repeated", repeated), ("never repeated", fresh)):
        ratio = 2 * run.rate / (before.rate + after.rate)
        met.append(target(f"{name}, over the empty handler", ratio, at_least=0.1))
        by_cpu = 2 * run.rate_by_cpu / (before.rate_by_cpu + after.rate_by_cpu)
        print(f"       by CPU time: {by_cpu:.3g}")
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
