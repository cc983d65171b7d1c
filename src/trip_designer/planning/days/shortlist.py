"""The places that the solver may choose from, and what each is worth."""

from collections.abc import Iterable
from decimal import Decimal
from math import exp

from trip_designer.places.catalog import Catalog
from trip_designer.places.place import USUAL_VISIT_MINUTES, Place
from trip_designer.places.rates import Rates
from trip_designer.planning.days.pace import rounded_up
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.ranking import RankedPlace
from trip_designer.text import fold
from trip_designer.trip.money import Cost, Money, Rate
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_FEWEST, _MOST_SPARE = 15, 40
_MINUTES_BY_CATEGORY = {"landmark": 45, "viewpoint": 45, "religious": 60, "park": 60, "beach": 120, "wildlife": 120}
_BASE_VALUE = 0.15
_KEPT_VALUE = 3
_SHARPNESS = 0.12
_FAME = 0.4
_LENGTH_POWER = 0.8
_UNASKED_NIGHTLIFE = 0.4


def shortlist_size(stops: int) -> int:
    """More than the days can hold, so that the solver can trade a far or closed place for another."""
    return max(_FEWEST, stops + min(stops, _MOST_SPARE))


class Visited:
    """Which places some activities already stand for."""

    def __init__(self, segments: Iterable[Segment], town: Town, catalog: Catalog) -> None:
        activities = [segment for segment in segments if segment.kind == "activity"]
        self._by_point = {segment.point: segment for segment in activities if segment.point}
        self._by_name: dict[str, Segment] = {}
        names = {name: s for s in activities if not s.point for name in (s.name, s.location) if name}
        for name, segment in names.items():
            place = catalog.find(name, town.centre)
            self._by_name[fold(place.name if place else name)] = segment

    def __len__(self) -> int:
        return len(self._by_point) + len(self._by_name)

    def by(self, place: Place) -> Segment | None:
        return self._by_point.get(place.point) or self._by_name.get(fold(place.name))


class Appraiser:
    def __init__(self, trip: Trip, rates: Rates) -> None:
        self._trip = trip
        self._rates = rates

    def ranked(self, ranked: list[RankedPlace], *, has_interests: bool) -> list[Candidate]:
        """Scores lie close together, so a plain sum would swap a great sight for two minor ones. They are sharpened."""
        best = max((entry.score for entry in ranked), default=0)
        candidates = []
        for entry in ranked:
            place = entry.place
            value = exp((entry.score - best) / _SHARPNESS) + _FAME * place.renown**3
            if place.category == "nightlife" and not (has_interests and entry.matches):
                value *= _UNASKED_NIGHTLIFE
            if place.price or entry.scores["budget"] > 0:  # A dear place with no price could break a small budget.
                candidates.append(self._candidate(place, value, entry.reason, _minutes(place), required=False))
        return candidates

    def kept(self, place: Place, visit: Segment, longest_visit: int) -> Candidate:
        """A sight from the day's earlier plan outweighs any new one."""
        minutes = min(_minutes(place), longest_visit)
        return self._candidate(place, _KEPT_VALUE + place.renown, visit.reason or "", minutes, required=False)

    def must_see(self, place: Place, longest_visit: int) -> Candidate:
        minutes = min(_minutes(place), longest_visit)
        return self._candidate(place, _KEPT_VALUE, "you asked for it", minutes, required=True)

    def _candidate(self, place: Place, value: float, reason: str, minutes: int, *, required: bool) -> Candidate:
        cost = self._cost(place)
        total = cost.total(0).amount * (cost.rate.value if cost.rate else 1) if cost else Decimal(0)
        # A long visit takes the time of several usual ones, so it has to be worth nearly as much as they are.
        value = _BASE_VALUE + value * max(1, minutes / USUAL_VISIT_MINUTES) ** _LENGTH_POWER
        return Candidate(place, value, minutes, reason, required, cost, self._trip.money(total).amount)

    def _cost(self, place: Place) -> Cost | None:
        if not place.price:
            return None
        amount, currency = place.price.split()
        cost = Cost(price=Money.of(Decimal(amount), currency), people=self._trip.travelers)
        if currency == self._trip.currency:
            return cost
        quote = self._rates.between(currency, self._trip.currency)
        return cost.but(rate=Rate(value=quote[0], as_of=quote[1])) if quote else None


def _minutes(place: Place) -> int:
    return rounded_up(place.minutes or _MINUTES_BY_CATEGORY.get(place.category, USUAL_VISIT_MINUTES))
