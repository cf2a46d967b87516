"""`build --no-uad` beside bare FTS5 indexing of the same files, from one file to all ten."""

import json
import lzma
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil

from benchmarks.common import ABSTRACTS, CACHE, target, timed
from benchmarks.workload import COLLECTION


def bare_index(files):
    path = CACHE / "bare.sqlite"
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE VIRTUAL TABLE documents USING fts5(text)")
        for file in files:
            with lzma.open(file) as lines:
                texts = ((f"{r.get('title', '')}\n{r['text']}",) for r in map(json.loads, lines))
                database.executemany("INSERT INTO documents VALUES (?)", texts)
        database.commit()
    path.unlink()


def build(files, *options):
    """The peak of the memory of all the command's processes together, and its summary."""
    command = ["-m", "webacro", "build", *files, "--collection", COLLECTION, "--format", "json"]
    process = psutil.Popen(
        [sys.executable, *command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.1)
    return peak, json.load(process.stdout)


def main():
    per_file = []
    for count in (1, 3, len(ABSTRACTS)):
        files = ABSTRACTS[:count]
        _, bare = timed(bare_index, files)
        (peak, summary), ours = timed(build, files, "--no-uad")
        per_file.append(ours / count)
        print(
            f"{summary['documents']:,} documents: build {ours:.1f} s, bare FTS5 {bare:.1f} s,"
            f" peak {peak / 1e9:.2f} GB, file {COLLECTION.stat().st_size / 1e6:.0f} MB"
        )
        print(
            "  " + ", ".join(f"{name} {spent:.1f} s" for name, spent in summary["seconds"].items())
        )
        target("time over bare FTS5's", ours / bare, at_most=5)
    target("time a file at ten files over that at one", per_file[-1] / per_file[0], at_most=1.1)
    target("peak memory in GB", peak / 1e9, at_most=2)


if __name__ == "__main__":
    main()
