"""A change by so much, wherever its words stand: `an hour later`, `push … back a day`, `2 nights more`."""

from dataclasses import dataclass
from datetime import timedelta

from trip_designer.agent.reader.grammar import Arguments, UnsureError, given
from trip_designer.agent.reader.language.vocabulary import forms
from trip_designer.agent.reader.language.words import Leftover, Words
from trip_designer.phrases.quantities import read_minutes, read_nights
from trip_designer.trip.segment import Segment

_SIZE = "<length>|<span>"
# The first that a clause holds decides: its sign, and whether it changes a length rather than a start.
_WAYS = {
    "longer|more|extra": (1, True),
    "shorter|less|fewer": (-1, True),
    "earlier|sooner|early|previous|before$": (-1, False),
    "later|late|next|following|behind|after$": (1, False),
    f"{forms('extend|lengthen')}|add": (1, True),
    f"{forms('shorten|cut|reduce|trim|knock|shave')}|off": (-1, True),
    f"{forms('prepone|advance|bring|pull')}|brought|up": (-1, False),
    f"{forms('postpone|delay|defer')}|back|out|{forms('push')}(?!.* forwards?)": (1, False),
}
WAY = f"({'|'.join(_WAYS)}|forwards?|ahead|running|another)"


@dataclass(frozen=True)
class Shift:
    size: Words
    sign: int
    resizes: bool

    @property
    def days(self) -> int:
        return self.sign * (read_nights(self.size.said) if self.size.fits("<span>") else 1)

    def of(self, segment: Segment) -> Arguments | None:
        if self.size.fits("<length>"):
            change = timedelta(minutes=self.sign * read_minutes(self.size.said))
            if self.resizes:
                return {"duration_minutes": (segment.length + change) // timedelta(minutes=1)}
            start = segment.start.plus(change)
            return given(day=str(start.day) if start.day != segment.start.day else None, time=f"{start.clock:%I:%M %p}")
        if self.resizes:
            return {"nights": segment.nights + self.days} if segment.kind == "hotel" else None
        return {"day": str(segment.start.day + timedelta(self.days))}


def take_shift(left: Leftover) -> Shift | None:
    words = left.words
    size = next(words.find(f"{_SIZE}|(?<=next )day|(?<=following )day|(?<=previous )day|day(?= (after|before)$)"), None)
    # `Shorter, just an hour` and `cut it to an hour` give the whole length.
    if not size or (size.before.has("(to|for|only|just)$|(longer|shorter) ,") and not size.after.starts(WAY)):
        return None
    way = next((way for pattern, way in _WAYS.items() if words.has(pattern)), None)
    if not way:
        if size.before.has("by$") or words.has("forwards?|ahead"):
            raise UnsureError("Earlier or later? Say it again with one of those words.")
        return None
    left.words = size.before + size.after
    left.take_all(WAY)
    return Shift(size.whole, *way)
