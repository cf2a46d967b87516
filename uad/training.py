"""From examples to a model: `train` takes plain texts, and `fit` takes mined shards."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.util import find_spec
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np

from uad.arrays import Floats, Ints
from uad.baselines import BASELINES
from uad.errors import UadError
from uad.examples import Labelled, Tally, TrainingText, tally, write_text
from uad.glove import cooccurrences, fit_glove
from uad.model import Model, unit
from uad.senses import group_senses
from uad.settings import NAMED, Algorithm, Settings
from uad.shard import Shard, mine
from uad.stopwords import STOP_WORDS
from uad.tokens import words

_TEXTS_A_SHARD = 3000
_STEPS_A_THREAD = 10_000_000
_PRETRAINED_WORDS = 500_000


def train(
    texts: Iterable[str],
    settings: Settings = NAMED["default"],
    *,
    stop_words: Iterable[str] = STOP_WORDS,
) -> Model:
    """Learn the senses that the texts define, and their vectors. Each text is one document."""
    check_trainable(settings)
    remaining = iter([texts] if isinstance(texts, str) else texts)
    shards = [mine(batch) for batch in iter(lambda: list(islice(remaining, _TEXTS_A_SHARD)), [])]
    defined: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for first, shard in zip(count(0, _TEXTS_A_SHARD), shards):
        documents = (shard.definitions[:, 0] + first).tolist()
        found = zip(shard.acronyms, shard.wordings, documents, strict=True)
        for acronym, wording, document in dict.fromkeys(found):
            defined[acronym][wording].append(document)
    senses = [(acronym, s) for acronym, own in group_senses(defined).items() for s in own]
    numbers = {(a, v): number for number, (a, s) in enumerate(senses) for v in s.variants}

    def labelled() -> Iterator[tuple[Shard, Ints]]:
        for shard in shards:
            pairs = zip(shard.acronyms, shard.wordings, strict=True)
            yield shard, np.array([numbers.get(pair, -1) for pair in pairs], dtype=np.int64)

    named = [(acronym, sense.long_form) for acronym, sense in senses]
    folded = frozenset(words(" ".join(stop_words)))
    return fit(labelled, named, tally(labelled, len(named)), folded, settings)


def check_trainable(settings: Settings) -> None:
    """Say at once what would otherwise fail only when the corpus has been mined."""
    if find_spec("gensim") is None:
        raise UadError("training UAD needs gensim, which runs on Python 3.11 to 3.13")
    if settings.pretrained is not None and not Path(settings.pretrained).is_file():
        raise UadError(f"there is no file {settings.pretrained} of pretrained vectors")


def fit(
    labelled: Labelled,
    senses: Sequence[tuple[str, str]],
    counted: Tally,
    stop_words: frozenset[str],
    settings: Settings,
    on_progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> Model:
    """Train on a corpus whose senses, each an acronym and a long form, are known."""
    baselines = BASELINES if settings.baselines else {}
    algorithms = {"uad": settings.algorithm} | {n: b.algorithm for n, b in baselines.items()}
    acronyms = [acronym for acronym, _ in senses]
    with tempfile.TemporaryDirectory(prefix="uad-") as folder:
        text = write_text(labelled, acronyms, counted, stop_words, settings, Path(folder, "text"))
        settings = settings.for_text(int(text.occurrences.sum()))
        start = _starting_vectors(text, settings)
        needed, done = dict.fromkeys(algorithms.values()), count(1)

        def on_epoch() -> None:
            on_progress(next(done), settings.epochs * len(needed))

        spaces = {name: _vectors(name, text, start, settings, on_epoch) for name in needed}

    size = len(text.senses)
    contexts = text.contexts[:, text.kept[size:]]
    sense_vectors = {"uad": spaces[settings.algorithm][:size]} | {
        name: baseline.weights(contexts) @ spaces[baseline.algorithm][size:]
        for name, baseline in baselines.items()
    }
    return Model(
        words=text.kept_words,
        word_vectors={name: vectors[size:] for name, vectors in spaces.items()},
        senses=[senses[sense] for sense in text.senses.tolist()],
        examples=counted.examples[text.senses].tolist(),
        sense_vectors={name: unit(vectors) for name, vectors in sense_vectors.items()},
        algorithms=dict(algorithms),
    )


def _starting_vectors(text: TrainingText, settings: Settings) -> Floats:
    """Small random vectors, except for the words that the pretrained file has."""
    pretrained = None if settings.pretrained is None else _read_vectors(Path(settings.pretrained))
    width = settings.dimensions if pretrained is None else pretrained.vector_size
    random = np.random.default_rng(settings.seed)
    vectors = (random.random((len(text.kept), width), dtype=np.float32) * 2 - 1) / width
    if pretrained is not None:
        # Such files list the commonest spelling first, and it is the one to keep.
        keys = reversed(pretrained.index_to_key)
        spellings = {" ".join(words(key)): key for key in keys if key}
        known = [(r, w) for r, w in enumerate(text.kept_words, len(text.senses)) if w in spellings]
        if not known:
            raise UadError(f"{settings.pretrained} has none of the corpus's words: name another")
        for row, word in known:
            vectors[row] = pretrained[word if word in pretrained else spellings[word]]
    return vectors


def _read_vectors(path: Path) -> Any:
    from gensim.models import KeyedVectors
    from gensim.utils import open as open_compressed

    try:
        with open_compressed(str(path.resolve()), "rb") as file:
            has_header = len(file.readline(100_000).split()) == 2
        vectors = KeyedVectors.load_word2vec_format(
            str(path.resolve()),
            binary=".bin" in path.suffixes,
            no_header=not has_header,
            limit=_PRETRAINED_WORDS,
        )
        if not np.isfinite(vectors.vectors).all() or vectors.vector_size < 2:
            raise ValueError(path)
    except (OSError, ValueError, EOFError, TypeError) as error:
        raise UadError(
            f"cannot read {path} as word vectors: give a word2vec or GloVe text file,"
            " or a binary word2vec file named .bin"
        ) from error
    return vectors


def _vectors(
    algorithm: Algorithm,
    text: TrainingText,
    start: Floats,
    settings: Settings,
    on_epoch: Callable[[], None],
) -> Floats:
    """A vector for each kept token."""
    if algorithm == "glove":
        return fit_glove(cooccurrences(text, settings.window), start, settings, on_epoch)

    from gensim.models import Word2Vec
    from gensim.models.callbacks import CallbackAny2Vec

    length = int(text.occurrences.sum())
    threads = min(os.cpu_count() or 1, length * settings.epochs // _STEPS_A_THREAD) or 1
    model = Word2Vec(
        sg=algorithm == "skip-gram",
        vector_size=start.shape[1],
        window=settings.window,
        negative=settings.negatives,
        alpha=settings.learning_rate * (1 if algorithm == "skip-gram" else 2),
        sample=settings.downsampling,
        min_count=0,
        seed=settings.seed,
        workers=settings.threads or threads,
    )
    names = list(map(str, text.kept.tolist()))
    occurrences = np.maximum(text.occurrences[text.kept], 1)
    model.build_vocab_from_freq(dict(zip(names, occurrences.tolist(), strict=True)))
    rows = [model.wv.key_to_index[name] for name in names]
    model.wv.vectors[rows] = start
    # gensim multiplies each update of a vector by this factor.
    model.wv.vectors_lockf = np.ones(len(rows), dtype=np.float32)
    size = len(text.senses)
    model.wv.vectors_lockf[rows[:size]] = np.sqrt(
        np.maximum(settings.catch_up / occurrences[:size], 1)
    )
    callback = CallbackAny2Vec()
    callback.on_epoch_end = lambda _model: on_epoch()
    model.train(
        corpus_file=str(text.path), total_words=length, epochs=settings.epochs, callbacks=[callback]
    )
    vectors: Floats = model.wv.vectors[rows]
    return vectors
