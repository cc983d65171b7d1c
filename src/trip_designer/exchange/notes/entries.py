"""An entry of a plan as an item: its name, kind, times and cost, from its own clause and from its details."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import cast

from trip_designer.exchange.items import Item, ItemError, as_name, as_notes
from trip_designer.exchange.notes.clauses import Clause
from trip_designer.exchange.notes.evidence import PlanEntry
from trip_designer.exchange.notes.names import hotel_name, name_and_comment
from trip_designer.exchange.notes.times import Time, settled
from trip_designer.exchange.recognising import mode_named, route_in
from trip_designer.exchange.words import words
from trip_designer.phrases.clock_grammar import DAY
from trip_designer.phrases.quantities import read_minutes
from trip_designer.phrases.times import PartOfDay
from trip_designer.trip.segment import MEAL_TIMES, TRANSPORT_LENGTH, Mode, meal_in

_FIELDS = {"from": "origin", "to": "destination"} | dict.fromkeys(("where", "address", "location"), "location")
_FIELDS |= dict.fromkeys(("confirmation", "ref", "reference"), "confirmation")
_LATEST_UNTIMED = 18 * 60
_LAST_SMALL_HOUR = 4 * 60


def item_of(entry: PlanEntry, day: date | None, *, is_ours: bool) -> Item:
    """Without its times. Our own export sets each name in bold, and it is whole whatever figures it holds."""
    clause, clauses = entry.clause, [entry.clause, *entry.details]
    if entry.kind in ("idea", "todo", "packing"):
        due = re.fullmatch(r"(.+?)[,:]? \(?(?:due|by) [^()]+\)?", clause.text) if day else None
        name, comment, clauses = due[1] if due else clause.text, "", []
    elif is_ours:
        name, comment, clauses = entry.line.text.rpartition(": ")[0], "", [clause]
    else:
        name, comment = hotel_name(clause) if entry.is_a_stay else name_and_comment(clause, is_prose=entry.is_prose)
    costs = [cost for stated in clauses if stated is clause or _states_the_cost(stated) for cost in stated.costs]
    reference = next((stated.reference for stated in clauses if stated.reference), None)
    is_booked = any(re.search(r"(?i)(?<!not )(?<!to be )\bbooked\b", stated.text) for stated in clauses)
    notes, fields = [comment, *(clause.asides if clauses else ())], {}
    for detail in entry.details:
        value = detail.text.partition(":")[2].strip()
        if detail.label in _FIELDS:
            fields[_FIELDS[detail.label]] = as_name(value)
        elif detail.has_subject or detail.asides or is_ours:
            notes.append(value if detail.label in ("note", "notes") else detail.text)
    item = Item(
        line=entry.line.number,
        kind="hotel" if entry.is_a_stay else entry.kind,
        name=as_name(name) or "",
        start=day,
        cost=costs[0] if costs else None,
        confirmation=reference,
        status="booked" if reference or is_booked else "planned",
        notes=as_notes("\n".join(filter(None, [*notes, *(f"Also {cost}" for cost in costs[1:])]))),
        done="[x]" in entry.line.bullet.lower(),
        guesses=tuple(entry.doubts),
    )
    item = replace(item, **fields)  # type: ignore[arg-type]
    if len(set(costs)) > 1:
        item = item.guessing(f"It has several amounts, and {costs[0]} was taken for its cost.")
    if not (item.name or entry.is_a_stay or entry.is_timed):
        raise ItemError("It has no name.")
    return item


def _states_the_cost(detail: Clause) -> bool:
    return not detail.opens_with("advice") or detail.text.lower().startswith(("note", "total", "est", "book"))


def as_a_journey(item: Item, entry: PlanEntry, last_mode: Mode | None, *, is_ours: bool) -> Item:
    """`Back on Friday at 6` goes the way that the journey before it went."""
    clause = entry.clause
    if is_ours:
        is_one = item.origin or item.destination or len(clause.times) > 1
        return (
            replace(item, kind="transport", mode=mode_named(item.name)) if is_one else replace(item, kind_stated=True)
        )
    mode = clause.mode or (
        entry.section if entry.section in ("flight", "train", "ferry") and not clause.has("outing") else None
    )
    if clause.has("hire_car"):
        return replace(item, kind="transport", mode="car")
    if mode is None and not clause.has("outing"):
        said = " ".join(stated.text for stated in (clause, *entry.details))
        is_a_leg = words("returning").fullmatch(re.split(r"[:,]| [-–]", item.name)[0]) and entry.is_timed
        mode = "flight" if words("flown").search(said) else last_mode if is_a_leg else None
    has_two_ends = re.match(r"(?i)(?:dep|leav)\w* .*\barr", clause.gist) and len(clause.times) == 2
    if mode is None and not (has_two_ends or (item.origin and item.destination)):
        return item
    origin, destination = route_in(item.name)
    name = item.name or (mode or "journey").capitalize()
    origin, destination = item.origin or origin, item.destination or destination
    return replace(item, kind="transport", name=name, mode=cast("Mode", mode), origin=origin, destination=destination)


class Timetable:
    """Sets the times of a plan's entries, in their order, since one time says much about the next."""

    def __init__(self, entries: list[PlanEntry]) -> None:
        clocks = [_said(*stated) for entry in entries for stated in _stated_times(entry)]
        of_24 = sum(bool(re.match(r"(?:0\d|1[3-9]|2[0-3])[:.h]?\d\d", clock)) for clock in clocks)
        self._is_24_hour = of_24 > sum(bool(re.search("(?i)[ap]m", clock)) for clock in clocks)
        self._latest: dict[date, int] = {}
        self._reached: dict[date, int] = {}
        """How late it must be after a day's untimed entries."""
        self._last = {entry.heading: entry for entry in entries if not entry.is_a_stay}
        self._next: dict[PlanEntry, int] = {}
        """The latest that the next timed entry of its day can be."""
        timed = [(entry, first) for entry in entries if not entry.is_a_stay and (first := _start_and_end(entry)[0])]
        for (entry, _), (following, first) in reversed(list(pairwise(timed))):
            if entry.heading is following.heading:
                fitting = [minutes for minutes in first.readings if minutes <= self._next.get(following, DAY)]
                self._next[entry] = max(fitting or first.readings)

    def timed(self, item: Item, entry: PlanEntry, day: date) -> Item:
        clauses, part, after = [entry.clause, *entry.details], entry.clause.part or entry.part, self._latest.get(day)
        usual = PartOfDay(part).start if part else None
        first, last, doubts = _start_and_end(entry)
        length = next((timedelta(minutes=read_minutes(c.length)) for c in clauses if c.length), None)
        if first is None:
            earliest = usual or (time(*divmod(min(after, _LATEST_UNTIMED), 60)) if after else None)
            if item.kind == "activity" and meal_in(item.name) != "breakfast":
                hour = usual or MEAL_TIMES.get(meal_in(item.name) or "")
                self._reached[day] = max(self._reached.get(day, 0), hour.hour * 60 if hour else 9 * 60 - 1)
            is_all_day = item.kind == "activity" and bool(re.search(r"(?i)\ball day\b", entry.clause.text))
            return replace(item, not_before=earliest, all_day=is_all_day, length=length)
        near = _near(item, entry, usual, first)
        is_before_the_next = (
            max(after or 0, _LAST_SMALL_HOUR) < min(first.readings) <= self._next.get(entry, 0) < max(first.readings)
        )
        as_written = self._is_24_hour and (item.kind == "transport" or first.readings[0] < 12 * 60)
        after = max(after or 0, 0 if item.kind == "transport" else self._reached.get(day, 0)) or after
        start = settled(first, near, after, as_written=as_written)
        if last and len(last.readings) == 1 < len(first.readings):
            start = min(first.readings, key=lambda reading: (last.readings[0] - reading - 1) % DAY)
        elif is_before_the_next and not (usual or meal_in(item.name)):
            start = min(first.readings)
        elif len(first.readings) > 1 and not (near or as_written) and start % 720 // 60 in _unclear_hours(item, after):
            start = max(first.readings) if item.kind == "activity" and entry is self._last[entry.heading] else start
            doubts.append(f"The time has no am or pm, and was read as {start // 60:02}:{start % 60:02}.")
        is_late = (after or 0) >= 18 * 60 or not start
        is_past_midnight = start < _LAST_SMALL_HOUR and is_late and (item.kind == "activity" or item.mode == "taxi")
        self._latest[day] = start
        midnight = datetime.combine(day + timedelta(is_past_midnight), time())
        item = replace(item, start=midnight + timedelta(minutes=start), length=length).guessing(*doubts)
        if item.kind == "transport" and first.role == "arrival" and not last:
            arrival = midnight + timedelta(minutes=start)
            leaves = max(arrival - (length or TRANSPORT_LENGTH), midnight)
            guess = "It gives only its arrival, so its departure is a guess."
            return replace(item, start=leaves, end=arrival, ends_by_the_clock=True, origin=None).guessing(guess)
        if last is None or item.kind == "hotel":
            return item
        is_as_written = self._is_24_hour and item.kind == "transport" and min(last.readings) >= 60
        end = min(last.readings, key=lambda reading: reading if is_as_written else (reading - start - 1) % DAY)
        return replace(item, end=midnight + timedelta(last.days_later, minutes=end), ends_by_the_clock=True)


