"""What a trip will probably cost. It informs; only what is spent is held to the budget."""

import re
from datetime import date, timedelta
from decimal import Decimal

from pydantic import Field

from trip_designer.trip.journeys import first_arrival
from trip_designer.trip.prices import Prices, TownPrices
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.value import Value
from trip_designer.trip.whereabouts import Whereabouts

_BEDS = {"basic": "hostel beds", "modest": "simple rooms", "comfortable": "mid-range hotels"}
_MEALS = {"basic": "the cheapest meals", "modest": "casual meals", "comfortable": "restaurants"}


class Estimate(Value):
    """For the whole party, in the trip's currency. The four parts cover only what has no cost yet."""

    total: Decimal = Field(description="What is spent, and the four parts.")
    beds: Decimal
    meals: Decimal
    tickets: Decimal
    rides: Decimal = Field(description="Local transport, and the suggested journeys between towns.")
    assumes: str = Field(description="The standard of beds and meals, and any journey left out, in words.")


def estimate_of(trip: Trip) -> Estimate:
    parts = dict.fromkeys(("beds", "meals", "tickets", "rides"), Decimal(0))
    if prices := trip.prices:
        towns = _days_there(trip, prices)
        paid_nights = {night for s in trip.hotels_and_transports for night in _nights_paid(s)}
        parts["beds"] += sum(town.bed for day, town in list(towns.items())[:-1] if day not in paid_nights)
        parts["rides"] += sum(town.rides for town in towns.values())
        priced = {(s.start.day, s.meal) for s in trip.segments if s.meal and (s.cost or s.rough_price)}
        for day, town in towns.items():
            meals = {"breakfast": town.breakfast, "lunch": town.meal, "dinner": town.meal}
            parts["meals"] += sum(price for meal, price in meals.items() if (day, meal) not in priced)
        for segment in trip.segments:
            if segment.rough_price and not segment.cost:
                parts[_part_of(segment)] += prices.converted(segment.rough_price)
    else:
        for segment in trip.segments:
            if segment.rough_price and not segment.cost and segment.rough_price.currency == trip.currency:
                parts[_part_of(segment)] += segment.rough_price.amount
    parts = {name: trip.money(each * trip.travelers).amount for name, each in parts.items()}
    assumes = _assumptions(trip, needs_beds=bool(parts["beds"]))
    return Estimate(total=trip.spent.amount + sum(parts.values()), assumes=assumes, **parts)


def estimate_line(trip: Trip) -> str:
    """`About €1,460 in all: €60 spent, and about €700 for beds, …`."""
    estimate = estimate_of(trip)
    parts = {name: getattr(estimate, name) for name in ("beds", "meals", "tickets", "rides")}
    lines = [f"{trip.spent} already entered"] if trip.spent.amount else []
    lines += [f"{trip.money(round(amount))} for {name}" for name, amount in parts.items() if amount]
    if not lines:
        return "I know no prices there, so I cannot estimate the cost."
    return f"About {trip.money(round(estimate.total))} in all: {', '.join(lines)}. That assumes {estimate.assumes}."


def _part_of(segment: Segment) -> str:
    return "rides" if segment.kind == "transport" else "meals" if segment.meal else "tickets"


def _assumptions(trip: Trip, *, needs_beds: bool) -> str:
    if trip.prices is None:
        return (
            "no prices, as none are known" if not any(s.rough_price for s in trip.segments) else "only what is planned"
        )
    beds, meals = _BEDS[trip.prices.style], _MEALS[trip.prices.style]
    has_paid_beds = not needs_beds and any(hotel.cost for hotel in trip.hotels)
    alone = "mid-range restaurants" if trip.prices.style == "comfortable" else meals
    return (alone if has_paid_beds else f"{beds} and {meals}") + _fares_left_out(trip)


def _fares_left_out(trip: Trip) -> str:
    """Nothing prices the way from home, so the total holds it only once the traveller has entered its cost."""
    if any(re.search(r"\b(?:flights?|airfares?)\b", expense.name.lower()) for expense in trip.expenses):
        return ""
    whereabouts, paid = Whereabouts(trip), [s for s in trip.transports if s.cost or s.rough_price]
    arrival = first_arrival(trip, whereabouts)
    there = any(journey == whereabouts.outbound or journey.end == arrival for journey in paid)
    is_in_the_fare = [s for s in trip.transports if there and s.status == "booked"]  # A return has one price.
    back = any(map(whereabouts.is_homeward, [*paid, *is_in_the_fare]))
    missing = [way for way, is_paid in (("there", there), ("back", back)) if not is_paid]
    return f", and leaves out the journey {' and '.join(missing)}" if missing else ""


def _days_there(trip: Trip, prices: Prices) -> dict[date, TownPrices]:
    """From the arrival to the departure, with the prices where each day ends."""
    whereabouts = Whereabouts(trip)
    first = whereabouts.outbound.end.day if whereabouts.outbound else trip.start_date
    last = departure.day if (departure := whereabouts.departure()) else trip.end_date
    days = [day for day in trip.dates if first <= day <= last] or trip.dates
    if len(prices.towns) == 1:
        return dict.fromkeys(days, prices.towns[0])
    return {day: prices.at(areas[-1].point if (areas := whereabouts.areas_on(day)) else None) for day in days}


def _nights_paid(segment: Segment) -> list[date]:
    """In a hotel that has a cost, or on the way."""
    has_bed = segment.cost if segment.kind == "hotel" else segment.kind == "transport" and segment.takes_a_slot
    return [segment.start.day + timedelta(night) for night in range(segment.nights)] if has_bed else []
