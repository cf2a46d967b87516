"""`fused`: a calibrated ranker over several kinds of evidence, which can also say "unknown"."""

from collections.abc import Sequence

from uad.mentions import occurrences
from webacro.backends.protocol import Uncountable
from webacro.methods.fused.contexts import Context, focused, read_text
from webacro.methods.fused.model import Fused, Puzzle, Verdict
from webacro.methods.question import Outcome, Outcomes, Question, Ranking, Sources, ranked
from webacro.query import term


async def score(_names: Sequence[str], questions: Sequence[Question], sources: Sources) -> Outcomes:
    fused = sources.collection.part(Fused)
    puzzles = [_puzzle(question, fused) for question in questions]
    texts = await _containing_texts(puzzles, sources)
    outcomes: list[Outcome] = []
    for question, puzzle, verdict in zip(
        questions, puzzles, fused.judge(puzzles, texts), strict=True
    ):
        ranking = _ranking(verdict)
        if sources.explain:
            deciding = fused.deciding_words(question.text, puzzle, verdict, texts)
            ranking = ranking._replace(evidence=deciding)
        outcomes.append(ranking)
    return {"fused": outcomes}


def _puzzle(question: Question, fused: Fused) -> Puzzle:
    acronym, text = question.acronym, question.text
    spans = [found[:2] for found in occurrences(text, {acronym: acronym})]
    context = focused(Context._make(read_text(text, spans, fused.vocabulary)))
    long_forms = tuple([candidate.long_form for candidate in question.candidates])
    return Puzzle(acronym, context, long_forms, question.closed)


async def _containing_texts(
    puzzles: Sequence[Puzzle], sources: Sources
) -> dict[str, Sequence[str]]:
    """For each candidate that is not among the collection's senses, its top results."""
    phrases = {
        long_form: term(long_form)
        for acronym, long_forms in {(puzzle.acronym, puzzle.long_forms) for puzzle in puzzles}
        for long_form in long_forms or ()
        if not (entry := sources.collection.entry(acronym)) or entry.find(long_form) is None
    }
    results = await sources.client.search(sorted(phrases.values(), key=str)) if phrases else {}
    return {
        long_form: texts
        for long_form, phrase in phrases.items()
        if not isinstance(texts := results[phrase], Uncountable) and texts
    }


def _ranking(verdict: Verdict) -> Ranking:
    scores = verdict.probabilities.tolist()
    return Ranking(scores, None, verdict.doubt) if verdict.doubt else ranked(scores)
