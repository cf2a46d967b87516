"""A small collection from model-written text, and services to ask."""

import pytest

import webacro
from tests.service.helpers import DOCUMENTS, in_process
from webacro.server import Settings


@pytest.fixture(scope="session")
def collection(tmp_path_factory):
    path = tmp_path_factory.mktemp("service") / "small.sqlite"
    webacro.build_collection(DOCUMENTS, path, uad=False, jobs=1)
    return path


@pytest.fixture(scope="session")
def service(collection):
    with in_process(Settings(collection, jobs=1)) as running:
        yield running
