"""A wall time in a named zone."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import NaiveDatetime

from trip_designer.trip.value import Value


class Moment(Value):
    local: NaiveDatetime
    zone: str
    fold: Literal[0, 1] = 0
    """1 for the second pass through an hour that a clock change repeats."""

    @classmethod
    def at(cls, day: date, clock: time, zone: str) -> "Moment":
        return cls(local=datetime.combine(day, clock), zone=zone)

    @classmethod
    def of(cls, instant: datetime, zone: str) -> "Moment":
        there = instant.astimezone(UTC).astimezone(ZoneInfo(zone))
        return cls(local=there.replace(tzinfo=None, fold=0), zone=zone, fold=1 if there.fold else 0)

    @property
    def day(self) -> date:
        return self.local.date()

    @property
    def clock(self) -> time:
        return self.local.time()

    @property
    def aware(self) -> datetime:
        return self.local.replace(tzinfo=ZoneInfo(self.zone), fold=self.fold)

    @cached_property
    def instant(self) -> datetime:
        return self.aware.astimezone(UTC)

    @property
    def exists(self) -> bool:
        """False for a time that a clock change skips."""
        return Moment.of(self.instant, self.zone).local == self.local

    def plus(self, length: timedelta, zone: str | None = None) -> "Moment":
        return Moment.of(self.instant + length, zone or self.zone)

    def days_later(self, days: int) -> "Moment":
        """The same wall time on another day; one that the clocks skip moves on with them."""
        return Moment(local=self.local + timedelta(days), zone=self.zone).plus(timedelta())
