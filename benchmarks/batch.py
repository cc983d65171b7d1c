"""100 adds in one chat turn on a 4,800-segment trip, against one add. The model is scripted and answers at once."""

import time

from benchmarks.turn import fresh_services
from tests.support.endpoint import calls, says, scripted
from trip_designer.agent.records import ChatRequest
from trip_designer.store.history import Revision
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller
from trip_designer.wiring import Services

DAYS, A_DAY, ROUNDS = 300, 16, 3


def large_trip(services: Services) -> str:
    draft = services.executor.draft(None, Caller())
    lisbon = {"destination": "Lisbon", "start_date": "2027-01-08", "days": DAYS, "budget": 1_000_000}
    draft.run([Call(name="create_trip", arguments=lisbon)])
    for hour in range(A_DAY):
        visit = {"name": f"Visit {hour}", "day": 1, "time": f"{8 + hour:02}:00", "duration_minutes": 45, "cost": 15}
        draft.run([Call(name="add_activity", arguments=visit)])
    first = draft.trip.segments
    trip, _ = draft.trip.adding(*(visit.days_later(day) for day in range(1, DAYS) for visit in first))
    return services.kit.trips.create("local", trip, Revision("benchmark", "A large trip")).id


def main() -> None:
    def adds(count: int) -> list[object]:
        breakfasts = [
            ("add_activity", {"name": "Breakfast", "day": n + 1, "time": "6am", "cost": 9}) for n in range(count)
        ]
        return [calls(*breakfasts), says("Enjoy.")]

    best = {1: float("inf"), 100: float("inf")}
    steps = [step for _ in range(ROUNDS) for count in best for step in adds(count)]
    with scripted(*steps) as endpoint, fresh_services(endpoint.settings["openai_base_url"]) as services:
        trip_id = large_trip(services)
        for count in [*best] * ROUNDS:
            started = time.process_time()
            request = ChatRequest(message="Add breakfast every day", trip_id=trip_id)
            turn = services.agent.chat(request, emit=lambda _name, _data: None)
            best[count] = min(best[count], time.process_time() - started)
            assert len(turn.changes) == count, turn.reply
            services.executor.call("undo", {}, trip_id)
    print(f"CPU time of a turn: one add {best[1]:.2f} s, 100 adds {best[100]:.2f} s, ratio {best[100] / best[1]:.1f}")


if __name__ == "__main__":
    main()
