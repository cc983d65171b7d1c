"""The changes that need the traveller's word.

The evidence is the same in any language: a figure or a name in the message, the topic, an accepted option. The reader
adds to it where it understands the message, and where it is sure it can rule a change out.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal

from trip_designer.agent.calls import has_policy, names
from trip_designer.agent.memory import Consent
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError
from trip_designer.text import listed
from trip_designer.tools.refusals import Call, NeedsApprovalError
from trip_designer.trip.edits import RateLookup
from trip_designer.trip.expense import Expense
from trip_designer.trip.money import Money
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_FIGURE = re.compile(r"(\d{1,3}(?:[., ']\d{3}){1,4}(?!\d)|\d{1,12})(?:[.,](\d\d?))? ?(k\b|[千万%])?", re.ASCII)
_MAGNITUDES = {"k": 1_000, "千": 1_000, "万": 10_000}
_MOST_NAMED = 10


def check_consent(
    consent: Consent, rates: RateLookup, seen: Trip | None, before: Trip, after: Trip, *, rewinding: bool
) -> None:
    """Raises one error for everything in the change that the traveller has yet to allow.

    Their words are about the trip as they had `seen` it. So a model gains nothing by first renaming or unbooking a
    thing, or by raising the budget in several steps.
    """
    asks_to_rewind = any(has_policy(call, "rewinds") for call in consent.reading)
    if rewinding and asks_to_rewind and consent.outside_text != "this turn":
        return
    seen, deeds = seen if seen and seen.id == after.id else before, []
    if "budget" not in consent.granted and not _may_set_budget(consent, rates, seen, before, after):
        deeds.append(
            "clear the budget" if after.budget is None else f"change the budget to {after.money(after.budget)}"
        )
    gone = [] if "removal" in consent.granted else _gone(before, after)
    as_seen = {purchase.id: purchase for purchase in seen.purchases} if gone else {}
    gone = [as_seen.get(purchase.id, purchase) for purchase in gone]
    if unasked := [each.name for each in gone if not _may_remove(consent, each, seen, rewinding=rewinding)]:
        more = [f"{len(unasked) - _MOST_NAMED} more"] if len(unasked) > _MOST_NAMED else []
        deeds.append(f"remove {listed(unasked[:_MOST_NAMED] + more)}")
    if deeds:
        raise NeedsApprovalError("removal" if unasked else "budget", " and ".join(deeds))


def asks_for_budget(consent: Consent) -> bool:
    return any(
        not has_policy(call, "creates_trip") and (call.get("budget") is not None or "budget" in str(call.get("clear")))
        for call in consent.reading
    )


def asks_for_more_days(consent: Consent, before: Trip, after: Trip, other_calls: Sequence[Call]) -> bool:
    """Failing the reader, a figure that no other call uses must give the days added, the new length or the new end."""
    if any(has_policy(call, "resizes") for call in consent.reading):
        return True
    said, used = (
        Counter(map(int, re.findall(r"\d{1,9}", text)))
        for text in (consent.message, str([call.arguments for call in other_calls]))
    )
    wanted = {after.span.days - before.span.days, after.span.days, after.nights, after.end_date.day}
    return bool(wanted.intersection(said - used))


def amounts(calls: Sequence[Call], *arguments: str) -> set[Decimal]:
    found = set()
    for given in (call.get(argument) for call in calls for argument in arguments):
        with suppress(PhraseError):
            found.add(read_amount(str(given)).value)
    return found


def _gone(before: Trip, after: Trip) -> list[Segment | Expense]:
    made = after.last_segment_number - before.last_segment_number
    if made and len(after.segments) == len(before.segments) + made and after.expenses is before.expenses:
        return []  # A plain addition, which on a long trip is not worth a search.
    kept = {purchase.id for purchase in after.purchases}
    return [purchase for purchase in before.purchases if purchase.id not in kept]


def _may_remove(consent: Consent, purchase: Segment | Expense, trip: Trip, *, rewinding: bool) -> bool:
    """The fresher the outside text in the model's context, the more it takes."""
    booked = isinstance(purchase, Segment) and purchase.status == "booked"
    if isinstance(purchase, Segment) and purchase.suggested and not booked:
        return True
    if booked and not rewinding and not names(consent.message, purchase, trip):
        return False
    if consent.outside_text == "none":
        return True
    asked = any(has_policy(call, "removes", "rewinds", "rearranges") for call in consent.reading)
    if consent.outside_text == "this turn":
        return asked and consent.sure and names(consent.message, purchase, trip)
    spoken_of = purchase.id in consent.topic or names(consent.message, purchase, trip)
    return asked or (spoken_of and not (consent.sure and not consent.reading))


def _may_set_budget(consent: Consent, rates: RateLookup, seen: Trip, before: Trip, after: Trip) -> bool:
    old, new = _budget_in(after.currency, seen, rates), after.budget
    tighter = old is None or (new is not None and new < old)
    if new in (old, _budget_in(after.currency, before, rates)) or (tighter and consent.outside_text == "none"):
        return True
    if asks_for_budget(consent):
        if consent.outside_text != "this turn":
            return True
    elif consent.sure:
        return False
    # A figure that is the price of something else is no budget.
    prices = set() if asks_for_budget(consent) else amounts(consent.reading, "cost", "cost_per_night")
    return new is not None and new in _budgets_in(consent.message, old or Decimal(0), after.travelers, prices)


def _budgets_in(message: str, old: Decimal, travelers: int, prices: Iterable[Decimal]) -> Iterator[Decimal]:
    """Every budget that the message's figures could stand for: outright, per person, or as a step from the old one."""
    for whole, cents, sign in _FIGURE.findall(unicodedata.normalize("NFKC", message).lower()):
        figure = Decimal(f"{re.sub(r'[^0-9]', '', whole)}.{cents or 0}") * _MAGNITUDES.get(sign, 1)
        if sign == "%":
            yield from (old + old * figure / 100, old - old * figure / 100)
        elif figure not in prices:
            yield from (figure, figure * travelers, old + figure, old - figure)


def _budget_in(currency: str, trip: Trip, rates: RateLookup) -> Decimal | None:
    rate = rates(trip.currency, currency) if currency != trip.currency else None
    return Money.of(trip.budget * rate[0], currency).amount if rate and trip.budget is not None else trip.budget
