"""Each reader's speed on a tiny and a large input, beside the bare parser that it rests on.

Every format holds the same abstracts, except that PubMed XML and JATS repeat real records, whose
bulk is markup. Times are CPU seconds, the best of several runs; sizes are before compression.
"""

import csv
import gzip
import html
import io
import itertools
import json
import lzma
import sys
import tempfile
import textwrap
import time
from pathlib import Path

import msgspec
import pypdf
from lxml import etree
from markdown_it import MarkdownIt

from benchmarks.common import ABSTRACTS, DATA, target, timed
from tests.readers.support import pdf, pdf_page
from webacro.readers import read_documents

TITLE = "A study of cysts"


def each(template, escape=str, start="", end=""):
    def write(texts):
        records = (template.format(id=n, title=TITLE, text=escape(t)) for n, t in enumerate(texts))
        return f"{start}{''.join(records)}{end}".encode()

    return write


def repeated(name, tag, root, documents_each):
    def write(texts):
        found = etree.parse(DATA / "formats" / name).iter(tag)
        records = itertools.cycle([etree.tostring(record, encoding="utf-8") for record in found])
        body = b"".join(itertools.islice(records, max(1, len(texts) // documents_each)))
        return b"<%s>%s</%s>" % (root, body, root)

    return write


def write_bioc_json(texts):
    documents = [{"id": str(n), "passages": [{"text": t}]} for n, t in enumerate(texts)]
    return json.dumps({"documents": documents}, indent=1).encode()


def write_pdf(texts):
    return pdf(*(pdf_page(textwrap.wrap(text, 90)) for text in texts))


def bare_lines(path):
    with path.open(encoding="utf-8") as file:
        return [line.strip() for line in file]


def bare_json_lines(opener):
    def parse(path):
        with opener(path, "rb") as file:
            for line in file:
                msgspec.json.decode(line)

    return parse


def bare_xml(tag):
    def parse(path):
        for _, record in etree.iterparse(path, tag=tag):
            record.clear()

    return parse


def bare_csv(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8"))))


def bare_html(path):
    return "".join(etree.HTML(path.read_bytes()).itertext())


def bare_markdown(path, parser=MarkdownIt()):  # noqa: B008
    return parser.render(path.read_text(encoding="utf-8"))


def bare_pdf(path):
    return [page.extract_text() for page in pypdf.PdfReader(path).pages]


def ours(path):
    return sum(1 for _ in read_documents([path]))


def quoted(text):
    return text.replace('"', '""')


def wrapped(text):
    return "\n      ".join(text[start : start + 80] for start in range(0, len(text), 80))


JSON_LINES = each('{{"id": "{id}", "text": {text}}}\n', json.dumps)
BIOC_XML = each(
    "<document><id>{id}</id><passage><text>{text}</text></passage></document>\n",
    html.escape,
    "<collection>",
    "</collection>",
)
PUBMED = repeated("pubmed-baseline-21n1003.xml.gz", "PubmedArticle", b"PubmedArticleSet", 1)
JATS = repeated("jats-pmc-pone.0046493.nxml", "article", b"pmc-articleset", 20)
CSV = each('{id},{title},"{text}"\n', quoted, "id,title,abstract\n")
MEDLINE = each("PMID- {id}\nTI  - {title}\nAB  - {text}\n\n", wrapped)
RIS = each("TY  - JOUR\nTI  - {title}\nAB  - {text}\nER  - \n\n")
HTML = each("<h2>{title}</h2>\n<p>{text}</p>\n", html.escape, "<html>")

# The file's name, its writer, the abstracts in the large input, and the bare parser with its name.
CASES = [
    ("text.txt", each("{text}\n"), 10_000, "bytes.decode", lambda p: p.read_bytes().decode()),
    ("lines.jsonl", JSON_LINES, 10_000, "msgspec", bare_json_lines(open)),
    ("lines.jsonl.gz", JSON_LINES, 10_000, "gzip, msgspec", bare_json_lines(gzip.open)),
    ("lines.jsonl.xz", JSON_LINES, 3_000, "lzma, msgspec", bare_json_lines(lzma.open)),
    (
        "bioc.json",
        write_bioc_json,
        10_000,
        "msgspec",
        lambda p: msgspec.json.decode(p.read_bytes()),
    ),
    ("bioc.xml", BIOC_XML, 10_000, "lxml", bare_xml("document")),
    ("pubmed.xml", PUBMED, 2_000, "lxml", bare_xml("PubmedArticle")),
    ("jats.nxml", JATS, 2_000, "lxml", bare_xml("article")),
    ("table.csv", CSV, 10_000, "csv", bare_csv),
    ("medline.nbib", MEDLINE, 10_000, "lines", bare_lines),
    ("library.ris", RIS, 10_000, "lines", bare_lines),
    ("pubtator.txt", each("{id}|t|{title}\n{id}|a|{text}\n\n"), 10_000, "lines", bare_lines),
    ("page.html", HTML, 10_000, "lxml", bare_html),
    ("page.md", each("## {title}\n\n{text}\n\n"), 1_000, "markdown-it-py", bare_markdown),
    ("paper.pdf", write_pdf, 200, "pypdf", bare_pdf),
]
COMPRESS = {
    ".gz": lambda data: gzip.compress(data, 6),
    ".xz": lambda data: lzma.compress(data, preset=1),
}


def seconds(function, path, runs):
    return min(timed(function, path, clock=time.process_time)[1] for _ in range(runs))


def main():
    documents = itertools.islice(read_documents(ABSTRACTS[:1]), 10_000)
    texts = [" ".join(document.text.split()) for document in documents]
    print("| input | bare parser | tiny: ms | MB/s | bare | large: MB | MB/s | bare | time ratio |")
    print("|---|---|--:|--:|--:|--:|--:|--:|--:|")
    ratios = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, write, count, parser, bare in CASES:
            path = Path(folder, name)
            cells = []
            for amount, runs in ((1, 20), (count, 3)):
                content = write(texts[:amount])
                path.write_bytes(COMPRESS.get(path.suffix, bytes)(content))
                size = len(content) / 1e6
                own, peer = seconds(ours, path, runs), seconds(bare, path, runs)
                cells.append(f"{own * 1000:.2f}" if amount == 1 else f"{size:.1f}")
                cells += [f"{size / own:.1f}", f"{size / peer:.1f}"]
            ratios[name] = own / peer
            print(f"| {name} | {parser} | {' | '.join(cells)} | {own / peer:.1f} |", flush=True)
    # These two are the formats that large corpora come in.
    met = [
        target(f"{name}, time over the bare parser's", ratios[name], at_most=2)
        for name in ("lines.jsonl.gz", "pubmed.xml")
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
