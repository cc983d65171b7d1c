"""What segments and expenses share: cost, payers and notes."""

import re
from decimal import Decimal
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field, WithJsonSchema

from trip_designer.places.rates import dated_rate
from trip_designer.resources import any_of
from trip_designer.text import fold
from trip_designer.tools.arguments import Amount, Arguments, Currency, Name, Names, Notes, also_called
from trip_designer.tools.pricing import amount_said, currency_said, unsigned
from trip_designer.tools.refusals import ChoiceError, Slot
from trip_designer.tools.tool import Context
from trip_designer.trip.edits import market_rate
from trip_designer.trip.expense import Purchase
from trip_designer.trip.money import Cost, Money, Rate
from trip_designer.trip.rules import InvalidError
from trip_designer.trip.segment import Segment, Status
from trip_designer.trip.settling import party
from trip_designer.trip.trip import Trip

P = TypeVar("P", bound=Purchase)
OwnRate = Annotated[Decimal, Field(gt=Decimal("1e-9"), lt=Decimal("1e9")), WithJsonSchema({"type": "number"})]

_IN_ALL = re.compile(rf"\b(?:{any_of('arguments.in_all')})\b", re.IGNORECASE)
_EVERYONE = re.compile(any_of("arguments.everyone"))
_THE_SPEAKER = re.compile(any_of("arguments.the_speaker"))


class Payment(Arguments):
    synonyms: ClassVar = {"date": "day", "title": "name", "price": "cost", "note": "notes", "payer": "paid_by"}

    cost: Amount | None = None
    currency: Currency | None = None
    rate: OwnRate | None = Field(None, description="The traveller's own exchange rate")
    per_person: bool | None = Field(None, description="Else `cost` is for all")
    paid_by: Name | None = None
    split_between: Names | None = Field(None, description="Default: everyone")
    confirmation: Name | None = None
    notes: Notes | None = None


class Booking(Payment):
    synonyms: ClassVar = Payment.synonyms | {
        "start_time": "time",
        "departure_time": "time",
        "duration": "duration_minutes",
        "from": "origin",
        "to": "destination",
    }

    status: Annotated[Status, also_called(confirmed="booked", reserved="booked", tentative="planned")] | None = None


class Outing(Booking):
    """An activity or a journey, whose price a model may guess at."""

    rough_cost: Amount | None = Field(None, description="Your guess for one person: estimated, not spent")


def details_said(segment: Segment, args: Arguments) -> Segment:
    """With each detail of the segment's own that the arguments give."""
    return segment.but(
        **args.model_dump(include=Segment.details().keys() - Purchase.details().keys(), exclude_none=True)
    )


def with_booking(segment: Segment, args: Booking, context: Context) -> Segment:
    if isinstance(args, Outing) and args.rough_cost is not None:
        guess = amount_said(args.rough_cost, context.trip.currency, "rough_cost")
        segment = segment.but(rough_price=Money.of(guess.value, guess.currency or context.trip.currency))
    if args.status == "planned" and segment.cost and segment.cost.people and not segment.split_between:
        segment = segment.but(cost=segment.cost.but(people=context.trip.travelers))
    return with_payment(segment.but(status=args.status or segment.status), args, context)


