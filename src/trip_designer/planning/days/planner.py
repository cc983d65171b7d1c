"""Proposes the days of a trip. It saves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from trip_designer.errors import UserError
from trip_designer.places.catalog import Catalog
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.place import SIGHT_KINDS, Place
from trip_designer.planning.days import shortfalls
from trip_designer.planning.days.first_calls import favoured, first_calls
from trip_designer.planning.days.free_time import counts_as_a_stop
from trip_designer.planning.days.graph import TownGraph
from trip_designer.planning.days.journeys import with_journeys
from trip_designer.planning.days.pace import HOUR, DayLimits, limits_for
from trip_designer.planning.days.schedule import IDEA, PlannedStop, Scheduler
from trip_designer.planning.days.shortlist import shortlist_size, shortlisted
from trip_designer.planning.days.town import Candidate, Town
from trip_designer.planning.days.town_finder import TownFinder
from trip_designer.planning.days.valuing import Valuer
from trip_designer.planning.days.visited import Visited
from trip_designer.planning.days.wishes import WishFinder
from trip_designer.planning.gatekeeper import Gatekeeper
from trip_designer.planning.interests import read_taste
from trip_designer.planning.pricing import Pricing
from trip_designer.planning.ranking import RankedPlace, Ranker
from trip_designer.planning.suitability import diet_of, has_children, may_suit_diet
from trip_designer.planning.travel import Travel
from trip_designer.trip.brief import Brief, Pace
from trip_designer.trip.lists import ListItem
from trip_designer.trip.rules import OutsideTripError
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_MOST_DAYS_AT_ONCE = 60
_MOST_EATERIES = 40
_SPARE = 20
"""How many more sights are ranked than a shortlist holds, to find the famous ones that suit the interests less."""


@dataclass
class PlannedDays:
    replaces: list[str]
    """The ids of the earlier suggestions that give way, and of the ideas that now have a day."""
    journeys: list[Segment] = field(default_factory=list)
    stops: list[PlannedStop] = field(default_factory=list)
    other_meals: list[Segment] = field(default_factory=list)
    """Those at no named place."""
    ideas_back: list[ListItem] = field(default_factory=list)
    """Ideas that an earlier plan had taken, and this one has no room for."""
    recommendations: list[RankedPlace] = field(default_factory=list)
    matches: list[RankedPlace] = field(default_factory=list)
    """Every place that answers an interest, planned or not."""
    warnings: list[str] = field(default_factory=list)

    @property
    def segments(self) -> list[Segment]:
        """Everything to add, in time order."""
        activities = (stop.activity for stop in self.stops)
        return sorted([*self.journeys, *activities, *self.other_meals], key=lambda segment: segment.start.instant)


@dataclass(frozen=True)
class _PlanRequest:
    trip: Trip
    """With the suggested journeys, and without the suggestions that give way."""
    interests: str | None
    limits: DayLimits
    indoor: bool
    earlier: list[Segment]
    """Sights of the day's earlier plan that are its first choice, as when only its pace changes."""
    only_earlier: bool


