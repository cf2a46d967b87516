"""HTTP: a request is guarded, routed, read and handed to the dispatcher."""

import asyncio
from collections.abc import Mapping
from importlib.resources import files

from aiohttp import web
from aiohttp.http import HttpProcessingError
from msgspec.json import encode

from webacro.errors import LimitError, UsageError
from webacro.server import guard, messages, openapi
from webacro.server.dispatch import Dispatcher
from webacro.server.endpoints import ENDPOINTS, HEALTH, SENSES, Endpoint
from webacro.server.failures import Failure, Refusal, failure, failure_of
from webacro.server.lanes import Places
from webacro.server.settings import LIMITS, Settings

_JSON = {
    "Content-Type": "application/json",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}
_PAGE = _JSON | {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
_SENSES_PREFIX = SENSES.removesuffix("{acronym}")


class App:
    def __init__(self, settings: Settings, *, on_loopback: bool) -> None:
        self.dispatcher = Dispatcher(settings)
        self.places = Places(LIMITS.requests, "requests")
        self.closing = False
        self._token, self._on_loopback = settings.token, on_loopback
        self._public = _page_files() | {
            HEALTH: (encode(messages.Health("ok")), _JSON),
            "/openapi.json": (encode(openapi.document(needs_token=bool(self._token))), _JSON),
        }

    async def handle(self, request: web.BaseRequest) -> web.Response:
        try:
            response = await self._route(request)
        except Exception as error:
            response = failed(failure_of(error))
        if self.closing or not request.content.is_eof():
            response.force_close()
        return response

    async def _route(self, request: web.BaseRequest) -> web.Response:
        if self._on_loopback:
            guard.require_same_site(request.headers)
        path, method = request.path, "GET" if request.method == "HEAD" else request.method
        if path in self._public:
            body, headers = self._public[path]
            return web.Response(body=body, headers=headers) if method == "GET" else _only("GET")
        if self._token:
            guard.require_token(request.headers, self._token)
        methods = ENDPOINTS.get(SENSES if path.startswith(_SENSES_PREFIX) else path)
        if methods is None:
            raise Refusal("not_found", "there is no such path: /openapi.json lists them")
        if method not in methods:
            return _only(", ".join(methods))
        with self.places.one():
            reply = await (self._post if method == "POST" else self._get)(request, methods[method])
        return web.Response(body=reply, headers=_JSON)

    async def _get(self, request: web.BaseRequest, endpoint: Endpoint) -> bytes:
        address = request.raw_path
        if not address.isascii():
            _require_text(address)
        if endpoint.request is messages.ScoreRequest:
            return self.dispatcher.kept(address) or await self.dispatcher.answer_and_keep(
                messages.from_query(request.query.items()), address
            )
        fields = {"acronym": request.path.removeprefix(_SENSES_PREFIX)}
        return await self.dispatcher.answer(messages.converted(fields, endpoint.request), 0)

    async def _post(self, request: web.BaseRequest, endpoint: Endpoint) -> bytes:
        if request.query_string:
            raise UsageError("a POST takes no parameters in its address: put them in the JSON")
        body = await _read(request)
        return await self.dispatcher.answer(messages.from_body(body, endpoint.request), len(body))


def failed(found: Failure) -> web.Response:
    status = found.error.status
    return web.Response(body=encode(found), status=status, headers=_JSON | _ADVICE.get(status, {}))


def _only(methods: str) -> web.Response:
    response = failed(failure("method_not_allowed", f"this path takes only {methods}"))
    response.headers["Allow"] = methods
    return response


def _require_text(address: str) -> None:
    if not address.isprintable():
        raise UsageError("the address is not UTF-8 text: percent-encode it")


async def _read(request: web.BaseRequest) -> bytes:
    _require_within_limit(request.content_length or 0)
    body = bytearray()
    try:
        if request.headers.get("Expect", "").lower() == "100-continue":
            await request.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            request.writer.output_size = 0  # Or aiohttp takes the reply to have begun.
        async with asyncio.timeout(LIMITS.body_seconds):
            async for chunk in request.content.iter_any():
                body += chunk
                _require_within_limit(len(body))
    except TimeoutError as error:
        raise Refusal(
            "timeout", f"the body took over the limit of {LIMITS.body_seconds:g} seconds to arrive"
        ) from error
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError) as error:
        raise UsageError("the body is cut short or wrongly encoded: send it again") from error
    return bytes(body)


def _require_within_limit(size: int) -> None:
    if size > LIMITS.body_bytes:
        raise LimitError(f"the body is over the limit of {LIMITS.body_bytes:,} bytes: split it")


def _page_files() -> dict[str, tuple[bytes, Mapping[str, str]]]:
    """Read once, so that no request ever names a file."""
    return {
        "/" + file.name.removesuffix("index.html"): (
            file.read_bytes(),
            _PAGE | {"Content-Type": f"{media_type}; charset=utf-8"},
        )
        for file in (files("webacro.server") / "page").iterdir()
        if (media_type := _MEDIA_TYPES.get(file.name.rpartition(".")[2]))
    }
