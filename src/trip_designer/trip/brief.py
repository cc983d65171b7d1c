"""Who is going and what they want."""

from datetime import time
from typing import Literal

from pydantic import field_serializer

from trip_designer.trip.value import Value

Pace = Literal["relaxed", "normal", "packed"]


class Brief(Value):
    names: tuple[str, ...] = ()
    child_ages: tuple[int, ...] = ()
    interests: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    diet: tuple[str, ...] = ()
    step_free: bool = False
    pace: Pace | None = None
    day_start: time | None = None
    """Nothing is planned before it."""
    passport: str | None = None
    """The country's two-letter ISO code."""
    notes: tuple[str, ...] = ()

    @field_serializer("day_start", when_used="json-unless-none")
    def _without_seconds(self, clock: time) -> str:
        return f"{clock:%H:%M}"
