import asyncio
import dataclasses
import pickle
import subprocess
import sys

import pytest

import webacro
from uad.definitions import Definition
from webacro.backends import MemoryBackend
from webacro.errors import UnknownAcronymError


def test_every_exported_name_loads():
    assert sorted(name for names in webacro._HOMES.values() for name in names) == webacro.__all__
    assert all(getattr(webacro, name) for name in webacro.__all__)


def test_results_are_frozen_and_pickle(topics):
    text = "Heart rate (HR) and PKD."
    for result in (
        webacro.score("PKD", "kidney", explain=True, collection=topics),
        webacro.expand(text, collection=topics),
        webacro.extract(text),
    ):
        assert pickle.loads(pickle.dumps(result)) == result
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, dataclasses.fields(result)[0].name, "")


def test_plain_and_async_forms_agree_inside_a_loop(topics):
    async def both():
        return (
            (
                webacro.score("RA", ["joints"], collection=topics),
                webacro.expand("RA", collection=topics),
            ),
            (
                await webacro.score_async("RA", ["joints"], collection=topics),
                await webacro.expand_async("RA", collection=topics),
            ),
        )

    plain, awaited = asyncio.run(both())
    assert plain == awaited


def test_plurals_are_one_acronym_and_case_is_not(topics):
    assert (
        webacro.score("PKDs", collection=topics).candidates
        == webacro.score("PKD", collection=topics).candidates
    )
    with pytest.raises(UnknownAcronymError, match="did you mean PKD"):
        webacro.score("pkd", collection=topics)


def test_candidates_are_echoed_as_typed(topics):
    result = webacro.score(
        "RA", "joints", candidates=["Rheumatoid-Arthritis", "right atrium"], collection=topics
    )
    assert [(c.long_form, c.documents) for c in result.candidates] == [
        ("Rheumatoid-Arthritis", 30),
        ("right atrium", 0),
    ]
    assert result.winners["fused"] == result.winners["iadef-dice-and"] == "Rheumatoid-Arthritis"


def test_a_backends_results_add_candidates(topics):
    backend = MemoryBackend(
        ["The right atrium (RA) was large.", "Rheumatoid arthritis (RA) hurts."]
    )
    result = webacro.score("RA", backend=backend, collection=topics)
    assert sorted(c.long_form for c in result.candidates) == [
        "retinoic acid",
        "rheumatoid arthritis",
        "right atrium",
    ]


def test_a_passage_that_defines_the_acronym_decides(topics):
    result = webacro.score("RA", text="The right atrium (RA) was measured.", collection=topics)
    assert result.winners["fused"] == "right atrium"


def test_the_extractor_and_stop_words_can_be_replaced(tmp_path):
    path = tmp_path / "c.sqlite"
    webacro.build_collection(
        [webacro.Document("1", "XY means big gap")],
        path,
        uad=False,
        stop_words=["Big"],
        extractor=lambda text: [Definition("XY", text[9:], 0, 2, 9, len(text))],
    )
    [sense] = webacro.score("XY", collection=path).candidates
    assert (sense.long_form, sense.scores["acrodef-dice"]) == ("big gap", None)
    assert (
        webacro.score("XY", stop_words=[], collection=path).candidates[0].scores["acrodef-dice"]
        == 1
    )


def test_scoring_imports_no_heavy_library():
    code = (
        "import sys, webacro; webacro.score('PKD', 'kidney'); webacro.expand('PKD in the kidney');"
        "print({'scipy', 'sklearn', 'gensim', 'aiohttp', 'matplotlib', 'lxml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
