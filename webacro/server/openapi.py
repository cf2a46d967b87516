"""The OpenAPI document, generated from the types that requests and replies are made of."""

from types import GenericAlias, UnionType
from typing import Any, TypeAlias, get_args

from msgspec.json import schema_components

from webacro import __version__
from webacro.server.endpoints import ENDPOINTS, HEALTH, Endpoint
from webacro.server.failures import Failure
from webacro.server.messages import REPEATED

Json: TypeAlias = dict[str, Any]


class _Schemas:
    def __init__(self) -> None:
        self.components: Json = {}

    def of(self, kind: Any) -> Json:
        # msgspec describes only unions that it could decode, and a reply's need not be.
        if isinstance(kind, UnionType):
            return {"anyOf": [self.of(member) for member in get_args(kind)]}
        if isinstance(kind, GenericAlias):
            return {"type": "array", "items": self.of(*get_args(kind))}
        [schema], components = schema_components([kind], ref_template="#/components/schemas/{name}")
        self.components |= components
        return schema

    def content(self, kind: Any) -> Json:
        return {"content": {"application/json": {"schema": self.of(kind)}}}

    def parameters(self, kind: Any, path: str) -> list[Json]:
        _, components = schema_components([kind])
        own = components[kind.__name__]
        singular = {field: name for name, field in REPEATED.items()}
        return [
            {
                "name": singular.get(field, field),
                "in": "path" if f"{{{field}}}" in path else "query",
                "required": field in own["required"],
                # A query string has no null, and no difference between one value and a list of one.
                "schema": schema.get("anyOf", [schema])[0],
            }
            for field, schema in own["properties"].items()
        ]


def document(*, needs_token: bool) -> Json:
    schemas = _Schemas()

    def operation(path: str, method: str, endpoint: Endpoint) -> Json:
        failure = {"description": "A failure."} | schemas.content(Failure)
        asked: Json = (
            {"requestBody": {"required": True} | schemas.content(endpoint.request)}
            if method == "POST"
            else {"parameters": schemas.parameters(endpoint.request, path)}
        )
        return asked | {
            "operationId": endpoint.name,
            "summary": endpoint.summary,
            "security": [{"token": []}] if needs_token and path != HEALTH else [],
            "responses": {
                "200": {"description": "The result."} | schemas.content(endpoint.reply),
                "4XX": failure,
                "5XX": failure,
            },
        }

    paths = {
        path: {method.lower(): operation(path, method, one) for method, one in methods.items()}
        for path, methods in ENDPOINTS.items()
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "webacro", "version": __version__},
        "paths": paths,
        "components": {
            "schemas": schemas.components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
