import shutil

import pytest

from tests.vectors import corpus
from webacro import Document, build_collection


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    """The topical corpus, and a sense with a single example."""
    path = tmp_path_factory.mktemp("vectors") / "built.sqlite"
    rare = Document("rare", "The valve showed mitral stenosis (MS) on the scan.")
    build_collection([*corpus.documents(), rare], path)
    return path


@pytest.fixture
def own(built, tmp_path):
    return shutil.copyfile(built, tmp_path / "own.sqlite")
