"""What a language model is sent in native mode: the size of a plain edit, the memory, and the share that is cached.

A request is counted as its whole JSON, tools first as providers lay it out, with GPT-2's tokenizer.
"""

import json
from collections.abc import Generator
from datetime import date
from itertools import pairwise
from os.path import commonprefix
from pathlib import Path
from tempfile import TemporaryDirectory

import anyio
from huggingface_hub import hf_hub_download
from mcp import Client
from tokenizers import Tokenizer

from trip_designer.agent.records import ChatRequest
from trip_designer.mcp import build_server
from trip_designer.models.completion import Json
from trip_designer.models.load import ChatModel
from trip_designer.models.transcript import compact
from trip_designer.settings import Settings
from trip_designer.wiring import Services, build_services

TOKENIZER = "openai-community/gpt2"
LIMIT = 6_000
TURNS = 100
SHORT_TALK = 10
TRIP = {"destination": "Rome", "start_date": "2027-03-08", "days": 14, "travelers": 2, "budget": "9000 EUR"}
SIGHTS = ("Print museum", "Picnic by the river", "Walking tour of Monti", "Sunset boat ride", "Jazz show")
PROSE = "That leaves the rest of the day free, so there is time to rest or to wander through the old town. " * 3


class Recorder:
    """Stands where the server would: answers a message with the next call, and a tool's result with prose."""

    def __init__(self) -> None:
        self.requests: list[str] = []
        self.arguments: Json = {}

    def stream(self, request: Json) -> Generator[Json, None, None]:
        self.requests.append(compact([request["tools"], request["messages"]]))
        call = {"function": {"name": "add_activity", "arguments": json.dumps(self.arguments)}}
        delta = {"content": PROSE} if request["messages"][-1]["role"] == "tool" else {"tool_calls": [call]}
        yield {"choices": [{"delta": delta}]}


def converse(services: Services, recorder: Recorder, turns: int, *, planned: bool) -> list[str]:
    """The traveller's messages. Each adds a segment, in two model calls."""
    trip_id, conversation_id, messages = services.executor.call("create_trip", TRIP).trip.id, None, []
    recorder.requests = []
    if planned:
        services.executor.call("plan_days", {}, trip_id)
    for number in range(turns):
        name, day, time = SIGHTS[number % 5], f"Day {number % 14 + 1}", f"{7 + number // 14 * 2}:00"
        recorder.arguments = {"name": name, "day": day, "time": time, "cost": "25 euros"}
        messages.append(f"Please add {name} on {day} at {time}, it costs 25 euros")
        turn = services.agent.chat(ChatRequest(message=messages[-1], trip_id=trip_id, conversation_id=conversation_id))
        assert len(turn.changes) == 1, turn.reply
        conversation_id = turn.conversation_id
    return messages


async def mcp_sizes(services: Services, *, is_compact: bool) -> dict[str, int]:
    calls = {
        "create_trip": TRIP,
        "plan_days": {},
        "add_hotel": {"name": "Artemide"},
        "recommend_places": {},
        "undo": {},
    }
    async with Client(build_server(services.executor, compact=is_compact)) as client:
        return {name: len((await client.call_tool(name, given)).content[0].text) for name, given in calls.items()}


def repeated(requests: list[list[int]]) -> str:
    shared = [len(commonprefix(pair)) for pair in pairwise(requests)]  # noqa: RUF071 (not paths)
    overall, first = sum(shared) / sum(map(len, requests[1:])), sum(shared[1::2]) / sum(map(len, requests[2::2]))
    return f"{overall:.0%}, and {first:.0%} in each turn's first request"


def main() -> None:
    tokenizer, recorder = Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")).compile(), Recorder()
    with TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None, live_sources=False, today=date(2026, 12, 1))
        services = build_services(settings, ChatModel("recorder", lambda: recorder, in_json_mode=False))
        converse(services, recorder, SHORT_TALK, planned=True)
        planned = [tokenizer.encode(request).ids for request in recorder.requests]
        messages = converse(services, recorder, TURNS, planned=False)
        for is_compact in (False, True):
            sizes = anyio.run(lambda is_compact=is_compact: mcp_sizes(services, is_compact=is_compact))
            print(f"Characters of an MCP result{' with --compact' * is_compact}: {sizes}")
        services.database.close()

    requests = [tokenizer.encode(request).ids for request in recorder.requests]
    recalled = [sum(message in recorder.requests[2 * turn] for message in messages[:turn]) for turn in range(TURNS)]
    print(f"A plain edit on a new trip: {len(requests[0])} and {len(requests[1])} tokens; saved after the first")
    print(f"The largest request in {TURNS} turns: {max(map(len, requests))} tokens")
    print(f"Tokens that repeat the previous request's prefix: {repeated(requests)}")
    print(f"The same in {SHORT_TALK} turns on a fully planned trip: {repeated(planned)}")
    print(f"The fewest earlier messages in a request, from the 26th turn on: {min(recalled[25:])}")
    raise SystemExit(f"A plain edit is over the limit of {LIMIT:,}." if len(requests[0]) > LIMIT else 0)


if __name__ == "__main__":
    main()
