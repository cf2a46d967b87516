"""UAD in a collection: building, scoring, appending and the copy for the starter."""

import json
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import uad
from tests.vectors import corpus
from webacro import Document, WebacroError, build_collection, score
from webacro.build.vectors import copy_vectors
from webacro.cli import run
from webacro.collection import open_collection
from webacro.collection.writing import writing
from webacro.methods.vectors import NAMES, Vectors, pack_vectors, unpack_vector


def scores(path, method="uad", context="myelin relapse", **options):
    found = score("MS", text=context, methods=method, collection=path, **options)
    return {candidate.long_form: candidate.scores[method] for candidate in found.candidates}


@given(arrays(np.float32, (3, 8), elements=st.floats(-50, 50, width=32)))
def test_packing_keeps_each_number_to_a_hundredth_of_the_largest(vectors):
    for vector, data in zip(vectors, pack_vectors(vectors), strict=True):
        assert np.abs(unpack_vector(data) - vector).max() <= np.abs(vector).max() / 100 + 1e-5


def test_a_collection_scores_as_the_standalone_model_does(tmp_path):
    build_collection(corpus.documents(), path := tmp_path / "c.sqlite")
    model = uad.train(corpus.texts())
    for method in NAMES:
        expected = model.scores("MS", "myelin relapse", method=method)
        assert scores(path, method) == pytest.approx(expected, abs=0.01)


def test_a_sense_with_too_few_examples_has_no_score_and_the_table_says_so(built, capsys):
    assert scores(built)["mitral stenosis"] is None
    assert scores(built, "frequency")["mitral stenosis"] == 1
    assert run(["score", "MS", "--context", "myelin", "--collection", str(built)]) == 0
    assert "too few examples" in capsys.readouterr().out


def test_typed_candidates_find_their_vectors_by_wording(built):
    typed = scores(built, candidates=["Multiple-Sclerosis", "made up"])
    expected = pytest.approx(scores(built)["multiple sclerosis"])
    assert typed == {"Multiple-Sclerosis": expected, "made up": None}


def test_no_usable_context_gives_no_winner(built):
    assert "needs a context" in score("MS", collection=built).unavailable["uad"]
    found = score("MS", "zebra", methods="uad", collection=built)
    assert (found.winners["uad"], found.notes["uad"]) == (
        None,
        "no word of the context has a vector",
    )


def test_no_uad_leaves_out_the_vectors_and_nothing_else(tmp_path):
    build_collection(corpus.documents(60), path := tmp_path / "c.sqlite", uad=False)
    unavailable = score("MS", "myelin", collection=path).unavailable
    assert set(unavailable) == {"uad", "sbe", "tbe", "distr-sim"}
    assert "--no-uad" in unavailable["uad"]
    build_collection([], path, append=True)
    assert None not in scores(path).values()


def test_a_tiny_corpus_builds_without_vectors(tmp_path):
    build_collection([Document("1", "In multiple sclerosis (MS) it is.")], tmp_path / "c.sqlite")
    assert "too small" in score("MS", "it", collection=tmp_path / "c.sqlite").unavailable["uad"]


def test_an_append_trains_again_unless_told_not_to(own):
    before = scores(own)
    more = [Document(f"v{n}", f"Valve {n} had mitral stenosis (MS) on a scan.") for n in range(9)]
    build_collection(more[:4], own, append=True, uad=False)
    assert scores(own) == pytest.approx(before)
    assert scores(own, "frequency")["mitral stenosis"] == 5
    build_collection(more, own, append=True)
    assert score("MS", "valve scan", collection=own).winners["uad"] == "mitral stenosis"


def test_the_papers_settings_are_chosen_by_name_and_outlast_an_append(tmp_path):
    source, path = tmp_path / "in.jsonl", tmp_path / "c.sqlite"
    source.write_text("".join(json.dumps({"text": text}) + "\n" for text in corpus.texts(150)))
    assert run(["build", str(source), "--collection", str(path), "--uad-settings", "paper"]) == 0
    build_collection([], path, append=True)
    vectors = open_collection(path).part(Vectors)
    assert vectors.stored.settings == uad.PAPER
    assert len(vectors.of_words("skip-gram")("myelin")) == 300


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"uad_settings": "fast"}, "default or paper"),
        ({"pretrained": "absent.bin"}, "no file absent.bin"),
        ({"uad": False, "uad_settings": "paper"}, "cannot go with"),
    ],
)
def test_bad_settings_leave_the_collection_alone(own, options, message):
    before = own.read_bytes()
    with pytest.raises(WebacroError, match=message):
        build_collection(corpus.documents(20), own, **options)
    assert own.read_bytes() == before


def test_without_gensim_the_error_names_no_uad(tmp_path, monkeypatch):
    monkeypatch.setattr("uad.training.find_spec", lambda _name: None)
    with pytest.raises(WebacroError, match=r"gensim.*--no-uad"):
        build_collection(corpus.documents(20), tmp_path / "c.sqlite")
    assert build_collection(corpus.documents(20), tmp_path / "c.sqlite", uad=False).documents == 20


def test_the_small_copy_scores_nearly_the_same(built, tmp_path):
    build_collection(corpus.documents(), bare := tmp_path / "bare.sqlite", uad=False)
    few = shutil.copyfile(bare, tmp_path / "few.sqlite")
    for path, most_words in ((bare, 1000), (few, 5)):
        with writing(path, start_from=path) as writer:
            copy_vectors(open_collection(built), writer, most_words=most_words)
    whole = scores(built)
    assert scores(bare) == pytest.approx({name: whole[name] for name in scores(bare)}, abs=0.06)
    assert "leaves out" in score("MS", "myelin", collection=bare).unavailable["sbe"]
    assert len(list(open_collection(few).shelf("skip-gram words", bytes).items())) == 5
