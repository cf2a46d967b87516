"""The training text: sentences in which each use of an acronym is one token for its sense."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy import sparse

from uad.arrays import Flags, Ints, run_starts, spread
from uad.errors import UadError
from uad.settings import Settings
from uad.shard import Shard

Labelled: TypeAlias = Callable[[], Iterable[tuple[Shard, Ints]]]
"""Goes through the corpus anew: each shard, with the sense of each of its definitions or -1."""

# gensim cuts a longer sentence short, so text with no full stops is broken up first.
_LONGEST_SENTENCE = 1000
_LINES_A_BATCH = 50_000


class TooFewExamplesError(UadError):
    """No acronym has two senses with enough examples."""


class Tally(NamedTuple):
    examples: Ints
    """For each sense, how many mentions have it."""
    words: int


@dataclass(frozen=True)
class TrainingText:
    """A file with a sentence a line, as token numbers: first the senses, then the words."""

    path: Path
    senses: Ints
    """The senses that have a token."""
    words: list[str]
    occurrences: Ints
    """For each token."""
    kept: Ints
    """The tokens that get a vector: every sense, then the words that are not too rare."""
    contexts: sparse.csr_matrix
    """How often each token is within the window of each sense."""

    @property
    def kept_words(self) -> list[str]:
        first = len(self.senses)
        return [self.words[token - first] for token in self.kept[first:].tolist()]

    def batches(self) -> Iterator[tuple[Ints, Ints]]:
        """Runs of tokens, with the sentence that each is in."""
        with self.path.open() as file:
            while lines := list(islice(file, _LINES_A_BATCH)):
                tokens = np.array("".join(lines).split(), dtype=np.int32)
                lengths = [line.count(" ") + 1 for line in lines]
                yield tokens, np.repeat(np.arange(len(lines)), lengths)


def tally(labelled: Labelled, senses: int) -> Tally:
    examples, words = np.zeros(senses, dtype=np.int64), 0
    for shard, defined in labelled():
        used = defined[shard.uses[:, 0]]
        examples += np.bincount(used[used >= 0], minlength=senses)
        words += len(shard.tokens)
    return Tally(examples, words)


def write_text(
    labelled: Labelled,
    acronyms: Sequence[str],
    counted: Tally,
    stop_words: frozenset[str],
    settings: Settings,
    path: Path,
) -> TrainingText:
    """Write the examples and the background sentences. `acronyms` has one for each sense."""
    senses = _trainable(acronyms, counted.examples, settings.fewest_examples)
    # The extra place at the end is where the -1 of a definition without a sense lands.
    token_of = np.full(len(acronyms) + 1, -1)
    token_of[senses] = np.arange(len(senses))
    ids: defaultdict[str, int] = defaultdict(count(len(senses)).__next__)
    removed = frozenset() if settings.keep_stop_words else stop_words
    share = min(settings.background_words / counted.words, 1)
    occurrences = np.zeros(0, dtype=np.int64)
    contexts = sparse.csr_matrix((len(senses), 0), dtype=np.float32)
    sentences_before = 0
    with path.open("w", newline="") as file:
        for shard, defined in labelled():
            numbering = np.array([-1 if w in removed else ids[w] for w in shard.vocabulary], int)
            tokens = _with_placeholders(shard, numbering[shard.tokens], token_of[defined])
            bounds = shard.sentence_bounds
            sentences = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
            wanted = _evenly(sentences_before, len(bounds) - 1, share)
            sentences_before += len(wanted)
            wanted[sentences[(tokens >= 0) & (tokens < len(senses))]] = True
            places = np.flatnonzero(wanted[sentences] & (tokens >= 0))
            tokens, sentences = tokens[places], sentences[places]
            lines = sentences << 32 | (places - bounds[sentences]) // _LONGEST_SENTENCE
            file.write(_as_lines(tokens, lines))
            size = len(senses) + len(ids)
            occurrences = np.pad(occurrences, (0, size - len(occurrences)))
            occurrences += np.bincount(tokens, minlength=size)
            contexts.resize(len(senses), size)
            if settings.baselines:
                contexts += _contexts(tokens, lines, settings.window, contexts.shape)
    frequent = occurrences >= settings.fewest_occurrences
    frequent[: len(senses)] = True
    if np.count_nonzero(frequent) < len(senses) + 2:
        raise TooFewExamplesError(
            f"too few words occur {settings.fewest_occurrences} times beside the examples"
        )
    return TrainingText(path, senses, list(ids), occurrences, np.flatnonzero(frequent), contexts)


def _trainable(acronyms: Sequence[str], examples: Ints, fewest: int) -> Ints:
    enough = np.flatnonzero(examples >= fewest).tolist()
    rivals = Counter(acronyms[sense] for sense in enough)
    senses = [sense for sense in enough if rivals[acronyms[sense]] > 1]
    if not senses:
        raise TooFewExamplesError(f"no acronym has two senses with {fewest} examples each")
    return np.array(senses)


def _with_placeholders(shard: Shard, tokens: Ints, placeholders: Ints) -> Ints:
    """Each use becomes its placeholder. Its other words and its long form become -1."""
    definitions = shard.definitions[placeholders >= 0]
    uses = shard.uses[(placeholders[shard.uses[:, 0]] >= 0) & (shard.uses[:, 1] < shard.uses[:, 2])]
    for rows in (definitions, uses):
        tokens[spread(rows[:, 1], rows[:, 2])[0]] = -1
    tokens[uses[:, 1]] = placeholders[uses[:, 0]]
    return tokens


def _evenly(first: int, sentences: int, share: float) -> Flags:
    """Picks a share of the corpus's sentences, the same wherever the shards were cut."""
    picked: Flags = np.diff(np.floor(np.arange(first, first + sentences + 1) * share)) > 0
    return picked


def _as_lines(tokens: Ints, lines: Ints) -> str:
    names = list(map(str, tokens.tolist()))
    starts = np.flatnonzero(run_starts(lines)).tolist()
    ends = [*starts[1:], len(names)]
    return "".join(" ".join(names[a:b]) + "\n" for a, b in zip(starts, ends, strict=False))


def _contexts(tokens: Ints, lines: Ints, window: int, shape: tuple[int, int]) -> sparse.csr_matrix:
    centres = np.flatnonzero(tokens < shape[0])
    places, owners = spread(
        np.maximum(centres - window, np.searchsorted(lines, lines[centres])),
        np.minimum(centres + window + 1, np.searchsorted(lines, lines[centres], "right")),
    )
    ones = np.ones(len(places), dtype=np.float32)
    return sparse.csr_matrix((ones, (tokens[centres[owners]], tokens[places])), shape=shape)
