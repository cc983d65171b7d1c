"""Our own time in a chat turn on a 50-segment trip, with the built-in reader and with an instant model."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from tests.support.gazetteer import open_kept_index
from tests.support.slow_model import slow_model
from trip_designer.agent.records import ChatRequest
from trip_designer.settings import Settings
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller
from trip_designer.wiring import Services, build_services

SEGMENTS = 50
TURNS = 60
MESSAGE = "Add a pottery class on day 3 at 4pm for 20 euros"


@contextmanager
def fresh_services(model_url: str | None = None) -> Iterator[Services]:
    open_kept_index()
    with tempfile.TemporaryDirectory() as home:
        model = {"model": "scripted" if model_url else "builtin", "openai_base_url": model_url, "openai_api_key": None}
        fixed = {"today": date(2026, 12, 1), "live_sources": False, "encoder": "off", "tool_mode": "native"}
        services = build_services(Settings(home=Path(home), database_url=None, **model, **fixed))
        with closing(services.database):
            yield services


def trip_of(services: Services, segments: int) -> str:
    """A hotel, and five paid activities a day."""
    lisbon = {"destination": "Lisbon", "start_date": "2027-01-08", "days": segments // 5, "budget": segments * 200}
    calls = [Call(name="create_trip", arguments=lisbon)]
    calls.append(Call(name="add_hotel", arguments={"name": "Hotel Avenida", "cost_per_night": 90}))
    for number in range(segments - 1):
        visit = {"name": f"Visit {number}", "day": number // 5 + 1, "time": f"{8 + number % 5 * 2:02}:00", "cost": 15}
        calls.append(Call(name="add_activity", arguments=visit))
    return services.executor.run(calls, None, Caller()).trip.id


def timed(call: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds on the clock, and of this thread's CPU."""
    clock, cpu = time.perf_counter(), time.thread_time()
    call()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - cpu)


def medians(timings: list[tuple[float, float]]) -> tuple[float, float]:
    clock, cpu = zip(*timings, strict=True)
    return statistics.median(clock), statistics.median(cpu)


def time_turns(services: Services, trip_id: str) -> tuple[float, float]:
    """Streamed turns that each add an activity. It is undone in between, so the trip keeps its size."""
    conversation_id = None

    def turn() -> None:
        nonlocal conversation_id
        request = ChatRequest(message=MESSAGE, trip_id=trip_id, conversation_id=conversation_id)
        result = services.agent.chat(request, emit=lambda _name, _data: None)
        assert len(result.changes) == 1, result.reply
        conversation_id = result.conversation_id

    timings = []
    for _ in range(TURNS):
        timings.append(timed(turn))
        services.executor.call("undo", {}, trip_id)
    return medians(timings)


def measure(label: str, model_url: str | None) -> None:
    with fresh_services(model_url) as services:
        clock, cpu = time_turns(services, trip_of(services, SEGMENTS))
    print(f"{label:<26} median {clock:5.1f} ms ({cpu:.1f} ms of CPU)")


if __name__ == "__main__":
    measure("builtin", None)
    with slow_model(seconds=0) as url:
        measure("scripted model, two calls", url)
