"""Accuracy and macro F1 on the public labelled sets. There is no target, and nothing was tuned."""

from benchmarks.common import CACHE, DATA
from webacro import build_collection, compare

METHODS = ("fused", "uad", "frequency", "cosine", "iadef-dice-and")
SETS = ("sciad.dev", "sdu22_en_sci.dev", "sdu22_en_sci.train", "sdu22_fr.dev", "sdu22_fr.train")


def main():
    acl = CACHE / "acl.sqlite"
    build_collection(sorted((DATA / "corpora" / "general").glob("acl-*")), acl)
    print("| set | cases | " + " | ".join(f"`{name}`" for name in METHODS) + " |")
    for name, collection in [*((name, acl) for name in SETS), ("uad_wiki.test", None)]:
        cases = DATA / "disambiguation" / f"{name}.jsonl.gz"
        [section] = compare(cases=cases, collection=collection, methods=METHODS).contexts.values()
        figures = (section.methods[method] for method in METHODS)
        cells = " | ".join(f"{100 * f.accuracy:.1f} / {100 * f.macro_f1:.1f}" for f in figures)
        print(f"| `{name}` | {section.cases:,} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
