"""How long 5,000 items take to import, against the time that the icalendar package takes only to parse them."""

import json
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from icalendar import Calendar

from trip_designer.exchange.exports import export
from trip_designer.settings import Settings
from trip_designer.tools.executor import Executor
from trip_designer.tools.importing import Upload, import_file
from trip_designer.wiring import build_services

ITEMS = 5_000
TOWNS = ("Lisbon", "Porto", "Sintra", "Coimbra")


def calendar() -> bytes:
    """Every event has an address of its own, so that no look-up is answered from memory."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for number in range(ITEMS):
        start = datetime(2027, 1, 1, 8) + timedelta(days=number // 14, hours=number % 14)
        lines += [
            "BEGIN:VEVENT",
            f"UID:event-{number}@example.com",
            f"SUMMARY:Visit {number}",
            f"LOCATION:Rua Nova {number}\\, {TOWNS[number // 1400]}\\, Portugal",
            f"DTSTART;TZID=Europe/Lisbon:{start:%Y%m%dT%H%M%S}",
            f"DTEND;TZID=Europe/Lisbon:{start + timedelta(minutes=45):%Y%m%dT%H%M%S}",
            "END:VEVENT",
        ]
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()


def seconds(work: Callable[[], object]) -> float:
    """Processor time, which other work on the machine does not add to."""
    began = time.process_time()
    work()
    return time.process_time() - began


def answer(executor: Executor, data: bytes, trip_id: str | None, expected: int) -> str:
    body = import_file(executor, Upload(data, "benchmark"), trip_id).body()
    assert body["imported"] == expected, body["skipped"][:3]
    return json.dumps(body)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        services = build_services(Settings(home=Path(home), live_sources=False))
        services.kit.gazetteer.warm_up()
        executor, events = services.executor, calendar()
        baseline = seconds(partial(Calendar.from_ical, events))
        print(f"{'icalendar, parsing only':32}{baseline:6.2f} s")
        trip = import_file(executor, Upload(events, "benchmark")).trip
        assert trip
        cases = {
            "Calendar, as a new trip": (events, None, ITEMS),
            "The same calendar again": (events, trip.id, 0),
            "CSV, as a new trip": (export(trip, "csv").content, None, ITEMS),
            "JSON, as a new trip": (export(trip, "json").content, None, ITEMS),
        }
        for name, case in cases.items():
            took = seconds(partial(answer, executor, *case))
            print(f"{name:32}{took:6.2f} s  {took / baseline:.2f} x")
        services.database.close()


if __name__ == "__main__":
    main()
