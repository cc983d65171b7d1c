"""A trip as clients see it."""

import datetime
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from trip_designer.geo import Point
from trip_designer.trip import wording
from trip_designer.trip.brief import Brief
from trip_designer.trip.estimate import Estimate, estimate_of
from trip_designer.trip.expense import Expense, Purchase
from trip_designer.trip.lists import ListName
from trip_designer.trip.money import Money, Rate
from trip_designer.trip.segment import Kind, Mode, Segment, Status
from trip_designer.trip.settling import party, settle_up
from trip_designer.trip.to_book import SearchLink, to_book
from trip_designer.trip.trip import Trip
from trip_designer.trip.value import Value, derived
from trip_designer.trip.warnings import TripWarning, warnings_of


class PurchaseView(Value):
    id: str
    name: str
    cost: Money | None = Field(description="The party's total, in the cost's own currency.")
    converted_cost: Money | None = Field(description="In the trip's currency, when that is another.")
    rate: Rate | None
    price: Money | None = Field(
        description="As it was given: for one person if `per_person`, one night if `per_night`."
    )
    per_person: bool
    per_night: bool
    paid_by: str | None
    split_between: list[str] = Field(description="Empty for the whole party.")
    confirmation: str | None
    notes: str | None


def _fields(trip: Trip, purchase: Purchase, **own: object) -> dict[str, Any]:
    cost = purchase.cost
    return dict(purchase, **own) | {
        "cost": purchase.total,
        "converted_cost": trip.cost_of(purchase) if cost and cost.rate else None,
        "rate": cost.rate if cost else None,
        "price": cost.price if cost else None,
        "per_person": bool(cost and cost.people),
        "per_night": bool(cost and cost.per_night),
    }


def _pin(point: Point | None) -> dict[str, Any]:
    return {"lat": point.lat if point else None, "lon": point.lon if point else None}


class SegmentView(PurchaseView):
    kind: Kind
    day: int = Field(description="The number of the local start date; 0 is the eve of the trip.")
    status: Status
    start: str = Field(description="Local time with its offset.")
    end: str
    start_timezone: str
    end_timezone: str
    when: str = Field(description="The same in words.")
    duration_minutes: int
    cost_per_night: Money | None
    nights: int | None
    lat: float | None
    lon: float | None
    location: str | None
    category: str | None
    all_day: bool
    mode: Mode | None
    origin: str | None
    destination: str | None
    suggested: bool
    reason: str | None = Field(description="What the place is.")
    tags: list[str] = Field(
        description="The place's own, such as `book_ahead`; `estimate` or `unconfirmed` for a guess."
    )
    rough_price: Money | None = Field(description="About what one person pays. It is no part of `spent`.")

    @classmethod
    def of(cls, trip: Trip, segment: Segment) -> "SegmentView":
        key = cls, trip.start_date, trip.end_date, trip.currency  # All that it takes from the trip.
        view: SegmentView = segment.derived.get(key) or segment.derived.setdefault(key, cls._worked_out(trip, segment))
        return view

    @classmethod
    def _worked_out(cls, trip: Trip, segment: Segment) -> "SegmentView":
        cost = segment.cost
        return cls(
            **_fields(trip, segment, start=segment.start.aware.isoformat(), end=segment.end.aware.isoformat()),
            **_pin(segment.point),
            day=trip.day_number(segment.start.day),
            start_timezone=segment.start.zone,
            end_timezone=segment.end.zone,
            when=wording.when(trip, segment),
            duration_minutes=int(segment.length.total_seconds()) // 60,
            cost_per_night=cost.price if cost and cost.per_night else None,
            nights=segment.nights if segment.kind == "hotel" else None,
        )


class ExpenseView(PurchaseView):
    day: int | None = Field(description="The number of its date.")
    date: datetime.date | None
    repayment: bool = Field(description="One traveller paid another back, which is not part of `spent`.")

    @classmethod
    def of(cls, trip: Trip, expense: Expense) -> "ExpenseView":
        day = trip.day_number(expense.day) if expense.day else None
        return cls(**_fields(trip, expense, day=day), date=expense.day)


class ListItemView(BaseModel):
    id: str
    list: ListName
    text: str
    done: bool
    due: datetime.date | None
    lat: float | None
    lon: float | None
    notes: str | None


class StayView(BaseModel):
    town: str
    start_date: datetime.date
    end_date: datetime.date
    nights: int
    lat: float
    lon: float


class TransferView(BaseModel):
    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    debtor: Annotated[str, Field(alias="from")]
    to: str
    amount: Decimal = Field(description="In the trip's currency.")


class TripSummary(BaseModel):
    id: str
    title: str
    origin: str | None
    destination: str
    timezone: str
    start_date: datetime.date
    end_date: datetime.date
    travelers: int
    provisional: bool
    revision: int
    currency: str
    budget: Decimal | None


class TripView(TripSummary):
    model_config = ConfigDict(frozen=True)

    lat: float | None = Field(description="The centre of the destination.")
    lon: float | None
    spent: Decimal
    estimate: Estimate
    unconverted: list[Money] = Field(description="A subtotal for each currency that has no rate.")
    warnings: list[TripWarning]
    segments: list[SegmentView]
    brief: Brief
    party: list[str] = Field(
        description="Who can pay or share a cost: the brief's names, then `Traveller 3` and so on."
    )
    route: list[StayView] = Field(description="Empty for a trip to one place.")
    lists: list[ListItemView]
    expenses: list[ExpenseView]
    settle_up: list[TransferView] = Field(description="Transfers that even out the costs that have a payer.")
    to_book: list[SearchLink] = Field([], description="Searches for nights with no bed and journeys not booked.")

    @staticmethod
    @derived
    def of(trip: Trip) -> "TripView":
        return TripView(
            **{name: getattr(trip, name) for name in TripSummary.model_fields},
            **_pin(trip.area.point if trip.area else None),
            spent=trip.spent.amount,
            estimate=estimate_of(trip),
            unconverted=trip.unconverted,
            warnings=list(warnings_of(trip)),
            segments=[SegmentView.of(trip, segment) for segment in trip.segments],
            brief=trip.brief,
            party=party(trip),
            route=[
                StayView(town=stop.town, start_date=first, end_date=last, nights=stop.nights, **_pin(stop.area.point))
                for stop, first, last in trip.stays
            ],
            lists=[ListItemView(**dict(item), **_pin(item.point)) for item in trip.lists],
            expenses=[ExpenseView.of(trip, expense) for expense in trip.expenses],
            settle_up=[TransferView(debtor=debtor, to=to, amount=amount) for debtor, to, amount in settle_up(trip)],
            to_book=to_book(trip),
        )

    def plain(self) -> dict[str, Any]:
        """As `model_dump(mode="json")`, but a segment is converted only once. So read the result; never change it."""
        rest = self.model_copy(update={"segments": []}).model_dump(mode="json")
        return rest | {"segments": list(map(_plain, self.segments))}


@derived
def _plain(segment: SegmentView) -> dict[str, Any]:
    return segment.model_dump(mode="json")
