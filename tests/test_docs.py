"""Runs the examples in the README and the docs, each page from a scratch folder of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    """Each command with the lines shown after it. A page's Python blocks run as one script."""
    text = page.read_text(encoding="utf-8")
    for block in re.findall(r"^```console\n(.*?)^```", text, re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, _, shown = example.replace("\\\n", "").partition("\n")
            yield ["bash", "-o", "pipefail", "-c", command], shown.splitlines()
    if script := "\n".join(re.findall(r"^```python\n(.*?)^```", text, re.M | re.S)):
        yield [sys.executable, "-c", script], []


def without_figures(text):
    """Scores move a little whenever the starter is rebuilt, and columns move with them."""
    return " ".join(re.sub(r"-?\d[\d.,]*(e-?\d+)?", "#", text).split())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if list(examples(page))], ids=lambda p: p.name
)
def test_examples(page, tmp_path):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    }
    for command, shown in examples(page):
        for extra in ("spacy", "whoosh"):
            if extra in command[-1]:
                pytest.importorskip(extra, reason=f"needs the {extra} extra")
        result = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, (command[-1], result.stderr)
        printed = without_figures(result.stdout + result.stderr)
        for line in shown:
            for stretch in line.split("…"):
                assert without_figures(stretch) in printed, (command[-1], result.stdout)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
