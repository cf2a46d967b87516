import pytest

import webacro
from tests import corpus
from webacro.build.options import no_progress
from webacro.build.starter import export_starter
from webacro.collection import STARTER, open_collection

TABLE_1 = {
    "polycystic kidney disease",
    "protein kinase d",
    "proliferative kidney disease",
    "paroxysmal kinesigenic dyskinesia",
    "pyruvate kinase deficiency",
}


@pytest.mark.parametrize(
    ("word", "sense"), [("kidney", "polycystic kidney disease"), ("kinase", "protein kinase D")]
)
def test_pkd(word, sense):
    result = webacro.score("PKD", [word])
    assert {candidate.long_form.lower() for candidate in result.candidates} >= TABLE_1
    assert (
        result.winners["iadef-dice-and"]
        == result.winners["fused"]
        == result.winners["uad"]
        == sense
    )


def test_the_table_shows_the_papers_five_senses(cli):
    out = cli("score", "PKD", "--context", "kidney")[1]
    assert all(sense in " ".join(out.lower().split()) for sense in TABLE_1)


def test_it_holds_figures_only():
    starter = open_collection()
    assert STARTER.stat().st_size <= 30_000_000
    assert starter.rows("SELECT (SELECT count(*) FROM shards) + (SELECT count(*) FROM ids)") == [
        (0,)
    ]
    assert starter.rows("SELECT rowid FROM text WHERE text MATCH 'kidney'") == []


def test_what_it_cannot_count_is_never_zero():
    phrase = webacro.score("PKD", candidates=["purple kite dance", "protein kinase D"])
    word = webacro.score("PKD", "zzyzzx")
    for result in (phrase, word):
        assert "webacro build" in result.unavailable["iadef-dice-and"]
        assert {candidate.scores["iadef-dice-and"] for candidate in result.candidates} == {None}
    assert "zzyzzx" in word.warnings[0]


def test_an_export_keeps_every_sense_countable(tmp_path):
    whole, small = tmp_path / "whole.sqlite", tmp_path / "small.sqlite"
    webacro.build_collection(corpus.documents(600), whole)
    export_starter(open_collection(whole), small, "documents", no_progress)
    assert list(webacro.all_senses(collection=small)) == list(webacro.all_senses(collection=whole))
    for acronym, long_form in corpus.TOPICS:
        result = webacro.score(acronym, candidates=long_form, collection=small)
        assert result.winners["iadef-dice-near"] == long_form
    assert webacro.score("RA", "joints", collection=small).winners["uad"] == "rheumatoid arthritis"
