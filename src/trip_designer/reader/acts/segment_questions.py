"""Questions about one thing in the trip: when, where, how long, how much, and whether it is booked."""

from collections.abc import Sequence
from datetime import timedelta

from trip_designer.reader.acts.trip_questions import beds_to_find
from trip_designer.reader.interpreter import Interpreter, act
from trip_designer.reader.references import (
    NotFoundError,
    Purchase,
    going_to,
    is_about_the_end,
    of_kind,
    purchases_meant,
)
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import counted, fold, listed
from trip_designer.trip import wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import Whereabouts

_MOST_SAID = 6
_MINUTES_IN_HAND = {"flight": 120, "ferry": 30, "train": 20, "bus": 20, None: 10}
_MINUTES_TO_AN_AIRPORT, _MINUTES_ACROSS_TOWN = 60, 30


def _asked_about(request: Request, reader: Interpreter) -> Sequence[Purchase]:
    request.rename("day", "segday")
    phrase, cue, town = request.joined("seg", "name"), request.joined("start", "end", "back"), request.joined("dest")
    if phrase or request.has("segday") or not (cue or town):
        found = purchases_meant(phrase, request, reader)
        return (going_to(town, found) or found)[:_MOST_SAID]
    if town:
        if journeys := going_to(town, of_kind("transport", reader.trip.segments)):
            return journeys
        raise NotFoundError(town)
    return _implied_by(cue or "", reader) or purchases_meant(None, request, reader)


def _implied_by(cue: str, reader: Interpreter) -> list[Segment]:
    """To "land" is the next flight, to "get back" the last journey, and to "check out" a hotel."""
    segments, leg = reader.trip.segments, meaning("leg", cue)
    kind = meaning("mode", cue) or meaning("kind", cue)
    found = of_kind(kind or "transport", segments) if kind or leg else []
    if kind and not found:
        raise UnclearError(f"No {kind} is in the trip yet.")
    if kind == "hotel" or not leg:
        return found
    return found[-1:] if leg == "last" else [s for s in found if s.end.day >= reader.scene.today][:1]


def _segments(request: Request, reader: Interpreter) -> list[Segment]:
    return [purchase for purchase in _asked_about(request, reader) if isinstance(purchase, Segment)]


@act
def ask_when(request: Request, reader: Interpreter) -> None:
    for segment in _segments(request, reader):
        name, wants_the_end = segment.name, is_about_the_end(request)
        start, end = (
            f"{wording.trip_day(reader.trip, m.day)} at {m.clock:%H:%M}" for m in (segment.start, segment.end)
        )
        if segment.kind == "hotel" and wants_the_end:
            text = f"You check out of {name} on {end}."
        elif segment.kind == "hotel":
            text = f"You check in at {name} on {start}, and out on {end}."
        elif segment.kind == "transport":
            text = f"{name} arrives on {end}." if wants_the_end else f"{name} leaves on {start}."
        elif segment.all_day:
            text = f"{name} takes all of {wording.trip_day(reader.trip, segment.start.day)}."
        else:
            text = f"{name} ends on {end}." if wants_the_end else f"{name} is on {start}."
        reader.answer(text, segment)


@act
def ask_where(request: Request, reader: Interpreter) -> None:
    for segment in _segments(request, reader):
        if segment.origin:
            reader.answer(f"{segment.name} leaves from {segment.origin}.", segment)
        elif segment.location:
            reader.answer(f"{segment.name} is at {segment.location}.", segment)
        else:
            pin = ", but it has a pin on the map" if segment.point else ""
            reader.answer(f"No address is saved for {segment.name}{pin}.", segment)


@act
def ask_length(request: Request, reader: Interpreter) -> None:
    if any(other.act == "ask_distance" for other in reader.requests):  # "How far is it, and how long does it take?"
        return
    for segment in _segments(request, reader):
        length = "all day" if segment.all_day else wording.duration(segment.length)
        reader.answer(
            f"{segment.name}: {counted(segment.nights, 'night') if segment.kind == 'hotel' else length}.", segment
        )


