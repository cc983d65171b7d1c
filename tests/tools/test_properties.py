"""Whatever calls come, valid or not, the rules hold."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trip_designer.errors import UserError
from trip_designer.tools.executor import Caller
from trip_designer.trip.views import TripView

one_of = st.sampled_from
junk = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12) | st.lists(st.integers(), max_size=2)
)
day = st.integers(0, 7) | one_of(["last day", "Friday", "28 March", "2027-03-27", "3/4", "9999-12-31"])
clock = one_of(["8", "01:30", "23:30", "evening", "noon", "2-4pm"])
town = one_of(["Lisbon", "LAX", "AKL", "Madrid", "Narnia"])
amount = st.integers(0, 400) | one_of(["$90", "₹4,000 each", "20 KPW"])
booking = {"cost": amount, "per_person": st.booleans(), "status": one_of(["planned", "booked"])}
activity = {
    "day": day,
    "time": clock,
    "duration_minutes": st.integers(0, 2000),
    "all_day": st.booleans(),
    "location": town,
}
hotel = {"check_in": day, "check_out": day, "nights": st.integers(0, 4), "cost_per_night": amount, "location": town}
transport = {"origin": town, "destination": town, "time": clock, "arrival_time": clock, "arrival_day": day}
trip_date = one_of(["25 March", "27 March", "30 March", "2 April", "1 November", "2020-01-01"])
trip = {
    "start_date": trip_date,
    "end_date": trip_date,
    "days": st.integers(0, 9),
    "budget": amount,
    "travelers": st.integers(0, 5),
    "currency": one_of(["EUR", "JPY", "USD"]),
    "destination": town,
    "drop_stranded": st.booleans(),
}
name, segment = {"name": one_of(["Dinner", "Walk", "Inn"])}, {"segment": one_of(["s1", "s2", "s3", "dinner"])}


@st.composite
def call_of(draw, tool, required, optional):
    chosen = draw(st.lists(one_of(sorted(optional)), max_size=3)) if optional else []
    fields = required | {key: optional[key] for key in chosen}
    return tool, {key: draw(junk if draw(st.integers(0, 19)) == 7 else values) for key, values in fields.items()}


calls = st.one_of(
    call_of("add_activity", name, activity | booking),
    call_of("add_hotel", name, hotel | booking),
    call_of("add_transport", {"mode": one_of(["flight", "train"]), "day": day}, transport | booking),
    *(call_of("update_segment", segment, fields | booking) for fields in (activity, hotel, transport)),
    call_of("update_trip", {}, trip),
    call_of("remove_segment", segment, {}),
    one_of([("undo", {}), ("redo", {})]),
)


def content(trip):
    return trip.but(revision=0, last_segment_number=0).model_dump()


def attempt(executor, tool, arguments, trip_id):
    try:
        return executor.call(tool, arguments, trip_id)
    except UserError as refusal:
        return refusal


def assert_in_range(trip):
    for segment in trip.segments:
        starts, ends = (trip.start_date <= end.local.date() <= trip.end_date for end in (segment.start, segment.end))
        assert {"activity": starts, "hotel": starts and ends, "transport": starts or ends}[segment.kind]
        assert segment.end.aware.timestamp() > segment.start.aware.timestamp()


@pytest.mark.filterwarnings("error::UserWarning")
@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(sequence=st.lists(calls, min_size=6, max_size=20))
def test_any_sequence_of_calls_keeps_the_rules(product, sequence):
    executor, trips = product.services.executor, product.services.kit.trips
    across_a_clock_change = {"destination": "Lisbon", "start_date": "2027-03-26", "days": 5, "budget": 500}
    trip_id = executor.call("create_trip", across_a_clock_change).trip.id
    for tool, arguments in sequence:
        before = trips.get("local", trip_id)
        outcome = attempt(executor, tool, arguments, trip_id)
        if isinstance(outcome, UserError):
            assert trips.get("local", trip_id) == before
            if outcome.code == "over_budget":
                assert executor.run(outcome.options[0].calls, trip_id, Caller()).trip.left >= 0
            continue
        after = trips.get("local", trip_id)
        assert TripView.of(after) == TripView.of(outcome.trip)
        assert_in_range(after)
        if tool in ("undo", "redo") or not outcome.changes:
            continue
        assert after.left >= min(0, before.left) or after.currency != before.currency
        assert content(executor.call("undo", {}, trip_id).trip) == content(before)
        assert content(executor.call("redo", {}, trip_id).trip) == content(after)
