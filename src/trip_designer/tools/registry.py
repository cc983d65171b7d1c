"""Every tool. Schemas, HTTP routes, MCP entries and the reference all come from this list."""

from trip_designer.errors import UserError
from trip_designer.tools.activities import add_activity
from trip_designer.tools.discovery import discover_destinations
from trip_designer.tools.history import redo, undo
from trip_designer.tools.hotels import add_hotel
from trip_designer.tools.itinerary import get_itinerary
from trip_designer.tools.places import recommend_places
from trip_designer.tools.planning import plan_days
from trip_designer.tools.safety import retrieve_safety
from trip_designer.tools.segments import remove_segment, update_segment
from trip_designer.tools.tool import Tool
from trip_designer.tools.transports import add_transport
from trip_designer.tools.trips import create_trip, update_trip

TOOLS = {
    tool.name: tool
    for tool in (
        create_trip,
        update_trip,
        get_itinerary,
        add_activity,
        add_hotel,
        add_transport,
        update_segment,
        remove_segment,
        undo,
        redo,
        recommend_places,
        retrieve_safety,
        plan_days,
        discover_destinations,
    )
}


def find_tool(name: str) -> Tool:
    if name not in TOOLS:
        raise UserError("tool_not_found", f"There is no tool {name[:40]!r}. The tools are: {', '.join(TOOLS)}.")
    return TOOLS[name]
