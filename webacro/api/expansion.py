"""`expand`: what each mention in a document stands for."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from uad.acronyms import acronym_key
from webacro.api.arguments import CollectionSource, Corpus, Path, documents_of, in_thread, several
from webacro.collection import open_collection
from webacro.expansion.resolving import Expander
from webacro.expansion.result import Expansion
from webacro.readers import Document, read_glossary
from webacro.workers import map_documents

Glossary: TypeAlias = Path | Mapping[str, str | Iterable[str]] | None
"""A CSV or TSV file, or each acronym's long form or long forms."""

_BATCH_CHARACTERS = 1_500_000


def expand(
    text: str,
    *,
    id: str = "",
    glossary: Glossary = None,
    skip_common: bool = False,
    collection: CollectionSource = None,
) -> Expansion:
    """Resolve every mention: by the text's own definitions, else the glossary, else `fused`."""
    return _expander(glossary, skip_common, collection)([Document(id, text)])[0]


expand_async = in_thread(expand)


def expand_documents(
    corpus: Corpus,
    *,
    glossary: Glossary = None,
    skip_common: bool = False,
    collection: CollectionSource = None,
    jobs: int | None = None,
) -> Iterator[Expansion]:
    """`expand` for each document in order, streaming, and on every core if there are many."""
    expander = _expander(glossary, skip_common, collection)
    return map_documents(expander, documents_of(corpus), _BATCH_CHARACTERS, jobs)


def _expander(glossary: Glossary, skip_common: bool, collection: CollectionSource) -> Expander:
    given = read_glossary(glossary) if isinstance(glossary, str | os.PathLike) else glossary or {}
    by_key: dict[str, list[str]] = {}
    for acronym, long_forms in given.items():
        by_key.setdefault(acronym_key(acronym), []).extend(several(long_forms))
    listed = {key: tuple(dict.fromkeys(forms)) for key, forms in by_key.items() if forms}
    return Expander(open_collection(collection), listed, skip_common)
