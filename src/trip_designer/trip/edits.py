"""Changes to a whole trip that its segments have to follow."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal

from trip_designer.phrases.days import DateSpan
from trip_designer.trip.money import Cost, Rate
from trip_designer.trip.rules import InvalidError, WouldStrandError, check_limits, day_outside
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

RateLookup = Callable[[str, str], tuple[Decimal, date] | None]
"""From one currency to another: the rate and its date."""


def redated(trip: Trip, span: DateSpan, *, drop_stranded: bool = False) -> Trip:
    """Moving the whole trip keeps planned segments on their Day numbers; moving an end keeps them on their dates."""
    moves_whole = span.days == trip.span.days or trip.provisional
    shift = (span.first - trip.start_date).days if moves_whole else 0
    after = trip.but(start_date=span.first, end_date=span.last)
    check_limits(after)

    kept, stranded = [], []
    for segment in trip.segments:
        moved = (
            segment if segment.status == "booked" else _trimmed(segment.days_later(shift) if shift else segment, span)
        )
        if day_outside(after, moved):
            stranded.append(segment)
        else:
            kept.append(moved)
    if stranded and not drop_stranded:
        raise WouldStrandError(after, stranded)
    return after.holding(kept)


def _trimmed(segment: Segment, span: DateSpan) -> Segment:
    check_in, check_out = max(segment.start.day, span.first), min(segment.end.day, span.last)
    if segment.kind != "hotel" or check_in >= check_out:
        return segment
    start = segment.start.days_later((check_in - segment.start.day).days)
    return segment.but(start=start, end=segment.end.days_later((check_out - segment.end.day).days))


def for_party(trip: Trip, travelers: int) -> Trip:
    """Per-person costs follow the party's size until they are booked or paid. Those split between some stay theirs."""
    settled = {s.id for s in trip.segments if s.status == "booked"} | {e.id for e in trip.expenses if e.paid_by}
    repriced = [
        purchase.but(cost=purchase.cost.but(people=travelers))
        for purchase in trip.purchases
        if purchase.cost and purchase.cost.people and not purchase.split_between and purchase.id not in settled
    ]
    return trip.but(travelers=travelers).replacing(*repriced)


def carried_over(source: Trip, target: Trip, rates: RateLookup) -> Trip:
    """The source's parts, priced for the target's party and in its currency."""
    source = source if source.travelers == target.travelers else for_party(source, target.travelers)
    return in_currency(source.but(budget=None), target.currency, rates)


def market_rate(source: str, target: str, rates: RateLookup) -> Rate | None:
    found = None if source == target else rates(source, target)
    return Rate(value=found[0], as_of=found[1]) if found else None


def in_currency(trip: Trip, currency: str, rates: RateLookup) -> Trip:
    """Converts the budget. Costs keep their own currencies, and the rates fixed for them carry through."""
    if currency == trip.currency:
        return trip
    step = market_rate(trip.currency, currency, rates)
    if trip.budget is not None and step is None:
        raise InvalidError(f"I have no rate from {trip.currency} to {currency}. Give the budget in {currency} as well.")

    def rerated(cost: Cost) -> Cost:
        if cost.rate and step and cost.price.currency != currency:
            return cost.but(rate=cost.rate.but(value=cost.rate.value * step.value))
        return cost.but(rate=market_rate(cost.price.currency, currency, rates))

    after = trip.but(currency=currency).replacing(*(p.but(cost=rerated(p.cost)) for p in trip.purchases if p.cost))
    return after.but(budget=after.money(trip.budget * step.value).amount) if trip.budget is not None and step else after
