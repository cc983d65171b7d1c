"""CPU time and peak memory at ten times the usual trip, conversation and number of trips; a server's idle memory."""

import gc
import itertools
import tempfile
import tracemalloc
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from benchmarks.turn import MESSAGE, fresh_services, medians, timed, trip_of
from tests.support.server import serving
from trip_designer.agent.records import ChatRequest
from trip_designer.settings import Settings
from trip_designer.store.history import Revision
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.trip.views import TripView
from trip_designer.wiring import Services

Job = Callable[[], object]
Jobs = dict[str, Job]
Cost = TypeVar("Cost")


def edit_and_undo(services: Services, trip_id: str, conversation_id: str | None = None) -> Callable[[], None]:
    def job() -> None:
        request = ChatRequest(message=MESSAGE, trip_id=trip_id, conversation_id=conversation_id)
        assert services.agent.chat(request, emit=lambda _name, _data: None).changes
        services.executor.call("undo", {}, trip_id)

    return job


def with_segments(services: Services, count: int) -> Jobs:
    trip_id, titles = trip_of(services, count), (f"Lisbon {number}" for number in itertools.count())

    def show() -> TripView:
        return TripView.of(services.kit.trips.get(LOCAL_OWNER, trip_id))

    def rename_and_show() -> TripView:
        """A trip that has just changed has no view to use again."""
        services.executor.call("update_trip", {"title": next(titles)}, trip_id)
        return show()

    return {
        "a turn and its undo": edit_and_undo(services, trip_id),
        "showing the trip": show,
        "an edit, then showing": rename_and_show,
    }


def with_turns(services: Services, count: int) -> Jobs:
    trip_id, conversation_id = trip_of(services, 15), None
    for number in range(count):
        request = ChatRequest(
            message="undo" if number % 2 else MESSAGE, trip_id=trip_id, conversation_id=conversation_id
        )
        conversation_id = services.agent.chat(request).conversation_id
    return {
        "resuming it": lambda: services.agent.conversation(conversation_id),
        "a turn and its undo": edit_and_undo(services, trip_id, conversation_id),
    }


def with_trips(services: Services, count: int) -> Jobs:
    trips = services.kit.trips
    trip = trips.get(LOCAL_OWNER, trip_of(services, 15))
    for number in range(count - 1):
        trips.create(LOCAL_OWNER, trip.but(id=f"copy{number}"), Revision("copies", "Copied"))
    return {
        "a page of trips": lambda: trips.page(LOCAL_OWNER, 50),
        "a turn and its undo": edit_and_undo(services, trip.id),
    }


USUAL = {"segments": (50, with_segments), "turns": (20, with_turns), "trips": (100, with_trips)}


def cost(job: Job) -> tuple[float, float]:
    """Milliseconds of CPU, and kilobytes at the peak."""
    _, cpu = medians([timed(job) for _ in range(11)])
    gc.collect()  # Empties the free lists, whose reuse would hide a small job's allocations.
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return cpu, peak / 1000


def usual_and_tenfold(noun: str, measure: Callable[[Job], Cost]) -> dict[str, list[Cost]]:
    """What each job costs at both sizes."""
    usual, prepare = USUAL[noun]
    costs = defaultdict(list)
    for count in (usual, 10 * usual):
        with fresh_services() as services:
            for name, job in prepare(services, count).items():
                costs[name].append(measure(job))
    return costs


def compare(noun: str) -> None:
    usual, _ = USUAL[noun]
    print(f"{usual} -> {10 * usual} {noun}")
    for name, ((ms, kb), (more_ms, more_kb)) in usual_and_tenfold(noun, cost).items():
        print(f"  {name:<22} {ms:5.1f} -> {more_ms:5.1f} ms (x{more_ms / ms:.1f}), memory x{more_kb / kb:.1f}")


def idle_memory() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        serving(home, encoder=Settings.model_fields["encoder"].default) as server,
    ):
        server.post("/api/chat", {"message": MESSAGE, "trip_id": server.new_trip()})
        print(f"an idle server, after one turn: {server.usage()[0]:.0f} MB")
        server.post("/api/plan-trip", {"destination": "Rome", "preferences": "art"})
        print(f"  after a whole plan, with the encoder and the solver loaded: {server.usage()[0]:.0f} MB")
        server.post("/api/tools/retrieve_safety", {"question": "is it safe?"}, trip_id=server.new_trip())
        print(f"  after advice too, which loads all that the warm-up does: {server.usage()[0]:.0f} MB")


if __name__ == "__main__":
    idle_memory()
    for noun in USUAL:
        compare(noun)
