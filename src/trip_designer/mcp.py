"""The tools over the Model Context Protocol."""

import json
from importlib.metadata import version
from typing import Any

import anyio
from anyio import to_thread
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from trip_designer.errors import UserError
from trip_designer.resources import prompt
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.arguments import Arguments, Name, compact_schema
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Tool
from trip_designer.trip.views import TripSummary

_TRIPS_IN_A_PAGE = 50
_TRIP_ID = {"type": "string", "description": "Default: the trip last created, opened or named."}
_MAY_BE_NUMBERS = {"day", "arrival_day", "check_in", "check_out", "cost", "cost_per_night", "budget"}


class ListTrips(Arguments):
    cursor: Name | None = None


class OpenTrip(Arguments):
    trip_id: Name


class Desk:
    """One client's calls, and the trip that it has open."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._trip_id: str | None = None
        self._focus: str | None = None

    def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        if name == "list_trips":
            trips, cursor = self._executor.kit.trips.page(
                LOCAL_OWNER, _TRIPS_IN_A_PAGE, ListTrips.read(arguments).cursor
            )
            summaries = [TripSummary(**dict(trip)).model_dump(mode="json") for trip in trips]
            return {"trips": summaries, "next_cursor": cursor, "open_trip_id": self._trip_id}
        if name == "open_trip":
            return self.call("get_itinerary", OpenTrip.read(arguments).model_dump())
        trip_id = None if name == "create_trip" else str(arguments.get("trip_id") or self._trip_id or "") or None
        own = {key: value for key, value in arguments.items() if key != "trip_id"}
        focus = self._focus if trip_id == self._trip_id else None
        outcome = self._executor.call(name, own, trip_id, Caller(focus=focus))
        if outcome.trip:
            self._trip_id, self._focus = outcome.trip.id, outcome.focus or focus
        return outcome.body()


def build_server(executor: Executor) -> Server[Any]:
    desk = Desk(executor)

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        own = [
            _entry("list_trips", "List the saved trips, newest first.", compact_schema(ListTrips)),
            _entry("open_trip", "Choose the trip that later calls work on, and show it.", compact_schema(OpenTrip)),
        ]
        return types.ListToolsResult(tools=[*map(_declared, TOOLS.values()), *own])

    async def call_tool(_context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            body = await to_thread.run_sync(desk.call, params.name, params.arguments or {})
        except UserError as error:
            body = {"error": error.body()}
        text = types.TextContent(type="text", text=json.dumps(body, ensure_ascii=False))
        return types.CallToolResult(content=[text], structured_content=body, is_error="error" in body)

    return Server(
        "trip-designer",
        version=version("trip-designer"),
        instructions=prompt("mcp"),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve(executor: Executor) -> None:
    """Runs until the client closes standard input."""
    server = build_server(executor)

    async def run() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(run)


def _declared(tool: Tool) -> types.Tool:
    """Some clients check arguments against the schema, so it admits the numbers that the tools take."""
    schema = compact_schema(tool.arguments)
    for name in _MAY_BE_NUMBERS & schema["properties"].keys():
        del schema["properties"][name]["type"]
        schema["properties"][name]["anyOf"] = [{"type": "string"}, {"type": "number"}]
    if tool.name != "create_trip":
        schema["properties"]["trip_id"] = _TRIP_ID
    return _entry(tool.name, tool.description, schema, writes=tool.writes)


def _entry(name: str, description: str, schema: dict[str, Any], *, writes: bool = False) -> types.Tool:
    only_adds = name.startswith(("add_", "create_"))
    hints = types.ToolAnnotations(read_only_hint=not writes, destructive_hint=writes and not only_adds)
    return types.Tool(name=name, description=description, input_schema=schema, annotations=hints)
