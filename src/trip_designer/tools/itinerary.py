"""get_itinerary."""

from collections.abc import Iterator
from datetime import date

from trip_designer.tools.arguments import Arguments, Day
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.trip import wording
from trip_designer.trip.overview import sections, towns_by_day
from trip_designer.trip.rules import OutsideTripError
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip


class GetItinerary(Arguments):
    day: Day | None = None


@tool(writes=False, example={"day": "Day 3"})
def get_itinerary(args: GetItinerary, context: Context) -> Outcome:
    """Read the trip, or one day, with every saved detail: ids, times, costs, payers, addresses, confirmations, notes;
    for the whole trip also the brief, route, lists, expenses and who owes whom."""
    trip = context.trip
    by_day = trip.by_day()
    if args.day is not None:
        day = day_said(args.day, context)
        if day not in by_day:
            raise OutsideTripError(trip, day)
        by_day = {day: by_day[day]}
    listing = [
        {"day": trip.day_number(day), "date": str(day), "weekday": f"{day:%A}", "segment_ids": [s.id for s in segments]}
        for day, segments in by_day.items()
    ]
    text, short_text = ("\n".join(_lines(trip, by_day, args.day is None, full=full)).strip() for full in (True, False))
    return Outcome(trip, text=text, short_text=short_text, data={"days": listing}, days_shown=list(by_day))


def _lines(trip: Trip, by_day: dict[date, list[Segment]], is_whole: bool, *, full: bool) -> Iterator[str]:
    if is_whole:
        yield f"{trip.title}: {wording.trip_line(trip)}. {wording.spending(trip)}"
    towns = towns_by_day(trip)
    for day, segments in by_day.items():
        town = f" ({towns[day]})" if towns.get(day) else ""
        heading = f"\n**Day {trip.day_number(day)}, {day:%A} {day.day} {day:%b}**{town}"
        yield heading if segments else f"{heading}: nothing planned"
        for s in segments:
            brief = ", ".join(filter(None, (wording.times(s), wording.cost(trip, s))))
            yield f"- {s.name}: {wording.facts(trip, s)} [{s.id}]" if full else f"- {s.name}: {brief}"
        if full and not is_whole:
            beds = [s for s in trip.segments if s.kind == "hotel" and s.start.day < day < s.end.day]
            yield from (f"- Staying at {bed.name}" for bed in beds)
            yield from (f"- Expense: {wording.line(trip, e)} [{e.id}]" for e in trip.expenses if e.day == day)
    for title, entries in sections(trip, ids=full).items() if is_whole else ():
        yield from (f"\n**{title}**", *(f"- {entry}" for entry in entries))
