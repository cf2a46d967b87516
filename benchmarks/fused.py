"""`fused` beside Adeft and UAD, with the same senses and splits.

Nine files of abstracts train, and the masked definitions in the tenth test. Candidates are the
senses that five or more training documents define, for acronyms with two or more of them. Adeft
is trained on masked texts of the kind that it is tested on. Times are CPU seconds.
"""

import argparse
import gc
import random
import time
import warnings
from collections import defaultdict
from itertools import islice

import numpy as np
from adeft.modeling.classify import AdeftClassifier
from sklearn.metrics import f1_score

from benchmarks.common import ABSTRACTS, CACHE, target, timed
from benchmarks.expansion import agrees
from uad.acronyms import acronym_key
from webacro import build_collection, extract, read_documents
from webacro.api.arguments import run
from webacro.backends import open_backend
from webacro.build.corpus import Corpus
from webacro.build.fused import train_fused
from webacro.build.inventory import numbered, take_inventory
from webacro.build.options import no_progress
from webacro.build.sets import Terms
from webacro.client import Client
from webacro.collection import Collection, open_collection
from webacro.collection.writing import writing
from webacro.evaluation.cases import masked_cases
from webacro.methods import run_methods
from webacro.methods.question import Question, Sources

FEWEST_DOCUMENTS = 5


def cpu(function, *args):
    return timed(function, *args, clock=time.process_time)


def quickest(function, *args):
    return min((cpu(function, *args) for _ in range(3)), key=lambda outcome: outcome[1])


def labelled(files, collection, candidates):
    """For each kind of context and each acronym: masked texts, and the index of their sense."""

    def variants(acronym, long_form):
        sense = collection.entry(acronym).find(long_form) if acronym in candidates else None
        return () if sense is None else collection.entry(acronym).senses[sense].variants

    cases = {"sentence": defaultdict(list), "abstract": defaultdict(list)}
    choose = random.Random(0).choice
    for document in read_documents(files):
        defined = {acronym_key(found.acronym) for found in extract(document.text).definitions}
        if defined.isdisjoint(candidates):
            continue
        for case in masked_cases(document, variants):
            if case.acronym in candidates:
                sense = collection.entry(case.acronym).find(case.long_form)
                if sense is not None and sense < len(candidates[case.acronym]):
                    cases["sentence"][case.acronym].append((choose(case.sentences), sense))
                    cases["abstract"][case.acronym].append((case.text, sense))
    return cases


def train_adeft(cases):
    models = {}
    for acronym, pairs in cases.items():
        texts, labels = zip(*((text, str(sense)) for text, sense in pairs), strict=True)
        if len(set(labels)) > 1:
            models[acronym] = AdeftClassifier([acronym], sorted(set(labels)), random_state=0)
            models[acronym].train(list(texts), list(labels))
    return models


def ask_adeft(models, cases):
    return [
        int(label)
        for acronym, pairs in cases.items()
        for label in models[acronym].predict([text for text, _ in pairs])
    ]


def ask(method, collection, candidates, cases):
    """Each case's ranking, from its raw text."""
    questions = [
        Question(acronym, candidates[acronym], text, (), closed=True)
        for acronym, pairs in cases.items()
        for text, _ in pairs
    ]
    return answer(method, collection, questions)


def answer(method, collection, questions):
    client = Client(open_backend("local", collection=collection))
    return run(
        run_methods([method], questions, Sources(collection, client, collection.stop_words))
    )[method]


def training_seconds(collection, candidates):
    """To train `fused` on the mined corpus: for every acronym, then for those that Adeft has."""
    scratch = CACHE / "fused-timing.sqlite"
    with writing(scratch, start_from=collection.path) as writer:
        corpus = Corpus(writer, collection.about.stop_words)
        every = take_inventory(corpus, collection.about.merge)
        same = numbered({acronym: every.entries[acronym] for acronym in candidates})
        seconds = [
            cpu(lambda i: train_fused(corpus, i, Terms(corpus, i), writer, no_progress), inventory)[
                1
            ]
            for inventory in (every, same)
        ]
    scratch.unlink()
    return seconds


def calibration_error(confidences, right):
    bins = np.minimum(confidences * 10, 9).astype(int)
    return np.abs(np.bincount(bins, confidences - right)).sum() / len(right)


