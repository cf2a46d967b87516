"""Decides where a request is answered, so that no request waits behind a much longer one."""

from webacro.server.engine import Engine
from webacro.server.lanes import Lane, Places
from webacro.server.messages import Request, ScoreRequest
from webacro.server.replies import Replies
from webacro.server.settings import LIMITS, Settings

# Work is reckoned in bytes of request. An abstract takes less time than a trip to a worker.
_SHORT_BYTES = 5_000
_LONG_BYTES = 100_000
_BYTES_A_QUESTION = 2_000
_KEPT_BYTES = 32_000_000


class Dispatcher:
    def __init__(self, settings: Settings) -> None:
        self.engine = Engine(settings)
        self._replies = Replies(_KEPT_BYTES)
        self._medium = Lane(settings, niceness=0)
        self._long = Lane(settings, niceness=10)
        self._long_places = Places(LIMITS.long_requests, "long requests")

    def kept(self, address: str) -> bytes | None:
        """The reply that this address last had, if the collection is still the same."""
        self._refresh()
        return self._replies.get(address)

    async def answer_and_keep(self, request: ScoreRequest, address: str) -> bytes:
        """To follow `kept`. Other backends' counts can change unseen, so theirs are not kept."""
        replies = self._replies
        reply = await self._routed(request, len(address))
        if self.engine.client(request.backend).backend.name == "local":
            replies.keep(address, reply)
        return reply

    async def answer(self, request: Request, size: int) -> bytes:
        self._refresh()
        return await self._routed(request, size)

    async def aclose(self) -> None:
        self._medium.close()
        self._long.close()
        await self.engine.aclose()

    def _refresh(self) -> None:
        if self.engine.refresh():
            self._replies = Replies(_KEPT_BYTES)

    async def _routed(self, request: Request, size: int) -> bytes:
        if isinstance(request, list):
            size += _BYTES_A_QUESTION * len(request)
        if size > _LONG_BYTES:
            with self._long_places.one():
                return await self._long.answer(request)
        if size > _SHORT_BYTES or self.engine.searches_text(request):
            return await self._medium.answer(request)
        return await self.engine.answer(request)
