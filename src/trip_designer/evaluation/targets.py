"""What is put to the test: a model in this process, or a running server."""

import shutil
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

import httpx2

from trip_designer.agent.agent import Agent
from trip_designer.agent.reading import Reader, Reading, Scene
from trip_designer.agent.records import ChatRequest, TurnResult
from trip_designer.errors import UserError
from trip_designer.settings import Settings
from trip_designer.store.conversations import Conversations
from trip_designer.store.database import Database
from trip_designer.store.trips import LOCAL_OWNER, Trips
from trip_designer.tools.executor import Executor
from trip_designer.trip.views import TripView
from trip_designer.wiring import build_services

BUILTIN = "builtin"
IDLE = "idle"

_SERVER_TIMEOUT_SECONDS = 600
_RATE_LIMIT_RETRIES = 5


class Target(Protocol):
    name: str

    def fresh(self, today: date) -> AbstractContextManager[None]:
        """Surrounds one scenario, and leaves nothing of it behind."""

    def call(self, tool: str, arguments: dict[str, Any], trip_id: str | None) -> str:
        """Runs a tool and returns the trip's id."""

    def chat(self, request: ChatRequest) -> TurnResult: ...

    def trip(self, trip_id: str) -> TripView: ...

    def close(self) -> None: ...


class IdleReader:
    """The baseline: agrees with everything and does nothing."""

    notice = None

    def read(self, scene: Scene) -> Reading:
        return Reading(text="OK.")

    def claims_change(self, sentence: str) -> bool:
        return False

    def warm_up(self) -> None:
        pass


class InProcess:
    """The model, the gazetteer and the indexes load once; each scenario gets a database of its own."""

    def __init__(self, settings: Settings, model: str | None) -> None:
        # A home of its own keeps the user's trips, places and notes out of the results, and the indexes warm.
        isolated = {"home": settings.home / "evals", "database_url": None, "live_sources": False}
        model = model or settings.model
        chosen = {"model": BUILTIN if model == IDLE else model}
        self._services = build_services(settings.model_copy(update=isolated | chosen))
        self._reader: Reader = IdleReader() if model == IDLE else self._services.agent.reader
        self.name = IDLE if model == IDLE else self._services.agent.name
        if self._services.model:
            self._services.model.warm_up()
        self._folder = TemporaryDirectory(prefix="trip-designer-eval-")
        self._empty = Path(self._folder.name) / "empty.db"
        Database(self._empty).close()

    @contextmanager
    def fresh(self, today: date) -> Iterator[None]:
        with closing(Database(Path(shutil.copy(self._empty, self._empty.with_stem("scenario"))))) as database:
            kit = self._services.kit
            self._executor = Executor(replace(kit, trips=Trips(database, kit.trips.priced)), lambda: today)
            self._agent = Agent(self._reader, self._services.model, self._executor, Conversations(database))
            yield

    def call(self, tool: str, arguments: dict[str, Any], trip_id: str | None) -> str:
        trip = self._executor.call(tool, arguments, trip_id).trip
        assert trip
        return trip.id

    def chat(self, request: ChatRequest) -> TurnResult:
        return self._agent.chat(request)

    def trip(self, trip_id: str) -> TripView:
        return TripView.of(self._executor.kit.trips.get(LOCAL_OWNER, trip_id))

    def close(self) -> None:
        self._services.database.close()
        self._folder.cleanup()


class Server:
    """Talks to the HTTP API, and deletes the trips that it made."""

    def __init__(self, url: str, token: str | None) -> None:
        if not url.startswith(("http://", "https://")):
            raise UserError("invalid_arguments", f"--url must start with http:// or https://, unlike {url!r}.")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._url = url
        self._http = httpx2.Client(headers=headers, timeout=_SERVER_TIMEOUT_SECONDS)
        self._made: set[str] = set()
        self._send("GET", "/api/me")  # A bad token should stop the run, and not fail each scenario.
        self.name = str(self._send("GET", "/api/config").get("model"))

    @contextmanager
    def fresh(self, today: date) -> Iterator[None]:
        self._today = today
        try:
            yield
        finally:
            while self._made:
                with suppress(UserError):
                    self._send("DELETE", f"/api/trips/{self._made.pop()}")

    def call(self, tool: str, arguments: dict[str, Any], trip_id: str | None) -> str:
        params = {"today": str(self._today), **({"trip_id": trip_id} if trip_id else {})}
        result = self._send("POST", f"/api/tools/{tool}", json=arguments, params=params)
        self._made.add(made := str(result["trip"]["id"]))
        return made

    def chat(self, request: ChatRequest) -> TurnResult:
        turn = TurnResult.model_validate(self._send("POST", "/api/chat", json=request.model_dump(mode="json")))
        self._made.update(filter(None, [turn.trip_id]))
        return turn

    def trip(self, trip_id: str) -> TripView:
        return TripView.model_validate(self._send("GET", f"/api/trips/{trip_id}"))

    def close(self) -> None:
        self._http.close()

    def _send(self, method: str, path: str, **options: Any) -> Any:
        try:
            response = self._with_retries(method, self._url.rstrip("/") + path, options)
            body = response.json() if response.content else {}
            if response.is_success:
                return body
            code, message = body["error"]["code"], body["error"]["message"]
            self._made.update(filter(None, [body["error"].get("trip_id")]))
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise UserError("server_unavailable", f"Could not reach {self._url}: {error}.") from None
        except (ValueError, LookupError, TypeError):
            raise UserError("server_unavailable", f"{self._url} does not answer as Trip Designer does.") from None
        raise UserError(code, f"{message} Pass --token." if response.status_code == 401 else message)

    def _with_retries(self, method: str, url: str, options: dict[str, Any]) -> httpx2.Response:
        for _ in range(_RATE_LIMIT_RETRIES):
            response = self._http.request(method, url, **options)
            if response.status_code != 429:
                break
            time.sleep(min(60, float(response.headers.get("Retry-After", 15))))
        return response
