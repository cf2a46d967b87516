"""HTTP for every remote backend: one session, paced, timed and retried, with no key in an error."""

from __future__ import annotations

import asyncio
import math
import os
import random
import time
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote, quote_plus
from urllib.request import getproxies, proxy_bypass

import tenacity

from webacro.backends.address import Address, setting
from webacro.backends.pace import LONGEST_WAIT, Pace
from webacro.backends.replies import Refused, Reply, Transient
from webacro.errors import BackendError, UsageError

if TYPE_CHECKING:
    import aiohttp

ATTEMPTS = 8
ATTEMPTS_TO_CONNECT = 3
FIRST_BACKOFF = 0.2
LONGEST_BACKOFF = 10.0
GIVE_UP_AFTER = 180.0
DEFAULT_TIMEOUT = 30.0

T = TypeVar("T")


def _timeout() -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(setting("WEBACRO_TIMEOUT") or DEFAULT_TIMEOUT)) < math.inf:
            return seconds
    raise UsageError("WEBACRO_TIMEOUT must be a number of seconds above 0")


def _retry_after(header: str) -> float:
    if header.strip().isdecimal():
        return float(header)
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return 0.0


class Http:
    """`interval` is the least time between two requests, in seconds."""

    def __init__(
        self,
        service: str,
        address: Address,
        *,
        interval: float = 0,
        contact: str = "",
        authorization: str = "",
        secrets: Iterable[str] = (),
    ) -> None:
        self._service, self._address, self._contact = service, address, contact
        self.pace = Pace(address.host, interval)
        if address.login and not authorization:
            authorization = "Basic " + b64encode(":".join(address.login).encode()).decode()
        self._authorization = authorization
        # A key may be given as the user's name, with no password.
        password = address.login[1] or address.login[0] if address.login else ""
        hidden = {*secrets, password, authorization.partition(" ")[2]} - {""}
        spellings = {spell(secret) for secret in hidden for spell in (str, quote, quote_plus)}
        self._secrets = sorted(spellings, key=len, reverse=True)
        self._timeout = _timeout()
        self._session: aiohttp.ClientSession | None = None
        self._has_connected = False

    async def ask(self, method: str, path: str, read: Callable[[Reply], T], **request: Any) -> T:
        """What `read` makes of the reply. It raises `Transient` to have the request sent again.

        `data` may be a function, which makes the body anew for each attempt.
        """
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type(Transient),
            wait=self._backoff,
            stop=self._should_stop,
            reraise=True,
        )
        try:
            return await retrying(self._attempt, method, path, read, request)
        except Transient as failure:
            message = f"{failure} ({retrying.statistics['attempt_number']} attempts): "
            remedy = "try again later" if self._has_connected else "check --url and the network"
            message += remedy
        except Refused as failure:
            message = str(failure)
        # Raised out here so that it carries no earlier exception, whose text is not scrubbed.
        raise self.error(message)

    def error(self, message: str) -> BackendError:
        for secret in self._secrets:
            message = message.replace(secret, "[hidden]")
        line = " ".join("".join(c if c.isprintable() else " " for c in message).split())
        if len(line) > 400:
            line = f"{line[:250]} … {line[-150:]}"
        return BackendError(f"{self._service} at {self._address.host}: {line}")

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    def _backoff(self, state: tenacity.RetryCallState) -> float:
        ceiling = min(LONGEST_BACKOFF, FIRST_BACKOFF * 2.0 ** (state.attempt_number - 1))
        failure = state.outcome.exception() if state.outcome else None
        asked = failure.wait if isinstance(failure, Transient) else 0
        return asked + random.uniform(ceiling / 2, ceiling)

    def _should_stop(self, state: tenacity.RetryCallState) -> bool:
        attempts = ATTEMPTS if self._has_connected else ATTEMPTS_TO_CONNECT
        return state.attempt_number >= attempts or (state.seconds_since_start or 0) > GIVE_UP_AFTER

    async def _attempt(
        self, method: str, path: str, read: Callable[[Reply], T], request: Mapping[str, Any]
    ) -> T:
        reply = await self._send(method, path, request)
        try:
            return read(reply)
        except Transient as failure:
            failure.wait = max(failure.wait, reply.retry_after)
            if failure.wait > LONGEST_WAIT:
                raise Refused(f"{failure}: try again in {failure.wait:,.0f} s") from None
            self.pace.hold(failure.wait)
            raise

    async def _send(self, method: str, path: str, request: Mapping[str, Any]) -> Reply:
        import aiohttp

        if callable(make_body := request.get("data")):
            request = {**request, "data": make_body()}
        session = self._session = self._session or self._open()
        try:
            async with (
                asyncio.timeout(self._timeout) as deadline,
                # A redirect would take the key, and the user's words, to a host they did not name.
                session.request(
                    method,
                    self._address.base + path,
                    allow_redirects=False,
                    trace_request_ctx={"deadline": deadline},
                    **request,
                ) as response,
            ):
                wait = _retry_after(response.headers.get("Retry-After", ""))
                return Reply(response.status, await response.read(), wait)
        # The text of aiohttp's errors can hold the URL and headers, so it is not passed on.
        except TimeoutError:
            raise Transient(f"no reply in {self._timeout:g} s (WEBACRO_TIMEOUT)") from None
        except aiohttp.ClientConnectorCertificateError:
            raise Refused(
                "its TLS certificate could not be verified: if your own authority signed it,"
                " name that authority's certificate in SSL_CERT_FILE"
            ) from None
        except aiohttp.ClientSSLError:
            raise Refused("TLS could not be set up: check the scheme and port of --url") from None
        except aiohttp.ClientConnectorError as error:
            cause = os.strerror(code) if (code := error.errno or 0) > 0 else "unknown host"
            raise Transient(f"cannot connect ({cause})") from None
        except (aiohttp.InvalidURL, UnicodeError):
            raise Refused("that is not a valid address: check --url") from None
        except (aiohttp.ClientError, OSError) as error:
            raise Transient(f"the connection broke ({type(error).__name__})") from None

    def _open(self) -> aiohttp.ClientSession:
        import aiohttp

        contact = f" ({self._contact})" if self._contact else ""
        agent = f"webacro/{version('webacro')}{contact} aiohttp/{aiohttp.__version__}"
        headers = {"User-Agent": agent}
        if self._authorization:
            headers["Authorization"] = self._authorization
        direct = self._address.is_loopback or proxy_bypass(self._address.host)
        trace = aiohttp.TraceConfig()
        trace.on_request_headers_sent.append(self._before_sending)
        return aiohttp.ClientSession(
            headers=headers,
            proxy=None if direct else getproxies().get(self._address.base.partition(":")[0]),
            timeout=aiohttp.ClientTimeout(),
            cookie_jar=aiohttp.DummyCookieJar(),
            trace_configs=[trace],
        )

    async def _before_sending(self, session: object, context: Any, request: object) -> None:
        # Pacing here, on the open connection, keeps a slow handshake from bunching requests up,
        # and covers those that aiohttp resends by itself when a kept-alive connection drops.
        self._has_connected = True
        deadline = context.trace_request_ctx["deadline"]
        if not deadline.expired():
            deadline.reschedule(None)
            await self.pace.take_turn()
            deadline.reschedule(asyncio.get_running_loop().time() + self._timeout)
