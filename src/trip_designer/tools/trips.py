"""create_trip and update_trip."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from typing import Annotated, Any, ClassVar, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from trip_designer.places.location import Location
from trip_designer.places.rates import dated_rate
from trip_designer.text import fold, listed
from trip_designer.tools.arguments import Amount, Arguments, Currency, DayCount, Name, OneOrMany, Party, Unlisted
from trip_designer.tools.call import Call, Option
from trip_designer.tools.locating import area_of, destination_said, location_of, refuse_a_slip, region_named_in
from trip_designer.tools.pricing import amount_said, currency_said
from trip_designer.tools.receipts import changed_words, removal, some_names, update
from trip_designer.tools.routes import Towns, other_length, route_said
from trip_designer.tools.tool import Change, Context, Effect, Outcome, tool
from trip_designer.tools.trip_dates import DEFAULT_DAYS, changed_span, first_span
from trip_designer.trip import edits, wording
from trip_designer.trip.expense import Expense
from trip_designer.trip.moment import Moment
from trip_designer.trip.money import Money
from trip_designer.trip.route import Stop
from trip_designer.trip.rules import MAX_DAYS, InvalidError, check_limits, day_outside
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import rezoned, same_town

_TOWNS: TypeAdapter[Towns] = TypeAdapter(Towns)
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
    days: DayCount | None = Field(None, description="Nights plus one")
    origin: Name | None = Field(None, description="Where they set out from")
    travelers: Party | None = None
    budget: Amount | None = Field(None, description="The total, with its currency")
    currency: Currency | None = None
    title: Name | None = None
    timezone: Annotated[Name, AfterValidator(_known_zone)] | None = Field(
        None, description="For a small town or a region"
    )
    as_typed: Unlisted = False


class CreateTrip(TripFields):
    destination: Name
    route: Towns = Field([], description="For several towns; its nights give the trip's length")

    @classmethod
    def normalised(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A route says where the trip goes."""
        with suppress(ValidationError):
            if "destination" not in given and (towns := _TOWNS.validate_python(given.get("route", []))):
                return given | {"destination": listed(dict.fromkeys(town.town for town in towns))[:200]}
        return given


class UpdateTrip(TripFields):
    move_booked: bool | None = Field(None, description="Booked things move with the trip too")
    drop_stranded: bool | None = Field(None, description="Remove what the new dates leave outside")
    clear: Annotated[list[Literal["budget", "origin", "title"]], OneOrMany] = Field([], description="Fields to empty")


@tool(writes=True, effects=Effect.CREATES_TRIP, example=_LISBON)
def create_trip(args: CreateTrip, context: Context) -> Outcome:
    """Start a new trip, which later calls work on. With no dates it is provisional. `travelers` counts children too."""
    context = replace(context, open_trip=None)
    refuse_a_slip(None if args.as_typed else args.origin, "origin", context)
    span = first_span(args.start_date, args.end_date, args.days, context.today)
    if args.route:
        location = context.kit.gazetteer.first(args.destination)
    else:
        location = destination_said(args.destination, context)
    destination = _spelled(args.destination, location)
    has_length = args.days is not None or span.days != DEFAULT_DAYS or bool(args.start_date and args.end_date)
    near, nights = location.point if location else None, span.days - 1 if has_length else None
    route = route_said(args.route, "route", near, nights, context)
    location = location or (location_of(route[0].area, context) if route else None)
    whereabouts = location or region_named_in(args.destination, context)
    trip = Trip(
        id=secrets.token_hex(6),
        title=args.title or _default_title(destination),
        origin=args.origin,
        destination=destination,
        area=area_of(location) if location else None,
        timezone=args.timezone or (whereabouts.timezone if whereabouts else "UTC"),
        start_date=span.first,
        end_date=span.last,
        provisional=not (args.start_date or args.end_date),
        travelers=1 if args.travelers is None else args.travelers,
        currency=whereabouts.currency if whereabouts else "USD",
    )
    trip = _along(trip, route, args, has_length=has_length, today=context.today) if route else trip
    check_limits(trip)
    trip = _with_money(trip, args, context)
    towns = f". Route: {wording.route(trip)}" if trip.route else ""
    return Outcome(trip, [Change(action="created", summary=f"Created a trip to {wording.trip_line(trip)}{towns}")])


@tool(writes=True, effects=Effect.RESIZES, needs_approval=("drop_stranded",), example={"days": 10})
def update_trip(args: UpdateTrip, context: Context) -> Outcome:
    """Change the trip's dates, length, party, budget or other details. To move it, give start_date and days."""
    old = context.trip
    refuse_a_slip(None if args.as_typed or args.origin == old.origin else args.origin, "origin", context)
    emptied = {"budget": None, "origin": None, "title": _default_title(old.destination)}
    trip = old.but(**{name: emptied[name] for name in args.clear})
    if args.destination:
        trip = _sent_to(trip, args.destination, context)
    trip = rezoned(trip.but(**args.model_dump(include={"title", "origin", "timezone"}, exclude_none=True)), old)
    if trip.area is None and trip.timezone != old.timezone:
        trip = trip.holding(_in_new_zone(segment, old.timezone, trip.timezone) for segment in trip.segments)
    if args.travelers is not None:
        check_limits(trip.but(travelers=args.travelers))
        trip = edits.for_party(trip, args.travelers)
    redates = args.start_date or args.end_date or args.days is not None
    if redates or args.move_booked:
        span = changed_span(trip, args.start_date, args.end_date, args.days, context.today) if redates else trip.span
        trip = edits.redated(trip, span, drop_stranded=bool(args.drop_stranded), move_booked=bool(args.move_booked))
        trip = trip.but(provisional=trip.provisional and not (args.start_date or args.end_date))
    trip = _with_money(trip, args, context)
    if trip == old:
        return Outcome(old, text=f"That is how the trip already stands: {wording.trip_line(old)}.")
    offers = [] if args.move_booked is False else _offers(old, trip)
    only_converts = trip.currency != old.currency and args.model_fields_set == {"currency"}
    return Outcome(trip, _receipts(old, trip), may_overspend=only_converts, options=offers)


