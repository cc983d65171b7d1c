"""One thing on an itinerary: an activity, a hotel or a transport."""

import re
from datetime import date, time, timedelta
from typing import Annotated, Literal

from trip_designer.geo import Point
from trip_designer.phrases.hours import OpeningHours
from trip_designer.trip.expense import Purchase
from trip_designer.trip.moment import Moment
from trip_designer.trip.money import Money
from trip_designer.trip.value import Detail, Value, derived

Kind = Literal["activity", "hotel", "transport"]
Mode = Literal["flight", "train", "bus", "ferry", "car", "taxi"]
Status = Literal["planned", "booked"]

ACTIVITY_LENGTH = timedelta(minutes=90)
TRANSPORT_LENGTH = timedelta(minutes=120)
CHECK_IN = time(15)
CHECK_OUT = time(11)
MEAL_TIMES = {"breakfast": time(8), "brunch": time(11), "lunch": time(12, 30), "dinner": time(19, 30)}
_LONGEST_DRIVE = timedelta(hours=20)


class Area(Value):
    """A town or region, under the label that the gazetteer finds it by."""

    name: str
    timezone: str
    point: Point

    @property
    def town(self) -> str:
        """`Lisbon`, of `Lisbon, Portugal`."""
        return self.name.partition(",")[0]


class Segment(Purchase):
    kind: Kind
    start: Moment
    end: Moment
    status: Status = "planned"

    location: Annotated[str | None, Detail("at")] = None
    category: Annotated[str | None, Detail("category")] = None
    all_day: bool = False
    """From midnight to a later midnight."""
    mode: Annotated[Mode | None, Detail("by")] = None
    origin: Annotated[str | None, Detail("from")] = None
    destination: Annotated[str | None, Detail("to")] = None

    point: Point | None = None
    """The place itself, never just its town."""
    hours: OpeningHours | None = None
    area: Area | None = None
    """The town that the segment names as its own; for a transport, where it leaves from."""
    arrival_area: Area | None = None
    zone_fixed: bool = False
    """The zones came with a booking, so they do not follow the traveller."""

    days_behind: int = 0
    """For a booked segment: how far the trip has moved without it."""

    suggested: bool = False
    """Chosen by the day planner, which may replace it."""
    reason: str | None = None
    """What the place is, in a sentence."""
    tags: tuple[str, ...] = ()
    """The place's own; `idea` if the planner took it from that list; `estimate` or `unconfirmed` for a guess."""
    rough_price: Money | None = None
    """About what one person pays. It counts towards the trip's estimate until the segment has a cost."""

    @property
    def length(self) -> timedelta:
        return self.end.instant - self.start.instant

    @property
    def nights(self) -> int:
        return (self.end.day - self.start.day).days

    @property
    @derived
    def total(self) -> Money | None:
        return self.cost.total(self.nights) if self.cost else None

    @property
    def takes_a_slot(self) -> bool:
        """Hotels, all-day events and hire cars leave the traveller free."""
        hire_car = self.mode == "car" and self.length > _LONGEST_DRIVE
        return not (self.kind == "hotel" or self.all_day or hire_car)

    @property
    @derived
    def meal(self) -> str | None:
        """`breakfast`, `lunch` or `dinner`, if it is one."""
        if self.kind != "activity":
            return None
        if named := meal_in(self.name, self.category):
            return named.replace("brunch", "lunch")
        if self.category not in ("meal", "restaurant") or "snack" in self.tags:
            return None
        hour = self.start.clock.hour
        return "breakfast" if hour < 11 else "lunch" if hour < 17 else "dinner"

    @property
    def is_filler(self) -> bool:
        """A meal or a journey that the planner put between sights: with no place in the days, it is no idea either."""
        return self.suggested and (self.kind == "transport" or self.category == "meal")

    @property
    def near(self) -> str | None:
        """The sight that a planned meal with no place of its own is named after."""
        return (self.name.partition(" near ")[2] or None) if self.is_filler and self.meal else None

    def days_later(self, days: int) -> "Segment":
        if not days:
            return self
        start = self.start.days_later(days)
        by_the_clock = self.kind == "hotel" or self.all_day
        end = self.end.days_later(days) if by_the_clock else start.plus(self.length, self.end.zone)
        return self.but(start=start, end=end)

    def staying(self, check_in: date, check_out: date) -> "Segment | None":
        """A hotel on other dates, if they leave it a night."""
        if check_in >= check_out:
            return None
        start = self.start.days_later((check_in - self.start.day).days)
        return self.but(start=start, end=self.end.days_later((check_out - self.end.day).days))


def meal_in(*names: str | None) -> str | None:
    """The meal that a name or a category speaks of."""
    found = re.search(r"\b(breakfast|brunch|lunch|dinner|supper)\b", " ".join(filter(None, names)).lower())
    return found[1].replace("supper", "dinner") if found else None
