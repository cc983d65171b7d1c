"""A shared trip's addresses, and what they show of it."""

import re

from pydantic import BaseModel

from trip_designer.exchange.recognising import CONFIRMATION
from trip_designer.trip.brief import Brief
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_HIDDEN = "[hidden]"
# A booking's "manage" link carries its key in the query.
_LINK_WITH_A_KEY = re.compile(r"https?://[^\s?]{1,500}\?\S+")
_WORD = re.compile(r"\w+")
_SHORTEST_CODE = 4


class Share(BaseModel):
    """All null while the trip is not shared."""

    token: str | None = None
    url: str | None = None
    calendar_url: str | None = None

    @classmethod
    def of(cls, token: str | None, server: str) -> "Share":
        if token is None:
            return cls()
        base = server.rstrip("/")
        return cls(token=token, url=f"{base}/shared/{token}", calendar_url=f"{base}/api/shared/{token}/calendar.ics")


def without_secrets(trip: Trip) -> Trip:
    """Without confirmation codes, even where a name or a note repeats one."""
    codes = {
        s.confirmation.casefold()
        for s in trip.segments
        if len(s.confirmation or "") >= _SHORTEST_CODE and s.confirmation
    }

    def hidden(text: str, own_code: str | None) -> str:
        if own_code and own_code.casefold() in codes:
            text = re.sub(re.escape(own_code), _HIDDEN, text, flags=re.IGNORECASE)
        text = CONFIRMATION.sub(lambda found: found[0].removesuffix(found["code"]) + _HIDDEN, text)
        text = _LINK_WITH_A_KEY.sub(_HIDDEN, text)
        return _WORD.sub(lambda word: _HIDDEN if word[0].casefold() in codes else word[0], text)

    def public(segment: Segment) -> Segment:
        texts = {"name": segment.name, "notes": segment.notes, "location": segment.location}
        shown = {field: hidden(text, segment.confirmation) for field, text in texts.items() if text}
        return segment.but(**shown, confirmation=None, source_id=None, paid_by=None, split_between=())

    return trip.with_parts(map(public, trip.segments)).but(brief=Brief())
