"""A trip and its sums."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from itertools import accumulate, pairwise
from typing import Any

from pydantic import Field

from trip_designer.geo import Point
from trip_designer.phrases.days import DateSpan
from trip_designer.trip.brief import Brief
from trip_designer.trip.expense import Expense, Purchase
from trip_designer.trip.lists import ListItem
from trip_designer.trip.money import Money
from trip_designer.trip.prices import Prices
from trip_designer.trip.route import Stay, Stop
from trip_designer.trip.segment import Area, Segment
from trip_designer.trip.value import Value, derived

Part = Segment | ListItem | Expense
"""What has an id in a trip: `s1`, `i1` or `e1`."""
PARTS = ("segments", "lists", "expenses")
COUNTERS = ("last_segment_number", "last_item_number", "last_expense_number")
"""They only ever grow, so that no id is given out twice."""


def _in_time(segment: Segment) -> tuple[Any, ...]:
    return segment.start.instant, len(segment.id), segment.id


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
    turned_down: tuple[Point, ...] = ()
    """The pins of the suggested sights that the traveller removed, which no later plan suggests again."""
    brief: Brief = Brief()
    route: tuple[Stop, ...] = ()
    """Empty for a trip to one place. Otherwise its nights sum to the trip's."""

    prices: Prices | None = Field(default=None, exclude=True)
    """Worked out whenever the trip is read or saved, and never stored."""

    segments: tuple[Segment, ...] = ()
    """In time order."""
    lists: tuple[ListItem, ...] = ()
    expenses: tuple[Expense, ...] = ()
    revision: int = 0
    last_segment_number: int = 0
    last_item_number: int = 0
    last_expense_number: int = 0

    @property
    def span(self) -> DateSpan:
        return DateSpan(self.start_date, self.end_date)

    @property
    def dates(self) -> list[date]:
        return [self.start_date + timedelta(offset) for offset in range(self.span.days)]

    @property
    def nights(self) -> int:
        return (self.end_date - self.start_date).days

    @property
    def stays(self) -> list[Stay]:
        """The route, with its dates."""
        changes = accumulate((timedelta(stop.nights) for stop in self.route), initial=timedelta())
        days = pairwise(self.start_date + offset for offset in changes)
        return [Stay(stop, first, last) for stop, (first, last) in zip(self.route, days, strict=True)]

    @property
    def parts(self) -> tuple[Part, ...]:
        return (*self.segments, *self.lists, *self.expenses)

    @property
    def purchases(self) -> tuple[Segment | Expense, ...]:
        return self.segments + self.expenses

    @property
    @derived
    def hotels_and_transports(self) -> tuple[Segment, ...]:
        """Few, and all that most questions about the whole trip need."""
        return tuple(segment for segment in self.segments if segment.kind != "activity")

    @property
    def hotels(self) -> list[Segment]:
        return [segment for segment in self.hotels_and_transports if segment.kind == "hotel"]

    @property
    def transports(self) -> list[Segment]:
        return [segment for segment in self.hotels_and_transports if segment.kind == "transport"]

    @property
    def journeys(self) -> list[Segment]:
        """The transports that take the traveller somewhere, which a hire car kept for days does not."""
        return [segment for segment in self.transports if segment.takes_a_slot]

    @property
    def areas(self) -> list[Area]:
        """The towns of the route, then the destination, as far as they are known."""
        return [area for area in (*(stop.area for stop in self.route), self.area) if area]

    def day_number(self, day: date) -> int:
        return (day - self.start_date).days + 1

    def starting_on(self, day: date) -> list[Segment]:
        midnight = datetime.combine(day, time(), UTC)  # In any zone, the day lies within a day of the one in UTC.
        first, last = (bisect_left(self.segments, (midnight + timedelta(days),), key=_in_time) for days in (-1, 2))
        return [segment for segment in self.segments[first:last] if segment.start.day == day]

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

    def cost_of(self, purchase: Purchase) -> Money | None:
        """In the trip's currency; `None` with no cost or no rate."""
        if purchase.cost is None or (total := purchase.total) is None:
            return None
        if total.currency == self.currency:
            return total
        return self.money(total.amount * purchase.cost.rate.value) if purchase.cost.rate else None

    def sum_of(self, purchases: Iterable[Purchase]) -> Money:
        costs = [self.cost_of(purchase) for purchase in purchases if purchase.is_spending]
        return self.money(sum([cost.amount for cost in costs if cost is not None]))

    @property
    @derived
    def spent(self) -> Money:
        return self.sum_of(self.purchases)

    @property
    def left(self) -> Decimal | None:
        """What remains of the budget; negative when it is overspent."""
        return None if self.budget is None else self.budget - self.spent.amount

    @property
    @derived
    def unconverted(self) -> list[Money]:
        """A subtotal for each currency that has no rate."""
        subtotals: dict[str, Decimal] = defaultdict(Decimal)
        for purchase in self.purchases:
            cost = purchase.cost
            has_no_rate = cost and not cost.rate and cost.price.currency != self.currency
            if has_no_rate and purchase.is_spending and (total := purchase.total):
                subtotals[total.currency] += total.amount
        return [Money.of(amount, currency) for currency, amount in sorted(subtotals.items())]

    def holding(self, segments: Iterable[Segment]) -> "Trip":
        return self.but(segments=tuple(sorted(segments, key=_in_time)))

    def adding(self, *segments: Segment) -> tuple["Trip", list[Segment]]:
        """The trip with these segments, and the segments with their new ids."""
        first = self.last_segment_number + 1
        added = [segment.but(id=f"s{number}") for number, segment in enumerate(segments, first)]
        ordered = list(self.segments)
        for segment in added:
            insort(ordered, segment, key=_in_time)
        return self.but(segments=tuple(ordered), last_segment_number=self.last_segment_number + len(added)), added

    def listing(self, *items: ListItem) -> tuple["Trip", list[ListItem]]:
        """As `adding`, for list items."""
        added = [item.but(id=f"i{number}") for number, item in enumerate(items, self.last_item_number + 1)]
        return self.but(lists=(*self.lists, *added), last_item_number=self.last_item_number + len(added)), added

    def spending(self, *expenses: Expense) -> tuple["Trip", list[Expense]]:
        """As `adding`, for expenses."""
        last = self.last_expense_number
        added = [expense.but(id=f"e{number}") for number, expense in enumerate(expenses, last + 1)]
        return self.but(expenses=(*self.expenses, *added), last_expense_number=last + len(added)), added

    def with_parts(self, parts: Iterable[Part]) -> "Trip":
        """The trip with these parts and no others."""
        of_kind: dict[type, list[Any]] = {Segment: [], ListItem: [], Expense: []}
        for part in parts:
            of_kind[type(part)].append(part)
        lists, expenses = (sorted(of_kind[kind], key=lambda p: (len(p.id), p.id)) for kind in (ListItem, Expense))
        return self.but(lists=tuple(lists), expenses=tuple(expenses)).holding(of_kind[Segment])

    def replacing(self, *parts: Part) -> "Trip":
        """Each part takes the place of the one with its id, or returns to the trip if that is gone."""
        return self.with_parts([*self.without(part.id for part in parts).parts, *parts])

    def without(self, ids: Iterable[str]) -> "Trip":
        gone = set(ids)
        return self.but(**{name: tuple(part for part in getattr(self, name) if part.id not in gone) for name in PARTS})
