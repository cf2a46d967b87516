"""Sense merging, end to end: are the two wordings of each labelled pair variants of one sense?

Builds a collection from the whole biomedical corpus, which the pairs were drawn from. Name a
collection file to use one that is built already.
"""

import csv
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from hashlib import sha256
from pathlib import Path

from benchmarks.common import DATA, target
from uad.acronyms import acronym_key
from uad.senses import group_senses, same_sense

WEBACRO = [sys.executable, "-c", "from webacro.cli import main; main()"]


def senses_by_wording(collection):
    """The long form of the sense that each (acronym, wording) belongs to."""
    command = [*WEBACRO, "senses", "--collection", collection, "--format", "jsonl"]
    entries = map(json.loads, subprocess.check_output(command).splitlines())
    return {
        (entry["acronym"], wording): sense["long_form"]
        for entry in entries
        for sense in entry["senses"]
        for wording in sense["variants"]
    }


def built_senses():
    with tempfile.TemporaryDirectory() as folder:
        collection = Path(folder) / "biomedical.db"
        corpus = DATA / "corpora" / "biomedical"
        command = [*WEBACRO, "build", corpus, "--collection", collection, "--no-uad"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return senses_by_wording(collection)


def by_papers_rule(a, b):
    return len(group_senses({"": {a: [0], b: [1]}}, merge="paper")[""]) == 1


def main():
    sense_of = senses_by_wording(sys.argv[1]) if len(sys.argv) > 1 else built_senses()
    with (DATA / "sense-pairs.tsv").open(encoding="utf-8") as lines:
        pairs = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    merged = defaultdict(lambda: {"same": [], "different": []})
    for pair in pairs:
        acronym, label = acronym_key(pair["acronym"]), pair["label"]
        a, b = pair["long_form_a"], pair["long_form_b"]
        senses = [sense_of.get((acronym, wording)) for wording in (a, b)]
        merged["paper's rule, pair by pair"][label].append(by_papers_rule(a, b))
        merged["wording alone, pair by pair"][label].append(same_sense(a, b))
        together = None not in senses and senses[0] == senses[1]
        merged["build, unmined pairs as apart"][label].append(together)
        if None not in senses:
            merged["build, mined pairs"][label].append(together)
            half = sha256(acronym.encode()).digest()[0] % 2
            merged[f"build, mined pairs, half {half}"][label].append(together)
    for name, labels in sorted(merged.items()):
        shares = [f"{sum(each)}/{len(each)} {label}" for label, each in labels.items()]
        print(f"{name:32} merges {' and '.join(shares)}")

    def percent(name, label):
        return 100 * sum(merged[name][label]) / len(merged[name][label])

    # Each target is judged on the count that is harder for it.
    same = percent("build, unmined pairs as apart", "same")
    different = percent("build, mined pairs", "different")
    met = [
        target("% of same pairs merged", same, at_least=80),
        target("% of different pairs merged", different, at_most=2),
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
