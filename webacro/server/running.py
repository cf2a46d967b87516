"""Listening, and stopping without dropping a request."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.http_exceptions import LineTooLong

from webacro.errors import UsageError
from webacro.server.app import App, failed
from webacro.server.failures import failure
from webacro.server.guard import is_loopback
from webacro.server.settings import LIMITS, Settings

_SECONDS_TO_FINISH = 120
_SECONDS_TO_SEND = 10
# aiohttp's own messages quote the request.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class _Connection(web.RequestHandler):
    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        """What aiohttp's parser refuses gets the same shape as every other error."""
        too_long = f"the address or a header is over {LIMITS.address_bytes:,} bytes: use POST"
        response = failed(
            failure("address_too_long", too_long)
            if isinstance(exc, LineTooLong)
            else failure("bad_request", "this is not a well-formed HTTP request")
        )
        response.force_close()
        return response


class _Server(web.Server):
    def __call__(self) -> web.RequestHandler:
        return _Connection(
            self,
            loop=asyncio.get_running_loop(),
            access_log=_SILENT,
            logger=_SILENT,
            keepalive_timeout=75,
            max_line_size=LIMITS.address_bytes,
            max_field_size=LIMITS.address_bytes,
        )


def _listen(host: str, port: int, token: str | None) -> socket.socket:
    try:
        # IPv4 sorts first, and is what clients try for `localhost`.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        if not token and not is_loopback(str(address[0])):
            raise UsageError(f"other machines could reach {host}: set WEBACRO_TOKEN to a secret")
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise UsageError(
            f"cannot listen on {host!r}, port {port} ({cause}): try another --host or --port"
        ) from error


@asynccontextmanager
async def serving(settings: Settings, host: str = "127.0.0.1", port: int = 0) -> AsyncIterator[str]:
    """Serve for the length of the block, which gets the address. Requests in flight then finish."""
    with _listen(host, port, settings.token) as listener:
        bound, port, *_ = listener.getsockname()
        app = App(settings, on_loopback=is_loopback(bound))
        server = _Server(app.handle, handler_cancellation=True)
        runner = web.ServerRunner(server, shutdown_timeout=_SECONDS_TO_SEND)
        await runner.setup()
        try:
            await app.dispatcher.engine.warm_up()
            site = web.SockSite(runner, listener, backlog=1024)
            await site.start()
            yield site.name
            app.closing = True
            # asyncio mishandles a connection that was accepted, but not yet set up, at the close.
            with suppress(NotImplementedError):
                asyncio.get_running_loop().remove_reader(listener)
            await asyncio.sleep(0.02)
            await site.stop()
            # aiohttp's own shutdown would stop reading the bodies that are still arriving.
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_FINISH):
                    while app.places.taken:
                        await asyncio.sleep(0.02)
        finally:
            await runner.cleanup()
            await app.dispatcher.aclose()


def serve(settings: Settings, host: str, port: int, on_ready: Callable[[str], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. A second signal ends the process at once."""

    async def run() -> None:
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()

        def stop(number: int, _frame: object) -> None:
            signal.signal(number, signal.SIG_DFL)
            loop.call_soon_threadsafe(stopped.set)

        async with serving(settings, host, port) as address:
            signal.signal(signal.SIGINT, stop)
            signal.signal(signal.SIGTERM, stop)
            # The models live as long as the process, and walking them would pause every request.
            gc.freeze()
            gc.set_threshold(20_000)
            on_ready(address)
            await stopped.wait()

    asyncio.run(run())
