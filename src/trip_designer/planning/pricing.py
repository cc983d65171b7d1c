"""Gives a trip the prices of its towns, at the best standard that its budget pays for."""

from decimal import Decimal
from functools import lru_cache
from statistics import median

from trip_designer.errors import UserError
from trip_designer.places.place import Place
from trip_designer.places.price_levels import RIDES_A_DAY, PriceLevel, PriceLevels
from trip_designer.places.rates import exchange_rate
from trip_designer.places.reach import country_of_zone
from trip_designer.places.starter import starter_at
from trip_designer.trip.estimate import estimate_of
from trip_designer.trip.prices import Prices, Style, TownPrices
from trip_designer.trip.segment import Area
from trip_designer.trip.trip import Trip

_FOR_LIVING = Decimal("0.75")
"""The most of a budget that beds, meals and local rides may take; the rest is for tickets and journeys."""
_BED_TIMES_FLOOR, _MEAL_TIMES_FLOOR = 4, 3
"""Mid-range prices where the catalog has none."""
_STEPS_UP: dict[Style, Decimal] = {"comfortable": Decimal(1), "modest": Decimal("0.4"), "basic": Decimal(0)}
"""How far each standard lies from the floor towards mid-range prices."""


class Pricing:
    def __init__(self, levels: PriceLevels) -> None:
        self._levels = levels

    def priced(self, trip: Trip, style: Style | None = None) -> Trip:
        try:
            return trip.but(prices=self._prices(trip, style))
        except UserError:  # A fault in the user's price file must not stop their trips from opening.
            return trip

    def spare(self, trip: Trip) -> Decimal | None:
        """What a plan's tickets and dearer meals may add to the estimate; `None` with no budget.

        Where other spending has taken the room, a part of what hostels and cheap meals would save stands in.
        """
        if trip.budget is None:
            return None
        frugal = self.priced(trip, "basic")
        has_a_bed = any(hotel.cost for hotel in trip.hotels)
        # The gatekeeper's floor holds a bed for every day, the last one too.
        last_night = frugal.prices.towns[0].bed * trip.travelers if frugal.prices and not has_a_bed else 0
        most = trip.budget - estimate_of(frugal).total - last_night
        usual = trip.budget - estimate_of(self.priced(trip)).total
        return max(Decimal(0), min(most, max(usual, most * (1 - _FOR_LIVING))))

    def _prices(self, trip: Trip, wanted: Style | None) -> Prices | None:
        areas = [*trip.areas, *(hotel.area for hotel in trip.hotels if hotel.area)]
        levels = {area: self._levels.level(country_of_zone(area.timezone), trip.currency) for area in areas}
        if not (known := {area: level for area, level in levels.items() if level}):
            return None
        a_day = None if trip.budget is None else trip.budget * _FOR_LIVING / (trip.travelers * trip.span.days)
        for style in [wanted] if wanted else _STEPS_UP:
            towns = tuple(_town_prices(area, level, style, trip.travelers == 1) for area, level in known.items())
            if a_day is None or sum(town.a_day for town in towns) <= a_day * len(towns):
                break
        currencies = {segment.rough_price.currency for segment in trip.segments if segment.rough_price}
        rates = {each: exchange_rate(each, trip.currency) or Decimal(0) for each in currencies}
        return Prices(style=style, towns=towns, rates=rates)


@lru_cache(maxsize=256)
def _town_prices(area: Area, floor: PriceLevel, style: Style, alone: bool) -> TownPrices:
    starter = starter_at(area.point)
    places = starter.places if starter else ()
    room = _usual_price(places, "sleep", floor.currency) or 2 * _BED_TIMES_FLOOR * floor.bed
    bed = room * Decimal("0.8") if alone else room / 2
    meal = _usual_price(places, "eat", floor.currency) or _MEAL_TIMES_FLOOR * floor.meal
    return TownPrices(
        point=area.point,
        bed=floor.bed + _STEPS_UP[style] * max(bed - floor.bed, Decimal(0)),
        breakfast=floor.meal,
        meal=floor.meal + _STEPS_UP[style] * max(meal - floor.meal, Decimal(0)),
        rides=RIDES_A_DAY * floor.ride,
    )


def _usual_price(places: tuple[Place, ...], kind: str, currency: str) -> Decimal | None:
    prices = (place.rough_cost for place in places if place.kind == kind and "snack" not in place.tags)
    amounts = [price.amount * (exchange_rate(price.currency, currency) or 0) for price in prices if price]
    return median(amounts) if amounts else None
