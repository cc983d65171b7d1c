"""Ideas, things to pack and things to do: what a trip holds that has no place in its days."""

from datetime import date
from typing import Annotated, Literal

from trip_designer.geo import Point
from trip_designer.trip.segment import Segment
from trip_designer.trip.value import Detail, Value

ListName = Literal["ideas", "packing", "todo"]


class ListItem(Value):
    id: str = ""
    """Given by `Trip.listing`."""
    list: ListName
    text: str
    done: bool = False
    due: Annotated[date | None, Detail("due")] = None
    point: Point | None = None
    """Where an idea is, when it is a known place."""
    notes: Annotated[str | None, Detail("notes")] = None
    shelved: Segment | None = None
    """What an idea was while it had a day, so that it gets its details back with a new one."""
    source_id: str | None = None
    """Its identity in the file that it was imported from."""

    @property
    def name(self) -> str:
        return self.text


def as_idea(segment: Segment) -> ListItem:
    return ListItem(list="ideas", text=segment.name, point=segment.point, notes=segment.notes, shelved=segment)
