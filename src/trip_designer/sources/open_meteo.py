"""Daily forecasts from Open-Meteo."""

import time
from collections.abc import Iterator
from datetime import date
from itertools import zip_longest
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from trip_designer import progress
from trip_designer.geo import Point
from trip_designer.settings import Settings
from trip_designer.sources.cached_lookup import CachedLookup
from trip_designer.sources.http import Fetcher, expecting_shape
from trip_designer.store.cache import Cache
from trip_designer.store.database import Database

SOURCE = "Open-Meteo (CC BY 4.0)"
URL = "https://open-meteo.com/"
FORECAST_DAYS = 16
FRESH_SECONDS = 3 * 3600
_USABLE_SECONDS = 3 * 24 * 3600
"""An older forecast is not shown, even when no newer one can be had."""
_SERVICE = "Open-Meteo"

_Degrees = Annotated[float, Field(ge=-95, le=65)] | None


class Forecast(NamedTuple):
    day: date
    high_c: float
    low_c: float
    code: int | None
    """The WMO's code for the day's most severe weather."""
    rain_mm: float | None
    rain_chance: float | None
    fetched: date


class _Daily(BaseModel):
    time: list[date]
    temperature_2m_max: list[_Degrees]
    temperature_2m_min: list[_Degrees]
    weather_code: list[int | None] = []
    precipitation_sum: list[Annotated[float, Field(ge=0, le=5000)] | None] = []
    precipitation_probability_max: list[Annotated[float, Field(ge=0, le=100)] | None] = []

    def forecasts(self, fetched: date) -> Iterator[Forecast]:
        """The last days often have no figures yet."""
        temperatures = (self.temperature_2m_max, self.temperature_2m_min)
        rows = zip_longest(*temperatures, self.weather_code, self.precipitation_sum, self.precipitation_probability_max)
        for day, (high, low, code, rain, chance) in zip(self.time, rows, strict=False):
            if high is not None and low is not None:
                yield Forecast(day, high, low, code, rain, chance, fetched)


class OpenMeteo:
    def __init__(self, settings: Settings, fetcher: Fetcher, database: Database) -> None:
        self._settings = settings
        self._fetcher = fetcher
        self._cache = Cache(database, "forecasts")

    def forecast(self, point: Point) -> tuple[dict[date, Forecast], list[str]]:
        """By local date, and any warnings."""
        missing = "The forecast may be old or missing."
        lookup = CachedLookup(live=self._settings.live_sources, fresh_seconds=FRESH_SECONDS, missing=missing)
        key = f"{point.lat:.2f},{point.lon:.2f}"
        saved = lookup.gather(self._cache, [key], lambda _: {key: self._fetch(point)}).get(key)
        if saved is None or time.time() - saved["fetched"] > _USABLE_SECONDS:
            return {}, lookup.warnings
        forecasts = _Daily.model_validate(saved["daily"]).forecasts(date.fromtimestamp(saved["fetched"]))
        return {forecast.day: forecast for forecast in forecasts}, lookup.warnings

    def _fetch(self, point: Point) -> dict[str, Any]:
        progress.report("Fetching the forecast from Open-Meteo")
        where = {"latitude": round(point.lat, 3), "longitude": round(point.lon, 3), "timezone": "auto"}
        what = {"forecast_days": str(FORECAST_DAYS), "daily": ",".join(list(_Daily.model_fields)[1:])}
        url = f"{self._settings.weather_url.rstrip('/')}/v1/forecast"
        reply = self._fetcher.json(url, {name: str(value) for name, value in (where | what).items()}, service=_SERVICE)
        with expecting_shape(_SERVICE):
            return {"fetched": time.time(), "daily": _Daily.model_validate(reply["daily"]).model_dump(mode="json")}
