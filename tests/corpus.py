"""A model-written corpus, generated from a seed: each sense comes with a topic of its own."""

import json
import random

from webacro import Document

TOPICS = {
    ("PKD", "polycystic kidney disease"): "kidney cysts renal dialysis tubules inherited",
    ("PKD", "protein kinase D"): "kinase phosphorylation signalling substrate golgi enzyme",
    ("RA", "rheumatoid arthritis"): "joints synovial swelling methotrexate autoimmune stiffness",
    ("RA", "retinoic acid"): "embryo vitamin differentiation gradient hindbrain retinol",
    ("OR", "odds ratio"): "cohort logistic adjusted exposure confounders regression",
    ("BZD", "benzodiazepine"): "sedation anxiety withdrawal insomnia prescribing tolerance",
}
FILLER = "study found results showed samples measured groups higher lower effect".split()  # noqa: SIM905


def documents(count, seed=0):
    choose = random.Random(seed)
    for number in range(count):
        (acronym, long_form), topic = list(TOPICS.items())[number % len(TOPICS)]

        def some(size, topic=topic):
            return " ".join(choose.choices(topic.split() + FILLER, k=size))

        text = f"We studied {long_form} ({acronym}) and {some(8)}."
        text += f" The {some(3)} of {acronym} was {some(9)}."
        yield Document(f"{seed}-{number}", text)


def write_jsonl(path, records):
    path.write_text("".join(json.dumps({"id": d.id, "text": d.text}) + "\n" for d in records))
    return path
