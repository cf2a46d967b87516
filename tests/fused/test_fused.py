import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import webacro
from tests import corpus
from uad.tokens import words
from webacro.build.ranker import fit_ranker
from webacro.collection import open_collection
from webacro.methods.fused.contexts import ANYWHERE, RIGHT, Context, read_text
from webacro.methods.fused.evidence import NAMES
from webacro.methods.fused.model import SHELF, Fused, Puzzle
from webacro.methods.fused.profiles import Profiles
from webacro.methods.fused.ranker import softmax

WORDS = [word for topic in corpus.TOPICS.values() for word in topic.split()] + ["zebra", "of"]


def fused(acronym, *args, **options):
    result = webacro.score(acronym, *args, methods="fused", **options)
    return result.winners["fused"], [candidate.scores["fused"] for candidate in result.candidates]


@pytest.mark.parametrize(("sense", "topic"), corpus.TOPICS.items())
def test_one_word_or_a_passage_finds_the_sense(topics, sense, topic):
    acronym, long_form = sense
    assert fused(acronym, topic.split()[1], collection=topics)[0] == long_form
    assert (
        fused(acronym, text=f"The {acronym} results: {topic}.", collection=topics)[0] == long_form
    )


def test_a_lone_sense_is_not_forced_on_a_foreign_context(topics):
    assert (
        fused("BZD", text="BZD is the currency used by banks in Belize.", collection=topics)[0]
        is None
    )


def test_the_starter_says_unknown_in_another_domain():
    sport = "The city never had an NBA or NHL franchise, though its hockey arena draws fans."
    assert fused("NHL", text=sport)[0] is None
    assert "Hodgkin" in fused("NHL", text="Rituximab chemotherapy prolonged remission in NHL.")[0]


def test_profiles_count_the_documents_with_each_word(topics):
    collection = open_collection(topics)
    vocabulary = collection.part(Fused).vocabulary
    profiles = collection.shelf(SHELF, Profiles).get("RA")
    sense = collection.entry("RA").find("retinoic acid")
    texts = [d.text for d in corpus.documents(180) if "retinoic acid" in d.text]

    def count(channel, word):
        return profiles.counts[
            channel, (profiles.words == vocabulary.ids[word]) & (profiles.senses == sense)
        ].sum()

    for word in ("embryo", "hindbrain", "joints", "samples"):
        assert count(ANYWHERE, word) == sum(word in words(text) for text in texts)
    assert count(RIGHT, "was") == len(texts)


@given(
    st.lists(
        st.tuples(st.sampled_from(["PKD", "RA", "OR"]), st.lists(st.sampled_from(WORDS))),
        min_size=1,
    )
)
def test_a_batch_gives_what_each_puzzle_gives_alone(topics, asked):
    model = open_collection(topics).part(Fused)
    puzzles = [Puzzle(a, Context(*read_text(" ".join(w), [], model.vocabulary))) for a, w in asked]
    for puzzle, verdict in zip(puzzles, model.judge(puzzles), strict=True):
        assert verdict.probabilities == pytest.approx(
            model.judge([puzzle])[0].probabilities, abs=1e-4
        )
        assert 0 <= verdict.probabilities.sum() <= 1 + 1e-5


def test_a_candidate_without_examples_is_scored_by_its_words_and_documents(tmp_path):
    path = tmp_path / "c.sqlite"
    hearts = [
        webacro.Document(f"h{n}", "A catheter entered the right atrium by the valve.")
        for n in range(5)
    ]
    webacro.build_collection([*corpus.documents(60), *hearts], path, uad=False)
    options = {"candidates": ["retinoic acid", "right atrium", "renal artery"], "collection": path}
    assert fused("RA", ["catheter", "valve"], **options)[0] == "right atrium"
    assert fused("RA", "renal", **options)[0] == "renal artery"
    assert sum(fused("RA", "zebra", **options)[1]) == pytest.approx(1, abs=1e-5)


def test_explain_names_the_deciding_words(topics):
    result = webacro.score("RA", text="RA study of the hindbrain", explain=True, collection=topics)
    assert result.explanation.words[0].word == "hindbrain"


def test_the_fitted_ranker_recovers_known_probabilities():
    random = np.random.default_rng(1)
    evidence = np.zeros((24_000, len(NAMES)), dtype=np.float32)
    evidence[:, 0], evidence[:, 13] = 1, random.normal(size=24_000)
    bounds = np.arange(0, 24_001, 3)
    truth = softmax(2 * evidence[:, 13] - 1, bounds).reshape(-1, 3)
    drawn = (random.random((len(truth), 1)) > truth.cumsum(axis=1)).sum(axis=1)
    right = (drawn[:, None] == np.arange(3)).ravel()
    fitted = softmax(fit_ranker(evidence, bounds, right, random).logits(evidence), bounds)
    assert np.abs(fitted - truth.ravel()).mean() < 0.02
