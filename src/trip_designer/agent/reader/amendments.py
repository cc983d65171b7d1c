"""What is to change about one segment: new details, or a shift from where it stands."""

import re
from datetime import timedelta

from trip_designer.agent.reader import details
from trip_designer.agent.reader.grammar import Arguments, Context, UnsureError, given
from trip_designer.agent.reader.vocabulary import NUMBER
from trip_designer.agent.reader.words import Leftover, Words
from trip_designer.phrases.quantities import read_minutes, read_nights
from trip_designer.phrases.times import read_time
from trip_designer.phrases.words import tidy
from trip_designer.trip.segment import MEAL_TIMES, Segment, meal_in

_BY = "(by )?(another |an extra )?(?P<size><length>|<span>)"
_WAY = "(?P<way>later|earlier|sooner|early|late|back|forward|forwards|ahead|up|out|longer|shorter|more|less)"
SHIFTS = (
    f"{_WAY} {_BY}",
    f"{_BY} {_WAY}",
    "(to )?(the )?(?P<way>next|following|previous) day",
    "by (?P<size><length>|<span>)",
)
_SIGNS = {
    **dict.fromkeys(("later", "late", "back", "out", "next", "following", "postpone", "delay", "delayed", "push"), 1),
    **dict.fromkeys(("earlier", "sooner", "early", "up", "previous", "prepone", "advance", "bring", "pull"), -1),
    **dict.fromkeys(("longer", "more", "extend", "lengthen"), 1),
    **dict.fromkeys(("shorter", "less", "shorten", "cut", "reduce"), -1),
}
_RESIZES = ("longer", "more", "extend", "lengthen", "shorter", "less", "shorten", "cut", "reduce")
_IDLE = f"{details.IDLE}|to|be|at|on|for|as|now|so|start|starts|over|same (time|day)|the"
_LAST_HOUR = 24
_NEAR_A_MEAL = 2


def direction(verb: str, way: str) -> tuple[int, bool]:
    """The sign of a shift, and whether it changes a length rather than a start."""
    word = way if way in _SIGNS else verb
    if word not in _SIGNS or (way.startswith("forward") and verb == "push"):
        raise UnsureError("Earlier or later? Say it again with one of those words.")
    return _SIGNS[word], word in _RESIZES


def shifted(segment: Segment, verb: str, words: Words) -> Arguments | None:
    """`An hour later`, `back a day`, `30 minutes longer`."""
    parts = next(filter(None, map(words.trimmed("to|start|be").match, SHIFTS)), None)
    if not parts:
        return None
    sign, resizes = direction(verb, parts["way"].shape)
    size = parts["size"]
    if size.fits("<length>"):
        change = timedelta(minutes=sign * read_minutes(size.said))
        if resizes:
            return {"duration_minutes": (segment.length + change) // timedelta(minutes=1)}
        start = segment.start.plus(change)
        return given(day=str(start.day) if start.day != segment.start.day else None, time=f"{start.clock:%I:%M %p}")
    days = sign * (read_nights(size.said) if size else 1)
    if resizes:
        return {"nights": segment.nights + days} if segment.kind == "hotel" else None
    return {"day": str(segment.start.day + timedelta(days))}


def new_details(words: Words, kind: str, context: Context) -> Arguments | None:
    """The arguments that the words give; `None` unless they are details and nothing else."""
    left = Leftover(words)
    found = details.booking(left, context) if not words.has(f"<party>|for {NUMBER}") or words.has("<amount>") else {}
    if kind == "hotel":
        found |= details.stay(left, context)
        ends = found.keys() & {"check_in", "check_out"}
        if len(ends) == 1 and not words.has(r"check-in|check-out|arriv\w+|leav\w+"):
            found["day"] = found.pop(ends.pop())
    if kind == "transport":
        found |= details.arrival(left)
    days, timing = details.when(left, context)
    found |= timing | given(day=days[0] if days else None)
    if number := left.take(f"(to |at )?(?P<it>{NUMBER})"):
        found |= {"time": number} if days and "time" not in found else bare_number(number, words, context)
    return found if found and len(days) < 2 and not left.words.trimmed(_IDLE) else None


def bare_number(number: str, words: Words, context: Context) -> Arguments:
    """`Make that 8` is a time, unless a cost or a day was the last thing said and fits it better."""
    previous = context.previous.arguments if context.previous else {}
    digits = tidy(number)
    is_an_hour = digits.isdecimal() and int(digits) <= _LAST_HOUR
    if "cost" in previous and not (is_an_hour and "time" in previous) and not words.starts("to|at"):
        return {"cost": _repriced(previous["cost"], digits)}
    read_time(number)
    meal = MEAL_TIMES.get(meal_in(str(previous.get("name"))) or "")
    suits_the_meal = meal and is_an_hour and abs(int(digits) % 12 - meal.hour % 12) <= _NEAR_A_MEAL
    could_be_a_day = is_an_hour and "day" in str(previous.get("day")).lower().split() and "time" not in previous
    if could_be_a_day and not suits_the_meal and int(digits) <= context.trip.span.days and not words.starts("to|at"):
        raise UnsureError(f"Do you mean Day {digits} or {digits} o'clock? Say “Day {digits}” or “at {digits}”.")
    return {"time": number}


def _repriced(old: object, digits: str) -> str:
    """The new figure, in the old one's currency and as much "each" as it was."""
    return re.sub(r"\d[\d,.]*k?", digits, str(old), count=1)
