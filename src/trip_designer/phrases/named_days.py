"""Days known by name. Those that differ by country or follow the moon are left out, and so refused."""

from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter

from trip_designer.phrases.calendars import on_or_after

_THURSDAY = 3


def _fixed(month: int, day: int) -> Callable[[int], date]:
    return lambda year: date(year, month, day)


def _from_easter(days: int) -> Callable[[int], date]:
    return lambda year: easter(year) + timedelta(days)


def _from_thanksgiving(days: int) -> Callable[[int], date]:
    return lambda year: on_or_after(date(year, 11, 22), _THURSDAY) + timedelta(days)


# Each pattern is matched after apostrophes are dropped, and may be followed by "day".
NAMED_DAYS = {
    "new ?years?": _fixed(1, 1),
    "(?:st |saint )?valentines?": _fixed(2, 14),
    "(?:st|saint) (?:patrick|paddy)s?": _fixed(3, 17),
    "april fools": _fixed(4, 1),
    "earth day": _fixed(4, 22),
    "anzac day": _fixed(4, 25),
    "may day|international workers day": _fixed(5, 1),
    "juneteenth": _fixed(6, 19),
    "canada day": _fixed(7, 1),
    "bastille day": _fixed(7, 14),
    "gandhi jayanti": _fixed(10, 2),
    "halloween": _fixed(10, 31),
    "bonfire night|guy fawkes(?: night)?": _fixed(11, 5),
    "christmas eve": _fixed(12, 24),
    "christmas": _fixed(12, 25),
    "boxing day": _fixed(12, 26),
    "new ?years? eve|nye|hogmanay": _fixed(12, 31),
    "mardi gras|shrove tuesday": _from_easter(-47),
    "good friday": _from_easter(-2),
    "easter(?: sunday)?": _from_easter(0),
    "easter monday": _from_easter(1),
    "thanksgiving": _from_thanksgiving(0),
    "black friday": _from_thanksgiving(1),
}