def _along(trip: Trip, route: tuple[Stop, ...], args: CreateTrip, *, has_length: bool, today: date) -> Trip:
    """A new trip takes its length from its route, unless it was given another. A count of days may mean nights."""
    nights = sum(stop.nights for stop in route)
    agrees = nights == trip.nights or (nights == args.days and not args.end_date)
    if nights >= MAX_DAYS or (has_length and not agrees and not trip.provisional):
        raise other_length(nights, trip, {"start_date": str(trip.start_date), "end_date": None, "days": nights + 1})
    only_end = args.end_date and not args.start_date
    span = first_span(None, str(trip.end_date), nights + 1, today) if only_end else None
    first = span.first if span else trip.start_date
    one_place = len(route) == 1 and same_town(route[0].area, trip.area)
    return trip.but(start_date=first, end_date=first + timedelta(nights), route=() if one_place else route)


def _in_new_zone(segment: Segment, old: str, new: str) -> Segment:
    """A journey's end at an unknown destination was in the trip's zone, and follows it."""
    if segment.kind != "transport" or segment.zone_fixed:
        return segment
    start, end = (
        Moment(local=moment.local, zone=new) if moment.zone == old and town is None else moment
        for moment, town in ((segment.start, segment.area), (segment.end, segment.arrival_area))
    )
    return segment.but(start=start, end=end) if start.exists and end.exists and start.instant < end.instant else segment


def _offers(old: Trip, new: Trip) -> list[Option]:
    behind = [segment for segment in new.segments if segment.days_behind and segment.status == "booked"]
    fit = not any(day_outside(new, segment.days_later(segment.days_behind)) for segment in behind)
    if not (behind and fit and old.start_date != new.start_date):
        return []
    return [
        Option(
            label=f"Move {some_names(behind)} too", calls=[Call(name="update_trip", arguments={"move_booked": True})]
        )
    ]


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
    if not any(stop.area.name.endswith(location.country) for stop in trip.route):
        trip = trip.but(route=())
    counts_money = trip.budget is not None or any(purchase.cost for purchase in trip.purchases)
    currency = trip.currency if counts_money else location.currency
    return trip.but(area=area_of(location), timezone=location.timezone, currency=currency)


def _with_money(trip: Trip, args: TripFields, context: Context) -> Trip:
    """The currency is the one named, else the budget's."""
    named = currency_said(args.currency, trip.currency)
    if args.budget is None:
        return edits.in_currency(trip, named or trip.currency, dated_rate)
    amount = amount_said(args.budget, named or trip.currency, "budget")
    if amount.per_night:
        raise InvalidError("budget: give the total for the whole trip.")
    stated = amount.currency or named or trip.currency
    trip = edits.in_currency(trip.but(budget=None), named or stated, dated_rate)
    total = Money.of(amount.value * (trip.travelers if amount.per_person else 1), stated)
    budgeted = edits.in_currency(
        trip.but(currency=stated, budget=total.amount).with_parts(()), trip.currency, dated_rate
    )
    return trip.but(budget=budgeted.budget)


def _receipts(old: Trip, new: Trip) -> list[Change]:
    def facts(trip: Trip) -> dict[str, str]:
        told = {
            "title": trip.title,
            "destination": trip.area.name if trip.area and not trip.route else trip.destination,
            "from": trip.origin or "",
            "dates": wording.trip_dates(trip),
            "route": wording.route(trip),
            "party of": str(trip.travelers),
            "money in": trip.currency,
            "budget": "" if trip.budget is None else str(trip.money(trip.budget)),
            "times in": trip.timezone,
            "spending": str(trip.spent) if old.travelers != new.travelers else "",
        }
        return {label: words for label, words in told.items() if words}

    def is_news(was: Segment | Expense, now: Segment | Expense) -> bool:
        """Whatever simply moves with the trip needs no receipt of its own."""
        if isinstance(was, Segment) and isinstance(now, Segment):
            moved = was.status == "booked" and was.start.local != now.start.local
            return moved or (was.kind == "hotel" and was.nights != now.nights)
        return isinstance(was, Expense) and isinstance(now, Expense) and bool(was.day and not now.day)

    kept = {purchase.id: purchase for purchase in new.purchases}
    changes = [
        update(old, was, new, kept[was.id]) if was.id in kept else removal(old, was)
        for was in old.purchases
        if was.id not in kept or is_news(was, kept[was.id])
    ]
    if (told := "; ".join(changed_words(facts(old), facts(new)))) or not changes:
        changes.insert(0, Change(action="updated", summary=f"Updated the trip: {told or wording.trip_line(new)}"))
    return changes
