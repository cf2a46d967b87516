import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from tests import corpus
from webacro.cli import COMMANDS
from webacro.methods import METHODS


def one_line(result, *fragments):
    status, out, err = result
    assert (status != 0, out, err.count("\n")) == (True, "", 1), result
    assert all(fragment in err for fragment in fragments), err


def test_help_lists_every_command(cli):
    status, out, _ = cli("--help")
    assert status == 0
    assert all(f"  {command} " in out for command in COMMANDS)


@pytest.mark.parametrize("more", [[], ["--method", "all"], ["--explain"]])
def test_the_table_leads_with_the_answer_and_fits(cli, topics, more):
    status, out, err = cli("score", "PKD", "--context", "golgi", "--collection", topics, *more)
    assert (status, err) == (0, "")
    assert "protein kinase D" in out.splitlines()[0]
    assert max(map(len, out.splitlines())) <= 80
    assert "topics.sqlite, 180 documents" in out


def test_json_has_every_method_and_explains_each_count(cli, topics, monkeypatch):
    monkeypatch.setenv("WEBACRO_COLLECTION", str(topics))
    result = json.loads(cli("score", "RA", "--format", "json", "--explain")[1])
    assert list(result["winners"]) == list(result["candidates"][0]["scores"]) == list(METHODS)
    assert {"uad", "cosine", "iacos-1"} <= set(result["unavailable"])
    assert {"query": '"retinoic acid" AND ra', "documents": 30} in result["explanation"]["queries"]


@pytest.mark.parametrize("word", ['"odds', "odds*", "NEAR(odds", "odds OR zebra", "odds') --"])
def test_syntax_in_a_word_stays_text(cli, topics, word):
    status, out, _ = cli(
        "score", "OR", "--context", word, "--collection", topics, "--format", "json"
    )
    matches = "NEAR" not in word and "zebra" not in word
    assert status == 0
    assert json.loads(out)["winners"]["iadef-dice-and"] == ("odds ratio" if matches else None)


def test_a_word_that_no_document_has_gets_one_line(cli, topics):
    status, _, err = cli("score", "RA", "--context", "zebra", "--collection", topics)
    assert (status, err.count("\n")) == (0, 1)
    assert "no document has the context word 'zebra'" in err


def test_bad_arguments(cli, topics):
    one_line(cli("score", "QQQ", "--collection", topics), "QQQ", "--candidate")
    one_line(cli("score", "RA", "--context", "*", "--collection", topics), "no letter or digit")
    one_line(cli("score", "RA", "--method", "best"), "best", "fused")
    one_line(cli("score", "RA", "--colour"), "--colour")
    one_line(cli("extract", "absent.txt", "--format", "csv"), "absent.txt")


def test_bad_collections(cli, topics, tmp_path):
    path, whole = tmp_path / "c.sqlite", topics.read_bytes()
    score = ("score", "RA", "--collection", path)
    one_line(cli(*score), "c.sqlite", "No such file")
    for size in (len(whole) // 2, len(whole) - 1, 80):
        path.write_bytes(whole[:size])
        one_line(cli(*score), "c.sqlite", "truncated")
    path.write_bytes(whole[:4096] + bytes(len(whole) - 4096))
    one_line(cli(*score), "c.sqlite", "damaged")
    path.write_bytes(whole)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    one_line(cli(*score), "format version 99", "upgrade")


def test_a_failed_build_leaves_the_old_file(cli, topics, tmp_path):
    path, source = tmp_path / "c.sqlite", tmp_path / "in.jsonl"
    path.write_bytes(topics.read_bytes())
    source.write_text('{"id": 1, "text": "fine"}\n{"id": 2, "te\n')
    one_line(cli("build", source, "--no-uad", "--collection", path), "in.jsonl", "2")
    source.write_text('{"id": 1, "text": " "}\n')
    one_line(cli("build", source, "--no-uad", "--collection", path), "empty")
    assert path.read_bytes() == topics.read_bytes()


def test_build_never_replaces_a_file_of_another_kind(cli, tmp_path):
    source = corpus.write_jsonl(tmp_path / "in.jsonl", corpus.documents(3))
    before = source.read_bytes()
    one_line(cli("build", source, "--no-uad", "--collection", source), "not replaced")
    assert source.read_bytes() == before


def test_build_counts_an_id_once_and_extract_answers_every_record(cli, tmp_path):
    source = corpus.write_jsonl(tmp_path / "in.jsonl", [*corpus.documents(6)] * 2)
    path = tmp_path / "c.sqlite"
    built = json.loads(
        cli("build", source, "--no-uad", "--collection", path, "--format", "json")[1]
    )
    assert (built["documents"], built["repeated"], built["senses"]) == (6, 6, 6)
    assert len(cli("extract", source, "--format", "jsonl")[1].splitlines()) == 12
    listed = json.loads(cli("senses", "--collection", path, "--format", "json")[1])
    assert [entry["acronym"] for entry in listed] == ["BZD", "OR", "PKD", "RA"]


def test_text_stays_text_in_a_spreadsheet_and_a_terminal(cli, tmp_path):
    source = tmp_path / "in.jsonl"
    source.write_text(json.dumps({"id": "=1+1\x1b[2J", "text": "heart rate (HR)"}))
    rows = list(csv.reader(io.StringIO(cli("extract", source, "--format", "csv")[1])))
    assert rows[1][:3] == ["'=1+1\x1b[2J", "HR", "heart rate"]
    assert "\x1b" not in cli("extract", source)[1]
