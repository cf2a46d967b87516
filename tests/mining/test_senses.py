import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from uad.senses import Sense, group_senses, same_sense, wording_key

SAME = [
    ("diastolic BP", "diastolic blood pressure"),
    ("pocket probing depth", "probing pocket depth"),
    ("tumour necrosis factor (TNF) receptors", "tumor necrosis factor receptor"),
    ("bone marrow transplant", "bone marrow transplantation"),
    ("transforming growth factor β", "Transforming Growth Factor-beta"),
    ("type II diabetes", "type 2 diabetes mellitus"),
    ("Glasgow Coma Scale", "Glasgow coma score"),
    ("acquired immune deficiency syndrome", "acquired immunodeficiency syndrome"),
    ("acute renal injury", "acute kidney injury"),
    ("echocardiogram", "echocardiography"),
]
DIFFERENT = [
    ("magnetic resonance elastography", "magnetic resonance enterography"),
    ("polycystic kidney disease", "proliferative kidney disease"),
    ("intracellular volume", "intercellular volume"),
    ("portal hypertension", "portal hypotension"),
    ("herpes virus type 1", "herpes virus type 2"),
    ("small cell lung cancer", "non-small cell lung cancer"),
    ("estrogen", "estrogen receptor"),
]


def long_forms(counts, **options):
    """The senses of an acronym whose wordings have these numbers of documents, in turn."""
    ends = np.cumsum(list(counts.values()))
    wordings = {w: range(end - n, end) for (w, n), end in zip(counts.items(), ends, strict=True)}
    return [sense.long_form for sense in group_senses({"XQ": wordings}, **options)["XQ"]]


def context_sums(topics, calls):
    """Documents of 20 words from their topic's 60, and the acronym and one word that all share."""
    random = np.random.default_rng(0)
    vectors = np.zeros((len(topics), 2 + 60 * (max(topics) + 1)))
    vectors[:, :2] = 3
    for vector, topic in zip(vectors, topics, strict=True):
        vector[2 + 60 * topic + random.choice(60, 20, replace=False)] = 1
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)

    def sums(groups):
        calls.append(groups)
        return sparse.csr_matrix([vectors[list(group)].sum(axis=0) for group in groups])

    return sums


@pytest.mark.parametrize(("a", "b"), SAME + DIFFERENT)
def test_wording_alone(a, b):
    same = (a, b) in SAME
    assert same_sense(a, b) == same_sense(b, a) == same
    assert len(long_forms({a: 3, b: 2})) == (1 if same else 2)


def test_the_key_drops_case_spaces_hyphens_and_plurals():
    assert wording_key("Anti-Viral Therapies") == wording_key("antiviral therapy")
    assert wording_key("T cells") == "tcell"
    assert wording_key("stress") != wording_key("stre")


def test_the_papers_rule_follows_chains_and_joins_look_alikes():
    chain = {"abcdefghij": 3, "abcdefghxx": 2, "abcdefxxxx": 1}
    assert long_forms(chain, merge="paper") == ["abcdefghij"]
    assert len(long_forms(dict.fromkeys(DIFFERENT[0], 1), merge="paper")) == 1
    assert len(long_forms(dict.fromkeys(SAME[0], 1), merge="paper")) == 2


def test_a_short_wording_does_not_chain_two_senses():
    counts = {"cancer stem cells": 9, "stem cells": 5, "corneal stem cells": 3}
    assert long_forms(counts) == ["cancer stem cells", "corneal stem cells"]


@pytest.mark.parametrize(("second_topic", "senses"), [(0, 1), (1, 2)])
def test_contexts_decide_between_synonyms_and_look_alikes(second_topic, senses):
    calls = []
    sums = context_sums([0] * 300 + [second_topic] * 20, calls)
    found = long_forms({"relative risk": 300, "risk ratio": 20}, context_sums=sums)
    assert found == ["relative risk", "risk ratio"][:senses]
    assert len(calls) == 1
    assert max(map(len, calls[0])) <= 100


def test_contexts_do_not_join_opposites():
    sums = context_sums([0] * 40, [])
    counts = {"physician global assessment": 20, "patient global assessment": 20}
    assert len(long_forms(counts, context_sums=sums)) == 2


@pytest.mark.parametrize(
    ("counts", "long_form"),
    [
        ({"Protein Kinase D": 3, "Protein kinase D": 3, "protein kinase D": 1}, "protein kinase D"),
        ({"Alzheimer's disease": 50, "alzheimer's disease": 1}, "Alzheimer's disease"),
        ({"diastolic BP": 3, "diastolic blood pressure": 2}, "diastolic blood pressure"),
    ],
)
def test_the_long_form_is_natural_and_spelled_out(counts, long_form):
    assert long_forms(counts) == [long_form]


def test_circular_wordings_are_dropped_and_documents_counted_once():
    defined = {"HeLa": {"HeLa cells": [0]}, "BP": {"blood pressure": [0, 1], "Blood pressure": [1]}}
    sense = Sense("blood pressure", ("blood pressure", "Blood pressure"), 2)
    assert group_senses(defined) == {"BP": [sense]}
    assert "HeLa" in group_senses(defined, merge="paper")


WORDS = ["stem", "cells", "Cell", "cancer", "SC", "2", "of", "non", "β", "(x)", "-", "renal"]


@given(
    st.dictionaries(
        st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join),
        st.sets(st.integers(0, 19), min_size=1).map(sorted),
        min_size=1,
        max_size=12,
    ),
    st.sampled_from(["full", "paper"]),
)
def test_senses_partition_the_wordings_whatever_their_order(wordings, merge):
    options = {"merge": merge, "context_sums": context_sums([0, 1] * 10, [])}
    senses = group_senses({"XQ": wordings}, **options)["XQ"]
    assert senses == group_senses({"XQ": dict(reversed(wordings.items()))}, **options)["XQ"]
    assert sorted(wording for sense in senses for wording in sense.variants) == sorted(wordings)
    counts = [len({n for wording in sense.variants for n in wordings[wording]}) for sense in senses]
    assert [sense.documents for sense in senses] == counts == sorted(counts, reverse=True)
    assert all(sense.long_form == sense.variants[0] for sense in senses)
