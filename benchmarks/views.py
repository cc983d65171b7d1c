"""What 200 open views of trips add to a turn on one worker, and how soon they hear of a change. Linux only.

python -m benchmarks.views; under `.ci/with-postgres` it runs on PostgreSQL.
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from tests.support import postgres
from tests.support.server import Server, serving
from tests.support.slow_model import slow_model

VIEWS = 200
ROUNDS = 9
TURNS = 40


@asynccontextmanager
async def views_of(server: Server, trip_ids: list[str]) -> AsyncIterator[list[asyncio.StreamReader]]:
    async with AsyncExitStack() as connections:
        readers = []
        for trip_id in trip_ids:
            reader, writer = await asyncio.open_connection("127.0.0.1", server.http.base_url.port)
            connections.enter_context(closing(writer))
            headers = "host: localhost\r\naccept: text/event-stream"
            writer.write(f"GET /api/trips/{trip_id}/events HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            await reader.readuntil(b"data: ")
            readers.append(reader)
        yield readers


def turns(server: Server, trip_id: str) -> tuple[float, float]:
    """The mean seconds of a turn that saves a change, and the server's CPU seconds for each."""
    started, cpu_before = time.perf_counter(), server.usage()[1]
    for number in range(TURNS):
        assert server.post("/api/chat", {"message": f"Workshop {number}", "trip_id": trip_id})["changes"]
    return (time.perf_counter() - started) / TURNS, (server.usage()[1] - cpu_before) / TURNS


async def measure(server: Server) -> None:
    others = [server.new_trip() for _ in range(VIEWS)]
    turns(server, server.new_trip())
    samples: dict[str, list[tuple[float, float]]] = {"no view": [], "each of another trip": [], "all of this trip": []}
    for _ in range(ROUNDS):  # In turn, so that whatever else the machine does falls on all three alike.
        for label, found in samples.items():
            trip_id = server.new_trip()
            watched = {"no view": [], "each of another trip": others, "all of this trip": [trip_id] * VIEWS}[label]
            async with views_of(server, watched):
                await asyncio.sleep(0.6)  # Opening and closing views is not what is measured.
                found.append(turns(server, trip_id))

    medians = {
        label: [statistics.median(each) for each in zip(*found, strict=True)] for label, found in samples.items()
    }
    bare, bare_cpu = medians["no view"]
    for label, (seconds, cpu) in medians.items():
        print(f"{label}: {1000 * seconds:.1f} ms a turn (x{seconds / bare:.2f}), x{cpu / bare_cpu:.2f} of the CPU")

    delays = []
    async with views_of(server, [trip_id := server.new_trip()] * VIEWS) as readers:
        for number in range(10):
            server.post("/api/tools/add_activity", {"name": f"Walk {number}", "day": 2}, trip_id=trip_id)
            saved = time.perf_counter()
            await asyncio.gather(*(reader.readuntil(b"data: ") for reader in readers))
            delays.append(time.perf_counter() - saved)
    print(f"all {VIEWS} views hear of a change within {max(delays):.2f} s")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        postgres.empty_schema() as database_url,
        slow_model(seconds=0) as model_url,
        serving(home, database_url, model_url) as server,
    ):
        asyncio.run(measure(server))


if __name__ == "__main__":
    main()
