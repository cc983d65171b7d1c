"""Things that a plan gives in pieces: a stay's nights, a hire car's two ends, a flight and its landing."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from trip_designer.exchange.items import Item
from trip_designer.exchange.notes.evidence import PlanEntry
from trip_designer.exchange.recognising import day_of
from trip_designer.exchange.words import words
from trip_designer.text import fold


class Piece(NamedTuple):
    entry: PlanEntry
    day: date
    item: Item


def joined(pieces: list[Piece], last_day: date) -> list[Item]:
    """A stay with no end lasts until the next one, or else until `last_day`."""
    others: list[Piece] = []
    for piece in (piece for piece in pieces if piece.item.kind != "hotel"):
        for at in range(len(others) - 1, max(len(others) - 200, -1) if _may_repeat(piece) else len(others) - 2, -1):
            if at >= 0 and (both := _as_one(others[at], piece, is_next=at == len(others) - 1)):
                others[at] = others[at]._replace(item=both)
                break
        else:
            others.append(piece)
    stays = _stays([piece for piece in pieces if piece.item.kind == "hotel"], last_day)
    return sorted([*stays, *(piece.item for piece in others)], key=lambda item: item.line or 0)


def _may_repeat(piece: Piece) -> bool:
    return piece.entry.is_prose or piece.item.kind == "transport"


def _as_one(first: Piece, second: Piece, *, is_next: bool) -> Item | None:
    one, other, clause = first.item, second.item, second.entry.clause
    if first.entry.clause.has("hire_car") and clause.has("hire_car") and clause.has("giving_back") and not one.end:
        return replace(_filled(one, other), end=other.start)
    is_under_way = is_next and one.kind == "transport" and not one.end and not first.entry.clause.has("hire_car")
    if is_under_way and clause.opens_with("before_an_arrival") and not (clause.has("outing") or clause.has("lodging")):
        is_overnight = second.day - first.day == timedelta(1) and one.mode in ("flight", "train", "ferry", "bus")
        if isinstance(one.start, datetime) and (second.day == first.day or is_overnight):
            arrival = other.end or other.start
            return replace(_filled(one, other), end=arrival if isinstance(arrival, datetime) else None)
    is_at_once = one.start == other.start and (isinstance(one.start, datetime) or one.kind == "transport")
    is_repeated = first.day == second.day and one.kind == other.kind and _is_alike(one.name, other.name)
    if is_repeated and (second.entry.is_prose or first.entry.is_prose or is_at_once):
        if not (isinstance(one.start, datetime) and isinstance(other.start, datetime)) or one.start == other.start:
            return _filled(other, one) if isinstance(other.start, datetime) and not one.end else _filled(one, other)
        if second.entry.line.is_a_message or clause.has("correction"):
            return _filled(other, one).guessing("Its time was changed further on.")
    return None


def _filled(item: Item, other: Item) -> Item:
    notes = "\n".join(dict.fromkeys(filter(None, [item.notes, other.notes]))) or None
    item = replace(
        item, cost=item.cost or other.cost, confirmation=item.confirmation or other.confirmation, notes=notes
    )
    is_unsure = other.cost not in (None, item.cost)
    return item.guessing(f"It has several amounts, and {item.cost} was taken for its cost." if is_unsure else None)


def _is_alike(one: str, other: str) -> bool:
    """All the telling words of one name are in the other."""
    first, second = (set(fold(words("idle").sub("", name)).split()) for name in (one, other))
    return bool(first and second) and (first <= second or second <= first)


def _stays(pieces: list[Piece], last_day: date) -> list[Item]:
    stays: list[Item] = []
    nights: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: (piece.day, piece.entry.clause.check != "out")):
        item, stay = piece.item, stays[-1] if stays else None
        is_named = item.name and not words("lodging").fullmatch(item.name)
        is_the_same = stay and (not (is_named and stay.name) or _is_alike(stay.name, item.name))
        if piece.entry.clause.check == "out" and not re.search(r"(?i)check.?in", piece.entry.clause.text):
            if (
                stay
                and stay.start
                and day_of(stay.start) < piece.day
                and (not stay.end or day_of(stay.end) == piece.day)
            ):
                stays[-1] = replace(_filled(stay, item), name=stay.name or item.name, end=item.start)
        elif (
            stay
            and is_the_same
            and not (stay.end and day_of(stay.end) <= piece.day)
            and (item.name or not _moves_on(stay, piece))
        ):
            is_sharper = isinstance(item.start, datetime) and stay.start in (piece.day, None)
            both = replace(_filled(stay, item), name=stay.name or item.name, end=stay.end or item.end)
            stays[-1] = replace(both, start=item.start) if is_sharper else both
            nights[-1].append(piece)
        else:
            stays.append(item)
            nights.append([piece])
    ends = [*(night[0].day for night in nights[1:]), last_day]
    return [
        _ended(stay, named, end)
        for stay, named, end in zip(stays, nights, ends, strict=False)
        if stay.name or stay.end or isinstance(stay.start, datetime)
    ]


def _moves_on(stay: Item, piece: Piece) -> bool:
    return piece.entry.clause.check == "in" and stay.start is not None and day_of(stay.start) < piece.day


def _ended(stay: Item, nights: list[Piece], end: date) -> Item:
    """A price that stands beside each of several nights is a night's."""
    priced = {night.day for night in nights if night.item.cost == stay.cost}
    if stay.cost and len(priced) > 1 and not stay.cost.endswith("night"):
        stay = replace(stay, cost=f"{stay.cost} a night")
    is_night_by_night = len({night.day for night in nights}) > 2
    if end <= nights[0].day or (is_night_by_night and nights[-1].day < end):
        end = nights[-1].day + timedelta(1)
    return replace(stay, name=stay.name or "Hotel", end=stay.end or end, not_before=None)
