"""What every backend must do."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import webacro
from tests.backends.corpus import DOCUMENTS, TEXTS, ask, count, query, search, true_count
from tests.backends.stand_ins import STAND_INS
from uad.tokens import words
from webacro.backends import MemoryBackend, Uncountable, open_backend, open_index
from webacro.collection import open_collection
from webacro.readers import Document

ENGINES = ["local", "memory", "whoosh", "elasticsearch"]
JA = ("JA", "juvenile arthritis")


def opener(name, documents, request):
    """Fills an engine with the documents, in two runs, and returns a way to open it."""
    folder = request.getfixturevalue("tmp_path_factory").mktemp(name)
    if name == "memory":
        return lambda: MemoryBackend(document.text for document in documents)
    if name == "local":
        webacro.build_collection(documents, folder / "collection", uad=False, jobs=1)
        return lambda: open_backend(name, collection=open_collection(folder / "collection"))
    if name == "whoosh":
        pytest.importorskip("whoosh", reason="needs the whoosh extra")
        where = {"index": str(folder)}
    else:
        url = request.getfixturevalue("opensearch")
        where = {"url": url, "index": request.getfixturevalue("new_index")()}
    for part in (documents[:7], documents[7:]):
        with open_index(name, cache_dir=folder, **where) as index:
            index.add(part)
    return lambda: open_backend(name, collection=None, **where)


@pytest.fixture(scope="module")
def filled():
    return {}


@pytest.fixture(params=[*ENGINES, *STAND_INS])
def backend(request, serve, filled):
    name = request.param
    if name in STAND_INS:
        return serve(name).backend()
    if name not in filled:
        filled[name] = opener(name, DOCUMENTS, request)
    return filled[name]()


def test_words_phrases_and_conjunctions(backend):
    expected = {
        query("JA"): 11,
        query("juvenile arthritis"): 7,
        query("arthritis juvenile"): 1,
        query("JA", "knee"): 4,
        query("JA", "juvenile arthritis", "knee"): 3,
        query("jasmonic acid", "knee"): 0,
        query("unheard"): 0,
        query("swim"): 1,
        query("meniere", "µg", "β blocker"): 1,
        query("Crohn's disease"): 2,
        query("Crohn's disease", "CD"): 1,
        query("protein S"): 1,
        query('knee" OR *[all] ~2 |'): 0,
    }
    assert {asked: true_count(TEXTS, asked) for asked in expected} == expected
    assert ask(backend, "count", list(expected)) == expected


@pytest.mark.parametrize(
    ("parts", "expected", "public"),
    [
        ([JA], 4, {"openalex"}),
        ([JA, "knee"], 3, {"openalex"}),
        ([("CD", "Crohn's disease")], 1, {"openalex"}),
        ([("JA", "jasmonate")], 1, {"openalex", "pubmed"}),
        ([("HeLa", "HeLa cells")], 1, set()),
        ([("JA", "JA")], 1, set()),
    ],
)
def test_near_is_exact_or_refused(backend, parts, expected, public):
    found = count(backend, *parts)
    if backend.name in (*ENGINES, *public):
        assert found == expected == true_count(TEXTS, query(*parts))
    else:
        assert isinstance(found, Uncountable)
        assert backend.name in found.reason and "NEAR" in found.reason


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("JA", [0, 2, 3, 4, 7, 12, 13, 14, 15, 16]),
        ("Crohn's disease", [8, 9]),
        ("protein S", [10]),
        ("unheard", []),
    ],
)
def test_search_gives_the_top_ten_as_plain_text(backend, text, numbers):
    expected = [TEXTS[number] for number in numbers]
    if backend.name == "local":
        expected = [" ".join(words(text)) for text in expected]
    assert search(backend, text) == expected


def test_nothing_asked(backend):
    assert ask(backend, "count", []) == {}
    assert backend.corpus


LONG = "x" * 300
VOCABULARY = [
    "a",
    "b",
    "c",
    "and",
    "é",
    "Ｂ",
    "μg",
    "漢字",
    "u.s.a",
    "3.5",
    "a_b",
    "it's",
    "𐐀" * 130,
]
VOCABULARY += [LONG, LONG + "y", "z" * 11_000]


@pytest.mark.parametrize("name", ENGINES)
def test_engines_agree_with_brute_force(name, request):
    chance = random.Random(0)
    weights = [3] * 4 + [1] * 11 + [0.05]
    texts = ["", "?!", "z" * 40_000 + " a b", "z" * 40_001] + [
        " ".join(
            "pad" if chance.random() < 0.6 else chance.choices(VOCABULARY, weights)[0]
            for _ in range(chance.randrange(70))
        )
        for _ in range(200)
    ]
    documents = [Document(f"{LONG * 2}{number}", text) for number, text in enumerate(texts)]
    backend = opener(name, documents, request)
    terms = st.lists(st.sampled_from([*VOCABULARY[:-1], "pad"]), min_size=1, max_size=2).map(
        " ".join
    )
    queries = st.lists(terms | st.tuples(terms, terms), min_size=1, max_size=3)
    folded = [" ".join(words(text)) for text in texts]

    @settings(max_examples=15)
    @given(st.lists(queries.map(lambda parts: query(*parts)), min_size=6, max_size=6))
    def agrees(asked):
        assert ask(backend(), "count", asked) == {one: true_count(folded, one) for one in asked}

    agrees()
    assert count(backend(), "z" * 11_000) == true_count(folded, query("z" * 11_000)) > 0
    if name != "local":
        assert count(backend(), "z" * 40_000 + " a") == 1
