"""Days, times and amounts that a reading leaves unused. With any, nothing is saved at once."""

import re

from trip_designer.phrases.day_words import MONTH
from trip_designer.reader.decoding import ASIDES
from trip_designer.reader.request import Request

KIND_OF_SLOT = {
    **dict.fromkeys(("day", "endday", "segday", "stretch"), "day"),
    **dict.fromkeys(("time", "endtime", "segtime"), "time"),
    **dict.fromkeys(("cost", "dcost", "budget", "dbudget"), "amount"),
    **dict.fromkeys(("dur", "delta", "nights", "len"), "length"),
    "party": "count",
}
_LOOKS_LIKE = {
    "day": rf"\b((mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|day \d+|\d+(st|nd|rd|th)|\d+ {MONTH})\b",
    "time": r"\b(\d\d?(:\d\d)? ?[ap]m|\d\d?:\d\d|at \d\d?|noon)\b",
    "amount": r"[€$£¥₹] ?\d|\d ?([€$£¥₹]|(euros?|dollars|pounds|quid|bucks|yen|rupees|eur|usd|gbp)\b)",
}
_CUES = frozenset("more less later earlier start end all whole rel back list booked idea person".split())
"""Slots that only say how to take another, and lose nothing by going unused."""


def has_leftovers(requests: list[Request]) -> bool:
    return any(_untagged_values(request) or {slot.name for slot in request.unused} - _CUES for request in requests)


def _untagged_values(request: Request) -> bool:
    """Beside a tagged value of its kind, an untagged one is what was corrected: "160, not 150"."""
    rest = request.untagged_text
    tagged = set() if request.act in ASIDES else {KIND_OF_SLOT.get(slot.name) for slot in request.original_slots}
    return any(kind not in tagged and re.search(pattern, rest.lower()) for kind, pattern in _LOOKS_LIKE.items())
