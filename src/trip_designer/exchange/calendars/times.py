"""Dates, times and lengths in a calendar, with the zones that the file names or defines."""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from trip_designer.exchange.calendars.lines import Component, Property
from trip_designer.exchange.items import ItemError
from trip_designer.exchange.zones import zone_named, zones_keeping, zones_of_towns_in

_STAMP = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d)(?::?(\d\d))?(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?|Z)?")
_MOST_ZONES = 200
_MOST_DATES = 5_000


class Clocks:
    """Reads the times of one calendar."""

    def __init__(self, calendar: Component) -> None:
        self._defined = {part.text("TZID"): part for part in calendar.children if part.name == "VTIMEZONE"}
        self._found: dict[tuple[str, int], tzinfo | None] = {}

    def first(self, event: Component, name: str) -> date | None:
        return next(iter(self.every(event, name)), None)

    def every(self, event: Component, name: str) -> list[date]:
        lists = event.all(name)
        if sum(found.value.count(",") + 1 for found in lists) > _MOST_DATES:
            raise ItemError(f"It lists over {_MOST_DATES:,} dates.")
        return [self._read(text, found) for found in lists for text in found.value.split(",") if text.strip()]

    def _read(self, text: str, source: Property) -> date:
        when = read_stamp(text.partition("/")[0])
        if isinstance(when, datetime) and when.tzinfo is None and (name := source.parameter("TZID")):
            return when.replace(tzinfo=self._zone(name[:200].replace("\\", ""), when.year))
        return when

    def _zone(self, name: str, year: int) -> tzinfo:
        if zone := zone_named(name):
            return zone
        if (name, year) not in self._found and len(self._found) < _MOST_ZONES:
            self._found[name, year] = _zone_like(name, self._defined.get(name), year)
        if zone := self._found.get((name, year)):
            return zone
        raise ItemError(f'Its time zone, "{name[:60]}", is not one that I know. Use a name such as Europe/Lisbon.')


def read_stamp(text: str) -> date:
    try:
        if not (parts := _STAMP.fullmatch(text.strip().upper())):
            raise ValueError
        year, month, day, hour, minute, second = (int(part or 0) for part in parts.groups()[:6])
        if parts[4] is None:
            return date(year, month, day)
        zone = UTC if parts[7] == "Z" else zone_named(parts[7]) if parts[7] else None
        if (hour, minute) == (24, 0):
            return datetime(year, month, day, tzinfo=zone) + timedelta(1)
        return datetime(year, month, day, hour, minute, min(second, 59), tzinfo=zone)
    except ValueError:
        raise ItemError(f'"{text[:40]}" is not a date. A calendar writes one as 20270110 or 20270110T193000.') from None


def read_duration(text: str) -> timedelta:
    from icalendar import vDuration

    try:
        length: timedelta = vDuration.from_ical(text.upper())  # type: ignore[no-untyped-call]
    except ValueError:
        raise ItemError(f'"{text[:40]}" is not a duration. A calendar writes one as PT1H30M.') from None
    return length


def _zone_like(name: str, definition: Component | None, year: int) -> tzinfo | None:
    """An IANA zone whose clocks do what the file's own definition says, by choice that of a town in its name."""
    towns = zones_of_towns_in(name)
    offsets = _offsets(definition, year) if definition else {}
    if not offsets:
        return ZoneInfo(towns[0]) if towns else None
    for town in map(ZoneInfo, towns):
        if all(town.utcoffset(local) == offset for local, offset in offsets.items()):
            return town
    if len(set(offsets.values())) == 1:
        return timezone(next(iter(offsets.values())))
    return next(map(ZoneInfo, zones_keeping(offsets)), None)


def _offsets(definition: Component, year: int) -> dict[datetime, timedelta]:
    """The offset in the middle of each month in which the clocks do not change, by the latest rules."""
    rules = sorted(definition.children, key=lambda rule: rule.text("DTSTART"))
    latest = {rule.name: rule for rule in rules if rule.text("DTSTART")[:4] <= f"{year:04}"}
    changes = {}
    for rule in latest.values():
        month = re.search(r"BYMONTH=(\d\d?)", rule.text("RRULE")) or re.match(r"\d{4}(\d\d)", rule.text("DTSTART"))
        zone = zone_named(rule.text("TZOFFSETTO")[:5])
        if month and zone and (offset := zone.utcoffset(None)) is not None:
            changes[int(month[1])] = offset
    return {
        datetime(year, month, 15): changes[max((change for change in changes if change < month), default=max(changes))]
        for month in range(1, 13)
        if changes and month not in changes
    }
