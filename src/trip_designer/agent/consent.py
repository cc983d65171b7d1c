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

_REWINDS = re.compile(r"\b(?:undo|redo|revert|(?:take|put|change) (?:it|that) back)\b", re.IGNORECASE)
_REMOVES = re.compile(
    r"\b(?:remove|delete|cancel|drop|scrap|skip|ditch|clear|swap|replace|instead|rid|forget|scratch|no longer"
    r"|take\b.{1,80}\b(?:off|out)|(?:re)?plan)\b",
    re.IGNORECASE,
)


def check_consent(consent: Consent, rates: RateLookup, before: Trip, after: Trip) -> None:
    if _REWINDS.search(consent.message) and consent.outside_text != "this turn":
        return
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


def _removal_allowed(consent: Consent, *, replanned: bool) -> bool:
    """The fresher the outside text in the model's context, the more it takes."""
    asked = _REMOVES.search(consent.message) is not None
    return {"none": True, "earlier": asked or replanned, "this turn": asked and replanned}[consent.outside_text]


def _budget_allowed(consent: Consent, old: Decimal | None, after: Trip) -> bool:
    tighter = old is None or (after.budget is not None and after.budget < old)
    if after.budget == old or (tighter and consent.outside_text == "none"):
        return True
    return asks_for_budget(
        consent.message, old, after.budget, after.travelers, exactly=consent.outside_text == "this turn"
    )


def _budget_in(currency: str, trip: Trip, rates: RateLookup) -> Decimal | None:
    rate = rates(trip.currency, currency) if currency != trip.currency else None
    return Money.of(trip.budget * rate[0], currency).amount if rate and trip.budget is not None else trip.budget
