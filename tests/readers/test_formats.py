"""The same documents in every format, however the file was saved."""

import bz2
import gzip
import json
import lzma
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.readers.support import SAMPLES, pdf, pdf_page, read, texts
from webacro.errors import InputError
from webacro.readers import Document
from webacro.readers.markup import strip_markup

RECORDS = [
    Document(
        "101",
        "Cysts in the kidney, revisited\nBACKGROUND: Polycystic kidney disease (PKD) was studied "
        'in Zürich, with p<0.05 for "early" onset. RESULTS: Tumour necrosis factor α (TNFα) rose.',
    ),
    Document(
        "102",
        "A kinase at the Golgi\nProtein kinase D (PKD) moves cargo; it binds CO2 & water at 37 °C.",
    ),
]
RECORD_SAMPLES = [
    *("records.jsonl", "records.json", "records.csv", "records.tsv", "records.ris"),
    *("medline.nbib", "pubtator.txt", "bioc.json", "bioc.xml", "pubmed.xml"),
]
PAGE = (
    "Cysts in Zürich\nPolycystic kidney disease (PKD) is common.\nMethods\n"
    "We gave TNFα & CO2.\nleft\nright\n{}CT: computed tomography"
)
SAVED = {
    "as is": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n \n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", RECORD_SAMPLES)
def test_records(write, name, saved):
    assert read(write(SAVED[saved](sample(name)))) == (RECORDS, [])


@pytest.mark.parametrize("extension", ["txt", "csv", "jsonl", "json", "xml", "html", "md", "gz"])
@pytest.mark.parametrize("name", RECORD_SAMPLES)
def test_content_beats_the_extension(write, name, extension):
    assert read(write(sample(name), f"input.{extension}")) == (RECORDS, [])


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", ["article.nxml", "page.html", "page.md"])
def test_articles_keep_running_text_and_lose_references(write, name, saved):
    heading = "" if name == "article.nxml" else "Abbreviations\n"
    assert texts(write(SAVED[saved](sample(name)))) == [PAGE.format(heading)]


def test_jats_set_from_efetch(write):
    article = sample("article.nxml").split("\n", 2)[2]
    path = write(f"<pmc-articleset>{article}{article.replace('>55<', '>PMC56<')}</pmc-articleset>")
    assert [document.id for document in read(path)[0]] == ["PMC55", "PMC56"]


@pytest.mark.parametrize(
    "layout",
    [
        lambda collection: json.dumps(collection),
        lambda collection: json.dumps([collection]),
        lambda collection: json.dumps({"PubTator3": collection["documents"]}),
        lambda collection: "\n".join(map(json.dumps, collection["documents"])),
    ],
)
def test_bioc_json_layouts(write, layout):
    assert read(write(layout(json.loads(sample("bioc.json"))))) == (RECORDS, [])


@pytest.mark.parametrize("name", ["records.ris", "medline.nbib", "records.csv", "records.jsonl"])
def test_files_joined_with_cat(write, name):
    assert read(write(sample(name).encode("utf-8-sig") * 2)) == (RECORDS * 2, [])


@pytest.mark.parametrize("name", ["records.ris", "medline.nbib"])
def test_tags_pasted_through_a_word_processor(write, name):
    pasted = "Exported from a library\n\n" + sample(name).replace("  - ", "\xa0\xa0– ")
    assert read(write(pasted)) == (RECORDS, [])


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("records.ris", "ID  - 1\nER  - ", "", "line 1: .*no ER line"),
        ("medline.nbib", "PMID- 102\n", "", "line 1: .*no PMID"),
        ("pubtator.txt", "101|a|", "", "line 2: not a PubTator"),
        ("pubmed.xml", "</BookTitle>", "</Book>", "line 28: not well-formed XML"),
        ("pubmed.xml", "</PubmedArticleSet>", "", "not well-formed XML"),
        ("records.json", '"PMID": 102,', '"PMID": 102', "line 9: not valid JSON"),
    ],
)
def test_broken_files_name_the_line(write, name, old, new, cause):
    with pytest.raises(InputError, match=cause):
        read(write(sample(name).replace(old, new)))


