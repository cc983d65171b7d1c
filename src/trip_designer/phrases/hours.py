"""Opening hours."""

from datetime import date

from pydantic import BaseModel, ConfigDict

Span = tuple[int, int]
"""Opening and closing, in minutes from midnight; a closing past midnight is above 1440."""


class OpeningHours(BaseModel):
    """One entry a weekday, Monday first: the spans when it is open, none when closed, `None` when unknown."""

    model_config = ConfigDict(frozen=True)

    week: tuple[tuple[Span, ...] | None, ...] = (None,) * 7

    def on(self, day: date) -> tuple[Span, ...] | None:
        return self.week[day.weekday()]

    def closed_on(self, day: date) -> bool:
        return self.on(day) == ()
