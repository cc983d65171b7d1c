"""`trip-designer serve` as a process of its own, on a free loopback port."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.support.gazetteer import lend_index

TODAY = "2026-12-01"


class Server:
    def __init__(self, process, url):
        self.process, self.url = process, url
        limits = httpx.Limits(max_connections=None)
        self.http = httpx.Client(base_url=url, timeout=120, limits=limits, trust_env=False, verify=False)

    def post(self, path, body, **params):
        return self.http.post(path, json=body, params=params).raise_for_status().json()

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def new_trip(self, **arguments):
        lisbon = {"destination": "Lisbon", "start_date": "2027-01-08", "end_date": "2027-01-15"}
        return self.post("/api/trips", lisbon | arguments)["id"]

    def usage(self):
        """The resident megabytes and the CPU seconds of the server with its workers. Linux only."""
        pid = self.process.pid
        processes = [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
        stats = [Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split() for process in processes]
        pages, ticks = sum(int(stat[21]) for stat in stats), sum(int(stat[11]) + int(stat[12]) for stat in stats)
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK")

    def kill(self):
        _kill_with_workers(self.process)


def environment(home, database_url=None, model_url=None, encoder="off"):
    """Every setting that matters is named, so neither the shell nor a `.env` has a say."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("TRIP_DESIGNER", "OPENAI"))}
    settings = {
        "TRIP_DESIGNER_HOME": str(home),
        "TRIP_DESIGNER_DATABASE_URL": database_url or "",
        "TRIP_DESIGNER_MODEL": "scripted" if model_url else "builtin",
        "TRIP_DESIGNER_LIVE_SOURCES": "off",
        "TRIP_DESIGNER_ENCODER": encoder,
        "TRIP_DESIGNER_WARM_UP": "off",
        "TRIP_DESIGNER_TODAY": TODAY,
        "OPENAI_BASE_URL": model_url or "",
        "NO_PROXY": "127.0.0.1",
    }
    return inherited | settings


@contextmanager
def serving(home, database_url=None, model_url=None, workers=1, encoder="off", **variables):
    lend_index(Path(home))
    command = [sys.executable, "-c", "from trip_designer.cli.main import main; main()"]
    command += ["serve", "--port=0", f"--workers={workers}"]
    with (
        tempfile.TemporaryDirectory() as empty,
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(
            command,
            env=environment(home, database_url, model_url, encoder) | variables,
            cwd=empty,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            start_new_session=True,
        ) as process,
    ):
        try:
            url = next((found[0] for line in process.stdout if (found := re.search(r"http://\S+", line))), None)
            if not url:
                log.seek(0)
                raise AssertionError(f"the server did not start: {log.read()}")
            server = Server(process, url)
            with server.http:
                server.get("/healthz")  # It listens before it prints its address, so this waits for a worker.
                yield server
        finally:
            _kill_with_workers(process)


def _kill_with_workers(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
