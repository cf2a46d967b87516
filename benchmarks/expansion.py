"""Precision and recall of `expand` on text that its collection has not seen.

The collection is made as the starter is, but without the test files. `--tune` measures on the
files and the half of the labels that the settings were chosen on.
"""

import argparse
import csv
from collections import Counter
from itertools import islice
from pathlib import Path

from benchmarks.common import ABSTRACTS, CACHE, DATA, target
from uad.acronyms import acronym_key
from uad.senses import same_sense
from uad.settings import Settings
from webacro import Document, build_collection, expand, expand_documents, read_documents
from webacro.build.options import no_progress
from webacro.build.starter import export_starter
from webacro.collection import open_collection
from webacro.evaluation.cases import masked_cases

BIOMEDICAL = DATA / "corpora" / "biomedical"
ARTICLES = BIOMEDICAL / "articles-01.jsonl.xz"
WIKIPEDIA = DATA / "corpora" / "general" / "wikipedia-00.jsonl.xz"
# Model-labelled: a uniform sample of the undefined tokens with two capitals in the last file.
LABELS = Path(__file__).with_name("natural_mentions.tsv")


def unseen_starter():
    whole, starter = CACHE / "unseen.sqlite", CACHE / "unseen-starter.sqlite"
    if not starter.exists():
        seen = sorted(set(BIOMEDICAL.iterdir()) - {*ABSTRACTS[-2:], ARTICLES})
        # `expand` reads no word vectors, so the quickest will do.
        quick = Settings(epochs=1, dimensions=8, window=1, fewest_examples=500, baselines=False)
        build_collection(seen, whole, uad_settings=quick)
        export_starter(open_collection(whole), starter, "documents", no_progress)
    return starter


def agrees(collection, acronym, answer, long_forms):
    """Whether the answer's sense has one of the long forms as a wording, or nearly."""
    entry = collection.entry(acronym_key(acronym))
    sense = entry.find(answer) if entry else None
    wordings = [answer] if sense is None else entry.senses[sense].variants[:20]
    return any(
        (sense is not None and entry.find(long_form) == sense)
        or any(same_sense(long_form, wording) for wording in wordings)
        for long_form in long_forms
    )


def masked(collection, documents, most_cases):
    """For each masked definition: the mention that stands in its place, and the long form."""
    cases = [case for d in documents for case in islice(masked_cases(d), most_cases)]
    texts = [Document(case.document, case.text) for case in cases]
    for case, found in zip(cases, expand_documents(texts, collection=collection), strict=True):
        mention = overlapping(found, case.starts[0], case.starts[0] + 1)
        # A definition that masking left behind, such as a translation, is no test of inference.
        if not (mention and mention.source == "defined"):
            yield mention, [case.long_form], case.acronym


def natural(collection, half):
    """For each labelled token: its mention, and its long forms, which may be none."""
    with LABELS.open(newline="", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["half"] == half]
    texts = {document.id: document.text for document in read_documents(ABSTRACTS[-1:])}
    for row in rows:
        found = expand(texts[row["id"]], collection=collection)
        mention = overlapping(found, int(row["start"]), int(row["end"]))
        yield mention, list(filter(None, row["long_forms"].split("|"))), row["token"]


def overlapping(expansion, start, end):
    return next((m for m in expansion.mentions if m.start < end and m.end > start), None)


def measure(name, collection, answers, show):
    """Precision, and the share of the acronyms that are answered correctly."""
    tally = Counter()
    for mention, long_forms, token in answers:
        answer = mention and mention.long_form
        right = bool(answer) and agrees(collection, mention.acronym, answer, long_forms)
        tally.update(acronyms=bool(long_forms), answered=bool(answer), right=right)
        if show and not right and (answer or (show > 1 and long_forms)):
            print(
                " ",
                token,
                long_forms[:1],
                "->",
                mention and (answer, mention.confidence, mention.reason),
            )
    precision, recall = (
        tally["right"] / max(tally["answered"], 1),
        tally["right"] / tally["acronyms"],
    )
    print(
        f"{name}: {tally['acronyms']} acronyms, {tally['answered']} answered,"
        f" {tally['right']} right: precision {precision:.1%}, answered correctly {recall:.1%}"
    )
    return precision, recall


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--collection")
    parser.add_argument("--show", action="count", default=0, help="list errors; twice, misses too")
    options = parser.parse_args()
    collection = open_collection(options.collection or unseen_starter())
    half = int(options.tune)
    abstracts = islice(read_documents([ABSTRACTS[-1 - half]]), 3000)
    articles = islice(read_documents([ARTICLES]), half, 200, 2)
    wikipedia = islice(read_documents([WIKIPEDIA]), half, None, 2)
    for name, answers, least in (
        ("masked, abstracts", masked(collection, abstracts, None), 0.72),
        ("naturally undefined", natural(collection, "tune" if half else "test"), 0.70),
        ("masked, full articles", masked(collection, articles, 6), None),
        ("masked, Wikipedia", masked(collection, wikipedia, 3), None),
    ):
        precision, recall = measure(name, collection, answers, options.show)
        target("precision", precision, at_least=0.95)
        if least:
            target("answered correctly", recall, at_least=least)


if __name__ == "__main__":
    main()
