"""`compare` from end to end: masked and labelled cases, backends, errors and the report."""

import csv
import io
import json
import pickle
from base64 import b64decode
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

import webacro
from tests.backends.stand_ins import EuropePMC
from tests.vectors import corpus
from webacro import Document
from webacro.backends import MemoryBackend, RemoteBackend, http
from webacro.backends.pace import Pace
from webacro.cli import run
from webacro.evaluation.cases import masked_cases
from webacro.evaluation.figures import Disagreement
from webacro.methods import METHODS

QUICK = {"methods": ["frequency", "cosine"]}


@pytest.fixture(scope="module")
def report():
    unique = [Document(f"u{n}", f"We saw p{n}x c{n}y (PC) in a tumour.") for n in range(24)]
    return webacro.compare([*corpus.documents(), *unique], fewest_documents=2)


def write_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.fixture
def cases(tmp_path):
    found = [case for d in corpus.documents(80, seed=1) for case in masked_cases(d)]
    records = ({"text": c.text, "acronym": c.acronym, "expansion": c.long_form} for c in found)
    return write_lines(tmp_path / "toy.dev.jsonl", records)


def test_every_method_is_measured_in_both_contexts(report):
    sentence, document = report.contexts["sentence"], report.contexts["document"]
    assert report.cases == sentence.cases == 2 * document.cases > 100
    assert set(report.methods) == set(METHODS)
    assert min(report.methods[name].accuracy for name in ("uad", "sbe", "cosine")) > 0.9
    assert report.methods["frequency"].accuracy < 0.6
    assert report.methods["frequency"].p_against_uad < 0.01
    assert report.methods["uad"].queries == 0 < report.methods["acrodef-mi"].queries
    assert pickle.loads(pickle.dumps(report)) == report


def test_unknown_senses_are_counted_apart(report):
    section = report.contexts["document"]
    assert section.unknown_cases > 0
    assert section.fused_known_cases.curve[0].precision == section.methods["fused"].rank_1
    share = section.cases / (section.cases + section.unknown_cases)
    everything = section.fused_all_cases.curve[0]
    assert everything.precision == pytest.approx(section.methods["fused"].rank_1 * share)


def test_the_seed_decides_everything_but_the_timing():
    def figures(seed):
        found = webacro.compare(corpus.documents(120), methods=["uad", "frequency"], seed=seed)
        return [replace(own, seconds_per_case=0) for own in found.methods.values()]

    assert figures(1) == figures(1) != figures(2)


def test_folds_hold_out_each_document_once():
    assert webacro.compare(corpus.documents(90), folds=3, contexts="document", **QUICK).cases == 90


def test_cases_can_be_narrowed_and_sampled():
    found = webacro.compare(corpus.documents(120), fewest_candidates=3, sample=7, **QUICK)
    assert (found.cases, [g.name for g in found.contexts["sentence"].by_acronym]) == (7, ["PC"])


def test_sentence_folds_say_that_they_leak():
    found = webacro.compare(corpus.documents(60), split="sentence", folds=2, **QUICK)
    assert found.cases == 120
    assert "both sides" in found.notes[0]


def test_without_vectors_their_methods_are_unavailable():
    section = webacro.compare(corpus.documents(60), uad=False).contexts["sentence"]
    assert set(section.unavailable) == {"uad", "sbe", "tbe", "distr-sim"}
    assert section.methods["frequency"].p_against_uad is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Plain text {}.", "define no acronym"), ("In heart failure (HF) {}.", "no acronym among")],
)
def test_no_cases_is_an_error_that_says_why(text, cause):
    with pytest.raises(webacro.WebacroError, match=cause):
        webacro.compare([Document(str(n), text.format(n)) for n in range(30)], **QUICK)


def test_labelled_cases_with_a_corpus_a_collection_or_neither(cases, tmp_path):
    webacro.build_collection(corpus.documents(), built := tmp_path / "c.sqlite")
    for source in ({"corpus": corpus.documents()}, {"collection": built}, {}):
        found = webacro.compare(cases=cases, methods=["fused", "sbe"], **source)
        assert (found.cases, found.methods["fused"].coverage) == (80, 1)
        assert found.methods["sbe"].accuracy > 0.9
        assert bool(found.notes) == ("collection" in source)


def test_candidates_come_from_the_senses_file_beside_the_cases(cases):
    senses = {a: [*own, *map(str.upper, own), "other one"] for a, own in corpus.TOPICS.items()}
    cases.with_name("toy.senses.json").write_text(json.dumps(senses))
    share = cases.read_text().count('"acronym": "PC"') / 80
    section = webacro.compare(cases=cases, folds=2, **QUICK).contexts["document"]
    assert section.candidates_per_case == pytest.approx(3 + share)


