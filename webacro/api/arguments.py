"""What the API's functions share in taking their arguments."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeAlias, TypeVar

from uad.tokens import words
from webacro.readers import Document, read_documents

if TYPE_CHECKING:
    from webacro.collection import Collection

P = ParamSpec("P")
T = TypeVar("T")

Path: TypeAlias = str | os.PathLike[str]
CollectionSource: TypeAlias = "Path | Collection | None"
"""A path, an open collection, or None for the starter."""
Corpus: TypeAlias = Path | Iterable[Path | Document]
"""A file or folder, several of them, or documents."""


def several(values: str | Iterable[str]) -> list[str]:
    """One string is one value, not a run of characters."""
    return [values] if isinstance(values, str) else list(values)


def documents_of(corpus: Corpus) -> Iterable[Document]:
    for item in [corpus] if isinstance(corpus, str | os.PathLike) else corpus:
        if isinstance(item, Document):
            yield item
        else:
            yield from read_documents([item])


def folded_stop_words(stop_words: Iterable[str]) -> frozenset[str]:
    return frozenset(words(" ".join(several(stop_words))))


def run(coroutine: Coroutine[Any, Any, T]) -> T:
    """The coroutine's result, also when called from a running event loop, as in Jupyter."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, coroutine).result()
    return asyncio.run(coroutine)


def blocking(function: Callable[P, Coroutine[Any, Any, T]]) -> Callable[P, T]:
    """The plain form of a function called `NAME_async`."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        return run(function(*args, **kwargs))

    call.__name__ = call.__qualname__ = function.__name__.removesuffix("_async")
    return call


def in_thread(function: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """The async form of a function that only computes."""

    @wraps(function)
    async def call(*args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.to_thread(function, *args, **kwargs)

    call.__name__ = call.__qualname__ = f"{function.__name__}_async"
    return call
