"""All texts here are model-written."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import webacro
from tests import corpus
from webacro.expansion.inline import inline

MEDICINE = " Patients were treated and samples were analysed in this clinical study."


def resolved(text, **options):
    return [(m.acronym, m.long_form, m.source) for m in webacro.expand(text, **options).mentions]


def answers(text):
    return {acronym: long_form for acronym, long_form, _ in resolved(text + MEDICINE) if long_form}


def test_the_nearest_earlier_definition_holds_else_a_later_one(topics):
    text = "RA first. Then right atrium (RA) and RAs. Last retinoic acid (RA), RA-treated."
    forms = [long_form for _, long_form, _ in resolved(text, collection=topics)]
    assert forms == ["right atrium"] * 3 + ["retinoic acid"] * 2


def test_definition_then_glossary_then_fused_then_unknown(topics):
    text = "Heart rate (HR), RA, ZQX and PKD: renal cysts, dialysis and kidney tubules."
    glossary = {"HR": "human resources", "RAs": "room air"}
    assert resolved(text, collection=topics, glossary=glossary) == [
        ("HR", "Heart rate", "defined"),
        ("RA", "room air", "glossary"),
        ("ZQX", None, "unknown"),
        ("PKD", "polycystic kidney disease", "inferred"),
    ]


def test_the_context_chooses_among_a_glossarys_long_forms(topics):
    options = {"collection": topics, "glossary": {"LV": ["launch vehicle", "left golgi vesicle"]}}
    assert resolved("The LV near the golgi.", **options) == [
        ("LV", "left golgi vesicle", "glossary")
    ]
    assert resolved("The LV.", **options) == [("LV", None, "unknown")]


def test_a_glossary_may_hold_acronyms_of_any_shape(topics):
    glossary = {"ЭКГ": "электрокардиограмма", "q.i.d.": "four times a day", "Ang II": "angiotensin"}
    found = resolved("“ЭКГ” and Ang II—q.i.d. but no Ang.", collection=topics, glossary=glossary)
    assert {acronym: long_form for acronym, long_form, _ in found} == glossary


def test_an_acronym_with_one_real_sense_needs_no_context():
    assert resolved("She went home after the MRI.")[0][1] == "magnetic resonance imaging"


def test_the_built_in_glossary_serves_any_collection(topics):
    assert resolved("We measured DNA.", collection=topics) == [
        ("DNA", "deoxyribonucleic acid", "inferred")
    ]
    assert resolved("DNA and ZQX", collection=topics, skip_common=True) == [
        ("ZQX", None, "unknown")
    ]


@pytest.mark.parametrize(
    ("text", "acronym", "long_form"),
    [
        ("Genomic DNA was amplified.", "DNA", "deoxyribonucleic acid"),
        (
            "Depression was diagnosed by DSM criteria at interview.",
            "DSM",
            "Diagnostic and Statistical",
        ),
        ("Parkinson's disease (PD) tumours expressed PD-L1.", "PD-L1", "ligand"),
        ("Serum IL-31 and other cytokines rose with itch.", "IL-31", "interleukin"),
        ("Each had an IV infusion of 5 mg morphine.", "IV", "intravenous"),
        (
            "Amyloid beta (Aβ) was given intravenously (i.v.), and more i.v. later.",
            "i.v.",
            "intraven",
        ),
        ("Exhaled CO(2) rose during ventilation.", "CO(2)", "carbon dioxide"),
        ("Anaemia was an Hb below 11 g/dl.", "Hb", "globin"),
    ],
)
def test_what_is_answered(text, acronym, long_form):
    assert long_form.lower() in answers(text)[acronym].lower()


@pytest.mark.parametrize(
    ("text", "token"),
    [
        ("Cefotaxime resistance came from CTX-M-55.", "CTX"),
        ("Cefotaxime (CTX) failed against CTX-M-55.", "CTX-M-55"),
        ("Zebrafish got a knockdown reagent (Sigma, St. Louis, MO).", "MO"),
        ("All had stage IV cancer and an infusion.", "IV"),
        ("PURPOSE To compare two drugs.", "PURPOSE"),
        ("SIGNIFICANCE AND IMPACT OF THE STUDY: none.", "OF"),
        ("As reported by Smith AB, Jones MS, Brown CT, and others.", "MS"),
        ("Carriers of the CT genotype had more disease.", "CT"),
        ("The antibiotic CP 99219 was active.", "CP"),
    ],
)
def test_what_only_looks_like_a_known_acronym(text, token):
    assert token not in answers(text)


pieces = [
    "heart rate (HR)",
    "HR",
    "HRs",
    "PKD",
    "-",
    " ",
    "(",
    ")",
    "é😀",
    "\r\n",
    "IV",
    "kidney",
    "2",
    "DNA",
]


@given(st.lists(st.sampled_from(pieces) | st.text(max_size=3)).map("".join))
def test_mentions_are_ordered_spans_and_inline_only_inserts(topics, text):
    found = webacro.expand(text, collection=topics)
    edges = [edge for mention in found.mentions for edge in (mention.start, mention.end)]
    assert edges == sorted(edges)
    for mention in found.mentions:
        assert text[mention.start : mention.end] == mention.acronym
        assert (mention.long_form is None) == (mention.source == "unknown") == bool(mention.reason)
    forms = "|".join(re.escape(f" ({m.long_form})") for m in found.mentions) or "$^"
    assert re.sub(forms, "", inline(text, found)) == re.sub(forms, "", text)


def test_inline_keeps_line_ends_and_definitions(cli, topics, tmp_path):
    source = tmp_path / "note.txt"
    source.write_bytes(b"Heart rate (HR) rose.\r\n\r\nThe HR fell")
    out = cli("expand", source, "--inline", "--collection", topics)[1]
    assert out == "Heart rate (HR) rose.\r\n\r\nThe HR (Heart rate) fell"


def test_workers_give_the_same_lines_in_order(cli, topics, tmp_path, monkeypatch):
    masked = [webacro.Document(d.id, d.text.split(")")[1]) for d in corpus.documents(60)]
    arguments = [
        "expand",
        corpus.write_jsonl(tmp_path / "in.jsonl", masked),
        "--collection",
        topics,
    ]
    alone = cli(*arguments, "--format", "jsonl")[1]
    monkeypatch.setattr("webacro.api.expansion._BATCH_CHARACTERS", 1000)
    assert cli(*arguments, "--format", "jsonl", "--jobs", "2")[1] == alone
    assert [json.loads(line)["id"] for line in alone.splitlines()] == [d.id for d in masked]
