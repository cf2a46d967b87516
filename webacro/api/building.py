"""`build_collection`: a corpus in, a collection out."""

import pathlib
from collections.abc import Iterable
from typing import Literal

from uad.definitions import find_definitions
from uad.settings import Settings
from uad.shard import Extractor
from webacro.api.arguments import Corpus, Path, documents_of, folded_stop_words
from webacro.build import pipeline
from webacro.build.options import BuildOptions, BuildSummary, Progress, no_progress
from webacro.build.vectors import settings_from


def build_collection(
    corpus: Corpus,
    collection: Path,
    *,
    append: bool = False,
    uad: bool = True,
    uad_settings: Settings | str | None = None,
    pretrained: Path | None = None,
    merge: Literal["full", "paper"] | None = None,
    stop_words: Iterable[str] | None = None,
    extractor: Extractor = find_definitions,
    jobs: int | None = None,
    scheduler: str | None = None,
    backend: str = "local",
    url: str | None = None,
    index: str | None = None,
    on_progress: Progress = no_progress,
) -> BuildSummary:
    """Make a collection, or add to one. An existing file is replaced only by a complete one."""
    options = BuildOptions(
        append=append,
        uad=uad,
        uad_settings=settings_from(uad_settings, pretrained),
        merge=merge,
        stop_words=None if stop_words is None else folded_stop_words(stop_words),
        extractor=extractor,
        jobs=jobs,
        scheduler=scheduler,
        backend=backend,
        url=url,
        index=index,
    )
    path = pathlib.Path(collection)
    return pipeline.build_collection(documents_of(corpus), path, options, on_progress)
