"""Days and times as said, resolved against the trip."""

import re
from datetime import date, time, timedelta

from trip_designer.phrases.days import read_day
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.phrases.times import PartOfDay, read_time
from trip_designer.tools.refusals import ChoiceError
from trip_designer.tools.tool import Context
from trip_designer.trip import wording
from trip_designer.trip.rules import YEARS, InvalidError
from trip_designer.trip.slots import DAY_STARTS, LAST_START, free_slot
from trip_designer.trip.trip import Trip

Wanted = time | PartOfDay | None


def day_said(phrase: str | int, context: Context, argument: str = "day") -> date:
    """The date, which may lie outside the trip."""
    trip = context.trip
    try:
        day = read_day(phrase, context.today, trip.span)
    except AmbiguousDayError as error:
        choices = {wording.trip_day(trip, reading): {argument: str(reading)} for reading in error.readings[:8]}
        raise ChoiceError("ambiguous", str(error), choices) from None
    except NoSuchDayError as error:
        raise ChoiceError("outside_trip", f"{error} The trip is {wording.trip_dates(trip)}.", {}) from None
    except PhraseError as error:
        raise InvalidError(f"{argument}: {error}") from None
    if day.year not in YEARS:
        raise ChoiceError("outside_trip", f"That is far outside the trip, {wording.trip_dates(trip)}.", {})
    return day


def time_said(phrase: str | float | None, near: time | None = None) -> Wanted:
    return None if phrase is None else read_time(phrase, near)


def new_time_said(phrase: str | float, old: time | None) -> Wanted:
    """A bare `8` is read near the old time, but `10:00` is how a timetable writes the morning."""
    return time_said(phrase, None if re.fullmatch(r"1[0-2]:\d\d", str(phrase)) else old)


def clock_said(phrase: str | float | None, otherwise: time) -> time:
    """A time that needs no free slot; a bare hour is read near the usual one."""
    wanted = None if phrase is None else new_time_said(phrase, otherwise)
    return wanted.start if isinstance(wanted, PartOfDay) else otherwise if wanted is None else wanted


def window(wanted: Wanted) -> tuple[time, time]:
    """The earliest and the latest start that would do."""
    if isinstance(wanted, time):
        return wanted, wanted
    if wanted is None:
        return DAY_STARTS, LAST_START
    return wanted.start, wanted.end if wanted.end > wanted.start else time(23, 30)


def start_time(trip: Trip, day: date, length: timedelta, wanted: Wanted) -> time:
    earliest, latest = window(wanted)
    slot = None if isinstance(wanted, time) else free_slot(trip, day, length, earliest, latest)
    return earliest if slot is None else slot


def fits(clock: time, wanted: Wanted) -> bool:
    earliest, latest = window(wanted)
    return wanted is None or earliest <= clock <= latest


def length_said(minutes: int | None, otherwise: timedelta) -> timedelta:
    if minutes is not None and not 0 < minutes <= 366 * 24 * 60:
        raise InvalidError("duration_minutes: should be at least a minute and at most a year.")
    return otherwise if minutes is None else timedelta(minutes=minutes)
