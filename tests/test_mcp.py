import sys

import anyio
from jsonschema import validate
from mcp import Client, StdioServerParameters

from tests.support.product import LISBON, PUNE
from tests.support.server import environment
from trip_designer.mcp import build_server
from trip_designer.tools.registry import TOOLS


def test_the_official_client_creates_a_trip_adds_on_day_3_and_is_refused_day_10(tmp_path):
    command = ["-c", "from trip_designer.cli.main import main; main()", "mcp"]

    async def session():
        async with Client(
            StdioServerParameters(command=sys.executable, args=command, env=environment(tmp_path))
        ) as client:
            await client.call_tool("create_trip", LISBON)
            return [await client.call_tool("add_activity", {"name": "Snorkeling", "day": day}) for day in (3, "Day 10")]

    added, refused = anyio.run(session)
    assert not added.is_error
    assert added.structured_content["trip"]["segments"][0]["start"] == "2027-01-10T09:00:00+00:00"
    assert refused.is_error
    assert refused.structured_content["error"]["code"] == "outside_trip"
    assert "8 days" in refused.content[0].text


def test_the_tools_are_the_declared_ones_with_their_hints(product):
    async def session():
        async with Client(build_server(product.services.executor)) as client:
            return {tool.name: tool for tool in (await client.list_tools()).tools}

    tools = anyio.run(session)
    writes = {name: not tool.annotations.read_only_hint for name, tool in tools.items()}
    assert writes == {name: tool.writes for name, tool in TOOLS.items()} | {"list_trips": False, "open_trip": False}
    validate({"name": "Dinner", "day": 3, "cost": 12.5, "trip_id": "abc"}, tools["add_activity"].input_schema)


def test_a_client_lists_trips_and_chooses_one(product):
    lisbon, pune = product.create(LISBON)["id"], product.create(PUNE)["id"]
    calls = [
        ("undo", {}),
        ("list_trips", {}),
        ("open_trip", {"trip_id": lisbon}),
        ("add_activity", {"name": "Dinner"}),
        ("get_itinerary", {"trip_id": pune}),
    ]

    async def session():
        async with Client(build_server(product.services.executor)) as client:
            return [(await client.call_tool(*call)).structured_content for call in calls]

    no_trip, listing, _, added, shown = anyio.run(session)
    assert "no trip yet" in no_trip["error"]["message"]
    assert [trip["id"] for trip in listing["trips"]] == [pune, lisbon]
    assert (added["trip"]["id"], shown["trip"]["id"]) == (lisbon, pune)


def test_compact_results_name_their_trip_and_stay_short_on_a_long_one(product):
    calls = [
        ("create_trip", {"destination": "Rome", "start_date": "2027-03-08", "days": 14}),
        ("plan_days", {"pace": "packed"}),
        ("add_activity", {"name": "Opera", "day": 3, "time": "10pm"}),
        ("recommend_places", {"limit": 100}),
        ("undo", {}),
        ("get_itinerary", {"day": 2}),
    ]

    async def session():
        async with Client(build_server(product.services.executor, compact=True)) as client:
            results = [await client.call_tool(*call) for call in calls]
            return [
                *results,
                await client.call_tool("open_trip", {"trip_id": results[0].structured_content["trip_id"]}),
            ]

    results = anyio.run(session)
    created, planned, added, places, _, day, _ = bodies = [result.structured_content for result in results]
    assert max(len(result.content[0].text) for result in results) <= 10_000
    assert {body["trip_id"] for body in bodies} == {created["trip"]["id"]}
    assert planned["changes"][0]["segment_id"] in planned["text"]
    assert [segment["name"] for segment in added["segments"]] == ["Opera"]
    assert places["left_out"]["places"] > 0
    assert {segment["day"] for segment in day["segments"]} == {2}
