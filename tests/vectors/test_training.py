"""`uad` on its own: the training text, every variant, and the saved model."""

import math
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

import uad
from tests.vectors import corpus
from uad import baselines
from uad.examples import tally, write_text
from uad.glove import cooccurrences
from uad.shard import mine
from uad.stopwords import STOP_WORDS

TEXTS = [
    "A printed circuit board (PCB) holds the parts. Nothing here. Each PCB is green.",
    "The polychlorinated biphenyl (PCB) harms fish. PCBs last. A lone term (LT) stays.",
]
EVERY_WORD = uad.Settings(fewest_examples=1, fewest_occurrences=1, background_words=0)


@pytest.fixture(scope="module")
def model():
    return uad.train(corpus.texts())


def training_text(tmp_path, shards, **settings):
    numbers = {"printed circuit board": 0, "polychlorinated biphenyl": 1, "lone term": 2}

    def labelled():
        return [(s, np.array([numbers[w] for w in s.wordings], dtype=int)) for s in shards]

    chosen, path = replace(EVERY_WORD, **settings), tmp_path / "text"
    text = write_text(labelled, ["PCB", "PCB", "LT"], tally(labelled, 3), STOP_WORDS, chosen, path)
    names = ["BOARD", "BIPHENYL", *text.words]
    lines = path.read_text().splitlines()
    return text, [" ".join(names[int(token)] for token in line.split()) for line in lines]


def test_each_use_and_its_definition_become_one_token(tmp_path):
    _, lines = training_text(tmp_path, [mine(TEXTS)])
    assert lines == ["BOARD holds parts", "BOARD green", "BIPHENYL harms fish", "BIPHENYL last"]


def test_stop_words_and_background_can_be_kept(tmp_path):
    _, lines = training_text(tmp_path, [mine(TEXTS)], keep_stop_words=True, background_words=99)
    assert lines[:2] == ["a BOARD holds the parts", "nothing here"]
    assert lines[-1] == "a lone term lt stays"


def test_the_background_does_not_depend_on_where_shards_are_cut(tmp_path):
    texts = [*TEXTS, *(f"Filler w{n} here. More w{n} text." for n in range(21))]
    whole = training_text(tmp_path, [mine(texts)], background_words=50)[1]
    cut = training_text(tmp_path, [mine(texts[:5]), mine(texts[5:])], background_words=50)[1]
    assert whole == cut
    assert 12 < len(whole) < 22


def test_cooccurrences_and_contexts_equal_a_direct_count(tmp_path):
    text, lines = training_text(tmp_path, [mine(TEXTS * 2)], window=2, keep_stop_words=True)
    weights, near = Counter(), Counter()
    for line in map(str.split, lines):
        for i, first in enumerate(line):
            for j, second in enumerate(line):
                if 0 < abs(i - j) <= 2:
                    weights[first, second] += 1 / abs(i - j)
                    near[first, second] += first.isupper()
    names = ["BOARD", "BIPHENYL", *text.kept_words]
    found = cooccurrences(text, 2).todok()
    assert {(names[a], names[b]): value for (a, b), value in found.items()} == weights
    contexts = text.contexts[:, text.kept[2:]].todok()
    assert {(names[a], names[b + 2]): value for (a, b), value in contexts.items()} == +near


@given(st.lists(st.lists(st.integers(0, 9), min_size=5, max_size=5), min_size=1, max_size=4))
def test_baseline_weights_follow_their_formulas(rows):
    counts = sparse.csr_matrix(np.array(rows, dtype=np.float32))
    idf = [math.log((len(rows) + 1) / max(sum(map(bool, c)), 1)) for c in zip(*rows, strict=True)]
    expected = {"sbe": rows, "tbe": np.array(rows) * idf, "distr-sim": np.sign(rows) * idf}
    for name, baseline in baselines.BASELINES.items():
        assert baseline.weights(counts).toarray() == pytest.approx(np.array(expected[name]))


def test_tbe_keeps_only_the_top_words():
    counts = sparse.csr_matrix(np.arange(1, 81, dtype=np.float32)[None])
    kept = baselines.BASELINES["tbe"].weights(counts).indices
    assert sorted(kept) == list(range(80 - baselines.TOP_WORDS, 80))


@pytest.mark.parametrize("method", ["uad", "sbe", "tbe", "distr-sim"])
def test_each_method_learns_the_topics(model, method):
    assert corpus.accuracy(lambda a, text: model.predict(a, text, method=method)) >= 0.9


