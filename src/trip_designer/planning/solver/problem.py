"""What the solver is asked, and what it answers. Times are minutes from the start of a day."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from trip_designer.geo import Point
from trip_designer.text import counted, listed

TOLERANCE = 1e-7
"""Sums of fractional minutes are compared this loosely."""

LONG_VISIT_MINUTES = 240
"""A visit this long may take its lunch on the spot."""

Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Minutes = Annotated[Amount, Field(le=1_000_000)]
Count = Annotated[int, Field(ge=0)]
Window = tuple[Minutes, Minutes]


class _Input(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class CandidateStop(_Input):
    id: str
    score: Amount
    minutes: Minutes
    opens: Minutes = 0
    closes: Amount | None = Field(default=None, description="The visit must end by then.")
    hours: list[list[Window]] | None = Field(
        default=None, description="Each day's windows, instead of `opens` and `closes`."
    )
    cost: Amount = 0
    required: bool = Field(default=False, description="Comes before any score; left out only if it cannot fit.")
    point: Point | None = None

    @model_validator(mode="after")
    def _opens_first(self) -> Self:
        if self.closes is not None and self.closes < self.opens:
            raise ValueError(f"stop {self.id!r} closes at {self.closes:g}, before it opens at {self.opens:g}")
        return self

    def windows(self, day: int) -> list[Window]:
        if self.hours is not None:
            return self.hours[day]
        return [(self.opens, float("inf") if self.closes is None else self.closes)]


class Lunch(_Input):
    """A break that starts between `earliest` and `latest`, wherever the traveller then is."""

    earliest: Minutes
    latest: Minutes
    minutes: Minutes


class Shift(_Input):
    """The usable part of one day. `origin` and `goal` are rows of the travel matrix."""

    start: Minutes = 0
    end: Minutes
    origin: Count = 0
    goal: Count = 0
    max_stops: Count | None = None
    max_visit_minutes: Minutes | None = None
    lunch: Lunch | None = None


class Problem(_Input):
    days: int = Field(ge=1, le=5000)
    day_minutes: Minutes
    stops: list[CandidateStop]
    travel_minutes: list[list[Amount]] = Field(description="The base, each stop, then any other ends of shifts.")
    max_stops: Count | None = Field(default=None, description="A day.")
    max_visit_minutes: Minutes | None = Field(default=None, description="A day.")
    shifts: list[Shift] | None = Field(default=None, description="One a day, instead of the same limits for every day.")
    budget: Amount | None = Field(default=None, description="For all days together.")
    travel_cost: Amount = Field(default=0, description="The score that a minute of travel takes away.")
    spread: bool = Field(
        default=False, description="Share the stops out, so that no day is empty while another has two."
    )

    @model_validator(mode="after")
    def _ids_are_distinct(self) -> Self:
        if repeated := [repr(name) for name, count in Counter(stop.id for stop in self.stops).items() if count > 1]:
            raise ValueError(f"each stop needs an id of its own; repeated: {listed(repeated)}")
        return self

    @model_validator(mode="after")
    def _lists_have_an_entry_a_day(self) -> Self:
        if self.shifts is not None and len(self.shifts) != self.days:
            raise ValueError(f"shifts needs one entry for each of {counted(self.days, 'day')}")
        for stop in self.stops:
            if stop.hours is not None and len(stop.hours) != self.days:
                raise ValueError(f"stop {stop.id!r} needs hours for each of {counted(self.days, 'day')}")
        return self

    @model_validator(mode="after")
    def _matrix_covers_every_point(self) -> Self:
        size = 1 + max(len(self.stops), *(max(shift.origin, shift.goal) for shift in self.calendar))
        if len(self.travel_minutes) != size or any(len(row) != size for row in self.travel_minutes):
            raise ValueError(f"travel_minutes must be {size} by {size}: the base, then each stop in order")
        return self

    @cached_property
    def calendar(self) -> list[Shift]:
        """Each day's limits."""
        same = Shift(end=self.day_minutes, max_stops=self.max_stops, max_visit_minutes=self.max_visit_minutes)
        return self.shifts or [same] * self.days


class Visit(NamedTuple):
    id: str
    start: float
    end: float
    travel: float
    """Minutes on the way here."""


class Timetable(NamedTuple):
    visits: list[Visit]
    lunch: float | None = None
    """When it starts."""


@dataclass(frozen=True)
class Solution:
    timetables: list[Timetable]
    score: float
    travel_minutes: float
    warnings: list[str] = field(default_factory=list)

    @property
    def days(self) -> list[list[str]]:
        """The ids of each day's stops, in order."""
        return [[visit.id for visit in timetable.visits] for timetable in self.timetables]
