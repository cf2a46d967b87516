import pytest
from hypothesis import given
from hypothesis import strategies as st

from uad.definitions import find_definitions
from uad.mentions import find_names, find_uses
from uad.shard import Shard, mine
from uad.tokens import sentence_starts, words
from webacro.collection import packing


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Crohn's IL-6, 3.5", ["crohn", "s", "il", "6", "3", "5"]),
        ("Sjögren Sjo\u0308gren", ["sjogren", "sjogren"]),
        ("5 µg μg", ["5", "μg", "μg"]),
        ("foo_bar CO₂ ﬁbre", ["foo", "bar", "co2", "fibre"]),
        ("hyphen\u2011ated soft\xadness", ["hyphen", "ated", "softness"]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


@given(st.text())
def test_words_of_words_are_themselves(text):
    assert words(" ".join(words(text))) == words(text)


@given(
    st.lists(
        st.text(st.sampled_from("aB 1.\n-é\u0301½™ß\xad中") | st.characters(codec="utf-8")),
        min_size=1,
    )
)
def test_a_stored_shard_keeps_each_documents_words(texts):
    shard = packing.decode(packing.encode(mine(texts)), Shard)
    assert [shard.words_of(n) for n in range(len(texts))] == [words(text) for text in texts]


@given(st.text(st.sampled_from("aB 1?-é\u0301½™\xad中")))
def test_word_positions_survive_any_character_before_them(noise):
    shard = mine([noise, f"{noise}. Heart rate (HR)"])
    assert shard.document_bounds[1] == len(words(noise))
    assert shard.vocabulary[shard.tokens[shard.uses[-1, 1]]] == "hr"


def test_a_shard_places_uses_on_their_words():
    shard = mine(["Café one.", "Naïve T cells and heart rate (HR) rose. HRs fell; DNA did not."])
    every = shard.words_of(0) + shard.words_of(1)
    assert [every[start:end] for _, start, end, _ in shard.uses] == [["hr"], ["hrs"]]
    assert every[slice(*shard.definitions[0, 1:])] == ["heart", "rate"]
    assert shard.undefined == {"DNA": 1}


def test_sentences_do_not_end_at_abbreviations():
    text = "Smith et al. Found E. coli, e.g. K12. It grew.\nTitle\nmRNA rose."
    assert [text[start : start + 5] for start in sentence_starts(text)] == [
        "Smith",
        "It gr",
        "Title",
    ]


def test_names_leave_out_ordinary_words():
    text = "Anti-TNF, PCR-based hs-CRP (CTX-M-15) and mRNAs in Gram-Negative cells"
    assert [text[s:e] for s, e in find_names(text)] == ["TNF", "PCR", "hs-CRP", "CTX-M-15", "mRNAs"]


def test_uses_are_the_same_among_hundreds_of_definitions():
    short = "Heart rate (HR) and HRs, but not HRV or xHR. "
    glossary = "".join(f"alpha beta {n} (AB{n}) and AB{n}. " for n in range(300))
    few, many = (find_uses(text, find_definitions(text)) for text in (short, short + glossary))
    assert many[:2] == few
    assert len(many) == 2 + 600