@dataclass(frozen=True)
class DayPlanner:
    catalog: Catalog
    ranker: Ranker
    gatekeeper: Gatekeeper
    pricing: Pricing
    gazetteer: Gazetteer
    travel: Travel

    def plan(
        self,
        trip: Trip,
        *,
        interests: str | None = None,
        day: date | None = None,
        pace: Pace | None = None,
        must_see: Sequence[str] = (),
        indoor: bool = False,
        today: date | None = None,
    ) -> PlannedDays:
        """Plans one `day`, or every day from `today` on."""
        days = _days_to_plan(trip, day, today)
        put_back = {segment.point for segment in trip.segments}
        trip = trip.but(turned_down=tuple(pin for pin in trip.turned_down if pin not in put_back))
        old = [s for s in trip.segments if s.suggested and s.status == "planned" and s.start.day in days]
        plan, limits = PlannedDays(replaces=[segment.id for segment in old]), limits_for(trip.brief, pace)
        trip, plan.journeys = with_journeys(trip.without(plan.replaces), days, limits)
        interests = (interests or "").strip() or None
        if trip.brief.day_start is None and _likes_nightlife(trip, _interests(trip, interests, day)):
            limits = limits.not_before(10 * HOUR)
        earlier = [s for s in old if s.point and not s.meal] if day and not interests else []
        request = _request(self.pricing.priced(trip), _interests(trip, interests, day), limits, pace, indoor, earlier)

        finder = TownFinder(trip, self.catalog, self.gazetteer)
        gentle = (pace or trip.brief.pace) != "packed" and not (day and pace)
        towns = finder.towns(days, request.limits, despite_all_day=day is not None, gentle=gentle)
        ideas = [item for item in trip.lists if item.list == "ideas" and not item.done]
        ideas += [ListItem(list="ideas", text=_place_name(s), point=s.point) for s in old if IDEA in s.tags]
        wishes = WishFinder(trip, towns, self.catalog)
        wishes.assign(must_see, ideas)
        plan.warnings += [*finder.warnings, *wishes.warnings]

        self._fill(towns, request, plan)
        plan.stops.sort(key=lambda stop: stop.activity.start.instant)
        met = {town.ideas[stop.place.id] for town in towns for stop in plan.stops if stop.place.id in town.ideas}
        plan.replaces += [idea.id for idea in ideas if idea.id and idea in met]
        plan.ideas_back = [idea for idea in ideas if not idea.id and idea not in met]
        if day is None:
            plan.warnings += shortfalls.unmet_ideas([idea for idea in ideas if idea not in met], towns, trip.brief)
        if day is None or interests:
            pins = {segment.point for segment in (*trip.segments, *plan.segments)}
            plan.warnings += shortfalls.unmet_interests(request.interests or "", plan.matches, pins, towns)
        plan.warnings += shortfalls.unmet_brief(trip.brief, towns, plan.stops, plan.other_meals)
        plan.warnings += shortfalls.heat(towns)
        plan.warnings = list(dict.fromkeys(plan.warnings))
        return plan

    def _fill(self, towns: list[Town], request: _PlanRequest, plan: PlannedDays) -> None:
        trip, money = request.trip, self.pricing.spare(request.trip)
        firsts = self._first_calls(towns, request, money)
        for index, town in enumerate(towns):
            sights, eateries = self._candidates(town, request, plan)
            sights = favoured(sights, set(firsts[index]))
            stops = []
            if town.slots:
                scheduler = Scheduler(trip, TownGraph(town, sights, eateries, self.travel))
                schedule = scheduler.schedule(_share(money, sights, town, towns[index:], firsts[index:]))
                stops = schedule.stops
                plan.stops += stops
                plan.other_meals += schedule.other_meals
                plan.warnings += schedule.warnings
            if money is not None:
                money -= sum(stop.candidate.total for stop in stops)
            plan.warnings += shortfalls.missed_must_sees(trip, town, sights, stops, money)
            plan.warnings += [] if money is None else shortfalls.too_dear(trip, sights, stops, money)
            if not request.only_earlier:
                plan.warnings += shortfalls.free_days(trip, town, stops, indoor=request.indoor)

    def _first_calls(self, towns: list[Town], request: _PlanRequest, money: Decimal | None) -> list[dict[str, Decimal]]:
        """For each town, what its places with first call on the money cost, by their ids."""
        if money is None or not request.interests:
            return [{} for _ in towns]
        trial, pins = PlannedDays(replaces=[]), {segment.point for segment in request.trip.segments}
        sights = [self._candidates(town, request, trial)[0] if town.slots else [] for town in towns]
        ids = first_calls(request.interests, trial.matches, [s for each in sights for s in each], pins, money)
        return [{s.place.id: s.total for s in each if s.place.id in ids} for each in sights]

    def _candidates(
        self, town: Town, request: _PlanRequest, plan: PlannedDays
    ) -> tuple[list[Candidate], list[Candidate]]:
        """The sights, and the places that are only for eating."""
        trip = request.trip
        visited = Visited([*trip.segments, *plan.segments], town, self.catalog)

        def is_turned_down(place: Place) -> bool:
            return place.point in trip.turned_down and place.id not in town.ideas

        def usable(place: Place) -> bool:
            is_dry = not request.indoor or "indoor" in place.tags or place.kind == "eat"
            return is_dry and not visited.by(place) and not is_turned_down(place)

        def ranked(kinds: Sequence[str], limit: int, brief: Brief = trip.brief) -> list[RankedPlace]:
            places = [place for place in town.places if usable(place)] if request.indoor else town.places
            ranking = self.ranker.rank(
                places,
                centre=town.centre,
                interests=request.interests,
                tier=self.gatekeeper.tier_of(trip, town.location.country_code),
                limit=limit + len(visited) + len(trip.turned_down) + sum(not town.has_in_season(p) for p in places),
                brief=brief,
                kinds=kinds,
            )
            plan.warnings += ranking.warnings
            plan.matches += [entry for entry in ranking.places if entry.answers and not is_turned_down(entry.place)]
            return [entry for entry in ranking.places if usable(entry.place)]

        size = shortlist_size(sum(slot.stops for slot in town.slots))
        best = ranked(SIGHT_KINDS, size + _SPARE)
        plan.warnings += shortfalls.out_of_season(town, best)
        best = shortlisted([entry for entry in best if town.has_in_season(entry.place)], size)
        plan.recommendations += best

        valuer = Valuer(trip, town, request.limits.visit_minutes)
        earlier = Visited(request.earlier, town, self.catalog)
        kept = [valuer.wished(place) for place in town.places if place.is_sight and earlier.by(place)]
        to_eat = ranked(["eat"], _MOST_EATERIES)
        if diet_of(trip.brief).tags:
            known = {entry.place.id for entry in to_eat}
            others = ranked(["eat"], _MOST_EATERIES, trip.brief.but(diet=()))
            to_eat += [e for e in others if e.place.id not in known and may_suit_diet(e.place, trip.brief)]
        sights = [] if request.only_earlier and kept else [*valuer.sights(best), *valuer.treats(to_eat)]
        if not request.only_earlier:
            sights += [valuer.wished(place) for place in town.places if place.id in town.ideas]
        sights = [sight for sight in [*sights, *kept] if usable(sight.place)]
        by_id = {sight.place.id: sight for sight in [*sights, *map(valuer.must_see, town.must_see)]}
        eateries = valuer.eateries(to_eat)
        return list(by_id.values()), [eatery for eatery in eateries if eatery.place.id not in by_id]


