"""The reader on sentences that people wrote, and its time: `python -m benchmarks.reader [--every N] [--misses]`.

It reads `talk/` of the outside data set. Set TRIP_DESIGNER_ENCODER=off to measure it without its encoder.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from datetime import date
from pathlib import Path
from statistics import median

from trip_designer.agent.memory import Memory
from trip_designer.agent.reading import Scene
from trip_designer.agent.records import ChatRequest
from trip_designer.reader.tagging import MOST_WORDS
from trip_designer.settings import load_settings
from trip_designer.tools.registry import TOOLS
from trip_designer.trip.trip import Trip
from trip_designer.wiring import Services, build_services

TALK = Path(__file__).parents[2] / "shared" / "data" / "talk"
MONDAY = date(2027, 3, 8)
LONG_AND_ODD = ("add dinner on Friday " * (MOST_WORDS // 4), "zq7xv9kw " * MOST_WORDS, "Add " + "(," * 998)


def rows(name: str, every: int) -> list[dict]:
    return [json.loads(line) for line in (TALK / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()[::every]]


def new_trip(services: Services, *, furnished: bool = False) -> Trip:
    trip = services.executor.call("create_trip", {"destination": "Rome", "start_date": str(MONDAY), "days": 7}).trip
    for tool, arguments in (("add_hotel", {"name": "Casa Monti"}), ("add_activity", {"name": "Dinner", "day": 4})):
        trip = services.executor.call(tool, arguments, trip.id).trip if furnished else trip
    return trip


def addition(services: Services, row: dict) -> tuple[str, str]:
    """Right is one new segment at the labelled day and time, and nothing else."""
    trip = new_trip(services)

    def verdict() -> str:
        now = services.kit.trips.get("local", trip.id)
        starts = [(now.day_number(s.start.day), f"{s.start.clock:%H:%M}") for s in now.segments]
        return "right" if starts == [(row["day"], row["time"])] else "wrong" if now != trip else "asked"

    turn = services.agent.chat(ChatRequest(message=row["text"], trip_id=trip.id, today=MONDAY))
    if not turn.proposal:
        return verdict(), turn.reply
    services.agent.chat(ChatRequest(message=turn.options[0], conversation_id=turn.conversation_id, today=MONDAY))
    return "right after one click" if verdict() == "right" else "asked", turn.reply


def changes_a_trip(services: Services, trip: Trip, text: str, times: list[float]) -> bool:
    started = time.process_time()
    reading = services.agent.reader.read(Scene(text, MONDAY, trip, Memory()))
    times.append(time.process_time() - started)
    if not (reading.sure and any(call.name in TOOLS and TOOLS[call.name].writes for call in reading.calls)):
        return False
    request = ChatRequest(message=text, trip_id=new_trip(services, furnished=True).id, today=MONDAY)
    return bool(services.agent.chat(request).changes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="read only every Nth bystander")
    parser.add_argument("--misses", action="store_true", help="print what was not right")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        isolated = {"home": Path(home), "model": "builtin", "live_sources": False, "database_url": None}
        services = build_services(load_settings().model_copy(update=isolated | {"today": MONDAY}))
        services.agent.reader.warm_up()
        results = [(*addition(services, row), row) for row in rows("additions", 1)]
        for verdict, count in Counter(verdict for verdict, _, _ in results).most_common():
            print(f"additions, {verdict}: {count} of {len(results)} ({count / len(results):.1%})")

        trip, times = new_trip(services, furnished=True), []
        bystanders = [row["text"] for row in rows("bystanders", options.every)]
        changed = [text for text in bystanders if changes_a_trip(services, trip, text, times)]
        print(f"bystanders that changed the trip: {len(changed)} of {len(bystanders)}")
        print(f"CPU time a message: median {median(times) * 1000:.1f} ms, longest {max(times) * 1000:.0f} ms")
        for text in LONG_AND_ODD:
            changes_a_trip(services, trip, text, times)
            print(f"  {text[:20]!r}…, {len(text)} characters: {times[-1] * 1000:.0f} ms")
        if options.misses:
            print(
                *(f"{verdict}: {row}\n    {reply!r}" for verdict, reply, row in results if verdict != "right"), sep="\n"
            )
            print(*changed, sep="\n")


if __name__ == "__main__":
    main()
