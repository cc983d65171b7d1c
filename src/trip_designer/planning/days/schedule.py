"""Hands one town to the solver, and turns its answer into activities."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal

from trip_designer.geo import Point
from trip_designer.places.months import season
from trip_designer.places.place import Place
from trip_designer.planning.days.free_time import Slot
from trip_designer.planning.days.pace import LUNCH, STEP, rounded_up
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.days.visiting_hours import sunset_at, visiting_hours
from trip_designer.planning.solver.problem import LONG_VISIT_MINUTES, Problem, Shift, Solution, Stop, Timetable, Visit
from trip_designer.planning.travel import Leg, Travel
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

Solver = Callable[[Problem], Solution]

_TRAVEL_COST = 0.002
"""The value that a minute on the road takes away: the least place is worth a detour of 75 minutes."""


@dataclass(frozen=True)
class PlannedStop:
    activity: Segment
    place: Place
    leg: Leg
    """The way here from the stop before, or from the hotel or the centre, with the minutes that the plan allows."""


@dataclass
class Schedule:
    stops: list[PlannedStop] = field(default_factory=list)
    lunches: list[Segment] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Scheduler:
    def __init__(self, trip: Trip, town: Town, candidates: list[Candidate], travel: Travel) -> None:
        self._trip, self._town, self._candidates = trip, town, candidates
        ends = [point or town.centre for slot in town.slots for point in (slot.origin, slot.goal)]
        base, *other_ends = dict.fromkeys(ends)
        self._rows = {base: 0} | {point: row for row, point in enumerate(other_ends, len(candidates) + 1)}
        points = [base, *(candidate.place.point for candidate in candidates), *other_ends]
        self._legs, self._warnings = travel.legs(points)

    def schedule(self, budget: Decimal | None, solve: Solver) -> Schedule:
        solution = solve(self._problem(budget))
        schedule = Schedule(warnings=[*self._warnings, *solution.warnings])
        for slot, timetable in zip(self._town.slots, solution.timetables, strict=True):
            stops = list(self._stops(slot, timetable))
            schedule.stops += stops
            if timetable.lunch is not None:
                schedule.lunches.append(self._lunch(slot.day, timetable.lunch, stops))
        return schedule

    def _problem(self, budget: Decimal | None) -> Problem:
        town = self._town
        sunsets = [(slot.day, sunset_at(town.centre, slot.day, town.zone)) for slot in town.slots]
        return Problem(
            days=len(town.slots),
            day_minutes=max(slot.end for slot in town.slots),
            shifts=[self._shift(slot) for slot in town.slots],
            stops=[_stop(index, candidate, sunsets) for index, candidate in enumerate(self._candidates)],
            travel_minutes=[[max(STEP, rounded_up(leg.minutes)) for leg in row] for row in self._legs],
            budget=None if budget is None else float(budget),
            travel_cost=_TRAVEL_COST,
            spread=True,
        )

    def _shift(self, slot: Slot) -> Shift:
        return Shift(
            start=slot.start,
            end=slot.end,
            origin=self._row(slot.origin),
            goal=self._row(slot.goal),
            max_stops=slot.stops,
            max_visit_minutes=slot.visit_minutes,
            lunch=LUNCH if slot.lunch else None,
        )

    def _row(self, point: Point | None) -> int:
        return self._rows[point or self._town.centre]

    def _stops(self, slot: Slot, timetable: Timetable) -> Iterator[PlannedStop]:
        here = self._row(slot.origin)
        for visit in timetable.visits:
            candidate, there = self._candidates[int(visit.id)], int(visit.id) + 1
            place = candidate.place
            activity = self._activity(place.name, slot.day, visit.start, visit.end).but(
                category=place.category,
                point=place.point,
                hours=place.hours,
                cost=candidate.cost,
                notes=_notes(
                    candidate, slot.day, over_lunch=slot.lunch and timetable.lunch is None and _is_long(visit)
                ),
                reason=candidate.reason,
            )
            yield PlannedStop(activity, place, self._legs[here][there]._replace(minutes=round(visit.travel)))
            here = there

    def _lunch(self, day: date, start: float, stops: list[PlannedStop]) -> Segment:
        lunch = self._activity("Lunch", day, start, start + LUNCH.minutes)
        morning = [stop.place.name for stop in stops if stop.activity.start.local < lunch.start.local]
        return lunch.but(category="meal", reason=f"a break after {morning[-1]}" if morning else "before setting out")

    def _activity(self, name: str, day: date, start: float, end: float) -> Segment:
        town = self._town
        begins = Moment.at(day, time(*divmod(round(start), 60)), town.zone)
        return Segment(
            kind="activity",
            name=name,
            start=begins,
            end=begins.plus(timedelta(minutes=end - start)),
            area=None if town.area == self._trip.area else town.area,
            suggested=True,
        )


def _is_long(visit: Visit) -> bool:
    return visit.end - visit.start >= LONG_VISIT_MINUTES


def _notes(candidate: Candidate, day: date, *, over_lunch: bool) -> str | None:
    place, notes = candidate.place, []
    if place.price and not candidate.cost:
        notes.append(f"Entry is {place.price} each.")
    if place.season and not place.in_season_on(day):
        notes.append(f"Its season is {season(place.season)}, so check before you go.")
    if over_lunch:
        notes.append("Have lunch there.")
    return " ".join(notes) or None


def _stop(index: int, candidate: Candidate, sunsets: list[tuple[date, int]]) -> Stop:
    place, minutes = candidate.place, candidate.minutes
    return Stop(
        id=str(index),
        score=candidate.value,
        minutes=minutes,
        hours=[[*visiting_hours(place, minutes, day, sunset, any_hour=candidate.required)] for day, sunset in sunsets],
        cost=float(candidate.total),
        required=candidate.required,
        point=place.point,
    )
