"""The 2010 paper's workload: 204 documents, 5 candidates each, the nine measures."""

import random

from benchmarks.common import ABSTRACTS, CACHE
from uad.acronyms import acronym_key
from webacro import build_collection, extract, read_documents
from webacro.collection import open_collection
from webacro.methods import hit_counts
from webacro.methods.context import context_words
from webacro.methods.measures import MEASURES
from webacro.methods.question import Question
from webacro.query import Word

DOCUMENTS, CANDIDATES = 204, 5
COLLECTION = CACHE / "abstracts.sqlite"


def abstracts_collection():
    """All the abstracts, without word vectors. It is built on first use."""
    if not COLLECTION.exists():
        build_collection(ABSTRACTS, COLLECTION, uad=False)
    return open_collection(COLLECTION)


def questions(seed=0):
    """Each asks about another acronym, with its document's most frequent word as the context."""
    collection = abstracts_collection()
    documents = list(read_documents(ABSTRACTS[:1]))
    random.Random(seed).shuffle(documents)
    found = {}
    for document in documents:
        for definition in extract(document.text).definitions[:1]:
            acronym = acronym_key(definition.acronym)
            entry = collection.entry(acronym)
            if entry and len(entry.senses) >= CANDIDATES:
                [word, *_] = context_words(
                    document.text, acronym, collection, collection.stop_words, "frequent"
                )
                question = Question(acronym, entry.senses[:CANDIDATES], "", (Word(word),))
                found.setdefault(acronym, question)
        if len(found) == DOCUMENTS:
            break
    return list(found.values())


def queries(seed=0):
    """The distinct queries that the questions need."""
    stop_words = abstracts_collection().stop_words
    asked = (hit_counts.queries(list(MEASURES), q, stop_words) for q in questions(seed))
    return list(dict.fromkeys(query for batch in asked for query in batch))
