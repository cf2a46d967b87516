"""A Whoosh index in a folder. Positions are checked here, since Whoosh's spans miss some NEARs."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

from pyroaring import BitMap

from uad.tokens import words
from webacro.backends.engines import Index, digest, engine_words
from webacro.backends.protocol import TOP_RESULTS
from webacro.backends.whoosh_folder import folder_named, guarded, open_folder
from webacro.query import Atom, Near, Query, Term, Word, are_near
from webacro.readers import Document

T = TypeVar("T")


class _Segment:
    """Finds the documents of one segment, and remembers what it has read."""

    def __init__(self, reader: Any) -> None:
        self.reader = reader
        self.matching = cache(self._matching)
        self._having = cache(self._read_documents)
        self._starts = cache(self._read_starts)

    def _matching(self, atom: Atom) -> BitMap:
        if isinstance(atom, Word):
            return self._having(*engine_words(atom.words))
        if not isinstance(atom, Near):
            return BitMap(self._starts(atom, None))
        long_form = self._starts(atom.long_form, None)
        acronym = self._starts(atom.acronym, atom.long_form)
        return BitMap(
            number for number in acronym if are_near(atom, acronym[number], long_form[number])
        )

    def _read_documents(self, word: str) -> BitMap:
        if ("words", word) not in self.reader:
            return BitMap()
        return BitMap(self.reader.postings("words", word).all_ids())

    def _read_starts(self, term: Term, among: Term | None) -> dict[int, list[int]]:
        """Where the term starts in each document; with `among`, in those that have that too."""
        wanted = engine_words(term.words)
        numbers = BitMap.intersection(*map(self._having, wanted))
        if among:
            numbers &= self.matching(among)
        if not numbers:
            return {}
        postings = [self.reader.postings("words", word) for word in wanted]
        found = {}
        for number in numbers:
            starts = []
            for offset, posting in enumerate(postings):
                posting.skip_to(number)
                starts.append({place - offset for place in posting.value_as("positions")})
            if shared := set.intersection(*starts):
                found[number] = list(shared)
        return found


class WhooshBackend:
    name = "whoosh"

    def __init__(self, *, url: str | None = None, index: str | None = None) -> None:
        self._folder = folder_named(index)
        self.corpus = f"the Whoosh index {self._folder.name}"

    async def count(self, queries: Sequence[Query]) -> list[int]:
        def count(segments: list[_Segment]) -> list[int]:
            return [
                sum(len(BitMap.intersection(*map(one.matching, query))) for one in segments)
                for query in queries
            ]

        return await asyncio.to_thread(self._read, count)

    async def search(self, term: Term) -> list[str]:
        def search(segments: list[_Segment]) -> list[str]:
            texts: list[str] = []
            for segment in segments:
                first = segment.matching(term).to_array()[: TOP_RESULTS - len(texts)]
                texts += [segment.reader.stored_fields(number)["text"] for number in first]
            return texts

        return await asyncio.to_thread(self._read, search)

    async def aclose(self) -> None:
        """Each call opens the index, so that it sees the latest documents, and closes it."""

    def _read(self, work: Callable[[list[_Segment]], T]) -> T:
        with guarded(self._folder), open_folder(self._folder).reader() as reader:
            return work([_Segment(leaf) for leaf, _ in reader.leaf_readers()])


class WhooshIndex(Index):
    """All or nothing: a run that fails leaves the index as it was."""

    def __init__(self, *, url: str | None, index: str | None, cache_dir: Path | None) -> None:
        self._folder = folder_named(index)

    def __enter__(self) -> Self:
        with guarded(self._folder):
            index = open_folder(self._folder, create=True)
            self._writer = index.writer(limitmb=256)
            with index.reader() as reader:
                self._keys = {key.decode() for key in reader.lexicon("key")}
        return self

    def add(self, documents: Sequence[Document]) -> None:
        with guarded(self._folder):
            for document in documents:
                if (key := digest(document.id)) not in self._keys:
                    self._keys.add(key)
                    folded = " ".join(engine_words(words(document.text)))
                    self._writer.add_document(key=key, words=folded, text=document.text)
                    self.added += 1

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        with guarded(self._folder):
            if error_type is None and self.added:
                # Merging would reorder the documents, and with them the top results.
                self._writer.commit(merge=False)
            else:
                self._writer.cancel()