def with_payment(purchase: P, args: Payment, context: Context) -> P:
    trip, old = context.trip, purchase.cost
    purchase = purchase.but(**args.model_dump(include={"confirmation", "notes"}, exclude_none=True))
    if args.paid_by:
        purchase = purchase.but(paid_by=_person(args.paid_by, trip, "paid_by"))
    if args.split_between is not None:
        named = [] if any(_EVERYONE.fullmatch(fold(name)) for name in args.split_between) else args.split_between
        people = {fold(name) or name: name for name in (_person(n, trip, ("split_between", named)) for n in named)}
        payer = {fold(purchase.paid_by): purchase.paid_by} if purchase.paid_by else {}
        purchase = purchase.but(split_between=tuple(payer.get(key, name) for key, name in people.items()))

    if args.cost is not None:
        cost = cost_said(args.cost, old, args, context)
        if cost.per_night and not isinstance(purchase, Segment):
            raise InvalidError("cost: an expense has no nights. Give the total.")
        cost = cost.but(per_night=cost.per_night and isinstance(purchase, Segment) and purchase.kind == "hotel")
    elif old:
        currency = currency_said(args.currency, trip.currency) or old.price.currency
        cost = old.but(price=Money.of(old.price.amount, currency))
    else:
        return purchase
    if args.per_person if args.per_person is not None else cost.people:
        known = old.people if old and args.split_between is None else None
        cost = cost.but(people=len(purchase.split_between) or known or trip.travelers)
    else:
        cost = cost.but(people=None)
    return purchase.but(cost=cost.but(rate=_rate(cost.price.currency, args.rate, old, context)))


def cost_said(said: str | float, old: Cost | None, args: Payment, context: Context) -> Cost:
    """A figure alone corrects the old price and keeps its basis; `each`, `a night` or `in total` sets a new one."""
    trip = context.trip
    phrase, sign = unsigned(said)
    currency = currency_said(args.currency, trip.currency)
    implied = currency or (old.price.currency if old else trip.currency)
    is_bare = re.fullmatch(r"[\d.,]+", str(phrase))
    amount = amount_said(phrase, implied if is_bare else currency or trip.currency, "cost")
    if currency and amount.currency not in (None, currency):
        raise InvalidError(f"The cost is in {amount.currency} but currency says {currency}. Give just one.")
    kept = None if amount.per_person or amount.per_night or _IN_ALL.search(str(phrase)) else old
    return Cost(
        price=Money.of(amount.value * sign or 0, amount.currency or implied),
        people=trip.travelers if amount.per_person else kept.people if kept else None,
        per_night=amount.per_night or bool(kept and kept.per_night),
    )


def _rate(currency: str, own: Decimal | None, old: Cost | None, context: Context) -> Rate | None:
    if own and currency != context.trip.currency:
        return Rate(value=own)
    if old and old.rate and old.price.currency == currency:
        return old.rate
    return market_rate(currency, context.trip.currency, dated_rate)


def _person(said: str, trip: Trip, argument: Slot) -> str:
    """Someone of the party, by name or a part of it, or else a new name."""
    everyone, key = party(trip), fold(said).replace("traveler", "traveller") or said
    if _EVERYONE.fullmatch(key):
        raise InvalidError("paid_by: name the one person who paid. A cost with no payer is left out of settling up.")
    key = "me" if _THE_SPEAKER.fullmatch(key) else key
    found = [name for name in everyone if (fold(name) or name) == key] or [
        name for name in trip.brief.names if key in fold(name).split()
    ]
    if not found and key == "me" and len(trip.brief.names) >= trip.travelers:
        found = everyone
    if len(found) > 1:
        raise ChoiceError.among(f"Who is “{said}”?", {name: name for name in found[:10]}, argument, said)
    if not found and re.fullmatch(r"(traveller )?\d+", key):
        raise InvalidError(f"There is no {said}. The party is {', '.join(everyone[:10])}.")
    return found[0] if found else "Me" if key == "me" else said[0].upper() + said[1:]


def _people(purchase: Purchase) -> list[str]:
    return list(filter(None, (purchase.paid_by, *purchase.split_between)))


def with_payers(trip: Trip, purchase: Purchase) -> Trip:
    """A new name joins the brief. Someone who has left the party, and still has a share in a cost, stays out."""
    known = party(trip) if purchase.paid_by or purchase.split_between else []
    known += [name for other in trip.purchases if known and other is not purchase for name in _people(other)]
    people = dict.fromkeys(_people(purchase))
    new = [name for name in people if name not in known and not name.startswith("Traveller ")]
    return trip.but(brief=trip.brief.but(names=(*trip.brief.names, *new))) if new else trip
