"""Files, folders and standard input; plain text and JSON Lines; ids and skipping."""

import gzip
import io
import json
import lzma
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.readers.support import SAMPLES, pdf, read, texts
from webacro.errors import InputError, MissingExtraError, UsageError
from webacro.readers import Document, compression, read_documents, read_records, read_text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "One\r\ntwo\rthree\n\n  p<0.05 &amp; <i>this</i> ",
        "We screened by title, abstract, and full text\nand then, in pairs, by hand.\n",
        "title, abstract",
        "[1] A note\n[2] Another\n",
        "{a set} of things",
        "<5 cysts were seen\n",
        "# of patients: 12\n* one\n",
        "TY - thank you\n",
        "Text\nA heading stands above this.\n",
        "A stray \0 from a PDF.",
    ],
)
def test_plain_text_is_unchanged(write, text):
    assert texts(write(text), write(text.encode("utf-8-sig"), "marked.txt")) == [text, text]


@given(
    st.lists(st.text(), min_size=1, max_size=5),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
    st.integers(32, 64),
)
def test_json_lines_across_chunk_boundaries(tmp_path_factory, bodies, line_end, escaped, chunk):
    path = tmp_path_factory.getbasetemp() / "records.jsonl"
    records = [{"id": number, "text": body} for number, body in enumerate(bodies, 1)]
    path.write_bytes(line_end.join(json.dumps(r, ensure_ascii=escaped) for r in records).encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compression, "CHUNK_BYTES", chunk)
        assert list(read_records(path)) == list(enumerate(records, 1))
    assert read(path) == ([Document(str(r["id"]), r["text"]) for r in records], [])


def test_json_as_python_and_pandas_write_it(write):
    lines = [
        r'{"id": 7.0, "title": NaN, "text": "half \ud83d of a pair"}',
        '{"PMID": 0, "Title": "T", "Abstract": ["one", "two"]}',
        '{"id": "x", "text": ""}',
    ]
    assert read(write("\n".join(lines)))[0] == [
        Document("7", "half \ufffd of a pair"),
        Document("0", "T\none\ntwo"),
        Document("x", ""),
    ]


def test_text_fields(write):
    path = write('{"title": "T", "text": "unused", "Aims": "A", "notes": "N"}')
    assert texts(path, text_fields=("NOTES", "aims")) == ["T\nN\nA"]
    assert texts(path, text_fields=("title",)) == ["T"]
    with pytest.raises(InputError, match=r"no field 'note' among .*'notes'"):
        read(path, text_fields=("note",))


@pytest.mark.parametrize("position", [0, 1, 2])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut', "not valid JSON"),
        (b"words", "not valid JSON"),
        (b"[1]", "not a JSON object"),
        (b'{"words": "x"}', "--text-field"),
        (b'{"text": 3}', "not text"),
        (b'{"text": "\xe9"}', "--encoding"),
    ],
)
def test_broken_record(write, line, cause, position):
    lines = [b'{"text": "a"}', b'{"text": "b"}']
    lines.insert(position, line)
    path = write(b"\n".join(lines))
    with pytest.raises(InputError, match=f"input, line {position + 1}: .*{cause}"):
        read(path)
    documents, [skipped] = read(path, skip_errors=True)
    assert [document.text for document in documents] == ["a", "b"]
    assert skipped.where == f"{path}, line {position + 1}"


@pytest.mark.parametrize("compress", [gzip.compress, lzma.compress])
def test_truncated_download(write, compress):
    lines = "".join(f'{{"id": {n}, "text": "{n**9}"}}\n' for n in range(9000))
    path = write(compress(lines.encode())[:-99])
    with pytest.raises(InputError, match="truncated"):
        read(path)
    documents, [skipped] = read(path, skip_errors=True)
    assert skipped.where.endswith(f"after document {len(documents)}")


def test_encodings(write):
    path = write("Plain\nZürich".encode("cp1252"))
    for reader in (read, read_text):
        with pytest.raises(InputError, match=r"line 2: not UTF-8.*--encoding"):
            reader(path)
    marked = write("α".encode("utf-16"), "marked")
    assert texts(path, marked, encoding="cp1252") == ["Plain\nZürich", "α"]
    assert read_text(path, encoding="latin-1") == "Plain\nZürich"
    with pytest.raises(InputError, match="not ascii"):
        read(path, encoding="ascii")
    for unknown in ("klingon", "base64"):
        with pytest.raises(UsageError, match="unknown encoding"):
            read(path, encoding=unknown)


def test_made_up_ids_differ_between_files_and_last_between_runs(write, tmp_path, monkeypatch):
    files = {
        "note.txt": "Same",
        "rows.csv": "record_id,text\n1,Same\n2,Same\n",
        "lines.jsonl": '{"text": "Same"}\n{"id": null, "text": "Same"}',
        "library.ris": "TY  - JOUR\nID  - 1\nTI  - Same\nER  - \n",
    }
    ids = []
    for folder in "ab":
        for name, content in files.items():
            write(content, f"{folder}/{name}")
        monkeypatch.chdir(tmp_path / folder)
        ids += [document.id for document in read(".")[0]]
    assert len(set(ids)) == 12
    assert [document.id for document in read(tmp_path)[0]] == ids


def test_standard_input(monkeypatch):
    def piped(content):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        return read("-")[0]

    assert piped(gzip.compress(b'{"id": 1, "text": "a"}')) == [Document("1", "a")]
    assert piped(b"one")[0].id == piped(b"one")[0].id != piped(b"two")[0].id


def test_folder_names_all_that_it_leaves_out(write, tmp_path):
    for name in ("b.txt", "a/z.txt", "a/c/d.txt", ".git/config"):
        write(name, name)
    write(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "figure.png")
    write(b"PK\x03\x04\x14\0", "paper.docx")
    write("<?xml version='1.0'?><settings/>", "settings.xml")
    write("x,y\n1,2\n", "points.csv")
    write("", "failed.jsonl")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "gone").symlink_to(tmp_path / "nowhere")
    os.mkfifo(tmp_path / "pipe")
    documents, skipped = read(tmp_path)
    assert [document.text for document in documents] == ["a/c/d.txt", "a/z.txt", "b.txt"]
    assert [skip.where.removeprefix(f"{tmp_path}/") for skip in skipped] == [
        *(".git", "failed.jsonl", "figure.png", "gone", "loop"),
        *("paper.docx", "pipe", "points.csv", "settings.xml"),
    ]
    with pytest.raises(InputError, match=r"figure\.png: not text"):
        read(tmp_path / "figure.png")
    with pytest.warns(UserWarning, match="skipped"):
        list(read_documents([tmp_path]))


def test_broken_file_in_a_folder_is_an_error(write, tmp_path):
    write(b"Z\xfcrich", "old.txt")
    with pytest.raises(InputError, match=r"old\.txt, line 1: not UTF-8"):
        read(tmp_path)


@pytest.mark.parametrize("missing", ["nowhere.txt", ""])
def test_missing_input_fails_before_any_is_read(write, missing):
    with pytest.raises(InputError, match="No such file"):
        read_documents([write("text"), missing])


def test_pdf_without_the_extra(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdf", None)
    with pytest.raises(MissingExtraError, match="'pdf' extra"):
        read(write(pdf(b"")))


def test_json_lines_loads_no_other_parser():
    program = (
        "import sys, webacro.readers as r; list(r.read_documents(sys.argv[1:]));"
        "print({'lxml', 'bs4', 'markdown_it', 'pypdf'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, SAMPLES / "records.jsonl"]
    assert subprocess.check_output(command, text=True) == "set()\n"
