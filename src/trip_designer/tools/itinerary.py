"""get_itinerary."""

from datetime import date

from trip_designer.tools.arguments import Arguments, Day
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.trip import wording
from trip_designer.trip.rules import OutsideTripError
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip


class GetItinerary(Arguments):
    day: Day | None = None


@tool(writes=False, example={"day": "Day 3"})
def get_itinerary(args: GetItinerary, context: Context) -> Outcome:
    """Show the itinerary and spending, or one day."""
    trip = context.trip
    by_day = trip.by_day()
    days = list(by_day)
    if args.day is not None:
        day = day_said(args.day, context)
        if day not in days:
            raise OutsideTripError(trip, day)
        days = [day]

    lines = [line for day in days for line in _day_lines(trip, day, by_day[day])]
    if args.day is None:
        lines = [f"{trip.title}: {wording.trip_line(trip)}. {wording.spending(trip)}", *lines]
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


def _day_lines(trip: Trip, day: date, segments: list[Segment]) -> list[str]:
    heading = f"\n**Day {trip.day_number(day)}, {day:%A} {day.day} {day:%b}**"
    if not segments:
        return [f"{heading}: nothing planned"]
    details = [(s, wording.times(s), wording.cost(trip, s)) for s in segments]
    return [heading, *(f"- {segment.name}: {', '.join(filter(None, rest))}" for segment, *rest in details)]
