"""The API as a table, from which requests are routed and the OpenAPI document is written."""

from typing import Any, NamedTuple

from webacro.api.extraction import Extraction
from webacro.api.inventory import Senses
from webacro.api.score_result import Score
from webacro.expansion.result import Expansion
from webacro.server.failures import Failure
from webacro.server.messages import (
    AboutRequest,
    Batch,
    ExpandRequest,
    ExtractRequest,
    Health,
    ScoreRequest,
    SensesRequest,
    Service,
)


class Endpoint(NamedTuple):
    name: str
    summary: str
    request: Any
    reply: Any


SENSES = "/api/senses/{acronym}"
HEALTH = "/healthz"
ENDPOINTS = {
    "/api/score": {
        "GET": Endpoint("score", "Rank an acronym's senses by every method.", ScoreRequest, Score),
        "POST": Endpoint(
            "score_posted",
            "Score one question, or an array of them: each gets its score or its failure.",
            ScoreRequest | Batch,
            Score | list[Score | Failure],
        ),
    },
    "/api/expand": {
        "POST": Endpoint("expand", "Resolve every mention in a text.", ExpandRequest, Expansion)
    },
    "/api/extract": {
        "POST": Endpoint("extract", "List the definitions in a text.", ExtractRequest, Extraction)
    },
    SENSES: {"GET": Endpoint("senses", "List an acronym's senses.", SensesRequest, Senses)},
    "/api/about": {
        "GET": Endpoint("about", "List the backends, methods and limits.", AboutRequest, Service)
    },
    HEALTH: {"GET": Endpoint("health", "Say that the service is up.", AboutRequest, Health)},
}
