"""The document is valid, replies follow it, and generated requests find no server error."""

import subprocess
import sys

import pytest

from tests.service.helpers import PASSAGE

schemathesis = pytest.importorskip("schemathesis", reason="needs the dev extra")

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance"


def test_the_document_is_valid_and_results_follow_it(service):
    schema = schemathesis.openapi.from_url(f"{service.url}/openapi.json")
    schema.validate()
    batch = [{"acronym": "PKD", "text": PASSAGE, "explain": True}, {"acronym": "QZXV"}]
    for path, method, parts in [
        ("/api/score", "GET", {"query": {"acronym": "PKD", "context": ["kidney"]}}),
        ("/api/score", "POST", {"body": batch}),
        ("/api/expand", "POST", {"body": {"text": PASSAGE}}),
        ("/api/extract", "POST", {"body": {"text": PASSAGE}}),
        ("/api/senses/{acronym}", "GET", {"path_parameters": {"acronym": "PKD"}}),
        ("/api/about", "GET", {}),
    ]:
        operation = schema[path][method]
        response = operation.Case(**parts).call()
        assert response.status_code == 200
        operation.validate_response(response)


def test_generated_requests_find_no_server_error(service, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{service.url}/openapi.json"]
    command += ["--checks", f"{CHECKS},response_schema_conformance", "--seed", "1"]
    command += ["--phases", "examples,fuzzing", "--max-examples", "20"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 7" in done.stdout
