"""Calls in flight, shared by all who need their answers."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


@dataclass(eq=False)
class _Flight(Generic[Key, Answer]):
    keys: Sequence[Key]
    task: asyncio.Task[Sequence[Answer]]
    waiters: int = 0


class Flights(Generic[Key, Answer]):
    """Asks for each key once. A call goes on for as long as anyone waits for it, and no longer."""

    def __init__(
        self,
        divide: Callable[[Sequence[Key]], Sequence[Sequence[Key]]],
        fetch: Callable[[Sequence[Key]], Awaitable[Sequence[Answer]]],
        slots: asyncio.Semaphore,
    ) -> None:
        self._divide, self._fetch, self._slots = divide, fetch, slots
        self._flying: dict[Key, _Flight[Key, Answer]] = {}
        self._tasks: set[asyncio.Task[Sequence[Answer]]] = set()

    async def gather(
        self, keys: Sequence[Key], on_progress: Callable[[int, int], None] | None
    ) -> dict[Key, Answer]:
        """The answer for each key, or the first failure among them."""
        for batch in self._divide([key for key in keys if key not in self._flying]):
            task = asyncio.create_task(self._call(batch))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            self._flying.update(dict.fromkeys(batch, _Flight(batch, task)))
        flights = dict.fromkeys(self._flying[key] for key in keys)
        landed: asyncio.Queue[_Flight[Key, Answer]] = asyncio.Queue()
        for flight in flights:
            self._board(flight, landed)
        wanted = set(keys)
        answers: dict[Key, Answer] = {}
        try:
            while len(answers) < len(wanted):
                if on_progress:
                    on_progress(len(answers), len(wanted))
                flight = await landed.get()
                pairs = zip(flight.keys, flight.task.result(), strict=True)
                answers.update(pair for pair in pairs if pair[0] in wanted)
        finally:
            for flight in flights:
                self._leave(flight)
        if on_progress and wanted:
            on_progress(len(wanted), len(wanted))
        return answers

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _call(self, keys: Sequence[Key]) -> Sequence[Answer]:
        async with self._slots:
            return await self._fetch(keys)

    def _board(
        self, flight: _Flight[Key, Answer], landed: asyncio.Queue[_Flight[Key, Answer]]
    ) -> None:
        def land(task: asyncio.Task[Sequence[Answer]]) -> None:
            if not task.cancelled():
                task.exception()  # Or asyncio logs the failures that came after the first.
            self._forget(flight)
            landed.put_nowait(flight)

        flight.waiters += 1
        flight.task.add_done_callback(land)

    def _leave(self, flight: _Flight[Key, Answer]) -> None:
        flight.waiters -= 1
        if not flight.waiters:
            flight.task.cancel()
            self._forget(flight)

    def _forget(self, flight: _Flight[Key, Answer]) -> None:
        for key in flight.keys:
            if self._flying.get(key) is flight:
                del self._flying[key]
