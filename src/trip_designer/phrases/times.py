"""Times of day, and telling the time in a phrase from its day."""

import re
from datetime import date, datetime, time
from enum import Enum
from functools import lru_cache

from trip_designer.phrases.calendars import Calendar, DateSpan
from trip_designer.phrases.clock_grammar import DAY, clock_readings, plain_time
from trip_designer.phrases.day_grammar import names_a_day
from trip_designer.phrases.errors import unreadable
from trip_designer.phrases.words import LONGEST_PHRASE, tidy


class PartOfDay(Enum):
    MORNING = "morning"
    AFTERNOON = "afternoon"
    EVENING = "evening"
    NIGHT = "night"

    @property
    def start(self) -> time:
        return _HOURS[self][0]

    @property
    def end(self) -> time:
        return _HOURS[self][1]


_HOURS = {
    PartOfDay.MORNING: (time(9), time(12)),
    PartOfDay.AFTERNOON: (time(14), time(18)),
    PartOfDay.EVENING: (time(19), time(22)),
    PartOfDay.NIGHT: (time(21), time(23, 59)),
}
_PARTS = "morning|afternoon|evening|night"
_PART = re.compile(rf"(?:sometime )?({_PARTS})s?(?: time)?")
_RANGE_JOINT = re.compile(r" to | and | ?(?:->|-|→) ?")
_SAYS_TIME = re.compile(
    rf"\d[:.h]\d\d|\d ?(?:[ap]\.? ?m?|h|hrs|hours|ish)\b|@|time|noon|mid ?day|clock|{_PARTS}"
    r"|\d [0-5]\d$|\b(?:at|around|past|half|quarter)\b"
)
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)[Tt ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)?")
_THIS_PART = re.compile(rf"\b(?:toni(?:ght|te)|this ({_PARTS}))\b", re.IGNORECASE)
_COUNTED_PART = re.compile(
    r"(?:^|(?<=the )|(?<=our )|(?<=my )|(?<=on )|(?<=to )|(?<=\d )|(?<=[ap]m ))"
    rf"(first|second|third|[a-z]+(?<!mon)th|[1-3](?:st|nd|rd)|last|final|penultimate) ({_PARTS})\b",
    re.IGNORECASE,
)
_IDLE_WORDS = re.compile(r"^(?:(?:(?:on )?the (?=at )|(?:at|on|@|-) ))+|(?: (?:on|of|the|-))+$|,$", re.IGNORECASE)
_MOST_WORDS = 14
_LAST_SMALL_HOUR = time(5)
# Whether words are shaped like a day does not depend on the date, so any calendar will do.
_ANY_CALENDAR = Calendar(date(2000, 1, 1), date(2000, 1, 1), DateSpan(date(2000, 1, 1), date(2000, 1, 7)))


def read_time(phrase: str | int | float, near: time | None = None) -> time | PartOfDay:
    """With no am or pm, the reading nearer `near`; else 1-6 are pm, 7-11 am and 12 is noon."""
    # JSON turns 19.30 into 19.3. Other fractions, such as 7.5, could be minutes or a share of an hour.
    is_half_past = isinstance(phrase, float) and round(phrase % 1, 6) == 0.3
    text = plain_time(tidy(f"{phrase:.2f}" if is_half_past else phrase))
    if part := _PART.fullmatch(text):
        return PartOfDay(part[1])
    if readings := clock_readings(text):
        return _time(_likeliest(readings, near))
    raise unreadable(phrase, "a time", '"7:30pm", "19:30" or "morning"')


def read_time_range(phrase: str, near: time | None = None) -> tuple[time, time]:
    """A start and an end; an end before the start is on the next day. An am or pm at one end settles the other."""
    if not (ends := _range_readings(phrase)):
        raise unreadable(phrase, "a range of times", '"2-4pm" or "13:10 to 16:40"')
    starts, stops = ends
    if len(stops) == 1:
        return _time(min(starts, key=lambda start: (stops[0] - start - 1) % DAY)), _time(stops[0])
    start = _likeliest(starts, near)
    return _time(start), _time(min(stops, key=lambda stop: (stop - start - 1) % DAY))


@lru_cache(maxsize=1024)
def split_day_and_time(phrase: str) -> tuple[str | None, str | None]:
    """The day and the time (or range of times) in a phrase. One with no time in it comes back whole, as the day."""
    if iso := _ISO.fullmatch(phrase.strip()):
        # Seconds mark 10:30 as 24-hour, which a leading zero or an hour past 12 does for the others.
        return iso[1], iso[2] + (":00" if "10" <= iso[2] < "13" else "")
    if len(phrase) > LONGEST_PHRASE or not _SAYS_TIME.search(tidy(phrase)):
        return phrase, None
    if _names_a_time(phrase) and not _COUNTED_PART.search(phrase):
        return None, phrase.strip()
    spelled_out = _COUNTED_PART.sub(r"\1 day \2", _THIS_PART.sub(lambda part: f"today {part[1] or 'night'}", phrase))
    if names_a_day(spelled_out, _ANY_CALENDAR) or not (halves := _halves(spelled_out.split())):
        return phrase, None
    day, clock = halves
    if "night" in tidy(spelled_out).split() and _is_small_hours(clock):
        return f"the day after {day}", clock
    # "Dinner tonight" and "on our first night" mean the evening, not nine o'clock.
    return day, "evening" if spelled_out != phrase and plain_time(tidy(clock)) == "night" else clock


def _halves(words: list[str]) -> tuple[str, str] | None:
    """The shortest run of words that is a day and leaves a time, so that `Friday 7 10 pm` is at 19:10."""
    for length in range(1, len(words) if len(words) <= _MOST_WORDS else 0):
        for start in range(len(words) - length + 1):
            day = " ".join(words[start : start + length]).strip(",")
            clock = _IDLE_WORDS.sub("", rest := " ".join(words[:start] + words[start + length :]))
            is_time = _SAYS_TIME.search(tidy(rest)) and _names_a_time(clock)
            if is_time and not tidy(day).isdigit() and names_a_day(day, _ANY_CALENDAR):
                return day, clock
    return None


def _names_a_time(phrase: str) -> bool:
    text = plain_time(tidy(phrase))
    return bool(_PART.fullmatch(text) or clock_readings(text) or _range_readings(phrase))


def _is_small_hours(phrase: str) -> bool:
    readings = clock_readings(plain_time(tidy(phrase)))
    return len(readings) == 1 and _time(readings[0]) <= _LAST_SMALL_HOUR


def _range_readings(phrase: str) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
    text = tidy(phrase)
    is_between = text.startswith("between ")
    text = text.removeprefix("between ")
    for joint in _RANGE_JOINT.finditer(text):
        start, end = plain_time(text[: joint.start()]), plain_time(text[joint.end() :])
        starts, stops = clock_readings(start), clock_readings(end)
        if starts and stops and (is_between or joint[0] != " and "):
            return starts, stops
    return None


def _likeliest(readings: tuple[int, ...], near: time | None) -> int:
    return min(readings, key=lambda minutes: abs(minutes - near.hour * 60 - near.minute)) if near else readings[0]


def _time(minutes: int) -> time:
    return time(*divmod(minutes, 60))


def unambiguous(clock: time | datetime) -> str:
    """A time for a tool's argument. It has AM or PM, because a bare `07:30` may be read as the evening."""
    return f"{clock:%I:%M %p}"
