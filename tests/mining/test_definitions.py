import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uad.acronyms import acronym_key
from uad.definitions import find_definitions
from uad.definitions.alignment import cheapest_start
from uad.definitions.backwards import plain_definition
from uad.definitions.pairs import long_form_before

HARD_CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("hard-cases.jsonl").read_text("utf-8").splitlines()
]


def pairs(text):
    return [(found.acronym, found.long_form) for found in find_definitions(text)]


@pytest.mark.parametrize("case", HARD_CASES, ids=lambda case: case["kind"])
def test_hard_cases(case):
    assert pairs(case["text"]) == [tuple(pair) for pair in case["pairs"]]


@pytest.mark.parametrize(
    ("before", "long_form", "between", "acronym", "after"),
    [
        ("Levels of ", "very low density lipoprotein", " (", "VLDL", ") rose."),
        ("We saw aggregates of ", "α-synuclein", " (", "α-Syn", ") there."),
        ("Cells got ", "gamma-interferon", " (", "IFN-gamma", "). IFN-gamma worked."),
        ("Spikes in ", "primary visual cortex", " (", "V1", ") fell."),
        ("We added ", "sodium chloride", " (", "NaCl", ") to it."),
        ("We added ", "3,5-dihydroxyphenylglycine", " (", "DHPG", ") to it."),
        ("They got ", "tissue-type plasminogen activator", " (", "tPA", ") early."),
        ("Mice got ", "type II collagen", " (", "CII", "). CII was pure."),
        ("They had ", "Sjögren's syndrome", " (", "SS", ") for years."),
        ("Blocking anti-", "tumor necrosis factor", " (", "TNF", ") agents."),
        ("The (PI3K)-", "protein kinase B", " (", "PKB", ") route."),
        ("The ", "tumor necrosis factor (TNF) receptor", " (", "TNFR", ") is shed."),
        ("An ‘", "open reading frame", "’ (", "ORF", ") was found."),
        ("Infants had ", "magnetic resonance imaging", "(", "MRI", ") at term."),
        ("It uses ", "body mass index", " (hereafter ", "BMI", ") only."),
        ("It uses ", "body mass index", " (self-reported; ", "BMI", ") only."),
        ("They use a ", "digital audio workstation", ", or ", "DAW", ", at home."),
        ("Those with ", "heart failure", "—", "HF", "—did worse."),
        ("High ", "low\u2011density\u00a0lipoprotein", "\u00a0(", "LDL", ") levels."),
        ("Ask the ", "National\r\nInstitutes of Health", " (", "NIH", ") first."),
        ("Pigs carry ", "Streptococcus suis", " (", "S. suis", ") often."),
        ("They bind ", "GTP-binding proteins", " (", "G proteins", ") well."),
        ("Pyruvate and ", "phosphoenolpyruvate", " (", "PEP", ") were added."),
        ("An accumulation of ", "β-amyloid", " (", "Aβ", ") was seen."),
        ("Mice lack ", "type I interferon", " (", "IFN-I", "). IFN-I is needed."),
        ("It lowered the ", "maximum plasma concentration", " (", "Cmax", ") a little."),
        (
            "We cloned ",
            "1-deoxy-D-xylulose 5-phosphate reductoisomerase",
            " (",
            "DXR",
            "). DXR is rare.",
        ),
        ("Serum ", "alpha 1-protease inhibitor", " (", "alpha 1-PI", ") was low."),
        (
            "A ",
            "low density lipoprotein (LDL) receptor-related protein",
            " (",
            "LRP",
            ") binds LRP.",
        ),
        ("It has 294-", "base pairs", " (", "bp", ") only."),
        ("Это ", "артериальное давление", " (", "АД", ") в норме."),
    ],
)
def test_long_form_first(before, long_form, between, acronym, after):
    text = before + long_form + between + acronym + after
    assert (acronym, " ".join(long_form.split())) == pairs(text)[-1]


@pytest.mark.parametrize(
    ("text", "acronym", "long_form"),
    [
        ("Then NMDA (N-methyl-D-aspartate) was added.", "NMDA", "N-methyl-D-aspartate"),
        ("We cloned the CDC gene (for cell division cycle).", "CDC", "cell division cycle"),
        ("Terms\nGFR\tglomerular filtration rate\n", "GFR", "glomerular filtration rate"),
        ("Terms\n- GFR – glomerular filtration rate\n", "GFR", "glomerular filtration rate"),
        ("Abbreviations: BP, blood pressure; n, number.", "BP", "blood pressure"),
        (
            "Lrp (leucine-responsive regulatory protein) binds it.",
            "Lrp",
            "leucine-responsive regulatory protein",
        ),
    ],
)
def test_acronym_first(text, acronym, long_form):
    assert pairs(text) == [(acronym, long_form)]


