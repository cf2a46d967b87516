"""`audit`: the senses that UAD will confuse, and the merges and drops that mend them."""

import pathlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from uad.acronyms import acronym_key
from uad.audit import pairs_of
from webacro.api.arguments import CollectionSource, Path
from webacro.api.candidates import unknown_acronym
from webacro.collection import STARTER, Collection, Entry, open_collection
from webacro.collection.schema import Edit
from webacro.collection.writing import writing
from webacro.errors import CollectionError, UsageError
from webacro.methods.vectors import Vectors


@dataclass(frozen=True, slots=True)
class SensePair:
    acronym: str
    first: str
    """The commoner of the two."""
    second: str
    distance: float
    """1 minus the cosine of their vectors."""
    first_documents: int
    second_documents: int


def audit(
    acronym: str | None = None,
    *,
    limit: int | None = None,
    fewest_documents: int = 1,
    collection: CollectionSource = None,
) -> list[SensePair]:
    """The pairs of senses of one acronym, or of each, closest first."""
    opened = open_collection(collection)
    vectors = opened.part(Vectors)
    if "uad" not in vectors.stored.algorithms:
        raise CollectionError(f"audit needs UAD's vectors, but {vectors.stored.missing}")
    if acronym is not None:
        _entry(opened, acronym_key(acronym))

    def pairs() -> Iterator[SensePair]:
        for key in vectors.acronyms() if acronym is None else [acronym_key(acronym)]:
            known = entry.senses if (entry := opened.entry(key)) else ()
            senses = tuple(sense for sense in known if sense.documents >= fewest_documents)
            places, own = vectors.of_senses("uad", key, senses)
            documents = {senses[place].long_form: senses[place].documents for place in places}
            for p in pairs_of(key, list(documents), own) if len(places) > 1 else ():
                counts = documents[p.first], documents[p.second]
                yield SensePair(key, p.first, p.second, p.distance, *counts)

    return sorted(pairs(), key=lambda pair: (pair.distance, pair.acronym))[:limit]


def merge_senses(
    acronym: str,
    long_form: str,
    into: str,
    *,
    collection: CollectionSource = None,
    output: Path | None = None,
) -> Edit:
    """Make the first sense part of the second, for every method. `output` edits a new copy."""

    def add(current: Collection, edits: list[Edit]) -> Edit:
        key = acronym_key(acronym)
        source, target = (_long_form(current, key, wording) for wording in (long_form, into))
        if source == target:
            raise UsageError(f"{long_form!r} and {into!r} are one sense already: nothing to merge")
        edits.append(Edit(key, source, target))
        return edits[-1]

    return _edit(collection, output, add)


def drop_sense(
    acronym: str, long_form: str, *, collection: CollectionSource = None, output: Path | None = None
) -> Edit:
    """Take a sense from the candidates of every method. `output` edits a new copy."""

    def add(current: Collection, edits: list[Edit]) -> Edit:
        key = acronym_key(acronym)
        edits.append(Edit(key, _long_form(current, key, long_form)))
        return edits[-1]

    return _edit(collection, output, add)


def undo_edit(
    number: int, *, collection: CollectionSource = None, output: Path | None = None
) -> Edit:
    """Take back a merge or a drop, and return it. Edits are numbered from 1, oldest first."""

    def remove(current: Collection, edits: list[Edit]) -> Edit:
        if not 1 <= number <= len(edits):
            raise UsageError(f"{current.name} has no edit {number}: --edits lists its {len(edits)}")
        return edits.pop(number - 1)

    return _edit(collection, output, remove)


def list_edits(*, collection: CollectionSource = None) -> list[Edit]:
    """The merges and drops in force, oldest first."""
    return list(open_collection(collection).edits)


def _edit(
    collection: CollectionSource,
    output: Path | None,
    change: Callable[[Collection, list[Edit]], Edit],
) -> Edit:
    source = open_collection(collection).path
    target = source if output is None else pathlib.Path(output)
    if target.resolve() == STARTER.resolve():
        raise CollectionError("the starter is read-only: name a copy to make with --output FILE")
    with writing(target, start_from=source) as writer:
        if target.exists() and not target.samefile(source):
            raise CollectionError(
                f"{target} exists, so it was not replaced: edit it with --collection {target}"
            )
        # Opened again under the lock, so that an edit made meanwhile is seen.
        edits = writer.record("edits", list[Edit])
        edit = change(Collection(source), edits)
        writer.write_record("edits", edits)
    return edit


def _entry(collection: Collection, acronym: str) -> Entry:
    if entry := collection.entry(acronym):
        return entry
    raise unknown_acronym(acronym, collection, collection.name, "`webacro senses` lists them")


def _long_form(collection: Collection, acronym: str, wording: str) -> str:
    entry = _entry(collection, acronym)
    if (index := entry.find(wording)) is None:
        raise UsageError(
            f"{wording!r} is no sense of {acronym} in {collection.name}:"
            " `webacro senses` lists them"
        )
    return entry.senses[index].long_form
