"""Requests that the tagger cut in two are put together again."""

from functools import reduce

from trip_designer.reader.request import Request

_SUBJECT_OF_ACT = {
    "create_trip": ("dest", "name"),
    "add_activity": ("name", "pick", "seg", "loc"),
    "add_hotel": ("name",),
    "add_transport": ("mode", "origin", "dest", "back", "day"),
    "add_expense": ("name", "seg", "person", "refund"),
}
"""A request with none of these slots cannot stand alone."""


def joined(requests: list[Request]) -> list[Request]:
    """ "Our anniversary is the 12th, put in a dinner" is one request. So are a flight and the price that follows it."""
    return reduce(_followed_by, requests, [])


def _followed_by(requests: list[Request], new: Request) -> list[Request]:
    at = max((at for at, request in enumerate(requests) if request.act != "remark"), default=None)
    if at is None or (whole := _as_one(requests[at], new)) is None:
        return [*requests, new]
    return [*requests[:at], whole, *requests[at + 1 :]]


def _as_one(first: Request, second: Request) -> Request | None:
    if not (first.act in _SUBJECT_OF_ACT and second.act in _SUBJECT_OF_ACT and first.slots and second.slots):
        return None
    if first.act == second.act == "create_trip":
        fits = not _stands_alone(first)
    else:
        is_a_price = second.act == "add_expense" and first.act != "create_trip" and not _stands_alone(second)
        is_a_half = first.act == second.act and not (_stands_alone(first) and _stands_alone(second))
        shared = {slot.name for slot in first.slots} & {slot.name for slot in second.slots} - {"back"}
        fits = (is_a_price or is_a_half) and not shared
    return Request(first.act, first.slots + second.slots, f"{first.text} {second.text}") if fits else None


def _stands_alone(request: Request) -> bool:
    return request.has(*_SUBJECT_OF_ACT[request.act])