def _days_to_plan(trip: Trip, day: date | None, today: date | None) -> list[date]:
    if day:
        if not trip.span.holds(day):
            raise OutsideTripError(trip, day)
        return [day]
    days = [each for each in trip.dates if today is None or each >= today] or trip.dates
    if len(days) > _MOST_DAYS_AT_ONCE:
        message = f"I plan at most {_MOST_DAYS_AT_ONCE} days at once, and this trip has {len(days)}."
        raise UserError("invalid_arguments", f"{message} Name a day to plan.")
    return days


def _interests(trip: Trip, asked: str | None, day: date | None) -> str | None:
    """Those asked for one day stand alone. Otherwise the brief's count too."""
    if asked and day:
        return asked
    return "; ".join(filter(None, [asked or trip.interests, *trip.brief.interests])) or None


def _likes_nightlife(trip: Trip, interests: str | None) -> bool:
    words = (word for like in read_taste(interests or "").likes for word in like.words)
    return not has_children(trip.brief) and any("nightlife" in word.categories for word in words)


def _request(
    trip: Trip, interests: str | None, limits: DayLimits, pace: Pace | None, indoor: bool, sights: list[Segment]
) -> _PlanRequest:
    """`sights` are those that the one day to replan had, if it is asked for no new interests."""
    thinning = pace == "relaxed" and bool(sights) and not indoor
    if thinning:
        own = [s for s in trip.starting_on(sights[0].start.day) if counts_as_a_stop(s)]
        limits = limits._replace(stops=min(limits.stops, len(own) + max(1, len(sights) - 1)))
    return _PlanRequest(
        trip, interests, limits, indoor, sights if indoor or pace in ("relaxed", "packed") else [], thinning
    )


def _place_name(stop: Segment) -> str:
    return stop.name.partition(" at ")[2] if stop.category == "meal" and " at " in stop.name else stop.name


def _share(
    money: Decimal | None, sights: list[Candidate], town: Town, to_come: list[Town], firsts: list[dict[str, Decimal]]
) -> Decimal | None:
    """A town's part of the money goes by its free time, but covers its must-sees if it can.

    What `firsts` cost, here and in the towns to come, is set aside before the rest is shared.
    """
    if money is None:
        return None
    kept = [sum(costs.values(), Decimal(0)) for costs in firsts]
    fair = kept[0] + max(Decimal(0), money - sum(kept)) * len(town.slots) / sum(len(other.slots) for other in to_come)
    return max(Decimal(0), min(money, max(fair, sum((each.total for each in sights if each.required), Decimal(0)))))
