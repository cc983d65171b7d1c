"""Runs the app under uvicorn. Whatever can go wrong at the start is found first, and said in one line."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from ipaddress import ip_address
from multiprocessing import get_context, parent_process
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from trip_designer import progress
from trip_designer.api.logs import start_logging
from trip_designer.errors import UserError
from trip_designer.settings import load_settings

if TYPE_CHECKING:
    from fastapi import FastAPI

    from trip_designer.wiring import Services

logger = logging.getLogger(__name__)

_OBJECTS_PER_COLLECTION = 20_000
_BRISK_SWITCH_SECONDS = 0.0002
_say = partial(print, flush=True)
_UVICORN: dict[str, Any] = {
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "ws": "none",
    # Longer than clients and proxies keep a connection, so that we never close one that is about to be used.
    "timeout_keep_alive": 75,
    "timeout_worker_healthcheck": 30,
}


def serve(host: str, port: int, workers: int, require_login: bool) -> None:
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP) as listener:
        if os.name == "posix":  # On Windows the same option lets two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with _explaining_faults(host, port):
            listener.bind((host.strip("[]"), port))
        if require_login or not ip_address(listener.getsockname()[0]).is_loopback:
            os.environ["TRIP_DESIGNER_REQUIRE_LOGIN"] = "on"  # Workers read their settings afresh.
        with suppress(KeyboardInterrupt):
            if workers == 1:
                _serve_alone(listener)
            else:
                _serve_with_workers(listener, workers)


@contextmanager
def _explaining_faults(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError) as error:  # A TypeError is a host name that cannot be encoded.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise UserError("cannot_start", f"Port {port} is already in use. Choose another with --port.") from None
        cause = getattr(error, "strerror", error)
        raise UserError("cannot_start", f"Cannot listen on {host}:{port}: {cause}. Check --host and --port.") from None


def _open(listener: socket.socket, status: str) -> None:
    """Listens before it prints the address, so that whoever follows it at once is kept waiting and not refused."""
    host, port = listener.getsockname()[:2]
    with _explaining_faults(host, port):
        listener.listen()
    _say(f"Trip Designer is at http://{f'[{host}]' if ':' in host else host}:{port}\n{status}")


def _new_app() -> "FastAPI":
    gc.set_threshold(_OBJECTS_PER_COLLECTION)  # Before the imports, a seventh of whose time went to collections.
    from trip_designer.api.app import create_app

    return create_app()


def _serve_alone(listener: socket.socket) -> None:
    app = _new_app()
    _open(listener, _made_ready(app.state.services))
    _tune_and_warm_up(app.state.services)
    uvicorn.Server(uvicorn.Config(app, **_UVICORN)).run([listener])


def _serve_with_workers(listener: socket.socket, workers: int) -> None:
    # A process of its own, so that the supervisor does not hold a model that it never uses.
    with ProcessPoolExecutor(1, get_context("spawn"), initializer=_stop_with_parent) as rehearsal:
        ready, status = rehearsal.submit(_preflight).result()
    if not ready:
        raise UserError("cannot_start", status)
    _open(listener, status)
    start_logging()
    with TemporaryDirectory(prefix="trip-designer-metrics-") as metrics:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics
        config = uvicorn.Config(f"{__name__}:worker_app", factory=True, workers=workers, **_UVICORN)
        supervisor = Multiprocess(config, [listener])
        supervisor.run()
    if any(worker.exitcode == uvicorn.config.STARTUP_FAILURE for worker in supervisor.processes):
        raise UserError("cannot_start", "A worker could not start. The log above says where.")


def worker_app() -> "FastAPI":
    _stop_with_parent()
    app = _new_app()
    app.state.services.warm_up()
    _tune_and_warm_up(app.state.services)
    return app


def _stop_with_parent() -> None:
    """A supervisor that is killed outright tells nobody, and its workers would keep the port for ever."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, name="parent watch", daemon=True).start()


def _tune_and_warm_up(services: "Services") -> None:
    # What is loaded by now stays for good. Scanning it for garbage would stall every turn in a burst.
    gc.freeze()
    if services.settings.warm_up:
        threading.Thread(target=_warm_up_planner, args=[services], name="warm-up", daemon=True).start()


def _warm_up_planner(services: "Services") -> None:
    # A request needs the interpreter back after every query, and by default would wait 5 ms for it each time.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_BRISK_SWITCH_SECONDS)
    try:
        services.warm_up_planner()
    except Exception:
        logger.exception("The planner could not be warmed up, so the first plan will load it")
    finally:
        sys.setswitchinterval(usual)


def _preflight() -> tuple[bool, str]:
    """Migrates, downloads and indexes once, which the workers would otherwise all do at the same time."""
    from trip_designer.wiring import build_services

    try:
        services = build_services(load_settings())
        with closing(services.database):
            return True, _made_ready(services)
    except UserError as error:
        return False, error.message


def _made_ready(services: "Services") -> str:
    """Loads what the first request needs, and says which model and which login are in use."""
    with progress.reporting_to(_say):
        services.warm_up()
    model = services.agent.name if services.model else "builtin (reads plain requests; no language model)"
    login = "required" if services.settings.require_login else "none (this machine only)"
    if services.settings.require_login and not any(services.users.all().values()):
        login += "; nobody has a token yet, so run `trip-designer users add NAME`"
    return f"Model: {model}\nLogin: {login}"
