"""Finding the segment that an id or a description stands for."""

import re
from contextlib import suppress
from datetime import date

from rapidfuzz import fuzz

from trip_designer.errors import UserError
from trip_designer.phrases.days import read_day
from trip_designer.phrases.errors import AmbiguousDayError, PhraseError
from trip_designer.text import fold, listed
from trip_designer.tools.refusals import ChoiceError
from trip_designer.tools.tool import Context
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_POINTERS = {"it", "that", "this", "that one", "this one"}
_FILLERS = {"the", "a", "an", "my", "our", "that", "this", "on", "at", "for", "from", "of", "in", "to", "one"}
_KIND_WORDS = {"activity": "activity event", "hotel": "hotel stay accommodation room", "transport": "transport journey"}
_MOST_CHOICES = 6


def find_segment(phrase: str, context: Context) -> Segment:
    trip = context.trip
    found = matching(trip, phrase, context.today, context.focus)
    if len(found) == 1:
        return found[0]
    if found:
        choices = {f"{s.name} ({wording.when(trip, s)})": {"segment": s.id} for s in found[:_MOST_CHOICES]}
        raise ChoiceError("ambiguous", f"{len(found)} things in the trip match “{phrase}”.", choices)
    names = list(dict.fromkeys(segment.name for segment in trip.segments))
    has = f"It has {listed(names)}." if 0 < len(names) <= 8 else ""
    raise UserError("segment_not_found", f"I can't find “{phrase}” in the trip. {has}".strip())


def matching(trip: Trip, phrase: str, today: date, focus: str | None = None) -> list[Segment]:
    """By id, else by whole name, else by words of the name, kind or place, narrowed by a day if one is named."""
    folded = fold(phrase)
    if by_id := trip.segment(folded):
        return [by_id]
    if folded in _POINTERS:
        return [s for s in trip.segments if s.id == focus] or list(trip.segments)
    if re.fullmatch(r"s\d+", folded):
        return []
    found = (
        [s for s in trip.segments if s.name == phrase]
        or _described(list(trip.segments), phrase)
        or _on_a_day(trip, phrase, today)
    )
    pointed_at = [s for s in found if s.id == focus and folded.startswith(("that ", "this "))]
    return pointed_at or found


def _described(segments: list[Segment], phrase: str) -> list[Segment]:
    words = _words(phrase)
    if not words:
        return []
    return (
        [s for s in segments if _words(s.name) == words]
        or [s for s in segments if set(words) <= set(_words(s.name)) | {s.kind, s.mode}]
        or [s for s in segments if _resembles(s, words)]
    )


def words_for(segment: Segment) -> list[str]:
    """Every word that the segment may be known by."""
    about = (segment.name, segment.category, segment.location, segment.mode, segment.origin, segment.destination)
    return _words(" ".join([*filter(None, about), _KIND_WORDS[segment.kind]]))


def same_word(a: str, b: str) -> bool:
    """But for an ending or a slip."""
    if a == b or min(len(a), len(b)) < 4 or not (a + b).isalpha():
        return a == b
    shorter, longer = sorted((a, b), key=len)
    has_an_ending = longer.startswith(shorter) and (len(shorter) > 4 or longer.endswith("ing"))
    return has_an_ending or (a[0] == b[0] and fuzz.ratio(a, b) >= 82)


def _resembles(segment: Segment, words: list[str]) -> bool:
    known = words_for(segment)
    return all(any(same_word(word, other) for other in known) for word in words)


def _on_a_day(trip: Trip, phrase: str, today: date) -> list[Segment]:
    """`dinner on Day 3`, `Tuesday's dinner`."""
    words = re.sub(r"['’]s\b|[(),:]", " ", phrase).split()[:20]
    for cut in range(1, len(words)):
        for what, when in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            days = _days(trip, " ".join(when).removeprefix("from "), today)
            if found := _described([s for s in trip.segments if s.start.day in days], " ".join(what)):
                return found
    return []


def _days(trip: Trip, phrase: str, today: date) -> tuple[date, ...]:
    with suppress(PhraseError):
        try:
            return () if phrase.isdigit() else (read_day(phrase, today, trip.span),)
        except AmbiguousDayError as error:
            return error.readings
    return ()


def _words(text: str) -> list[str]:
    return [word for word in fold(text).split() if word not in _FILLERS]
