"""What is known of an acronym's senses: in how many example documents each word was seen."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from uad.arrays import Ints, run_starts
from uad.tokens import words
from webacro.collection.vocabulary import Vocabulary
from webacro.methods.fused.contexts import NEARBY, Context, is_telling, sight
from webacro.query import Phrase, starts_of

CHANNELS = 6
CONTAINING = 4
"""After the four places of `contexts`: near the long form, in a document that only contains it."""
OWN = 5
"""A word of the long form itself."""


class Profiles(Struct, frozen=True, array_like=True):
    """A column for each word seen with a sense, sorted by word."""

    words: Ints
    senses: Ints
    counts: Ints
    """A row for each channel."""
    examples: Ints
    """A row for each sense: its example documents that define it, and that only contain it."""

    @classmethod
    def blank(cls, senses: int) -> "Profiles":
        """For senses with which no word was seen."""
        none = np.zeros((CHANNELS, 0), dtype=np.uint8)
        return cls(none[0], none[0], none, np.zeros((senses, 2), dtype=np.uint8))

    def regrouped(self, groups: Sequence[Sequence[int]]) -> "Profiles":
        """The profiles of new senses, each the sum of a group of these."""
        if [tuple(group) for group in groups] == [(s,) for s in range(len(self.examples))]:
            return self
        new_of = np.full(len(self.examples), -1, dtype=np.int32)
        members = [sense for group in groups for sense in group]
        new_of[members] = [new for new, group in enumerate(groups) for _ in group]
        examples = np.zeros((len(groups), 2), dtype=np.int64)
        np.add.at(examples, new_of[members], self.examples[members])
        senses = new_of[self.senses]
        kept = senses >= 0
        columns = self.words[kept], senses[kept], self.counts[:, kept], examples
        return _summed(*columns) if max(map(len, groups)) > 1 else Profiles(*columns)


def joined(parts: Sequence[Profiles]) -> Profiles:
    """The senses of several profiles, one after another."""
    offsets = np.cumsum([0, *(len(part.examples) for part in parts)])
    return _summed(
        np.concatenate([part.words for part in parts]),
        np.concatenate([part.senses + at for part, at in zip(parts, offsets, strict=False)]),
        np.concatenate([part.counts for part in parts], axis=1),
        np.concatenate([part.examples for part in parts]),
    )


def _summed(stems: Ints, senses: Ints, counts: Ints, examples: Ints) -> Profiles:
    keys = stems.astype(np.int64) << 32 | senses
    order = np.argsort(keys, kind="stable")
    starts = np.flatnonzero(run_starts(keys[order]))
    counts = np.add.reduceat(counts[:, order].astype(np.int32), starts, axis=1)
    np.minimum(counts[OWN], 1, out=counts[OWN])
    return Profiles(stems[order[starts]], senses[order[starts]], counts, examples)


def improvised(long_form: str, texts: Sequence[str], vocabulary: Vocabulary) -> Profiles:
    """A profile for a long form with no examples, from its words and texts that contain it."""
    own = words(long_form)
    ids = vocabulary.ids_of(own)
    stems = vocabulary.stems[ids[is_telling(ids, NEARBY, vocabulary)]]
    counts = np.zeros((CHANNELS, len(stems)), dtype=np.int64)
    counts[OWN] = 1
    contexts = []
    for text in texts:
        found = words(text)
        if spans := [(at, at + len(own)) for at in starts_of(Phrase(tuple(own)), found)]:
            contexts.append(Context(vocabulary.ids_of(found), spans))
    if contexts:
        seen = sight(contexts, vocabulary)
        stems = np.concatenate([stems, seen.words])
        counts = np.hstack([counts, np.pad(seen.times.T > 0, ((0, CHANNELS - 4), (0, 0)))])
    examples = np.array([[len(contexts), 0]])
    return _summed(stems, np.zeros(len(stems), dtype=np.int64), counts, examples)
