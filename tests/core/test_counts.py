"""Every kind of count against a scan that shares no code with the engine."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyroaring import BitMap

from webacro import Document, build_collection
from webacro.api.arguments import run
from webacro.backends import open_backend
from webacro.collection import Collection, packing
from webacro.methods.cosine import Bag, _stored_bags, passage
from webacro.query import Near, term

PIECES = [
    "alpha beta (AB)",
    "AB cells (AC)",
    "alpha",
    "beta",
    "ab",
    "cells",
    "ac",
    "or",
    "pad " * 7,
    "pad " * 15,
]
TERMS = ["ab", "ac", "or", "pad", "alpha beta", "ab cells", "beta ab", "pad pad", "absent"]
texts = st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join)


def pattern(atom):
    if isinstance(atom, Near):
        a, b = (" ".join(side.words) for side in atom)
        return rf" (?:{a} (?:\S+ ){{0,16}}{b}|{b} (?:\S+ ){{0,16}}{a}) "
    return f" {' '.join(atom.words)} "


def scan(documents, query):
    plain = [f" {' '.join(re.findall('[a-z]+', text.lower()))} " for text in documents]
    return sum(all(re.search(pattern(atom), text) for atom in query) for text in plain)


def collection_of(documents, folder):
    path = folder / "c.sqlite"
    build_collection([Document(str(n), t) for n, t in enumerate(documents)], path, uad=False)
    return Collection(path)


@settings(max_examples=20)
@given(st.lists(texts, min_size=1, max_size=50), st.integers(40, 2000))
def test_counts_equal_a_scan(tmp_path_factory, documents, shard_characters):
    documents = [*documents, "alpha beta (AB) and AB cells (AC)"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("webacro.build.mining.SHARD_CHARACTERS", shard_characters)
        patch.setattr("webacro.workers.cores", lambda: 1)
        collection = collection_of(documents, tmp_path_factory.mktemp("counts"))
    terms = [term(text) for text in TERMS]
    atoms = terms + [Near(a, b) for a in terms for b in terms]
    assert Near(term("ab"), term("alpha beta")) in collection.stored_sets(atoms)
    contexts = [(), (term("cells"),), (term("or"), term("alpha beta"))]
    queries = [frozenset((atom, *context)) for atom in atoms for context in contexts]
    counts = run(open_backend("local", collection=collection).count(queries))
    assert counts == [scan(documents, query) for query in queries]


@pytest.mark.parametrize(("gap", "expected"), [(0, 3), (16, 3), (17, 1)])
def test_near_allows_sixteen_words_on_either_side(tmp_path, gap, expected):
    pad = "pad " * gap
    documents = [
        "alpha beta (AB)",
        f"ab {pad}alpha beta",
        f"alpha beta {pad}ab",
        "ab",
        "alpha beta",
    ]
    backend = open_backend("local", collection=collection_of(documents, tmp_path))
    assert run(backend.count([frozenset([Near(term("ab"), term("alpha beta"))])])) == [expected]


def test_stored_word_frequencies_are_those_of_the_top_results(topics):
    collection = Collection(topics)
    phrase = term("retinoic acid")
    results = run(open_backend("local", collection=collection).search(phrase))
    around = [word for text in results for word in passage(phrase, text)]
    assert len(results) == 10
    stop_words = collection.stop_words
    assert _stored_bags(collection)("retinoic acid", stop_words) == Bag.of(around, stop_words)


@given(st.sets(st.integers(0, 65535)) | st.integers(0, 3000).map(lambda n: set(range(0, n * 3, 3))))
def test_packed_sets_unpack(documents):
    for pack in (packing.pack_set, packing.pack_set_tightly):
        assert set(packing.unpack_set(pack(BitMap(documents)))) == documents
