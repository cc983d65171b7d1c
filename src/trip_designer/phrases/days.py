"""Days and runs of days, inside a trip or as the trip's own dates."""

import re
from datetime import date, timedelta

from trip_designer.phrases.calendars import Calendar, DateSpan, only, spoken
from trip_designer.phrases.day_grammar import day_readings, find_day
from trip_designer.phrases.day_words import MONTH, TH, WEEKDAY, plain
from trip_designer.phrases.errors import PhraseError, unreadable
from trip_designer.phrases.words import tidy

__all__ = ["DateSpan", "read_date", "read_date_range", "read_day", "read_day_range"]

_SATURDAY, _SUNDAY = 5, 6
_OPENING = re.compile(r"^(?:from|between|during|over) ")
_JOINT = re.compile(r" (?:up to|to|and) | ?(?:->|-|→) ?")
_DAY_OF_MONTH = re.compile(rf"(?:{WEEKDAY} )?(?P<day>\d\d?){TH}?")
_DAY_AND_YEAR = re.compile(rf"(?P<day>(?:{WEEKDAY} )?(?P<number>\d\d?){TH}?)(?P<year> \d{{4}})?")
_MONTH = re.compile(rf"\b{MONTH}\b")
_DATED_BY_ITSELF = re.compile(r"\d{4}|(?:this|next) (?:year|month)")
_RECURS = re.compile(rf"\b{MONTH}\b|\d/\d|\d{TH}$")
_DAY_NUMBERS = re.compile(r"(?:days?|d|nights?) (\d+) ?(?:-|to|(and|&)) ?(?:(?:day|d|night) )?(\d+)")
_WEEK = re.compile(r"(?:(this coming|this|coming|next) )?(weekend|week)")
_TRIP_END = re.compile(r"(1st|last|final) (?:(\d{1,3}) days|week)(?: of trip)?")
_WHOLE_TRIP = re.compile(r"(?:whole|entire|full) (?:trip|stay|holiday)|all days|(?:every|each) day")


def read_day(phrase: str | int, today: date, trip: DateSpan) -> date:
    """A segment's day. It may lie outside the trip: the caller checks the range."""
    if day := find_day(plain(tidy(phrase)), Calendar(today, trip.first, trip)):
        return day
    raise unreadable(phrase, "a day", '"Day 3", "10 January" or "Tuesday"')


def read_date(phrase: str, today: date, not_before: date | None = None) -> date:
    """A trip's own date: with no year, the next such date from `not_before`; a bare weekday is the next after it."""
    if day := find_day(plain(tidy(phrase)), Calendar(today, not_before or today)):
        return day
    raise unreadable(phrase, "a date", '"8 January", "2027-01-08" or "next Friday"')


def read_date_range(phrase: str, today: date) -> DateSpan:
    """A trip's own first and last dates."""
    if span := _find_span(phrase, Calendar(today, today)):
        return span
    raise unreadable(phrase, "a range of dates", '"8-15 January" or "28 Dec to 3 Jan"')


def read_day_range(phrase: str, today: date, trip: DateSpan) -> DateSpan:
    """A run of days in a trip. It may reach outside the trip: the caller checks the range."""
    if span := _find_span(phrase, Calendar(today, trip.first, trip)):
        return span
    raise unreadable(phrase, "a range of days", '"days 2-4" or "Friday to Sunday"')


def _find_span(phrase: str, calendar: Calendar) -> DateSpan | None:
    whole = plain(tidy(phrase))
    text = _OPENING.sub("", whole)
    try:
        span = _named_span(text, calendar) or _span_of_two_ends(text, calendar)
    except OverflowError:
        return None
    if span and span.last < span.first:
        raise PhraseError(f"That ends ({spoken(span.last)}) before it starts ({spoken(span.first)}).")
    # "Days 2 and 5" is a list, not the four days from one to the other.
    is_list = span and span.days > 2 and re.search(" and |&", text) and not whole.startswith("between")
    return None if is_list else span


