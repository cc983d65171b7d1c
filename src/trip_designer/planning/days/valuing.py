"""What each place is worth to a plan, how long it takes and what it costs."""

import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from math import ceil, exp, inf

from trip_designer.places.place import USUAL_VISIT_MINUTES, Place
from trip_designer.places.rates import dated_rate, exchange_rate
from trip_designer.planning.days.pace import rounded_up
from trip_designer.planning.days.shortlist import twins
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.interests import read_taste, terms
from trip_designer.planning.ranking import RankedPlace
from trip_designer.planning.suitability import diet_objection, has_children
from trip_designer.resources import document
from trip_designer.text import fold
from trip_designer.trip.edits import market_rate
from trip_designer.trip.money import Cost, Money
from trip_designer.trip.trip import Trip

_MINUTES_BY_CATEGORY = {
    "landmark": 45,
    "viewpoint": 45,
    "religious": 60,
    "park": 60,
    "beach": 120,
    "wildlife": 120,
    "restaurant": 60,
}

_SNACK_MINUTES = 30
_LONGEST_MEAL = 90
_BASE_VALUE = 0.25
_WISHED_VALUE = 10
_SHARPNESS = 0.12
_FAME_BONUS = 2.5
"""For an icon. It falls steeply, so that only what no first visit skips outweighs the interests."""
_RARE_MATCH_BONUS = 1.5
"""For a place that answers an interest, shared out where there are more such places than days."""
_LENGTH_POWER = 0.7
_CHILDREN_FACTOR = 1.25
_CHILDRENS_TREAT_BONUS = 0.5
_UNASKED_NIGHTLIFE_FACTOR = 0.4
_UNASKED_CHILDRENS_FACTOR = 0.2
_CHILDRENS_PLACE = re.compile(rf"\b(?:{'|'.join(document('place_words.yaml')['made_for_children'])})s?\b")
_CHILDRENS_INTERESTS = frozenset(terms("wildlife animals family kids children themepark"))
_FEWEST_SIGHTS_A_DAY = 2
_ATTENTION_SPANS = {6: 90, 10: 120}
"""The minutes that a child under each age lasts at a museum or a monument that is not made for children."""
_DAYS_A_GALLERY = 5
_FOR_EVERYONE_RENOWN = 0.9
"""A place for children that is this well known is worth an adult's visit too."""
_RARE_EATERY_BONUS = 0.6
"""For a place to eat that answers an interest which few others do, such as a beer hall."""


def visit_minutes(place: Place) -> int:
    usual = _SNACK_MINUTES if "snack" in place.tags else _MINUTES_BY_CATEGORY.get(place.category, USUAL_VISIT_MINUTES)
    return rounded_up(place.minutes or usual)