@given(st.sampled_from([*RECORD_SAMPLES, "article.nxml", "page.html", "page.md"]), st.data())
def test_damage_is_an_input_error_or_nothing(tmp_path_factory, name, data):
    content = (SAMPLES / name).read_bytes()
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.sampled_from([0, 1, 20, 5000]))
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(content[:start] + data.draw(st.binary(max_size=3)) + content[end:])
    try:
        documents, _ = read(path)
    except InputError as error:
        assert str(error).startswith(str(path))
        assert "\n" not in str(error)
        assert read(path, skip_errors=True)[1]
    else:
        assert read(path, skip_errors=True)[0] == documents


def test_html_in_the_encoding_that_it_declares(write):
    page = '<html><meta charset="ISO-8859-1"><p>Zürich – PKD</p></html> and after'
    assert texts(write(page.encode("cp1252"))) == ["Zürich – PKD\nand after"]


def test_markdown_with_few_marks_needs_its_extension(write):
    assert texts(write("A *cyst* (PKD)\n", "note.md")) == ["A cyst (PKD)"]


def test_pdf(write):
    pytest.importorskip("pypdf")
    first = ["Poly-", "cystic kidney disease (PKD) is a long-", "term illness, long in term."]
    second = ["References", "1. Computed tomography (CT)", "Appendix A", "More."]
    assert texts(write(pdf(pdf_page(first), pdf_page(second)))) == [
        "Polycystic kidney disease (PKD) is a long-term illness, long in term.\nAppendix A\nMore."
    ]


@pytest.mark.parametrize(
    ("content", "cause"), [(pdf(b""), "no text layer"), (b"%PDF-1.4\n1 0", "cannot be read")]
)
def test_unreadable_pdf(write, content, cause):
    pytest.importorskip("pypdf")
    with pytest.raises(InputError, match=cause):
        read(write(content))


@pytest.mark.parametrize(
    ("snippet", "text"),
    [
        ('<span class="searchmatch">PKD</span>1 at p<0.05', "PKD1 at p<0.05"),
        ("<i>if</i> a<b and c>d, or x<y", "if a<b and c>d, or x<y"),
        ("R&D &notch &amp; TNF&#945; &lt;i&gt;", "R&D &notch & TNFα <i>"),
        ("<h4>Aim</h4><jats:p>One</jats:p>two<br/>three", "Aim One two three"),
        ("https://example.org/a.html", "https://example.org/a.html"),
        ("a<script>alert(1)</script>b", "ab"),
    ],
)
def test_strip_markup(snippet, text):
    assert strip_markup(snippet) == text


# Counted apart from the readers, from each file's record markers.
REAL_FILES = {
    "asreview-abstracts.csv": 310,
    "bioc-craft-sentences.xml": 1,
    "bioc-ncbi-disease.json": 9,
    "cdr-sample.BioC.xml": 50,
    "cdr-sample.pubtator.txt": 50,
    "citations.nbib": 1,
    "jats-elife00160.xml": 1,
    "jats-pmc-1471-2180-11-174.nxml": 1,
    "jats-pmc-pone.0046493.nxml": 1,
    "kwok-crlf-ris.txt": 120,
    "medline-biopython.txt": 4,
    "pubmed-baseline-21n0001.xml.gz": 49,
    "pubmed-baseline-21n1003.xml.gz": 51,
    "pubmed-current-export.csv": 3,
    "pubmed-efetch-1.xml": 1,
    "pubmed-efetch-2.xml": 1,
    "pubmed-efetch-29768149.xml": 1,
    "pubmed-legacy-export.csv": 58,
    "schoot-ptsd.ris": 38,
}


@pytest.mark.parametrize("name", REAL_FILES)
def test_real_files(shared, write, name):
    documents, skipped = read(write((shared / "data" / "formats" / name).read_bytes()))
    assert len({document.id for document in documents}) == len(documents) == REAL_FILES[name]
    assert sum(bool(document.text) for document in documents) > 0.9 * len(documents)
    for document in documents:
        assert not re.search(r"&#?\w+;|</?[a-z]+>|\r", document.text)
    assert ["no abstracts" in skip.reason for skip in skipped] == [True] * ("export" in name)


def test_real_pubtator_offsets_point_into_the_text(shared):
    path = shared / "data" / "formats" / "cdr-sample.pubtator.txt"
    documents, _ = read(path)
    assert read(path.with_name("cdr-sample.BioC.xml"))[0] == documents
    text_of = {document.id: document.text for document in documents}
    annotations = re.findall(r"(?m)^(\d+)\t(\d+)\t(\d+)\t([^\t]+)", path.read_text())
    assert len(annotations) > 500
    for id, start, end, words in annotations:
        assert text_of[id][int(start) : int(end)] == words
