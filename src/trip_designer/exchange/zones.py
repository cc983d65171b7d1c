"""Time zones under the names that files give them."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])([01]?\d):?([0-5]\d)?")
_DEEPEST_NAME = 3


@cache
def iana_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime"})


@lru_cache(maxsize=256)
def zone_named(name: str) -> tzinfo | None:
    """An IANA name in any case or after a vendor's prefix, a Windows name, or an offset such as `UTC-07:00`."""
    text = name.strip().lower()
    if offset := _OFFSET.fullmatch(text):
        return timezone(timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)) * int(f"{offset[1]}1"))
    parts = text.replace(" ", "_").split("/")
    endings = ("/".join(parts[-length:]) for length in range(_DEEPEST_NAME, 0, -1))
    return next((ZoneInfo(_names()[ending]) for ending in endings if ending in _names()), None)


def zones_of_towns_in(label: str) -> list[str]:
    """For Outlook's `(GMT+01:00) Amsterdam, Berlin, Bern`."""
    towns = [town.strip().replace(" ", "_").lower() for town in re.split(r"[,/()]", label)]
    return [zone for town in towns if (zone := _towns().get(town))]


def zones_keeping(offsets: dict[datetime, timedelta]) -> list[str]:
    """The zones whose clocks are so far from UTC at these wall times; first the ones that Windows offers."""
    return [
        zone
        for zone in _usual_zones()
        if all(ZoneInfo(zone).utcoffset(local) == offset for local, offset in offsets.items())
    ]


@cache
def _usual_zones() -> list[str]:
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    hubs = [
        "Europe/London",
        "Europe/Berlin",
        "America/New_York",
        "America/Chicago",
        "America/Los_Angeles",
        "Asia/Kolkata",
    ]
    return [zone for zone in dict.fromkeys([*hubs, *WINDOWS_TO_OLSON.values()]) if zone in iana_zones()]


@cache
def _names() -> dict[str, str]:
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    windows = {name: zone for name, zone in WINDOWS_TO_OLSON.items() if zone in iana_zones()}
    return {name.lower().replace(" ", "_"): zone for name, zone in (windows | {z: z for z in iana_zones()}).items()}


@cache
def _towns() -> dict[str, str]:
    return {
        zone.rpartition("/")[2].lower(): zone for zone in sorted(iana_zones()) if "/" in zone and "Etc/" not in zone
    }
