"""Which of the dates that fit a phrase is meant: the one nearest the trip or, with no trip, the next."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.text import listed

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class DateSpan(NamedTuple):
    """A run of dates, both ends included."""

    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


class Calendar(NamedTuple):
    """What a phrase is read against. With no `trip`, a date that recurs is the next from `not_before`."""

    today: date
    not_before: date
    trip: DateSpan | None = None

    def yearly(self, in_year: Callable[[int], date]) -> date:
        dates = self._existing(in_year, range(self.not_before.year - 1, self.not_before.year + 3))
        if self.trip or not dates or dates[-1] < self.not_before:  # 29 February can be eight years off
            dates += self._existing(in_year, range(self.not_before.year + 3, self.not_before.year + 9))
        return self._choose(dates)

    def monthly(self, day: int) -> date:
        now = self.not_before.year * 12 + self.not_before.month - 1
        months = range(now - 1, now + 3 + (self.trip.days // 28 if self.trip else 0))
        return self._choose(self._existing(lambda month: date(month // 12, month % 12 + 1, day), months))

    def weekly(self, weekday: int) -> date:
        if self.trip:
            return only(self.trip_weekdays(weekday))
        return on_or_after(self.not_before + timedelta(1), weekday)

    def trip_weekdays(self, weekday: int) -> list[date]:
        assert self.trip
        first = on_or_after(self.trip.first, weekday)
        if first > self.trip.last:
            span = f"{spoken(self.trip.first)} to {spoken(self.trip.last)}"
            raise NoSuchDayError(f"Your trip ({span}) has no {WEEKDAYS[weekday].title()}.")
        return [first + timedelta(days) for days in range(0, (self.trip.last - first).days + 1, 7)]

    def in_week(self, weeks_ahead: int, weekday: int) -> date:
        """Weeks run from Monday to Sunday."""
        return self.today + timedelta(7 * weeks_ahead + weekday - self.today.weekday())

    def in_month(self, months_ahead: int, day: int) -> date:
        return (self.today + relativedelta(months=months_ahead)).replace(day=day)

    def _choose(self, dates: list[date]) -> date:
        if not dates:
            raise PhraseError("The calendar has no such date. Check the day and the month.")
        if not (trip := self.trip):
            return min(day for day in dates if day >= self.not_before)
        inside = [day for day in dates if trip.holds(day)]
        return only(inside) if inside else min(dates, key=lambda day: max(trip.first - day, day - trip.last))

    @staticmethod
    def _existing(build: Callable[[int], date], periods: range) -> list[date]:
        dates = []
        for period in periods:
            with suppress(ValueError):
                dates.append(build(period))
        return dates


def on_or_after(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday()) % 7)


def only(dates: Iterable[date], doubt: str = "That could be more than one day.") -> date:
    """The single reading; several are the traveller's to choose from."""
    readings = tuple(sorted(set(dates)))
    if len(readings) > 1:
        raise AmbiguousDayError(f"{doubt} Did you mean {listed(map(spoken, readings), 'or')}?", readings)
    return readings[0]


def spoken(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b} {day.year}"
