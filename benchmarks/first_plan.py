"""A new server's first plan over a warm one, and what the background warm-up costs a turn that meets it.

python -m benchmarks.first_plan
"""

import statistics
import tempfile
import time
from typing import Any

from tests.support.server import Server, serving
from trip_designer.settings import Settings

ENCODER = Settings.model_fields["encoder"].default


def seconds(server: Server, path: str, body: dict[str, Any]) -> float:
    started = time.perf_counter()
    server.post(path, body)
    return time.perf_counter() - started


def turns_until_idle(server: Server) -> list[float]:
    """A turn every quarter of a second, until the server does nothing in between."""
    turn, times, busy = {"message": "Add dinner on Day 3", "trip_id": server.new_trip()}, [], True
    while busy or len(times) < 10:
        times.append(seconds(server, "/api/chat", turn))
        cpu = server.usage()[1]
        time.sleep(0.25)
        busy = server.usage()[1] - cpu > 0.01
    return times


def main() -> None:
    for warm_up in ("off", "on"):
        with (
            tempfile.TemporaryDirectory() as home,
            serving(home, encoder=ENCODER, TRIP_DESIGNER_WARM_UP=warm_up) as server,
        ):
            turns = turns_until_idle(server)
            plan = {"destination": "Rome", "preferences": "history, food"}
            first, *later = (seconds(server, "/api/plan-trip", plan) for _ in range(6))
            warm = statistics.median(later)
            print(f"warm-up {warm_up}: the first plan takes {first:.2f} s = {first / warm:.1f} warm plans")
            usual, slowest = 1000 * statistics.median(turns), 1000 * max(turns)
            print(f"  the first {len(turns)} turns: median {usual:.0f} ms, slowest {slowest:.0f} ms")
            print(f"  memory: {server.usage()[0]:.0f} MB")


if __name__ == "__main__":
    main()
