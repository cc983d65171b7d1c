"""Adds to the OpenAPI document what FastAPI cannot see: login, idempotency keys, errors and examples."""

from typing import Any

from fastapi import FastAPI

from trip_designer.api.errors import STATUSES, ErrorBody
from trip_designer.api.middleware.access import READS, is_public
from trip_designer.api.middleware.idempotency import LONGEST_KEY
from trip_designer.tools.registry import TOOLS

_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "From `trip-designer users add NAME`, or a trip's invitation.",
}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Within a day, the same request with the same key happens once and gets the same answer.",
    "schema": {"type": "string", "maxLength": LONGEST_KEY},
}
_MESSAGE = {"message": "Plan a trip to Lisbon, 8-15 January"}
_PLAN = {"source": "Pune", "destination": "Mahabaleshwar", "budget": "15000", "people": 2, "preferences": "Nature"}
_EXAMPLES = {
    "/api/chat": _MESSAGE,
    "/api/chat/stream": _MESSAGE,
    "/api/plan-trip": _PLAN,
    "/api/plan-trip/stream": _PLAN,
    "/api/trips": TOOLS["create_trip"].example,
    "/api/tool-calls": {"calls": [{"name": "add_activity", "arguments": {"name": "Dinner", "day": "last day"}}]},
    "/api/tools/recommend_places": {"interests": "viewpoints, no museums", "limit": 5},
    "/api/tools/retrieve_safety": {"question": "Is the tap water safe?"},
    "/api/tools/plan_days": {"interests": "history", "day": "Day 2"},
    "/api/tools/discover_destinations": {"wish": "a relaxing beach holiday"},
    **{f"/api/tools/{tool.name}": tool.example for tool in TOOLS.values() if tool.example},
}
_SCHEMAS = "#/components/schemas/{model}"


def complete_openapi(app: FastAPI) -> None:
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        return app.openapi_schema or _completed(generate())

    app.openapi = openapi  # type: ignore[method-assign]


def _completed(document: dict[str, Any]) -> dict[str, Any]:
    error_body = ErrorBody.model_json_schema(ref_template=_SCHEMAS)
    schemas = document["components"]["schemas"]
    schemas |= error_body.pop("$defs") | {"ErrorBody": error_body}
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    document["components"]["securitySchemes"] = {"token": _BEARER}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            _complete(operation, method.upper(), path)
    return document


def _complete(operation: dict[str, Any], method: str, path: str) -> None:
    is_write, is_private = method not in READS, not is_public(method, path)
    takes_input = "parameters" in operation or "requestBody" in operation
    possible = {
        400: path.startswith("/api/plan-trip"),
        401: is_private,
        404: takes_input,
        409: is_write,
        413: "requestBody" in operation,
        422: takes_input,
        429: path.startswith(("/api/chat", "/api/import", "/api/plan-trip")),
        502: path.startswith("/api/chat"),
        507: is_write,
    }
    operation["responses"] |= {str(status): _error(status) for status in STATUSES if possible.get(status, True)}
    if path in _EXAMPLES and "requestBody" in operation:
        operation["requestBody"]["content"]["application/json"]["example"] = _EXAMPLES[path]
    if is_private:
        operation["security"] = [{"token": []}, {}]
    if is_write:
        operation.setdefault("parameters", []).append(_IDEMPOTENCY_KEY)


def _error(status: int) -> dict[str, Any]:
    meaning, codes = STATUSES[status]
    content = {
        "schema": {"$ref": _SCHEMAS.format(model="ErrorBody")},
        "example": {"error": {"code": codes[0], "message": "What went wrong, and what to do about it."}},
    }
    return {"description": f"{meaning}: `{'`, `'.join(codes)}`", "content": {"application/json": content}}
