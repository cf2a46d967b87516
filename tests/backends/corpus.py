"""A small model-written corpus, and a brute-force count that shares no code with the backends."""

import asyncio
import re

from uad.tokens import words
from webacro.client import Client
from webacro.query import Near, term
from webacro.readers import Document

TEXTS = [
    "Swollen joints\nJuvenile arthritis (JA) often begins in one knee, and JA may later spread.",
    "Children with juvenile arthritis had less knee pain after swimming twice a week.",
    "A registry of JA lists knee, wrist and ankle findings in juvenile arthritis.",
    "Wounded leaves\nJasmonic acid (JA) builds up in a leaf within minutes of an insect bite.",
    "Spraying jasmonic acid on a leaf slowed growth, as JA does in the root.",
    "Hyaluronic acid was injected into the knee of adults with arthritis.",
    "Juvenile salmon swim upstream; their arthritis has never been studied.",
    "A joint angle (JA) sensor was strapped above the knee of each runner.",
    "Crohn's disease (CD) narrows the bowel, and CD often returns after surgery.",
    "In Crohn's disease the knee may swell too.",
    "Protein S deficiency raises the risk of clots.",
    "Ménière attacks eased with 5 µg of a β-blocker.",
    "JA " + "pad " * 16 + "juvenile arthritis",
    "JA " + "pad " * 17 + "juvenile arthritis",
    "juvenile arthritis " + "pad " * 16 + "JA knee",
    "juvenile arthritis " + "pad " * 17 + "JA",
    "JA arthritis juvenile",
    "HeLa cells divide daily.",
    "HeLa cells, or HeLa for short, are hardy.",
    "Jasmonate, called JA here, closes pores.",
]
DOCUMENTS = [Document(f"d{number}", text) for number, text in enumerate(TEXTS)]
CANDIDATES = ["juvenile arthritis", "jasmonic acid"]


def query(*parts):
    """A pair stands for NEAR."""
    return frozenset(Near(*map(term, p)) if isinstance(p, tuple) else term(p) for p in parts)


def has(folded, first, second=None):
    """Whether words joined by spaces hold a phrase, or two with at most 16 words between."""
    first = re.escape(first)
    if second is None:
        return bool(re.search(f" {first} ", f" {folded} "))
    second, gap = re.escape(second), r"(?: \S+){0,16}"
    return bool(re.search(f" {first}{gap} {second} | {second}{gap} {first} ", f" {folded} "))


def true_count(texts, atoms):
    asked = [[" ".join(t.words) for t in (a if isinstance(a, Near) else [a])] for a in atoms]
    return sum(all(has(" ".join(words(text)), *one) for one in asked) for text in texts)


def ask(backend, method, *arguments, **options):
    """One call of a new client."""

    async def run():
        async with Client(backend, **options) as client:
            return await getattr(client, method)(*arguments)

    return asyncio.run(run())


def count(backend, *parts, **options):
    return ask(backend, "count", [query(*parts)], **options)[query(*parts)]


def search(backend, text, **options):
    return ask(backend, "search", [term(text)], **options)[term(text)]
