"""Ideas, things to pack and things to do: what a trip holds that has no place in its days."""

from datetime import date
from typing import Literal

from trip_designer.geo import Point
from trip_designer.trip.value import Value

ListName = Literal["ideas", "packing", "todo"]


class ListItem(Value):
    id: str = ""
    """Given by `Trip.listing`."""
    list: ListName
    text: str
    done: bool = False
    due: date | None = None
    point: Point | None = None
    """Where an idea is, when it is a known place."""
    notes: str | None = None
    source_id: str | None = None
    """Its identity in the file that it was imported from."""