class Valuer:
    def __init__(self, trip: Trip, town: Town, longest_visit: int) -> None:
        self._trip, self._longest_visit = trip, longest_visit
        self._outings = len(town.slots)
        self._usual_meal = trip.prices.at(town.centre).meal * trip.travelers if trip.prices else Decimal(0)

    def sights(self, ranked: list[RankedPlace]) -> list[Candidate]:
        """Scores lie close together, so a plain sum would swap a great sight for two minor ones. They are sharpened."""
        ranked = self._without_childrens_places(self._with_few_galleries(ranked))
        scores = [entry.score / entry.scores["diversity"] for entry in ranked]
        best, candidates = max(scores, default=0), []
        matches = Counter(label for entry in ranked for label in entry.answers)
        longest = self._longest_visits([entry.place for entry in ranked])
        for entry, score, minutes in zip(ranked, scores, longest, strict=True):
            place = entry.place
            value = exp((score - best) / _SHARPNESS) + _FAME_BONUS * place.renown**6
            if self._is_for_other_parties(entry):
                value *= _UNASKED_CHILDRENS_FACTOR
            elif entry.answers:
                value += _RARE_MATCH_BONUS * min(1, self._outings / min(matches[label] for label in entry.answers))
            elif place.category == "nightlife":
                value *= _UNASKED_NIGHTLIFE_FACTOR
            if "kids" in place.tags and has_children(self._trip.brief):
                is_a_treat = place.category in ("wildlife", "entertainment", "museum") or _is_made_for_children(place)
                value = _CHILDREN_FACTOR * value + _CHILDRENS_TREAT_BONUS * is_a_treat
            candidates.append(self._candidate(place, value, minutes))
        return candidates

    def treats(self, ranked: list[RankedPlace]) -> list[Candidate]:
        """Places for a snack, as stops on every other day: those that answer an interest, or that children like."""
        brief = self._trip.brief
        snacks = [entry for entry in ranked if "snack" in entry.place.tags and not diet_objection(entry.place, brief)]
        wanted = [entry.place for entry in snacks if _is_singled_out(entry, ranked)]
        treats = [self._candidate(place, _RARE_MATCH_BONUS * (0.5 + place.renown)) for place in wanted]
        if not treats and has_children(brief):
            treats = [self._candidate(e.place, _CHILDRENS_TREAT_BONUS) for e in snacks if "kids" in e.place.tags]
        return treats[: max(1, (self._outings + 1) // 2)]

    def eateries(self, ranked: list[RankedPlace]) -> list[Candidate]:
        """Their values are small beside a sight's, so that a meal is first of all close by."""
        candidates = []
        for entry in (entry for entry in ranked if "snack" not in entry.place.tags):
            candidate, place = self._candidate(entry.place, 0), entry.place
            value = 0.2 * place.renown + 0.1 * bool(entry.answers)
            value += _RARE_EATERY_BONUS * _is_singled_out(entry, ranked)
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

    def _without_childrens_places(self, ranked: list[RankedPlace]) -> list[RankedPlace]:
        """They stay in only where the days would otherwise be empty."""
        others = [entry for entry in ranked if not self._is_for_other_parties(entry)]
        return others if len(others) >= _FEWEST_SIGHTS_A_DAY * self._outings else ranked

    def _with_few_galleries(self, ranked: list[RankedPlace]) -> list[RankedPlace]:
        """A small child is taken only to the best known of the museums for grown-ups, and to those asked for."""
        if not has_children(self._trip.brief, min(_ATTENTION_SPANS)):
            return ranked
        halls = [e for e in ranked if e.place.category in ("museum", "gallery") and "kids" not in e.place.tags]
        halls.sort(key=lambda entry: -entry.place.renown)
        spare = [entry for entry in halls[ceil(self._outings / _DAYS_A_GALLERY) :] if not entry.answers]
        return [entry for entry in ranked if entry not in spare]

    def _is_for_other_parties(self, entry: RankedPlace) -> bool:
        """A zoo or a playground, for adults. A liking for nature does not ask for one, but one for animals does."""
        place = entry.place
        if has_children(self._trip.brief) or place.renown >= _FOR_EVERYONE_RENOWN or not _is_made_for_children(place):
            return False
        asked = {word.term for label in entry.answers for like in read_taste(label).likes for word in like.words}
        return asked.isdisjoint({*_CHILDRENS_INTERESTS, *terms(f"{place.name} {place.description}")})

    def _longest_visits(self, places: list[Place]) -> list[int]:
        """What the party lasts at each. The longer of two twins is cut by up to a third, so that both fit a day."""
        lasts = min((m for age, m in _ATTENTION_SPANS.items() if has_children(self._trip.brief, age)), default=inf)
        minutes = [
            int(min(visit_minutes(place), self._longest_visit, lasts if _is_for_grown_ups(place) else inf))
            for place in places
        ]
        for a, b in twins(places):
            if minutes[a] > max(minutes[b], left := self._longest_visit - minutes[b]) and 3 * left >= 2 * minutes[a]:
                minutes[a] = left
        return minutes

    def _candidate(self, place: Place, value: float, longest: int | None = None) -> Candidate:
        feeds = place.is_restaurant or ("meal" in place.tags and not diet_objection(place, self._trip.brief))
        minutes = min(visit_minutes(place), _LONGEST_MEAL if feeds else longest or self._longest_visit)
        # A long visit takes the time of several usual ones, so it has to be worth nearly as much as they are.
        value = _BASE_VALUE + value * max(1, minutes / USUAL_VISIT_MINUTES) ** _LENGTH_POWER
        total = self._total(place.rough_cost if feeds or "meal" not in place.tags else None)
        if feeds:  # The estimate holds a usual meal already.
            total = max(total - self._usual_meal, Decimal(0))
        cost = None if feeds else self._cost(place)
        in_doubt = place.kind == "eat" and bool(diet_objection(place, self._trip.brief))
        minutes = minutes if place.is_sight or not feeds else 0
        return Candidate(place, value, minutes, cost, total, feeds=feeds, in_doubt=in_doubt)

    def _total(self, price: Money | None) -> Decimal:
        rate = exchange_rate(price.currency, self._trip.currency) if price else None
        return price.amount * rate * self._trip.travelers if price and rate else Decimal(0)

    def _cost(self, place: Place) -> Cost | None:
        price, currency = place.rough_cost if place.price else None, self._trip.currency
        if price is None or exchange_rate(price.currency, currency) is None:
            return None
        return Cost(price=price, people=self._trip.travelers, rate=market_rate(price.currency, currency, dated_rate))


def _is_made_for_children(place: Place) -> bool:
    return "kids" in place.tags and bool(_CHILDRENS_PLACE.search(fold(f"{place.name} {place.description}")))


def _is_for_grown_ups(place: Place) -> bool:
    return place.category in ("museum", "gallery", "historic", "religious") and "kids" not in place.tags


def _is_singled_out(entry: RankedPlace, ranked: list[RankedPlace]) -> bool:
    """Whether it answers an interest that most others do not: `street food` singles places out, and `food` none."""
    rivals = (sum(label in other.answers for other in ranked) for label in entry.answers)
    return min(rivals, default=inf) <= max(3, 0.6 * len(ranked))
