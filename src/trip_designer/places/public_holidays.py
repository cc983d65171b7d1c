"""Public holidays, from the `holidays` package."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache

from trip_designer.places.location import Location
from trip_designer.text import fold


def holidays_on(day: date, location: Location) -> list[str]:
    """The country's, and those of its state or region where the package knows that by the same name."""
    return _year(location.country_code, location.region or "", day.year).get(day, [])


@lru_cache(maxsize=256)
def _year(country_code: str, region: str, year: int) -> Mapping[date, list[str]]:
    import holidays

    try:
        aliases = holidays.country_holidays(country_code).subdivisions_aliases
    except NotImplementedError:
        return {}
    subdivision = next((code for name, code in aliases.items() if fold(name) == fold(region)), None)
    calendar = holidays.country_holidays(country_code, subdivision, years=year, language="en_US")
    # Sweden's law counts every Sunday, which is no news to a traveller.
    return {day: [name for name in calendar.get_list(day) if name != "Sunday"] for day in list(calendar)}
