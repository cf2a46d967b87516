"""Nothing of a test document reaches the methods, other than as the case itself."""

import sqlite3
from contextlib import closing

import pytest

import webacro
from tests.vectors import corpus
from webacro import Document
from webacro.build.options import no_progress
from webacro.evaluation.folds import FoldMaker
from webacro.evaluation.labelled import LabelledCase
from webacro.evaluation.options import CompareOptions
from webacro.evaluation.split import Split, fold_of
from webacro.methods import METHODS

OPTIONS = CompareOptions(methods=METHODS)


def maker(folder):
    folder.mkdir()
    return FoldMaker(folder, OPTIONS, no_progress)


def contents(fold):
    """Every row of every table: the index, sets, passages, profiles and vectors."""
    with closing(sqlite3.connect(fold.collection.path)) as database:
        tables = database.execute(
            "SELECT name FROM sqlite_master WHERE rootpage AND type = 'table'"
        )
        return {n: database.execute(f"SELECT * FROM {n}").fetchall() for (n,) in tables.fetchall()}


def test_a_word_planted_in_the_test_documents_changes_nothing_that_is_stored(tmp_path):
    def fold(name, planted_in):
        documents = [
            Document(d.id, d.text.replace(" had ", " had zebra ")) if planted_in(d.id) else d
            for d in corpus.documents()
        ]
        return maker(tmp_path / name).masked(documents)[0]

    clean = fold("clean", lambda _: False)
    planted = fold("planted", lambda name: fold_of(name, OPTIONS) == 0)
    assert all("zebra" in case.text for case in planted.cases["document"])
    assert len(planted.cases["document"]) > 50
    assert contents(planted) == contents(clean)
    # The check can fail: the same word in the training documents changes each kind of table.
    control = contents(fold("control", lambda name: fold_of(name, OPTIONS) != 0))
    changed = {name for name, rows in contents(clean).items() if rows != control[name]}
    assert changed >= {"records", "shelves", "sets", "shards", "text_data"}


def test_with_senses_assigned_at_random_no_method_beats_chance():
    report = webacro.compare(corpus.documents(800, senses_at_random=True), folds=2)
    for section in report.contexts.values():
        assert set(section.methods) == set(METHODS)
        for name, figures in section.methods.items():
            assert figures.accuracy < section.chance + 0.06, name
            if figures.coverage > 0.9:
                assert figures.precision == pytest.approx(section.chance, abs=0.06), name


def test_copies_of_a_document_are_held_out_together(tmp_path):
    originals = corpus.documents(40)
    copies = [Document(f"copy of {d.id}", d.text.upper()) for d in originals]
    split = Split([*originals, *copies, *originals], tmp_path / "split", OPTIONS)
    held_out, training = ([d.text.upper() for d in s(0)] for s in (split.held_out, split.training))
    assert held_out
    assert len(held_out) + len(training) == 80
    assert set(held_out).isdisjoint(training)


def test_a_document_that_holds_a_labelled_case_is_not_trained_on(tmp_path):
    documents = corpus.documents(30)
    sentence = documents[3].text.split(". ")[1]
    case = LabelledCase("MS", sentence, 0, ("multiple sclerosis", "mass spectrometry"), 0)
    assert maker(tmp_path / "f").trained_on([case], documents).collection.about.documents == 29
