"""Masking leaves neither the long form nor a sign that it was there."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uad.tokens import words
from webacro import Document
from webacro.evaluation.cases import masked_cases


def masked(text, *variants):
    return {c.acronym: c for c in masked_cases(Document("d", text), lambda *_: variants)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("In heart failure (HF) it falls.", "In HF it falls."),
        ("In heart failure [HF], it falls.", "In HF, it falls."),
        ("In HF (heart failure) it falls.", "In HF it falls."),
        ("In heart failure (HF; n = 3) it falls.", "In HF (n = 3) it falls."),
        ('In heart failure ("HF") it falls.', "In HF it falls."),
        ('In "heart failure" (HF) it falls.', 'In "HF" it falls.'),
        ("In heart failure (hereafter HF) it falls.", "In HF it falls."),
        ("It falls (heart failure, HF) fast.", "It falls (HF) fast."),
        ("Heart-Failures\nIn heart failure (HF) it falls.", "HF\nIn HF it falls."),
        ("In heart failure (HF), a sweetheart failure.", "In HF, a sweetheart failure."),
    ],
)
def test_the_acronym_stands_alone(text, expected):
    assert masked(text)["HF"].text == expected


def test_the_senses_other_wordings_go_too():
    text = "The relative risk (RR) rose. This risk ratio is high."
    assert masked(text, "risk ratio")["RR"].text == "The RR rose. This RR is high."


def test_only_the_authors_own_mentions_give_sentences():
    text = "Heart failure kills. In heart failure (HF) blood pressure (BP) falls. No. HF is rare."
    case = masked(text)["HF"]
    assert case.sentences == ("In HF blood pressure (BP) falls.", "HF is rare.")
    assert [case.text[start : start + 5] for start in case.starts] == ["HF bl", "HF is"]
    assert (case.document, case.long_form) == ("d", "heart failure")


def test_an_acronym_with_two_senses_in_one_document_gives_no_case():
    assert masked("In heart failure (HF) we use high frequency (HF) waves.") == {}


PIECES = ["heart failure (HF)", "HF (heart failure)", "Heart  Failure", "HF", "(see it)", "we saw"]


@given(st.lists(st.sampled_from(PIECES), max_size=6), st.sampled_from([" and ", ". ", ", "]))
def test_no_long_form_or_stray_bracket_is_left(pieces, joint):
    case = masked(joint.join(["In heart failure (HF)", *pieces]))["HF"]
    assert not {"heart", "failure"} & set(words(case.text))
    assert not set("()") & set(case.text.replace("(see it)", ""))
    assert all(case.text.startswith("HF", start) for start in case.starts)
