"""add_transport, and changes to a transport."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any

from pydantic import Field

from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import read_time_range, unambiguous
from trip_designer.planning.intercity import flight_minutes
from trip_designer.text import fold
from trip_designer.tools import timing
from trip_designer.tools.adding import added, already_there
from trip_designer.tools.arguments import Day, Minutes, Name, Time, Unlisted, also_called
from trip_designer.tools.booking import Outing, details_said, with_booking
from trip_designer.tools.locating import journey_end, refuse_a_slip, zone_for
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.trip.moment import Moment
from trip_designer.trip.rules import InvalidError
from trip_designer.trip.segment import TRANSPORT_LENGTH, Mode, Segment
from trip_designer.trip.whereabouts import Whereabouts, same_town, stop_at

_TOO_LONG_FOR_THE_USUAL = timedelta(hours=3)
_LONGEST_UNSAID_OVERNIGHT = timedelta(hours=20)

ModeSaid = Annotated[
    Mode,
    also_called(
        plane="flight", fly="flight", air="flight", rail="train", metro="train", tram="train", coach="bus",
        shuttle="bus", boat="ferry", drive="car", cab="taxi", uber="taxi", transfer="taxi",
    ),
]  # fmt: skip


class TransportFields(Outing):
    mode: ModeSaid | None = None
    day: Day | None = None
    origin: Name | None = None
    destination: Name | None = None
    time: Time | None = None
    arrival_day: Day | None = None
    arrival_time: Time | None = None
    duration_minutes: Minutes | None = None
    name: Name | None = Field(None, description="Such as a flight number")
    as_typed: Unlisted = False

    @classmethod
    def normalised(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Reads `13:10-16:40` in `time`."""
        with suppress(PhraseError):
            leaves, arrives = read_time_range(str(given.get("time", ""))[:200])
            return given | {"time": unambiguous(leaves), "arrival_time": unambiguous(arrives)}
        return given


class AddTransport(TransportFields):
    mode: ModeSaid
    day: Day


@tool(
    writes=True,
    effects=Effect.ONLY_ADDS,
    example={"mode": "train", "day": 4, "time": "9:10am", "destination": "Sintra"},
)
def add_transport(args: AddTransport, context: Context) -> Outcome:
    """Add one journey; a return is two calls. Times are local at each end. Unless both are known, give your estimate
    in duration_minutes, or the app guesses."""
    trip = context.trip
    day, wanted = timing.day_said(args.day, context), timing.time_said(args.time)
    midnight = Moment.at(day, time(), trip.timezone)
    draft = _routed(Segment(kind="transport", name="", start=midnight, end=midnight), args, context)
    draft = _from_home(draft, day, context)
    for other in trip.starting_on(day):
        if _is_same(other, draft, named=args.name is not None) and timing.fits(other.start.clock, wanted):
            return already_there(other, context)

    length = timing.length_said(args.duration_minutes, _usual_length(draft))
    start = _departure(draft, day, timing.start_time(trip, day, length, wanted), context)
    end = start.plus(length, _arrival_zone(draft, start, context))
    if wanted is None and (lands := timing.time_said(args.arrival_time)) is not None:
        arrival_day = day if args.arrival_day is None else timing.day_said(args.arrival_day, context, "arrival_day")
        end = Moment.at(arrival_day, timing.window(lands)[0], end.zone)
        start = end.plus(-length, start.zone) if arrival_day == day else start
    else:
        end = _arrival(start, end, args, context, near=None)
    lost = args.mode == "flight" and args.origin and not draft.area
    remark = f" (I don't know where {args.origin} is, so it leaves in {start.zone} time)" if lost else ""
    return added(with_booking(draft.but(start=start, end=end), args, context), context, remark)


def changed_transport(old: Segment, args: TransportFields, context: Context) -> Segment:
    journey = _routed(old, args, context)
    day = old.start.day if args.day is None else timing.day_said(args.day, context)
    start = _departure(journey, day, timing.clock_said(args.time, old.start.clock), context)
    zone = _arrival_zone(journey, start, context)
    was_unsaid = old.length == _usual_length(old)
    length = timing.length_said(args.duration_minutes, _usual_length(journey) if was_unsaid else old.length)
    end = start.plus(length, zone)
    if args.time is None and args.arrival_day is None and args.duration_minutes and args.arrival_time is not None:
        end = _arrival(start, end, args, context, near=end.clock)
        start = end.plus(-timedelta(minutes=args.duration_minutes), start.zone)
    only_rerouted = start.local == old.start.local and args.duration_minutes is None
    if only_rerouted and not was_unsaid:
        end = old.end if zone == old.end.zone else Moment(local=old.end.local, zone=zone)
    end = _arrival(start, end, args, context, near=end.clock)
    return with_booking(journey.but(start=start, end=end), args, context)


