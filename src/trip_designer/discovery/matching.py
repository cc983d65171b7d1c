"""Which three destinations fit the wishes best, and which wishes had to give."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import IntFlag
from functools import lru_cache
from math import ceil, cos, log1p, pi
from statistics import fmean
from typing import NamedTuple

from trip_designer.discovery.state import MOODS, TravelStyle, Wishes
from trip_designer.geo import distance_km
from trip_designer.places.climate import typical_weather
from trip_designer.places.countries import countries
from trip_designer.places.destinations import Destination, destinations
from trip_designer.places.location import Location
from trip_designer.places.price_levels import PriceLevels
from trip_designer.places.rates import exchange_rate
from trip_designer.places.starter import starter_for
from trip_designer.trip.money import Money

OFFERS = 3

# A day's cost as a share of a mid-range one. None falls below the gatekeeper's floor.
_SHARES: dict[TravelStyle, Decimal] = {
    "luxury": Decimal("2.2"),
    "mid-range": Decimal(1),
    "simple": Decimal("0.6"),
    "shoestring": Decimal(0),
}
_WARM_CELSIUS, _WINTRY_CELSIUS = 24, 8
_HOME_KM, _OVERLAND_KM = 40, 400
_KM_A_DAY_SQUARED = 250
"""A trip is worth 1,000 km each way for 2 days, 2,250 km for 3, 6,250 km for 5, and any distance from 9."""
_PROPOSED_BONUS = 1.3
_IN_CATALOG_BONUS = 0.3
_PLAINER_STYLE_PENALTY = 0.6
_SAME_COUNTRY_PENALTY = 0.4
_TRUSTED_BONUS = 10
"""More than any difference in appeal."""


class Miss(IntFlag):
    """A wish that a destination does not meet. The larger its value, the later it is eased."""

    CHEAPER = 1
    CLOSER = 2
    NEW = 4
    CLIMATE = 8
    SEASON = 16
    RANGE = 32
    JOURNEY = 64
    KIND = 128
    AREA = 256
    BUDGET = 512
    DISLIKE = 1024
    EXCLUSION = 2048


class TripCost(NamedTuple):
    style: TravelStyle
    daily_usd: Decimal
    """For one person."""
    stay: Money
    fare: Money | None
    """There and back, for everyone, if the starting point is known."""
    misses: Miss

    @property
    def total(self) -> Decimal:
        return self.stay.amount + (self.fare.amount if self.fare else 0)


@dataclass(frozen=True)
class DestinationFit:
    destination: Destination
    price: TripCost
    km: float | None
    misses: Miss
    score: float


class Matcher:
    def __init__(self, levels: PriceLevels, plannable: Callable[[Location], bool] | None) -> None:
        self._levels = levels
        self._plannable = plannable

    def best(
        self,
        wishes: Wishes,
        passed_over: Collection[str],
        ideas: Iterable[Destination] = (),
        count: int = OFFERS,
        *,
        model_plans: bool = False,
    ) -> list[DestinationFit]:
        """Those that miss least, then score most. A model's `ideas` get a head start but face the same checks.

        With `model_plans`, its ideas need no guide: it can plan them from its own knowledge.
        """
        proposed = {idea.location.label: idea for idea in ideas}
        candidates = {ours.location.label: ours for ours in destinations()} | proposed
        fits = [
            self._fit(destination, wishes, label in passed_over, label in proposed)
            for label, destination in candidates.items()
        ]
        if model_plans:
            fits = [_trusted(fit, wishes) if fit.destination.location.label in proposed else fit for fit in fits]
        chosen: list[DestinationFit] = []
        while fits and len(chosen) < count:
            fit = fits.pop(min(range(len(fits)), key=lambda index: _rank(fits[index], chosen)))
            location = fit.destination.location
            if self._plannable is None or (model_plans and location.label in proposed) or self._plannable(location):
                chosen.append(fit)
        return chosen

    def _fit(self, destination: Destination, wishes: Wishes, is_passed_over: bool, is_proposed: bool) -> DestinationFit:
        km = distance_km(wishes.origin.point, destination.location.point) if wishes.origin else None
        prices = list(self._prices(destination, wishes, km))
        steps_down = next((step for step, price in enumerate(prices) if not price.misses), len(prices) - 1)
        misses = prices[steps_down].misses | (Miss.NEW if is_passed_over else 0)
        for miss in (*_misses_of_place(destination, wishes, km), *_misses_of_taste(destination, wishes)):
            misses |= miss
        head_start = _PROPOSED_BONUS if is_proposed else _IN_CATALOG_BONUS * _is_in_catalog(destination.location)
        score = _appeal(destination, wishes, km) - _PLAINER_STYLE_PENALTY * steps_down + head_start
        return DestinationFit(destination, prices[steps_down], km, misses, score)

    def _prices(self, destination: Destination, wishes: Wishes, km: float | None) -> Iterator[TripCost]:
        """In the style asked for and in each plainer one. The budget has to pay for the fare as well."""
        found, budget = exchange_rate("USD", wishes.currency), wishes.total_budget
        currency, rate = (wishes.currency, found) if found else ("USD", Decimal(1))
        person_days = wishes.head_count * wishes.day_count
        floor = self._levels.floor(destination.location.country_code, currency)
        fare = Money.of(_rounded_up(_fare_usd(destination, km) * rate * wishes.head_count), currency) if km else None
        left = budget.amount - (fare.amount if fare else 0) if budget and budget.currency == currency else None
        styles = list(_SHARES)
        for style in styles[styles.index(wishes.style or "mid-range") :]:
            exact = max(destination.daily_usd * _SHARES[style] * rate, floor) * person_days
            too_dear = left is not None and exact > left
            stay = Money.of(_rounded_up(exact) if left is None or too_dear else min(_rounded_up(exact), left), currency)
            daily_usd = stay.amount / person_days / rate
            not_cheaper = wishes.cheaper_than_usd is not None and daily_usd >= wishes.cheaper_than_usd * Decimal("0.99")
            yield TripCost(style, daily_usd, stay, fare, Miss(Miss.BUDGET * too_dear + Miss.CHEAPER * not_cheaper))


def _trusted(fit: DestinationFit, wishes: Wishes) -> DestinationFit:
    """A capable model has read all that was said, so its idea leads. It can judge whether a mild winter will do."""
    misses = fit.misses & ~Miss.CLIMATE if wishes.climate == "warm" else fit.misses
    return replace(fit, misses=misses, score=fit.score + _TRUSTED_BONUS)


def _fare_usd(destination: Destination, km: float) -> Decimal:
    """A rough return fare for one. Trains and buses follow local prices, and flights do not."""
    return Decimal(km * float(destination.daily_usd) / 600 if km <= _OVERLAND_KM else 60 + 0.11 * km)


def _rounded_up(amount: Decimal) -> Decimal:
    """To two figures, as befits an estimate."""
    unit = Decimal(10) ** max(amount.adjusted() - 1, 0)
    return ceil(amount / unit) * unit


def _rank(fit: DestinationFit, chosen: list[DestinationFit]) -> tuple[int, float, float]:
    """Where a limit cannot be met, the nearest miss wins. A country that is already offered counts for less."""
    overshoot = 0.0
    if fit.misses & (Miss.BUDGET | Miss.CHEAPER):
        overshoot = float(fit.price.total if Miss.BUDGET in fit.misses else fit.price.daily_usd)
    elif fit.misses & (Miss.RANGE | Miss.CLOSER | Miss.JOURNEY):
        overshoot = fit.km or 0
    repeats = sum(other.destination.location.country == fit.destination.location.country for other in chosen)
    return fit.misses, overshoot, _SAME_COUNTRY_PENALTY * repeats - fit.score


def _misses_of_place(destination: Destination, wishes: Wishes, km: float | None) -> Iterator[Miss]:
    place = destination.location
    names = {place.name, place.country, destination.area, countries()[place.country_code].continent}
    if names & set(wishes.excluded):
        yield Miss.EXCLUSION
    if wishes.areas and not names & set(wishes.areas):
        yield Miss.AREA
    if wishes.origin is None or km is None:
        return
    if km < _HOME_KM:
        yield Miss.EXCLUSION
    if wishes.within_km and km > wishes.within_km:
        yield Miss.RANGE
    if wishes.closer_than_km and km >= wishes.closer_than_km:
        yield Miss.CLOSER
    if wishes.days and not wishes.within_km and km > _KM_A_DAY_SQUARED * wishes.days**2:
        yield Miss.JOURNEY
    if wishes.border not in (None, "domestic" if place.country == wishes.origin.country else "abroad"):
        yield Miss.AREA


def _misses_of_taste(destination: Destination, wishes: Wishes) -> Iterator[Miss]:
    essential = set(wishes.kinds) - MOODS or set(wishes.kinds)
    if essential and not essential & set(destination.kinds):
        yield Miss.KIND
    if set(wishes.disliked_kinds) & set(destination.kinds[:3]):
        yield Miss.DISLIKE
    in_season = [month for month in wishes.months if month in destination.months]
    if essential and essential <= {"ski", "aurora"}:
        in_season = [month for month in in_season if _daytime_celsius(destination, month) <= _WINTRY_CELSIUS]
    if wishes.months and not in_season:
        yield Miss.SEASON
    if wishes.climate:
        celsius = _celsius_then(destination, wishes)
        if (celsius >= _WARM_CELSIUS) != (wishes.climate == "warm"):
            yield Miss.CLIMATE
        if wishes.climate == "warm" and celsius <= _WINTRY_CELSIUS:
            yield Miss.SEASON


def _celsius_then(destination: Destination, wishes: Wishes) -> float:
    in_season = [month for month in wishes.months if month in destination.months]
    return fmean(_daytime_celsius(destination, month) for month in in_season or wishes.months or destination.months)


@lru_cache(maxsize=4096)
def _daytime_celsius(destination: Destination, month: int) -> float:
    """The catalog's figure, or else a rough one from latitude, month and height that tells warm from cool."""
    if _is_in_catalog(destination.location) and (weather := typical_weather(destination.location.point, month)):
        return weather.high_c
    latitude = destination.location.point.lat
    summer = cos((month - (7.3 if latitude > 0 else 1.3)) * pi / 6)
    height = 10 if "mountains" in destination.kinds[:3] else 0
    return 31 - 0.5 * max(abs(latitude) - 18, 0) + 0.22 * max(abs(latitude) - 8, 0) * summer - height


