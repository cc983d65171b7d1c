"""The legs on a ticket. Its times are paired first, and each pair takes the date, route and number nearest to it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from trip_designer.exchange.confirmations.document import ASIDE, Document, Found, in_use
from trip_designer.exchange.confirmations.layout import Field
from trip_designer.exchange.confirmations.routes import Route, Terminus, routes_in
from trip_designer.exchange.confirmations.values import MASK, Clock
from trip_designer.exchange.confirmations.vocabulary import pattern, section_opened_by
from trip_designer.exchange.items import Item
from trip_designer.geo import distance_km
from trip_designer.trip.segment import Area, Mode

T = TypeVar("T")

MODES: dict[str, Mode] = {"flight": "flight", "train": "train", "bus": "bus", "ferry": "ferry"}
_TOO_FAR = 16
"""In lines. A route or a number that stands farther from a leg's times belongs to something else."""
_MOST_LEGS = 40
_MOST_TIMES_TO_RETRY = 18
_FARTHEST_OVERLAND_KM = 3_500
_ARRIVING = ("arrive", "to", "end")


class _Ends(NamedTuple):
    origin: Terminus
    destination: Terminus
    is_stated: bool = True
    """If not, they are those of the way there, turned round."""


@dataclass
class _Leg:
    leaves: Found[Clock]
    arrives: Found[Clock] | None = None

    @property
    def lines(self) -> tuple[float, float]:
        return self.leaves.at, (self.arrives or self.leaves).at


