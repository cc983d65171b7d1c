"""How good a set of days is to follow. Its unit is about one well-known sight."""

from collections.abc import Sequence
from datetime import date
from math import sqrt

from trip_designer.geo import distance_km
from trip_designer.planning.days.free_time import FreeSlot, counts_as_a_stop
from trip_designer.planning.days.graph import TownGraph
from trip_designer.planning.days.outing import Waypoint
from trip_designer.planning.days.pace import DAYTIME_ENDS, HOUR
from trip_designer.planning.days.shortlist import FAMOUS, twins
from trip_designer.planning.days.town import Candidate
from trip_designer.planning.suitability import has_children
from trip_designer.trip.trip import Trip

NEIGHBOURS_KM = 0.5
_SPLIT_PENALTY = 0.9
"""For two neighbours on different days."""
_SPLIT_TWINS_PENALTY = 4
_LONG_STAY_SPLIT_PENALTY = 0.1
"""With days to spare, an old town is better seen over two days than left half seen."""
_LAST_DAY_PENALTY = 0.6
"""For a famous sight, which the journey home may yet push out."""
_MUST_SEE_BONUS = 100
_ICON_RENOWN = 0.95
_DAYS_FOR_ICONS = 3
_ICON_BONUS = 5
"""For a sight of that renown in a stay of that many days: more than it can lose by leaving its neighbours."""
_NOT_EMPTY_BONUS = 0.5
_FULL_DAY_BONUS = 0.9
"""It grows with the root of a day's visiting time, so that two half days beat a full and an empty one."""
_BUSY_HOUR_BONUS = 0.7
"""For each hour of visits before teatime, up to two thirds of the day's: a lesser sight beats an empty afternoon."""
_TEATIME = 16 * HOUR
_SAMENESS_PENALTY = 0.15
"""For a day's third place of one category, and each further one."""
_MOST_ALIKE = {"religious": 2, "museum": 2, "gallery": 2}
_MOST_OF_ANOTHER_KIND = 3
"""How many places of one category children are taken to in a day."""
_LATE_STOP_PENALTY = 0.6
"""For an evening's second stop. Where the night is to be early, each one costs twice this."""
_CHILDREN_BONUS = 1.0
_DULL_CATEGORIES = ("religious", "museum", "gallery")
_ONE_DULL_SIGHT_UNDER = 6
"""A child under that age is taken to one such place in a day, or to two that are twins."""
_TICKET_ON_ARRIVAL_PENALTY = 1.2
_SHUT_ON_HOLIDAYS = ("museum", "gallery", "market")
_HOLIDAY_PENALTY = 2.5
"""For a place of those categories on a public holiday."""
_LOSS_PER_DAY = 0.004
"""The share of its value that a sight loses by each day's wait, so that the best come first."""


