"""The paper's workload through the client, beside tantivy asked query by query.

Each engine runs in a new process, and the clock covers opening its index and every count.
"""

import asyncio
import json
import pickle
import subprocess
import sys
from functools import partial
from operator import ne

import tantivy

from benchmarks import workload
from benchmarks.common import ABSTRACTS, CACHE, target, timed
from uad.tokens import fold
from webacro import read_documents
from webacro.backends.local import LocalBackend
from webacro.client import Client
from webacro.collection import Collection
from webacro.query import NEAR_GAP, Near

INDEX = CACHE / "tantivy"
ROUNDS = 3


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


def count_with_tantivy(queries, exact=True):
    index = open_index()
    searcher, schema, ask = index.searcher(), index.schema, tantivy.Query

    def phrase(found, slop=0):
        if len(found) == 1:
            return ask.term_query(schema, "text", found[0])
        return ask.phrase_query(schema, "text", list(found), slop=slop)

    def clause(atom):
        if not isinstance(atom, Near):
            return phrase(atom.words)
        short, long = atom.acronym.words, atom.long_form.words
        if not exact:
            return phrase(long + short, NEAR_GAP)
        # Slop loosens the long form too, so exact NEAR takes a phrase for each gap and order.
        placed = [
            [*enumerate(first), *enumerate(second, len(first) + gap)]
            for first, second in ((short, long), (long, short))
            for gap in range(NEAR_GAP + 1)
        ]
        return ask.boolean_query([(tantivy.Occur.Should, phrase(each)) for each in placed])

    def count(query):
        every = ask.boolean_query([(tantivy.Occur.Must, clause(atom)) for atom in query])
        return searcher.search(every, limit=1, count=True).count

    return [count(query) for query in queries]


def count_with_webacro(queries):
    async def count():
        async with Client(LocalBackend(Collection(workload.COLLECTION))) as client:
            return await client.count(queries)

    counts = asyncio.run(count())
    return [counts[query] for query in queries]


ENGINES = {
    "webacro": count_with_webacro,
    "tantivy": count_with_tantivy,
    "tantivy, with slop for NEAR": partial(count_with_tantivy, exact=False),
}


def in_new_process(engine, queries):
    command = [sys.executable, "-m", "benchmarks.counting", engine]
    return json.loads(subprocess.check_output(command, input=pickle.dumps(queries)))


def main():
    if sys.argv[1:]:
        counts, seconds = timed(ENGINES[sys.argv[1]], pickle.load(sys.stdin.buffer))
        print(json.dumps([seconds, counts]))
        return
    queries = workload.queries()
    if not INDEX.exists():
        fill_index()
    runs = {name: min(in_new_process(name, queries) for _ in range(ROUNDS)) for name in ENGINES}
    differing = {}
    for name, (seconds, counts) in runs.items():
        differing[name] = sum(map(ne, counts, runs["webacro"][1]))
        print(
            f"{name}: {len(queries):,} queries in {seconds:.3f} s, {differing[name]} counts differ"
        )
    target("counts that differ", differing["tantivy"], at_most=0)
    target("speed over tantivy's", runs["tantivy"][0] / runs["webacro"][0], at_least=10)


if __name__ == "__main__":
    main()
