"""Groups inflections, so that a sense seen with `kidneys` is also known by `kidney`."""

import re
from collections.abc import Sequence

import numpy as np

from uad.arrays import Ints

_ENDING = re.compile(
    r"(?<=[a-z]{4})(?:i[sz]ations?|i[sz](?:e[sd]?|ing)|at(?:ions?|e[sd]?|ing|ory|ive)|ions?|ings?"
    r"|ically|ical|ics?|ally|al|it(?:y|ies)|ie[sd]|ias?|ive|ly|ed|es|[aey])$|(?<=[a-z]{2}[^sui])s$"
)


def stem_ids(words: Sequence[str]) -> Ints:
    """For each word, the index of the first word with the same stem."""
    firsts: dict[str, int] = {}
    stems = [firsts.setdefault(_ENDING.sub("", word), index) for index, word in enumerate(words)]
    return np.array(stems, dtype=np.uint32)
