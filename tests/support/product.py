"""The product on a fresh database, driven through its HTTP API."""

import json
from contextlib import contextmanager
from datetime import date

from fastapi.testclient import TestClient

from tests.support.empty_database import put_empty_database
from tests.support.endpoint import scripted
from trip_designer.api.app import create_app
from trip_designer.settings import Settings
from trip_designer.wiring import DATABASE_FILE

TODAY = date(2026, 12, 1)
LISBON = {"destination": "Lisbon", "start_date": "2027-01-08", "end_date": "2027-01-15", "travelers": 2}
PUNE = {"destination": "Pune", "start_date": "2027-02-10", "end_date": "2027-02-14", "travelers": 3}
_ROUTES = []


class Product:
    """Remembers the trip and the conversation, as a client would."""

    def __init__(self, http):
        self.http = http
        self.services = http.app.state.services
        self.trip_id = self.conversation_id = None

    def create(self, base=PUNE, **arguments):
        response = self.http.post("/api/trips", json=base | arguments)
        assert response.status_code == 201, response.text
        self.trip_id = response.json()["id"]
        return response.json()

    def post_tool(self, tool, arguments):
        return self.http.post(
            f"/api/tools/{tool}", params={"trip_id": self.trip_id} if self.trip_id else {}, json=arguments
        )

    def call(self, tool, /, **arguments):
        response = self.post_tool(tool, arguments)
        assert response.status_code == 200, response.text
        return response.json()

    def segment_after(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        return next(s for s in result["trip"]["segments"] if s["id"] == result["changes"][0]["segment_id"])

    def refused(self, tool, /, **arguments):
        """The error, having checked that the trip is as it was."""
        before = self.trip_id and self.trip()
        response = self.post_tool(tool, arguments)
        assert response.status_code == 422, response.text
        assert before == (self.trip_id and self.trip())
        return response.json()["error"]

    def trip(self):
        return self.http.get(f"/api/trips/{self.trip_id}").json()

    def schedule(self):
        return [(segment["name"], segment["start"][:16]) for segment in self.trip()["segments"]]

    def post_chat(self, message, path="/api/chat"):
        return self.http.post(
            path, json={"message": message, "trip_id": self.trip_id, "conversation_id": self.conversation_id}
        )

    def say(self, message):
        response = self.post_chat(message)
        assert response.status_code == 200, response.text
        turn = response.json()
        self.trip_id, self.conversation_id = turn["trip_id"], turn["conversation_id"]
        return turn

    def stream(self, message):
        return events_of(self.post_chat(message, "/api/chat/stream"))


def events_of(response):
    blocks = [block.split("\n") for block in response.text.split("\n\n") if block.startswith("event:")]
    return [(name.removeprefix("event: "), json.loads(data.removeprefix("data: "))) for name, data in blocks]


def app_for(settings):
    """FastAPI takes longer to prepare an app's routes than most tests take, so every app gets the first one's."""
    app = create_app(settings)
    if not _ROUTES:
        _ROUTES.extend(app.router.routes)
    app.router.routes = list(_ROUTES)
    return app


@contextmanager
def running(**settings):
    settings = Settings(**{"today": TODAY, "encoder": "off"} | settings)
    if not settings.database_url:
        put_empty_database(settings.home / DATABASE_FILE)
    with TestClient(app_for(settings), base_url="http://localhost") as http:
        yield Product(http)


@contextmanager
def with_model(*steps, **settings):
    """The product with a scripted model, whose requests are in `product.requests`."""
    with scripted(*steps) as endpoint, running(**endpoint.settings | settings) as product:
        product.requests = endpoint.requests
        yield product