def default_name(journey: Segment) -> str:
    origin = f" from {journey.origin}" if journey.origin else ""
    destination = f" to {journey.destination}" if journey.destination else ""
    return f"{(journey.mode or '').capitalize()}{origin}{destination}"


def _usual_length(journey: Segment) -> timedelta:
    """Two hours, unless a flight's distance makes that absurd."""
    if journey.mode != "flight" or not (journey.area and journey.arrival_area):
        return TRANSPORT_LENGTH
    by_air = timedelta(minutes=15 * round(flight_minutes(journey.area, journey.arrival_area) / 15))
    return by_air if by_air > _TOO_LONG_FOR_THE_USUAL else TRANSPORT_LENGTH


def _routed(old: Segment, args: TransportFields, context: Context) -> Segment:
    for end in () if args.as_typed or (args.mode or old.mode) in ("taxi", "car") else ("origin", "destination"):
        refuse_a_slip(getattr(args, end) if getattr(args, end) != getattr(old, end) else None, end, context)
    journey = details_said(old, args)
    by_air = journey.mode == "flight"
    return journey.but(
        name=args.name or (default_name(journey) if old.name == default_name(old) else old.name),
        area=journey_end(args.origin, context, by_air=by_air) if args.origin else old.area,
        arrival_area=journey_end(args.destination, context, by_air=by_air) if args.destination else old.arrival_area,
    )


def _from_home(journey: Segment, day: date, context: Context) -> Segment:
    """The journey out leaves from the trip's origin, unless it says otherwise."""
    trip = context.trip
    to_the_trip = same_town(journey.arrival_area, trip.area) or stop_at(trip, journey.arrival_area)
    sets_out = day <= trip.start_date and to_the_trip and journey.mode == "flight"
    if sets_out and trip.origin and not journey.origin:
        return journey.but(area=journey_end(trip.origin, context, by_air=True))
    return journey


def _is_same(other: Segment, draft: Segment, *, named: bool) -> bool:
    def route(journey: Segment) -> tuple[str, ...]:
        parts = (journey.mode, journey.origin, journey.destination, journey.name if named else None)
        return tuple(fold(part or "") for part in parts)

    return other.kind == "transport" and route(other) == route(draft)


def _departure(journey: Segment, day: date, clock: time, context: Context) -> Moment:
    local = datetime.combine(day, clock)
    keeps_zone = journey.id and not journey.area and (journey.zone_fixed or journey.arrival_area)
    return Moment(local=local, zone=journey.start.zone if keeps_zone else zone_for(journey.area, local, context))


def _arrival_zone(journey: Segment, start: Moment, context: Context) -> str:
    if journey.zone_fixed and not journey.arrival_area:
        return journey.end.zone
    if journey.arrival_area is None and journey.mode != "flight":
        return start.zone
    if journey.arrival_area is None and (out := Whereabouts(context.trip).outbound) and out.id == journey.id:
        return journey.end.zone
    return zone_for(journey.arrival_area, start.local, context)


def _arrival(start: Moment, expected: Moment, args: TransportFields, context: Context, near: time | None) -> Moment:
    """With a time and no day, the first such time after departure."""
    wanted = None if args.arrival_time is None else timing.new_time_said(args.arrival_time, near)
    clock = expected.clock if wanted is None else timing.window(wanted)[0]
    if args.arrival_day is not None:
        return Moment.at(timing.day_said(args.arrival_day, context, "arrival_day"), clock, expected.zone)
    if wanted is None:
        return expected
    candidates = (Moment.at(start.day + timedelta(days), clock, expected.zone) for days in range(-1, 4))
    end = next(candidate for candidate in candidates if candidate.instant > start.instant)
    if end.zone == start.zone and end.day > start.day and end.instant - start.instant > _LONGEST_UNSAID_OVERNIGHT:
        raise InvalidError("The arrival is not after the departure. If it is on a later day, give arrival_day.")
    return end
