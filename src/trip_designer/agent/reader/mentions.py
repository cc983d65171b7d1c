"""The days, times, amounts and counts in a message, found by trying each run of words on the phrase readers."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Literal

from trip_designer.agent.reading import Scene
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.days import DateSpan, read_date_range, read_day, read_day_range
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.phrases.quantities import read_day_count, read_minutes, read_number, read_party
from trip_designer.phrases.times import read_time, read_time_range
from trip_designer.phrases.words import tidy

Kind = Literal["number", "day", "amount", "length", "minutes", "party", "time"]

_LONGEST_RUN = 8
_WORD = re.compile(r"[^\s()]*?[^\s().,;:!?](?=(?:['’]s)?[).,;:!?]*(?:\s|$))")
_JOINING_WORD = re.compile(r"on|at|for|from|to|of|and|with|by|until|till|is|are|we|it|the|a|an|in|-")
_OPENS_A_PHRASE = ("the", "a", "an", "in")
_HALF_OF_THE_DAY = re.compile(r"\s*[ap]\.?m\b", re.IGNORECASE)

# What the readers would accept as an argument, but in a sentence is something else.
_LOOKALIKES: dict[Kind, str] = {
    "length": r"(?:over)?night",
    "minutes": r".*:.*|\d{4} ?h.*",
    "amount": r"\D*",
    "party": r"\D*|.*(?<!of) \d+",
}
_SPELLED_OUT = re.compile(r"(?:the )?(?:one|two|three|four|five|first|second|third|last)(?: one)?(?: to .*)?")


@dataclass(frozen=True)
class Mention:
    kind: Kind
    text: str
    lead: str
    """The words between the mention before and this one, in lower case."""
    ends_a_range: bool = False


def mentions_in(message: str, scene: Scene) -> list[Mention]:
    """From left to right, always the longest run of words that reads as something."""
    words = list(_WORD.finditer(message))
    found: list[Mention] = []
    taken = 0
    for first, word in enumerate(words):
        opener = word[0].lower()
        if word.start() < taken or (_JOINING_WORD.fullmatch(opener) and opener not in _OPENS_A_PHRASE):
            continue
        for last in reversed(words[first : first + _LONGEST_RUN]):
            if _JOINING_WORD.fullmatch(last[0].lower()) or _HALF_OF_THE_DAY.match(message, last.end()):
                continue
            text, lead = message[word.start() : last.end()], message[taken : word.start()].lower()
            if read := list(_read(text, lead, scene)):
                found += read
                taken = last.end()
                break
    return found


def meaning(kind: Kind, phrase: str, scene: Scene) -> object:
    """Equal for two ways of saying one thing; `None` when the phrase is not of that kind."""
    readers: dict[Kind, Callable[[str], object]] = {
        "number": read_number,
        "day": lambda text: _day(text, scene),
        "amount": lambda text: read_amount(text, scene.trip.currency if scene.trip else None).value,
        "length": read_day_count,
        "minutes": read_minutes,
        "party": read_party,
        "time": _time,
    }
    with suppress(PhraseError):
        return readers[kind](phrase)
    return None


def _read(text: str, lead: str, scene: Scene) -> Iterator[Mention]:
    kinds: tuple[Kind, ...] = ("number", "day", "length", "minutes", "time", "amount", "party")
    fitting = (kind for kind in kinds if not re.fullmatch(_LOOKALIKES.get(kind, ""), tidy(text)))
    kind = next((kind for kind in fitting if meaning(kind, text, scene) is not None), None)
    if kind != "number" and _SPELLED_OUT.fullmatch(text.lower()) and not lead.endswith(("on ", "to ", "from ")):
        return
    if kind == "number" and re.search(r"(?:\bat|@|\baround)\s*$", lead) and meaning("time", text, scene):
        kind = "time"
    if kind in (None, "time") and (span := _days(text, scene)):
        yield Mention("day", str(span.first), lead)
        yield Mention("day", str(span.last), "", ends_a_range=True)
    elif kind:
        yield Mention(kind, text, lead)


def _days(text: str, scene: Scene) -> DateSpan | None:
    with suppress(PhraseError):
        return read_day_range(text, scene.today, scene.trip.span) if scene.trip else read_date_range(text, scene.today)
    return None


def _day(text: str, scene: Scene) -> date | str:
    span = scene.trip.span if scene.trip else DateSpan(scene.today, scene.today + timedelta(364))
    try:
        return read_day(text, scene.today, span)
    except (AmbiguousDayError, NoSuchDayError):
        return tidy(text)


def _time(text: str) -> object:
    try:
        return read_time(text)
    except PhraseError:
        start: time = read_time_range(text)[0]
        return start
