"""Corpus to collection, stage by stage."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from uad.arrays import Ints
from uad.stopwords import STOP_WORDS
from webacro.build import fused, vectors
from webacro.build.corpus import Corpus, Part
from webacro.build.inventory import irregular_acronyms, take_inventory
from webacro.build.mining import mine_documents
from webacro.build.options import BuildOptions, BuildSummary, Progress, no_progress
from webacro.build.passages import PassageGatherer
from webacro.build.phrases import Occurrences
from webacro.build.sets import COMMON_WORD_DOCUMENTS, SetGatherer, Terms
from webacro.collection.schema import About
from webacro.collection.writing import Writer, writing
from webacro.errors import CollectionError, InputError
from webacro.readers import Document


def build_collection(
    documents: Iterable[Document],
    path: Path,
    options: BuildOptions,
    progress: Progress = no_progress,
) -> BuildSummary:
    """Write a collection to `path`. Only mining is incremental: the rest is derived anew."""
    seconds: dict[str, float] = {}

    @contextmanager
    def stage(name: str) -> Iterator[None]:
        started = time.perf_counter()
        progress(name, 0, None)
        yield
        seconds[name] = time.perf_counter() - started

    with writing(path, start_from=path if options.append else None) as writer:
        before = _before(writer, path, options)
        merge = options.merge or before.merge
        stop_words = sorted(before.stop_words if options.stop_words is None else options.stop_words)
        settings = vectors.chosen_settings(writer, options)
        with stage("mining documents"):
            mined = mine_documents(documents, writer, before.documents, options, progress)
        with stage("grouping senses"):
            corpus = Corpus(writer, stop_words)
            if not corpus.words:
                raise InputError("the corpus is empty: no document in the input has any text")
            inventory = take_inventory(corpus, merge)
            writer.write_record("vocabulary", corpus.stored_vocabulary)
            writer.write_shelf("senses", inventory.entries)
            writer.write_record("irregular acronyms", irregular_acronyms(inventory, corpus))
        has_text = options.backend == "local"
        with stage("storing document sets"):
            terms = Terms(corpus, inventory)
            if has_text:
                _store_sets(corpus, terms, writer, progress)
        with stage(fused.STAGE):
            fused.train_fused(corpus, inventory, terms, writer, progress)
        with stage(vectors.STAGE if settings else "counting examples"):
            vectors.store_vectors(corpus, inventory, settings, writer, progress)
        counted = corpus.size if has_text else 0
        writer.write_record("about", About(corpus.size, counted, has_text, merge, stop_words))
        if not has_text:
            writer.drop_text()
    defined = [acronym for acronym, sense in inventory.senses if sense.documents]
    return BuildSummary(corpus.size, *mined, len(set(defined)), len(defined), seconds)


def _before(writer: Writer, path: Path, options: BuildOptions) -> About:
    if not options.append:
        return About(0, 0, True, "full", list(STOP_WORDS))
    about = writer.record("about", About)
    if not about.has_text or options.backend != "local":
        raise CollectionError(
            f"--append needs a collection that keeps its own text: build {path} from all the files"
        )
    return about


def _store_sets(corpus: Corpus, terms: Terms, writer: Writer, progress: Progress) -> None:
    common_words = int(np.count_nonzero(corpus.frequencies >= COMMON_WORD_DOCUMENTS))
    sets, passages = SetGatherer(corpus, terms, common_words), PassageGatherer(corpus, terms)

    def search(part: Part) -> tuple[Part, Occurrences, Ints]:
        found = terms.finder.find(part)
        return part, found, sets.matches(part, found)

    for done, (part, found, matches) in enumerate(corpus.map(search), 1):
        sets.add(matches)
        passages.add(part, found)
        progress("storing document sets", done, corpus.shards)
    writer.write_sets(sets.sets())
    writer.write_shelf("passages", passages.bags())
