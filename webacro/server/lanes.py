"""Worker processes. In a thread, long work would hold the interpreter lock against short work."""

import asyncio
import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from functools import cache

from webacro.server.engine import Engine
from webacro.server.failures import Refusal, failure_of
from webacro.server.messages import Request
from webacro.server.settings import Settings
from webacro.workers import cores, follow_parent


class Places:
    """Counts work in progress, and refuses what would go past the limit."""

    def __init__(self, limit: int, what: str) -> None:
        self.taken = 0
        self._limit, self._what = limit, what

    @contextmanager
    def one(self) -> Iterator[None]:
        if self.taken >= self._limit:
            raise Refusal(
                "busy", f"at the limit of {self._limit} {self._what} at once: try again shortly"
            )
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1


class Lane:
    """A queue with its own workers, which start when it is first used."""

    def __init__(self, settings: Settings, *, niceness: int) -> None:
        self._settings, self._niceness = settings, niceness
        self._jobs = settings.jobs or cores()
        self._idle = asyncio.Semaphore(self._jobs)
        self._executor: Executor | None = None

    async def answer(self, request: Request) -> bytes:
        # Work waits here and not in the executor, so that it is dropped if its client leaves.
        async with self._idle:
            executor = self._executor = self._executor or self._start()
            try:
                work = asyncio.wrap_future(executor.submit(_work, self._settings, request))
                try:
                    return await asyncio.shield(work)
                except asyncio.CancelledError:
                    # The worker cannot be interrupted, so its place stays taken until it is done.
                    await asyncio.gather(work, return_exceptions=True)
                    raise
            except BrokenExecutor as error:
                if self._executor is executor:
                    self._executor = None
                raise Refusal(
                    "unavailable", "a worker process died, perhaps for lack of memory: try again"
                ) from error

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(kill_workers=True)  # type: ignore[call-arg]

    def _start(self) -> Executor:
        from loky import ProcessPoolExecutor

        executor: Executor = ProcessPoolExecutor(
            self._jobs,
            initializer=_prepare,
            initargs=(os.getpid(), self._niceness),
            env={"OMP_NUM_THREADS": "1"},
        )
        return executor


def _prepare(parent: int, niceness: int) -> None:
    follow_parent(parent)
    # A supervisor may signal the whole group, and the work in flight must still finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)


@cache
def _own_engine(settings: Settings) -> tuple[Engine, asyncio.AbstractEventLoop]:
    return Engine(settings), asyncio.new_event_loop()


def _work(settings: Settings, request: Request) -> bytes:
    try:
        engine, loop = _own_engine(settings)
        engine.refresh()
        return loop.run_until_complete(engine.answer(request))
    except Exception as error:
        # A traceback does not cross to the service, so a fault is logged here.
        cause = failure_of(error).error
        raise Refusal(cause.code, cause.message) from None
