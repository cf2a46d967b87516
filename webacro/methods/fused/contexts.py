"""What `fused` reads of a text: its words, and which of them stand near the mentions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uad.arrays import Flags, Ints, run_starts, spread
from uad.tokens import fold, words
from webacro.collection.vocabulary import Vocabulary

WINDOW = 10
WORD_BITS = 18
LONG_DOCUMENT = 1000
"""Of a document with more words, only about this many count as a context."""
_STRETCHES = 8
ANYWHERE, NEARBY, LEFT, RIGHT = range(4)
"""Where a word can stand: in the text, within `WINDOW` words of a mention, or right beside one."""


class Context(NamedTuple):
    words: Ints
    """The text as word ids; -1 for a word that is to be passed over."""
    mentions: Sequence[tuple[int, int]]
    """The acronym's spans, in words. With none, the text is a bag of context words."""


class Sightings(NamedTuple):
    """The distinct words of many contexts, sorted by context and then by word."""

    contexts: Ints
    words: Ints
    times: Ints
    """A row for each: how often it stands in each place."""


def read_text(
    text: str, spans: Sequence[tuple[int, int]], vocabulary: Vocabulary
) -> tuple[Ints, list[tuple[int, int]]]:
    """A text's word ids, and its spans counted in words. Spans are in order and do not overlap."""
    # ASCII text keeps its offsets when folded, so it is folded once and not piece by piece.
    text, split = (fold(text), str.split) if text.isascii() else (text, words)
    found: list[str] = []
    in_words = []
    reached = 0
    for start, end in spans:
        found += split(text[reached:start])
        first = len(found)
        found += split(text[start:end])
        in_words.append((first, len(found)))
        reached = end
    found += split(text[reached:])
    return vocabulary.ids_of(found), in_words


def around(starts: Ints, ends: Ints, floors: Ints, ceilings: Ints) -> list[tuple[int, Ints, Ints]]:
    """For each place near a span: the place, its positions, and the span that each belongs to."""
    return [
        (place, *spread(np.maximum(low, floors), np.minimum(high, ceilings)))
        for place, low, high in (
            (NEARBY, starts - WINDOW, starts),
            (NEARBY, ends, ends + WINDOW),
            (LEFT, starts - 1, starts),
            (RIGHT, ends, ends + 1),
        )
    ]


def is_telling(ids: Ints, place: int, vocabulary: Vocabulary) -> Flags:
    """A stop word tells something only right beside the acronym: `patients with PD`."""
    known: Flags = ids >= 0
    if place in (ANYWHERE, NEARBY):
        known &= ~vocabulary.is_stop.take(ids)
    return known


def sight(contexts: Sequence[Context], vocabulary: Vocabulary) -> Sightings:
    lengths = np.array([len(context.words) for context in contexts])
    ids = np.concatenate([context.words for context in contexts])
    context_at = np.arange(len(contexts)).repeat(lengths)
    is_bag = np.array([not context.mentions for context in contexts])
    places: list[tuple[int, Ints]]
    places = [(ANYWHERE, np.arange(len(ids))), (NEARBY, is_bag[context_at].nonzero()[0])]
    if spans := [(n, *span) for n, context in enumerate(contexts) for span in context.mentions]:
        owners, starts, ends = np.array(spans).T
        ceilings = lengths.cumsum()[owners]
        floors = ceilings - lengths[owners]
        starts, ends = starts + floors, ends + floors
        ids[spread(starts, ends)[0]] = -1
        places += [found[:2] for found in around(starts, ends, floors, ceilings)]
    stubs = (context_at << WORD_BITS | vocabulary.stems[ids]) << 2
    keys = np.concatenate(
        [stubs[at[is_telling(ids[at], place, vocabulary)]] | place for place, at in places]
    )
    keys.sort()
    firsts = run_starts(keys >> 2)
    pairs = keys[firsts] >> 2
    times = np.bincount(firsts.cumsum() - 1 << 2 | keys & 3, minlength=4 * len(pairs))
    return Sightings(pairs >> WORD_BITS, pairs & (1 << WORD_BITS) - 1, times.reshape(-1, 4))


def focused(context: Context) -> Context:
    """Of a long text, only stretches around a few mentions: the rest is about other things."""
    if len(context.words) <= LONG_DOCUMENT:
        return context
    if not context.mentions:
        return Context(context.words[:LONG_DOCUMENT], ())
    chosen = context.mentions[:: -(-len(context.mentions) // _STRETCHES)]
    reach = min(LONG_DOCUMENT // (2 * len(chosen)), LONG_DOCUMENT // 6)
    pieces, mentions = [], []
    length = 0
    for start, end in chosen:
        floor = max(start - reach, 0)
        pieces.append(context.words[floor : end + reach])
        mentions.append((length + start - floor, length + end - floor))
        length += len(pieces[-1])
    return Context(np.concatenate(pieces), mentions)
