"""A trip's own dates, from the phrases that set or change them."""

from contextlib import suppress
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from trip_designer.phrases.days import DateSpan, read_date, read_date_range, read_day
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.tools.refusals import ChoiceError
from trip_designer.trip import wording
from trip_designer.trip.rules import MAX_DAYS, YEARS, InvalidError
from trip_designer.trip.trip import Trip

DEFAULT_LEAD = timedelta(30)
DEFAULT_DAYS = 3
_NEAR_THE_TRIP = timedelta(45)
_LONGEST_UNSAID = timedelta(240)
"""A longer trip that ends in the next year must name it: more likely, the dates are the wrong way round."""


def first_span(start: str | None, end: str | None, days: int | None, today: date) -> DateSpan:
    first, last = _ends(start, end, today, None)
    if first is None and last is None:
        first = today + DEFAULT_LEAD
    span = _span(first, last, days, DEFAULT_DAYS)
    _refuse_the_past(span, today)
    return span


def changed_span(trip: Trip, start: str | None, end: str | None, days: int | None, today: date) -> DateSpan:
    first, last = _ends(start, end, today, trip)
    if first is None and not (last and days):
        first = trip.start_date
    elif first and last is None and days is None and not trip.provisional and first <= trip.end_date:
        last = trip.end_date
    span = _span(first, last, days, trip.span.days)
    if trip.start_date >= today:
        _refuse_the_past(span, today)
    return span


def _span(first: date | None, last: date | None, days: int | None, usual_days: int) -> DateSpan:
    if days is not None and not 1 <= days <= MAX_DAYS:
        raise InvalidError(f"A trip lasts from 1 to {MAX_DAYS} days.")
    if any(day.year not in YEARS for day in (first, last) if day):
        raise InvalidError(f"A trip's dates must lie in the years {YEARS[0]} to {YEARS[-1]}.")
    length = timedelta((days or usual_days) - 1)
    first = first or (last or date.max) - length
    span = DateSpan(first, last or first + length)
    if days and days not in (span.days, span.days - 1):  # Counting nights for days is a slip, not a conflict.
        raise InvalidError(f"Those dates make {span.days} days, not {days}. Give end_date or days, not both.")
    return span


def _ends(start: str | None, end: str | None, today: date, trip: Trip | None) -> tuple[date | None, date | None]:
    try:
        first = _date(start, "start_date", today, trip) if start else None
    except InvalidError:
        with suppress(PhraseError):
            return read_date_range(f"{start} to {end}" if end else str(start), today)
        raise
    if not end:
        return first, None
    last = _date(end, "end_date", today, None if first else trip, not_before=first)
    begins = first or (trip.start_date if trip and trip.span.days < _LONGEST_UNSAID.days else last)
    if last.year > begins.year and last - begins > _LONGEST_UNSAID and str(last.year) not in end:
        raise InvalidError(f"The end ({end}) comes before the start. If it is a year later, give the year.")
    return first, last


def _date(phrase: str, argument: str, today: date, trip: Trip | None, not_before: date | None = None) -> date:
    try:
        if trip and not (trip.provisional and argument == "start_date"):
            return _near_trip(phrase, argument, today, trip)
        return read_date(phrase, today, not_before)
    except AmbiguousDayError as error:
        choices = {f"{wording.short_date(day)} {day.year}": {argument: str(day)} for day in error.readings[:8]}
        raise ChoiceError("ambiguous", str(error), choices) from None
    except PhraseError as error:
        raise InvalidError(f"{argument}: {error}") from None


def _near_trip(phrase: str, argument: str, today: date, trip: Trip) -> date:
    """`the 12th` or `Day 5` adjusts the trip where it stands; any other date is the next such."""
    try:
        day = read_day(phrase, today, trip.span)
    except NoSuchDayError:
        week_before = max(today, trip.start_date - timedelta(6))
        return read_date(phrase, today, trip.end_date if argument == "end_date" else week_before)
    near = trip.start_date - _NEAR_THE_TRIP <= day <= trip.end_date + _NEAR_THE_TRIP
    if near and (day >= today or trip.start_date < today):
        return day
    try:
        return read_date(phrase, today, max(today, trip.start_date) if argument == "end_date" else None)
    except PhraseError:
        return day


def _refuse_the_past(span: DateSpan, today: date) -> None:
    if span.first >= today:
        return
    first = span.first + relativedelta(year=today.year)
    first += relativedelta(years=int(first < today))
    dates = {"start_date": str(first), "end_date": None, "days": span.days}
    message = f"{span.first.day} {span.first:%b %Y} is in the past; today is {today.day} {today:%b %Y}."
    raise ChoiceError("in_the_past", message, {f"{first.day} {first:%b %Y}": dates})
