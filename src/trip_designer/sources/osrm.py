"""Road times from the table service of an OSRM server that the user names."""

from collections.abc import Sequence
from itertools import product
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from trip_designer.geo import Point
from trip_designer.sources.http import Fetcher, expecting_shape

_SERVICE = "The OSRM server"
_BLOCK = 50
"""A server takes 100 coordinates in a table by default."""
_FURTHEST_SNAP_METRES = 5000

_Figures = list[list[Annotated[float, Field(ge=0, le=1e9)] | None]]


class Road(NamedTuple):
    minutes: float
    km: float | None


class _SnappedPoint(BaseModel):
    distance: float = 0


class _TableReply(BaseModel):
    code: Literal["Ok"]
    durations: _Figures
    distances: _Figures | None = None
    sources: list[_SnappedPoint] = []
    destinations: list[_SnappedPoint] = []

    def road(self, source: int, destination: int) -> Road | None:
        # A point outside the server's map is moved to its nearest road, however far away that is.
        ends = [*self.sources[source : source + 1], *self.destinations[destination : destination + 1]]
        seconds = self.durations[source][destination]
        if seconds is None or any(end.distance > _FURTHEST_SNAP_METRES for end in ends):
            return None
        metres = self.distances[source][destination] if self.distances else None
        return Road(seconds / 60, None if metres is None else metres / 1000)


class Osrm:
    def __init__(self, url: str, fetcher: Fetcher) -> None:
        self._url = url.rstrip("/")
        self._fetcher = fetcher

    def roads(self, points: Sequence[Point]) -> dict[tuple[Point, Point], Road]:
        """From each point to each other, where there is a road. Raises `SourceError`."""
        distinct = list(dict.fromkeys(points))
        if len(distinct) < 2:
            return {}
        blocks = [distinct[first : first + _BLOCK] for first in range(0, len(distinct), _BLOCK)]
        return {pair: road for a, b in product(blocks, blocks) for pair, road in self._table(a, b).items()}

    def _table(self, sources: list[Point], destinations: list[Point]) -> dict[tuple[Point, Point], Road]:
        points, params = sources, {"annotations": "duration,distance"}
        if sources != destinations:
            points = sources + destinations
            params["sources"] = ";".join(map(str, range(len(sources))))
            params["destinations"] = ";".join(map(str, range(len(sources), len(points))))
        coordinates = ";".join(f"{point.lon:.6f},{point.lat:.6f}" for point in points)
        reply = self._fetcher.json(f"{self._url}/table/v1/driving/{coordinates}", params, service=_SERVICE)
        with expecting_shape(_SERVICE):
            table = _TableReply.model_validate(reply)
            return {
                (a, b): road
                for (row, a), (column, b) in product(enumerate(sources), enumerate(destinations))
                if a != b and (road := table.road(row, column))
            }
