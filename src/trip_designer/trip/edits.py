"""Changes to a whole trip that its segments have to follow."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from trip_designer.phrases.days import DateSpan
from trip_designer.trip.lists import as_idea
from trip_designer.trip.money import Cost, Rate
from trip_designer.trip.route import within
from trip_designer.trip.rules import InvalidError, WouldStrandError, check_limits, day_outside
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import rezoned

RateLookup = Callable[[str, str], tuple[Decimal, date] | None]
"""From one currency to another: the rate and its date."""


class Rearranged(NamedTuple):
    trip: Trip
    shelved: Sequence[Segment] = ()
    """What became an idea."""
    left: Sequence[Segment] = ()
    """What the change might have moved, and left where it was."""


def rearranged(before: Trip, after: Trip, plan: Mapping[str, Segment | None], *, drop_stranded: bool) -> Rearranged:
    """Puts each segment where the plan has it, unless it is booked. One with no place left becomes an idea."""
    kept, shelved, left, stranded = [], [], [], []
    for segment in after.segments:
        wanted = plan.get(segment.id, segment)
        if segment.status == "planned":
            if wanted and not day_outside(after, wanted):
                kept.append(wanted)
            elif not segment.is_filler:
                shelved.append(segment)
        elif day_outside(after, segment):
            stranded.append(segment)
        else:
            kept.append(segment)
            if wanted != segment:
                left.append(segment)
    if stranded and not drop_stranded:
        raise WouldStrandError(after, stranded)
    trip, _ = _expenses_within(after).holding(kept).listing(*map(as_idea, shelved))
    return Rearranged(rezoned(trip, before), shelved, left)


def redated(trip: Trip, span: DateSpan, *, drop_stranded: bool = False, move_booked: bool = False) -> Trip:
    """Moving the whole trip keeps planned segments on their Day numbers; moving an end keeps them on their dates."""
    moves_whole = span.days == trip.span.days or trip.provisional
    shift = (span.first - trip.start_date).days if moves_whole else 0
    stays = trip.but(start_date=trip.start_date + timedelta(shift)).stays
    after = trip.but(start_date=span.first, end_date=span.last, route=within(stays, span.first, span.last))
    check_limits(after)

    def placed(segment: Segment, *, booked_too: bool) -> Segment:
        if segment.status == "planned":
            return _trimmed(segment.days_later(shift), span)
        behind = segment.days_behind + shift
        return segment.days_later(behind).but(days_behind=0) if booked_too else segment.but(days_behind=behind)

    moved = [(segment, placed(segment, booked_too=move_booked)) for segment in trip.segments]
    kept = [new for _, new in moved if not day_outside(after, new)]
    if len(kept) < len(moved) and not drop_stranded:
        stranded = [old for old, new in moved if day_outside(after, new)]
        cured = not any(day_outside(after, placed(segment, booked_too=True)) for segment in trip.segments)
        raise WouldStrandError(after, stranded, cured_by_moving=cured)
    expenses = tuple(e.but(day=e.day + timedelta(shift)) if e.day and shift else e for e in trip.expenses)
    after = _expenses_within(after.but(expenses=expenses)).holding(kept)
    # After a move every Day is spent where it was before, whatever the journeys that were left behind now say.
    return after if shift or move_booked else rezoned(after, trip)


def _trimmed(segment: Segment, span: DateSpan) -> Segment:
    if segment.kind != "hotel":
        return segment
    return segment.staying(max(segment.start.day, span.first), min(segment.end.day, span.last)) or segment


def _expenses_within(trip: Trip) -> Trip:
    """An expense outlives its day."""
    return trip.but(
        expenses=tuple(e.but(day=None) if e.day and not trip.span.holds(e.day) else e for e in trip.expenses)
    )


def with_meals_freed(trip: Trip, sight: Segment) -> Trip:
    """A planned "Lunch near Pantheon" is just "Lunch" once the Pantheon has left that day."""
    day = trip.starting_on(sight.start.day)
    if any(segment.name == sight.name for segment in day):
        return trip
    return trip.replacing(*(meal.but(name=meal.name.partition(" ")[0]) for meal in day if meal.near == sight.name))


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
