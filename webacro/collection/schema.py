"""The layout of a collection file, and the records stored in it."""

from importlib.resources import files
from pathlib import Path
from typing import Literal

from msgspec import Struct

APPLICATION_ID = int.from_bytes(b"wacr")
FORMAT_VERSION = 1
STARTER = Path(str(files("webacro") / "data" / "starter.sqlite"))

# `text` is fed the words of `uad.tokens`, which FTS5's ascii tokeniser only splits at spaces.
TABLES = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE records (name TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE shelves (name TEXT, bucket INTEGER, data BLOB NOT NULL, PRIMARY KEY (name, bucket));
CREATE TABLE sets (key INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE ids (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE shards (first_document INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE VIRTUAL TABLE text USING fts5(words, content='', columnsize=0, tokenize='ascii');
"""


class About(Struct, frozen=True):
    """What a collection was built from, and how."""

    documents: int
    counted_documents: int
    """How many of the documents the hit counts come from."""
    has_text: bool
    merge: Literal["full", "paper"]
    stop_words: list[str]
    corpus: str = ""
    """A description for users, where the file's name would not do."""


class StoredSense(Struct, frozen=True, array_like=True):
    variants: list[str]
    """The long form comes first."""
    documents: int
    numbered: int = 0
    """How many of those documents hyphenate a number onto the acronym."""
    glossary_parts: int = 0
    """2 if the built-in glossary lists it first, 1 if it lists it later."""


class StoredEntry(Struct, frozen=True, array_like=True):
    senses: list[StoredSense]
    undefined: int
    """How many documents use the acronym without defining it."""
    overlaps: list[list[int]]
    """For each document that defines several senses, which: a merge then counts it once."""


class Edit(Struct, frozen=True):
    """A user's change to the senses. It names wordings, so it outlasts a regrouping."""

    acronym: str
    long_form: str
    into: str | None = None
    """The sense to merge it into, or None to drop it."""
