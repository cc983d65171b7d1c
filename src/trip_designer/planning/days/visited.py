"""Which places a trip holds already, so that a plan does not repeat them."""

from collections.abc import Iterable

from trip_designer.places.catalog import Catalog
from trip_designer.places.place import Place
from trip_designer.places.sight_names import partly_named
from trip_designer.planning.days.town import Town
from trip_designer.text import fold
from trip_designer.trip.segment import Segment


class Visited:
    def __init__(self, segments: Iterable[Segment], town: Town, catalog: Catalog) -> None:
        activities = [segment for segment in segments if segment.kind == "activity"]
        self._by_point = {segment.point: segment for segment in activities if segment.point}
        self._by_name = {fold(segment.name): segment for segment in self._by_point.values()}
        unpinned = (s for s in activities if not s.point and not (s.suggested and s.meal))
        for name, segment in {name: s for s in unpinned for name in (s.name, s.location) if name}.items():
            place = catalog.find(name, town.centre)
            self._by_name[fold(place.name if place else name)] = segment
        known = {place.point for place in town.places}
        for segment in (s for s in activities if not (s.suggested or s.meal or s.point in known)):
            if place := partly_named(segment.name, town.places, town.location.name):
                self._by_name.setdefault(fold(place.name), segment)

    def __len__(self) -> int:
        return len(self._by_point) + len(self._by_name)

    def by(self, place: Place) -> Segment | None:
        return self._by_point.get(place.point) or self._by_name.get(fold(place.name))