def _near(item: Item, entry: PlanEntry, part: time | None, first: Time) -> time | None:
    """The hour that the entry's words or its part of the day suggest."""
    if item.kind == "hotel":
        return time(10) if entry.clause.check == "out" else time(16)
    if meal := meal_in(item.name) if item.kind == "activity" else None:
        return MEAL_TIMES[meal]
    if part or item.kind == "transport":
        return part
    if entry.clause.has("dawn") and min(first.readings) >= _LAST_SMALL_HOUR:
        return time(7)
    return time(19) if entry.clause.has("evening") else None


def _unclear_hours(item: Item, after: int | None) -> tuple[int, ...]:
    """Journeys leave at dawn as often as at dusk, unless something came before them that day."""
    return () if after is not None else (5, 6, 7) if item.kind == "transport" else (6, 7)


def _start_and_end(entry: PlanEntry) -> tuple[Time | None, Time | None, list[str]]:
    """With a doubt for each time that is left over or may be none."""
    times, doubts = list(_stated_times(entry)), []
    corrected = [pair for pair in times if pair[1] is not entry.clause and pair[1].has("correction")]
    if corrected:
        times, doubts = corrected[-1:], ["Its time was changed further on."]
    starts = [pair for pair in times if pair[0].role == "start"]
    ends = [pair for pair in times if pair[0].role in ("end", "arrival")]
    meetings = [pair for pair in times if pair[0].role == "meeting"]
    leading = [pair for pair in times[:1] if pair[1] is entry.clause and not pair[0].start]
    arrivals = [pair for pair in ends if pair[0].role == "arrival"]
    if not (first := next(iter(leading or starts or meetings or arrivals), None)):
        return None, None, []
    ends = [pair for pair in ends if pair is not first and times.index(pair) > times.index(first)]
    others = [pair for pair in starts if pair is not first and pair[0].readings != first[0].readings]
    is_a_journey = entry.clause.mode or entry.section in ("flight", "train", "ferry")
    if is_a_journey and others and not ends and " or " not in entry.clause.text:
        ends = [others.pop()]
    elif not is_a_journey and first[0].role != "arrival":
        ends = [pair for pair in ends if pair[0].role == "end" or not entry.clause.has("outing")]
    doubts += [
        f'It also has the time "{_said(*pair)}".'
        for pair in others[:1]
        if pair[1] is entry.clause or not leading or pair[1].is_led_by_a_time
    ]
    doubts += [] if first[0].is_sure else [f'"{_said(*first)}" was read as its time.']
    return first[0], ends[-1][0] if ends else None, doubts


def _stated_times(entry: PlanEntry) -> Iterator[tuple[Time, Clause]]:
    for clause in (entry.clause, *entry.details):
        is_advice = clause is not entry.clause and clause.opens_with("advice") and not clause.text.startswith("Note")
        if not (is_advice or (clause is not entry.clause and clause.check == "out")):
            yield from ((found, clause) for found in clause.times if found.is_sure or clause is entry.clause)


def _said(found: Time, clause: Clause) -> str:
    return clause.text[found.start : found.end]
