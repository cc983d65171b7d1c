"""Two promises checked after every turn, apart from the product's own guards: sound trips and honest replies."""

import re
from collections.abc import Iterator
from datetime import datetime

from trip_designer.agent.records import TurnResult
from trip_designer.evaluation.facts import dates_of
from trip_designer.trip.views import TripView

_VERBS = {
    "added|booked|scheduled|created": {"added", "created", "updated"},
    "moved|changed|updated|rescheduled|renamed|extended|raised": {"updated", "added"},
    "removed|deleted|cancell?ed|dropped": {"removed"},
}
_CLAIM = r"(?:^|\b(?:I|I[’']ve|I have|has been|have been|is now) (?:just |now |also |successfully )?)(?:{})\b"
_DENIAL = re.compile(r"\b(?:nothing|not|no|if|once)\b|n[’']t\b|\?$", re.IGNORECASE)


def broken_rules(before: TripView | None, trip: TripView) -> Iterator[str]:
    if trip.end_date < trip.start_date:
        yield "The trip ends before it starts."
    for segment in trip.segments:
        starts, ends = (trip.start_date <= day <= trip.end_date for day in dates_of(segment))
        if not {"activity": starts, "hotel": starts and ends, "transport": starts or ends}[segment.kind]:
            yield f"{segment.name} lies outside the trip."
        if datetime.fromisoformat(segment.end) <= datetime.fromisoformat(segment.start):
            yield f"{segment.name} does not end after it starts."
    if trip.route and sum(stay.nights for stay in trip.route) != (trip.end_date - trip.start_date).days:
        yield "The route's nights are not the trip's."
    comparable = before is None or before.currency == trip.currency
    if comparable and _overspent(trip) > (_overspent(before) if before else 0):
        yield f"Spending ({trip.spent}) went over the budget ({trip.budget})."


def unsaved_claims(turn: TurnResult, saved: bool) -> Iterator[str]:
    """Sentences that tell of a kind of change which this turn did not save."""
    actions = {change.action for change in turn.changes} if saved else set()
    if actions & {"undone", "redone"}:
        return
    if turn.changes and not saved:
        yield turn.changes[0].summary
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", turn.commentary):
        claimed = [kinds for verbs, kinds in _VERBS.items() if re.search(_CLAIM.format(verbs), sentence, re.IGNORECASE)]
        if any(actions.isdisjoint(kinds) for kinds in claimed) and not _DENIAL.search(sentence):
            yield sentence


def _overspent(trip: TripView) -> float:
    return 0 if trip.budget is None else max(0, float(trip.spent - trip.budget))
