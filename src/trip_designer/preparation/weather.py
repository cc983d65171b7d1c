"""A town's weather on given days: the forecast where there is one, else what is typical of the month."""

import datetime
from collections.abc import Sequence
from datetime import date
from typing import Literal

from pydantic import BaseModel

from trip_designer.places.climate import typical_weather
from trip_designer.places.location import Location
from trip_designer.places.public_holidays import holidays_on
from trip_designer.sources import open_meteo
from trip_designer.sources.open_meteo import FORECAST_DAYS, Forecast, OpenMeteo
from trip_designer.sources.wikivoyage import LICENCE, Wikivoyage
from trip_designer.text import counted

_OWN_CLIMATE_KM = 30
_RAINY_MONTH_DAYS, _RAINY_MONTH_MM = 7, 60
_WET_MM, _WET_CHANCE = 5, 60
_FIRST_RAIN_CODE = 51
_SKIES = {0: "clear", 1: "mostly clear", 2: "partly cloudy", 3: "overcast", 45: "fog", 51: "drizzle"}
_SKIES |= {56: "freezing drizzle", 61: "light rain", 63: "rain", 65: "heavy rain", 66: "freezing rain", 71: "snow"}
_SKIES |= {80: "showers", 82: "heavy showers", 85: "snow showers", 95: "thunderstorms"}
"""Each of the WMO's codes means the same as the nearest one below it here."""


class Weather(BaseModel):
    kind: Literal["forecast", "typical"] = "typical"
    summary: str
    source: str | None = None
    """`None`, like the figures, where nothing is known."""
    url: str | None = None
    as_of: datetime.date | None = None
    high: int | None = None
    low: int | None = None
    wet: bool = False
    """The forecast is wet enough to spend the day under roofs."""
    rainy: bool = False
    """Rain is likely enough to pack for."""


class DayWeather(Weather):
    date: datetime.date
    town: str
    holidays: list[str]


class Forecaster:
    def __init__(self, open_meteo: OpenMeteo, wikivoyage: Wikivoyage) -> None:
        self._open_meteo = open_meteo
        self._wikivoyage = wikivoyage

    def days(self, location: Location, days: Sequence[date], today: date) -> tuple[list[DayWeather], list[str]]:
        """One for each day, and any warnings."""
        soon = any(0 <= (day - today).days < FORECAST_DAYS for day in days)
        forecasts, warnings = self._open_meteo.forecast(location.point) if soon else ({}, [])
        months: dict[int, Weather] = {}
        for month in {day.month for day in days if day not in forecasts}:
            months[month], more = self.typical(location, month)
            warnings = [*warnings, *more]
        return [
            DayWeather(
                date=day,
                town=location.name,
                holidays=holidays_on(day, location),
                **dict(_forecast(forecasts[day]) if day in forecasts else months[day.month]),
            )
            for day in days
        ], warnings

    def typical(self, location: Location, month: int) -> tuple[Weather, list[str]]:
        """The catalog's figures for the place itself, else its guide's chart, else the catalog's for a neighbour."""
        known = typical_weather(location.point, month)
        is_own = known and location.kind != "country" and (known.town == location.name or known.km < _OWN_CLIMATE_KM)
        chart, warnings = (
            (None, []) if is_own else self._wikivoyage.climate(location.name, location.country, location.point)
        )
        if chart:
            low, high, mm = chart.months[month - 1]
            rain = "" if mm is None else f", with {mm:.0f} mm of rain in the month"
            return Weather(
                summary=f"{_degrees(low, high)}{rain}",
                source=f"Wikivoyage: {chart.page.title} ({LICENCE})",
                url=chart.page.url,
                as_of=chart.page.edited,
                high=round(high),
                low=round(low),
                rainy=(mm or 0) >= _RAINY_MONTH_MM,
            ), warnings
        if known is None:
            return Weather(summary="No typical weather is known"), warnings
        rain = f"rain on about {counted(known.wet_days, 'day')} of the month" if known.wet_days else "hardly any rain"
        return Weather(
            summary=f"{_degrees(known.low_c, known.high_c)}, with {rain}{'' if is_own else f' (in {known.town})'}",
            source=known.source,
            as_of=known.as_of,
            high=known.high_c,
            low=known.low_c,
            rainy=known.wet_days >= _RAINY_MONTH_DAYS,
        ), warnings


def _forecast(forecast: Forecast) -> Weather:
    code, mm, chance = forecast.code, forecast.rain_mm, forecast.rain_chance
    falls = (code or 0) >= _FIRST_RAIN_CODE
    sky = next((_SKIES[first] for first in reversed(_SKIES) if code is not None and first <= code), None)
    odds = f"{chance:.0f}% chance of {'snow' if 'snow' in (sky or '') else 'rain'}" if chance and chance >= 20 else None
    summary = ", ".join(filter(None, (sky, _degrees(forecast.low_c, forecast.high_c), odds)))
    return Weather(
        kind="forecast",
        summary=summary[0].upper() + summary[1:],
        source=open_meteo.SOURCE,
        url=open_meteo.URL,
        as_of=forecast.fetched,
        high=round(forecast.high_c),
        low=round(forecast.low_c),
        wet=(mm or 0) >= _WET_MM or ((chance or 0) >= _WET_CHANCE and (falls if mm is None else mm >= 1)),
        rainy=falls or (mm or 0) >= 1,
    )


def _degrees(low: float, high: float) -> str:
    return f"{round(low)} to {round(high)} °C"
