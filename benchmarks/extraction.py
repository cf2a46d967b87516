"""Definition extraction beside its peers: F1 on the gold sets, and speed on abstracts."""

import gzip
import json
import lzma
import os
import random
import string
import sys
import time
import zlib
from contextlib import contextmanager

import abbreviation_extractor
import pyab3p

from benchmarks.common import ABSTRACTS, DATA, target, timed
from uad.definitions import find_definitions

GOLD_SETS = ("ab3p", "medstract", "acx_wikipedia")
BATCH = 200
FILLS = ("(", "[", "()", "(a)", "(AB) ", "word (AB) ", "((((AB))))", "alpha beta (AB) ")

_ab3p = pyab3p.Ab3p()
EXTRACTORS = {
    "webacro": lambda text: [(d.acronym, d.long_form) for d in find_definitions(text)],
    "pyab3p": lambda text: [(d.short_form, d.long_form) for d in _ab3p.get_abbrs(text)],
    "abbreviation-extractor": lambda text: [
        (d.abbreviation, d.definition)
        for d in abbreviation_extractor.extract_abbreviation_definition_pairs(text)
    ],
}


@contextmanager
def muted_stderr():
    """pyab3p prints a whole document for each sentence that it cannot place."""
    saved = os.dup(2)
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def normalised(pairs):
    return {(acronym, " ".join(long_form.lower().split())) for acronym, long_form in pairs}


def f1(answers):
    """F1 in percent over (found, gold) sets of pairs."""
    right = sum(len(found & gold) for found, gold in answers)
    return 200 * right / sum(len(found) + len(gold) for found, gold in answers)


def accuracy(name):
    with gzip.open(DATA / "extraction" / f"{name}.jsonl.gz", "rt") as lines:
        records = [json.loads(line) for line in lines]
    scores = {}
    for extractor, extract in EXTRACTORS.items():
        halves = [], []
        for record in records:
            with muted_stderr():
                answer = normalised(extract(record["text"])), normalised(record["pairs"])
            halves[zlib.crc32(record["id"].encode()) % 2].append(answer)
        scores[extractor] = f1(halves[0] + halves[1])
        print(
            f"{name:14} {extractor:23} F1 {scores[extractor]:.1f}"
            f"  (studied half {f1(halves[0]):.1f}, held-out half {f1(halves[1]):.1f})"
        )
    lead = scores["webacro"] - scores["pyab3p"]
    return target(f"F1 points above pyab3p on {name}", lead, at_least=2)


def speed():
    """Each text is read once, as in a build; the extractors take turns, to share any noise."""
    with lzma.open(ABSTRACTS[-1], "rt") as lines:
        texts = [json.loads(line)["text"] for line in lines]
    seconds = dict.fromkeys(EXTRACTORS, 0.0)
    for start in range(0, len(texts), BATCH):
        for extractor, extract in EXTRACTORS.items():
            with muted_stderr():
                batch = map(extract, texts[start : start + BATCH])
                seconds[extractor] += timed(list, batch, clock=time.process_time)[1]
    megabytes = sum(len(text.encode()) for text in texts) / 1e6
    for extractor, spent in seconds.items():
        print(f"{extractor:23} {megabytes / spent:.1f} MB per CPU second")
    return target("times pyab3p's speed", seconds["pyab3p"] / seconds["webacro"], at_least=4)


def growth():
    """One line full of brackets, at two sizes."""
    unit = "a (b) [c (d, e)] body mass (BM) (( x) (n = 3) [12] some more words (see f(x)) and "
    spent = [
        timed(find_definitions, unit * (size // len(unit)), clock=time.process_time)[1]
        for size in (500_000, 5_000_000)
    ]
    return target("time for 10 times the line, over its time", spent[1] / spent[0], at_most=15)


def fills(size):
    """Lines of nothing but brackets, of `size` characters each."""
    for unit in FILLS:
        yield repr(unit), unit * (size // len(unit))
    choose = random.Random(0).choices
    words = ["".join(choose(string.ascii_lowercase, k=3 + n % 7)) for n in range(20_000)]
    acronyms = ["".join(choose(string.ascii_uppercase, k=2 + n % 3)) for n in range(20_000)]
    units = (f"{' '.join(choose(words, k=3))} ({choose(acronyms)[0]}) " for _ in range(size // 27))
    yield "random words and acronyms", "".join(units)


def long_lines(megabytes):
    for name, line in fills(int(megabytes * 1e6)):
        seconds = timed(find_definitions, line, clock=time.process_time)[1]
        print(f"{megabytes:g} MB of {name:26} {seconds:.1f} CPU seconds", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        long_lines(float(sys.argv[1]))
        sys.exit()
    met = [speed(), *map(accuracy, GOLD_SETS), growth()]
    sys.exit(not all(met))
