"""`senses`: what a collection's documents define."""

from collections.abc import Iterator
from dataclasses import dataclass

from uad.acronyms import acronym_key
from uad.senses import Sense
from webacro.api.arguments import CollectionSource
from webacro.api.candidates import unknown_acronym
from webacro.collection import open_collection


@dataclass(frozen=True, slots=True)
class Senses:
    acronym: str
    senses: list[Sense]
    """Commonest first."""


def senses(acronym: str, *, collection: CollectionSource = None) -> Senses:
    """One acronym's senses. Those that only the built-in glossary gives have 0 documents."""
    opened, key = open_collection(collection), acronym_key(acronym)
    if entry := opened.entry(key):
        return Senses(key, list(entry.senses))
    raise unknown_acronym(key, opened, opened.name, "build a collection from text that defines it")


def all_senses(*, collection: CollectionSource = None) -> Iterator[Senses]:
    """The senses that documents define, for every acronym in alphabetical order."""
    for acronym, entry in open_collection(collection).entries():
        if defined := [sense for sense in entry.senses if sense.documents]:
            yield Senses(acronym, defined)