class Objective:
    def __init__(self, graph: TownGraph, trip: Trip) -> None:
        self._graph = graph
        sights, own = graph.sights, [s for s in trip.segments if s.point and counts_as_a_stop(s)]
        self._for_children = [has_children(trip.brief) and "kids" in sight.place.tags for sight in sights]
        self._neighbours = _neighbours(graph)
        self._has_children = has_children(trip.brief)
        self._has_small_children = has_children(trip.brief, _ONE_DULL_SIGHT_UNDER)
        self._own_kinds = [[s.category for s in trip.starting_on(slot.day)] for slot in graph.town.slots]
        days_beside = [
            {s.start.day for s in own if s.point and distance_km(s.point, sight.place.point) <= NEIGHBOURS_KM}
            for sight in sights
        ]
        has_time = len({slot.day for slot in graph.town.slots if slot.stops}) >= _DAYS_FOR_ICONS
        self._worth = []
        for number, slot in enumerate(graph.town.slots):
            is_holiday, is_last = graph.town.is_holiday(slot.day), has_time and slot.day == trip.end_date
            self._worth.append(
                [
                    _worth(sight, slot, number, days)
                    + _ICON_BONUS * (has_time and sight.place.renown >= _ICON_RENOWN)
                    - _HOLIDAY_PENALTY * (is_holiday and sight.place.category in _SHUT_ON_HOLIDAYS)
                    - _LAST_DAY_PENALTY * (is_last and sight.place.renown >= FAMOUS)
                    for sight, days in zip(sights, days_beside, strict=True)
                ]
            )

    def of_outing(self, index: int, stops: Sequence[Waypoint]) -> float:
        """All but the travel and the neighbours, and so the same in any order."""
        if not stops:
            return 0
        slot, worth = self._graph.town.slots[index], self._worth[index]
        by_day = [stop for stop in stops if stop.windows[0][0] < DAYTIME_ENDS]
        late = len(stops) - len(by_day)
        busy = sum([stop.minutes for stop in by_day if stop.windows[0][0] < _TEATIME])
        categories = [self._graph.sights[stop.row].place.category for stop in stops]
        return (
            sum([worth[stop.row] for stop in stops])
            + _NOT_EMPTY_BONUS * bool(by_day)
            + _FULL_DAY_BONUS * sqrt(min(1, sum([stop.minutes for stop in by_day]) / max(slot.visit_minutes, 1)))
            + _BUSY_HOUR_BONUS * min(busy, 2 / 3 * slot.visit_minutes) / HOUR
            + _CHILDREN_BONUS * any(self._for_children[stop.row] for stop in stops)
            - _SAMENESS_PENALTY * max(0, max(map(categories.count, categories)) - 2)
            - _LATE_STOP_PENALTY * (2 * late if slot.limits.early_night else max(0, late - 1))
        )

    def tires_children(self, index: int, stops: Sequence[Waypoint]) -> bool:
        """Whether the planner's own picks make too many of one kind. What was asked for is never too many."""
        if not self._has_children:
            return False
        sights = [self._graph.sights[stop.row] for stop in stops if not stop.meal]
        kinds = [*self._own_kinds[index], *(sight.place.category for sight in sights)]
        picked = {s.place.category for s in sights if not s.required and s.place.id not in self._graph.town.ideas}
        if any(kinds.count(kind) > _MOST_ALIKE.get(kind, _MOST_OF_ANOTHER_KIND) for kind in picked - {"other"}):
            return True
        if not self._has_small_children or picked.isdisjoint(_DULL_CATEGORIES):
            return False
        dull = [stop.row for stop in stops if self._is_dull(stop.row)]
        are_twins = len(dull) == 2 and self._neighbours[dull[0]].get(dull[1]) == _SPLIT_TWINS_PENALTY
        return len(dull) > 1 and not are_twins

    def _is_dull(self, row: int) -> bool:
        return self._graph.sights[row].place.category in _DULL_CATEGORIES and not self._for_children[row]

    def of_splitting(self, row: int, day: date, days: dict[int, date]) -> float:
        """What is lost by having a sight on `day`, given the `days` of the others."""
        return sum([loss for other, loss in self._neighbours[row].items() if days.get(other, day) != day])


def _neighbours(graph: TownGraph) -> list[dict[int, float]]:
    """For each sight, what is lost by parting it from each of its neighbours. A night out is a walk of its own."""
    rows = range(len(graph.sights))
    by_day = {row for row in rows if graph.sights[row].place.category != "nightlife"}
    loss = _LONG_STAY_SPLIT_PENALTY if graph.is_long_stay else _SPLIT_PENALTY
    losses = [{b: loss for b in by_day if a in by_day and a != b and graph.km(a, b) <= NEIGHBOURS_KM} for a in rows]
    for a, b in twins([sight.place for sight in graph.sights]):
        losses[a][b] = _SPLIT_TWINS_PENALTY
    return losses


def _worth(sight: Candidate, slot: FreeSlot, number: int, days_beside: set[date]) -> float:
    """`days_beside` are those on which the traveller's own plans bring them next door."""
    worth = sight.value * (1 - _LOSS_PER_DAY * min(number, 30)) + _MUST_SEE_BONUS * sight.required
    if days_beside:
        worth += _SPLIT_PENALTY / 4 if slot.day in days_beside else -_SPLIT_PENALTY
    return worth - _TICKET_ON_ARRIVAL_PENALTY * (slot.limits.tired and "book_ahead" in sight.place.tags)
