"""UAD against its baselines, and its ablations, as in Ciosici, Sommer & Assent (2019).

One file of abstracts, split by document. Each ablation changes the default settings in one way.
"""

import tempfile
from dataclasses import replace

from gensim.models import KeyedVectors

import uad
from benchmarks.common import ABSTRACTS
from benchmarks.uad_speed import Bench
from webacro import read_documents
from webacro.evaluation import tables
from webacro.methods.vectors import NAMES

PLAIN = uad.Settings(baselines=False)
BACKGROUND = replace(PLAIN, background_words=uad.PAPER.background_words)
# Accuracy and macro F1 on PubMed with stop words removed: the paper's Tables 3, 5, 7, 12 and 13.
PUBLISHED = {
    "frequency": "73.4 / 18.0",
    "sbe": "69.3 / 69.3",
    "distr-sim": "62.9 / 62.3",
    "uad": "78.0 / 75.2",
    "background text": "77.6 / 74.9",
    "stop words kept": "62.0 / 67.7",
    "pretrained start": "71.2 / 73.4",
    "CBOW": "74.7 / 68.1",
    "GloVe": "82.2 / 69.0 (Wikipedia, where UAD has 94.3 / 91.0)",
}


def pretrained(path):
    """The paper's Google News vectors are stood in for by vectors from another file."""
    model = uad.train((document.text for document in read_documents(ABSTRACTS[1:2])), PLAIN)
    vectors = KeyedVectors(PLAIN.dimensions)
    vectors.add_vectors(model.words, model.word_vectors[PLAIN.algorithm])
    vectors.save_word2vec_format(str(path), binary=True)
    return str(path)


def show(name, found):
    figures = found.accuracy, found.weighted_f1, found.macro_f1, found.minority_accuracy
    interval = f"{tables.percent(found.accuracy_low)}-{tables.percent(found.accuracy_high)}"
    cells = [name, interval, *map(tables.percent, figures), PUBLISHED.get(name, "-")]
    print("{:17}{:>10}{:>9}{:>12}{:>9}{:>9}  {}".format(*cells), flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        trained, _ = bench.train("default", uad.Settings())
        cases = bench.cases_within(trained)
        section = bench.measure(trained, cases, NAMES)
        print(tables.summary(section), tables.correlation(section), sep="\n")
        print(f"{'95% CI':>27} accuracy weighted F1 macro F1 minority  paper's accuracy / macro F1")
        for name, found in section.methods.items():
            show(name, found)
        for name, settings in {
            "background text": BACKGROUND,
            "stop words kept": replace(PLAIN, keep_stop_words=True),
            "pretrained start": replace(PLAIN, pretrained=pretrained(bench.folder / "start.bin")),
            "CBOW": replace(PLAIN, algorithm="cbow"),
            "GloVe": replace(PLAIN, algorithm="glove"),
        }.items():
            show(name, bench.measure(bench.train(name, settings)[0], cases).methods["uad"])


if __name__ == "__main__":
    main()
