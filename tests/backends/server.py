"""A loopback HTTP server that records its requests and fails on demand."""

import json
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    params: dict
    headers: dict
    body: bytes
    time: float


@dataclass
class Response:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    cut: str = ""
    """Drop the connection before the `headers`, or half way through the `body`."""

    @property
    def content(self):
        if isinstance(self.body, str):
            return self.body.encode()
        return self.body if isinstance(self.body, bytes) else json.dumps(self.body).encode()


HTML_PAGE = "<html><body><h1>Bad gateway</h1></body></html>"
FAULTS = {
    "429": Response("slow down", 429, {"Retry-After": "0"}),
    "500": Response({"error": "internal"}, 500),
    "html 502": Response(HTML_PAGE, 502),
    "html 200": Response(HTML_PAGE),
    "empty object": Response({}),
    "cut before the reply": Response(cut="headers"),
    "cut in the reply": Response({"padding": "x" * 200}, cut="body"),
    "time-out": Response(delay=30),
}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        arrived = time.monotonic()
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        url = urlsplit(self.path)
        is_form = "form-urlencoded" in self.headers.get("Content-Type", "")
        params = dict(parse_qsl(body.decode() if is_form else url.query, keep_blank_values=True))
        request = Request(self.command, url.path, params, dict(self.headers), body, arrived)
        response = self.server.owner.receive(request)
        if self.server.owner.stopped.wait(response.delay) or response.cut == "headers":
            self.close_connection = True
            return
        content = response.content
        self.send_response_only(response.status)
        for name, value in {"Content-Length": len(content), **response.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content[: len(content) // 2] if response.cut else content)
        self.close_connection = bool(response.cut)

    do_GET = do_POST = do_PUT = answer

    def handle(self):
        with suppress(OSError):  # The client has given up.
            super().handle()


class Server:
    """Sends the responses in `script` first, then what `fault` gives, else its own answer."""

    def __init__(self, tls=None):
        self.requests = []
        self.script = deque()
        self.fault = lambda request: None
        self.stopped = threading.Event()
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.owner = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def always(self, response):
        self.fault = lambda request: response

    def receive(self, request):
        with self._lock:
            self.requests.append(request)
            response = self.script.popleft() if self.script else self.fault(request)
        return response or self.answer(request)

    def answer(self, request):
        return Response({"error": "no such page"}, 404)

    def most_requests_in(self, seconds):
        times = [request.time for request in self.requests]
        return max(sum(start <= other < start + seconds for other in times) for start in times)
