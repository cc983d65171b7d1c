"""Proposes the days of a trip. It saves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from trip_designer.errors import UserError
from trip_designer.places.catalog import Catalog
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.rates import Rates
from trip_designer.planning.days import shortfalls
from trip_designer.planning.days.free_time import counts_as_a_stop
from trip_designer.planning.days.pace import PACES, Limits, Pace
from trip_designer.planning.days.schedule import PlannedStop, Scheduler, Solver
from trip_designer.planning.days.shortlist import Appraiser, Visited, shortlist_size
from trip_designer.planning.days.survey import Survey
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.gatekeeper import Gatekeeper
from trip_designer.planning.ranking import RankedPlace, Ranker
from trip_designer.planning.solver.solve import solve_days
from trip_designer.planning.travel import Travel
from trip_designer.trip.rules import OutsideTripError
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

MOST_DAYS = 60


@dataclass
class Plan:
    replaces: list[str]
    """The ids of the earlier suggestions that give way."""
    stops: list[PlannedStop] = field(default_factory=list)
    lunches: list[Segment] = field(default_factory=list)
    recommendations: list[RankedPlace] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def activities(self) -> list[Segment]:
        """The sights and lunches to add, in time order."""
        return sorted([*(stop.activity for stop in self.stops), *self.lunches], key=lambda s: s.start.instant)


@dataclass(frozen=True)
class _Brief:
    trip: Trip
    """Without the suggestions that give way."""
    interests: str | None
    limits: Limits
    earlier: list[Segment]
    """The sights of a day whose pace alone is changing: they are its first choice."""
    only_earlier: bool


class DayPlanner:
    def __init__(
        self,
        catalog: Catalog,
        ranker: Ranker,
        gatekeeper: Gatekeeper,
        rates: Rates,
        gazetteer: Gazetteer,
        travel: Travel,
        solve: Solver = solve_days,
    ) -> None:
        self._catalog, self._ranker, self._gatekeeper = catalog, ranker, gatekeeper
        self._rates, self._gazetteer, self._travel, self._solve = rates, gazetteer, travel, solve

    def plan(
        self,
        trip: Trip,
        *,
        interests: str | None = None,
        day: date | None = None,
        pace: Pace = "normal",
        must_see: Sequence[str] = (),
        today: date | None = None,
    ) -> Plan:
        """Plans one `day`, or every day from `today` on."""
        days = _days_to_plan(trip, day, today)
        old = [s for s in trip.segments if s.suggested and s.status == "planned" and s.start.day in days]
        plan = Plan(replaces=[segment.id for segment in old])
        brief = _brief(trip.without(plan.replaces), interests, pace, old if day else [])
        survey = Survey(brief.trip, self._catalog, self._gazetteer)
        towns = survey.towns(days, brief.limits, despite_all_day=day is not None)
        for name in must_see:
            survey.assign_must_see(name, towns)
        plan.warnings += survey.warnings
        self._fill(towns, brief, plan)
        plan.stops.sort(key=lambda stop: stop.activity.start.instant)
        plan.warnings = list(dict.fromkeys(plan.warnings))
        return plan

    def _fill(self, towns: list[Town], brief: _Brief, plan: Plan) -> None:
        money = self._money_for_sights(brief.trip, towns[0])
        for index, town in enumerate(towns):
            candidates = self._candidates(town, brief, plan)
            stops = []
            if town.slots and candidates:
                budget = _share(money, candidates, town, towns[index:])
                schedule = Scheduler(brief.trip, town, candidates, self._travel).schedule(budget, self._solve)
                stops = schedule.stops
                plan.stops += stops
                plan.lunches += schedule.lunches
                plan.warnings += schedule.warnings
            if money is not None:
                money -= sum(cost.amount for stop in stops if (cost := brief.trip.cost_of(stop.activity)))
            plan.warnings += shortfalls.missed_must_sees(brief.trip, town, candidates, stops, money)
            if not brief.only_earlier:
                plan.warnings += shortfalls.free_days(brief.trip, town, candidates, stops)

    def _candidates(self, town: Town, brief: _Brief, plan: Plan) -> list[Candidate]:
        visited = Visited([*brief.trip.segments, *plan.activities], town, self._catalog)
        size = shortlist_size(sum(slot.stops for slot in town.slots))
        ranking = self._ranker.rank(
            town.places,
            centre=town.centre,
            interests=brief.interests,
            tier=self._gatekeeper.tier_of(brief.trip, town.location.country_code),
            limit=size + len(visited) + sum(not town.has_in_season(place) for place in town.places),
        )
        ranked = [entry for entry in ranking.places if entry.place.kind != "sleep" and not visited.by(entry.place)]
        plan.warnings += [*ranking.warnings, *shortfalls.out_of_season(town, ranked if brief.interests else [])]
        ranked = [entry for entry in ranked if town.has_in_season(entry.place)]
        plan.recommendations += ranked[:size]

        appraiser, longest = Appraiser(brief.trip, self._rates), brief.limits.visit_minutes
        earlier = Visited(brief.earlier, town, self._catalog)
        kept = [appraiser.kept(place, visit, longest) for place in town.places if (visit := earlier.by(place))]
        fresh = (
            [] if brief.only_earlier and kept else appraiser.ranked(ranked[:size], has_interests=bool(brief.interests))
        )
        required = [appraiser.must_see(place, longest) for place in town.must_see]
        return list({candidate.place.id: candidate for candidate in [*fresh, *kept, *required]}.values())

    def _money_for_sights(self, trip: Trip, first: Town) -> Decimal | None:
        if trip.left is None:
            return None
        floor = self._gatekeeper.floor(first.location.country_code, trip.currency)
        return max(Decimal(0), trip.left - floor * trip.travelers * trip.span.days)


def _days_to_plan(trip: Trip, day: date | None, today: date | None) -> list[date]:
    if day:
        if not trip.span.holds(day):
            raise OutsideTripError(trip, day)
        return [day]
    days = [each for each in trip.dates if today is None or each >= today] or trip.dates
    if len(days) > MOST_DAYS:
        message = f"I plan at most {MOST_DAYS} days at once, and this trip has {len(days)}. Name a day to plan."
        raise UserError("invalid_arguments", message)
    return days


def _brief(trip: Trip, interests: str | None, pace: Pace, old: list[Segment]) -> _Brief:
    interests = (interests or "").strip() or None
    earlier = [segment for segment in old if segment.point] if pace != "normal" and not interests else []
    limits, thinning = PACES[pace], pace == "relaxed" and bool(earlier)
    if thinning:
        own = [s for s in trip.starting_on(earlier[0].start.day) if counts_as_a_stop(s)]
        limits = limits._replace(stops=min(limits.stops, len(own) + max(1, len(earlier) - 1)))
    return _Brief(trip, interests or trip.interests, limits, earlier, thinning)


def _share(money: Decimal | None, candidates: list[Candidate], town: Town, to_come: list[Town]) -> Decimal | None:
    """A town's part of the money goes by its free time, but covers its must-sees if it can."""
    if money is None:
        return None
    fair = money * len(town.slots) / sum(len(other.slots) for other in to_come)
    return min(money, max(fair, sum((each.total for each in candidates if each.required), Decimal(0))))
