"""Decides where a request is answered, so that no request waits behind a much longer one."""

from contextlib import nullcontext

from uad.tokens import words
from webacro.backends import RemoteBackend
from webacro.server.engine import Engine
from webacro.server.lanes import Lane, Places
from webacro.server.messages import ExpandRequest, Request, ScoreRequest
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
        questions = [request] if isinstance(request, ScoreRequest) else []
        if isinstance(request, list):
            questions, size = request, size + _BYTES_A_QUESTION * len(request)
        searches = self._searches_text(request)
        answerer: Engine | Lane = self.engine
        if any(isinstance(self.engine.backend(one), RemoteBackend) for one in questions):
            # Most of its time is spent waiting, which here holds up nobody.
            if searches or sum(len(one.text or "") for one in questions) > _LONG_BYTES:
                answerer = self._long
        elif size > _LONG_BYTES:
            answerer = self._long
        elif size > _SHORT_BYTES or searches:
            answerer = self._medium
        with self._long_places.one() if size > _LONG_BYTES else nullcontext():
            return await answerer.answer(request)

    def _searches_text(self, request: Request) -> bool:
        """Whether it may scan an index on this machine, which can be slow for a few bytes asked."""
        if isinstance(request, list):
            return any(map(self._searches_text, request))
        has_text = self.engine.collection.about.has_text
        if isinstance(request, ExpandRequest):
            return has_text and bool(request.glossary)
        if not isinstance(request, ScoreRequest):
            return False
        backend = self.engine.backend(request)
        if backend and backend.name != "local":
            return not isinstance(backend, RemoteBackend)
        typed = (word for given in request.context for word in given.split())
        return has_text and (bool(request.candidates) or any(len(words(w)) > 1 for w in typed))
