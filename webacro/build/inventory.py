"""From the definitions of every shard to each acronym's senses."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np
from msgspec.structs import replace

from uad.arrays import Ints, distinct
from uad.mentions import find_names, is_name
from uad.senses import Sense, group_senses, same_sense
from uad.shard import Shard
from uad.tokens import words
from webacro.build.corpus import Corpus
from webacro.build.glossary import common_acronyms
from webacro.collection.schema import StoredEntry, StoredSense

_SPECIES = re.compile(r"[A-Z]\. [a-z]{3,}")


@dataclass(frozen=True)
class Inventory:
    """The senses are numbered through the whole inventory, an acronym's consecutively."""

    entries: dict[str, StoredEntry]
    numbers: dict[str, range]
    senses: list[tuple[str, StoredSense]]
    """Each sense after its acronym."""
    by_wording: dict[tuple[str, str], int]

    def senses_defined(self, shard: Shard) -> Ints:
        """The sense of each of a shard's definitions, or -1 if its wording was dropped."""
        pairs = zip(shard.acronyms, shard.wordings, strict=True)
        return np.array([self.by_wording.get(pair, -1) for pair in pairs], dtype=np.int64)


def take_inventory(corpus: Corpus, merge: Literal["full", "paper"]) -> Inventory:
    defined: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    with_number: dict[tuple[str, str], set[int]] = defaultdict(set)
    undefined: Counter[str] = Counter()
    for part in corpus.parts():
        shard = part.shard
        documents = (shard.definitions[:, 0] + part.first).tolist()
        for acronym, wording, document in zip(
            shard.acronyms, shard.wordings, documents, strict=True
        ):
            seen = defined[acronym][wording]
            if not seen or seen[-1] != document:
                seen.append(document)
        for index in distinct(shard.uses[shard.uses[:, 3] == 1, 0]).tolist():
            with_number[shard.acronyms[index], shard.wordings[index]].add(documents[index])
        undefined.update(shard.undefined)

    mined = group_senses(defined, merge=merge, context_sums=corpus.context_sums)
    glossary = common_acronyms()
    entries = {}
    for acronym in sorted({*mined, *glossary}):
        senses = mined.get(acronym, [])
        stored = [
            StoredSense(
                list(sense.variants),
                sense.documents,
                len({d for v in sense.variants for d in with_number.get((acronym, v), ())}),
            )
            for sense in senses
        ]
        _add_common(stored, glossary.get(acronym, []))
        if not stored:
            continue
        overlaps = _overlaps(senses, defined[acronym]) if len(senses) > 1 else []
        entries[acronym] = StoredEntry(stored, undefined[acronym], overlaps)
    return numbered(entries)


def numbered(entries: dict[str, StoredEntry]) -> Inventory:
    inventory = Inventory(entries, {}, [], {})
    for acronym, entry in entries.items():
        numbers = range(len(inventory.senses), len(inventory.senses) + len(entry.senses))
        inventory.numbers[acronym] = numbers
        for number, sense in zip(numbers, entry.senses, strict=True):
            inventory.senses.append((acronym, sense))
            inventory.by_wording.update({(acronym, v): number for v in sense.variants})
    return inventory


def irregular_acronyms(inventory: Inventory, corpus: Corpus) -> list[str]:
    """The acronyms that are not shaped like one, yet are seldom anything else: `Hb`, not `Ten`."""

    def is_usual(acronym: str, entry: StoredEntry) -> bool:
        if any(sense.glossary_parts for sense in entry.senses) or _SPECIES.fullmatch(acronym):
            return True
        documents = _defining(entry)
        if name := next(find_names(acronym), None):
            # `FEV 1` is more than `FEV`, but `OR 1` and `COPD.` are slips.
            stem = inventory.entries.get(acronym[: name[1]])
            return stem is None or documents >= 0.02 * (_defining(stem) + stem.undefined)
        with_word = min(map(corpus.vocabulary.documents_with, words(acronym)), default=0)
        if acronym.islower():
            return documents >= max(0.3 * with_word, 2)
        if acronym.istitle() and acronym.isalpha():
            return documents >= max(0.1 * with_word, 2)
        return documents >= 0.03 * with_word

    return [
        acronym
        for acronym, entry in inventory.entries.items()
        if sum(map(str.isalnum, acronym)) > 1
        and (acronym[-1] not in ". " or acronym.count(".") > 1)
        and not is_name(acronym)
        and is_usual(acronym, entry)
    ]


def _defining(entry: StoredEntry) -> int:
    return sum(sense.documents for sense in entry.senses)


def _add_common(senses: list[StoredSense], long_forms: list[str]) -> None:
    """Mark the senses that the glossary lists, and add those that no document defines."""
    for rank, long_form in enumerate(long_forms):
        parts = 1 if rank else 2
        matches = [i for i, sense in enumerate(senses) if long_form in sense.variants] or [
            i for i, sense in enumerate(senses) if same_sense(long_form, sense.variants[0])
        ]
        if matches:
            senses[matches[0]] = replace(senses[matches[0]], glossary_parts=parts)
        else:
            senses.append(StoredSense([long_form], 0, glossary_parts=parts))


def _overlaps(senses: list[Sense], wordings: dict[str, list[int]]) -> list[list[int]]:
    by_document: dict[int, list[int]] = defaultdict(list)
    for index, sense in enumerate(senses):
        for document in {d for variant in sense.variants for d in wordings[variant]}:
            by_document[document].append(index)
    return sorted(both for both in by_document.values() if len(both) > 1)