def test_frequency_counts_the_examples(model):
    defined = sum("mass spectrometry" in text for text in corpus.texts())
    assert model.scores("MS", "", method="frequency")["mass spectrometry"] == 2 * defined


@pytest.mark.parametrize(
    "settings",
    [
        uad.PAPER,
        uad.Settings(algorithm="cbow", epochs=60),
        uad.Settings(algorithm="glove", epochs=60),
        uad.Settings(keep_stop_words=True, background_words=2000),
    ],
    ids=["paper", "cbow", "glove", "stop words and background"],
)
def test_each_variant_learns_the_topics(settings):
    trained = uad.train(corpus.texts(), replace(settings, baselines=False))
    assert corpus.accuracy(trained.predict) >= 0.9
    assert ("the" in trained.words) == settings.keep_stop_words


@pytest.mark.parametrize("name", ["word2vec.txt", "word2vec.bin", "word2vec.bin.gz", "glove.txt"])
def test_training_starts_from_pretrained_vectors(tmp_path, name):
    vectors = KeyedVectors(3)
    vectors.add_vectors(["Myelin", "laptop"], np.array([[1, 2, 3], [4, 5, 6]], dtype=np.float32))
    path = str(tmp_path / name)
    vectors.save_word2vec_format(path, binary=".bin" in name, write_header="glove" not in name)
    settings = uad.Settings(pretrained=path, learning_rate=1e-9, epochs=1, baselines=False)
    trained = uad.train(corpus.texts(60), settings)
    found = trained.word_vectors["skip-gram"][trained.words.index("myelin")]
    assert found == pytest.approx([1, 2, 3], abs=0.05)


@pytest.mark.parametrize(
    "content", [b"", b"not vectors at all\n", b"\x80\x04\x95", b"5 3\na 1 2 3\n", b"zz 1 2 3\n"]
)
def test_a_bad_pretrained_file_is_named(tmp_path, content):
    (path := tmp_path / "bad.txt").write_bytes(content)
    with pytest.raises(uad.UadError, match=r"bad\.txt"):
        uad.train(corpus.texts(60), uad.Settings(pretrained=str(path)))


def test_a_long_text_gets_fewer_epochs_except_with_the_papers_settings():
    settings = uad.Settings(epochs=8, most_steps=400, catch_up=100)
    assert [settings.for_text(words).epochs for words in (10, 100, 10_000)] == [8, 4, 3]
    assert settings.for_text(100).catch_up == 400
    assert uad.PAPER.for_text(10**9) == uad.PAPER


def test_the_seed_decides_the_vectors(model):
    same, other = (uad.train(corpus.texts(), uad.Settings(seed=seed)) for seed in (0, 1))
    assert np.array_equal(same.sense_vectors["uad"], model.sense_vectors["uad"])
    assert not np.array_equal(other.sense_vectors["uad"], model.sense_vectors["uad"])


@pytest.mark.parametrize("texts", [[], [""], TEXTS])
def test_too_few_examples_is_an_error(texts):
    with pytest.raises(uad.UadError, match="no acronym has two senses"):
        uad.train(texts)


def test_unknown_acronyms_and_words_get_no_answer(model):
    assert model.predict("XYZ", "myelin") is None
    assert model.predict("MS", "the zebra MS") is None


def test_close_pairs_are_ranked_by_cosine_distance(model):
    pairs = uad.close_pairs(model)
    vectors = dict(zip(model.senses, model.sense_vectors["uad"], strict=True))
    expected = [1 - vectors[p.acronym, p.first] @ vectors[p.acronym, p.second] for p in pairs]
    assert len(pairs) == 4
    assert [pair.distance for pair in pairs] == pytest.approx(sorted(expected), abs=1e-5)


def test_a_saved_model_predicts_without_the_training_libraries(model, tmp_path):
    model.save(tmp_path / "model")
    script = (
        "import sys, uad; assert 'numpy' not in sys.modules;"
        "print(uad.Model.load(sys.argv[1]).predict('MS', 'myelin nerve'),"
        " sorted({'gensim', 'scipy', 'sklearn', 'webacro'} & set(sys.modules)))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path / "model"], text=True)
    assert printed.strip() == "multiple sclerosis []"


def test_a_damaged_or_pickled_model_is_refused(model, tmp_path):
    model.save(cut := tmp_path / "cut")
    cut.write_bytes(cut.read_bytes()[:-200])
    np.savez(tmp_path / "pickled.npz", about=np.array([{}], dtype=object))
    for name in ("cut", "pickled.npz", "absent"):
        with pytest.raises(uad.UadError, match=name):
            uad.Model.load(tmp_path / name)
