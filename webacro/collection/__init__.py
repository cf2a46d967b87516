"""The collection: all that is built from a corpus, in one SQLite file."""

from webacro.collection.entries import Entry
from webacro.collection.reading import Collection, Shelf, open_collection
from webacro.collection.schema import STARTER

__all__ = ["STARTER", "Collection", "Entry", "Shelf", "open_collection"]
