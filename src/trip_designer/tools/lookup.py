"""Finding the segment, expense or list item that an id or a description stands for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import TypeVar

from rapidfuzz import fuzz

from trip_designer.errors import UserError
from trip_designer.phrases.days import read_day
from trip_designer.phrases.errors import AmbiguousDayError, PhraseError
from trip_designer.resources import any_of
from trip_designer.text import fold, listed
from trip_designer.tools.refusals import ChoiceError, Slot
from trip_designer.tools.tool import Context
from trip_designer.trip import wording
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Part, Trip

P = TypeVar("P", bound=Part)

_POINTERS = set(any_of("arguments.pointers").split("|"))
_FILLERS = set(any_of("arguments.fillers").split("|"))
_KIND_WORDS = {"activity": "activity event", "hotel": "hotel stay accommodation room", "transport": "transport journey"}
_MOST_CHOICES = 6


def find_part(phrase: str, context: Context, among: Sequence[P], argument: Slot = "segment") -> P:
    trip = context.trip
    found = matching_among(among, trip, phrase, context.today, context.focus)
    if len(found) == 1:
        return found[0]
    if found:
        labels = [_label(trip, part) for part in found[:_MOST_CHOICES]]
        choices = {
            f"{label} [{part.id}]" if labels.count(label) > 1 else label: part.id
            for label, part in zip(labels, found, strict=False)
        }
        raise ChoiceError.among(f"{len(found)} things in the trip match “{phrase}”.", choices, argument, phrase)
    if items := matching_among(trip.lists, trip, phrase, context.today, None) if trip.lists != among else []:
        hint = "update_list_item changes or removes it, and add_activity gives an idea a day."
        raise UserError("segment_not_found", f"{wording.line(trip, items[0])} has no day and no cost.", hint=hint)
    names = list(dict.fromkeys(part.name for part in among))
    has = f"It has {listed(names)}." if 0 < len(names) <= 8 else ""
    raise UserError("segment_not_found", f"I can't find “{phrase}” in the trip. {has}".strip())


def _label(trip: Trip, part: Part) -> str:
    return f"{part.name} ({wording.when(trip, part)})" if isinstance(part, Segment) else wording.line(trip, part)


def matching_among(among: Sequence[P], trip: Trip, phrase: str, today: date, focus: str | None) -> list[P]:
    """By id, else by whole name, else by words of the name, kind or place, narrowed by a day if one is named."""
    folded = fold(phrase)
    if by_id := [part for part in among if folded in (part.id, f"{part.id} {fold(part.name)}")]:
        return by_id
    if folded in _POINTERS:
        return [part for part in among if part.id == focus] or list(among)
    found = [part for part in among if part.name == phrase]
    if not found and not re.fullmatch(r"[sei]\d+", folded):
        found = _described(among, phrase) or _on_a_day(among, trip, phrase, today)
    pointed_at = [part for part in found if part.id == focus and folded.startswith(("that ", "this "))]
    return pointed_at or _less_their_meals(found)


def _less_their_meals(found: list[P]) -> list[P]:
    """Words that find the Pantheon also find the plan's "Lunch near Pantheon"."""
    names = {part.name for part in found}
    return [part for part in found if not (isinstance(part, Segment) and part.near in names)]


def _described(parts: Sequence[P], phrase: str) -> list[P]:
    words = _words(phrase)
    if not words:
        return []
    # "The hotel" is the stay, even when an expense is called "Hotel refund".
    return (
        [p for p in parts if _words(p.name) == words]
        or [p for p in parts if isinstance(p, Segment) and set(words) <= set(_words(p.name)) | {p.kind, p.mode}]
        or [p for p in parts if set(words) <= set(_words(p.name))]
        or [p for p in parts if _resembles(p, words)]
    )


def words_for(part: Part) -> list[str]:
    """Every word that it may be known by."""
    if not isinstance(part, Segment):
        return _words(f"{part.name} {part.list if isinstance(part, ListItem) else 'expense cost'}")
    about = (part.name, part.category, part.location, part.mode, part.origin, part.destination)
    town = part.area.town if part.area and part.kind == "hotel" else None
    return _words(" ".join([*filter(None, (*about, town)), _KIND_WORDS[part.kind]]))


def same_word(a: str, b: str) -> bool:
    """Whether two words are the same, but for an ending or a slip."""
    if a == b or min(len(a), len(b)) < 4 or not (a + b).isalpha():
        return a == b
    shorter, longer = sorted((a, b), key=len)
    has_an_ending = longer.startswith(shorter) and (len(shorter) > 4 or longer.endswith("ing"))
    return has_an_ending or (a[0] == b[0] and fuzz.ratio(a, b) >= 82)


def _resembles(part: Part, words: list[str]) -> bool:
    known = words_for(part)
    return all(any(same_word(word, other) for other in known) for word in words)


def _on_a_day(among: Sequence[P], trip: Trip, phrase: str, today: date) -> list[P]:
    """`dinner on Day 3`, `Tuesday's dinner`."""
    words = re.sub(r"['’]s\b|[(),:]", " ", phrase).split()[:20]
    for cut in range(1, len(words)):
        for what, when in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            days = _days(trip, " ".join(when).removeprefix("from "), today)
            if found := _described([part for part in among if _day_of(part) in days], " ".join(what)):
                return found
    return []


def _day_of(part: Part) -> date | None:
    return part.start.day if isinstance(part, Segment) else part.due if isinstance(part, ListItem) else part.day


def _days(trip: Trip, phrase: str, today: date) -> tuple[date, ...]:
    with suppress(PhraseError):
        try:
            return () if phrase.isdigit() else (read_day(phrase, today, trip.span),)
        except AmbiguousDayError as error:
            return error.readings
    return ()


def _words(text: str) -> list[str]:
    return [word for word in fold(text).split() if word not in _FILLERS]
