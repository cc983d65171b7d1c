"""Signs that an entry was misread, which show in what was made of it."""

import re
from collections.abc import Iterator

from trip_designer.exchange.items import Item
from trip_designer.exchange.notes.evidence import PlanEntry
from trip_designer.exchange.words import words
from trip_designer.trip.segment import meal_in

_LIKE_A_TIME = re.compile(r"(?<![\w.,:])(?:\d\d?[.:]\d\d|\d\d? ?(?:[ap]m|ish|o['’]?clock))\b(?! ?k?m)")
_LIKE_A_VALUE = re.compile(
    r"(?i)#\w*\d{4}\w*|\b\d{5,}\b|\b\d[\d.,]*k? ?(?:pp|each|total|per \w+)\b|\b\d+[.,]\d\d\b(?! ?k?m)"
)
_LIKE_A_CODE = re.compile(r"\b(?=[A-Z\d-]{6,}\b)(?:[A-Z-]*\d+[A-Z]|[A-Z]{2,}-?\d{5})[A-Z\d-]*")


def doubts_about(item: Item, entry: PlanEntry) -> Iterator[str]:
    clause = entry.clause
    if not entry.is_timed and (figure := _LIKE_A_TIME.search(item.name)):
        yield f'"{figure[0]}" may be a time, but was left in the name.'
    elif figure := _LIKE_A_VALUE.search(item.name) or (not item.confirmation and _LIKE_A_CODE.search(item.name)):
        yield f'"{figure[0]}" may be a price or a reference, but was left in the name.'
    if item.kind != "activity" or clause.is_an_outing or meal_in(item.name):
        return
    if words("modes", r".* (?:to|from|home)\b").search(clause.gist) or (
        re.match(r"\w+ to [A-Z]", clause.gist)
        and not re.search("(?i)walk|hike|trail", clause.gist)
        and not words("on_foot").match(clause.gist)
    ):
        yield "It may be a journey."
    elif clause.has("lodging") and clause.has_name and (clause.costs or clause.reference or "otel" in item.name):
        yield "It may be a stay."
