"""The places that a plan may choose from, and what each is worth."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from math import exp

from trip_designer.places.catalog import Catalog
from trip_designer.places.place import USUAL_VISIT_MINUTES, Place
from trip_designer.places.rates import dated_rate, exchange_rate
from trip_designer.places.sight_names import partly_named
from trip_designer.planning.days.pace import rounded_up
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.ranking import RankedPlace
from trip_designer.planning.suitability import has_children, suits_diet
from trip_designer.text import fold
from trip_designer.trip.edits import market_rate
from trip_designer.trip.money import Cost, Money
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_FEWEST, _MOST_SPARE = 30, 40
_MINUTES_BY_CATEGORY = {
    "landmark": 45,
    "viewpoint": 45,
    "religious": 60,
    "park": 60,
    "beach": 120,
    "wildlife": 120,
    "restaurant": 60,
}

_SNACK_MINUTES, _LONGEST_MEAL = 30, 90
_BASE_VALUE = 0.25
_WISHED_VALUE = 10
_SHARPNESS = 0.12
_FAME = 2.5
"""For an icon. It falls steeply, so that only what no first visit skips outweighs the interests."""
_RARE_MATCH = 1.5
"""For a place that answers an interest, shared out where there are more such places than days."""
_LENGTH_POWER = 0.7
_FOR_CHILDREN = 1.25
_UNASKED_NIGHTLIFE = 0.4
_UNASKED_CHILDRENS_PLACE = 0.5
_CHILDRENS_CATEGORIES = ("entertainment", "wildlife", "museum")


def shortlist_size(stops: int) -> int:
    """More than the days can hold, so that a far or closed place can be traded for another."""
    return max(_FEWEST, stops + min(stops, _MOST_SPARE))


def visit_minutes(place: Place) -> int:
    usual = _SNACK_MINUTES if "snack" in place.tags else _MINUTES_BY_CATEGORY.get(place.category, USUAL_VISIT_MINUTES)
    return rounded_up(place.minutes or usual)


class Visited:
    """Which places some activities already stand for."""

    def __init__(self, segments: Iterable[Segment], town: Town, catalog: Catalog) -> None:
        activities = [segment for segment in segments if segment.kind == "activity"]
        self._by_point = {segment.point: segment for segment in activities if segment.point}
        self._by_name = {fold(segment.name): segment for segment in self._by_point.values()}
        unpinned = (s for s in activities if not s.point and not (s.suggested and s.meal))
        for name, segment in {name: s for s in unpinned for name in (s.name, s.location) if name}.items():
            place = catalog.find(name, town.centre)
            self._by_name[fold(place.name if place else name)] = segment
        known = {place.point for place in town.places}
        for segment in (s for s in activities if not (s.suggested or s.meal or s.point in known)):
            if place := partly_named(segment.name, town.places, town.location.name):
                self._by_name.setdefault(fold(place.name), segment)

    def __len__(self) -> int:
        return len(self._by_point) + len(self._by_name)

    def by(self, place: Place) -> Segment | None:
        return self._by_point.get(place.point) or self._by_name.get(fold(place.name))


class Valuer:
    def __init__(self, trip: Trip, town: Town, longest_visit: int) -> None:
        self._trip, self._longest_visit = trip, longest_visit
        self._outings = len(town.slots)
        self._usual_meal = trip.prices.at(town.centre).meal * trip.travelers if trip.prices else Decimal(0)

    def sights(self, ranked: list[RankedPlace]) -> list[Candidate]:
        """Scores lie close together, so a plain sum would swap a great sight for two minor ones. They are sharpened."""
        scores = [entry.score / entry.scores["diversity"] for entry in ranked]
        best, candidates = max(scores, default=0), []
        matches = Counter(label for entry in ranked for label in entry.answers)
        for entry, score in zip(ranked, scores, strict=True):
            place = entry.place
            value = exp((score - best) / _SHARPNESS) + _FAME * place.renown**6
            if entry.answers:
                value += _RARE_MATCH * min(1, self._outings / min(matches[label] for label in entry.answers))
            else:
                value *= self._unasked(place)
            value *= _FOR_CHILDREN if "kids" in place.tags and has_children(self._trip.brief) else 1
            candidates.append(self._candidate(place, value))
        return candidates

    def eateries(self, ranked: list[RankedPlace]) -> list[Candidate]:
        """Their values are small beside a sight's, so that a meal is first of all close by."""
        candidates = []
        for entry in (entry for entry in ranked if "snack" not in entry.place.tags):
            candidate, place = self._candidate(entry.place, 0), entry.place
            value = 0.2 * place.renown + 0.1 * bool(entry.answers)
            value += 0.1 * (has_children(self._trip.brief) and "kids" in place.tags)
            value -= 0.15 * float(candidate.total / (self._usual_meal or 1))
            candidates.append(replace(candidate, value=value))
        return candidates

    def wished(self, place: Place) -> Candidate:
        """An idea of the traveller's, or a sight from the day's earlier plan. It outweighs any new pick."""
        return self._candidate(place, _WISHED_VALUE + place.renown)

    def must_see(self, place: Place) -> Candidate:
        """Only an exact price can keep it out."""
        candidate = self.wished(place)
        return replace(candidate, required=True, total=candidate.total if candidate.cost else Decimal(0))

    def _unasked(self, place: Place) -> float:
        if place.category == "nightlife":
            return _UNASKED_NIGHTLIFE
        is_for_children = "kids" in place.tags and place.category in _CHILDRENS_CATEGORIES
        is_a_theme_park = place.category == "entertainment" and visit_minutes(place) > self._longest_visit / 2
        if is_for_children and (place.renown < 0.6 or is_a_theme_park) and not has_children(self._trip.brief):
            return _UNASKED_CHILDRENS_PLACE
        return 1

    def _candidate(self, place: Place, value: float) -> Candidate:
        feeds = place.is_restaurant or ("meal" in place.tags and suits_diet(place, self._trip.brief))
        minutes = min(visit_minutes(place), _LONGEST_MEAL if feeds else self._longest_visit)
        # A long visit takes the time of several usual ones, so it has to be worth nearly as much as they are.
        value = _BASE_VALUE + value * max(1, minutes / USUAL_VISIT_MINUTES) ** _LENGTH_POWER
        total = self._total(place.rough_cost if feeds or "meal" not in place.tags else None)
        if feeds:  # The estimate holds a usual meal already.
            total = max(total - self._usual_meal, Decimal(0))
        cost = None if feeds else self._cost(place)
        return Candidate(place, value, minutes if place.is_sight or not feeds else 0, cost, total, feeds=feeds)

    def _total(self, price: Money | None) -> Decimal:
        rate = exchange_rate(price.currency, self._trip.currency) if price else None
        return price.amount * rate * self._trip.travelers if price and rate else Decimal(0)

    def _cost(self, place: Place) -> Cost | None:
        price, currency = place.rough_cost if place.price else None, self._trip.currency
        if price is None or exchange_rate(price.currency, currency) is None:
            return None
        return Cost(price=price, people=self._trip.travelers, rate=market_rate(price.currency, currency, dated_rate))
