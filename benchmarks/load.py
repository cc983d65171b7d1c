"""200 conversations at once against a model that takes 1 s a call, beside a lone one. Linux only.

python -m benchmarks.load [--workers N]; under `.ci/with-postgres` it runs on PostgreSQL.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from contextlib import closing
from itertools import pairwise

from tests.support import postgres
from tests.support.server import Server, serving
from tests.support.slow_model import read_body, slow_model

CONVERSATIONS = 200
MESSAGES = ("Pottery class", "Boat ride", "Street art walk")


async def converse(port: int, trip_id: str) -> list[float]:
    """The seconds that each turn took. A turn is two model calls and one saved change."""
    request, moments = {"trip_id": trip_id}, [time.perf_counter()]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        for message in MESSAGES:
            body = json.dumps(request | {"message": message})
            headers = f"host: localhost\r\ncontent-type: application/json\r\ncontent-length: {len(body)}"
            writer.write(f"POST /api/chat HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
            turn = json.loads((await read_body(reader))[1])
            assert "error" not in turn, turn
            assert len(turn["changes"]) == 1, turn
            request["conversation_id"] = turn["conversation_id"]
            moments.append(time.perf_counter())
    return [end - start for start, end in pairwise(moments)]


async def at_once(server: Server, trip_ids: list[str]) -> list[list[float]]:
    async with asyncio.timeout(120):
        return await asyncio.gather(*(converse(server.http.base_url.port, trip_id) for trip_id in trip_ids))


def measure(server: Server) -> None:
    trip_ids = [server.new_trip() for _ in range(CONVERSATIONS)]
    asyncio.run(at_once(server, [server.new_trip() for _ in range(20)]))  # Warms every worker up.
    lone = statistics.median(asyncio.run(at_once(server, [server.new_trip()]))[0])
    (idle_mb, cpu_before), started = server.usage(), time.perf_counter()
    conversations = asyncio.run(at_once(server, trip_ids))
    (busy_mb, cpu_after), elapsed = server.usage(), time.perf_counter() - started

    print(f"a lone turn: {lone:.2f} s; {CONVERSATIONS} conversations at once, with no error:")
    turns = [seconds for conversation in conversations for seconds in conversation]
    for label, sample in {"every turn": turns, "the opening burst": [first for first, *_ in conversations]}.items():
        p95 = statistics.quantiles(sample, n=20)[-1]
        print(f"  {label}: median {statistics.median(sample):.2f} s, p95 {p95:.2f} s = {p95 / lone:.2f} lone turns")
    cpu_ms = 1000 * (cpu_after - cpu_before) / len(turns)
    print(f"  {len(turns) / elapsed:.0f} turns a second, {cpu_ms:.1f} ms of CPU each")
    print(f"  memory: {idle_mb:.0f} MB before, {busy_mb:.0f} MB after")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=1)
    workers = parser.parse_args().workers
    with (
        tempfile.TemporaryDirectory() as home,
        postgres.empty_schema() as database_url,
        slow_model(seconds=1) as model_url,
        serving(home, database_url, model_url, workers) as server,
    ):
        measure(server)


if __name__ == "__main__":
    main()
