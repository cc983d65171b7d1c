"""Dates as spreadsheets write them in other western languages: `Fr, 8. Januar 2027`, `8 de enero de 2027`."""

import re
from functools import cache
from typing import Final

from babel.dates import get_day_names, get_month_names

from trip_designer.text import fold

_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
_WIDTHS: Final = ("wide", "abbreviated")
_OPENING_WORD = re.compile(r"([^\W\d][\w-]*)\.?,? (?=\d)")
_DAY_AND_MONTH = re.compile(r"(\d\d?)(?:\.|er|º)?[ -]?(?:de )?([^\W\d]{3,})\.?(?: de(?= \d))?")
_IN_FIGURES = re.compile(r"\d+[./]\d+|\d+-\d+-\d")


def in_english(text: str) -> str:
    """With the month's English name and no foreign weekday. Any other text comes back as it is."""
    opening = _OPENING_WORD.match(text)
    rest = text[opening.end() :] if opening and fold(opening[1]) in _weekdays() else text
    if (found := _DAY_AND_MONTH.match(rest)) and (month := _months().get(fold(found[2]))):
        joint = "-" if rest[found.end() :].startswith("-") else " "
        return f"{found[1]}{joint}{month}{rest[found.end() :]}"
    return rest if _IN_FIGURES.match(rest) else text


@cache
def _months() -> dict[str, str]:
    english = get_month_names(locale="en")
    return {
        fold(name): english[number]
        for language in _LANGUAGES
        for width in _WIDTHS
        for number, name in get_month_names(width, locale=language).items()
    }


@cache
def _weekdays() -> set[str]:
    names = (get_day_names(width, locale=language) for language in _LANGUAGES for width in _WIDTHS)
    return {fold(name) for week in names for name in week.values()}