@act
def ask_booking(request: Request, reader: Interpreter) -> None:
    if not request.has("seg", "name", "segday"):
        segments = reader.trip.segments
        wanted = [s.name for s in segments if s.status == "planned" and _needs_booking(s)]
        wanted += [f"a bed in {stay}" for stay in beds_to_find(reader.trip)]
        booked = [segment.name for segment in segments if segment.status == "booked"]
        reader.answer(f"Not booked yet: {_some(wanted, 20) or 'nothing'}. Booked: {_some(booked, 20) or 'nothing'}.")
        return
    for purchase in _asked_about(request, reader):
        is_booked = not isinstance(purchase, Segment) or purchase.status == "booked"
        sentences = (
            f"{purchase.name} is booked." if is_booked else f"{purchase.name} is not booked yet.",
            purchase.paid_by and f"{purchase.paid_by} paid.",
            f"Its confirmation is {purchase.confirmation}." if purchase.confirmation else "No confirmation is saved.",
            purchase.notes and f"Notes: {purchase.notes}",
        )
        reader.answer(" ".join(filter(None, sentences)), purchase)


def _needs_booking(segment: Segment) -> bool:
    """Of the planner's suggestions, only what sells out. A meal with no place has nothing to book."""
    is_anywhere = segment.meal and not (segment.point or segment.location) and " at " not in segment.name
    return "book_ahead" in segment.tags or not (segment.suggested or is_anywhere)


@act
def ask_cost(request: Request, reader: Interpreter) -> None:
    trip, phrase = reader.trip, request.joined("seg", "name")
    if phrase is None and (day := request.first("day", "segday")):
        for each in reader.dates(day):
            things = [segment for segment in trip.starting_on(each) if segment.kind != "hotel"]
            reader.answer(f"{wording.trip_day(trip, each)} comes to {trip.sum_of(things)}, without the bed.")
    elif phrase is None or fold(phrase) in ("trip", "budget", "holiday", "everything"):
        reader.answer(wording.spending(trip))
        if trip.prices and meaning("forecast", request.text):
            reader.answer(estimate_line(trip))
    else:
        whole_kind = of_kind(phrase, trip.segments, whole=True) if len(request.slots) == 1 else []
        found = whole_kind or _asked_about(request, reader)
        reader.answer(_cost_of(found, reader), *found)


def _cost_of(purchases: Sequence[Purchase], reader: Interpreter) -> str:
    trip, priced = reader.trip, [purchase for purchase in purchases if purchase.cost]
    if not priced:
        return f"No cost is saved for {_some([purchase.name for purchase in purchases])}."
    if len(priced) > 1:
        return f"{trip.sum_of(priced)} in all: {_some([f'{p.name} {wording.cost(trip, p)}' for p in priced])}."
    basis = wording.basis(priced[0])
    return f"{priced[0].name} costs {wording.cost(trip, priced[0])}{f' ({basis})' if basis else ''}."


@act
def ask_leave(request: Request, reader: Interpreter) -> None:
    """ "The airport" is the flight from here, unless the flight out is the only one."""
    trip, phrase = reader.trip, request.joined("seg", "name", "dest") or meaning("mode", request.text) or ""
    journeys, outbound = (
        of_kind(phrase.replace("station", "train"), trip.segments, whole=True),
        Whereabouts(trip).outbound,
    )
    found = [s for s in journeys if s is not outbound] or journeys or _segments(request, reader)
    if not found:
        raise NotFoundError(phrase)
    goal = next((segment for segment in found if segment.start.day >= reader.scene.today), found[-1])
    pins = [
        s.point
        for s in trip.segments
        if s.point and s.start.instant < goal.start.instant and s.end.day >= goal.start.day
    ]
    if pins and goal.point:
        ride = timedelta(minutes=reader.kit.travel.distance(pins[-1], goal.point).minutes)
    else:
        ride = timedelta(minutes=_MINUTES_TO_AN_AIRPORT if goal.mode == "flight" else _MINUTES_ACROSS_TOWN)
    in_hand = timedelta(minutes=_MINUTES_IN_HAND.get(goal.mode, _MINUTES_IN_HAND[None]))
    leave = goal.start.local - ride - in_hand
    reader.answer(
        f"Leave by about {leave:%H:%M} on {wording.short_date(leave.date())}. "
        f"{goal.name} is at {goal.start.clock:%H:%M}; that allows an estimated {wording.duration(ride)} to get there, "
        f"and {wording.duration(in_hand)} in hand.",
        goal,
    )


def _some(names: list[str], most: int = _MOST_SAID) -> str:
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= most else [*names[:most], f"{len(names) - most} more"])
