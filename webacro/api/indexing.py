"""Filling a search index, and looking after the cache of remote answers."""

import pathlib
from contextlib import closing
from dataclasses import dataclass
from itertools import chain

from webacro.api.arguments import Corpus, Path, documents_of
from webacro.backends import open_index
from webacro.build.options import Progress, no_progress
from webacro.errors import InputError
from webacro.workers import batches

BATCH_CHARACTERS = 2_000_000


@dataclass(frozen=True, slots=True)
class IndexSummary:
    backend: str
    added: int
    repeated: int
    """Documents left out because the index had their id, from this run or an earlier one."""


@dataclass(frozen=True, slots=True)
class CachedSource:
    backend: str
    address: str
    index: str
    counts: int
    searches: int


@dataclass(frozen=True, slots=True)
class CacheSummary:
    folder: str
    bytes: int
    sources: list[CachedSource]


def index(
    corpus: Corpus,
    *,
    backend: str,
    url: str | None = None,
    index: str | None = None,
    cache_dir: Path | None = None,
    on_progress: Progress = no_progress,
) -> IndexSummary:
    """Add to a `whoosh` or `elasticsearch` index the documents whose ids it lacks."""
    target = open_index(backend, url=url, index=index, cache_dir=_folder(cache_dir))
    parts = batches(documents_of(corpus), BATCH_CHARACTERS)
    # Read first, so that a mistyped path leaves no empty index behind.
    if (first := next(parts, None)) is None:
        raise InputError("the input has no documents: there is nothing to index")
    read = 0
    with target:
        for part in chain([first], parts):
            target.add(part)
            read += len(part)
            on_progress("indexing documents", read, None)
    return IndexSummary(backend, target.added, read - target.added)


def cache_summary(cache_dir: Path | None = None) -> CacheSummary:
    """What the cache holds for each backend, address and index."""
    from webacro.client.cache import Cache

    with closing(Cache(_folder(cache_dir))) as cache:
        if not cache.exists():
            return CacheSummary(str(cache.folder), 0, [])
        tally = cache.tally()
        sources = [
            CachedSource(*source, tally[source, "count"], tally[source, "search"])
            for source in sorted({source for source, _ in tally})
        ]
        return CacheSummary(str(cache.folder), cache.size(), sources)


def clear_cache(cache_dir: Path | None = None, *, backend: str | None = None) -> int:
    """Delete one backend's cached answers, or all, and return how many there were."""
    from webacro.client.cache import Cache

    with closing(Cache(_folder(cache_dir))) as cache:
        return cache.clear(backend) if cache.exists() else 0


def _folder(cache_dir: Path | None) -> pathlib.Path | None:
    return None if cache_dir is None else pathlib.Path(cache_dir)
