import pytest

import webacro
from tests import corpus
from webacro import Document
from webacro.collection import STARTER
from webacro.errors import CollectionError

LATER = [
    Document(f"late-{n}", "Rheumatoid arthritides (RA) and the right atrium (RA).")
    for n in range(40)
]


def answers(path):
    scores = [webacro.score(a, "study", explain=True, collection=path) for a in ("PKD", "RA", "OR")]
    return list(webacro.all_senses(collection=path)), [
        (s.candidates, s.explanation) for s in scores
    ]


def test_an_append_equals_one_build(tmp_path):
    first, second = list(corpus.documents(50)), [*corpus.documents(70), *LATER]
    whole, grown = tmp_path / "whole.sqlite", tmp_path / "grown.sqlite"
    webacro.build_collection(second, whole, uad=False, merge="paper")
    webacro.build_collection(first, grown, uad=False, merge="paper")
    summary = webacro.build_collection(second, grown, uad=False, append=True)
    assert (summary.documents, summary.added, summary.repeated) == (110, 60, 50)
    assert answers(grown) == answers(whole)


def test_an_append_keeps_merges_and_drops(tmp_path, cli):
    path = tmp_path / "c.sqlite"
    webacro.build_collection([*corpus.documents(12), LATER[0]], path, uad=False)
    assert cli("audit", "RA", "--drop", "retinoic acid", "--collection", path)[0] == 0
    assert (
        cli(
            "audit",
            "RA",
            "--merge",
            "right atrium",
            "--into",
            "rheumatoid arthritis",
            "--collection",
            path,
        )[0]
        == 0
    )
    webacro.build_collection([*corpus.documents(18), *LATER], path, uad=False, append=True)
    [sense] = webacro.senses("RA", collection=path).senses
    assert "right atrium" in sense.variants
    assert sense.documents == 3 + 40


def test_an_append_needs_a_collection_with_text(tmp_path):
    copy = tmp_path / "copy.sqlite"
    copy.write_bytes(STARTER.read_bytes())
    for path, cause in (
        (tmp_path / "absent", "No such file"),
        (STARTER, "read-only"),
        (copy, "own text"),
    ):
        with pytest.raises(CollectionError, match=cause):
            webacro.build_collection(LATER, path, uad=False, append=True)
