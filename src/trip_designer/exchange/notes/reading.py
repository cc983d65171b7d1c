"""A plan in notes or in prose, as items."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from trip_designer.exchange.items import FileContents, Item, ItemError, as_name, or_skipped
from trip_designer.exchange.notes.days import Calendar, doubt_about
from trip_designer.exchange.notes.doubts import doubts_about
from trip_designer.exchange.notes.entries import Timetable, as_a_journey, item_of
from trip_designer.exchange.notes.evidence import Heading, PlanEntry
from trip_designer.exchange.notes.joining import Piece, joined
from trip_designer.exchange.notes.outline import NO_DAY, Outline
from trip_designer.exchange.notes.times import settled
from trip_designer.exchange.recognising import ARROW
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.phrases.days import read_date_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.trip.segment import Mode

_MOST_REPEATS = 14


def read_plan(outline: Outline, contents: FileContents, around: Surroundings) -> None:
    contents.title = as_name(outline.title)
    if outline.summary:
        contents.destination = as_name(outline.summary["place"])
        with suppress(PhraseError):
            contents.span = read_date_range(outline.summary["dates"], around.today)
    contents.check_count(len(outline.entries))
    contents.skipped += outline.skipped
    plan, span = _Plan(outline, around, contents), around.span or contents.span
    for entry in outline.entries:
        with or_skipped(contents.skipped, as_name(entry.clause.text) or "", entry.line.number):
            plan.add(entry)
    last_day = max([plan.calendar.first, *plan.dates.values()])
    goes_home = any(piece.day == last_day and piece.item.kind == "transport" for piece in plan.pieces)
    items = joined(plan.pieces, span.last if span and not goes_home else last_day)
    contents.items += [*(item.guessing(*outline.doubts[:5]) for item in items[:1]), *items[1:], *plan.listed]
    contents.provisional_start = plan.calendar.first if plan.calendar.is_provisional else None


class _Plan:
    def __init__(self, outline: Outline, around: Surroundings, contents: FileContents) -> None:
        used = {entry.heading for entry in outline.entries}
        headings = [
            heading for heading in outline.headings if heading in used or heading.is_a_title or heading.stands_alone
        ]
        days = [(heading.line, day) for heading in headings for day in (heading.first, heading.last) if day]
        self.calendar = Calendar(days, around, around.span or contents.span)
        self.pieces: list[Piece] = []
        self.listed: list[Item] = []
        self.dates: dict[Heading, date] = {}
        self._is_ours, self._timetable = bool(outline.summary), Timetable(outline.entries)
        self._last_mode: Mode | None = None
        self._towns = around.towns
        latest, above = None, None
        for heading in headings:
            with suppress(ItemError, OverflowError):
                is_later = heading.stands_alone and not (above and above.first.ways() == heading.first.ways())
                self.dates[heading] = self.calendar.date_of(
                    heading.first,
                    latest,
                    is_later=is_later and latest is not None and heading.first.weekday != latest.weekday(),
                )
                latest, above = (latest if heading.is_a_title else self.dates[heading]), heading

    def add(self, entry: PlanEntry) -> None:
        clause, heading = entry.clause, entry.heading
        if entry.kind != "activity":
            is_due = (
                clause.days and entry.kind == "todo" and clause.rest[: clause.days[0].start].endswith(("due ", "by "))
            )
            day = self.calendar.date_of(clause.days[0], None, is_later=False) if is_due else None
            self.listed.append(item_of(entry, day, is_ours=self._is_ours))
            return
        if heading is None and not entry.is_a_stay:
            raise ItemError("It names no day." if entry.is_timed else NO_DAY)
        if heading and heading not in self.dates:
            raise ItemError("There is no such date.")
        day = self._day_of(entry)
        item = item_of(entry, day, is_ours=self._is_ours).guessing(
            doubt_about(heading.first, self.dates[heading]) if heading else None
        )
        if item.kind == "activity":
            item = as_a_journey(item, entry, self._last_mode, is_ours=self._is_ours)
            self._last_mode = self._last_mode or (item.mode if item.mode not in ("taxi", "car") else None)
        item = item if self._is_ours else item.guessing(*doubts_about(item, entry))
        several = [(day, replace(item, name=stop)) for stop in self._stops_in(item, entry)]
        several += [(each, item) for each in self._repeats_of(item, entry)]
        self.pieces += [Piece(entry, each, self._timetable.timed(one, entry, each)) for each, one in several] or [
            Piece(entry, day, self._with_its_last_day(self._timetable.timed(item, entry, day), entry, day))
        ]

    def _day_of(self, entry: PlanEntry) -> date:
        """Where prose first says in passing where the party stays, that holds from the start."""
        clause, heading = entry.clause, entry.heading
        day = self.dates[heading] if heading else self.calendar.first
        is_dated = heading and (heading.stands_alone or (clause.days and not clause.days[0].is_an_end))
        if entry.is_a_stay and entry.is_prose and not (clause.check or is_dated):
            is_the_first = not any(piece.item.kind == "hotel" for piece in self.pieces[-200:])
            return min(self.dates.values(), default=day) if is_the_first else day
        return day

    def _stops_in(self, item: Item, entry: PlanEntry) -> list[str]:
        """`Amber Fort -> Jal Mahal` is two sights, and `Jaipur -> Delhi` a journey."""
        stops = re.split(ARROW, item.name)
        is_bare = item.kind == "activity" and not (entry.is_timed or item.cost or entry.clause.has("terminus"))
        is_a_walk = stops[1:] and all(stop[:1].isupper() for stop in stops) and " " in "".join(stops)
        return stops if is_bare and is_a_walk and not (self._is_ours or all(map(self._towns.named, stops))) else []

    def _repeats_of(self, item: Item, entry: PlanEntry) -> list[date]:
        """`Mon-Wed: ski school 9-12` happens on each of its days."""
        heading, clause = entry.heading, entry.clause
        if (
            not (heading and heading.last and heading.line == entry.line.number and entry.is_timed)
            or item.kind != "activity"
        ):
            return []
        days = [self.dates[heading]]
        for named in (*(heading.between or ()), heading.last):
            days.append(self.calendar.date_of(named, days[-1], is_later=True))
        if heading.between is not None:
            return days
        is_daily = clause.times[1:] or re.search(r"(?i)\b(?:daily|each|every)\b", clause.text)
        count = min((days[-1] - days[0]).days + 1, _MOST_REPEATS) if is_daily else 0
        return [days[0] + timedelta(offset) for offset in range(count)]

    def _with_its_last_day(self, item: Item, entry: PlanEntry, day: date) -> Item:
        clauses, heading = [entry.clause, *entry.details], entry.heading
        ends = [(named, clause) for clause in clauses for named in clause.days if named.is_an_end]
        if item.kind == "hotel" or entry.clause.has("hire_car"):
            nights = next((clause.nights for clause in clauses if clause.nights), None)
            named = ends[0][0] if ends else heading.last if heading and not nights else None
            is_leaving = entry.clause.check == "out" and not entry.clause.days[1:]
            end = day + timedelta(nights) if nights else None
            end = self.calendar.date_of(named, day, is_later=True) if named else end
            if named and named.number and heading and named is heading.last and not ends and end:
                end += timedelta(1)  # `Days 1-3` has three nights.
            clocks = [
                found
                for clause in clauses
                for found in clause.times
                if ends and clause is ends[0][1] and found.start > ends[0][0].start
            ]
            clocks += [found for clause in entry.details if clause.check == "out" for found in clause.times]
            if end and clocks:
                end = datetime.combine(end, time(*divmod(settled(clocks[-1], time(12), None, as_written=False), 60)))
            return replace(item, start=end, end=None) if is_leaving and end else replace(item, end=end or item.end)
        later = [named for clause in clauses for named in clause.days if not (heading and named is heading.first)]
        if item.kind == "transport" and later and isinstance(item.end, datetime):
            arrives = self.calendar.date_of(later[-1], day, is_later=False)
            return (
                replace(item, end=datetime.combine(arrives, item.end.time())) if 0 < (arrives - day).days < 3 else item
            )
        if heading and heading.last and not (heading.is_a_title and not entry.is_timed and entry.clause.days):
            return item.guessing("Its heading covers several days, and it was put on the first.")
        if heading and heading.last:
            raise ItemError(NO_DAY)
        return item
