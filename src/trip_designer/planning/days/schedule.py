"""Plans one town: the solver picks and groups its sights, a search refines the days, and the meals get places."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal
from math import inf

from trip_designer.phrases.months import season
from trip_designer.places.place import Place
from trip_designer.planning.days.graph import TownGraph
from trip_designer.planning.days.meals import MealPlanner
from trip_designer.planning.days.objective import Objective
from trip_designer.planning.days.outing import WAY_TO_A_MEAL, Outing, TimedStop
from trip_designer.planning.days.pace import HOUR, Meal
from trip_designer.planning.days.refining import Refiner
from trip_designer.planning.days.town import Candidate
from trip_designer.planning.solver.problem import LONG_VISIT_MINUTES, CandidateStop, Lunch, Problem, Shift
from trip_designer.planning.solver.solve import solve_days
from trip_designer.planning.travel import TravelLeg
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

IDEA = "idea"
"""The tag of a stop that came from the list of ideas, and goes back there if a later plan drops it."""
_STILL_NEAR_MINUTES = 120
_TRAVEL_COST = 0.01
"""The value that a minute on the road takes away."""


@dataclass(frozen=True)
class PlannedStop:
    activity: Segment
    candidate: Candidate
    leg: TravelLeg
    """The way here from the stop before, or from the hotel or the centre, with the minutes that the plan allows."""

    @property
    def place(self) -> Place:
        return self.candidate.place


@dataclass
class Schedule:
    stops: list[PlannedStop] = field(default_factory=list)
    """Sights, and meals at a named place."""
    other_meals: list[Segment] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Scheduler:
    def __init__(self, trip: Trip, graph: TownGraph) -> None:
        self._trip, self._graph, self._town = trip, graph, graph.town

    def schedule(self, money: Decimal | None) -> Schedule:
        """`money` is what the town's tickets and meals may add to the trip's estimate."""
        graph, budget = self._graph, None if money is None else float(money)
        solution = solve_days(self._problem(budget))
        first = [[int(row) for row in day] for day in solution.days]
        sights = Refiner(graph, Objective(graph, self._trip)).refined(first, budget)

        busy = {slot.day for slot, route in zip(self._town.slots, sights, strict=True) if route}
        busy |= {day for s in self._trip.segments if s.takes_a_slot for day in (s.start.day, s.end.day)}
        fed = [index for index, slot in enumerate(self._town.slots) if slot.day in busy]
        tickets = sum(graph.sights[stop.row].total for route in sights for stop in route)
        routes = MealPlanner(graph, sights, None if money is None else money - tickets).with_meals(fed)

        schedule = Schedule(warnings=[*graph.warnings, *solution.warnings])
        for index in fed:
            outing = graph.outings[index]
            self._write(outing, outing.unhurried(outing.timetable(routes[index]) or []), schedule)
        return schedule

    def _problem(self, budget: float | None) -> Problem:
        graph = self._graph
        # The refining tries every sight, so the solver needs only as many as the days can hold.
        ranked = sorted(range(len(graph.sights)), key=lambda row: -graph.sights[row].value)
        sights = [row for row in ranked if not graph.sights[row].feeds][: sum(slot.stops for slot in self._town.slots)]
        base, *other_ends = range(len(graph.candidates), len(graph.points))
        rows = [base, *sights, *other_ends]
        shifts = [
            Shift(
                start=outing.slot.start,
                end=outing.slot.end,
                origin=rows.index(outing.origin),
                goal=rows.index(outing.goal),
                max_stops=outing.slot.stops,
                max_visit_minutes=outing.slot.visit_minutes,
                lunch=_for_the_solver(lunch) if (lunch := outing.slot.lunch) else None,
            )
            for outing in graph.outings
        ]
        return Problem(
            days=len(shifts),
            day_minutes=max(shift.end for shift in shifts),
            shifts=shifts,
            stops=[self._solver_stop(row) for row in sights],
            travel_minutes=[[graph.minutes[a][b] for b in rows] for a in rows],
            budget=budget,
            travel_cost=_TRAVEL_COST,
            spread=True,
        )

    def _solver_stop(self, row: int) -> CandidateStop:
        sight, stops = self._graph.sights[row], [stops[row] for stops in self._graph.stops]
        return CandidateStop(
            id=str(row),
            score=sight.value,
            minutes=sight.minutes,
            hours=[[*stop.windows] if stop else [] for stop in stops],
            cost=float(sight.total),
            required=sight.required,
            point=sight.place.point,
        )

    def _write(self, outing: Outing, visits: list[TimedStop], schedule: Schedule) -> None:
        graph, day, here = self._graph, outing.slot.day, outing.origin
        for visit in visits:
            unsure = visit.stop and graph.candidates[visit.stop.row].in_doubt and graph.candidates[visit.stop.row].place
            if visit.stop and not unsure:
                there = visit.stop.row
                leg = graph.legs[here][there]._replace(minutes=graph.minutes[here][there])
                candidate, here = graph.candidates[there], there
                schedule.stops.append(PlannedStop(self._visit(candidate, day, visit), candidate, leg))
            elif visit.meal:
                name = f"{visit.meal.name.title()} {self._whereabouts(visit, visits, outing.slot.start)}"
                tip = f"{unsure.name} is close by. Check that its menu suits your diet." if unsure else None
                schedule.other_meals.append(self._activity(name, day, visit).but(category="meal", notes=tip))

    def _whereabouts(self, meal: TimedStop, visits: list[TimedStop], sets_out: int) -> str:
        """`near Pantheon`; `in Rome` for a meal that is hours from any stop, or comes before any travel."""
        others = (each for each in visits if each is not meal)
        apart = {each.stop.row: max(meal.start - each.end, each.start - meal.end) for each in others if each.stop}
        if min(apart.values(), default=inf) > _STILL_NEAR_MINUTES or meal.start == sets_out:
            return f"in {self._town.location.name}"
        return f"near {self._graph.candidates[min(apart, key=apart.__getitem__)].place.name}"

    def _visit(self, candidate: Candidate, day: date, visit: TimedStop) -> Segment:
        place, meal = candidate.place, visit.stop and visit.stop.meal
        name = f"{meal.name.title()} at {place.name}" if meal and not candidate.required else place.name
        activity = described(self._activity(name, day, visit), place, as_meal=bool(meal))
        return activity.but(
            category="meal" if meal else place.category,
            cost=candidate.cost,
            notes=" ".join(_notes(candidate, day, visit)) or None,
            tags=(*activity.tags, *([IDEA] if place.id in self._town.ideas else [])),
        )

    def _activity(self, name: str, day: date, visit: TimedStop) -> Segment:
        town = self._town
        begins = Moment.at(day, time(*divmod(visit.start, 60)), town.zone)
        return Segment(
            kind="activity",
            name=name,
            start=begins,
            end=begins.plus(timedelta(minutes=visit.end - visit.start)),
            area=None if town.area == self._trip.area else town.area,
            suggested=True,
        )


def _for_the_solver(lunch: Meal) -> Lunch:
    minutes = lunch.minutes + lunch.rest + WAY_TO_A_MEAL
    return Lunch(earliest=lunch.earliest, latest=lunch.latest - WAY_TO_A_MEAL, minutes=minutes)


def described(segment: Segment, place: Place, *, as_meal: bool) -> Segment:
    """A segment with what the catalog knows of its place. A food market's price is a meal's, not an entry's."""
    return segment.but(
        point=place.point,
        hours=place.hours,
        reason=place.description or place.category.capitalize(),
        tags=tuple(tag for tag in place.tags if tag != "meal"),
        rough_price=place.rough_cost if as_meal or "meal" not in place.tags else None,
    )


def _notes(candidate: Candidate, day: date, visit: TimedStop) -> Iterator[str]:
    place = candidate.place
    if "book_ahead" in place.tags:
        yield "Book ahead: it sells out." if place.is_sight else "Book a table ahead."
    if place.price and not candidate.cost and place.is_sight:
        yield f"Entry is {place.price} each."
    if place.season and not place.in_season_on(day):
        yield f"Its season is {season(place.season)}, so check before you go."
    if not candidate.feeds and (place.minutes or 0) >= max(LONG_VISIT_MINUTES, visit.end - visit.start + HOUR):
        yield f"A full visit takes about {round((place.minutes or 0) / HOUR)} hours, so stay on if you like."
    if visit.meal and (candidate.required or not candidate.feeds):
        yield f"Have {visit.meal.name} there."
