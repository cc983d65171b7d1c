"""One town of a trip: its places, and the free time that the traveller has there."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from trip_designer.geo import Point
from trip_designer.places.location import Location
from trip_designer.places.place import Place
from trip_designer.places.public_holidays import holidays_on
from trip_designer.planning.days.free_time import FreeSlot
from trip_designer.trip.lists import ListItem
from trip_designer.trip.money import Cost
from trip_designer.trip.segment import Area


@dataclass(frozen=True)
class Town:
    area: Area
    location: Location
    zone: str
    centre: Point
    places: list[Place]
    slots: list[FreeSlot]
    must_see: list[Place] = field(default_factory=list)
    ideas: dict[str, ListItem] = field(default_factory=dict)
    """The traveller's ideas, by the id of a place that would fulfil them."""

    def is_holiday(self, day: date) -> bool:
        return bool(holidays_on(day, self.location))

    def has_in_season(self, place: Place) -> bool:
        return not self.slots or any(place.in_season_on(slot.day) for slot in self.slots)


@dataclass(frozen=True)
class Candidate:
    """A place that a plan may use."""

    place: Place
    value: float
    """What a plan gains by it."""
    minutes: int
    cost: Cost | None
    """Only where the source gives an exact price."""
    total: Decimal
    """What it adds to the trip's estimate, for the whole party."""
    required: bool = False
    feeds: bool = False
    """The party has a meal there."""
    in_doubt: bool = False
    """It is not known to suit the party's diet, so a meal there only names it in a note."""
