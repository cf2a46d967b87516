"""Reading and writing small inputs. All the text in these tests is model-written."""

import zlib
from pathlib import Path

from webacro.readers import ReadOptions, read_documents

SAMPLES = Path(__file__).parent / "samples"


def read(*paths, **options):
    """The documents, and what was skipped."""
    skipped = []
    return list(read_documents(paths, ReadOptions(**options), skipped.append)), skipped


def texts(*paths, **options):
    documents, skipped = read(*paths, **options)
    assert not skipped
    return [document.text for document in documents]


def pubmed_article(pmid, title, abstract=""):
    return (
        f"<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article>"
        f"<ArticleTitle>{title}</ArticleTitle>"
        f"<Abstract><AbstractText>{abstract}</AbstractText></Abstract>"
        "</Article></MedlineCitation></PubmedArticle>\n"
    )


def pubmed_set(*articles, doctype=""):
    return f"{doctype}<PubmedArticleSet>\n{''.join(articles)}</PubmedArticleSet>"


def pdf_page(lines):
    escaped = (line.translate({40: r"\(", 41: r"\)", 92: r"\\"}) for line in lines)
    shown = "".join(f"({line}) Tj T*\n" for line in escaped)
    return f"BT /F1 10 Tf 12 TL 50 780 Td\n{shown}ET".encode("latin-1", "replace")


def pdf(*pages):
    """A PDF with the given content streams, written without the library that reads it."""
    kids = " ".join(f"{4 + 2 * i} 0 R" for i in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for stream in map(zlib.compress, pages):
        objects += [
            b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F1 3 0 R>>>>"
            b"/Contents %d 0 R>>" % (len(objects) + 2),
            b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(stream), stream),
        ]
    body = b"%PDF-1.4\n"
    index = b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, content in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    trailer = b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n"
    return body + index + trailer % (len(objects) + 1, len(body))
