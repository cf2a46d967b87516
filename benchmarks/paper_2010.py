"""Tables 3 to 5 of Roche & Prince (2010) on all the abstracts, beside the paper's figures."""

from benchmarks.common import ABSTRACTS
from webacro import compare
from webacro.evaluation.charts import pareto_front
from webacro.evaluation.tables import summary

DOCUMENTS = 204
# The paper's documents with the right sense among the first 1, 2 and 3, and its sum of ranks.
RANKS = {
    "acrodef-dice": (73, 127, 161, 470),
    "acrodef-mi": (62, 111, 149, 516),
    "acrodef-mi3": (72, 118, 165, 481),
    "iadef-dice-and": (111, 150, 174, 389),
    "iadef-dice-near": (104, 142, 174, 403),
    "iadef-mi-and": (94, 139, 169, 422),
    "iadef-mi-near": (90, 137, 170, 424),
    "iadef-mi3-and": (104, 145, 174, 401),
    "iadef-mi3-near": (102, 146, 170, 405),
}
# The paper's right answers, and its answers.
ANSWERS = {
    "cosine": (146, 204),
    "iadef-dice-and": (111, 204),
    "iacos-1": (85, 99),
    "iacos-2": (113, 142),
    "iacos-3": (125, 166),
}


def beside(ours, papers):
    return "".join(f"  {100 * a:5.1f} ({100 * b:4.1f})" for a, b in zip(ours, papers, strict=True))


def main():
    report = compare(
        ABSTRACTS,
        methods=[*RANKS, *ANSWERS, "frequency"],
        contexts="document",
        fewest_candidates=4,
        most_candidates=6,
        context_size=1,
    )
    section = report.contexts["document"]
    print(report.design, summary(section), "The paper's figures are in brackets.", sep="\n")
    print(f"\nTables 3 and 4: ranks 1, ≤2 and ≤3; sum of ranks per {DOCUMENTS} cases; coverage")
    for name, (*counts, total) in RANKS.items():
        own = report.methods[name]
        ranks = beside((own.rank_1, own.rank_2, own.rank_3), [n / DOCUMENTS for n in counts])
        scaled = own.sum_of_ranks * DOCUMENTS / report.cases
        print(f"{name:16}{ranks}  {scaled:4.0f} ({total})  {100 * own.coverage:.1f}")
    print("\nTable 5: precision and recall")
    for name, (right, answers) in ANSWERS.items():
        own = report.methods[name]
        papers = right / answers, right / DOCUMENTS
        print(f"{name:16}{beside((own.precision, own.accuracy), papers)}")
    print(f"\nfrequency, which the paper did not try: {report.methods['frequency'].accuracy:.1%}")
    print("Pareto front:", ", ".join(pareto_front(section)))


if __name__ == "__main__":
    main()