def journeys_in(document: Document, mode: Mode) -> list[Item]:
    """One stray time puts every pair after it out of step, so a doubtful reading is tried again without it."""
    by_air = mode == "flight"
    times, routes = _times(document, by_air=by_air), routes_in(document, by_air=by_air)
    numbers = _numbers(document, by_air=by_air)
    lines_with_a_route = {route.line for route in routes if route.oddness < 3}

    def read(stray: Found[Clock] | None) -> list[Item]:
        legs = _legs([found for found in times if found is not stray], lines_with_a_route)
        items = _items(legs, routes, numbers, document, mode)
        named = " ".join(item.name for item in items).replace(" ", "")
        missed = next((found.value for found in numbers if found.value.replace(" ", "") not in named), None)
        if by_air and items and missed:
            items[0] = items[0].guessing(f"The text also names {missed}, for which no times were found.")
        return items

    def doubts(items: list[Item]) -> int:
        return sum(len(item.guesses) for item in items)

    items = read(None)
    if not (doubts(items) and routes and len(times) % 2 and 2 < len(times) <= _MOST_TIMES_TO_RETRY):
        return items
    retried = (read(found) for found in times if found.role not in ("depart", "arrive"))
    return min([items, *(other for other in retried if sum(bool(i.end) for i in other) == len(times) // 2)], key=doubts)


def _times(document: Document, *, by_air: bool) -> list[Found[Clock]]:
    """Those at which a leg may leave or arrive."""
    has_a_departure = by_air or any(found.role == "depart" for found in document.times)
    others = ("check_in", "check_out", "meet", *["pick_up"] * has_a_departure)
    times = [found for found in in_use(document.times) if found.role not in others]
    return _without_headlines(
        [f for f in times if by_air or not pattern("flight").search(document.before(f))], document
    )


def _items(
    legs: list[_Leg], routes: list[Route], numbers: list[Found[str]], document: Document, mode: Mode
) -> list[Item]:
    services, modes = _aligned(legs, numbers, _distance_of_number), _modes(legs, document, mode)
    items: dict[datetime, Item] = {}
    previous: Item | None = None
    for leg, ends, service, days, own_mode in zip(
        legs, _ends(legs, routes, document, mode), services, _dates(legs, document), modes, strict=True
    ):
        if (start := _start(leg, days[0], previous)) and (ends or service):
            previous = _item(own_mode, ends, service.value if service else None, start, _end(leg, start, days[1], ends))
            previous = previous.guessing(_doubt_about(ends, mode, document.around.zone))
            if start not in items or items[start].guesses:
                items[start] = previous
    return list(items.values())


def _ends(legs: list[_Leg], routes: list[Route], document: Document, mode: Mode) -> Iterator[_Ends | None]:
    chosen, headings = _aligned(legs, routes, _distance_of_route), _headings(legs, routes)
    for at, route in enumerate(chosen):
        if route is None:
            there = chosen[0] if len(legs) == 2 and legs[at].arrives else None
            yield _Ends(there.destination.value, there.origin.value, is_stated=False) if there else None
            continue
        ends = _Ends(route.origin.value, route.destination.value)
        if mode != "flight":
            ends = _without_a_namesake(ends, document.around.area)
        if mode != "flight" and headings:
            over = headings[at]
            ends = _Ends(ends.origin.in_town(over.origin.value), ends.destination.in_town(over.destination.value))
        yield ends


def _without_headlines(times: list[Found[Clock]], document: Document) -> list[Found[Clock]]:
    """A subject or an opening sentence may tell when each journey leaves, ahead of the timetable."""

    def is_told_again(field: Field) -> bool:
        later = {found.value for found in times if found.field.line > field.line}
        return all(found.value in later for found in times if found.field is field)

    headlines = {f.field for f in times[:4] if f.field is document.fields[0] or document.is_a_sentence(f.field)}
    return [found for found in times if not (found.field in headlines and is_told_again(found.field))]


def _headings(legs: list[_Leg], routes: list[Route]) -> list[Route]:
    """The route on a line over each leg, if every leg has one."""
    headings = []
    for leg, since in zip(legs, [0, *(leg.lines[1] for leg in legs)], strict=False):
        over = [r for r in routes if r.line and max(since, leg.leaves.at - 6) < r.line < leg.leaves.field.line]
        joined = [route for route in over if route.origin.field is route.destination.field and route.oddness < 3]
        headings += [route for route in joined if route.origin.value.area or route.destination.value.area][-1:]
    return headings if len(headings) == len(legs) else []


def _legs(times: list[Found[Clock]], lines_with_a_route: Collection[int | None]) -> list[_Leg]:
    legs: list[_Leg] = []
    arriving = ("arrive",) if any(found.role == "arrive" for found in times) else _ARRIVING
    for found in times:
        is_open = legs and legs[-1].arrives is None and found.at - legs[-1].leaves.at < _TOO_FAR
        departs = found.is_first and found.role in ("depart", "from", "return")
        if is_open and found.role not in arriving:  # Two lines, each with a route and a time, are two departures.
            lines = {found.field.line, legs[-1].leaves.field.line}
            departs |= len(lines) == 2 and all(line in lines_with_a_route for line in lines)
        if is_open and not departs and (found.role in arriving or found.value != legs[-1].leaves.value):
            legs[-1].arrives = found
        elif found.role not in arriving:
            legs.append(_Leg(found))
    whole = {leg.leaves.value for leg in legs if leg.arrives}
    is_any_plain = whole or any(leg.leaves.role == "depart" for leg in legs)

    def is_a_departure(clock: Found[Clock]) -> bool:
        is_said_to_be = clock.role not in (None, "when") or clock.field.line in lines_with_a_route
        return clock.value not in whole and (is_said_to_be or not is_any_plain)

    kept = [leg for leg in legs if leg.arrives or is_a_departure(leg.leaves)]
    return [leg for at, leg in enumerate(kept[:_MOST_LEGS]) if not _sums_up(leg, kept[at + 1 : _MOST_LEGS])]


def _sums_up(leg: _Leg, later: list[_Leg]) -> bool:
    """A journey with a change may be given whole, before its legs."""
    first = next((other for other in later if other.leaves.value == leg.leaves.value), None)
    arrivals = [other.arrives.value.time for other in later if other.arrives and other is not first]
    is_split = first and first.arrives and leg.arrives and first.arrives.value.time != leg.arrives.value.time
    return bool(is_split and leg.arrives and leg.arrives.value.time in arrivals)


def _without_a_namesake(ends: _Ends, trip: Area | None) -> _Ends:
    """Of two ends that are a world apart, the one farther from the trip is some other place of that name."""
    origin, destination = ends.origin.area, ends.destination.area
    if not (origin and destination) or distance_km(origin.point, destination.point) < _FARTHEST_OVERLAND_KM:
        return ends
    if trip and distance_km(trip.point, origin.point) > distance_km(trip.point, destination.point):
        return _Ends(replace(ends.origin, area=None), ends.destination)
    return _Ends(ends.origin, replace(ends.destination, area=None))


def _modes(legs: list[_Leg], document: Document, usual: Mode) -> list[Mode]:
    """A ticket for a train and then a boat says at each leg which it is."""
    opened = ((field, section_opened_by(field.whole.partition(" ")[0])) for field in document.fields)
    said = [Found(MODES[kind], field, 0, 0) for field, kind in opened if kind and kind in MODES.keys() - {"flight"}]
    modes = _aligned(legs, said, _distance_of_number)
    is_mixed = usual != "flight" and len({found.value for found in modes if found}) > 1
    return [found.value if found and is_mixed else usual for found in modes]


def _aligned(legs: Sequence[_Leg], things: Sequence[T], distance: Callable[[_Leg, T], float]) -> list[T | None]:
    """Gives each leg one thing or none, keeping the order of both, so that the distances sum to the least."""
    best: list[tuple[float, list[T | None]]] = [(0, [])] * (len(things) + 1)
    for leg in legs:
        row = [(cost + _TOO_FAR, [*chosen, None]) for cost, chosen in best]
        for count, thing in enumerate(things, 1):
            cost, chosen = best[count - 1]
            taken: tuple[float, list[T | None]] = (cost + distance(leg, thing), [*chosen, thing])
            row[count] = min(row[count], row[count - 1], taken, key=lambda option: option[0])
        best = row
    return best[-1][1]


def _distance_of_route(leg: _Leg, route: Route) -> float:
    first, last = leg.lines
    apart = abs(route.origin.at - first) + abs(route.destination.at - last)
    return apart / 2 + route.oddness + (0.6 if route.origin.field.line > last else 0)


def _distance_of_number(leg: _Leg, number: Found[T]) -> float:
    first, last = leg.lines
    return max(first - number.at, 1.5 * (number.at - last), 0)


def _numbers(document: Document, *, by_air: bool) -> list[Found[str]]:
    """The numbers of services. A looser form counts only in a text that has none in a stricter one."""
    is_rebooked = document.saying("rebooked")
    texts = {
        field: pattern("not_a_service").sub(lambda found: MASK * len(found[0]), document.rest[field])
        for field in document.fields
        if field.role not in ASIDE | {"reference", "order", "address", "total", "price"}
        and (field.role != "other" or pattern("carrier_label").search(field.label))
        and not (is_rebooked and pattern("cancelled").search(field.text))
    }
    strict = ("flight_number", "airline_and_number") if by_air else ("train_number",)
    timed = {found.field.line + step for found in document.times for step in range(-4, 4)}
    labelled = [field for field in texts if field.role == "service"]
    tries = [*((form, list(texts)) for form in strict), ("labelled_number", labelled)]
    for form, fields in [*tries, ("named_number", [field for field in texts if field.line in timed])]:
        matches = [(field, found) for field in fields for found in pattern(form).finditer(texts[field])]
        if matches := [(field, found) for field, found in matches if not pattern("street").search(found[0])]:
            return [Found(_service(found[0], form), field, *found.span()) for field, found in matches]
    return []


def _service(written: str, form: str) -> str:
    if form == "flight_number":
        return re.sub("[ -]", "", written)
    return re.sub(r"(?i)\b(?:flight|flt|train|bus)\b\D*", "", written.title() if len(written) > 10 else written)


def _dates(legs: list[_Leg], document: Document) -> Iterator[tuple[Found[date] | None, Found[date] | None]]:
    """The dates that stand with each leg's two times. A ticket puts them all before their times, or all after."""
    dates = [found for found in in_use(document.dates) if found.role not in ("check_in", "check_out", "opening_day")]
    starts = [*(leg.leaves.at for leg in legs[1:]), float("inf")]
    ends = [0, *(leg.lines[1] for leg in legs)]
    above = [[d for d in dates if since < d.at < leg.leaves.at] for leg, since in zip(legs, ends, strict=False)]
    within = [[d for d in dates if leg.lines[0] < d.at < leg.lines[1]] for leg in legs]
    below = [
        [d for d in dates if leg.lines[1] < d.at < min(until, leg.lines[1] + 4)]
        for leg, until in zip(legs, starts, strict=False)
    ]
    is_dated_above = bool(legs and above[0]) and legs[0].leaves.at - above[0][-1].at < _TOO_FAR
    is_dated_before = any(found.field is legs[0].leaves.field for found in above[0]) if legs else False
    is_dated_before |= is_dated_above and above[0][-1].role == "depart"
    follow = all(below) and ((all(within) and not is_dated_before) or not is_dated_above)
    for leg, before, between, after in zip(legs, above, within, below, strict=True):
        leaving = [found for found in before if found.role not in _ARRIVING or found.field is leg.leaves.field]
        beside = [found for found in (*between, *after) if found.field is leg.leaves.field and found.role != "arrive"]
        own = [found for found in leaving if found.field is leg.leaves.field]
        if follow or (beside and not own):
            following = [*between, *after]
            yield following[0], next(iter(following[1:2]), None)
        elif len(leaving) > 1 and _are_side_by_side(leaving[-2], leaving[-1]):
            yield leaving[-2], leaving[-1]
        else:
            arriving = [
                found for found in (*before[-1:], *after) if found.role in _ARRIVING and found.at > leg.leaves.at - 3
            ]
            yield next(iter(leaving[-1:] or between), None), next(iter(between or arriving), None)


def _are_side_by_side(first: Found[date], second: Found[date]) -> bool:
    return first.field.line == second.field.line and 0 <= (second.value - first.value).days <= 2


def _start(leg: _Leg, day: Found[date] | None, previous: Item | None) -> datetime | None:
    """A leg with no date of its own leaves after the one before it has arrived."""
    clock = leg.leaves.value.time
    if day:
        return datetime.combine(day.value, clock)
    if previous is None or not isinstance(arrived := previous.end or previous.start, datetime):
        return None
    return datetime.combine(arrived.date() + timedelta(clock < arrived.time()), clock)


def _end(leg: _Leg, start: datetime, day: Found[date] | None, ends: _Ends | None) -> datetime | None:
    """On the day that is given, if that can be so; else the first time that the clocks there show it."""
    if leg.arrives is None:
        return None
    clock = leg.arrives.value
    stated = clock.days_later or ((day.value - start.date()).days if day else 0)
    for days in dict.fromkeys([stated if -1 <= stated <= 3 else 0, 0, 1, 2]):
        end = datetime.combine(start.date() + timedelta(days), clock.time)
        if _length(start, end, ends) > timedelta():
            return end
    return None


def _length(start: datetime, end: datetime, ends: _Ends | None) -> timedelta:
    if ends and (origin := ends.origin.area) and (destination := ends.destination.area):
        return end.replace(tzinfo=ZoneInfo(destination.timezone)) - start.replace(tzinfo=ZoneInfo(origin.timezone))
    return end - start


def _item(mode: Mode, ends: _Ends | None, service: str | None, start: datetime, end: datetime | None) -> Item:
    way = f"from {ends.origin.short_name} to {ends.destination.short_name}" if ends else None
    item = Item(
        kind="transport",
        mode=mode,
        name=" ".join(filter(None, [mode.capitalize(), service, way])),
        start=start,
        end=end,
        origin=ends.origin.text if ends else None,
        destination=ends.destination.text if ends else None,
    )
    if end is None:
        return item.guessing("No time of arrival was found." if mode == "flight" else None)
    if ends and (origin := ends.origin.area) and (destination := ends.destination.area):
        hours, km = _length(start, end, ends) / timedelta(hours=1), distance_km(origin.point, destination.point)
        fastest, slowest = (1_150, 450) if mode == "flight" else (330, 20)
        if not km / fastest <= hours <= km / slowest + 3:
            return item.guessing(f"By these times it takes {hours:.0f} h to go {km:,.0f} km.")
    return item


def _doubt_about(ends: _Ends | None, mode: Mode, trip_zone: str | None) -> str | None:
    """A small station that a label names is taken to be in the trip's zone, unless the journey may leave that."""
    if not (ends and ends.is_stated):
        return "The text does not say plainly where this leg starts and ends."
    both = (ends.origin, ends.destination)
    may_change_zone = mode == "flight" or any(end.area and trip_zone not in (None, end.area.timezone) for end in both)
    unknown = next((end.text for end in both if not end.area and (may_change_zone or not end.is_labelled)), None)
    return f"{unknown} is not a place that I know, so its time zone is a guess." if unknown else None
