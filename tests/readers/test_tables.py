"""CSV and TSV, as documents and as glossaries."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.readers.support import read, texts
from webacro.errors import InputError
from webacro.readers import Document, read_glossary

GLOSSARY = {"PKD": ["polycystic kidney disease", "protein kinase D"], "NA": ["noradrenaline"]}
ENTRIES = [(acronym, long_form) for acronym in GLOSSARY for long_form in GLOSSARY[acronym]]


@given(
    st.lists(st.text('ab α",;\t\r\n|').map("x{}".format), min_size=1, max_size=5),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_reads_what_the_csv_module_writes(tmp_path_factory, bodies, delimiter, quoting):
    written = io.StringIO()
    writer = csv.writer(written, delimiter=delimiter, quoting=quoting)
    writer.writerows([("ID", "Text", "year"), *((n, body, 1) for n, body in enumerate(bodies))])
    path = tmp_path_factory.getbasetemp() / "table"
    path.write_bytes(written.getvalue().encode())
    assert read(path) == ([Document(str(n), body) for n, body in enumerate(bodies)], [])


@pytest.mark.parametrize(
    "table",
    [
        "Search of 2 May\n\nPMID;TITLE;ABSTRACT\n;;\n5;T;A, b\n",
        "sep=;\nabstract ; Article Title ; PubMed ID\nA, b;T;5\n",
        ',id,pmid,title,abstract,\n0,1,5.0,T,"A, b",\n',
        'pmid, title, abstract\n5, T, "A, b"\n',
    ],
)
def test_tables_as_people_save_them(write, table):
    assert read(write(table)) == ([Document("5", "T\nA, b")], [])


def test_quotation_marks_in_unquoted_tsv(write):
    assert texts(write('id\ttext\n1\t"Smart" drugs\n2\tA 5" cyst\n')) == [
        '"Smart" drugs',
        'A 5" cyst',
    ]


def test_one_column_and_long_cells(write):
    assert texts(write("text\nOne, two\nThree\n", "notes.csv")) == ["One, two", "Three"]
    body = "word, " * 50_000
    assert texts(write(f'id,text\n1,"{body}"\n')) == [body]


def test_placeholder_ids_do_not_merge_records(write):
    documents, _ = read(write("pmid,text\nNA,a\nNA,b\n,c\n,d\n1.2E+11,e\n1.2E+11,f\n"))
    assert len({document.id for document in documents}) == 6


def test_other_columns_need_text_field(write):
    path = write("id,finding\n1,A cyst\n", "notes.csv")
    with pytest.raises(InputError, match=r"'finding'.*--text-field"):
        read(path)
    assert texts(path, text_fields=("Finding",)) == ["A cyst"]


def test_pubmed_export_says_which_export_has_abstracts(write):
    documents, [skipped] = read(write("PMID,Title,Journal/Book\n5,T,J\n"))
    assert documents == [Document("5", "T")]
    assert "no abstracts" in skipped.reason
    assert "Format: PubMed" in skipped.reason


@pytest.mark.parametrize(
    ("row", "cause"), [("2,b, c", "3 cells"), ("2", "1 of 2 cells"), ('2,"b', "quotation mark")]
)
def test_broken_row(write, row, cause):
    path = write(f"id,text\n1,a\n{row}\n")
    with pytest.raises(InputError, match=f"line 3: .*{cause}"):
        read(path)
    documents, skipped = read(path, skip_errors=True)
    assert (documents, len(skipped)) == ([Document("1", "a")], 1)


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("acronym,long_form\n", "{0},{1}\n"),
        ("", "{0},{1}\r\n"),
        ("", "{0}\t{1}\r"),
        ("sep=;\n", "{1};{0}\n"),
        ("# Ward terms\n", "7, {0} , {1}\n\n"),
        ("\ufeffOur terms;;\n\nSource;Full Form;ABBREVIATION\n", "ward;{1};{0}\n;;\n"),
        ("Term,Definition\n", '"{0}","{1}"\n{0},{1}\n'),
        ("Acronym,What it means\n", "{0},{1}\n"),
        ("id,acronym,long_form,source\n1,XYZ,,unknown\n", "1,{0},{1},defined\n"),
    ],
)
def test_glossary_layouts(write, top, row):
    assert read_glossary(write(top + "".join(row.format(*entry) for entry in ENTRIES))) == GLOSSARY


def test_glossary_undoes_the_guard_against_formulas(write):
    assert read_glossary(write("acronym,long_form\n'+VE,positive\n")) == {"+VE": ["positive"]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no entries"),
        ("acronym,long_form\n", "no entries"),
        ("PKD protein kinase D\n", "line 1: needs an acronym and a long form"),
        ("acronym,long_form\nPKD,\n", "line 2: needs"),
        ("CT,computed tomography\nENT,ear, nose and throat\n", "line 2: 3 cells"),
        ("acronym,source,gloss\nCT,ward,computed tomography\n", "name two of the columns"),
        (b"ETH,Z\xfcrich", "--encoding"),
    ],
)
def test_unclear_glossary(write, content, cause):
    with pytest.raises(InputError, match=cause):
        read_glossary(write(content))


def test_real_glossary(shared):
    path = shared / "data" / "glossaries" / "nasa.tsv"
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n")[1:] if line)
    expected = {(" ".join(row[0].split()), " ".join(row[1].split())) for row in rows}
    glossary = read_glossary(path)
    assert {(acronym, form) for acronym in glossary for form in glossary[acronym]} == expected
