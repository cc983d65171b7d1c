"""The towns that imported items take place in."""

import re
from collections.abc import Callable
from functools import cache

from trip_designer.exchange.items import Item
from trip_designer.geo import Point, distance_km
from trip_designer.trip.segment import Area

_STATION_CODE = re.compile(r" ?\([A-Z]{3}\)")
_BRACKETED_CODE = re.compile(r"\(([A-Z]{3})[/)]")
_TOWN_AFTER_AN_AIRPORT = re.compile(r"\b(?:Airport|International|Intl)\b.{0,9}\(([^()]{4,30})\)$")
_AIRPORT_CODE = re.compile(r"\b[A-Z]{3}\b")
_STREET = re.compile(r"^[^,\d]*\d[^,]*, (?=.*,)(?:\d[\d-]* )?")
"""Names no town; without it, the addresses in one town are one look-up."""
_NO_TOWN = {"new", "san", "los", "las", "the", "st", "santa", "são", "sao", "de", "la", "el"}
_FARTHEST_OVERLAND_KM = 3_500
_MOST_WORDS_IN_A_TOWN = 3


class Towns:
    def __init__(self, named: Callable[[str], Area | None], around: Callable[[Point], Area | None]) -> None:
        self._named, self._around = cache(named), cache(around)

    def of(self, item: Item) -> tuple[Area | None, Area | None]:
        """Where an item is, or starts; and where a transport ends."""
        if item.kind != "transport":
            return self._at(item.point) or self.named(_STREET.sub("", item.location or "")), None
        if item.mode == "flight":
            return self.of_airport(item.origin), self.of_airport(item.destination)
        start, end = self.of_station(item.origin), self.of_station(item.destination)
        if item.mode and start and end and distance_km(start.point, end.point) > _FARTHEST_OVERLAND_KM:
            return None, None  # One of them is a namesake, and nothing says which.
        return start, end

    def named(self, text: str | None) -> Area | None:
        return self._named(text) if text else None

    def _at(self, point: Point | None) -> Area | None:
        return self._around(Point(round(point.lat, 2), round(point.lon, 2))) if point else None

    def of_airport(self, text: str | None) -> Area | None:
        """A code in brackets is surer than the name before it, and any code than the name's first words."""
        codes = [] if text and text.isupper() and " " in text else _AIRPORT_CODE.findall(text or "")
        names = [*_BRACKETED_CODE.findall(text or ""), text, *codes, *_TOWN_AFTER_AN_AIRPORT.findall(text or "")]
        return next(filter(None, map(self.named, names)), None) or self.of_station(text)

    def of_station(self, text: str | None) -> Area | None:
        """A station's name opens with its town's, and its three letters are no airport code.

        `Hook of Holland` is one name, and no station in Hook.
        """
        name = _STATION_CODE.sub("", text or "")
        words = re.findall(r"[^\s,/()-]+", name)[:_MOST_WORDS_IN_A_TOWN]
        shortest = words.index("of") + 2 if "of" in words else 1
        openings = (" ".join(words[:length]) for length in range(len(words), shortest - 1, -1))
        names = (name, name.partition(" (")[0], *(opening for opening in openings if opening.lower() not in _NO_TOWN))
        return next(filter(None, map(self.named, names)), None)
