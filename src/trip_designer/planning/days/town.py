"""One town of a trip: its places, and the free time that the traveller has there."""

from dataclasses import dataclass, field
from decimal import Decimal

from trip_designer.geo import Point
from trip_designer.places.location import Location
from trip_designer.places.place import Place
from trip_designer.planning.days.free_time import Slot
from trip_designer.trip.money import Cost
from trip_designer.trip.segment import Area


@dataclass(frozen=True)
class Town:
    area: Area
    location: Location
    zone: str
    centre: Point
    places: list[Place]
    slots: list[Slot]
    must_see: list[Place] = field(default_factory=list)

    def has_in_season(self, place: Place) -> bool:
        return not self.slots or any(place.in_season_on(slot.day) for slot in self.slots)


@dataclass(frozen=True)
class Candidate:
    place: Place
    value: float
    """What the solver gains by a visit."""
    minutes: int
    reason: str
    required: bool
    cost: Cost | None
    total: Decimal
    """The party's entry in the trip's currency; zero when unknown."""
