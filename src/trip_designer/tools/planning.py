"""plan_days."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from trip_designer.planning.days.pace import Pace
from trip_designer.planning.days.schedule import PlannedStop
from trip_designer.text import counted
from trip_designer.tools.arguments import Arguments, Day, Name, OneOrMany, also_called
from trip_designer.tools.booking import addition
from trip_designer.tools.places import Interests, fallbacks, place_view
from trip_designer.tools.segments import removal
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

PaceSaid = Annotated[
    Pace,
    also_called(slow="relaxed", easy="relaxed", moderate="normal", balanced="normal", busy="packed", fast="packed"),
]
MustSee = Annotated[list[Name], OneOrMany, Field(max_length=30)]


class PlanDays(Arguments):
    synonyms: ClassVar = {"preferences": "interests"}

    interests: Interests | None = None
    day: Day | None = Field(None, description="Only this day")
    pace: PaceSaid | None = None
    must_see: MustSee = Field([])


@tool(writes=True, quotes_outside_text=True)
def plan_days(args: PlanDays, context: Context) -> Outcome:
    """Fill the days with real sights, around what is already there; or replan one day."""
    plan = context.kit.planner.plan(
        context.trip,
        interests=args.interests,
        day=None if args.day is None else day_said(args.day, context),
        pace=args.pace or "normal",
        must_see=args.must_see,
        today=context.today,
    )
    old = [segment for segment in context.trip.segments if segment.id in plan.replaces]
    warnings = fallbacks(plan.warnings)
    recommendations = [place_view(ranked) for ranked in plan.recommendations]
    if not plan.stops or _timetable(old) == _timetable(plan.activities):
        text = "The plan stays as it is." if old else "I found nothing more that fits, so nothing was changed."
        return Outcome(
            context.trip, text=text, warnings=warnings, data={"recommendations": recommendations, "stops": []}
        )

    trip, new = context.trip.without(plan.replaces).adding(*plan.activities)
    if args.interests and args.day is None:
        trip = trip.but(interests=args.interests)
    id_at = {segment.start: segment.id for segment in new}
    return Outcome(
        trip,
        changes=[*(removal(segment, context) for segment in old), *(addition(trip, segment) for segment in new)],
        text=_overview(trip, new, len(plan.stops), replanned=bool(old)),
        data={
            "recommendations": recommendations,
            "stops": [_stop_view(id_at[s.activity.start], s) for s in plan.stops],
        },
        warnings=warnings,
        narrated=True,
    )


def _timetable(segments: list[Segment]) -> list[tuple[object, ...]]:
    return [(segment.name, segment.start, segment.end) for segment in segments]


def _stop_view(segment_id: str, stop: PlannedStop) -> dict[str, Any]:
    travel = {"km": round(stop.leg.km, 1), "minutes": round(stop.leg.minutes)}
    return {
        "segment_id": segment_id,
        "description": stop.place.description,
        "source": stop.place.source,
        "cost_level": stop.place.cost_level,
        "travel": travel | {"mode": stop.leg.mode, "estimated": stop.leg.estimated},
    }


def _overview(trip: Trip, new: list[Segment], sights: int, *, replanned: bool) -> str:
    days = trip.but(segments=tuple(new)).by_day()
    lines = [
        f"- **{wording.trip_day(trip, day)}**: {', '.join(f'{wording.times(s)} {s.name}' for s in segments)}"
        for day, segments in days.items()
        if segments
    ]
    heading = f"{'Replanned' if replanned else 'Planned'} {counted(sights, 'sight')} over {counted(len(lines), 'day')}:"
    return "\n".join([heading, "", *lines])
