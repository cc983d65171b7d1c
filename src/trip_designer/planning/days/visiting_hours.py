"""When to go to a place: while it is open, and at an hour that suits it."""

from datetime import date, time
from functools import lru_cache
from typing import NamedTuple

from astral import Observer, sun

from trip_designer.geo import Point
from trip_designer.phrases.hours import Span
from trip_designer.places.climate import typical_weather
from trip_designer.places.place import Place
from trip_designer.planning.days.pace import DAYTIME_ENDS, HOUR, NIGHT_ENDS, Meal, minute_of, rounded_up
from trip_designer.resources import document
from trip_designer.text import fold

_MORNING = 8 * HOUR
_LAST_MORNING_START = 11 * HOUR + 30
_WHOLE_DAY_OUT = 5 * HOUR
_INDOOR_HOURS = (10 * HOUR, 17 * HOUR)
_LATE_OPENING_ENDS = 19 * HOUR
DUSK = 40
"""A sunset is worth watching for this many minutes more."""
_TEATIME = (14 * HOUR, 19 * HOUR)
_BARS_OPEN = 19 * HOUR
_EARLIEST_SUNSET, _LATEST_SUNSET = 15 * HOUR + 30, 21 * HOUR + 30
_INDOORS = {"museum", "gallery", "shopping", "wellness", "entertainment"}
_NEEDS_DAYLIGHT = {"nature", "beach", "park", "garden", "adventure", "wildlife", "viewpoint", "historic"}
_OUT_IN_THE_SUN = _NEEDS_DAYLIGHT - {"beach"} | {"landmark", "neighbourhood"}
HOT_FROM_C = 35
_HEAT = (13 * HOUR + 30, 17 * HOUR)


class Sky(NamedTuple):
    sunset: int
    is_hot: bool
    """The month's afternoons are typically too hot for walking about."""


def visiting_hours(place: Place, minutes: int, day: date, sky: Sky, free: Span, *, any_hour: bool) -> list[Span]:
    """The spans within the `free` hours. `any_hour` gives up the best hour and the season, to fit a place in."""
    if not (any_hour or place.in_season_on(day)):
        return []
    known = place.hours.on(day) if place.hours else None
    for wish in _preferred_hours(place, minutes, sky, known=known is not None, any_hour=any_hour):
        opening = _within([(0, NIGHT_ENDS)] if known is None else known, wish, minutes)
        if spans := _within(opening, free, minutes):
            if not (bad := _bad_hours(place, day, sky)):
                return spans
            better = _within(spans, (0, bad[0]), minutes) + _within(spans, (bad[1], NIGHT_ENDS), minutes)
            if better or any_hour or minutes >= _WHOLE_DAY_OUT:
                return better or spans
    return []


def meal_hours(place: Place, minutes: int, day: date, meal: Meal, free: Span) -> list[Span]:
    """When a meal of that length can be had there. With no known hours, a restaurant is taken to serve both."""
    known = place.hours.on(day) if place.hours else None
    its_meal = "dinner" if "evening" in place.tags else "lunch" if place.is_sight and known is None else meal.name
    if its_meal != meal.name or not place.in_season_on(day):
        return []
    wish = (meal.earliest, meal.latest + minutes)
    return _within(_within([wish] if known is None else known, wish, minutes), free, minutes)


@lru_cache(maxsize=1024)
def sky_at(point: Point, day: date, zone: str) -> Sky:
    weather = typical_weather(point, day.month)
    return Sky(sunset_at(point, day, zone), is_hot=weather is not None and weather.high_c >= HOT_FROM_C)


def sunset_at(point: Point, day: date, zone: str) -> int:
    """By the local clock, and within bounds that keep polar days plannable."""
    observer = Observer(*point)
    try:
        sets = sun.sunset(observer, day, zone)
    except ValueError:  # The sun stays up or down all day.
        return _LATEST_SUNSET if sun.elevation(observer, sun.noon(observer, day, zone)) > 10 else _EARLIEST_SUNSET
    minutes = rounded_up(sets.hour * HOUR + sets.minute)
    return _LATEST_SUNSET if minutes < 6 * HOUR else min(max(minutes, _EARLIEST_SUNSET), _LATEST_SUNSET)


def is_for_the_evening(place: Place) -> bool:
    return "evening" in place.tags or place.category == "nightlife"


def _bad_hours(place: Place, day: date, sky: Sky) -> Span | None:
    """Those of the week's main service at a place of worship, or of the heat at a place with no roof."""
    if place.category == "religious":
        for service in document("place_words.yaml")["weekly_services"]:
            if service["day"] == f"{day:%a}" and set(fold(place.name).split()) & set(service["at"]):
                return minute_of(time.fromisoformat(service["from"])), minute_of(time.fromisoformat(service["to"]))
    return _HEAT if sky.is_hot and _is_out_in_the_sun(place) else None


def _is_out_in_the_sun(place: Place) -> bool:
    return place.category in _OUT_IN_THE_SUN and "indoor" not in place.tags


def _preferred_hours(place: Place, minutes: int, sky: Sky, *, known: bool, any_hour: bool) -> list[Span]:
    """The hours that would do, the best first."""
    whenever, sunset = (_MORNING, NIGHT_ENDS if known else DAYTIME_ENDS), sky.sunset
    if is_for_the_evening(place):
        dark = max(sunset, DAYTIME_ENDS) if place.category == "viewpoint" else DAYTIME_ENDS
        evening = (_BARS_OPEN if place.category == "nightlife" else dark, NIGHT_ENDS)
        return [evening, (DAYTIME_ENDS - HOUR, NIGHT_ENDS), *([whenever] if any_hour else [])]
    daytime = _daytime(place, sky, known=known)
    if "sunset" in place.tags:
        return [(sunset + 5 - minutes, sunset + DUSK), daytime, *([whenever] if any_hour else [])]
    if "snack" in place.tags:
        return [_TEATIME, daytime, *([whenever] if any_hour else [])]
    if any_hour:
        return [daytime, whenever]
    morning = (_MORNING, _LAST_MORNING_START + minutes)
    if place.category == "market" or minutes >= _WHOLE_DAY_OUT:
        return [(max(morning[0], daytime[0]), morning[1])]
    return [morning, daytime] if "morning" in place.tags else [daytime]


def _daytime(place: Place, sky: Sky, *, known: bool) -> Span:
    if not known and place.category in _INDOORS:
        return _INDOOR_HOURS
    if sky.is_hot and _is_out_in_the_sun(place):
        return _MORNING, sky.sunset
    ends = _LATE_OPENING_ENDS if known else DAYTIME_ENDS
    return _MORNING, min(ends, sky.sunset) if place.category in _NEEDS_DAYLIGHT and "indoor" not in place.tags else ends


def _within(spans: list[Span] | tuple[Span, ...], bounds: Span, minutes: int) -> list[Span]:
    cut = ((rounded_up(max(opens, bounds[0])), min(closes, bounds[1])) for opens, closes in sorted(spans))
    return [(opens, closes) for opens, closes in cut if closes - opens >= minutes]
