"""The dates of a repeating event.

Given a rule that never matches, such as every 30 February, dateutil searches until the year 9999. It is therefore
asked about one month at a time.
"""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import islice, takewhile

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from trip_designer.exchange.calendars.times import read_stamp
from trip_designer.exchange.items import ItemError
from trip_designer.exchange.recognising import day_of
from trip_designer.exchange.unpacking import too_large
from trip_designer.phrases.days import DateSpan
from trip_designer.trip.rules import MAX_DAYS

_WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
_UNDERSTOOD = {"FREQ", "INTERVAL", "COUNT", "UNTIL", "WKST", "BYDAY", "BYMONTH", "BYMONTHDAY", "BYSETPOS"}
_MOST_MONTHS_IN_A_FILE = 10_000
_LONGEST_RULE = 500
_NEVER_AGAIN = 12 * 10_000
_INTO_A_TRIP = "Import it into a trip, to get the repeats on that trip's days."

Rule = dict[str, str]


class Repeats:
    """Expands the rules of one file, within a limit on the work for all of them."""

    def __init__(self, filename: str, trip: DateSpan | None) -> None:
        self._filename, self._trip = filename, trip
        self._months_left = _MOST_MONTHS_IN_A_FILE

    def days(self, text: str, start: date) -> list[date]:
        """The days in the trip; with no trip, all of them."""
        try:
            return self._days(_parsed(text), start)
        except (ValueError, KeyError, IndexError, TypeError):
            raise ItemError(f'Its repeat rule, "{text[:80]}", could not be read.') from None

    def _days(self, rule: Rule, start: date) -> list[date]:
        first, trip = day_of(start), self._trip
        if trip is None and not rule.keys() & {"COUNT", "UNTIL"}:
            raise ItemError(f"It repeats without end. {_INTO_A_TRIP}")
        last = min(_last_day(rule, start), trip.last if trip else first + timedelta(2 * MAX_DAYS))
        search_from = trip.first if trip and "COUNT" not in rule else first
        later = (day for day in self._matches(rule, first, max(first, search_from), last) if day > first)
        more = int(rule["COUNT"]) - 1 if "COUNT" in rule else None
        days = [first, *islice(takewhile(lambda day: day <= last, later), more)]
        if trip is None and (days[-1] - first).days >= MAX_DAYS:
            raise ItemError(f"It repeats for over {MAX_DAYS} days. {_INTO_A_TRIP}")
        return [day for day in days if trip is None or trip.holds(day)]

    def _matches(self, rule: Rule, first: date, since: date, last: date) -> Iterator[date]:
        month, in_a_month = since.replace(day=1), _as_one_month(rule, first)
        while month <= last:
            self._months_left -= 1
            if self._months_left < 0:
                raise too_large(self._filename, "has too many repeating events")
            for found in rrulestr(in_a_month, dtstart=datetime(month.year, month.month, 1)):
                if _periods_between(rule, first, found.date()) % int(rule.get("INTERVAL", 1)) == 0:
                    yield found.date()
            month += relativedelta(months=1)


def _parsed(text: str) -> Rule:
    parts = (part.partition("=") for part in text.upper().replace(" ", "").split(";") if part)
    rule = {name: value for name, _, value in parts if not name.startswith("X-")}
    if len(text) > _LONGEST_RULE or int(rule.get("INTERVAL", 1)) < 1:
        raise ValueError
    if rule["FREQ"] in ("SECONDLY", "MINUTELY", "HOURLY") or "," in rule.pop("BYHOUR", "") + rule.pop("BYMINUTE", ""):
        raise ItemError("It repeats more than once a day, which is more than an itinerary can hold.")
    rule.pop("BYSECOND", None)
    counts_in_the_year = rule["FREQ"] == "YEARLY" and "BYDAY" in rule and "BYMONTH" not in rule
    counts_in_the_week = "BYSETPOS" in rule and rule["FREQ"] in ("DAILY", "WEEKLY")
    if rule.keys() - _UNDERSTOOD or counts_in_the_year or counts_in_the_week:
        raise ItemError(f'Its repeat rule, "{text[:80]}", is of a kind that I cannot follow. Add its dates one by one.')
    return rule


def _last_day(rule: Rule, start: date) -> date:
    until = read_stamp(rule["UNTIL"]) if "UNTIL" in rule else date.max
    if not isinstance(until, datetime) or not isinstance(start, datetime) or until.year == date.max.year:
        return day_of(until)
    until = until.astimezone(start.tzinfo) if until.tzinfo and start.tzinfo else until
    return until.date() - timedelta(1 if until.time() < start.time() else 0)


def _as_one_month(rule: Rule, first: date) -> str:
    """A rule for the days that match in a single month, whatever the interval."""
    by = {name: value for name, value in rule.items() if name.startswith("BY")}
    if not by.keys() & {"BYDAY", "BYMONTHDAY"}:
        weekdays = {"DAILY": ",".join(_WEEKDAYS), "WEEKLY": _WEEKDAYS[first.weekday()]}.get(rule["FREQ"])
        by |= {"BYDAY": weekdays} if weekdays else {"BYMONTHDAY": str(first.day)}
    if rule["FREQ"] == "YEARLY":
        by.setdefault("BYMONTH", str(first.month))
    return ";".join([f"FREQ=MONTHLY;INTERVAL={_NEVER_AGAIN}", *(f"{name}={value}" for name, value in by.items())])


def _periods_between(rule: Rule, first: date, day: date) -> int:
    into_the_week = (first.weekday() - _WEEKDAYS.index(rule.get("WKST", "MO"))) % 7
    days, years = (day - first).days, day.year - first.year
    months = 12 * years + day.month - first.month
    return {"DAILY": days, "WEEKLY": (days + into_the_week) // 7, "MONTHLY": months, "YEARLY": years}[rule["FREQ"]]
