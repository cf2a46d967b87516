"""UAD's default settings against the paper's: CPU time to train, and accuracy on the same cases.

The defaults were tuned on the second file of abstracts; this uses the first. The paper's settings
alone take over five minutes of CPU.
"""

import tempfile
import time
from dataclasses import replace
from pathlib import Path

import gensim  # noqa: F401  (so that no timing includes its import)

from benchmarks.common import ABSTRACTS, target, timed
from uad import PAPER, Settings
from webacro import read_documents
from webacro.api.arguments import run
from webacro.backends import open_backend
from webacro.build.corpus import Corpus
from webacro.build.inventory import take_inventory
from webacro.build.options import BuildOptions, no_progress
from webacro.build.vectors import store_vectors
from webacro.client import Client
from webacro.collection import Collection
from webacro.collection.writing import writing
from webacro.evaluation.folds import FoldMaker
from webacro.evaluation.options import CompareOptions
from webacro.evaluation.sections import section_of
from webacro.evaluation.trials import Round, Trial
from webacro.methods.vectors import Vectors

OPTIONS = CompareOptions(methods=("uad",), contexts=("sentence",), build=BuildOptions(uad=False))


class Bench:
    """One split of the first file, on which UAD is trained again and again."""

    def __init__(self, folder):
        self.folder = Path(folder)
        [fold] = FoldMaker(self.folder, OPTIONS, no_progress).masked(read_documents(ABSTRACTS[:1]))
        self.untrained, self.cases = fold.collection, fold.cases["sentence"]

    def train(self, name, settings):
        """The trained collection, and the CPU seconds from the mined corpus to stored vectors."""
        path = self.folder / name
        with writing(path, start_from=self.untrained.path) as writer:
            corpus = Corpus(writer, self.untrained.stop_words)
            arguments = corpus, take_inventory(corpus, "full"), settings, writer, no_progress
            _, seconds = timed(store_vectors, *arguments, clock=time.process_time)
        return Collection(path), seconds

    def cases_within(self, collection):
        """The cases narrowed to the senses that have vectors, as the paper narrows its data."""
        narrowed = []
        for case in self.cases:
            kept, _ = collection.part(Vectors).of_senses("uad", case.acronym, case.candidates)
            if len(kept) > 1 and case.answer in kept:
                candidates = tuple(case.candidates[place] for place in kept)
                narrowed.append(
                    replace(case, candidates=candidates, answer=kept.index(case.answer))
                )
        return narrowed

    def measure(self, collection, cases, methods=("uad",)):
        client, trial = Client(open_backend("local", collection=collection)), Trial()
        each = Round(cases, collection, client, replace(OPTIONS, methods=methods))
        run(each.run(trial, lambda *_: None))
        return section_of(trial, OPTIONS.seed)


def main():
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        default, own_seconds = bench.train("default", Settings(baselines=False))

        def against(name, settings):
            peer, seconds = bench.train(name, replace(settings, baselines=False))
            cases = bench.cases_within(peer)
            own, other = (bench.measure(c, cases).methods["uad"] for c in (default, peer))
            print(f"{name}: {len(cases):,} of {len(bench.cases):,} sentences have vectors")
            for label, found, took in (("default", own, own_seconds), ("peer", other, seconds)):
                print(
                    f"  {label}: {took:.1f} s, accuracy {found.accuracy:.1%}"
                    f" ({found.accuracy_low:.1%} to {found.accuracy_high:.1%})",
                    flush=True,
                )
            return seconds / own_seconds, 100 * (other.accuracy - own.accuracy)

        # This shows how much of the gain comes from leaving out the background text.
        same_text = replace(PAPER, fewest_examples=Settings().fewest_examples, background_words=0)
        against("the paper's word2vec on the default's text", same_text)
        ratio, lost = against("the paper's settings", PAPER)
    target("times as fast as the paper's settings", ratio, at_least=4)
    target("points of accuracy lost", lost, at_most=1)


if __name__ == "__main__":
    main()
