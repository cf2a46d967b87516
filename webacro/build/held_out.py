"""The cases that `fused`'s ranker is fitted on: held-out documents with their long forms masked."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from uad.arrays import Flags, Ints, run_starts
from webacro.build.examples import Examples, Spans
from webacro.build.profiles import excerpt
from webacro.collection.vocabulary import Vocabulary
from webacro.methods.fused.contexts import NEARBY, WINDOW, Context, is_telling


class Case(NamedTuple):
    sense: int
    context: Context


def held_out_cases(examples: Examples, held_out: Flags, vocabulary: Vocabulary) -> Iterator[Case]:
    """For each sense that a held-out document defines: the document, a sentence and a few words."""
    part = examples.part
    uses, long_forms = (
        spans.where(held_out[spans.examples & 0xFFFFFFFF])
        for spans in (examples.uses, examples.long_forms)
    )
    firsts = run_starts(uses.examples)
    floors, ceilings = excerpt(part, uses.examples[firsts] & 0xFFFFFFFF, uses.starts[firsts])
    tokens = part.known
    sentences = part.shard.sentence_bounds
    for example, floor, ceiling in zip(
        uses.examples[firsts].tolist(), floors.tolist(), ceilings.tolist(), strict=True
    ):
        sense, mentions, masked = example >> 32, _of(uses, example), _of(long_forms, example)
        # Seeded by the case, so that an append gives the cases that one build would.
        random = Random(example + part.first)
        yield Case(sense, _masked(tokens, floor, ceiling, mentions, masked))
        start, end = random.choice(mentions)
        after = sentences.searchsorted([start + 1, end])
        floor, ceiling = sentences[after[0] - 1], sentences[after[1]]
        sentence = _masked(tokens, floor, ceiling, mentions, masked)
        yield Case(sense, sentence)
        if random.random() < 0.5 and sentence.mentions:
            yield Case(sense, _few_words(sentence, vocabulary, random))


def _of(spans: Spans, example: int) -> list[tuple[int, int]]:
    low, high = spans.examples.searchsorted([example, example + 1])
    return list(zip(spans.starts[low:high].tolist(), spans.ends[low:high].tolist(), strict=True))


def _masked(
    tokens: Ints,
    floor: int,
    ceiling: int,
    mentions: list[tuple[int, int]],
    long_forms: list[tuple[int, int]],
) -> Context:
    """The stretch without its long forms, and with one placeholder for each mention."""
    ids = tokens[floor:ceiling].copy()
    kept = np.ones(len(ids), dtype=np.bool_)
    for start, end in long_forms + mentions:
        kept[max(start - floor, 0) : max(end - floor, 0)] = False
    starts = [start - floor for start, _ in mentions if floor <= start < ceiling]
    kept[starts], ids[starts] = True, -1
    return Context(ids[kept], [(end - 1, end) for end in kept.cumsum()[starts].tolist()])


def _few_words(sentence: Context, vocabulary: Vocabulary, random: Random) -> Context:
    """Up to three words from near the mention, as a user might type them; sometimes none."""
    start, end = sentence.mentions[0]
    near = sentence.words[max(start - WINDOW, 0) : end + WINDOW]
    near = near[is_telling(near, NEARBY, vocabulary)]
    wanted = min(random.choice((0, 1, 1, 1, 1, 2, 2, 3)), len(near))
    return Context(near[random.sample(range(len(near)), wanted)], [])
