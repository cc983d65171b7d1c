"""The changes that a model may not make on its own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from trip_designer.agent.records import Consent
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError
from trip_designer.text import listed
from trip_designer.tools.refusals import NeedsApprovalError
from trip_designer.trip.edits import RateLookup
from trip_designer.trip.money import Money
from trip_designer.trip.trip import Trip

_BUDGET = r"(?:b[ud]{1,2}g[e]?t|limit|cap)"
_SPEAKS_OF_BUDGET = re.compile(rf"\b(?:{_BUDGET}|afford|(?:can|to) spend)\b")
_FORBIDS = re.compile(
    rf"\b(?:don'?t|do not|never|without|not|can'?t|cannot|won'?t) (?:\w+ ){{0,2}}"
    r"(?:rais|increas|chang|touch|exceed|go|remov|clear)"
    rf"|\b(?:keep|leave) (?:the |our |my )?{_BUDGET} (?:as|the same|unchanged|alone)"
    rf"|\b(?:within|under|in|fits?) (?:the |our |my )?{_BUDGET}\b(?! of)"
)
_RAISES = re.compile(
    rf"\b(?:raise|increase|bump|up|double|triple|stretch|extend|expand) (?:\w+ ){{0,2}}{_BUDGET}\b(?! (?:to|by)\b)"
)
_CLEARS = re.compile(
    rf"\b(?:no|clear|remove|drop|delete|forget|scrap|unlimited|lift|rid of) (?:\w+ ){{0,2}}{_BUDGET}\b"
)
_REWINDS = re.compile(r"\b(?:undo|redo|revert)\b")
_REMOVES = re.compile(
    r"\b(?:remove|delete|cancel|drop|scrap|skip|ditch|clear|swap|replace|instead|undo|redo|rid|take\b.*\b(?:off|out)"
    r"|no longer|replan|plan)\b"
)


def check_consent(consent: Consent, rates: RateLookup, before: Trip, after: Trip) -> None:
    said = consent.message.lower().replace("’", "'")
    if "budget" not in consent.granted and not _budget_allowed(consent, said, rates, before, after):
        deed = "clear the budget" if after.budget is None else f"change the budget to {after.money(after.budget)}"
        raise NeedsApprovalError("budget", deed)

    if "removal" in consent.granted or consent.outside_text == "none":
        return
    kept = {segment.id for segment in after.segments}
    gone = [segment for segment in before.segments if segment.id not in kept]
    replanned = after.last_segment_number > before.last_segment_number and all(segment.suggested for segment in gone)
    reassurances = (consent.outside_text == "earlier", replanned, _REMOVES.search(said) is not None)
    if gone and sum(reassurances) < 2:
        raise NeedsApprovalError("removal", f"remove {listed(segment.name for segment in gone[:10])}")


def _budget_allowed(consent: Consent, said: str, rates: RateLookup, before: Trip, after: Trip) -> bool:
    old, new = _converted(before, after.currency, rates), after.budget
    if new == old:
        return True
    if consent.outside_text == "none" and (old is None or (new is not None and new < old)):
        return True
    if _REWINDS.search(said):
        return consent.outside_text != "this turn"
    if _FORBIDS.search(said):
        return False
    if new is None:
        return bool(_CLEARS.search(said))
    amounts = {amount * heads for amount in _amounts(said) for heads in (1, after.travelers)}
    if amounts & {new, new - (old or 0)} and (_SPEAKS_OF_BUDGET.search(said) or not _prices_something(said)):
        return True
    return bool(_RAISES.search(said)) and consent.outside_text != "this turn"


def _converted(trip: Trip, currency: str, rates: RateLookup) -> Decimal | None:
    rate = rates(trip.currency, currency) if currency != trip.currency else None
    return Money.of(trip.budget * rate[0], currency).amount if rate and trip.budget is not None else trip.budget


def _prices_something(said: str) -> bool:
    """`Add a ₹5,000 tour` names an amount, but not as a budget; `make it 5000` does."""
    return len(said.split()) > 6 or bool(re.search(r"\b(?:add|book|costs?|for|at|hotel|each|night)\b", said))


def _amounts(said: str) -> Iterator[Decimal]:
    words = [word.strip(".,;:!?()") for word in said.split()[:400]]
    for first in range(len(words)):
        for length in (1, 2, 3):
            with suppress(PhraseError):
                yield read_amount(" ".join(words[first : first + length])).value
