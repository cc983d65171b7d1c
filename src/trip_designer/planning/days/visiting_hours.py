"""When to go to a place: while it is open, and at an hour that suits it."""

import re
from datetime import date, datetime, time, timedelta
from math import acos, cos, degrees, radians, tan
from zoneinfo import ZoneInfo

from trip_designer.geo import Point
from trip_designer.phrases.hours import Span
from trip_designer.places.place import Place
from trip_designer.planning.days.pace import DAYTIME_ENDS, HOUR, NIGHT_ENDS, rounded_up

_MORNING = 8 * HOUR + 30
_INDOOR_HOURS = (10 * HOUR, 17 * HOUR)
_EVENING = (19 * HOUR, NIGHT_ENDS)
_DINNER = (19 * HOUR, 21 * HOUR + 15)
_LATE_OPENING_ENDS = 19 * HOUR
_INDOORS = {"museum", "gallery", "shopping", "wellness", "entertainment"}
_NEEDS_DAYLIGHT = {"nature", "beach", "park", "garden", "adventure", "wildlife", "viewpoint", "historic"}
_NIGHT_NAME = re.compile(r"\b(night|evening)\b", re.IGNORECASE)
_NIGHT_TRADE = re.compile(r"\b(night (market|bazaar)|evening street food)", re.IGNORECASE)


def visiting_hours(place: Place, minutes: int, day: date, sunset: int, *, any_hour: bool) -> list[Span]:
    """`any_hour` gives up the best hour and the season, for a place that has to be fitted in."""
    if not (any_hour or place.in_season_on(day)):
        return []
    spans = place.hours.on(day) if place.hours else None
    known = spans is not None
    opening = [(0, NIGHT_ENDS)] if spans is None else spans
    special = _special_hour(place, minutes, sunset)
    daytime = _daytime(place, sunset, known=known)
    wishes = [special or daytime, (_MORNING, NIGHT_ENDS) if known else (_MORNING, DAYTIME_ENDS)]
    if any_hour and special not in (_EVENING, _DINNER):
        wishes = [(_MORNING, NIGHT_ENDS if known else max(DAYTIME_ENDS, wishes[0][1]))]
    for earliest, latest in wishes:
        windows = [(rounded_up(max(opens, earliest)), min(closes, latest)) for opens, closes in opening]
        if long_enough := [(opens, closes) for opens, closes in windows if closes - opens >= minutes]:
            return long_enough
    return []


def sunset_at(point: Point, day: date, zone: str) -> int:
    """By the local clock, to the nearest half hour, and within bounds that keep polar days plannable."""
    declination = radians(-23.44 * cos(radians(360 / 365 * (day.timetuple().tm_yday + 10))))
    half_day = degrees(acos(min(1, max(-1, -tan(radians(point.lat)) * tan(declination)))))
    offset = (ZoneInfo(zone).utcoffset(datetime.combine(day, time(12))) or timedelta()) / timedelta(minutes=1)
    noon = (12 * HOUR + offset - 4 * point.lon) % (24 * HOUR)
    return min(max(round((noon + 4 * half_day) / 30) * 30, 15 * HOUR + 30), 21 * HOUR + 30)


def _special_hour(place: Place, minutes: int, sunset: int) -> Span | None:
    if place.kind == "eat":
        return _DINNER
    if place.category == "nightlife" or _NIGHT_NAME.search(place.name) or _NIGHT_TRADE.search(place.description):
        return _EVENING
    if place.category == "viewpoint" and "sunset" in f"{place.name} {place.description}".lower():
        return sunset - minutes, sunset + 30
    return None


def _daytime(place: Place, sunset: int, *, known: bool) -> Span:
    if not known and place.category in _INDOORS:
        return _INDOOR_HOURS
    ends = _LATE_OPENING_ENDS if known else DAYTIME_ENDS
    return _MORNING, min(ends, sunset) if place.category in _NEEDS_DAYLIGHT else ends
