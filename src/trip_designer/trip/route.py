"""The towns of a trip, in order."""

from datetime import date
from typing import NamedTuple

from pydantic import Field

from trip_designer.trip.segment import Area
from trip_designer.trip.value import Value


class Stop(Value):
    town: str
    area: Area
    nights: int = Field(ge=0)


class Stay(NamedTuple):
    """A stop with its dates. One stay's last day is the next one's first."""

    stop: Stop
    first: date
    last: date
