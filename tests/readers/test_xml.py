"""PubMed replies, entities, and what XML parsing must never load."""

import socket

import pytest

from tests.readers.support import SAMPLES, pubmed_article, pubmed_set, read, texts
from webacro.errors import InputError
from webacro.readers.pubmed import parse_pubmed


def test_parse_pubmed():
    path = SAMPLES / "pubmed.xml"
    assert parse_pubmed(path.read_bytes()) == read(path)[0]
    assert parse_pubmed(b"<PubmedArticleSet/>") == []


@pytest.mark.parametrize(
    "reply",
    [b"", b"<eFetchResult><ERROR>Busy</ERROR></eFetchResult>", b"{}", b"<PubmedArticleSet><Pub"],
)
def test_parse_pubmed_refuses_other_replies(reply):
    with pytest.raises(InputError, match="PubMed's reply"):
        parse_pubmed(reply)


def test_indented_subscript_stays_with_its_word(write):
    assert texts(write(pubmed_set(pubmed_article(1, "β\n\t<sub>2</sub>-agonist")))) == [
        "β2-agonist"
    ]


def test_deletions_in_an_update_file_are_reported(write):
    deletion = "<DeleteCitation><PMID>2</PMID></DeleteCitation>"
    documents, [skipped] = read(write(pubmed_set(pubmed_article(1, "T"), deletion)))
    assert [document.id for document in documents] == ["1"]
    assert "1 deleted" in skipped.reason


def test_declared_encoding_and_internal_entity(write):
    top = '<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE x [<!ENTITY k "kidney">]>'
    content = pubmed_set(pubmed_article(1, "Zürich &k; &k;s"), doctype=top)
    assert texts(write(content.encode("latin-1"))) == ["Zürich kidney kidneys"]


def test_undeclared_encoding(write):
    path = write(pubmed_set(pubmed_article(1, "Zürich")).encode("cp1252"))
    with pytest.raises(InputError, match="--encoding"):
        read(path)
    assert texts(path, encoding="cp1252") == ["Zürich"]


def test_undefined_entity_does_not_end_the_file_silently(write):
    with pytest.raises(InputError, match=r"line 3: .*'nope'"):
        read(write(pubmed_set(pubmed_article(1, "T"), pubmed_article(2, "&nope;"))))


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE x [<!ENTITY private SYSTEM "{file}">]>',
        '<!DOCTYPE x SYSTEM "{dtd}">',
        '<!DOCTYPE x [<!ENTITY % outer SYSTEM "{dtd}"> %outer;]>',
    ],
)
def test_no_other_file_is_loaded(write, doctype):
    # The DTD is malformed after its first line, so loading it would fail the whole file.
    dtd = write('<!ENTITY private "private words">\n<!BROKEN', "outer.dtd")
    doctype = doctype.format(file=write("private words", "private").as_uri(), dtd=dtd.as_uri())
    path = write(
        pubmed_set(pubmed_article(1, "&private;"), pubmed_article(2, "T"), doctype=doctype)
    )
    documents, [skipped] = read(path, skip_errors=True)
    assert [document.text for document in documents] == ["T"]
    assert "&private; is external" in skipped.reason


def test_no_dtd_is_fetched(write):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        doctype = f'<!DOCTYPE x SYSTEM "http://127.0.0.1:{server.getsockname()[1]}/pubmed.dtd">'
        assert texts(write(pubmed_set(pubmed_article(1, "T"), doctype=doctype))) == ["T"]
        with pytest.raises(BlockingIOError):
            server.accept()
