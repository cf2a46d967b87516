"""A model-written corpus in which each sense has a topic of its own."""

import random

from webacro import Document

TOPICS = {
    "PC": {
        "prostate cancer": "tumour biopsy androgen metastasis gland oncology antigen staging",
        "personal computer": "keyboard software laptop monitor processor desktop memory disk",
        "principal component": "variance eigenvalue loading matrix rotation factor axis scree",
    },
    "MS": {
        "multiple sclerosis": "myelin lesion relapse neurology spinal disability plaque nerve",
        "mass spectrometry": "peptide ion fragment charge spectra electrospray analyte peak",
    },
}
FILLER = "study result method group value report level sample change effect trial model".split()  # noqa: SIM905


def text(rng, acronym, long_form, topic):
    def some(count):
        return " ".join(
            rng.choice(topic.split() if rng.random() < 0.7 else FILLER) for _ in range(count)
        )

    return (
        f"We saw {some(4)} in the {long_form} ({acronym}) with {some(4)}."
        f" The {some(3)} of {acronym} had {some(5)}. Then came {some(6)}."
    )


def documents(count=300, *, seed=0, senses_at_random=False):
    """With `senses_at_random`, a document's topic says nothing about its sense."""
    rng = random.Random(seed)
    made = []
    for number in range(count):
        acronym = rng.choice(list(TOPICS))
        long_form, other = rng.choices(list(TOPICS[acronym]), k=2)
        topic = TOPICS[acronym][other if senses_at_random else long_form]
        made.append(Document(f"d{number}", text(rng, acronym, long_form, topic)))
    return made


def texts(count=300):
    return [document.text for document in documents(count)]


def accuracy(predict):
    """Of a function from an acronym and three words of a topic to a long form."""
    replies = [
        predict(acronym, " ".join(topic.split()[start : start + 3])) == long_form
        for acronym, senses in TOPICS.items()
        for long_form, topic in senses.items()
        for start in range(6)
    ]
    return sum(replies) / len(replies)
