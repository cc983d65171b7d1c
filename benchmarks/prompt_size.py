"""Input tokens of each model call of a plain edit in native mode, counting the request's whole JSON."""

import json
from collections.abc import Generator
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from trip_designer.agent.agent import Agent
from trip_designer.agent.records import ChatRequest
from trip_designer.models.chat import ChatModel
from trip_designer.models.completion import Json
from trip_designer.models.transcript import compact
from trip_designer.settings import Settings
from trip_designer.store.conversations import Conversations
from trip_designer.wiring import Services, build_services

TOKENIZER = "openai-community/gpt2"
LIMIT = 4_000
TRIP = {"destination": "Lisbon", "start_date": "2027-01-08", "days": 14, "travelers": 2, "budget": "9000 EUR"}
SIGHTS = ("Tile museum", "Lunch at the market", "Walking tour of Alfama", "Sunset boat ride", "Fado show")
PROSE = "That leaves the rest of the day free, so there is time to rest or to wander through the old town."


class Recorder:
    """Stands where the server would: answers a message with the next call, and a tool's result with prose."""

    def __init__(self) -> None:
        self.requests: list[Json] = []
        self.arguments: Json = {}

    def stream(self, request: Json) -> Generator[Json, None, None]:
        self.requests.append(request)
        call = {"function": {"name": "add_activity", "arguments": json.dumps(self.arguments)}}
        delta = {"content": PROSE} if request["messages"][-1]["role"] == "tool" else {"tool_calls": [call]}
        yield {"choices": [{"delta": delta}]}


def requests_of_an_edit(services: Services, earlier_turns: int) -> list[Json]:
    """Each earlier turn adds a segment."""
    recorder = Recorder()
    model = ChatModel("recorder", lambda: recorder, in_json_mode=False)
    agent = Agent(services.agent.reader, model, services.executor, Conversations(services.database))
    trip = services.executor.call("create_trip", TRIP, None).trip
    assert trip
    conversation_id = None
    for number in range(earlier_turns + 1):
        name, day, time = SIGHTS[number % 5], f"Day {number // 4 + 1}", f"{9 + number % 4 * 3}:00"
        recorder.requests, recorder.arguments = [], {"name": name, "day": day, "time": time, "cost": "25 euros"}
        message = f"Please add {name} on {day} at {time}, it costs 25 euros"
        turn = agent.chat(ChatRequest(message=message, trip_id=trip.id, conversation_id=conversation_id))
        assert len(turn.changes) == 1, turn.reply
        conversation_id = turn.conversation_id
    return recorder.requests


def main() -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")).compile()
    largest = 0
    with TemporaryDirectory() as home:
        services = build_services(
            Settings(home=Path(home), database_url=None, model="builtin", live_sources=False, today=date(2026, 12, 1))
        )
        for turns in (0, 50):
            requests = requests_of_an_edit(services, turns)
            sizes = [len(tokenizer.encode(compact(request)).ids) for request in requests]
            largest = max(largest, *sizes)
            print(f"{turns} segments and earlier turns, {len(requests[0]['tools'])} tools: {sizes} {TOKENIZER} tokens")
        services.database.close()
    raise SystemExit(f"Over the limit of {LIMIT:,}." if largest > LIMIT else 0)


if __name__ == "__main__":
    main()
