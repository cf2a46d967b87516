"""Where the benchmarks find their data, and how they time and report."""

import os
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / "cache"
DATA = Path(os.environ.get("WEBACRO_BENCH_DATA", ROOT.parent / "shared" / "data"))
ABSTRACTS = sorted((DATA / "corpora" / "biomedical").glob("abstracts-*.jsonl.xz"))


def timed(function, *args, clock=time.perf_counter, **kwargs):
    """The function's result and the seconds that it took."""
    started = clock()
    result = function(*args, **kwargs)
    return result, clock() - started


def target(name, value, *, at_least=None, at_most=None):
    """Print a figure beside its target, and return whether it is met."""
    met = value >= at_least if at_least is not None else value <= at_most
    goal = f"at least {at_least:g}" if at_least is not None else f"at most {at_most:g}"
    print(f"{'met   ' if met else 'MISSED'} {name}: {value:.3g} (target: {goal})")
    return met
