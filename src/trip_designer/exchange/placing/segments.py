"""Turns a file's items into a trip's parts: each end in its own zone, and what the file leaves out filled in."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from trip_designer.exchange.items import SEGMENT_KINDS, Item, ItemError, as_notes, split_count
from trip_designer.exchange.placing.towns import Towns
from trip_designer.exchange.recognising import ARROW, day_of, route_in
from trip_designer.exchange.zones import zones_keeping
from trip_designer.geo import Point, distance_km
from trip_designer.phrases.amounts import read_amount, read_currency
from trip_designer.phrases.errors import PhraseError
from trip_designer.trip.edits import RateLookup, market_rate
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.moment import Moment
from trip_designer.trip.money import Cost, Money, Rate
from trip_designer.trip.rules import MAX_DAYS, YEARS
from trip_designer.trip.segment import (
    ACTIVITY_LENGTH,
    CHECK_IN,
    CHECK_OUT,
    MEAL_TIMES,
    TRANSPORT_LENGTH,
    Area,
    Segment,
    meal_in,
)
from trip_designer.trip.slots import DAY_STARTS, LAST_START, free_slot
from trip_designer.trip.trip import Part, Trip
from trip_designer.trip.whereabouts import Whereabouts

_AS_IN_THE_FILE = (
    *("kind", "name", "status", "confirmation", "notes", "location", "category", "all_day", "mode", "origin"),
    *("destination", "point"),
)
_BUSIEST_DAY = 50
_SURELY_FLOWN_KM = 1_500


class Placer:
    """Places items in one trip, whose transports and hotels say where the traveller is."""

    def __init__(self, trip: Trip, towns: Towns, rates: RateLookup, pin: Callable[[str, Point], Point | None]) -> None:
        self._trip, self._towns, self._rates, self._pin = trip, towns, rates, pin
        self._whereabouts = Whereabouts(trip)
        self._by_day = defaultdict[date, list[Segment]](list)
        for segment in trip.segments:
            self._by_day[segment.start.day].append(segment)

    def recognised(self, item: Item) -> Item:
        """A name such as `Sydney > Tokyo` is a journey if both ends are towns."""
        if item.kind != "activity" or item.kind_stated or item.all_day or not re.search(ARROW, item.name):
            return item
        origin, destination = route_in(item.name)
        start, end = self._towns.named(origin), self._towns.named(destination)
        if not (start and end):
            return item
        is_flown = distance_km(start.point, end.point) > _SURELY_FLOWN_KM
        return replace(
            item, kind="transport", mode="flight" if is_flown else None, origin=origin, destination=destination
        )

    def with_a_readable_cost(self, item: Item) -> Item:
        """A cost that cannot be read becomes a note, and the item stands without it."""
        try:
            self._cost(item)
        except (ItemError, PhraseError) as error:
            if item.kind == "expense":
                raise
            notes = as_notes("\n".join([item.notes or "", f"Cost: {item.cost} {item.currency or ''}"]))
            return replace(item, cost=None, notes=notes).guessing(f"Its cost was kept as a note. {error}")
        return item

    def part(self, item: Item) -> Part:
        if item.kind in SEGMENT_KINDS:
            return self.segment(item)
        day = day_of(item.start) if item.start else None
        if item.kind == "expense":
            if (cost := self._cost(item)) is None:
                raise ItemError("It has no cost.")
            day = day if day and self._trip.span.holds(day) else None
            return Expense(name=item.name, cost=cost, day=day, confirmation=item.confirmation, notes=item.notes)
        notes = as_notes("\n".join(filter(None, [item.location, item.notes, item.cost and f"Cost: {item.cost}"])))
        if item.kind in ("todo", "packing"):
            return ListItem(list=item.kind, text=item.name, done=item.done, due=day, notes=notes)
        towns = [area for area in (self._trip.area, *(stop.area for stop in self._trip.route)) if area]
        point = item.point or next(filter(None, (self._pin(item.name, town.point) for town in towns)), None)
        return ListItem(list="ideas", text=item.name, point=point, notes=notes)

    def segment(self, item: Item) -> Segment:
        if item.start is None:
            raise ItemError("It has no start date.")
        if item.start.year not in YEARS or (item.end and item.end.year not in YEARS):
            raise ItemError(f"Its dates are not in the years {YEARS[0]} to {YEARS[-1]}.")
        area, arrival_area = self._towns.of(item)
        start = self._moment(self._with_a_time(item, item.start), area, item)
        end = self._end(item, start, arrival_area if item.kind == "transport" else area)
        if (end.day - start.day).days > MAX_DAYS:
            raise ItemError(f"It lasts over {MAX_DAYS} days.")
        segment = Segment(
            **{name: getattr(item, name) for name in _AS_IN_THE_FILE},
            start=start,
            end=end,
            cost=self._cost(item),
            area=area,
            arrival_area=arrival_area,
            zone_fixed=isinstance(item.start, datetime) and item.start.tzinfo is not None,
        )
        self._by_day[start.day].append(segment)
        return segment

    def _with_a_time(self, item: Item, start: date) -> datetime:
        if isinstance(start, datetime):
            return start
        usual = (
            time() if item.all_day else CHECK_IN if item.kind == "hotel" else MEAL_TIMES.get(meal_in(item.name) or "")
        )
        earliest = item.not_before or DAY_STARTS
        if usual is None and len(others := self._by_day[start]) < _BUSIEST_DAY:
            that_day = self._trip.but(segments=tuple(others))
            usual = free_slot(that_day, start, item.length or ACTIVITY_LENGTH, earliest, LAST_START)
        return datetime.combine(start, earliest if usual is None else usual)

    def _end(self, item: Item, start: Moment, area: Area | None) -> Moment:
        end = item.end
        if item.all_day:
            return Moment.at(max(day_of(end or start.day), start.day + timedelta(1)), time(), start.zone)
        if item.kind == "hotel" and end is None:
            raise ItemError("It has no check-out date. Give one, or the number of nights.")
        if end and not isinstance(end, datetime) and (item.kind == "hotel" or end > start.day):
            end = datetime.combine(end, CHECK_OUT if item.kind == "hotel" else start.clock)
        if (
            not isinstance(end, datetime)
            or (end == item.start and area is None)
            or (end == item.start and item.kind == "activity")
        ):
            usual = TRANSPORT_LENGTH if item.kind == "transport" else ACTIVITY_LENGTH
            return start.plus(item.length or usual, self._zone_of(area) if area and item.kind == "transport" else None)
        moment = self._moment(end, area, item, otherwise=start.zone)
        if item.ends_by_the_clock and moment.instant <= start.instant:
            return self._end(replace(item, end=end + timedelta(1)), start, area)
        return moment

    def _moment(self, when: datetime, area: Area | None, item: Item, otherwise: str | None = None) -> Moment:
        """An instant stays that instant, and a wall time that wall time."""
        if isinstance(when.tzinfo, ZoneInfo) and (item.exact_zones or (area is None and when.tzinfo.key != "UTC")):
            return Moment.of(when, when.tzinfo.key)
        zone = self._zone_of(area) if area else otherwise or self._whereabouts.zone_at(when.replace(tzinfo=None))
        if when.tzinfo is None:
            return Moment(local=when, zone=zone)
        offset = when.utcoffset()
        if area is None and offset and when.astimezone(ZoneInfo(zone)).utcoffset() != offset:
            zone = _zone_with_offset(offset, when.astimezone(UTC).date()) or zone
        return Moment.of(when, zone)

    def _zone_of(self, area: Area) -> str:
        return self._trip.timezone if area == self._trip.area else area.timezone

    def _cost(self, item: Item) -> Cost | None:
        if item.cost is None:
            return None
        home = self._trip.currency
        named = read_currency(item.currency, home) if item.currency else None
        count, each = split_count(item.cost)
        if count < 0 and item.kind != "expense":
            raise ItemError("It is below zero.")
        amount = read_amount(each, named or home)
        currency = amount.currency or named or home
        if named and currency != named:
            raise ItemError(f'Its cost, "{item.cost[:40]}", is in {currency}, but its currency says {named}.')
        stated = item.rates.get(home) if currency != home else None
        return Cost(
            price=Money.of(count * amount.value, currency),
            people=self._trip.travelers if amount.per_person and count <= 1 else None,
            per_night=amount.per_night and item.kind == "hotel",
            rate=Rate(value=stated) if stated else market_rate(currency, home, self._rates),
        )


@lru_cache(maxsize=1024)
def _zone_with_offset(offset: timedelta, day: date) -> str | None:
    """A bare offset names no place, so a whole number of hours gets a zone that names none either."""
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest and -12 <= hours <= 14:
        return f"Etc/GMT{-hours:+}"
    return next(iter(zones_keeping({datetime.combine(day, time(12)): offset})), None)
