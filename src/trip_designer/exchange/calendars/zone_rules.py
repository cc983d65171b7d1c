"""A time zone's definition for a calendar, with its clock changes as yearly rules.

The icalendar package lists them as RDATEs, which desktop Outlook ignores, and dates a spring change by the clock
after it, where RFC 5545 (section 3.6.5) wants the clock before.
"""

from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple
from zoneinfo import ZoneInfo

if TYPE_CHECKING:
    from icalendar import Timezone

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_STEP = timedelta(minutes=15)


class _Change(NamedTuple):
    offset_from: timedelta
    offset_to: timedelta
    name: str
    at: datetime
    """By the clock before the change."""


def zone_definition(name: str, years: range) -> "Timezone":
    from icalendar import Timezone, TimezoneDaylight, TimezoneStandard

    definition, alike = Timezone(TZID=name), defaultdict(list)
    for change in _changes(ZoneInfo(name), years):
        alike[change[:3]].append(change)
    for changes in alike.values():
        rule = _yearly_rule(changes) if [change.at.year for change in changes] == list(years) else None
        for change in changes[:1] if rule else changes:
            observance = TimezoneDaylight() if change.offset_to > change.offset_from else TimezoneStandard()
            values = {"DTSTART": change.at, "TZOFFSETFROM": change.offset_from, "TZOFFSETTO": change.offset_to}
            for key, value in (values | {"TZNAME": change.name} | ({"RRULE": rule} if rule else {})).items():
                observance.add(key, value)
            definition.add_component(observance)
    return definition


def _changes(zone: ZoneInfo, years: range) -> list[_Change]:
    """A zone whose clocks do not change in the first year opens with one that changes nothing."""
    changes, start = list(_real_changes(zone, years)), datetime(years[0], 1, 1, tzinfo=zone)
    offset = start.utcoffset() or timedelta()
    opening = _Change(offset, offset, start.tzname() or zone.key, start.replace(tzinfo=None))
    return changes if changes and changes[0].at.year == years[0] else [opening, *changes]


def _real_changes(zone: ZoneInfo, years: range) -> Iterator[_Change]:
    def offset(instant: datetime) -> timedelta:
        return instant.astimezone(zone).utcoffset() or timedelta()

    instant, end = (datetime(year, 1, 1, tzinfo=UTC) for year in (years.start, years.stop))
    while instant < end:
        before = offset(instant)
        instant += timedelta(1) if offset(instant + timedelta(1)) == before else _STEP
        if offset(instant) != before:
            local = (instant + before).replace(tzinfo=None)
            yield _Change(before, offset(instant), instant.astimezone(zone).tzname() or zone.key, local)


def _yearly_rule(changes: list[_Change]) -> dict[str, Any] | None:
    """Such as the last Sunday in March, if every one of the changes keeps to it."""
    first = changes[0].at
    if len({(change.at.month, change.at.weekday(), change.at.time()) for change in changes}) > 1:
        return None
    is_the_last = all(change.at.day + 7 > monthrange(change.at.year, first.month)[1] for change in changes)
    weeks = {-1} if is_the_last else {(change.at.day + 6) // 7 for change in changes}
    day = f"{min(weeks)}{_WEEKDAYS[first.weekday()]}"
    return {"FREQ": "YEARLY", "BYMONTH": first.month, "BYDAY": day} if len(weeks) == 1 else None