@lru_cache(maxsize=1024)
def _is_in_catalog(location: Location) -> bool:
    return starter_for(location) is not None


def _appeal(destination: Destination, wishes: Wishes, km: float | None) -> float:
    """Most for what a place is best known for; less for a long way to go, the more so on a short trip."""
    offered = {kind: max(1 - 0.15 * rank, 0.4) for rank, kind in enumerate(destination.kinds)}
    score = sum(offered.get(kind, 0) * (1 if kind in MOODS else 2) for kind in wishes.kinds) + 0.02 * len(offered)
    score -= sum(offered.get(kind, 0) for kind in wishes.disliked_kinds)
    if wishes.months:
        score += 0.5 * len(set(wishes.months) & set(destination.months)) / len(wishes.months)
    if wishes.climate == "warm":
        score += 0.3 * offered.get("beach", 0) - max(_WARM_CELSIUS + 3 - _celsius_then(destination, wishes), 0) / 5
    if destination.location.label in wishes.too_dear:
        score -= 3
    if wishes.style == "simple":
        fare_a_day = _fare_usd(destination, km) / (wishes.days or 7) if km else 0
        score -= log1p(float(destination.daily_usd * _SHARES["simple"] + fare_a_day) / 30) * 2
    journey = 3 * log1p((km or 0) / 500) + (km or 0) / 2_000
    return score - journey / (wishes.days or 7)
