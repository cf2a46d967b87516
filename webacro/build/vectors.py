"""Counts each sense's examples, trains UAD and its baselines, and stores them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import compress, islice

import numpy as np

from uad.arrays import Ints
from uad.errors import UadError
from uad.examples import TooFewExamplesError, tally
from uad.model import Model
from uad.settings import NAMED, Settings
from uad.shard import Shard
from uad.training import check_trainable, fit
from webacro.build.corpus import Corpus
from webacro.build.inventory import Inventory
from webacro.build.options import BuildOptions, Progress
from webacro.collection import Collection
from webacro.collection.vocabulary import load_vocabulary
from webacro.collection.writing import Writer
from webacro.errors import UsageError
from webacro.methods.vectors import (
    EXAMPLES_SHELF,
    RECORD,
    StoredVectors,
    Vectors,
    long_form_key,
    pack_vectors,
    senses_shelf,
    unpack_vector,
    words_shelf,
)

STAGE = "training word vectors"
# With so few distinct values, a byte deflates to about five bits.
_STARTER_LEVELS = 15


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except UadError as error:
        raise UsageError(f"{error} (--no-uad builds without word vectors)") from error


def settings_from(
    given: Settings | str | None, pretrained: str | os.PathLike[str] | None
) -> Settings | None:
    """The settings that --uad-settings and --pretrained stand for; None if neither is given."""
    if isinstance(given, str) and given not in NAMED:
        raise UsageError(f"no UAD settings are called {given!r}: choose {' or '.join(NAMED)}")
    settings = NAMED[given] if isinstance(given, str) else given
    if pretrained is None:
        return settings
    return replace(settings or Settings(), pretrained=os.fspath(pretrained))


def chosen_settings(writer: Writer, options: BuildOptions) -> Settings | None:
    """How to train, or None not to. By default an append trains as the first build did."""
    if not options.uad:
        if options.uad_settings is not None:
            raise UsageError("--no-uad cannot go with --uad-settings or --pretrained: drop one")
        return None
    settings = options.uad_settings
    if settings is None and options.append:
        with suppress(ValueError):  # It was built with --no-uad, and has no such record.
            settings = writer.record(RECORD, StoredVectors).settings
    settings = settings or Settings()
    with _as_usage_error():
        check_trainable(settings)
    return settings


def store_vectors(
    corpus: Corpus,
    inventory: Inventory,
    settings: Settings | None,
    writer: Writer,
    progress: Progress,
) -> None:
    """Without settings only the examples are counted, and any stored vectors stay."""

    def labelled() -> Iterator[tuple[Shard, Ints]]:
        return ((part.shard, inventory.senses_defined(part.shard)) for part in corpus.parts())

    senses = [(acronym, sense.variants[0]) for acronym, sense in inventory.senses]
    counted = tally(labelled, len(senses))
    examples = counted.examples.tolist()
    writer.write_shelf(
        EXAMPLES_SHELF,
        (
            (acronym, {long_form_key(senses[n][1]): examples[n] for n in numbers})
            for acronym, numbers in inventory.numbers.items()
        ),
    )
    if settings is None:
        return
    vocabulary = corpus.vocabulary
    stop_words = frozenset(compress(vocabulary.words, vocabulary.is_stop))
    with _as_usage_error():
        try:
            model = fit(labelled, senses, counted, stop_words, settings, partial(progress, STAGE))
        except TooFewExamplesError as error:
            reason = f"the corpus is too small for word vectors, as {error}"
            writer.write_record(RECORD, StoredVectors(settings, {}, reason))
        else:
            _write(model, writer)
            reason = "the collection's UAD settings leave the baselines out"
            writer.write_record(RECORD, StoredVectors(settings, model.algorithms, reason))


def _write(model: Model, writer: Writer) -> None:
    for algorithm, vectors in model.word_vectors.items():
        pairs = zip(model.words, pack_vectors(vectors), strict=True)
        writer.write_shelf(words_shelf(algorithm), pairs)
    keys = [long_form_key(long_form) for _, long_form in model.senses]
    for method, vectors in model.sense_vectors.items():
        packed = pack_vectors(vectors)
        writer.write_shelf(
            senses_shelf(method),
            {a: {keys[row]: packed[row] for row in rows} for a, rows in model.rows.items()},
        )


def copy_vectors(source: Collection, writer: Writer, *, most_words: int) -> None:
    """Copy `uad` in little room: coarser numbers, and only the commonest words.

    `frequency` is kept for the acronyms that have vectors; the other baselines are left out.
    """
    vectors = source.part(Vectors)
    if (algorithm := vectors.stored.algorithms.get("uad")) is None:
        raise UsageError(f"there are no vectors to copy: {vectors.stored.missing}")
    stored = dict(source.shelf(words_shelf(algorithm), bytes).items())
    commonest = (word for word in source.part(load_vocabulary).words if word in stored)
    kept = list(islice(commonest, most_words))
    packed = _coarser([stored[word] for word in kept])
    writer.write_shelf(words_shelf(algorithm), zip(kept, packed, strict=True))
    senses = {
        acronym: dict(zip(own, _coarser(list(own.values())), strict=True))
        for acronym, own in source.shelf(senses_shelf("uad"), dict[int, bytes]).items()
    }
    writer.write_shelf(senses_shelf("uad"), senses)
    writer.write_shelf(EXAMPLES_SHELF, (p for p in vectors.examples.items() if p[0] in senses))
    reason = "the starter leaves out this baseline: a collection from `webacro build` has it"
    writer.write_record(RECORD, StoredVectors(vectors.stored.settings, {"uad": algorithm}, reason))


def _coarser(packed: list[bytes]) -> list[bytes]:
    return pack_vectors(np.array([unpack_vector(data) for data in packed]), _STARTER_LEVELS)
