"""create_trip and update_trip."""

import secrets
from functools import cache
from typing import Annotated, ClassVar, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field

from trip_designer.places.location import Location
from trip_designer.text import fold
from trip_designer.tools.arguments import Amount, Arguments, Currency, DayCount, Name, OneOrMany, Party
from trip_designer.tools.locating import area_of, destination_said
from trip_designer.tools.pricing import amount_said, currency_said
from trip_designer.tools.segments import removal
from trip_designer.tools.tool import Change, Context, Outcome, tool
from trip_designer.tools.trip_dates import changed_span, first_span
from trip_designer.trip import edits, wording
from trip_designer.trip.money import Money
from trip_designer.trip.rules import InvalidError, check_limits
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import rezoned

_LISBON = {"destination": "Lisbon", "start_date": "Jan 8", "days": 8, "travelers": 2, "budget": "2000 euros"}


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones() - {"localtime"}}


def _known_zone(name: str) -> str:
    if zone := _zones().get(name.lower().replace(" ", "_")):
        return zone
    raise ValueError(f"{name!r} is not an IANA time zone such as Europe/Lisbon")


class TripFields(Arguments):
    synonyms: ClassVar = {"travellers": "travelers", "people": "travelers", "source": "origin", "name": "title"}

    destination: Name | None = None
    start_date: Name | None = None
    end_date: Name | None = None
    days: DayCount | None = None
    origin: Name | None = None
    travelers: Party | None = None
    budget: Amount | None = None
    currency: Currency | None = None
    title: Name | None = None
    timezone: Annotated[Name, AfterValidator(_known_zone)] | None = None


class CreateTrip(TripFields):
    destination: Name


class UpdateTrip(TripFields):
    drop_stranded: bool | None = None
    clear: Annotated[list[Literal["budget", "origin", "title"]], OneOrMany] = Field([], description="Fields to empty")


@tool(writes=True, creates_trip=True, example=_LISBON)
def create_trip(args: CreateTrip, context: Context) -> Outcome:
    """Start a new trip."""
    span = first_span(args.start_date, args.end_date, args.days, context.today)
    location = destination_said(args.destination, context)
    destination = _spelled(args.destination, location)
    trip = Trip(
        id=secrets.token_hex(6),
        title=args.title or _default_title(destination),
        origin=args.origin,
        destination=destination,
        area=area_of(location) if location else None,
        timezone=args.timezone or (location.timezone if location else "UTC"),
        start_date=span.first,
        end_date=span.last,
        provisional=not (args.start_date or args.end_date),
        travelers=1 if args.travelers is None else args.travelers,
        currency=location.currency if location else "USD",
    )
    check_limits(trip)
    trip = _with_money(trip, args, context)
    return Outcome(trip, [Change(action="created", summary=f"Created a trip to {wording.trip_line(trip)}")])


@tool(writes=True, needs_approval=("drop_stranded",), example={"days": 10})
def update_trip(args: UpdateTrip, context: Context) -> Outcome:
    """Change the trip's dates, length, party, budget or other details. To move it, give start_date and days."""
    old = context.trip
    emptied = {"budget": None, "origin": None, "title": _default_title(old.destination)}
    trip = old.but(**{name: emptied[name] for name in args.clear})
    if args.destination:
        trip = _sent_to(trip, args.destination, context)
    trip = trip.but(**args.model_dump(include={"title", "origin", "timezone"}, exclude_none=True))
    if args.travelers is not None:
        check_limits(trip.but(travelers=args.travelers))
        trip = edits.for_party(trip, args.travelers)
    if args.start_date or args.end_date or args.days is not None:
        span = changed_span(trip, args.start_date, args.end_date, args.days, context.today)
        trip = edits.redated(trip, span, drop_stranded=bool(args.drop_stranded))
        trip = trip.but(provisional=trip.provisional and not (args.start_date or args.end_date))
    trip = rezoned(_with_money(trip, args, context))
    if trip == old:
        return Outcome(old, text=f"That is how the trip already stands: {wording.trip_line(old)}.")
    only_converts = trip.currency != old.currency and args.model_fields_set == {"currency"}
    return Outcome(trip, _receipts(old, trip, context), records_fact=only_converts)


def _default_title(destination: str) -> str:
    return f"Trip to {destination}"


def _spelled(said: str, location: Location | None) -> str:
    return location.name if location and fold(said) == fold(location.name) else said


def _sent_to(trip: Trip, destination: str, context: Context) -> Trip:
    location = destination_said(destination, context)
    destination = _spelled(destination, location)
    title = _default_title(destination) if trip.title == _default_title(trip.destination) else trip.title
    trip = trip.but(destination=destination, title=title)
    if location is None:
        return trip.but(area=None)
    if trip.area == area_of(location):
        return trip
    counts_money = trip.budget is not None or any(segment.cost for segment in trip.segments)
    currency = trip.currency if counts_money else location.currency
    return trip.but(area=area_of(location), timezone=location.timezone, currency=currency)


def _with_money(trip: Trip, args: TripFields, context: Context) -> Trip:
    """The currency is the one named, else the budget's."""
    rates = context.kit.rates.between
    named = currency_said(args.currency, trip.currency)
    if args.budget is None:
        return edits.in_currency(trip, named or trip.currency, rates)
    amount = amount_said(args.budget, named or trip.currency, "budget")
    if amount.per_night:
        raise InvalidError("budget: give the total for the whole trip.")
    stated = amount.currency or named or trip.currency
    trip = edits.in_currency(trip.but(budget=None), named or stated, rates)
    total = Money.of(amount.value * (trip.travelers if amount.per_person else 1), stated)
    budgeted = edits.in_currency(trip.but(currency=stated, budget=total.amount, segments=()), trip.currency, rates)
    return trip.but(budget=budgeted.budget)


def _receipts(old: Trip, new: Trip, context: Context) -> list[Change]:
    def facts(trip: Trip) -> list[str]:
        return [
            f"title {trip.title}",
            f"destination {trip.area.name if trip.area else trip.destination}",
            f"from {trip.origin}" if trip.origin else "no origin",
            wording.trip_dates(trip),
            f"party of {trip.travelers}",
            f"money in {trip.currency}",
            "no budget" if trip.budget is None else f"budget {trip.money(trip.budget)}",
            f"times in {trip.timezone}",
        ]

    changed = [fact for fact, before in zip(facts(new), facts(old), strict=True) if fact != before]
    changes = [Change(action="updated", summary=f"Updated the trip: {', '.join(changed) or wording.trip_line(new)}")]
    kept = {segment.id: segment for segment in new.segments}
    for segment in old.segments:
        if (now := kept.get(segment.id)) is None:
            changes.append(removal(segment, context))
        elif segment.kind == "hotel" and now.nights != segment.nights:
            changes.append(
                Change(action="updated", segment_id=now.id, summary=f"Trimmed {wording.segment_line(new, now)}")
            )
    return changes
