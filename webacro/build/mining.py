"""The first stage, and the only one that sees text: documents become shards and an index."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from uad.shard import Extractor, mine
from uad.tokens import fold
from webacro.build.options import BuildOptions, Progress
from webacro.collection import packing
from webacro.collection.writing import Writer
from webacro.readers import Document
from webacro.workers import batches, ordered_map

SHARD_CHARACTERS = 4_000_000


class Mined(NamedTuple):
    added: int
    repeated: int


def mine_documents(
    documents: Iterable[Document],
    writer: Writer,
    first: int,
    options: BuildOptions,
    progress: Progress,
) -> Mined:
    """Add the documents whose ids are new, numbered from `first`."""
    added = repeated = 0

    def new_documents() -> Iterator[Document]:
        nonlocal repeated
        for document in documents:
            if writer.add_id(document.id):
                yield document
            else:
                repeated += 1

    with ExitStack() as stack:
        index = None
        if options.backend != "local":
            from webacro.backends import open_index

            index = stack.enter_context(
                open_index(options.backend, url=options.url, index=options.index)
            )

        def indexed_texts() -> Iterator[list[str]]:
            number = first
            for batch in batches(new_documents(), SHARD_CHARACTERS):
                texts = [document.text for document in batch]
                yield texts
                # Indexing after the hand-over lets the workers mine meanwhile.
                if index is None:
                    writer.index_text(number, map(fold, texts))
                else:
                    index.add(batch)
                number += len(batch)

        progress("mining documents", 0, None)
        work = partial(_mine_shard, options.extractor)
        for size, encoded in ordered_map(
            work, indexed_texts(), jobs=options.jobs, scheduler=options.scheduler
        ):
            writer.add_shard(first + added, encoded)
            added += size
            progress("mining documents", added, None)
    return Mined(added, repeated)


def _mine_shard(extractor: Extractor, texts: list[str]) -> tuple[int, bytes]:
    return len(texts), packing.encode(mine(texts, extractor))