def open_calibration(collection, test):
    """With every sense a candidate and "unknown" allowed, for any acronym that has a sense."""
    cases = [
        case
        for document in islice(read_documents([test]), 6000)
        for case in masked_cases(document)
        if collection.entry(case.acronym)
    ]
    entries = [collection.entry(case.acronym) for case in cases]
    for kind, texts in (
        ("sentences", [c.sentences[-1] for c in cases]),
        ("abstracts", [c.text for c in cases]),
    ):
        questions = [
            Question(c.acronym, e.senses, t, ())
            for c, e, t in zip(cases, entries, texts, strict=True)
        ]
        scores = [ranking.scores for ranking in answer("fused", collection, questions)]
        right = [
            agrees(collection, c.acronym, e.senses[best].long_form, [c.long_form])
            for c, e, best in zip(cases, entries, map(np.argmax, scores), strict=True)
        ]
        error = calibration_error(np.array(list(map(max, scores))), np.array(right))
        target(f"calibration error on {len(cases)} open {kind}", error, at_most=0.03)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tune", action="store_true", help="a quicker run, tested on the ninth file"
    )
    tune = parser.parse_args().tune
    warnings.simplefilter("ignore")
    *training, test = ABSTRACTS[:-1] if tune else ABSTRACTS
    path = CACHE / f"abstracts-{len(training)}.sqlite"
    if not path.exists():
        build_collection(training, path, uad=not tune)
    collection = open_collection(path)
    candidates = {
        acronym: senses
        for acronym, entry in collection.entries()
        if len(senses := tuple(s for s in entry.senses if s.documents >= FEWEST_DOCUMENTS)) > 1
    }
    if tune:
        candidates = dict(list(candidates.items())[::3])
    examples, tests = (labelled(files, collection, candidates) for files in (training, [test]))
    gc.freeze()  # Or both sides would pay for sweeps over the examples.
    for_all, for_same = training_seconds(collection, candidates)
    print(f"fused trains in {for_same:.1f} s for Adeft's acronyms, and {for_all:.1f} s for all")
    open_calibration(collection, test)
    for kind in examples:
        models, adeft_training = cpu(train_adeft, examples[kind])
        cases = {acronym: pairs for acronym, pairs in tests[kind].items() if acronym in models}
        truth = [f"{acronym} {sense}" for acronym, pairs in cases.items() for _, sense in pairs]
        print(f"\n{kind}s: {len(truth)} cases of {len(cases)} of {len(models)} acronyms")
        adeft, adeft_seconds = quickest(ask_adeft, models, cases)
        fresh = Collection(path)
        _, loading = cpu(ask, "fused", fresh, candidates, cases)
        fused, fused_seconds = quickest(ask, "fused", fresh, candidates, cases)
        winners = {"Adeft": adeft, "fused": [ranking.winner for ranking in fused]}
        for method in ("uad", "frequency"):
            winners[method] = [
                getattr(r, "winner", None) for r in ask(method, fresh, candidates, cases)
            ]
        errors, macro = {}, {}
        for name, found in winners.items():
            answers = [f"{t.rsplit(' ', 1)[0]} {w}" for t, w in zip(truth, found, strict=True)]
            errors[name] = np.mean(np.array(answers) != truth)
            macro[name] = f1_score(truth, answers, labels=sorted(set(truth)), average="macro")
            print(f"  {name:10} error {errors[name]:.2%}  macro F1 {macro[name]:.1%}")
            if name == "fused":
                confidences = np.array([max(ranking.scores) for ranking in fused])
                calibration = calibration_error(confidences, np.array(answers) == truth)
        print(
            f"  Adeft trains in {adeft_training:.0f} s and predicts in {adeft_seconds:.2f} s; fused"
            f" predicts in {fused_seconds:.2f} s ({loading:.2f} s with loading its models)"
        )
        target("error over Adeft's", errors["fused"] / errors["Adeft"], at_most=0.5)
        target("error over UAD's", errors["fused"] / errors["uad"], at_most=1 / 3)
        target("macro F1 lead", macro["fused"] - max(macro["Adeft"], macro["uad"]), at_least=0)
        target("calibration error", calibration, at_most=0.03)
        target("training speed over Adeft's", adeft_training / for_same, at_least=10)
        target("prediction speed over Adeft's", adeft_seconds / fused_seconds, at_least=2)


if __name__ == "__main__":
    main()
