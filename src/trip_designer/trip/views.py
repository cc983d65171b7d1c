"""A trip as clients see it."""

from datetime import date
from decimal import Decimal

from pydantic import BaseModel, Field

from trip_designer.trip import wording
from trip_designer.trip.money import Money, Rate
from trip_designer.trip.segment import Kind, Mode, Segment, Status
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import TripWarning, warnings_of


class SegmentView(BaseModel):
    id: str
    kind: Kind
    name: str
    day: int = Field(description="The number of the local start date; 0 is the eve of the trip.")
    status: Status
    start: str = Field(description="Local time with its offset.")
    end: str
    start_timezone: str
    end_timezone: str
    when: str = Field(description="The same in words.")
    duration_minutes: int
    cost: Money | None = Field(description="The party's total, in the cost's own currency.")
    converted_cost: Money | None = Field(description="In the trip's currency, when that is another.")
    rate: Rate | None
    per_person: bool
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
    confirmation: str | None
    notes: str | None
    suggested: bool
    reason: str | None

    @classmethod
    def of(cls, trip: Trip, segment: Segment) -> "SegmentView":
        cost = segment.cost
        return cls(
            **{name: value for name, value in segment if name not in ("start", "end", "cost")},
            day=trip.day_number(segment.start.day),
            start=segment.start.aware.isoformat(),
            end=segment.end.aware.isoformat(),
            start_timezone=segment.start.zone,
            end_timezone=segment.end.zone,
            when=wording.when(trip, segment),
            duration_minutes=int(segment.length.total_seconds()) // 60,
            cost=segment.total,
            converted_cost=trip.cost_of(segment) if cost and cost.rate else None,
            rate=cost.rate if cost else None,
            per_person=bool(cost and cost.people),
            cost_per_night=cost.price if cost and cost.per_night else None,
            nights=segment.nights if segment.kind == "hotel" else None,
            lat=segment.point.lat if segment.point else None,
            lon=segment.point.lon if segment.point else None,
        )


class TripSummary(BaseModel):
    id: str
    title: str
    origin: str | None
    destination: str
    timezone: str
    start_date: date
    end_date: date
    travelers: int
    provisional: bool
    revision: int
    currency: str
    budget: Decimal | None


class TripView(TripSummary):
    lat: float | None = Field(description="The centre of the destination.")
    lon: float | None
    spent: Decimal
    unconverted: list[Money] = Field(description="A subtotal for each currency that has no rate.")
    warnings: list[TripWarning]
    segments: list[SegmentView]

    @classmethod
    def of(cls, trip: Trip) -> "TripView":
        return cls(
            **{name: getattr(trip, name) for name in TripSummary.model_fields},
            lat=trip.area.point.lat if trip.area else None,
            lon=trip.area.point.lon if trip.area else None,
            spent=trip.spent.amount,
            unconverted=trip.unconverted,
            warnings=warnings_of(trip),
            segments=[SegmentView.of(trip, segment) for segment in trip.segments],
        )
