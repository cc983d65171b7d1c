"""One route a tool, made from its declaration."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from trip_designer.agent.model.loop import MAX_TOOL_CALLS
from trip_designer.agent.records import Today
from trip_designer.api.dependencies import Owner, TripId, Wired
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller
from trip_designer.tools.registry import TOOLS, find_tool
from trip_designer.tools.tool import Change, Tool
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning

router = APIRouter(prefix="/api", tags=["Tools"])


class ToolResult(BaseModel):
    """A read adds its own fields, such as `days`, `places` or `passages`."""

    model_config = ConfigDict(extra="allow")

    changes: list[Change]
    warnings: list[TripWarning]
    trip: TripView | None


class _ResultResponse(JSONResponse):
    def render(self, content: Any) -> bytes:
        """A result holds the whole trip, which this writes four times as fast as the standard library does."""
        return to_json(content, inf_nan_mode="null")


class Calls(BaseModel):
    calls: list[Call] = Field(min_length=1, max_length=MAX_TOOL_CALLS)


def body_schema(tool: Tool) -> dict[str, Any]:
    return {"requestBody": {"content": {"application/json": {"schema": tool.schema["function"]["parameters"]}}}}


@router.get("/tools")
async def schemas(_owner: Owner) -> list[dict[str, Any]]:
    """The tool schemas, in OpenAI's form."""
    return [tool.schema for tool in TOOLS.values()]


@router.post("/tool-calls", response_model=ToolResult)
def tool_calls(services: Wired, owner: Owner, body: Calls, trip_id: TripId, today: Today | None = None) -> JSONResponse:
    """Several calls as one change: all are saved, or none. A refusal's option can be posted here as it is."""
    return _ResultResponse(services.executor.run(body.calls, trip_id, Caller(owner, today)).body())


def _add_route(tool: Tool) -> None:
    @router.post(
        f"/tools/{tool.name}",
        name=tool.name,
        summary=tool.name,
        description=tool.description,
        response_model=ToolResult,
        openapi_extra=body_schema(tool),
    )
    def call(
        services: Wired,
        owner: Owner,
        arguments: Annotated[dict[str, Any], Body(default_factory=dict)],
        trip_id: TripId,
        today: Today | None = None,
    ) -> JSONResponse:
        return _ResultResponse(services.executor.call(tool.name, arguments, trip_id, Caller(owner, today)).body())


for declared in TOOLS.values():
    _add_route(declared)


@router.post("/tools/{name}", include_in_schema=False)
async def unknown(name: str, _owner: Owner) -> None:
    find_tool(name)
