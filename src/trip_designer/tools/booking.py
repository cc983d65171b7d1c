"""What all three kinds of segment share: cost, status and notes, and the way they join a trip."""

import re
from decimal import Decimal
from typing import Annotated, ClassVar

from pydantic import Field, WithJsonSchema

from trip_designer.tools.arguments import Amount, Arguments, Currency, Name, Notes, also_called
from trip_designer.tools.pricing import amount_said, currency_said
from trip_designer.tools.tool import Change, Context, Outcome
from trip_designer.trip import wording
from trip_designer.trip.edits import market_rate
from trip_designer.trip.money import Cost, Money, Rate
from trip_designer.trip.rules import InvalidError, check_segment
from trip_designer.trip.segment import Segment, Status
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import rezoned

OwnRate = Annotated[Decimal, Field(gt=Decimal("1e-9"), lt=Decimal("1e9")), WithJsonSchema({"type": "number"})]


class Booking(Arguments):
    synonyms: ClassVar = {
        "date": "day",
        "start_time": "time",
        "departure_time": "time",
        "duration": "duration_minutes",
        "title": "name",
        "price": "cost",
        "from": "origin",
        "to": "destination",
        "note": "notes",
    }

    cost: Amount | None = None
    currency: Currency | None = None
    rate: OwnRate | None = None
    per_person: bool | None = None
    status: Annotated[Status, also_called(confirmed="booked", reserved="booked", tentative="planned")] | None = None
    confirmation: Name | None = None
    notes: Notes | None = None


def with_booking(segment: Segment, args: Booking, context: Context, cost_per_night: Amount | None = None) -> Segment:
    named = args.model_dump(include={"status", "confirmation", "notes"}, exclude_none=True)
    return segment.but(**named, cost=_cost(segment, args, context, cost_per_night))


def _cost(segment: Segment, args: Booking, context: Context, cost_per_night: Amount | None) -> Cost | None:
    trip, old = context.trip, segment.cost
    said = args.cost if args.cost is not None else cost_per_night
    currency = currency_said(args.currency, trip.currency)
    if said is not None:
        implied = currency or (old.price.currency if old else trip.currency)
        is_bare = re.fullmatch(r"[\d.,]+", str(said))
        argument = "cost_per_night" if args.cost is None else "cost"
        amount = amount_said(said, implied if is_bare else currency or trip.currency, argument)
        if currency and amount.currency not in (None, currency):
            raise InvalidError(f"The cost is in {amount.currency} but currency says {currency}. Give just one.")
        cost = Cost(
            price=Money.of(amount.value, amount.currency or implied),
            people=trip.travelers if amount.per_person else None,
            per_night=segment.kind == "hotel" and (amount.per_night or args.cost is None),
        )
    elif old:
        cost = old.but(price=Money.of(old.price.amount, currency or old.price.currency))
    else:
        return None

    if args.per_person is not None:
        cost = cost.but(people=(cost.people or trip.travelers) if args.per_person else None)
    if cost.people and args.status == "planned":
        cost = cost.but(people=trip.travelers)
    return cost.but(rate=_rate(cost.price.currency, args.rate, old, context))


def _rate(currency: str, own: Decimal | None, old: Cost | None, context: Context) -> Rate | None:
    if own and currency != context.trip.currency:
        return Rate(value=own)
    if old and old.rate and old.price.currency == currency:
        return old.rate
    return market_rate(currency, context.trip.currency, context.kit.rates.between)


def added(segment: Segment, context: Context, remark: str = "") -> Outcome:
    check_segment(context.trip, segment)
    trip, [segment] = context.trip.adding(segment)
    return Outcome(rezoned(trip), [addition(trip, segment, remark)], focus=segment.id)


def addition(trip: Trip, segment: Segment, remark: str = "") -> Change:
    return Change(action="added", segment_id=segment.id, summary=f"Added {wording.segment_line(trip, segment)}{remark}")


def already_there(segment: Segment, context: Context) -> Outcome:
    text = f"Already in the trip, so nothing was added. {wording.segment_line(context.trip, segment)}"
    return Outcome(context.trip, text=text, data={"segment_id": segment.id}, focus=segment.id)
