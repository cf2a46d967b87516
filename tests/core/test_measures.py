import pytest

import webacro
from webacro.backends import MemoryBackend
from webacro.collection import open_collection
from webacro.methods.context import context_words
from webacro.methods.iacos import combine
from webacro.methods.measures import MEASURES
from webacro.methods.question import ranked
from webacro.query import describe


class Table:
    """A backend that knows only the counts that it is given."""

    name = corpus = "table"

    def __init__(self, counts):
        self.counts, self.batches = counts, []

    async def count(self, queries):
        self.batches.append(queries)
        return [self.counts[describe(query)] for query in queries]

    async def aclose(self):
        pass


PAPER = {
    '"information retrieval"': 366_508,
    "information": 513_072_210,
    "retrieval": 3_202_458,
    '"international relations"': 1_021_054,
    "international": 234_463_128,
    "relations": 47_716_188,
    '"information retrieval" AND corpus': 19_270,
    "corpus AND information": 2_079_155,
    "corpus AND retrieval": 55_253,
    '"international relations" AND corpus': 5_075,
    "corpus AND international": 1_020_428,
    "corpus AND relations": 281_055,
}


@pytest.mark.parametrize(
    ("context", "expected"), [([], [0.0014, 0.0072]), (["corpus"], [0.0181, 0.0078])]
)
def test_the_papers_scores_for_ir(topics, context, expected):
    result = webacro.score(
        "IR",
        context,
        candidates=["Information Retrieval", "International Relations"],
        methods=["acrodef-dice"],
        backend=Table(PAPER),
        collection=topics,
    )
    assert [round(c.scores["acrodef-dice"], 4) for c in result.candidates] == expected


def test_all_nine_formulas_from_one_batch(topics):
    counts = {"roi": 50, "region": 100, "interest": 200, '"region of interest"': 10}
    backend = Table(
        counts | {'"region of interest" AND roi': 6, 'roi NEAR "region of interest"': 4}
    )
    result = webacro.score(
        "ROI", candidates="region of interest", methods=MEASURES, backend=backend, collection=topics
    )
    assert list(result.candidates[0].scores.values()) == pytest.approx(
        [20 / 300, 10 / 20_000, 1000 / 20_000, 12 / 60, 8 / 60, 0.6, 0.4, 21.6, 6.4]
    )
    assert [len(batch) for batch in backend.batches] == [6]


def test_counts_that_contradict_each_other_are_an_error(topics):
    backend = Table({'"a1 b1"': 3, "a1": 0, "b1": 5})
    with pytest.raises(webacro.WebacroError, match="cannot be used"):
        webacro.score(
            "AB", candidates="a1 b1", methods="acrodef-mi", backend=backend, collection=topics
        )


def test_acrodef_has_no_score_for_one_word(topics):
    result = webacro.score("BZD", collection=topics)
    assert result.candidates[0].scores["acrodef-dice"] is None
    assert result.winners["acrodef-dice"] is None
    assert result.winners["iadef-dice-and"] == "benzodiazepine"


@pytest.mark.parametrize("scores", [[0.0, 0.0], [None, None], [0.5, 0.5, 0.1], [None, 0.0]])
def test_list_order_never_picks_a_winner(scores):
    assert ranked(scores).winner is None


def test_ties_take_the_worst_rank_and_zero_has_none():
    ranking = ranked([0.5, 0.9, 0.5, 0.0, None])
    assert [ranking.rank(index) for index in range(5)] == [3, 1, 3, None, None]


@pytest.mark.parametrize(
    ("measure", "winners"),
    [
        ([0.9, 0.5, 0.1], [0, 0, 0]),
        ([0.5, 0.9, 0.1], [None, 0, 0]),
        ([0.5, 0.9, 0.5], [None, None, 0]),
        ([0.0, 0.9, 0.0], [None, None, None]),
    ],
)
def test_iacos_is_the_cosine_winner_or_nothing(measure, winners):
    cosine = ranked([0.8, 0.3, 0.2])
    assert [combine(cosine, ranked(measure), depth).winner for depth in (1, 2, 3)] == winners


def test_cosine_by_hand(topics):
    backend = MemoryBackend(
        ["red red alpha beta of green", "far " * 30 + "x " * 12 + "alpha bravo"]
    )
    result = webacro.score(
        "AB",
        text="the red blue",
        candidates=["alpha beta", "alpha bravo"],
        methods="cosine",
        backend=backend,
        collection=topics,
    )
    assert [c.scores["cosine"] for c in result.candidates] == pytest.approx([2 / 10**0.5, 0])


@pytest.mark.parametrize(
    ("rule", "first"), [("frequent", "study"), ("names", "boston"), ("rare", "golgi")]
)
def test_the_three_contexts(topics, rule, first):
    collection = open_collection(topics)
    text = "The PKD PKD PKD PKDs study of the study in Boston. Results: the golgi study of 7 7 7 7."
    assert context_words(text, "PKD", collection, collection.stop_words, rule)[0] == first
