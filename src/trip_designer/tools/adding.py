"""The way a new segment joins a trip."""

from trip_designer.text import fold
from trip_designer.tools.booking import with_payers
from trip_designer.tools.offers import after_a_journey
from trip_designer.tools.receipts import addition
from trip_designer.tools.tool import Context, Outcome
from trip_designer.trip import wording
from trip_designer.trip.lists import ListItem
from trip_designer.trip.rules import check_segment
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import rezoned


def idea_called(name: str, trip: Trip) -> ListItem | None:
    key = fold(name).removeprefix("the ") or name
    ideas = (item for item in trip.lists if item.list == "ideas")
    return next((item for item in ideas if key in (item.id, fold(item.text).removeprefix("the ") or item.text)), None)


def added(segment: Segment, context: Context, remark: str = "", idea: ListItem | None = None) -> Outcome:
    """An idea that gets a day leaves its list."""
    before = context.trip
    check_segment(before, segment)
    trip, [segment] = with_payers(before, segment).adding(segment)
    same_place = (item for item in trip.lists if item.list == "ideas" and item.point and item.point == segment.point)
    if idea := idea or idea_called(segment.name, trip) or next(same_place, None):
        trip, remark = trip.without([idea.id]), f"{remark} (taken off the ideas)"
    trip = trip if segment.kind == "activity" else rezoned(trip, before)
    outcome = Outcome(trip, [addition(trip, segment, remark)], focus=segment.id)
    return after_a_journey(outcome, segment, before) if segment.kind == "transport" else outcome


def already_there(segment: Segment, context: Context) -> Outcome:
    text = f"Already in the trip, so nothing was added. {wording.segment_line(context.trip, segment)}"
    return Outcome(context.trip, text=text, data={"segment_id": segment.id}, focus=segment.id, was_there=True)
