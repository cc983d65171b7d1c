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
    by_day, towns = trip.by_day(), towns_by_day(trip)
    days = list(by_day)
    if args.day is not None:
        day = day_said(args.day, context)
        if day not in days:
            raise OutsideTripError(trip, day)
        days = [day]

    lines = [line for day in days for line in _day_lines(trip, day, by_day[day], towns.get(day))]
    if args.day is None:
        lines.insert(0, f"{trip.title}: {wording.trip_line(trip)}. {wording.spending(trip)}")
        for title, entries in sections(trip, ids=True).items():
            lines += [f"\n**{title}**", *(f"- {entry}" for entry in entries)]
    else:
        lines += [
            f"- Staying at {s.name}" for s in trip.segments if s.kind == "hotel" and s.start.day < day < s.end.day
        ]
        lines += [f"- Expense: {wording.line(trip, e)} [{e.id}]" for e in trip.expenses if e.day == day]
    listing = [
        {
            "day": trip.day_number(day),
            "date": str(day),
            "weekday": f"{day:%A}",
            "segment_ids": [s.id for s in by_day[day]],
        }
        for day in days
    ]
    return Outcome(trip, text="\n".join(lines).strip(), data={"days": listing}, is_a_look=True)


def _day_lines(trip: Trip, day: date, segments: list[Segment], towns: str | None) -> Iterator[str]:
    heading = f"\n**Day {trip.day_number(day)}, {day:%A} {day.day} {day:%b}**" + (f" ({towns})" if towns else "")
    yield heading if segments else f"{heading}: nothing planned"
    for segment in segments:
        yield f"- {segment.name}: {wording.facts(trip, segment)} [{segment.id}]"
