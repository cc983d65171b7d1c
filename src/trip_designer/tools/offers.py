"""What a new activity or journey means for the things that were in the trip before it."""

from collections.abc import Sequence
from dataclasses import replace

from trip_designer.phrases.times import unambiguous
from trip_designer.text import listed
from trip_designer.tools.call import Call, Option
from trip_designer.tools.tool import Outcome
from trip_designer.trip.journeys import check_out_time, overtaken
from trip_designer.trip.segment import CHECK_OUT, Segment
from trip_designer.trip.trip import Trip


def offer_to_make_room(suggestions: Sequence[Segment]) -> list[Option]:
    """Sights go to the ideas. A suggested meal is no idea, so it is only dropped."""
    sights, meals = [s.name for s in suggestions if not s.is_filler], [s.name for s in suggestions if s.is_filler]
    steps = [f"moving {listed(sights)} to the ideas"] if sights else []
    steps += [f"dropping {listed(meals)}"] if meals else []
    calls = [
        Call(name="remove_segment", arguments={"segment": s.id, "keep_as_idea": not s.is_filler}) for s in suggestions
    ]
    return [Option(label=f"Make room by {' and '.join(steps)}", calls=calls)] if calls else []


def still_possible(options: Sequence[Option], trip: Trip | None) -> list[Option]:
    """The offers as a turn's later calls have left them, which may have removed or replanned the same things."""
    if not (trip and options):
        return []
    ids = {part.id for part in trip.parts}
    others = [
        option
        for option in options
        if not isinstance(option, _Replanning)
        if all(call.get("segment") in ids for call in option.calls if call.name == "remove_segment")
    ]
    return [*_replanning(trip), *others] if any(isinstance(option, _Replanning) for option in options) else others


def offer_to_replan(before: Trip | None, after: Trip) -> list[Option]:
    """For every day with an overtaken suggestion, if this change overtook one."""
    stale = {segment.id for segment in overtaken(after)} if before else set()
    return _replanning(after) if before and stale and stale - {s.id for s in overtaken(before)} else []


class _Replanning(Option):
    """An offer that stands only while suggestions are overtaken."""


def _replanning(trip: Trip) -> list[Option]:
    days = sorted({segment.start.day for segment in overtaken(trip)})
    label = f"Replan {listed(f'Day {trip.day_number(day)}' for day in days)}"
    calls = [Call(name="plan_days", arguments={"day": str(day)}) for day in days]
    return [_Replanning(label=label, calls=calls)] if days else []


def after_a_journey(outcome: Outcome, journey: Segment, before: Trip) -> Outcome:
    """Offers a new plan, and a check-out that is in time for the journey."""
    trip, options = outcome.trip, list[Option]()
    assert trip
    for hotel in [s for s in trip.segments if s.kind == "hotel" and s.end.day == journey.start.day]:
        is_too_late = hotel.end.clock == CHECK_OUT and journey.start.clock < CHECK_OUT
        if is_too_late and (clock := check_out_time(trip, hotel.end.day)) < CHECK_OUT:
            call = Call(name="update_segment", arguments={"segment": hotel.id, "check_out_time": unambiguous(clock)})
            options.append(Option(label=f"Check out of {hotel.name} at {clock:%H:%M}", calls=[call]))
    return replace(outcome, options=[*offer_to_replan(before, trip), *options])