@pytest.mark.parametrize(
    "text",
    [
        "Risk rose after the operation (OR = 2.1; 1.2-3.3).",
        "Kits came from a supplier (Invitrogen, Carlsbad, CA).",
        "We tested lung function (FVC, FEV1), and FVC fell.",
        "Panels show (A) liver, (B) kidney and cortex (C) sections.",
        "We grew HeLa cells (HeLa) overnight.",
        "It fell sharply. Patients (SP) were told.",
        "Name the site (s) and its owners.",
        "Strains of Escherichia (E.) coli and other E. coli grew.",
        "It was 0.25 mM (approximately 150 micrograms/ml).",
        "Both T helper type 1 (Th2) and Th2 cells.",
        "See www.ericbrc.org (ERIC) and cite ERIC.",
        "Contractility and time-averaged [Ca2+]i rose with Ca2+.",
        "We sequenced the GroES protein (groES) again.",
        "CONCLUSIONS: careful observation needs clear language.",
        "",
    ],
)
def test_no_definition(text):
    assert pairs(text) == []


PIECES = [
    *"()[]();,:=-–—.\n\t'\"_αßİ\u0301\ud800", " ", " ", " (", ") ", "--", "s", "a", "A", "2", "BM",
    "BMs", "body", "mass", "body mass", "of", "gene", "or ", ", or ", "Abbreviations: ",
]  # fmt: skip


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_offsets_point_into_the_text(noise):
    text = f"{noise}. The heart rate (HR) {noise}"
    found = find_definitions(text)
    assert ("HR", "heart rate") in pairs(text)
    assert [each.start for each in found] == sorted({each.start for each in found})
    for each in found:
        assert text[each.start : each.end] == each.acronym
        assert " ".join(text[each.long_start : each.long_end].split()) == each.long_form
        assert each.end <= each.long_start or each.long_end <= each.start


@given(st.lists(st.text("bcdkmp", min_size=2, max_size=5), min_size=2, max_size=5))
def test_the_search_finds_every_free_spelling_and_no_other(words):
    initials = "".join(word[0] for word in words)
    for letters in map("".join, product("bcd", repeat=2)):
        _, start = cheapest_start(letters, words, [1.3] * len(words), 0.1)
        assert start == (len(words) - 2 if initials.endswith(letters) else -1)


@given(
    st.lists(
        st.sampled_from(
            ["body", "mass", "bone", "marrow", "of", "and", "Basal", "amyloid", "2", "type", "B"]
        ),
        max_size=5,
    ),
    st.text("BMA", min_size=2, max_size=3),
)
def test_the_backward_match_agrees_with_the_general_rules(words, acronym):
    text = " ".join(["We saw", *words, f"body marrow ({acronym})"])
    start, end = len(text) - len(acronym) - 1, len(text) - 1
    quick = plain_definition(text, start, end)
    assert quick is not None or words or acronym != "BM"
    assert quick is None or quick == long_form_before(text, start, end, start - 1)


@pytest.mark.parametrize(
    "unit", ["(AB) ", "(", "[", "a (AAAAAAAAAAAA) aa ", "(a, ", "AB: ", "-- ", " \n"]
)
def test_long_runs_of_one_thing_end(unit):
    assert pairs(unit * 1000 + ". Then heart rate (HR) fell.")[-1] == ("HR", "heart rate")


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("PKDs", "PKD"), ("PKD’s", "PKD"), ("mAbs", "mAb"), ("miRNAs", "miRNA"), ("Tregs", "Treg"),
        ("ATPases", "ATPase"), ("CYP450s", "CYP450"), ("IL\u20116", "IL-6"),
        ("FEV\u00a01", "FEV 1"),
        ("Ras", "Ras"), ("Cas", "Cas"), ("ALS", "ALS"), ("als", "als"), ("KRas", "KRas"),
    ],
)  # fmt: skip
def test_acronym_key(written, key):
    assert acronym_key(written) == key == acronym_key(key)


def test_importing_loads_no_heavy_library():
    code = "import sys, uad.definitions, uad.senses; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "uad.senses" in loaded
    assert {"numpy", "scipy", "rapidfuzz"}.isdisjoint(loaded)
