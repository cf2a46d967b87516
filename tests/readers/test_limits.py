"""Each limit, in a real process that has a cap on its memory and CPU time."""

import gzip
import lzma
import random
import subprocess
import sys

import pytest

from tests.readers.support import pdf, pubmed_article, pubmed_set

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on memory")

MB = 10**6
CAPPED_READER = """
import resource, sys
from webacro.errors import LimitError
from webacro.readers import read_documents

resource.setrlimit(resource.RLIMIT_DATA, (int(sys.argv[2]),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[3]),) * 2)
count = size = 0
try:
    for document in read_documents([sys.argv[1]]):
        count += 1
        size += len(document.text)
    print(count, size)
except LimitError as error:
    print(count, error)
"""


def read_capped(path, memory=400 * MB, seconds=5):
    command = [sys.executable, "-c", CAPPED_READER, path, str(memory), str(seconds)]
    try:
        return subprocess.check_output(command, text=True).strip()
    finally:
        path.unlink()


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    doctype = f'<!DOCTYPE x [<!ENTITY e0 "ha">{entities}]>'
    return pubmed_set(pubmed_article(1, "&e10;"), doctype=doctype)


def one_entity_many_times():
    doctype = f'<!DOCTYPE x [<!ENTITY e "{"ha" * 25_000}">]>'
    return pubmed_set(pubmed_article(1, "&e;" * 100_000), doctype=doctype)


def in_pubmed(title):
    return pubmed_set(pubmed_article(1, title))


REFUSED = {
    "text": (lambda: b"word " * 21 * MB, "100 MB for one document"),
    "JSON line": (lambda: b'{"text": "' + b"word " * 21 * MB, "100 MB for one document"),
    "JSON array": (lambda: b"[" + b'{"text": "a"},\n' * 7 * MB, "use JSON Lines"),
    "CSV cell": (lambda: b'id,text\n1,a\n2,"' + (b"w" * 999 + b"\n") * 61_000, "60,000,000"),
    "RIS record": (lambda: b"TY  - JOUR\n" + (b"AB  - " + b"w" * 999 + b"\n") * 10**5, "100 MB"),
    "XML text": (lambda: in_pubmed("w" * 11 * MB), "10 MB of text"),
    "XML tags": (lambda: in_pubmed("<i/>" * 5 * MB), "1,000,000 tags"),
    "XML entities": (
        lambda: '<!DOCTYPE x SYSTEM "x.dtd">' + in_pubmed("&pi;" * 5 * MB),
        "1,000,000 tags",
    ),
    "HTML tags": (lambda: "<html>" + "<br>" * 5 * MB, "1,000,000 tags"),
    "Markdown": (lambda: "# A\n" + "**bold** " * MB, "5 MB for Markdown"),
    "JSON nesting": (lambda: '{"text": "", "a": ' + "[" * 256 + "]" * 256 + "}", "256 levels"),
    "JSON nesting, endless": (lambda: '[{"a": ' + "[" * MB, "256 levels"),
    "XML nesting": (lambda: in_pubmed("<i>" * 300 + "</i>" * 300), "256 levels"),
    "HTML nesting": (lambda: "<html>" + "<div>" * 100_000 + "text", "256 levels"),
    "Markdown nesting": (lambda: "# A\n**b**\n\n" + ">" * 100_000 + " text", "40 levels"),
    "Markdown brackets": (lambda: "# A\n**b**\n\n" + "![[" * 50_000, "40 levels"),
    "Markdown marks": (lambda: "# A\n**b**\n\n" + "- a\n" * MB, "200,000 lines and marks"),
    "RIS tags": (lambda: "TY  - JOUR\nAB  - " + "<i>" * MB, "200,000 lines and marks"),
    "CSV tags": (lambda: "id,abstract\n1," + "<i>" * MB, "200,000 lines and marks"),
    "JSON brackets": (lambda: '{"text": "", "a": [' + "[]," * 20 * MB, "opening brackets"),
    "nested entities": (laughs, "entities expand"),
    "repeated entity": (one_entity_many_times, "entities expand"),
    "gzip bomb": (lambda: gzip.compress(b'{"text":"a"}\n' * MB) * 100, "decompressed size"),
    "xz bomb": (lambda: lzma.compress(b"\n" * 5 * MB, preset=0) * 1000, "decompressed size"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refused(write, case):
    content, limit = REFUSED[case]
    count, message = read_capped(write(content())).split(" ", 1)
    assert limit in message
    assert int(count) < 100_000  # Of the 100 million records in the gzip bomb.


def test_pdf_bomb(write):
    pytest.importorskip("pypdf")
    assert "10 MB, decompressed" in read_capped(write(pdf(b"q Q " * 5 * MB)))


@pytest.mark.parametrize("save", [bytes, gzip.compress])
def test_50_mb_on_one_line_is_accepted(write, save):
    assert read_capped(write(save(b"a cyst (C)" * 5 * MB))) == f"1 {50 * MB}"


def test_50_mb_in_one_record_is_accepted(write):
    assert read_capped(write(b'{"text": "' + b"a cyst (C)" * 5 * MB + b'"}')) == f"1 {50 * MB}"


def test_nesting_at_the_limit_is_accepted(write):
    assert read_capped(write('{"text": "a", "b": ' + "[" * 255 + "]" * 255 + "}")) == "1 1"


def test_file_the_size_of_a_pubmed_baseline_streams(write):
    """30,000 articles and 210 MB, in less than half that much memory."""
    noise = random.Random(0)
    articles = (pubmed_article(n, "T", noise.randbytes(500).hex() * 7) for n in range(300))
    members = [b"<PubmedArticleSet>", "".join(articles).encode(), b"</PubmedArticleSet>"]
    start, middle, end = map(gzip.compress, members)
    path = write(start + middle * 100 + end)
    assert read_capped(path, memory=100 * MB, seconds=20) == f"30000 {30_000 * 7002}"
