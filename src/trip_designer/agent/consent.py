"""The changes that a model may not make on its own."""

import re
from decimal import Decimal

from trip_designer.agent.budget_words import asks_for_budget
from trip_designer.agent.records import Consent
from trip_designer.text import listed
from trip_designer.tools.refusals import NeedsApprovalError
from trip_designer.trip.edits import RateLookup
from trip_designer.trip.money import Money
from trip_designer.trip.trip import Trip
from trip_designer.trip.wording import date_range

_REWINDS = re.compile(r"\b(?:undo|redo|revert|(?:take|put|change) (?:it|that) back)\b", re.IGNORECASE)
_REMOVES = re.compile(
    r"\b(?:remove|delete|cancel|drop|scrap|skip|ditch|clear|swap|replace|instead|rid|forget|scratch|no longer"
    r"|take\b.{1,80}\b(?:off|out)|(?:re)?plan)\b",
    re.IGNORECASE,
)
_PLACES_SOMETHING = re.compile(r"\W*(?:(?:please|can you|could you) )*(?:add|book|put|schedule|move)\b", re.IGNORECASE)
_SPEAKS_OF_LENGTH = re.compile(
    r"\b(?:trip|holiday|vacation|dates?|extend\w*|longer|extra|more|another|(?:an?|one|1) (?:day|night)|days|nights"
    r"|weeks?|weekend|stay\w*|until|till|end|start|leav\w+|departure|arriv\w+|return|earlier|later|if|needed)\b",
    re.IGNORECASE,
)


def check_consent(consent: Consent, rates: RateLookup, before: Trip, after: Trip, *, rewinding: bool) -> None:
    if rewinding and _REWINDS.search(consent.message) and consent.outside_text != "this turn":
        return
    if "dates" not in consent.granted and _stretched_to_fit(consent.message, before, after):
        raise NeedsApprovalError("dates", f"extend the trip to {date_range(after.start_date, after.end_date)}")
    if "budget" not in consent.granted and not _budget_allowed(
        consent, _budget_in(after.currency, before, rates), after
    ):
        deed = "clear the budget" if after.budget is None else f"change the budget to {after.money(after.budget)}"
        raise NeedsApprovalError("budget", deed)

    kept = {segment.id for segment in after.segments}
    gone = [segment for segment in before.segments if segment.id not in kept]
    replanned = after.last_segment_number > before.last_segment_number and all(segment.suggested for segment in gone)
    if gone and "removal" not in consent.granted and not _removal_allowed(consent, replanned=replanned):
        raise NeedsApprovalError("removal", f"remove {listed(segment.name for segment in gone[:10])}")


def _stretched_to_fit(message: str, before: Trip, after: Trip) -> bool:
    """`Add a hike on Day 10` does not ask for a longer trip: Day 10 may be a slip."""
    asked_only_to_place = _PLACES_SOMETHING.match(message) and not _SPEAKS_OF_LENGTH.search(message)
    return after.span.days > before.span.days and bool(asked_only_to_place)


def _removal_allowed(consent: Consent, *, replanned: bool) -> bool:
    """The fresher the outside text in the model's context, the more it takes."""
    asked = _REMOVES.search(consent.message) is not None
    return {"none": True, "earlier": asked or replanned, "this turn": asked and replanned}[consent.outside_text]


def _budget_allowed(consent: Consent, old: Decimal | None, after: Trip) -> bool:
    tighter = old is None or (after.budget is not None and after.budget < old)
    if after.budget == old or (tighter and consent.outside_text == "none"):
        return True
    return asks_for_budget(consent.message, old, after, exactly=consent.outside_text == "this turn")


def _budget_in(currency: str, trip: Trip, rates: RateLookup) -> Decimal | None:
    rate = rates(trip.currency, currency) if currency != trip.currency else None
    return Money.of(trip.budget * rate[0], currency).amount if rate and trip.budget is not None else trip.budget
