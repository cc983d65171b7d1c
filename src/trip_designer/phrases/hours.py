"""Opening hours."""

from datetime import date
from itertools import groupby

from pydantic import BaseModel, ConfigDict

Span = tuple[int, int]
"""Opening and closing, in minutes from midnight; a closing past midnight is above 1440."""
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class OpeningHours(BaseModel):
    """One entry a weekday, Monday first: the spans when it is open, none when closed, `None` when unknown."""

    model_config = ConfigDict(frozen=True)

    week: tuple[tuple[Span, ...] | None, ...] = (None,) * 7

    def on(self, day: date) -> tuple[Span, ...] | None:
        return self.week[day.weekday()]

    def closed_on(self, day: date) -> bool:
        return self.on(day) == ()

    def in_words(self) -> str:
        """`Mon closed; Tue-Sun 09:30-18:00`, without the days that are unknown."""
        told = []
        for spans, run in groupby(range(7), key=self.week.__getitem__):
            first, *rest = (_WEEKDAYS[number] for number in run)
            if spans is not None:
                times = " and ".join(f"{_clock(opens)}-{_clock(closes)}" for opens, closes in spans)
                told.append(f"{'-'.join([first, *rest[-1:]])} {times or 'closed'}")
        return "; ".join(told)


def _clock(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"
