"""Answers requests by calling the API. The service has one engine, and so has each worker."""

import asyncio
from contextlib import suppress
from itertools import islice

from msgspec.json import encode
from msgspec.structs import asdict

from uad.mentions import find_names
from uad.tokens import words
from webacro import __version__
from webacro.api.expansion import expand
from webacro.api.extraction import extract
from webacro.api.inventory import all_senses, senses
from webacro.api.score_result import Score
from webacro.api.scoring import score_async
from webacro.backends import Backend, open_backend
from webacro.client import Client
from webacro.collection import Collection, open_collection
from webacro.errors import CollectionError, LimitError, UsageError
from webacro.methods import METHODS
from webacro.server.failures import failure_of
from webacro.server.messages import (
    Example,
    ExpandRequest,
    ExtractRequest,
    Request,
    ScoreRequest,
    SensesRequest,
    Service,
)
from webacro.server.settings import LIMITS, Settings

_QUESTIONS_AT_ONCE = 32


class Engine:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._use(open_collection(settings.collection))
        self._clients = {
            choice.name: Client(
                open_backend(
                    choice.name, collection=self.collection, url=choice.url, index=choice.index
                ),
                cache_dir=settings.cache_dir,
                offline=settings.offline,
            )
            for choice in settings.backends
        }

    def _use(self, collection: Collection) -> None:
        self.collection = collection
        self._local = Client(open_backend("local", collection=collection))

    def refresh(self) -> bool:
        """Move to a file that has replaced the collection's, and say whether there was one."""
        # While the file is missing or half copied, the open one goes on answering.
        with suppress(CollectionError):
            latest = open_collection(self._settings.collection)
            if latest is not self.collection:
                self._use(latest)
                return True
        return False

    def client(self, name: str | None) -> Client:
        name = name or self._settings.backends[0].name
        if name not in self._clients:
            raise UsageError(
                f"this service has no backend {name!r}: choose from {', '.join(self._clients)}"
            )
        return self._local if name == "local" else self._clients[name]

    def backend(self, question: ScoreRequest) -> Backend | None:
        client = self._clients.get(question.backend or self._settings.backends[0].name)
        return client.backend if client else None

    async def answer(self, request: Request) -> bytes:
        match request:
            case ScoreRequest():
                return encode(await self._score(request))
            case list():
                return await self._score_each(request)
            case ExpandRequest():
                if any(islice(find_names(request.text), LIMITS.mentions, None)):
                    raise LimitError(f"over the limit of {LIMITS.mentions:,} mentions: split it")
                return encode(expand(**asdict(request), collection=self.collection))
            case ExtractRequest():
                return encode(extract(**asdict(request)))
            case SensesRequest():
                return encode(senses(request.acronym, collection=self.collection))
        return encode(self._about())

    async def warm_up(self) -> None:
        """Load the models, so that the first request is as quick as the rest."""
        if example := self.collection.part(_example):
            text = f"An example of {example.acronym}."
            await score_async(
                example.acronym, text=text, collection=self.collection, backend=self._local
            )
            expand(text, collection=self.collection)

    async def aclose(self) -> None:
        for client in self._clients.values():
            await client.aclose()

    async def _score(self, request: ScoreRequest) -> Score:
        arguments = asdict(request)
        arguments["backend"] = self.client(request.backend)
        return await score_async(**arguments, collection=self.collection)

    async def _score_each(self, batch: list[ScoreRequest]) -> bytes:
        """A question that cannot be asked gets its failure in its place, and the rest go on."""
        size = 0

        async def reply_to(request: ScoreRequest) -> bytes:
            nonlocal size
            try:
                reply = encode(await self._score(request))
            except UsageError as error:
                reply = encode(failure_of(error))
            size += len(reply)
            if size > LIMITS.batch_reply_bytes:
                raise LimitError(
                    f"the reply is over the limit of {LIMITS.batch_reply_bytes:,} bytes:"
                    " send smaller batches"
                )
            return reply

        replies: list[bytes] = []
        for start in range(0, len(batch), _QUESTIONS_AT_ONCE):
            tasks = [asyncio.create_task(reply_to(r)) for r in batch[start:][:_QUESTIONS_AT_ONCE]]
            try:
                replies += await asyncio.gather(*tasks)
            finally:
                for task in tasks:
                    task.cancel()
        return b"[" + b",".join(replies) + b"]"

    def _about(self) -> Service:
        example = self.collection.part(_example)
        corpus = self._local.backend.corpus
        return Service(__version__, corpus, list(self._clients), list(METHODS), example, LIMITS)


def _example(collection: Collection) -> Example | None:
    """The paper's own example, or else the acronym whose second sense is the commonest."""
    entry = collection.entry("PKD")
    if entry and any("kidney" in sense.long_form for sense in entry.senses):
        return Example("PKD", ["kidney"])
    best = max(
        all_senses(collection=collection),
        key=lambda found: [sense.documents for sense in found.senses[1:2]],
        default=None,
    )
    return Example(best.acronym, words(best.senses[0].long_form)[-1:]) if best else None
