"""The examples that `fused` learns from: documents that define a sense or contain its long form."""

from typing import NamedTuple

import numpy as np

from uad.arrays import Flags, Ints, locate, run_starts, spread
from webacro.build.corpus import Part
from webacro.build.inventory import Inventory
from webacro.build.sets import Terms


class Spans(NamedTuple):
    """Stretches of a shard that stand for a sense, sorted by example and then by position."""

    examples: Ints
    """`sense << 32 | document`, the document counted within the shard."""
    starts: Ints
    ends: Ints

    def where(self, kept: Flags) -> "Spans":
        return Spans(self.examples[kept], self.starts[kept], self.ends[kept])

    def distinct_examples(self) -> Ints:
        return self.examples[run_starts(self.examples)]


class Examples(NamedTuple):
    part: Part
    uses: Spans
    """Mentions in documents that define the acronym. A definition's takes in its long form."""
    long_forms: Spans
    """Occurrences of a sense's wordings, in any document."""


def find_examples(part: Part, inventory: Inventory, terms: Terms, room: Ints) -> Examples:
    """Long forms are looked for where the sense has `room` for more examples, or is defined."""
    shard = part.shard
    definitions, starts, ends = shard.uses[:, :3].astype(np.int64).T
    documents, long_starts, long_ends = shard.definitions[definitions].T
    senses = inventory.senses_defined(shard)[definitions]
    uses = sorted_spans(
        senses << 32 | documents,
        np.where(long_ends == starts, long_starts, starts),
        np.where(long_starts == ends, long_ends, ends),
    )
    uses = uses.where(uses.examples >= 0)

    found = terms.finder.find(part)
    wanted = room > 0
    wanted[uses.examples >> 32] = True
    senses, phrases = terms.wordings[wanted[terms.wordings[:, 0]]].T
    occurrences, rows = spread(found.bounds[phrases], found.bounds[phrases + 1])
    starts = found.starts[occurrences]
    examples = senses[rows] << 32 | shard.document_at[starts]
    return Examples(
        part, uses, sorted_spans(examples, starts, starts + terms.finder.lengths[phrases[rows]])
    )


def only_containing(examples: Examples) -> Spans:
    """The long forms in documents that do not define their sense."""
    defining = examples.uses.distinct_examples()
    return examples.long_forms.where(locate(defining, examples.long_forms.examples) < 0)


def sorted_spans(examples: Ints, starts: Ints, ends: Ints) -> Spans:
    order = np.argsort(examples >> 32 << 32 | starts, kind="stable")
    return Spans(examples[order], starts[order], ends[order])
