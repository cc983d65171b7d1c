"""add_hotel, and changes to a hotel."""

from datetime import date, datetime, timedelta
from typing import Any

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from trip_designer.text import fold
from trip_designer.tools.adding import added, already_there
from trip_designer.tools.arguments import Amount, Day, Name, Nights, Time
from trip_designer.tools.booking import Booking, details_said, with_booking
from trip_designer.tools.locating import known_place, stay_area, zone_for
from trip_designer.tools.refusals import ChoiceError
from trip_designer.tools.timing import clock_said, day_said
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.trip import wording
from trip_designer.trip.moment import Moment
from trip_designer.trip.rules import MAX_DAYS, InvalidError
from trip_designer.trip.segment import CHECK_IN, CHECK_OUT, Segment
from trip_designer.trip.whereabouts import stop_of


class HotelFields(Booking):
    name: Name | None = None
    check_in: Day | None = None
    check_out: Day | None = None
    nights: Nights | None = None
    check_in_time: Time | None = None
    check_out_time: Time | None = None
    cost_per_night: Amount | None = None
    per_night: SkipJsonSchema[bool | None] = None
    """For a form, which shows the basis and so has to be able to set it."""
    location: Name | None = Field(None, description="An address or a town")


class AddHotel(HotelFields):
    synonyms = Booking.synonyms | {"day": "check_in", "check_in_date": "check_in", "check_out_date": "check_out"}

    name: Name


@tool(writes=True, effects=Effect.ONLY_ADDS, example={"name": "Guest house", "cost_per_night": "80 euros"})
def add_hotel(args: AddHotel, context: Context) -> Outcome:
    """Add a place to stay. With no dates it covers the whole trip or, on a route, the town in `location`."""
    trip = context.trip
    start, end = Moment.at(trip.start_date, CHECK_IN, trip.timezone), Moment.at(trip.end_date, CHECK_OUT, trip.timezone)
    draft = _located(details_said(Segment(kind="hotel", name=args.name, start=start, end=end), args), context)
    undated = args.check_in is None and args.check_out is None and args.nights is None
    namesakes = [s for s in trip.segments if s.kind == "hotel" and fold(s.name) == fold(args.name)]
    if undated and namesakes and not (trip.route and args.location):
        return already_there(namesakes[0], context)
    check_in, check_out = _stay(args, *_usual_dates(draft, args, context), context)
    for hotel in namesakes:
        if (hotel.start.day, hotel.end.day) == (check_in, check_out):
            return already_there(hotel, context)
    return added(_booked(draft, check_in, check_out, args, context), context)


def changed_hotel(old: Segment, args: HotelFields, context: Context) -> Segment:
    hotel = details_said(old, args).but(name=args.name or old.name)
    if (hotel.name, hotel.location) != (old.name, old.location):
        hotel = _located(hotel, context)
    return _booked(hotel, *_stay(args, old.start.day, old.end.day, context), args, context)


def _usual_dates(hotel: Segment, args: AddHotel, context: Context) -> tuple[date, date]:
    """The whole trip or, on a route, one stay: by a date that is given, else by the hotel's town."""
    trip = context.trip
    stays = [stay for stay in trip.stays if stay.stop.nights]
    if len(stays) < 2:
        return trip.start_date, trip.end_date
    if args.check_in is not None:
        stays = [stay for stay in stays if day_said(args.check_in, context, "check_in") < stay.last][:1] or stays[-1:]
    elif args.check_out is not None:
        check_out = day_said(args.check_out, context, "check_out")
        stays = [stay for stay in stays if stay.first < check_out][-1:] or stays[:1]
    else:
        stop, words = stop_of(trip, hotel), f" {fold(hotel.name)} {fold(hotel.location or '')} "
        stays = [s for s in stays if (stop and s.stop.area == stop.area) or f" {fold(s.stop.town)} " in words] or stays
    if len(stays) > 1:
        choices: dict[str, dict[str, Any]] = {
            f"{stop.town}, {wording.date_range(first, last)}": {"check_in": str(first)} for stop, first, last in stays
        }
        raise ChoiceError("ambiguous", f"Which stay is {hotel.name} for?", choices)
    return stays[0].first, stays[0].last


def _stay(args: HotelFields, usual_in: date, usual_out: date, context: Context) -> tuple[date, date]:
    """One date alone moves that end, unless it passes the other."""
    if args.nights is not None and not 1 <= args.nights < MAX_DAYS:
        raise InvalidError(f"nights: should be from 1 to {MAX_DAYS - 1}.")
    nights = timedelta(args.nights) if args.nights else None
    check_in = None if args.check_in is None else day_said(args.check_in, context, "check_in")
    check_out = None if args.check_out is None else day_said(args.check_out, context, "check_out")
    if check_in and check_out:
        if nights and check_out - check_in != nights:
            raise InvalidError(f"Those dates are {(check_out - check_in).days} nights apart, not {args.nights}.")
        return check_in, check_out
    if check_out:
        return (check_out - nights if nights else usual_in), check_out
    check_in = check_in or usual_in
    if nights is None and check_in >= usual_out:
        nights = timedelta(1) if isinstance(args, AddHotel) else usual_out - usual_in
    return check_in, check_in + nights if nights else usual_out


def _located(hotel: Segment, context: Context) -> Segment:
    area = stay_area(hotel.name, hotel.location, context)
    place = known_place(hotel.name, None, area, hotel.start.day, context)
    return hotel.but(area=area, point=place.point if place and place.kind == "sleep" else None)


def _booked(hotel: Segment, check_in: date, check_out: date, args: HotelFields, context: Context) -> Segment:
    arriving = datetime.combine(check_in, clock_said(args.check_in_time, hotel.start.clock))
    leaving = clock_said(args.check_out_time, hotel.end.clock)
    zone = hotel.start.zone if hotel.zone_fixed and not hotel.area else zone_for(hotel.area, arriving, context)
    hotel = hotel.but(start=Moment(local=arriving, zone=zone), end=Moment.at(check_out, leaving, zone))
    nightly = args.cost is None and args.cost_per_night is not None
    priced = with_booking(hotel, args.model_copy(update={"cost": args.cost_per_night}) if nightly else args, context)
    # Given beside a nightly price, `cost` is the total.
    per_night = args.per_night if args.cost_per_night is None else nightly
    return priced.but(cost=priced.cost.but(per_night=per_night)) if priced.cost and per_night is not None else priced
