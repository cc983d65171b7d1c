"""A trip and its sums."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal

from trip_designer.phrases.days import DateSpan
from trip_designer.trip.money import Money
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.value import Value


class Trip(Value):
    id: str
    title: str
    origin: str | None = None
    destination: str
    area: Area | None = None
    """`None` when the gazetteer does not know the destination."""
    timezone: str
    start_date: date
    end_date: date
    provisional: bool = False
    travelers: int = 1
    currency: str
    budget: Decimal | None = None
    interests: str | None = None
    """Those of the latest plan for the whole trip, for replanning."""

    segments: tuple[Segment, ...] = ()
    """In time order."""
    revision: int = 0
    last_segment_number: int = 0

    @property
    def span(self) -> DateSpan:
        return DateSpan(self.start_date, self.end_date)

    @property
    def dates(self) -> list[date]:
        return [self.start_date + timedelta(offset) for offset in range(self.span.days)]

    def day_number(self, day: date) -> int:
        return (day - self.start_date).days + 1

    def starting_on(self, day: date) -> list[Segment]:
        return [segment for segment in self.segments if segment.start.day == day]

    def by_day(self) -> dict[date, list[Segment]]:
        """Every trip day in order, empty ones too, and any other date on which a transport leaves."""
        days: dict[date, list[Segment]] = {day: [] for day in self.dates}
        for segment in self.segments:
            days.setdefault(segment.start.day, []).append(segment)
        return dict(sorted(days.items()))

    def segment(self, segment_id: str) -> Segment | None:
        return next((segment for segment in self.segments if segment.id == segment_id), None)

    def money(self, amount: Decimal | int) -> Money:
        return Money.of(amount, self.currency)

    def cost_of(self, segment: Segment) -> Money | None:
        """In the trip's currency; `None` with no cost or no rate."""
        if segment.cost is None:
            return None
        total = segment.cost.total(segment.nights)
        if total.currency == self.currency:
            return total
        return self.money(total.amount * segment.cost.rate.value) if segment.cost.rate else None

    @property
    def spent(self) -> Money:
        return self.money(sum(cost.amount for segment in self.segments if (cost := self.cost_of(segment))))

    @property
    def left(self) -> Decimal | None:
        """What remains of the budget; negative when it is overspent."""
        return None if self.budget is None else self.budget - self.spent.amount

    @property
    def unconverted(self) -> list[Money]:
        """A subtotal for each currency that has no rate."""
        subtotals: dict[str, Decimal] = defaultdict(Decimal)
        for segment in self.segments:
            if not self.cost_of(segment) and (total := segment.total):
                subtotals[total.currency] += total.amount
        return [Money.of(amount, currency) for currency, amount in sorted(subtotals.items())]

    def holding(self, segments: Iterable[Segment]) -> "Trip":
        return self.but(segments=tuple(sorted(segments, key=lambda s: (s.start.instant, len(s.id), s.id))))

    def adding(self, *segments: Segment) -> tuple["Trip", list[Segment]]:
        """The trip with these segments, and the segments with their new ids."""
        first = self.last_segment_number + 1
        added = [segment.but(id=f"s{number}") for number, segment in enumerate(segments, first)]
        trip = self.but(last_segment_number=self.last_segment_number + len(added))
        return trip.holding([*self.segments, *added]), added

    def replacing(self, segment: Segment) -> "Trip":
        return self.holding(segment if old.id == segment.id else old for old in self.segments)

    def without(self, segment_ids: Iterable[str]) -> "Trip":
        gone = set(segment_ids)
        return self.but(segments=tuple(segment for segment in self.segments if segment.id not in gone))
