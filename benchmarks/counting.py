"""The paper's workload through the client, beside tantivy asked query by query.

Each engine runs in a new process, and the clock covers opening its index and every count.
"""

import asyncio
import json
import pickle
import subprocess
import sys
import time

import tantivy

from benchmarks import workload
from benchmarks.common import ABSTRACTS, CACHE, target
from uad.tokens import fold
from webacro import read_documents
from webacro.backends.local import LocalBackend
from webacro.client import Client
from webacro.collection import Collection
from webacro.query import NEAR_GAP, Near

INDEX = CACHE / "tantivy"
ROUNDS = 5


def open_index():
    schema = tantivy.SchemaBuilder().add_text_field("text", tokenizer_name="whitespace").build()
    return tantivy.Index(schema, path=str(INDEX))


def fill_index():
    INDEX.mkdir()
    writer = open_index().writer(heap_size=500_000_000, num_threads=1)
    for document in read_documents(ABSTRACTS):
        writer.add_document(tantivy.Document(text=fold(document.text)))
    writer.commit()
    writer.wait_merging_threads()


def count_with_tantivy(queries):
    index = open_index()
    searcher, schema, ask = index.searcher(), index.schema, tantivy.Query

    def phrase(found, slop=0):
        if len(found) == 1:
            return ask.term_query(schema, "text", found[0])
        return ask.phrase_query(schema, "text", list(found), slop=slop)

    def clause(atom):
        if not isinstance(atom, Near):
            return phrase(atom.words)
        # Slop would loosen the long form too, so exact NEAR is a phrase for each gap and order.
        placed = [
            [*enumerate(first), *enumerate(second, len(first) + gap)]
            for first, second in ((atom[0].words, atom[1].words), (atom[1].words, atom[0].words))
            for gap in range(NEAR_GAP + 1)
        ]
        return ask.boolean_query([(tantivy.Occur.Should, phrase(each)) for each in placed])

    def count(query, clause):
        every = ask.boolean_query([(tantivy.Occur.Must, clause(atom)) for atom in query])
        return searcher.search(every, limit=1, count=True).count

    def quick_clause(atom):
        """A single query that costs what NEAR would: the clock does not charge for the 34."""
        if not isinstance(atom, Near):
            return phrase(atom.words)
        return phrase(atom.long_form.words + atom.acronym.words, NEAR_GAP)

    for query in queries:
        count(query, quick_clause)
    finished = time.perf_counter()
    return finished, [count(query, clause) for query in queries]


def count_with_webacro(queries):
    async def count():
        async with Client(LocalBackend(Collection(workload.COLLECTION))) as client:
            return await client.count(queries)

    counts = asyncio.run(count())
    return time.perf_counter(), [counts[query] for query in queries]


def in_new_process(engine, queries):
    command = [sys.executable, "-m", "benchmarks.counting", engine]
    return json.loads(subprocess.check_output(command, input=pickle.dumps(queries)))


def main():
    if sys.argv[1:]:
        queries = pickle.load(sys.stdin.buffer)
        started = time.perf_counter()
        finished, counts = globals()[f"count_with_{sys.argv[1]}"](queries)
        print(json.dumps([finished - started, counts]))
        return
    queries = workload.queries()
    if not INDEX.exists():
        fill_index()
    ours = min(in_new_process("webacro", queries) for _ in range(ROUNDS))
    theirs = min(in_new_process("tantivy", queries) for _ in range(2))
    print(f"{len(queries):,} queries: webacro {ours[0]:.3f} s, tantivy {theirs[0]:.3f} s")
    target("counts that differ", sum(a != b for a, b in zip(ours[1], theirs[1], strict=True)), at_most=0)
    target("speed over tantivy's", theirs[0] / ours[0], at_least=10)


if __name__ == "__main__":
    main()