def test_a_placeholder_for_a_label_is_an_unknown_sense(cases):
    with cases.open("a") as file:
        file.write(json.dumps({"Text": "An MS here.", "Acronym": "MS", "Expansion": "-"}))
    section = webacro.compare(cases=cases, folds=2, **QUICK).contexts["document"]
    assert (section.cases, section.unknown_cases) == (80, 1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"expansion": None}, "line 1 is not a case"),
        ({"start": 0}, "not at offset 0"),
        ({"acronym": "XY"}, "not in the text"),
        ({"candidates": ["high frequency"]}, "is not a candidate"),
        ({}, "too few"),
    ],
)
def test_bad_cases_are_named(tmp_path, change, message):
    record = {"text": "In HF it falls.", "acronym": "HF", "expansion": "heart failure"} | change
    with pytest.raises(webacro.WebacroError, match=message):
        webacro.compare(cases=write_lines(tmp_path / "cases.jsonl", [record]))


class CountingBackend(MemoryBackend, RemoteBackend):
    address, corpus, requests = "nowhere", "", 0

    def refusal(self, _query):
        return None

    async def count(self, queries):
        self.requests += 1
        return await super().count(queries)

    async def search(self, term):
        self.requests += 1
        return await super().search(term)


def test_a_backend_is_told_its_requests_first_and_the_report_warns(tmp_path):
    backend, said = CountingBackend(corpus.texts(60)), []
    options = {"methods": ["iacos-1", "acrodef-mi"], "sample": 4, "folds": 2, "cache_dir": tmp_path}
    for _ in range(2):
        found = webacro.compare(
            corpus.documents(60),
            backend=backend,
            on_requests=lambda needed: said.append((needed, backend.requests)),
            **options,
        )
    assert said == [(backend.requests, 0), (0, backend.requests)]
    assert backend.requests > 20
    assert "could not be kept out" in found.notes[0]


def test_the_command_asks_a_stand_in_service_as_often_as_it_said(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("WEBACRO_EMAIL", "user@example.org")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(http, "Pace", lambda host, _interval: Pace(host, 0))
    source = write_lines(tmp_path / "in.jsonl", ({"text": text} for text in corpus.texts(60)))
    with EuropePMC() as server:
        remote = ["--backend", "europepmc", "--url", server.url]
        assert run(["compare", str(source), "--sample", "2", "--no-uad", *remote]) == 0
    printed = capsys.readouterr()
    assert f"this needs {len(server.requests)} requests to europepmc" in printed.err
    assert "Unavailable: iadef-dice-near" in printed.out


def test_the_formats_agree(report):
    accuracy = report.methods["cosine"].accuracy
    data = json.loads(report.to_json())
    assert (data["cases"], data["methods"]["cosine"]["accuracy"]) == (report.cases, accuracy)
    rows = {(r["method"], r["context"]): r for r in csv.DictReader(io.StringIO(report.to_csv()))}
    assert float(rows["cosine", "sentence"]["accuracy"]) == accuracy
    assert f"| cosine | {100 * accuracy:.1f} |" in report.to_markdown()
    assert max(map(len, report.to_table().splitlines())) <= 80


def test_markup_from_documents_shows_as_text(report):
    markup = r"<b>x</b> $\frac{$ *y* | [z](z) `w` &amp;"
    section = report.contexts["sentence"]
    section = replace(
        section,
        by_acronym=[replace(section.by_acronym[0], name=markup)],
        disagreements=[Disagreement(markup, f"a {markup} b", markup, {"uad": markup + "2"})],
    )
    marked = replace(report, notes=[markup], contexts={"sentence": section})
    page = BeautifulSoup(marked.to_html(), "lxml")
    rendered = MarkdownIt().enable("table").render(marked.to_markdown())
    for shown, times in ((page, 5), (BeautifulSoup(rendered, "lxml"), 2)):
        assert shown.get_text().count(markup) == times
        assert not shown.select("b, em, code, script, link, a")
    charts = [b64decode(image["src"].split("base64,")[1]) for image in page.select("[src]")]
    assert [b"<svg" in chart for chart in charts] == [True] * 5


def test_the_command_prints_json_and_writes_the_report(tmp_path, capsys):
    source = write_lines(tmp_path / "in.jsonl", ({"text": text} for text in corpus.texts(60)))
    command = ["compare", str(source), "--method", "cosine", "--format", "json"]
    assert run([*command, "--report", str(tmp_path / "r.md")]) == 0
    assert list(json.loads(capsys.readouterr().out)["methods"]) == ["cosine"]
    assert (tmp_path / "r.md").read_text().startswith("# Methods compared")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to compare"),
        (["in.csv", "--report", "r.pdf"], "no format"),
        (["in.csv", "--report", "absent/r.html"], "folder does not exist"),
        (["in.csv", "--report", "in.csv"], "would replace the input"),
        (["in.csv", "--folds", "0"], "--folds"),
        (["in.csv", "--backend", "altavista"], "no backend"),
    ],
)
def test_bad_options_are_refused_before_the_input_is_read(capsys, arguments, message):
    assert run(["compare", *arguments]) == 1
    assert message in capsys.readouterr().err
