"""Stops a model from making room unasked. "Add a hike on Day 10" asks for no longer trip: Day 10 may be a slip."""

from trip_designer.agent.calls import has_effect
from trip_designer.agent.consent import amounts, asks_for_budget, asks_for_more_days
from trip_designer.agent.turn import Result, Turn, run_or_error
from trip_designer.errors import UserError
from trip_designer.tools.call import Call
from trip_designer.tools.refusals import NeedsApprovalError, RefusalError, as_refusal
from trip_designer.tools.tool import Effect
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts
from trip_designer.trip.wording import date_range

SUPERSEDED = "superseded"
"""The code of a model's own raise or extension, where a refusal offers the traveller the exact one."""


def unasked_resizings(turn: Turn, calls: list[Call]) -> dict[int, Result]:
    """By their indexes, the errors for a step's calls that lengthen the trip or raise the budget for its others."""
    resizing = {index: call for index, call in enumerate(calls) if has_effect(call, Effect.RESIZES)}
    if not resizing or turn.trip is None or has_effect(calls[0], Effect.CREATES_TRIP):
        return {}
    placing = [call for call in calls if has_effect(call, Effect.ONLY_ADDS | Effect.AMENDS)]
    refusal = turn.rehearse(placing) if placing else None
    lacking = refusal.code if isinstance(refusal, RefusalError) else None
    errors = {index: _unasked(turn, turn.trip, call, placing, lacking) for index, call in resizing.items()}
    return {index: error for index, error in errors.items() if error}


def _unasked(turn: Turn, trip: Trip, call: Call, placing: list[Call], lacking: str | None) -> UserError | None:
    """`lacking` is the refusal that the placing calls would get without this one."""
    result, consent = turn.rehearse([call]), turn.consent
    if isinstance(result, UserError) or (after := result.trip) is None:
        return None
    longer = after.span.days > trip.span.days and not (
        asks_for_more_days(consent, trip, after, placing) or _ends_with_the_journey_home(turn, trip, call, placing)
    )
    if longer and lacking == "outside_trip":
        return UserError(SUPERSEDED, "The dates are for the traveller to decide.")
    if lacking == "over_budget" and after.budget != trip.budget:
        prices = amounts([call], "budget") & amounts(placing, "cost", "cost_per_night")
        is_said_once = any(consent.message.count(f"{price:.0f}") == 1 for price in prices)  # So it cannot be both.
        is_unasked = not asks_for_budget(consent) and (
            prices or isinstance(run_or_error(turn.draft(), [call]), UserError)
        )
        if is_said_once or is_unasked:
            return UserError(SUPERSEDED, "The budget is for the traveller to decide.")
    if longer and consent.sure:
        deed = f"extend the trip to {date_range(after.start_date, after.end_date)}"
        return as_refusal(NeedsApprovalError("dates", deed), [call], 0, turn.scene.today)
    return None


def _ends_with_the_journey_home(turn: Turn, trip: Trip, resizing: Call, placing: list[Call]) -> bool:
    """Whether the step moves the journey home to the trip's new last day. A later flight home is a longer trip."""
    result = turn.rehearse([resizing, *placing])
    if isinstance(result, UserError) or (after := result.trip) is None or after.start_date != trip.start_date:
        return False
    homeward = filter(Whereabouts(trip).is_homeward, (s for s in trip.segments if s.kind == "transport"))
    moved = filter(None, (after.segment(journey.id) for journey in homeward))
    return any(after.end_date in (journey.start.day, journey.end.day) for journey in moved)
