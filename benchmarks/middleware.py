"""What the middleware adds to a small write, in CPU time: `python -m benchmarks.middleware`."""

import asyncio
import logging
import os
import secrets
import tempfile
import time
from pathlib import Path

import httpx

from trip_designer.api.app import create_app
from trip_designer.api.logs import JsonFormatter
from trip_designer.settings import Settings
from trip_designer.store.users import Users

ROUNDS, REQUESTS = 5, 100
CASES = {
    "no middleware": {"bare": True},
    "no login": {},
    "login": {"login": True},
    "login and Idempotency-Key": {"login": True, "keyed": True},
}


async def cpu_ms(home, bare=False, login=False, keyed=False):
    app = create_app(Settings(home=home, database_url=None, model="builtin", live_sources=False, require_login=login))
    database = app.state.services.database
    if bare:
        app.user_middleware.clear()

    async def as_local_owner(scope, receive, send):
        await app(scope | {"state": {"owner": "local"}}, receive, send)

    token = {"Authorization": f"Bearer {Users(database).add(secrets.token_hex(4))}"}
    transport = httpx.ASGITransport(as_local_owner)
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost", headers=token) as http:
        trip = (await http.post("/api/trips", json={"destination": "Lisbon"})).json()
        started = time.process_time()
        for number in range(REQUESTS):
            key = {"Idempotency-Key": str(number)} if keyed else {}
            url = f"/api/tools/update_trip?trip_id={trip['id']}"
            (await http.post(url, json={"title": f"Trip {number}"}, headers=key)).raise_for_status()
        spent = time.process_time() - started
    database.close()
    return spent / REQUESTS * 1000


def main():
    log = logging.FileHandler(os.devnull)
    log.setFormatter(JsonFormatter())
    logging.root.addHandler(log)
    with tempfile.TemporaryDirectory() as home:
        rounds = [[asyncio.run(cpu_ms(Path(home), **case)) for case in CASES.values()] for _ in range(ROUNDS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for name, milliseconds in zip(CASES, best, strict=True):
        print(f"{name:28}{milliseconds:6.2f} ms {milliseconds / best[0]:6.2f}x")


if __name__ == "__main__":
    main()
