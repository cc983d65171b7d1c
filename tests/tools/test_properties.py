"""Whatever calls come, valid or not, the rules hold."""

import random
from collections import Counter
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trip_designer.errors import UserError
from trip_designer.tools.executor import Caller
from trip_designer.trip.expense import Expense
from trip_designer.trip.money import Cost, Money, smallest_unit
from trip_designer.trip.settling import balances, party, settle_up
from trip_designer.trip.trip import COUNTERS, Trip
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
    return trip.but(revision=0, **dict.fromkeys(COUNTERS, 0)).model_dump()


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


TOWNS = ["Rome", "Florence", "Venice", "London", "Naples"]


def random_call(rng, trip, number):
    def day():
        return rng.randint(1, trip.span.days)

    towns = [stop.town for stop in trip.route] or TOWNS
    part = rng.choice([part.id for part in trip.parts] or ["s1"])
    paid = {"cost": rng.randint(1, 90), "paid_by": rng.choice([None, "Ana", "Tom"])}
    new = paid | {"name": f"Thing {number}", "status": rng.choice(["planned"] * 4 + ["booked"])}
    stay = rng.choice(trip.stays or [None])
    change = {"day": str(stay.first), "destination": stay.stop.town} if stay else {"day": day()}
    route = [
        {"town": town, "nights": rng.choice([None, 0, 1, 2, 3])} for town in rng.choices(TOWNS, k=rng.randint(1, 4))
    ]
    action = rng.choice(["swap", "move", "shift", "clear", "insert", "delete"])
    own = {"swap": {"to": day()}, "move": {"to": day()}, "shift": {"minutes": rng.choice([-90, 60, 600])}}
    return rng.choice(
        [
            *[
                (
                    "add_activity",
                    new | {"day": day(), "time": rng.choice(["9am", "7pm"]), "location": rng.choice([None, *towns])},
                )
            ]
            * 3,
            (
                "add_hotel",
                new | {"cost": None, "cost_per_night": 50, "check_in": day(), "nights": rng.choice([None, 1])},
            ),
            ("add_transport", new | change | {"mode": "train", "origin": rng.choice([None, *towns])}),
            ("add_expense", paid | {"name": f"Fee {number}", "day": day()}),
            ("add_to_list", {"list": "ideas", "items": [f"Idea {number}"]}),
            ("update_brief", {"interests": [f"topic {number}"]}),
            ("remove_segment", {"segment": part, "keep_as_idea": rng.random() < 0.5}),
            ("undo", {"segment": part}),
            (
                "update_trip",
                {"start_date": f"2027-03-{rng.randint(20, 28)}", "days": rng.choice([None, trip.span.days])},
            ),
            ("update_trip", {"days": rng.randint(1, 10)}),
            *[("set_route", {"towns": route, "reorder": rng.random() < 0.3})] * 2,
            *[("edit_days", {"action": action, "day": day()} | own.get(action, {}))] * 3,
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_to_a_route_lose_nothing_and_move_nothing_booked(product, seed):
    executor, rng = product.services.executor, random.Random(seed)
    start = {"destination": "Italy", "start_date": "2027-03-24", "days": 9, "travelers": 3, "route": TOWNS[:3]}
    trip = executor.call("create_trip", start).trip
    for number in range(70):
        tool, arguments = random_call(rng, before := trip, number)
        outcome = attempt(executor, tool, arguments, trip.id)
        if isinstance(outcome, UserError):
            assert product.services.kit.trips.get("local", trip.id) == before
            if not getattr(outcome, "options", None):
                continue
            try:
                outcome = executor.run(outcome.options[0].calls, trip.id, Caller())
            except UserError:
                continue
        if not outcome.changes:
            continue
        trip, told = outcome.trip, " ".join(change.summary for change in outcome.changes)
        assert_in_range(trip)
        assert not trip.route or sum(stop.nights for stop in trip.route) == trip.nights
        now = {part.id: part for part in trip.parts}
        assert [part.name for part in before.parts if part.id not in now and part.name not in told] == []
        for old in (s for s in before.segments if s.status == "booked" and s.id in now and tool != "undo"):
            assert (now[old.id].start.local, now[old.id].end.local) == (old.start.local, old.end.local)
        assert content(executor.call("undo", {}, trip.id).trip) == content(before)
        trip = executor.call("redo", {}, trip.id).trip
        assert content(trip) == content(outcome.trip)


@pytest.mark.parametrize("currency", ["JPY", "EUR", "KWD"])
def test_settling_up_evens_everyone_out(currency):
    rng, unit, day = random.Random(currency), smallest_unit(currency), date(2027, 1, 1)
    for _ in range(100):
        trip = Trip(id="t", title="", destination="", timezone="UTC", start_date=day, end_date=day, currency=currency)
        everyone, exact = party(trip := trip.but(travelers=rng.randint(1, 7))), Counter()
        for _ in range(rng.randint(1, 9)):
            units, payer = rng.randint(-500, 9999), rng.choice(everyone)
            split = rng.sample(everyone, rng.randint(0, len(everyone)))
            cost = Cost(price=Money.of(units * unit, currency))
            trip, _ = trip.spending(Expense(name="x", cost=cost, paid_by=payer, split_between=split))
            exact[payer] += units
            exact.subtract(dict.fromkeys(split or everyone, Fraction(units, len(split or everyone))))
        owed, transfers = balances(trip), settle_up(trip)
        assert all(abs(Fraction(owed[name] / unit) - exact[name]) < 1 for name in exact)
        for debtor, creditor, amount in transfers:
            assert amount > 0
            assert amount % unit == 0
            owed[debtor] += amount
            owed[creditor] -= amount
        assert not any(owed.values())
        assert len(transfers) < len(everyone)
