"""Model-written documents, a plain HTTP client, and two ways to run the service on loopback."""

import asyncio
import http.client
import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from typing import NamedTuple

import msgspec

from webacro import Document
from webacro.server import serving

MARKUP = "<img src=x onerror=alert(1)> <b>bold</b>"
_TEXTS = {
    "Polycystic kidney disease (PKD) fills the kidney with cysts. PKD leads to renal failure.": 9,
    "Protein kinase D (PKD) is an enzyme of the Golgi. PKD phosphorylates its substrates.": 6,
    "Pyruvate kinase deficiency (PKD) causes anaemia. In PKD red cells break down early.": 3,
    "Protein kinase D was measured in kidney tubules.": 2,
    "Tumor necrosis factor (TNF) drives inflammation. Blocking TNF eases arthritis.": 5,
}
DOCUMENTS = [
    Document(f"{kind}-{copy}", f"{text} This is report {copy}.")
    for kind, (text, copies) in enumerate(_TEXTS.items())
    for copy in range(copies)
]
PASSAGE = "😀 Tumor necrosis factor (TNF) rose. 𝛼 TNF fell in PKD with renal cysts, unlike QZXV."


def as_json(result):
    return json.loads(msgspec.json.encode(result))


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @classmethod
    def read(cls, connection):
        response = http.client.HTTPResponse(connection)
        response.begin()
        return cls(response.status, response.headers, response.read())

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        """The status and code, once the reply is seen to have the one shape of errors."""
        assert self.headers["Content-Type"] == "application/json"
        [(name, error)] = self.json.items()
        assert (name, list(error)) == ("error", ["status", "code", "message"])
        assert error["status"] == self.status and error["message"]
        return self.status, error["code"]


class Service:
    def __init__(self, url, process=None):
        self.url, self.process = url, process
        self.port = int(url.rpartition(":")[2])

    def send(self, data):
        """An open connection on which these bytes have been sent."""
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        connection.sendall(data)
        return connection

    def begin(self, path, body=None, headers=(), method=None):
        """Send a request, and leave its reply to be read."""
        data = b"" if body is None else body
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        fields = {"Host": f"127.0.0.1:{self.port}", "Content-Length": len(data), **dict(headers)}
        lines = [f"{method or ('GET' if body is None else 'POST')} {path} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in fields.items() if value is not None]
        head = "\r\n".join(lines).encode(errors="surrogateescape")
        return self.send(head + b"\r\n\r\n" + data)

    def ask(self, *args, **kwargs):
        with self.begin(*args, **kwargs) as connection:
            return Reply.read(connection)


@contextmanager
def in_process(settings):
    """In a thread, where the suite's ban on other addresses and its patches hold."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    running = serving(settings)

    def wait_for(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result(60)

    try:
        service = Service(wait_for(running.__aenter__()))
        try:
            yield service
        finally:
            wait_for(running.__aexit__(None, None, None))
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@contextmanager
def as_command(*arguments, **environment):
    command = [sys.executable, "-m", "webacro", "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
        start_new_session=True,
    ) as process:
        try:
            line = process.stderr.readline()
            assert line.startswith("webacro: serving on http://127.0.0.1:"), line
            yield Service(line.split()[-1], process)
        finally:
            process.kill()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
