"""Corrections to the ranker's log-odds, for what masked definitions cannot teach it."""

import numpy as np

from uad.arrays import Floats, Ints
from webacro.collection import Entry
from webacro.collection.vocabulary import Vocabulary
from webacro.methods.fused.contexts import ANYWHERE, Context, Sightings

_GLOSSARY_DOCUMENTS = 20
"""What a place in the built-in glossary is worth in a corpus that never uses the acronym."""
_UNRIVALLED = 2.0
"""For the one glossary sense of a long or unambiguous acronym, which needs no context."""
_SPELLED_OUT = 5.0


def for_undefined_uses(acronym: str, entry: Entry | None, documents: Ints) -> Floats:
    """Authors define the unusual senses and leave the usual one undefined.

    The documents that use the acronym without defining it go to the built-in glossary's senses.
    They count against any other sense, the more so for a short acronym, which may mean anything.
    """
    shifts = np.zeros(len(documents))
    if entry is None:
        return shifts
    undefined = entry.stored.undefined
    excess = max(np.log((undefined + 1) / (documents.sum() + 1)), 0)
    shifts -= excess * (0.8 if len(acronym) <= 3 else 0.3) + max(excess - 3, 0)
    parts = np.array([entry.glossary_parts(sense) for sense in range(len(entry.senses))])
    if len(common := np.flatnonzero(parts)):
        uses = (undefined + _GLOSSARY_DOCUMENTS) * parts[common] / parts.sum()
        shifts[common] = np.log1p(uses / np.maximum(documents[common], 1))
        dominates = documents[common].sum() >= 0.95 * documents.sum()
        if len(common) == 1 and len(acronym) > (2 if dominates else 3):
            shifts[common] += _UNRIVALLED
    return shifts


def among_chosen(documents: Ints, chosen: Ints) -> Floats:
    """Only the user's candidates compete, and one that no document defines is not ruled out."""
    shifts = np.full(len(documents), -np.inf)
    shifts[chosen] = np.where(documents[chosen] == 0, 0.5 * np.log1p(documents[chosen].max()), 0)
    return shifts


def spelled_out(phrase: Ints, context: Context, vocabulary: Vocabulary) -> float:
    """A long form that stands in the text is very likely meant; a common word proves less."""
    text = vocabulary.stems[context.words]
    starts = np.arange(len(text) - len(phrase) + 1)
    for offset, stem in enumerate(vocabulary.stems[phrase].tolist()):
        starts = starts[text[starts + offset] == stem]
    if not len(starts):
        return 0.0
    return _SPELLED_OUT if len(phrase) > 1 else float(np.clip(vocabulary.idf[phrase[0]] - 4, 0, 3))


class Strangeness:
    """How unlike the corpus a text is, as log-odds for "unknown": its words are too rare there."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        # Past some point a word is just rare, as gene names are in any abstract.
        self._rarity = np.minimum(vocabulary.idf, 8)
        shares = vocabulary.documents * ~vocabulary.is_stop + 1e-9
        self._usual = np.average(self._rarity[vocabulary.stems], weights=shares)
        # A corpus of a few documents has no feel for its own language.
        self._trust = vocabulary.size / (vocabulary.size + 1000)

    def of(self, seen: Sightings, contexts: int) -> Floats:
        present = seen.times[:, ANYWHERE] > 0
        counted = np.bincount(seen.contexts, present, contexts) + 1e-9
        rarity = np.bincount(seen.contexts, self._rarity[seen.words] * present, contexts) / counted
        # The variance between documents on one subject, and that of sampling so few words.
        deviations = (rarity - self._usual) / np.sqrt(0.08 + 5 / counted)
        strangeness: Floats = self._trust * np.minimum(np.maximum(2 * (deviations - 2), 0), 6)
        return strangeness
