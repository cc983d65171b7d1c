"""What living costs where a trip goes."""

from decimal import Decimal
from typing import Literal

from trip_designer.geo import Point, distance_km
from trip_designer.trip.money import Money
from trip_designer.trip.value import Value

Style = Literal["basic", "modest", "comfortable"]


class TownPrices(Value):
    """For one person, in the trip's currency."""

    point: Point
    bed: Decimal
    breakfast: Decimal
    meal: Decimal
    """A lunch or a dinner."""
    rides: Decimal
    """A day's local transport."""

    @property
    def a_day(self) -> Decimal:
        return self.bed + self.breakfast + 2 * self.meal + self.rides


class Prices(Value):
    style: Style
    towns: tuple[TownPrices, ...]
    rates: dict[str, Decimal]
    """What one unit of each currency of the trip's rough prices is worth in its own."""

    def at(self, point: Point | None) -> TownPrices:
        return min(self.towns, key=lambda town: distance_km(town.point, point or town.point))

    def converted(self, price: Money) -> Decimal:
        return price.amount * self.rates.get(price.currency, 0)
