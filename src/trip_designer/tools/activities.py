"""add_activity, and changes to an activity."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any, NamedTuple

from pydantic import Field

from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import PartOfDay, read_time_range, unambiguous
from trip_designer.places.place import Place
from trip_designer.planning.days.fitting import best_fit, gives_way
from trip_designer.planning.days.schedule import described
from trip_designer.planning.days.valuing import visit_minutes
from trip_designer.text import fold
from trip_designer.tools import timing
from trip_designer.tools.adding import added, already_there, idea_called
from trip_designer.tools.arguments import Day, Minutes, Name, TimeOrSun
from trip_designer.tools.booking import Outing, details_said, with_booking
from trip_designer.tools.daylight import by_the_clock
from trip_designer.tools.locating import known_place, stay_area, zone_for
from trip_designer.tools.offers import offer_to_make_room
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.trip.lists import ListItem
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import ACTIVITY_LENGTH, MEAL_TIMES, Segment, meal_in
from trip_designer.trip.slots import day_with_room
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts, stop_of


class ActivityFields(Outing):
    name: Name | None = None
    day: Day | None = None
    time: TimeOrSun | None = None
    duration_minutes: Minutes | None = None
    all_day: bool | None = None
    location: Name | None = Field(None, description="An address, a town or a sight's English name")
    category: Name | None = Field(None, description="For a meal: breakfast, lunch or dinner")

    @classmethod
    def normalised(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Reads `all day` and `2-4pm` in `time`."""
        phrase = str(given.get("time", ""))[:200]
        if fold(phrase) in ("all day", "whole day", "full day"):
            return given | {"time": None, "all_day": True}
        with suppress(PhraseError):
            start, end = read_time_range(phrase, MEAL_TIMES.get(meal_in(str(given.get("name"))) or ""))
            length = datetime.combine(date.min, end) - datetime.combine(date.min, start)
            return given | {"time": unambiguous(start), "duration_minutes": length.seconds // 60}
        return given


class AddActivity(ActivityFields):
    name: Name
    suggested: bool | None = Field(None, description="Your own pick, which the traveller did not name")


@tool(
    writes=True,
    effects=Effect.ONLY_ADDS,
    example={"name": "Dinner", "day": "Day 3", "time": "7:30pm", "cost": "€45 each"},
)
def add_activity(args: AddActivity, context: Context) -> Outcome:
    """Add a sight, meal or event; a day or time left out is chosen. An idea of that name leaves its list."""
    trip, idea = context.trip, idea_called(args.name, context.trip)
    name = idea.text if idea and fold(args.name) == idea.id else args.name
    name = name[0].upper() + name[1:] if name.split()[0].islower() else name
    wish = _wish(name, args, context)
    if twin := _existing(name, args.location, wish, trip):
        return already_there(twin, context)

    draft, place = _drafted(name, args, idea, wish.day or trip.start_date, context)
    length = _length(args, wish, idea, place)
    activity, displaced = _scheduled(draft, place, wish, length, args, context)
    activity = with_booking(activity, args, context)
    in_the_way = [s for s in trip.starting_on(activity.start.day) if s in displaced or _is_in_the_way(s, activity)]
    outcome = added(activity, context, "" if wish.day else " (I chose the day)", idea)
    return replace(outcome, options=offer_to_make_room(in_the_way))


class _Wish(NamedTuple):
    """When a new activity is wanted."""

    day: date | None
    asked: timing.Wanted
    """The time or the part of the day that was said."""
    wanted: timing.Wanted
    """The same, or a meal's usual time where that suits it."""
    meal: str | None


def _wish(name: str, args: AddActivity, context: Context) -> _Wish:
    meal = meal_in(name, args.category)
    usual = MEAL_TIMES.get(meal or "")
    day = None if args.day is None else timing.day_said(args.day, context)
    asked = timing.time_said(by_the_clock(args.time, context.trip, day or context.trip.start_date), usual)
    return _Wish(day, asked, usual if usual and not isinstance(asked, time) and _suits(usual, asked) else asked, meal)


def _existing(name: str, location: str | None, wish: _Wish, trip: Trip) -> Segment | None:
    for segment in trip.starting_on(wish.day) if wish.day else trip.segments:
        at_that_time = timing.fits(segment.start.clock, wish.asked) or segment.start.clock == wish.wanted
        if at_that_time and _is_same(segment, name, location):
            return segment
    return None


def _drafted(
    name: str, args: AddActivity, idea: ListItem | None, day: date, context: Context
) -> tuple[Segment, Place | None]:
    """The activity with its details and its pin but no time yet, and the catalog's entry for it."""
    midnight = Moment.at(context.trip.start_date, time(), context.trip.timezone)
    blank = Segment(kind="activity", name=name, start=midnight, end=midnight)
    draft, place = _located(details_said(_from_idea(blank, idea, context.trip), args), day, context)
    draft = draft.but(point=draft.point or (idea.point if idea and not args.location else None))
    if args.suggested:
        draft = draft.but(suggested=True, tags=draft.tags if draft.point else ("unconfirmed",))
    return draft, place


def _length(args: AddActivity, wish: _Wish, idea: ListItem | None, place: Place | None) -> timedelta:
    """The length said, else the one that it had before it lost its day, else a usual one."""
    if idea and (was := idea.shelved) and was.kind == "activity":
        usual = ACTIVITY_LENGTH if was.all_day else was.length
    elif place and not (wish.meal and isinstance(wish.wanted, time)):
        usual = timedelta(minutes=visit_minutes(place))
    else:
        usual = ACTIVITY_LENGTH
    return timing.length_said(args.duration_minutes, usual)


def _scheduled(
    draft: Segment, place: Place | None, wish: _Wish, length: timedelta, args: AddActivity, context: Context
) -> tuple[Segment, Sequence[Segment]]:
    """The activity at its day and time, and the suggestions whose place it takes."""
    trip, day, wanted = context.trip, wish.day, wish.wanted
    days = [day] if day else _days_for(draft, context)
    displaced: Sequence[Segment] = ()
    if place and not (isinstance(wanted, time) or args.all_day):
        window = timing.window(wanted) if wanted else None
        if fit := best_fit(trip, place, days, length, window, partial(_renown, context)):
            day, wanted, displaced = fit.day, fit.start, fit.displaces
    day = day or day_with_room(trip, days, length, *timing.window(wanted), mid_trip=wish.meal == "dinner")
    if wish.meal and wish.asked is None and (planned := _stand_in(trip, day, wish.meal)):
        wanted, length = planned.start.clock, length if args.duration_minutes else planned.length
    clock = None if args.all_day else timing.start_time(trip, day, length, wanted)
    return _timed(draft, day, clock, length, context), displaced


def _renown(context: Context, stop: Segment) -> float:
    place = context.kit.catalog.find(stop.name, stop.point) if stop.point else None
    return place.renown if place else 0


def _is_in_the_way(segment: Segment, activity: Segment) -> bool:
    overlaps = segment.start.instant < activity.end.instant and activity.start.instant < segment.end.instant
    same_meal = activity.meal is not None and segment.meal == activity.meal
    return gives_way(segment) and (same_meal or (overlaps and activity.takes_a_slot))


def _stand_in(trip: Trip, day: date, meal: str) -> Segment | None:
    """The planner's suggestion for a meal, whose time the traveller's own takes."""
    return next((segment for segment in trip.starting_on(day) if gives_way(segment) and segment.meal == meal), None)


def _from_idea(draft: Segment, idea: ListItem | None, trip: Trip) -> Segment:
    """With the details and the price that it had before it lost its day."""
    if idea is None or (was := idea.shelved) is None or was.kind != "activity":
        return draft.but(notes=idea.notes) if idea else draft
    people = (len(was.split_between) or trip.travelers) if was.cost and was.cost.people else None
    details = {name: getattr(was, name) for name in was.details()} | {"notes": idea.notes}
    return draft.but(**details, cost=was.cost and was.cost.but(people=people, rate=None))


def _days_for(activity: Segment, context: Context) -> list[date]:
    """Those still to come and, on a route, spent in the activity's town."""
    trip, stop = context.trip, stop_of(context.trip, activity)
    days = [day for day in trip.dates if day >= context.today] or trip.dates
    whereabouts = Whereabouts(trip)
    return [day for day in days if stop and whereabouts.area_on(day) == stop.area] or days


def changed_activity(old: Segment, args: ActivityFields, context: Context) -> Segment:
    segment = details_said(old, args).but(name=args.name or old.name)
    day = old.start.day if args.day is None else timing.day_said(args.day, context)
    if (segment.name, segment.location) != (old.name, old.location):
        segment, _ = _located(segment, day, context, keep_known=segment.location == old.location)

    timed = args.time is not None or args.duration_minutes is not None
    all_day = args.all_day if args.all_day is not None else old.all_day and not timed
    length = timing.length_said(args.duration_minutes, ACTIVITY_LENGTH if old.all_day else old.length)
    old_clock = MEAL_TIMES.get(meal_in(segment.name) or "") if old.all_day else old.start.clock
    # Nobody dines at 10:30 in the morning.
    read_time = timing.time_said if meal_in(segment.name) == "dinner" else timing.new_time_said
    said = by_the_clock(args.time, context.trip, day)
    wanted = old_clock if said is None else read_time(said, old_clock)
    clock = None if all_day else timing.start_time(context.trip.without([old.id]), day, length, wanted)
    if (day, clock, length, segment.area) != (old.start.day, old.start.clock, old.length, old.area):
        segment = _timed(segment, day, clock, length, context)
    return with_booking(segment, args, context)


def _suits(usual: time, asked: PartOfDay | None) -> bool:
    """Dinner "in the evening" or "tonight" is at dinner time."""
    return timing.fits(usual, asked) or (asked, usual) in (
        (PartOfDay.MORNING, MEAL_TIMES["breakfast"]),
        (PartOfDay.AFTERNOON, MEAL_TIMES["lunch"]),
        (PartOfDay.NIGHT, MEAL_TIMES["dinner"]),
    )


def _is_same(segment: Segment, name: str, location: str | None) -> bool:
    elsewhere = location and segment.location and fold(location) != fold(segment.location)
    return segment.kind == "activity" and (fold(segment.name) or segment.name) == (fold(name) or name) and not elsewhere


def _located(
    segment: Segment, day: date, context: Context, *, keep_known: bool = False
) -> tuple[Segment, Place | None]:
    area = stay_area(segment.name, segment.location, context)
    place = known_place(segment.name, segment.location, area, day, context)
    if place and not _only_shares_a_district(segment, place):
        segment = segment.but(area=area, category=segment.category or place.category)
        return described(segment, place, as_meal=bool(segment.meal) or place.kind == "eat"), place
    if keep_known and segment.location:
        return segment, None
    return segment.but(area=area, point=None, hours=None, reason=None, tags=(), rough_price=None), None


def _only_shares_a_district(segment: Segment, place: Place) -> bool:
    """A bath "in Beitou" is not at Beitou Market, though a lunch there may be."""
    if place.kind != "eat" or segment.meal or not segment.location:
        return False
    said = set(fold(f"{segment.name} {segment.location}").split())
    return "," in segment.location and not said.issuperset(fold(place.name).split())


def _timed(segment: Segment, day: date, clock: time | None, length: timedelta, context: Context) -> Segment:
    """With no clock, it lasts all day."""
    local = datetime.combine(day, time() if clock is None else clock)
    keeps_zone = segment.zone_fixed and not segment.area
    start = Moment(local=local, zone=segment.start.zone if keeps_zone else zone_for(segment.area, local, context))
    end = start.days_later(max(1, segment.nights if segment.all_day else 1)) if clock is None else start.plus(length)
    return segment.but(start=start, end=end, all_day=clock is None)
