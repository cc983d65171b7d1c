"""add_hotel, and changes to a hotel."""

from datetime import date, datetime, timedelta

from trip_designer.text import fold
from trip_designer.tools.arguments import Amount, Day, Name, Nights, Time
from trip_designer.tools.booking import Booking, added, already_there, with_booking
from trip_designer.tools.locating import known_place, stay_area, zone_for
from trip_designer.tools.timing import clock_said, day_said
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.trip.moment import Moment
from trip_designer.trip.rules import MAX_DAYS, InvalidError
from trip_designer.trip.segment import CHECK_IN, CHECK_OUT, Segment


class HotelFields(Booking):
    name: Name | None = None
    check_in: Day | None = None
    check_out: Day | None = None
    nights: Nights | None = None
    check_in_time: Time | None = None
    check_out_time: Time | None = None
    cost_per_night: Amount | None = None
    location: Name | None = None


class AddHotel(HotelFields):
    synonyms = Booking.synonyms | {"day": "check_in", "check_in_date": "check_in", "check_out_date": "check_out"}

    name: Name


@tool(writes=True, only_adds=True, example={"name": "Guest house", "cost_per_night": "80 euros"})
def add_hotel(args: AddHotel, context: Context) -> Outcome:
    """Add a place to stay. With no dates it covers the whole trip."""
    trip = context.trip
    check_in, check_out = _stay(args, trip.start_date, trip.end_date, context)
    undated = args.check_in is None and args.check_out is None and args.nights is None
    for hotel in trip.segments:
        same_stay = undated or (hotel.start.day, hotel.end.day) == (check_in, check_out)
        if hotel.kind == "hotel" and fold(hotel.name) == fold(args.name) and same_stay:
            return already_there(hotel, context)

    start, end = Moment.at(check_in, CHECK_IN, trip.timezone), Moment.at(check_out, CHECK_OUT, trip.timezone)
    draft = _located(Segment(kind="hotel", name=args.name, start=start, end=end, location=args.location), context)
    return added(_booked(draft, check_in, check_out, args, context), context)


def changed_hotel(old: Segment, args: HotelFields, context: Context) -> Segment:
    hotel = old.but(**args.model_dump(include={"name", "location"}, exclude_none=True))
    if (hotel.name, hotel.location) != (old.name, old.location):
        hotel = _located(hotel, context)
    return _booked(hotel, *_stay(args, old.start.day, old.end.day, context), args, context)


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
    return with_booking(hotel, args, context, args.cost_per_night)
