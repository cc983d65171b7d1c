"""What a reader knows besides the file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal

from trip_designer.exchange.placing.towns import Towns
from trip_designer.phrases.days import DateSpan
from trip_designer.trip.segment import Area, Segment

if TYPE_CHECKING:
    from trip_designer.exchange.confirmations.extraction import Booking

DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True)
class Surroundings:
    today: date
    towns: Towns
    span: DateSpan | None = None
    """The dates of the trip that the file goes into, if there is one."""
    segments: Sequence[Segment] = ()
    order: DateOrder | None = None
    extract: "Callable[[str], Sequence[Booking]] | None" = None
    """Asks a language model for the bookings in a text."""
    zone: str | None = None
    """The time zone of the trip that the file goes into."""
    area: Area | None = None
    """That trip's destination."""
