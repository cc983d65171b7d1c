"""Finds a named place or an address with Photon, a geocoder over OpenStreetMap."""

import re
from typing import Annotated

from pydantic import BaseModel, Field
from rapidfuzz import fuzz

from trip_designer.geo import Point, distance_km
from trip_designer.sources.http import Fetcher, Params, expecting_shape
from trip_designer.text import fold

_SERVICE = "Photon"
_FARTHEST_KM = 50
_SAME_NAME = 88
_SAME_SITE_KM = 1
_NOT_A_SITE = {"boundary", "place"}
"""OpenStreetMap's keys for towns and districts. Of those, only a house or a square can be pinned."""
_KINDS_OF_PLACE = {"the", "hotel", "hostel", "restaurant", "restaurante", "ristorante", "cafe", "bar", "guesthouse"}


class _Properties(BaseModel):
    name: str = ""
    street: str = ""
    housenumber: str = ""
    city: str = ""
    osm_key: str = ""
    osm_value: str = ""


class _Geometry(BaseModel):
    coordinates: tuple[Annotated[float, Field(ge=-180, le=180)], Annotated[float, Field(ge=-90, le=90)]]


class _Feature(BaseModel):
    geometry: _Geometry
    properties: _Properties

    @property
    def point(self) -> Point:
        return Point(*reversed(self.geometry.coordinates))

    def is_called(self, text: str) -> bool:
        about = self.properties
        if about.osm_key in _NOT_A_SITE and about.osm_value not in ("house", "square"):
            return False
        name, asked = (_distinctive_words(words.partition(",")[0], about.city) for words in (about.name, text))
        return bool(name) and fuzz.token_sort_ratio(name, asked) >= _SAME_NAME

    def is_at(self, text: str) -> bool:
        street, number = fold(self.properties.street), re.search(r"\d+", self.properties.housenumber)
        is_that_house = number and number[0] in re.findall(r"\d+", text)
        return bool(street and is_that_house) and fuzz.partial_ratio(street, fold(text)) >= _SAME_NAME


class Photon:
    def __init__(self, url: str, fetcher: Fetcher) -> None:
        self._url = f"{url.rstrip('/')}/api"
        self._fetcher = fetcher

    def find(self, text: str, near: Point) -> Point | None:
        """Photon always offers something, so only a match close by counts, and not one of a chain's many branches."""
        params: Params = {"q": text, "lat": round(near.lat, 3), "lon": round(near.lon, 3), "limit": 5, "lang": "en"}
        reply = self._fetcher.json(self._url, params, service=_SERVICE)
        with expecting_shape(_SERVICE):
            features = [_Feature.model_validate(feature) for feature in reply["features"]]
        close = [feature for feature in features if distance_km(feature.point, near) <= _FARTHEST_KM]
        if house := next((feature for feature in close if feature.is_at(text)), None):
            return house.point
        named = [feature for feature in close if feature.is_called(text)]
        rivals = (other for other in named[1:] if other.properties.osm_value == named[0].properties.osm_value)
        in_doubt = any(distance_km(other.point, named[0].point) > _SAME_SITE_KM for other in rivals)
        return named[0].point if named and not in_doubt else None


def _distinctive_words(name: str, town: str) -> str:
    """`Hotel Avenida Palace Lisbon` is the `Avenida Palace`."""
    return " ".join(word for word in fold(name).split() if word not in _KINDS_OF_PLACE and word != fold(town))
