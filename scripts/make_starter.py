"""Makes the starter: python scripts/make_starter.py FOLDER_OF_THE_BIOMEDICAL_CORPUS"""

import sys
from pathlib import Path

from uad import Settings
from webacro import build_collection
from webacro.build.starter import export_starter
from webacro.cli.output import progress
from webacro.collection import STARTER, open_collection

CACHE = Path(__file__).resolve().parents[1] / "cache"

if __name__ == "__main__":
    whole, starter = CACHE / "biomedical.sqlite", CACHE / "starter.sqlite"
    with progress() as show:
        corpus = sys.argv[1:] or sys.exit(__doc__)
        build_collection(corpus, whole, uad_settings=Settings(baselines=False), on_progress=show)
        export_starter(open_collection(whole), starter, "biomedical documents", show)
    starter.replace(STARTER)
    print(f"{STARTER}: {STARTER.stat().st_size / 1e6:.1f} MB")
