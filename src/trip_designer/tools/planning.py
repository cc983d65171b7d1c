"""plan_days."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from trip_designer.planning.days.schedule import PlannedStop
from trip_designer.text import counted, listed
from trip_designer.tools.arguments import Arguments, Day, Name, OneOrMany
from trip_designer.tools.brief import PaceSaid
from trip_designer.tools.places import Interests, fallbacks, place_view
from trip_designer.tools.receipts import addition, removal
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.tools.weather import holiday_notes
from trip_designer.trip import wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.journeys import overtaken
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import HOLIDAY, TripWarning

MustSee = Annotated[list[Name], OneOrMany, Field(max_length=30)]


class PlanDays(Arguments):
    synonyms: ClassVar = {"preferences": "interests"}

    interests: Interests | None = Field(None, description="In English. Default: the brief's")
    day: Day | None = Field(None, description="Only this day")
    pace: PaceSaid | None = None
    must_see: MustSee = Field([])
    indoor: bool | None = Field(None, description="Only places under a roof, as for a wet day")


@tool(writes=True, effects=Effect.PLANS | Effect.QUOTES_OUTSIDE_TEXT, example={"interests": "history, food"})
def plan_days(args: PlanDays, context: Context) -> Outcome:
    """Fill the days with real sights and meals, following the brief, route and ideas; or replan one day.
    It replaces only suggestions. Returns each stop's id, times and travel time, and what it could not
    honour."""
    before = context.trip
    plan = context.kit.planner.plan(
        before,
        interests=args.interests,
        day=None if args.day is None else day_said(args.day, context),
        pace=args.pace,
        must_see=args.must_see,
        indoor=bool(args.indoor),
        today=context.today,
    )
    old = [segment for segment in before.segments if segment.id in plan.replaces]
    warnings = fallbacks(plan.warnings)
    data = {"recommendations": [place_view(ranked) for ranked in plan.recommendations], "stops": []}
    has_nothing = not (plan.stops or plan.journeys or any(stale in old for stale in overtaken(before)))
    if has_nothing or _timetable(old) == _timetable(plan.segments):
        text = "The plan stays as it is." if old else "I found nothing more that fits, so nothing was changed."
        return Outcome(before, text=text, warnings=warnings, data=data)

    trip, new = before.without(plan.replaces).adding(*plan.segments)
    trip, ideas = trip.listing(*plan.ideas_back)
    if args.interests and args.day is None:
        trip = trip.but(interests=args.interests)
    id_at = {segment.start: segment.id for segment in new}
    stops = {id_at[stop.activity.start]: stop for stop in plan.stops}
    new_ids = {segment.id for segment in new}
    holidays = holiday_notes(sorted({segment.start.day for segment in new}), context)
    warnings += [TripWarning(code=HOLIDAY, message=note) for note in holidays]

    def tell(later: Trip, also: set[str]) -> str:
        """Without the stops that have been taken out since."""
        later = later if later.id == trip.id else trip
        standing = [segment for segment in later.segments if segment.id in new_ids | also and segment.kind != "hotel"]
        if new and not standing:
            return ""
        overview = _overview(later, standing, replanned=bool(old))
        if not new:
            taken_out = f"Your journey leaves no time for {listed(s.name for s in old)}, so I took that out."
            overview = f"{taken_out}\n\n{overview}" if standing else taken_out
        return overview if args.day is not None else f"{overview}\n\n{estimate_line(context.kit.pricing.priced(later))}"

    return Outcome(
        trip,
        changes=[
            *(removal(before, part) for part in before.parts if part.id in plan.replaces),
            *(addition(trip, segment) for segment in new),
            *(addition(trip, idea) for idea in ideas),
        ],
        text=tell(trip, set()),
        data=data | {"stops": [_stop_view(segment_id, stop) for segment_id, stop in stops.items()]},
        stops=stops,
        warnings=warnings,
        retell=tell,
    )


def _timetable(segments: list[Segment]) -> list[tuple[object, ...]]:
    return [(segment.name, segment.start, segment.end) for segment in segments]


def _stop_view(segment_id: str, stop: PlannedStop) -> dict[str, Any]:
    activity, leg = stop.activity, stop.leg
    return {
        "segment_id": segment_id,
        "name": activity.name,
        "start": activity.start.local.isoformat(timespec="minutes"),
        "minutes": int(activity.length.total_seconds()) // 60,
        "description": stop.place.description,
        "source": stop.place.source,
        "cost_level": stop.place.cost_level,
        "travel": {"km": round(leg.km, 1), "minutes": round(leg.minutes), "mode": leg.mode, "estimated": leg.estimated},
    }


def _overview(trip: Trip, new: list[Segment], *, replanned: bool) -> str:
    outings = [segment for segment in new if segment.kind == "activity" and not (segment.meal or segment.is_filler)]
    sights = sum(bool(segment.suggested or segment.point) for segment in outings)
    days = trip.but(segments=tuple(new)).by_day()
    lines = [
        f"- **{wording.trip_day(trip, day)}**: {', '.join(map(_entry, segments))}"
        for day, segments in days.items()
        if segments
    ]
    heading = f"{'Replanned' if replanned else 'Planned'} {counted(sights, 'sight')} over {counted(len(lines), 'day')}:"
    return "\n".join([heading, "", *lines])


def _entry(segment: Segment) -> str:
    marks = [tag.replace("_", " ") for tag in segment.tags if tag in ("estimate", "book_ahead")]
    return f"{segment.start.clock:%H:%M} {segment.name}{f' ({marks[0]})' if marks else ''}"
