"""The OpenAPI description. Routes read their own bodies, so they name them here with `takes`."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from twokeys.web.api_models import Refused

REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused. Nothing changed."},
    503: {"model": Refused, "description": "It may have happened. Send it again with the same `id`."},
}
TAKES_A_FILE: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": {}}}}
"""The `openapi_extra` of a route whose body is a file's bytes."""
_REFERENCE = "#/components/schemas/{model}"
_bodies: list[tuple[TypeAdapter[Any], dict[str, Any]]] = []


def takes(*kinds: Any) -> dict[str, Any]:
    """A route's `openapi_extra`, for a JSON body that is any one of these models or adapters."""
    schemas: list[dict[str, Any]] = [{} for _ in kinds]
    for kind, schema in zip(kinds, schemas, strict=True):
        _bodies.append((kind if isinstance(kind, TypeAdapter) else TypeAdapter(kind), schema))
    return {"requestBody": {"content": {"application/json": {"schema": {"anyOf": schemas}}}}}


def describe(app: FastAPI) -> dict[str, Any]:
    if app.openapi_schema is None:
        roots, shared = TypeAdapter.json_schemas(
            [(index, "validation", adapter) for index, (adapter, _) in enumerate(_bodies)],
            ref_template=_REFERENCE.replace("{model}", "{model}Body"),
        )
        for (index, _), root in roots.items():
            _bodies[index][1].update(root)
        app.openapi_schema = get_openapi(title=app.title, version=app.version, routes=app.routes)
        bodies = {f"{name}Body": schema for name, schema in shared["$defs"].items()}
        app.openapi_schema["components"]["schemas"].update(bodies)
    return app.openapi_schema
