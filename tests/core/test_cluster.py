"""A build on a real Dask scheduler with two workers, on loopback."""

import os
import signal
import uuid

import pytest

import webacro
from tests import corpus
from webacro.errors import UsageError

distributed = pytest.importorskip("distributed", reason="needs the dask extra")

DOCUMENTS = list(corpus.documents(600))


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as started:
        yield started


@pytest.fixture
def local(tmp_path, monkeypatch):
    path = tmp_path / "local.sqlite"
    webacro.build_collection(DOCUMENTS, path, uad=False)
    monkeypatch.setattr("webacro.build.mining.SHARD_CHARACTERS", 4000)
    return path


def answers(path, **backend):
    scores = [webacro.score(a, "study", collection=path, **backend) for a in ("PKD", "RA")]
    figures = [
        {name: score for name, score in c.scores.items() if "cos" not in name}
        for result in scores
        for c in result.candidates
    ]
    return list(webacro.all_senses(collection=path)), figures


def killing_a_worker(cluster):
    """The documents, with a worker killed when half of them have been read."""
    with distributed.Client(cluster, set_as_default=False) as client:
        client.wait_for_workers(2)
        victim = min(client.run(os.getpid).values())
    yield from DOCUMENTS[:300]
    os.kill(victim, signal.SIGKILL)
    yield from DOCUMENTS[300:]


def test_a_cluster_build_equals_a_local_one_though_a_worker_dies(cluster, local, tmp_path):
    path = tmp_path / "cluster.sqlite"
    webacro.build_collection(
        killing_a_worker(cluster), path, uad=False, scheduler=cluster.scheduler_address
    )
    assert answers(path) == answers(local)


def test_the_text_can_go_to_a_search_cluster(cluster, local, tmp_path):
    if not (url := os.environ.get("WEBACRO_TEST_OPENSEARCH_URL")):
        pytest.skip("needs OpenSearch: run scripts/opensearch.sh start")
    path = tmp_path / "cluster.sqlite"
    backend = {"backend": "elasticsearch", "url": url, "index": f"test-{uuid.uuid4().hex}"}
    webacro.build_collection(
        killing_a_worker(cluster), path, uad=False, scheduler=cluster.scheduler_address, **backend
    )
    assert answers(path, **backend) == answers(local)
    assert "search cluster" in webacro.score("RA", collection=path).unavailable["iadef-dice-and"]
    assert path.stat().st_size < local.stat().st_size


def test_a_bad_address_is_named(tmp_path):
    with pytest.raises(UsageError, match="nowhere://127"):
        webacro.build_collection(
            DOCUMENTS, tmp_path / "c", uad=False, scheduler="nowhere://127.0.0.1:1"
        )
