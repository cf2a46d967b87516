"""Running one function over batches of documents on every core, or on a Dask cluster."""

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from typing import TypeVar

from webacro.errors import MissingExtraError, UsageError, WebacroError
from webacro.readers import Document

T = TypeVar("T")
R = TypeVar("R")

_MOST_DOCUMENTS_A_BATCH = 20_000


def batches(documents: Iterable[Document], characters: int) -> Iterator[list[Document]]:
    """Consecutive documents, in lists of about this much text."""
    batch: list[Document] = []
    size = 0
    for document in documents:
        batch.append(document)
        size += len(document.text)
        if size >= characters or len(batch) >= _MOST_DOCUMENTS_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def ordered_map(
    function: Callable[[T], R],
    items: Iterable[T],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[R]:
    """`map`, reading only a few items ahead. A lone item is not worth starting processes for."""
    items = iter(items)
    if scheduler is None:
        jobs = jobs or cores()
        first = list(islice(items, 1 if jobs == 1 else 2))
        items = chain(first, items)
        if len(first) < 2:
            yield from map(function, items)
            return
    with _cluster(scheduler) if scheduler else _processes(jobs or 1) as (executor, width):
        yield from _in_order(executor, function, items, width + 1)


def threaded_map(function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map` on a few threads, for work in NumPy or zlib, which let them run side by side."""
    threads = min(cores(), 4)
    with ThreadPoolExecutor(threads) as executor:
        yield from _in_order(executor, function, items, threads)


def _in_order(
    executor: Executor, function: Callable[[T], R], items: Iterable[T], ahead: int
) -> Iterator[R]:
    pending: deque[Future[R]] = deque()
    for item in items:
        with _interrupts_held():
            pending.append(executor.submit(function, item))
        if len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def map_documents(
    function: Callable[[list[Document]], list[R]],
    documents: Iterable[Document],
    characters: int,
    jobs: int | None,
) -> Iterator[R]:
    """A result for each document, from a function that takes about this much text at a time."""
    for results in ordered_map(function, batches(documents, characters), jobs=jobs):
        yield from results


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    # Unlike multiprocessing, loky neither forks threads nor runs the caller's script again.
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(
        jobs, initializer=follow_parent, initargs=(os.getpid(),), env={"OMP_NUM_THREADS": "1"}
    )
    try:
        yield executor, jobs
    except BrokenExecutor as error:
        raise WebacroError(
            "a worker process died, perhaps for lack of memory: try fewer --jobs"
        ) from error
    finally:
        executor.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed outright."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(scheduler: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise MissingExtraError("--scheduler", "dask") from error
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise UsageError(
            f"cannot reach a Dask scheduler at {scheduler}: start one, or check the address"
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=60)
            threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
            yield client.get_executor(pure=False), 2 * threads  # type: ignore[no-untyped-call]
        except (KilledWorker, TimeoutError) as error:
            raise WebacroError(f"the Dask cluster at {scheduler} failed: {error}") from error
