"""Real processes, stopped at each stage of a write. The earlier collection must stay whole."""

import os
import signal
import subprocess
import sys

import pytest

import webacro
from tests import corpus
from webacro.collection import open_collection

resource = pytest.importorskip("resource", reason="needs POSIX signals and limits")

# Runs a command, and waits for good when it reaches the named function.
PAUSING = """
import pkgutil, sys, time
from webacro.cli import run
owner, name = sys.argv[1].rsplit(".", 1)
def pause(*args, **kwargs):
    print("paused", flush=True)
    time.sleep(600)
setattr(pkgutil.resolve_name(owner), name, pause)
sys.exit(run(sys.argv[2:]))
"""
WRITER = "webacro.collection.writing.Writer."


@pytest.fixture
def path(topics, tmp_path):
    (tmp_path / "out").mkdir()
    copy = tmp_path / "out" / "c.sqlite"
    copy.write_bytes(topics.read_bytes())
    return copy


def command(kind, path, count=300):
    if kind == "audit":
        return ["audit", "RA", "--drop", "retinoic acid", "--collection", str(path)]
    source = corpus.write_jsonl(path.parents[1] / "new.jsonl", corpus.documents(count, seed=1))
    more = ["--append"] if kind == "append" else []
    return ["build", str(source), "--no-uad", "--collection", str(path), *more]


def paused(function, arguments):
    process = subprocess.Popen(
        [sys.executable, "-c", PAUSING, function, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stdout.readline() == "paused\n", process.stderr.read()
    return process


@pytest.mark.parametrize(
    ("kind", "function", "stop"),
    [
        ("build", WRITER + "add_shard", signal.SIGKILL),
        ("build", WRITER + "write_sets", signal.SIGINT),
        ("build", "os.fsync", signal.SIGKILL),
        ("append", WRITER + "index_text", signal.SIGINT),
        ("append", WRITER + "write_sets", signal.SIGKILL),
        ("audit", "os.fsync", signal.SIGKILL),
        ("audit", WRITER + "write_record", signal.SIGINT),
    ],
)
def test_a_stopped_writer_loses_nothing(cli, topics, path, kind, function, stop):
    arguments = command(kind, path)
    process = paused(function, arguments)
    try:
        assert len(webacro.senses("RA", collection=path).senses) == 2
        status, _, err = cli(*arguments)
        assert (status, "another process is writing" in err) == (1, True)
    finally:
        process.send_signal(stop)
        _, err = process.communicate(timeout=60)
    assert process.returncode != 0
    assert "Traceback" not in err
    assert path.read_bytes() == topics.read_bytes()
    assert cli(*arguments)[0] == 0
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_no_worker_outlives_the_build(topics, path, stop):
    process = paused(WRITER + "add_shard", [*command("build", path, 45_000), "--jobs", "2"])
    # A terminal sends Ctrl-C to the whole group; the kernel kills one process.
    (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
    _, err = process.communicate(timeout=60)  # The pipes close only when every worker has gone.
    assert "Traceback" not in err
    assert path.read_bytes() == topics.read_bytes()


@pytest.mark.parametrize("kind", ["build", "append", "audit"])
def test_a_full_disk_loses_nothing(topics, path, kind):
    """A cap on file size makes writes fail part of the way through, as a full disk does."""
    cap = path.stat().st_size + 4096 if kind == "append" else path.stat().st_size // 2
    result = subprocess.run(
        [sys.executable, "-B", "-m", "webacro", *command(kind, path, 3000)],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (cap, cap)),
        check=False,
    )
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith(f"webacro: error: cannot write {path}")
    assert path.read_bytes() == topics.read_bytes()
    assert list(path.parent.iterdir()) == [path]


def test_an_open_reader_outlasts_a_rebuild(path):
    before = open_collection(path)
    webacro.build_collection([webacro.Document("1", "The right atrium (RA).")], path, uad=False)
    assert (
        webacro.score("RA", "joints", collection=before).winners["fused"] == "rheumatoid arthritis"
    )
    assert webacro.score("RA", collection=path).candidates[0].long_form == "right atrium"
