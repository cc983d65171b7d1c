"""A shared trip's addresses, and what they show of it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from pydantic import BaseModel, Field

from trip_designer.exchange.recognising import CONFIRMATION
from trip_designer.store.shares import SharedTrip
from trip_designer.trip.brief import Brief
from trip_designer.trip.expense import Purchase
from trip_designer.trip.trip import Trip
from trip_designer.trip.value import Value

V = TypeVar("V", bound=Value)

_HIDDEN = "[hidden]"
_TEXTS = ("title", "town", "name", "text", "notes", "location", "category", "origin", "destination", "reason")
"""Every field, of a trip or of anything in it, that a person can type into."""
_PRIVATE = {"confirmation": None, "source_id": None, "paid_by": None, "split_between": (), "shelved": None}
# A booking's "manage" link carries its key in the query.
_LINK_WITH_A_KEY = re.compile(r"https?://[^\s?]{1,500}\?\S+")
_LABELLED_CODE = re.compile(
    r"(?i)\b(?:code|pin|pnr|ref|reference|conf|confirmation|(?:booking|reservation|ticket|order) (?:number|no|id))\b"
    r"(?: is)?[ .:#]{1,4}(?P<code>(?=[a-z.-]{0,20}\d)[a-z\d][a-z\d.-]{3,30})"
)
_CODE_AMONG_WORDS = re.compile(r"(?=[A-Za-z.-]{0,20}\d)[A-Za-z\d.-]{4,}|\b[A-Z]{6}\b")
_SHORTEST_CODE = 3
_UNMISTAKABLE = 6
"""A code of this length is hidden even inside a longer word."""


class Share(BaseModel):
    """All null while the trip is not shared."""

    token: str | None = None
    url: str | None = None
    calendar_url: str | None = None
    notes: bool | None = Field(
        default=None, exclude_if=lambda notes: notes is None, description="Whether notes are shown."
    )

    @classmethod
    def of(cls, shared: SharedTrip | None, server: str) -> "Share":
        if shared is None:
            return cls()
        base, token = server.rstrip("/"), shared.token
        calendar_url = f"{base}/api/shared/{token}/calendar.ics"
        return cls(token=token, url=f"{base}/shared/{token}", calendar_url=calendar_url, notes=shared.notes)


def without_secrets(trip: Trip, *, notes: bool) -> Trip:
    """Without the brief, the payers and the confirmation codes, even where another field repeats a code."""
    shelved = [item.shelved for item in trip.lists if item.shelved]
    codes = _Codes(code for value in (trip, *trip.parts, *shelved) for code in _codes_in(value))
    blanks = _PRIVATE if notes else _PRIVATE | {"notes": None}

    def public(value: V) -> V:
        shown = {name: codes.hidden_in(_LINK_WITH_A_KEY.sub(_HIDDEN, text)) for name, text in _texts(value).items()}
        return value.but(**shown | {name: blank for name, blank in blanks.items() if name in vars(value)})

    bare = public(trip).but(brief=Brief(), interests=None, route=tuple(map(public, trip.route)))
    return bare.with_parts(public(part) for part in trip.parts)


def _texts(value: Value) -> dict[str, str]:
    return {name: text for name in _TEXTS if isinstance(text := vars(value).get(name), str)}


def _codes_in(value: Value) -> Iterator[str]:
    if isinstance(value, Purchase) and value.confirmation:
        yield value.confirmation
        yield from _CODE_AMONG_WORDS.findall(value.confirmation)  # Such as both of "QX7P2M, PIN 4455".
    for text in _texts(value).values():
        yield from (found["code"] for pattern in (CONFIRMATION, _LABELLED_CODE) for found in pattern.finditer(text))


class _Codes:
    """Finds codes by their letters and digits alone, so that `HX-88231` is also found as `hx 88231`."""

    def __init__(self, codes: Iterable[str]) -> None:
        self._codes = {letters for code in codes if len(letters := _letters(code)[0]) >= _SHORTEST_CODE}
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for code in self._codes:
            self._lengths[code[:_SHORTEST_CODE]].add(len(code))

    def hidden_in(self, text: str) -> str:
        pieces, shown_to = [], 0
        for start, end in self._spans(text) if self._codes else ():
            if start >= shown_to:
                pieces += [text[shown_to:start], _HIDDEN]
            shown_to = max(shown_to, end)
        return "".join(pieces) + text[shown_to:]

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        letters, places = _letters(text)
        for first, start in enumerate(places):
            for length in self._lengths.get(letters[first : first + _SHORTEST_CODE], ()):
                if first + length <= len(letters) and letters[first : first + length] in self._codes:
                    end = places[first + length - 1] + 1
                    neighbours = text[start - 1 : start] + text[end : end + 1]
                    if length >= _UNMISTAKABLE or not re.search("[A-Za-z0-9]", neighbours):
                        yield start, end


def _letters(text: str) -> tuple[str, list[int]]:
    """The text's letters and digits in one case and width, and where each of them stands in it."""
    places = [place for place, character in enumerate(text) if character.isalnum()]
    return "".join(unicodedata.normalize("NFKC", text[place]).casefold()[0] for place in places), places