def _named_span(text: str, calendar: Calendar) -> DateSpan | None:
    if (week := _WEEK.fullmatch(text)) and week[1]:
        ahead = int(week[1] == "next" or ("coming" in week[1] and week[2] == "week"))
        first = calendar.in_week(ahead, _SATURDAY if week[2] == "weekend" else 0)
        return DateSpan(max(first, calendar.today), calendar.in_week(ahead, _SUNDAY))
    if not (trip := calendar.trip):
        return None
    if text == "weekend":
        saturday = calendar.weekly(_SATURDAY)
        return DateSpan(saturday, min(saturday + timedelta(1), trip.last))
    if numbers := _DAY_NUMBERS.fullmatch(text):
        return DateSpan(trip.first + timedelta(int(numbers[1]) - 1), trip.first + timedelta(int(numbers[3]) - 1))
    if end := _TRIP_END.fullmatch(text):
        length = timedelta(int(end[2] or 7) - 1)
        return DateSpan(trip.first, trip.first + length) if end[1] == "1st" else DateSpan(trip.last - length, trip.last)
    return trip if _WHOLE_TRIP.fullmatch(text) else None


def _span_of_two_ends(text: str, calendar: Calendar) -> DateSpan | None:
    for start, end in _cuts(text):
        if spans := _spans(*_completed(start, end), calendar):
            return _likeliest(spans, calendar.trip)
    return None


def _cuts(text: str) -> list[tuple[str, str]]:
    """Every way to cut the text in two. A hyphen inside a date such as 2027-01-08 or 8-Jan-27 is no joint."""
    joints = list(_JOINT.finditer(text))
    middle = [joints[len(joints) // 2]] if len(joints) % 2 else []
    spaced = [joint for joint in joints if joint[0] != "-"]
    return [(text[: joint.start()], text[joint.end() :]) for joint in spaced or middle]


def _completed(start: str, end: str) -> tuple[str, str]:
    """Both ends in full, where `8-15 January` or `2nd to 4th day` says a word once for the two."""
    if _DAY_OF_MONTH.fullmatch(start) and (month := _MONTH.search(end)):
        return f"{start} {month[0]}", end
    if (day := _DAY_AND_YEAR.fullmatch(end)) and (month := _MONTH.search(start)):
        return start, f"{day['day']} {month[0]}{day['year'] or ''}"
    if re.fullmatch(rf"\d+{TH}", start) and re.search(r"(?<![a-z])(?:day|night)$", end):
        return f"{start} day", end
    if start.isdigit() and re.fullmatch(rf"\d+(?:{TH}|.* month)", end):
        return f"{start}th", end
    return start, end


def _spans(start: str, end: str, calendar: Calendar) -> list[DateSpan]:
    """The end is the next such date from the start, unless only the end says which year or month is meant."""
    if _DATED_BY_ITSELF.search(end) and _RECURS.search(start) and not _DATED_BY_ITSELF.search(start):
        look_back = timedelta(27 if _DAY_OF_MONTH.fullmatch(start) else 364)
        spans = [
            DateSpan(first, last)
            for last in day_readings(end, calendar)
            for first in day_readings(start, Calendar(calendar.today, last - look_back))
        ]
    else:
        needs_the_trip = calendar.trip and not re.fullmatch(WEEKDAY, end)
        spans = [
            DateSpan(first, last)
            for first in day_readings(start, calendar)
            for last in day_readings(end, calendar if needs_the_trip else Calendar(calendar.today, first))
        ]
    months = _MONTH.findall(start)
    if spans and months and months == _MONTH.findall(end) and spans[0].last.day < spans[0].first.day:
        raise PhraseError('Those dates run backwards. Name both months, like "28 Dec to 3 Jan".')
    return spans


def _likeliest(spans: list[DateSpan], trip: DateSpan | None) -> DateSpan:
    """One end can settle the other: only one reading lies in the trip or, as in `3/4 to 10/4`, lasts under a month."""
    fitting = [span for span in spans if 0 < span.days <= (trip.days if trip else 28)]
    spans = [span for span in fitting if not trip or trip.holds(span.last)] or spans
    return DateSpan(only(span.first for span in spans), only(span.last for span in spans))
