"""Cuts a collection down to a starter: figures only, in little room."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from uad.arrays import Ints
from uad.tokens import words
from webacro.build import fused, vectors
from webacro.build.corpus import Corpus
from webacro.build.inventory import Inventory, take_inventory
from webacro.build.options import Progress
from webacro.build.passages import PassageGatherer
from webacro.build.sets import SetGatherer, Terms
from webacro.collection import Collection, packing
from webacro.collection.schema import About
from webacro.collection.writing import Writer, writing
from webacro.errors import UsageError
from webacro.query import Word

_WORDS = 60_000
_UAD_WORDS = 18_000
_PASSAGE_WORDS = 12
_UNRIVALLED_PASSAGE_WORDS = 4
"""For an acronym's only sense, where `cosine` has nothing to choose between."""
_MOST_COUNTED = 1 << 16


def _profile_words(documents: Ints) -> Ints:
    limits: Ints = np.minimum(12.5 * np.maximum(documents, 1) ** 0.85, 1000).astype(np.int64)
    return limits


def export_starter(source: Collection, target: Path, description: str, progress: Progress) -> None:
    """Senses and models come from every document, and hit counts from a subset.

    `description` names the documents, after their number: "biomedical documents".
    """
    about = source.about
    with writing(target, start_from=source.path) as writer:
        progress("grouping senses", 0, None)
        corpus = Corpus(writer, about.stop_words)
        inventory = take_inventory(corpus, about.merge)
        corpus.limit_vocabulary(_WORDS)
        terms = Terms(corpus, inventory)
        writer.drop_shelves_and_sets()
        writer.write_record("vocabulary", corpus.stored_vocabulary)
        progress("storing document sets", 0, None)
        counted = _covering_documents(corpus, inventory)
        passages = _store_sets(corpus, terms, counted, writer)
        writer.tightly = True  # The sets are packed already, and are read the most.
        writer.write_shelf("senses", inventory.entries)
        writer.write_shelf("passages", _shortened(passages, inventory))
        fused.train_fused(corpus, inventory, terms, writer, progress, _profile_words)
        vectors.copy_vectors(source, writer, most_words=_UAD_WORDS)
        name = f"the starter's sample of {len(counted):,} of {corpus.size:,} {description}"
        writer.write_record(
            "about", About(corpus.size, len(counted), False, about.merge, about.stop_words, name)
        )
        writer.drop_text()


def _covering_documents(corpus: Corpus, inventory: Inventory) -> Ints:
    """Documents that together define every sense: greedily, most new senses for their length."""
    defined: dict[int, set[int]] = defaultdict(set)
    lengths: list[int] = []
    for part in corpus.parts():
        documents = (part.shard.definitions[:, 0] + part.first).tolist()
        senses = inventory.senses_defined(part.shard).tolist()
        for document, sense in zip(documents, senses, strict=True):
            if sense >= 0:
                defined[document].add(sense)
        lengths += np.diff(part.shard.document_bounds).tolist()
    covered: set[int] = set()
    chosen = []
    queue = sorted((lengths[d] / len(senses), d) for d, senses in defined.items())
    while queue:
        cost, document = heapq.heappop(queue)
        if new := defined[document] - covered:
            if lengths[document] / len(new) > cost:
                heapq.heappush(queue, (lengths[document] / len(new), document))
            else:
                chosen.append(document)
                covered |= new
    if len(chosen) > _MOST_COUNTED:
        raise UsageError(f"a starter counts at most {_MOST_COUNTED:,} documents: use fewer files")
    return np.sort(chosen)


def _store_sets(corpus: Corpus, terms: Terms, counted: Ints, writer: Writer) -> PassageGatherer:
    numbers = np.full(corpus.size, -1)
    numbers[counted] = np.arange(len(counted))
    sets, passages = SetGatherer(corpus, terms, len(corpus.words)), PassageGatherer(corpus, terms)
    for part in corpus.parts():
        found = terms.finder.find(part)
        matches = sets.matches(part, found)
        documents = numbers[matches & 0xFFFFFFFF]
        sets.add((matches >> 32 << 32 | documents)[documents >= 0])
        passages.add(part, found)
    needed = {Word(word) for phrase in terms.phrases for word in phrase}
    kept = {
        packing.short_key(atom): packing.pack_set_tightly(documents)
        for atom, documents in sets.sets()
        if not isinstance(atom, Word) or len(documents) > 3 or atom in needed
    }
    writer.write_shelf("sets", kept)
    return passages


def _shortened(passages: PassageGatherer, inventory: Inventory) -> Iterator[tuple[str, Ints]]:
    """Each bag's most frequent words, and among equals the rarer in the corpus."""
    rivals = {
        " ".join(words(sense.variants[0]))
        for acronym, sense in inventory.senses
        if len(inventory.numbers[acronym]) > 1
    }
    for long_form, bag in passages.bags():
        ids, times = np.unique(bag, return_counts=True)
        most = _PASSAGE_WORDS if long_form in rivals else _UNRIVALLED_PASSAGE_WORDS
        kept = np.sort(np.lexsort((-ids.astype(np.int64), -times))[:most])
        yield long_form, np.repeat(ids[kept], times[kept])
