"""`webacro audit`: the ranking, and edits that reach every method."""

import json
import random

import pytest

import webacro
from tests.vectors import corpus
from uad.model import unit
from webacro.cli import run
from webacro.collection import STARTER, open_collection
from webacro.methods.vectors import Vectors

MERGE = ["PC", "--merge", "personal computer", "--into", "prostate cancer"]


def long_forms(path):
    return {sense.long_form for sense in webacro.senses("PC", collection=path).senses}


def audit(path, *arguments):
    return run(["audit", *map(str, arguments), "--collection", str(path)])


def test_senses_that_share_their_contexts_come_first(tmp_path):
    rng, topic = random.Random(0), corpus.TOPICS["PC"]["personal computer"]
    twins = [corpus.text(rng, "PC", "printed circuit", topic) for _ in range(5)]
    documents = corpus.documents() + [webacro.Document(t, t) for t in twins]
    webacro.build_collection(documents, path := tmp_path / "c.sqlite")
    pairs = webacro.audit(collection=path)
    assert (pairs[0].first, pairs[0].second) == ("personal computer", "printed circuit")
    assert (len(pairs), pairs[0].second_documents) == (7, 5)
    assert len(webacro.audit("PC", fewest_documents=6, collection=path)) == 3


def test_a_merge_averages_the_vectors_and_adds_the_examples(own):
    def state():
        collection = open_collection(own)
        senses = collection.entry("PC").senses
        vectors = collection.part(Vectors).of_senses("uad", "PC", senses).vectors
        found = webacro.score("PC", "laptop", collection=own)
        examples = {c.long_form: c.scores["frequency"] for c in found.candidates}
        return dict(zip(examples, vectors, strict=True)), examples, found.winners

    vectors, examples, _ = state()
    assert audit(own, *MERGE) == 0
    merged, summed, winners = state()
    both = ("prostate cancer", "personal computer")
    assert merged["prostate cancer"] == pytest.approx(unit(sum(map(vectors.get, both))), abs=0.01)
    assert summed["prostate cancer"] == sum(map(examples.get, both))
    assert winners["uad"] == "prostate cancer"
    assert "personal computer" not in {*merged, *winners.values()}


def test_edits_are_listed_undone_and_outlast_an_append(own, capsys):
    before = long_forms(own)
    assert audit(own, *MERGE) == audit(own, "PC", "--drop", "Principal Components") == 0
    webacro.build_collection(corpus.documents(320), own, append=True)
    assert long_forms(own) == {"prostate cancer"}
    capsys.readouterr()
    audit(own, "--edits", "--format", "json")
    listed = json.loads(capsys.readouterr().out)
    assert [(e["number"], e["into"]) for e in listed] == [(1, "prostate cancer"), (2, None)]
    assert audit(own, "--undo", 1) == 0
    assert long_forms(own) == before - {"principal component"}


def test_an_edit_can_go_to_a_new_copy_but_replaces_no_file(own, tmp_path):
    before, copy = own.read_bytes(), tmp_path / "copy.sqlite"
    assert audit(own, *MERGE, "--output", copy) == 0
    assert audit(own, "PC", "--drop", "prostate cancer", "--output", copy) == 1
    assert long_forms(copy) == {"prostate cancer", "principal component"}
    assert own.read_bytes() == before


@pytest.mark.skipif(not STARTER.exists(), reason="needs the starter")
def test_the_starter_is_edited_only_in_a_copy(capsys):
    assert run(["audit", "PKD", "--drop", "protein kinase D"]) == 1
    assert "--output" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["PC", "--drop", "police constable"], "is no sense of PC"),
        (["PC", "--merge", "Prostate cancers", "--into", "prostate cancer"], "one sense already"),
        (["PC", "--merge", "prostate cancer"], "--into"),
        (["--drop", "prostate cancer"], "needs the acronym"),
        (["XYZ"], "no sense of 'XYZ'"),
        (["--undo", "1"], "has no edit 1"),
        (["--undo", "1", "--edits"], "give one"),
    ],
)
def test_an_edit_that_would_do_nothing_is_an_error(own, capsys, arguments, message):
    before = own.read_bytes()
    assert audit(own, *arguments) == 1
    assert message in capsys.readouterr().err
    assert own.read_bytes() == before


def test_every_format_lists_the_same_pairs(built, capsys):
    printed = {}
    for form in ("table", "json", "csv"):
        assert audit(built, "--limit", 2, "--format", form) == 0
        printed[form] = capsys.readouterr().out
    pairs = json.loads(printed["json"])
    assert len(pairs) == len(printed["csv"].splitlines()) - 1 == 2
    assert all(f"{pair['distance']:.3f}" in printed["table"] for pair in pairs)
