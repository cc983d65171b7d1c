"""The `builtin` reader on outside text: trip requests read right, remarks that become edits, and time."""

import json
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, datetime
from pathlib import Path
from statistics import median, quantiles

from trip_designer.agent.memory import Memory
from trip_designer.agent.reading import Reading, Scene
from trip_designer.agent.records import ChatRequest
from trip_designer.settings import Settings
from trip_designer.tools.registry import TOOLS
from trip_designer.trip.trip import Trip
from trip_designer.wiring import Services, build_services

PHRASES = Path(__file__).parents[2] / "shared" / "data" / "phrases"
TODAY = date(2022, 1, 10)
NUMBERS = {"one": 1, "two": 2, "pair": 2, "three": 3}


def rows(folder: Path, name: str) -> Iterator[dict]:
    return map(json.loads, (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())


def expected(query: str) -> tuple:
    """The file has no labels: these patterns fit its few templates, and share nothing with the reader."""
    place = r"((?:St\. |Ste\. |(?!March)[A-Z][a-z]+ ?)+)"
    origin = re.search(rf"(?:from|[dD]eparting|(?:start\w+|beginning) in) {place}", query)
    destination = re.search(rf"(?:to|in|visiting|towards|across) {place}", query[origin.end() :])
    first, last = re.findall(r"\b(\d\d?)(?:st|nd|rd|th)\b", query)
    party = re.search(r"(?:group|party) of (\w+)|for (?:a )?(\d|one|two|pair)\b(?!-| days)", query)
    heads = (party[1] or party[2]) if party else "1"
    budget = re.search(r"\$([\d,]*\d)", query)[1].replace(",", "")
    dates = date(2022, 3, int(first)), date(2022, 3, int(last))
    return origin[1].strip(), destination[1].strip(), *dates, NUMBERS.get(heads) or int(heads), int(budget)


def facts(trip: Trip) -> tuple:
    destination = re.sub(r"(?i) state$", "", trip.destination)
    return trip.origin, destination, trip.start_date, trip.end_date, trip.travelers, trip.budget


def misread_requests(services: Services, folder: Path) -> list[str]:
    misread = []
    for row in rows(folder, "travelplanner-requests"):
        turn = services.agent.chat(ChatRequest(message=row["query"], today=TODAY))
        trip = turn.trip_id and services.kit.trips.get("local", turn.trip_id)
        if not trip or trip.segments or facts(trip) != expected(row["query"]):
            misread.append(f"{row['query'][:150]}\n    {turn.reply[:150]}")
    return misread


def replies(services: Services, folder: Path, name: str) -> Iterator[tuple[str, Reading, float]]:
    """Each utterance, said out of the blue about a trip with a hotel and a dinner."""
    reader = services.agent.reader
    trip = services.executor.call("create_trip", {"destination": "London", "days": 8}).trip
    services.executor.call("add_hotel", {"name": "Juniper Court"}, trip.id)
    trip = services.executor.call("add_activity", {"name": "Dinner", "day": 2}, trip.id).trip
    for row in rows(folder, name):
        scene = Scene(row["text"], datetime.fromisoformat(row["today"]).date(), trip, Memory(), [])
        started = time.process_time()
        reply = reader.read(scene)
        yield row["text"], reply, time.process_time() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        services = build_services(Settings(home=Path(home), model="builtin", live_sources=False))
        misread = misread_requests(services, PHRASES)
        total = len(list(rows(PHRASES, "travelplanner-requests")))
        print(f"TravelPlanner: {total - len(misread)} of {total} trips right", *misread, sep="\n  ")
        for name in ("sgd", "nlupp-hotels"):
            results = list(replies(services, PHRASES, name))
            edits = [
                (text, r.calls)
                for text, r, _ in results
                if any(call.name in TOOLS and TOOLS[call.name].writes for call in r.calls)
            ]
            times = [seconds * 1000 for *_, seconds in results]
            print(
                f"{name}: {len(edits)} of {len(results)} utterances read as edits; "
                f"median {median(times):.2f} ms, p95 {quantiles(times, n=20)[-1]:.2f} ms of CPU"
            )
            for text, calls in edits if "--edits" in sys.argv else []:
                print(f"  {text} ->", *(f"{call.name}{list(call.arguments.values())}" for call in calls))


if __name__ == "__main__":
    main()
