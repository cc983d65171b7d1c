"""What an import costs: ten times a usual file against that file, and 5,000 events against only parsing them."""

import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from icalendar import Calendar

from trip_designer.settings import Settings
from trip_designer.tools.executor import Executor
from trip_designer.tools.importing import Upload, import_file
from trip_designer.wiring import build_services

USUAL = 100
MOST = 5_000
TOWNS = ("Lisbon", "Porto", "Sintra", "Coimbra")
SMALL_PRINT = "Bags over 23 kg cost €60 at the airport, where desks close 45 minutes before each flight leaves.\n"


def starts(count: int) -> list[datetime]:
    return [datetime(2027, 1, 1, 8) + timedelta(days=number // 14, hours=number % 14) for number in range(count)]


def calendar(count: int) -> str:
    """Every event has an address of its own, so that no look-up is answered from memory."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for number, start in enumerate(starts(count)):
        lines += [
            "BEGIN:VEVENT",
            f"UID:event-{number}@example.com",
            f"SUMMARY:Visit {number}",
            f"LOCATION:Rua Nova {number}\\, {TOWNS[number // 1400]}\\, Portugal",
            f"DTSTART;TZID=Europe/Lisbon:{start:%Y%m%dT%H%M%S}",
            f"DTEND;TZID=Europe/Lisbon:{start + timedelta(minutes=45):%Y%m%dT%H%M%S}",
            "END:VEVENT",
        ]
    return "\r\n".join([*lines, "END:VCALENDAR", ""])


def sheet(count: int) -> str:
    rows = (f"{start:%Y-%m-%d,%H:%M},45,Visit {number},€{number}" for number, start in enumerate(starts(count)))
    return "\n".join(["Date,Time,Duration,Activity,Cost", *rows])


def plan(count: int) -> str:
    return "\n".join(
        (f"## {start:%d %B %Y}\n" if start.hour == 8 else "") + f"- {start:%H:%M}-{start:%H}:45 Visit {number}, €5"
        for number, start in enumerate(starts(count))
    )


def confirmation(count: int) -> str:
    """A leg for every 50 lines of small print."""
    ends = ("London (LHR)", "Lisbon (LIS)")
    legs = (
        f"Flight TP{100 + n}\nDeparts: {n + 1} Jan 2027 08:15 {ends[n % 2]}\nArrives: 10:50 {ends[1 - n % 2]}\n\n"
        for n in range(count // 50)
    )
    return f"Booking reference: QX7P2M\n\n{''.join(legs)}Total: €400\n\n{SMALL_PRINT * count}"


def places(count: int) -> str:
    points = (f'<wpt lat="38.{7000 + n}" lon="-9.14"><name>Place {n}</name></wpt>' for n in range(count))
    return f"<gpx>{''.join(points)}</gpx>"


def seconds(work: Callable[[], object], runs: int = 1) -> float:
    """The least processor time, which other work on the machine does not add to."""
    taken = []
    for _ in range(runs):
        began = time.process_time()
        work()
        taken.append(time.process_time() - began)
    return min(taken)


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def answer(executor: Executor, text: str) -> str:
    body = import_file(executor, Upload(text.encode(), "benchmark", destination="Lisbon")).body()
    assert body["imported"], body["skipped"][:3]
    assert not body["skipped"], body["skipped"][:3]
    return json.dumps(body)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        services = build_services(Settings(home=Path(home), live_sources=False))
        print(f"{'File':14}{'usual':>10}{'x10 time':>10}{'x10 memory':>12}")
        for write in (calendar, sheet, plan, confirmation, places):
            usual, tenfold = (partial(answer, services.executor, write(count)) for count in (USUAL, 10 * USUAL))
            took = seconds(usual, runs=4)
            time_ratio, memory_ratio = seconds(tenfold, runs=3) / took, peak_bytes(tenfold) / peak_bytes(usual)
            print(f"{write.__name__:14}{1000 * took:7.0f} ms{time_ratio:10.1f}{memory_ratio:12.1f}", flush=True)
        events = calendar(MOST)
        took = seconds(partial(answer, services.executor, events))
        print(f"{MOST:,} events: {took:.1f} s, {took / seconds(partial(Calendar.from_ical, events)):.1f} x icalendar")
        services.database.close()


if __name__ == "__main__":
    main()
