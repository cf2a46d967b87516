"""The spaCy component, found through its entry point."""

import pickle

import pytest

import webacro
from tests.service.helpers import PASSAGE

spacy = pytest.importorskip("spacy", reason="needs the spacy extra")
Doc, DocBin = spacy.tokens.Doc, spacy.tokens.DocBin

DEFINED = "We gave tumor necrosis factor (TNF) and growth hormone (GH) today."


@pytest.fixture
def pipeline(collection):
    def make(**config):
        nlp = spacy.blank("en")
        nlp.add_pipe("webacro", config={"collection": str(collection), **config})
        return nlp

    return make


def found(doc):
    return [(span.text, span._.long_form) for span in doc._.abbreviations]


def test_it_gives_the_librarys_mentions_as_spans(pipeline, collection):
    mentions = webacro.expand(PASSAGE, collection=collection).mentions
    doc = pipeline(keep_unknown=True)(PASSAGE)
    assert [span._.mention for span in doc._.abbreviations] == mentions
    assert found(doc)[-1] == ("QZXV", None)
    assert found(pipeline()(PASSAGE)) == [(m.acronym, m.long_form) for m in mentions if m.long_form]


def test_code_written_for_scispacy_works(pipeline):
    doc = pipeline()(DEFINED)
    span = doc._.abbreviations[0]
    assert isinstance(span, spacy.tokens.Span)
    assert span._.long_form.text == f"{span._.long_form}" == "tumor necrosis factor"
    assert doc[span.start : span.end]._.long_form == "tumor necrosis factor"
    assert doc[span.start : span.end + 1]._.long_form is doc[0:1]._.long_form is None
    assert found(pipeline()("")) == []


def test_an_undefined_acronym_gets_a_long_form(pipeline):
    doc = pipeline()("In PKD the kidney fills with cysts, which leads to renal failure.")
    [span] = doc._.abbreviations
    assert span._.long_form.lower() == "polycystic kidney disease"
    assert span._.mention.source == "inferred"


def test_a_glossary_is_a_file_or_a_mapping(pipeline, tmp_path):
    file = tmp_path / "glossary.csv"
    file.write_text("acronym,long_form\nQZXV,quartz vein\n")
    for glossary in (str(file), {"QZXV": "quartz vein"}):
        doc = pipeline(glossary=glossary)("Levels of QZXV rose.")
        assert found(doc) == [("QZXV", "quartz vein")]


def test_tokens_that_hold_more_than_a_mention(pipeline):
    nlp = pipeline()
    words = f"{DEFINED} Then TNF-induced fever raised the TNF/GH ratio.".split()
    doc = nlp(Doc(nlp.vocab, words))
    assert [token.text for token in doc] == words
    assert [(span.text, span.label_, span._.long_form) for span in doc._.abbreviations[2:]] == [
        ("TNF-induced", "TNF", "tumor necrosis factor"),
        ("TNF/GH", "TNF", "tumor necrosis factor"),
        ("TNF/GH", "GH", "growth hormone"),
    ]


def test_it_survives_processes_and_storage(pipeline, tmp_path):
    nlp, texts = pipeline(), [DEFINED, PASSAGE, ""] * 3
    expected = [found(nlp(text)) for text in texts]
    assert len(expected[0]) == 2
    docs = list(nlp.pipe(texts, n_process=2, batch_size=2))
    assert list(map(found, docs)) == expected
    stored = DocBin(store_user_data=True, docs=docs).to_bytes()
    restored = DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab)
    assert list(map(found, restored)) == expected
    nlp.to_disk(tmp_path)
    assert found(spacy.load(tmp_path)(DEFINED)) == expected[0]
    component = pickle.loads(pickle.dumps(nlp.get_pipe("webacro")))
    assert found(component(nlp.make_doc(DEFINED))) == expected[0]


def test_mentions_follow_a_doc_that_is_cut_joined_or_merged(pipeline):
    doc = pipeline()(DEFINED)
    tnf, gh = found(doc)
    assert found(doc[8:].as_doc(copy_user_data=True)) == [gh]
    assert found(doc[:8].as_doc(copy_user_data=True)) == [tnf]
    assert found(Doc.from_docs([doc, doc])) == [tnf, gh, tnf, gh]
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[5:8])
    assert found(doc) == [("(TNF)", tnf[1]), gh]
