"""The tools over the Model Context Protocol."""

import json
from importlib.metadata import version
from typing import Any

import anyio
from anyio import to_thread
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from trip_designer.agent.model.results import plan_lines
from trip_designer.errors import UserError
from trip_designer.resources import prompt
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.arguments import Arguments, Name, compact_schema
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.registry import TOOLS, find_tool
from trip_designer.tools.tool import Effect, Outcome, Tool
from trip_designer.trip.views import TripSummary

COMPACT_CHARACTERS = 9_500

_TRIPS_IN_A_PAGE = 50
_TRIPS_IN_A_COMPACT_PAGE = 15
_TRIP_ID = {"type": "string", "description": "Give it in every call. Default: the trip last created, opened or named."}
_MAY_BE_NUMBERS = {"day", "arrival_day", "check_in", "check_out", "cost", "cost_per_night", "budget", "to", "due"}
_TOTALS = ("spent", "estimate", "route", "brief", "settle_up")
_PARTS = ("segments", "expenses", "lists")
_BULK = ("recommendations", "stops", "discovery")


class ListTrips(Arguments):
    cursor: Name | None = None


class OpenTrip(Arguments):
    trip_id: Name


class Session:
    """One client's calls, and the trip that it has open."""

    def __init__(self, executor: Executor, *, compact: bool) -> None:
        self._executor, self._compact = executor, compact
        self._trip_id: str | None = None
        self._focus: str | None = None

    def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        if name == "list_trips":
            size = _TRIPS_IN_A_COMPACT_PAGE if self._compact else _TRIPS_IN_A_PAGE
            trips, cursor = self._executor.kit.trips.page(LOCAL_OWNER, size, ListTrips.read(arguments).cursor)
            summaries = [TripSummary(**dict(trip)).model_dump(mode="json") for trip in trips]
            return {"trips": summaries, "next_cursor": cursor, "open_trip_id": self._trip_id}
        if name == "open_trip":
            outcome = self._run("get_itinerary", OpenTrip.read(arguments).model_dump())
        else:
            outcome = self._run(name, arguments)
        return _compacted(outcome) if self._compact else outcome.body()

    def _run(self, name: str, arguments: dict[str, Any]) -> Outcome:
        trip_id = (
            None
            if Effect.CREATES_TRIP in find_tool(name).effects
            else str(arguments.get("trip_id") or self._trip_id or "") or None
        )
        own = {key: value for key, value in arguments.items() if key != "trip_id"}
        focus = self._focus if trip_id == self._trip_id else None
        outcome = self._executor.call(name, own, trip_id, Caller(focus=focus))
        if outcome.trip:
            self._trip_id, self._focus = outcome.trip.id, outcome.focus or focus
        return outcome


def _compacted(outcome: Outcome) -> dict[str, Any]:
    """The result with only those parts of the trip that the call changed. `get_itinerary` shows its days in full."""
    body = {key: value for key, value in outcome.body().items() if key not in _BULK}
    if outcome.trip is None:
        return body
    shown = {change.segment_id for change in outcome.changes} | {outcome.focus}
    shown.update(segment.id for segment in outcome.shown_segments)
    if outcome.stops:
        shown, body["text"] = set(), "\n".join(plan_lines(outcome.trip, outcome, COMPACT_CHARACTERS * 2 // 3))
    facts = {key: value for key, value in body["trip"].items() if key in TripSummary.model_fields or key in _TOTALS}
    parts = {key: [part for part in body["trip"][key] if part["id"] in shown] for key in _PARTS}
    return {"trip_id": outcome.trip.id, **body, "trip": facts} | {key: found for key, found in parts.items() if found}


def _within_limit(body: dict[str, Any]) -> dict[str, Any]:
    """Shortens the longest list, or failing that the text, until the result fits. `left_out` counts what went."""
    while (excess := len(_written(body)) - COMPACT_CHARACTERS) > 0:
        lists = [key for key, value in body.items() if isinstance(value, list) and len(value) > 1]
        if not (key := max(lists, key=lambda key: len(_written(body[key])), default=None)):
            text = body.get("text", "")
            return body | {"text": f"{text[: max(len(text) - excess - 1, 0)]}…"}
        kept = len(body[key]) * 3 // 4
        left_out = body.get("left_out", {})
        body = body | {
            key: body[key][:kept],
            "left_out": left_out | {key: left_out.get(key, 0) + len(body[key]) - kept},
        }
    return body


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def build_server(executor: Executor, *, compact: bool = False) -> Server[Any]:
    session = Session(executor, compact=compact)

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        own = [
            _entry("list_trips", "List the saved trips, newest first.", compact_schema(ListTrips)),
            _entry("open_trip", "Choose the trip that later calls work on, and show it.", compact_schema(OpenTrip)),
        ]
        return types.ListToolsResult(tools=[*map(_declared, TOOLS.values()), *own])

    async def call_tool(_context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            body = await to_thread.run_sync(session.call, params.name, params.arguments or {})
        except UserError as error:
            body = {"error": error.body()}
        if compact and params.name != "get_itinerary":
            body = _within_limit(body)
        text = types.TextContent(type="text", text=_written(body))
        return types.CallToolResult(content=[text], structured_content=body, is_error="error" in body)

    return Server(
        "trip-designer",
        version=version("trip-designer"),
        instructions=prompt("mcp"),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve(executor: Executor, *, compact: bool = False) -> None:
    """Runs until the client closes standard input."""
    server = build_server(executor, compact=compact)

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
    if Effect.CREATES_TRIP not in tool.effects:
        schema["properties"]["trip_id"] = _TRIP_ID
    return _entry(tool.name, tool.description, schema, tool)


def _entry(name: str, description: str, schema: dict[str, Any], tool: Tool | None = None) -> types.Tool:
    hints = types.ToolAnnotations(
        read_only_hint=not (tool and tool.writes), destructive_hint=bool(tool and tool.destructive)
    )
    return types.Tool(name=name, description=description, input_schema=schema, annotations=hints)
