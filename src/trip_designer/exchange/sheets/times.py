"""The times of day and the lengths in a sheet's cells. What a bare figure means is settled from its whole column."""

import re
from collections.abc import Iterable
from datetime import time, timedelta
from unicodedata import normalize

from trip_designer.exchange.sheets.tables import plain_number
from trip_designer.phrases.quantities import read_minutes
from trip_designer.phrases.times import PartOfDay, read_time, read_time_range
from trip_designer.phrases.words import LONGEST_PHRASE
from trip_designer.text import fold
from trip_designer.trip.segment import MEAL_TIMES, meal_in

_FRACTION_OF_A_DAY = re.compile(r"0[.,](?:\d|[6-9]\d|\d{3,})")
_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::[0-5]\d(?:\.\d+)?)?")
_WHOLE_HOUR = re.compile(r"([01]?\d|2[0-3]) ?(?:h|Uhr)")
_ONLY_ON_A_24_HOUR_CLOCK = re.compile(r"(?<![\d:.])(?:0\d?|1[3-9]|2[0-3])[:.h]\d\d")
_IDLE_WORDS = re.compile(r"^'|(?<=[:.]\d\d) Uhr$| ?\(approx\.?\)$| ?[-–] ?(?:late|\?)$", re.IGNORECASE)
_NO_TIME = {"", "tbd", "tba", "tbc", "any", "anytime", "flexible"}
_HALF_DAYS = {"am": PartOfDay.MORNING.start, "pm": PartOfDay.AFTERNOON.start}
_MOST_BARE_HOURS = 12


class Times:
    def __init__(self, cells: Iterable[str]) -> None:
        self._on_a_24_hour_clock = any(map(_ONLY_ON_A_24_HOUR_CLOCK.search, cells))

    def read(self, start: str, end: str, name: str, *, is_a_journey: bool) -> tuple[time | None, time | None]:
        """`2:30` is in the afternoon, as in chat, unless the sheet is on the 24-hour clock or it times a journey."""
        near = MEAL_TIMES.get(meal_in(name) or "")
        start, end = (_IDLE_WORDS.sub("", normalize("NFKC", text[:LONGEST_PHRASE])) for text in (start, end))
        if fold(end) in _NO_TIME and re.search(r"\w.*(?:[-–]| to )", start):
            return read_time_range(start, near)
        as_written = near is None and (self._on_a_24_hour_clock or is_a_journey)
        return _clock(start, near, as_written=as_written), _clock(end, near, as_written=as_written)


def _clock(text: str, near: time | None, *, as_written: bool) -> time | None:
    if (word := fold(text)) in _NO_TIME:
        return None
    if usual := MEAL_TIMES.get(word) or _HALF_DAYS.get(word):
        return usual
    if _FRACTION_OF_A_DAY.fullmatch(text):
        return time(*divmod(round(float(text.replace(",", ".")) * 1440) % 1440, 60))
    if (clock := _CLOCK.fullmatch(text)) and (as_written or len(clock[1]) == 2):
        return time(int(clock[1]), int(clock[2]))
    if hour := _WHOLE_HOUR.fullmatch(text):
        return time(int(hour[1]))
    wanted = read_time(text, near)
    return wanted.start if isinstance(wanted, PartOfDay) else wanted


class Lengths:
    """Bare figures are in the heading's unit; with none, they are hours if all are small, and else minutes."""

    def __init__(self, heading: str, cells: Iterable[str]) -> None:
        words = set(fold(heading).split())
        all_small = all((plain_number(cell) or 0) <= _MOST_BARE_HOURS for cell in cells)
        in_hours = words & {"h", "hr", "hrs", "hours"} or (all_small and not words & {"min", "mins", "minutes"})
        self._unit = timedelta(hours=1) if in_hours else timedelta(minutes=1)

    def read(self, cell: str) -> timedelta:
        if parts := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::00)?", cell):
            return timedelta(hours=int(parts[1]), minutes=int(parts[2]))
        number = plain_number(cell)
        return timedelta(minutes=read_minutes(cell)) if number is None else number * self._unit
