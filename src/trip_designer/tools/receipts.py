"""Receipts: what was saved, and what it was before."""

from collections.abc import Iterator, Sequence

from trip_designer.text import at_most, clipped, listed
from trip_designer.tools.tool import Change
from trip_designer.trip import wording
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Part, Trip

_LONGEST_VALUE = 200
_LONG_LIST = 40
_LONG_TEXT = 80
_MOST_NAMES = 5


def addition(trip: Trip, part: Part, remark: str = "") -> Change:
    return Change(action="added", segment_id=part.id, summary=f"Added {wording.line(trip, part)}{remark}")


def removal(trip: Trip, part: Part, remark: str = "") -> Change:
    return Change(action="removed", segment_id=part.id, summary=f"Removed {wording.line(trip, part)}{remark}")


def update(before: Trip, old: Part, after: Trip, new: Part) -> Change:
    """`Updated Hotel Artemide: €900 → €960 (€160 a night)`."""
    moved = isinstance(old, Segment) and isinstance(new, Segment) and old.start.local != new.start.local
    differences = "; ".join(_differences(before, old, after, new))
    if not differences:
        return Change(action="updated", segment_id=new.id, summary=f"Updated {wording.line(after, new)}")
    summary = f"{'Moved' if moved else 'Updated'} {old.name}: {differences}"
    return Change(action="updated", segment_id=new.id, summary=summary)


def difference(before: Trip, old: Part | None, after: Trip, new: Part | None) -> str:
    """The receipt of an update, a return or a removal, by which of `old` and `new` exist."""
    if old and new:
        return update(before, old, after, new).summary
    if new:
        return f"Put back {wording.line(after, new)}"
    return removal(before, old).summary if old else ""


def arrow(old: object, new: object) -> str:
    return f"{old} → {new}"


def changed_words(was: dict[str, str], now: dict[str, str]) -> Iterator[str]:
    """Each label whose words differ, with the old ones if it had any. Where words only join a list, just those."""
    for label in was | now:
        old, new = was.get(label), now.get(label, "none")
        if old is None:
            yield f"{label} {_short(new)}"
        elif new.startswith(f"{old} / ") or (len(old) > _LONG_LIST and new.startswith(f"{old}, ")):
            yield f"{label} now also {_short(new.removeprefix(old)[2:])}"
        elif old != new and min(len(old), len(new)) > _LONG_TEXT:
            yield f"{label} now {_short(new)}"
        elif old != new:
            yield f"{label} {arrow(_short(old), _short(new))}"


def some_names(parts: Sequence[Part]) -> str:
    return listed(at_most([part.name for part in parts], _MOST_NAMES))


def not_moved(segments: Sequence[Segment], lead: str = "Left in place") -> str:
    names = [
        f"{s.name} ({'booked, ' if s.status == 'booked' else ''}{wording.short_date(s.start.day)})" for s in segments
    ]
    return f"{lead}: {listed(names)}" if names else ""


def _differences(before: Trip, old: Part, after: Trip, new: Part) -> Iterator[str]:
    if old.name != new.name:
        yield f"now called {new.name}"
    if isinstance(old, Segment) and isinstance(new, Segment):
        yield from _in_time(before, old, after, new)
    if not isinstance(old, ListItem) and not isinstance(new, ListItem):
        yield from _in_cost(before, old, after, new)
    if isinstance(old, ListItem) and isinstance(new, ListItem) and old.done != new.done:
        yield "ticked" if new.done else "unticked"
    yield from changed_words(wording.details(before, old), wording.details(after, new))


def _in_time(before: Trip, old: Segment, after: Trip, new: Segment) -> Iterator[str]:
    if (was := wording.when(before, old)) != (now := wording.when(after, new)):
        yield arrow(was, now)
    if new.kind == "activity" and not (old.all_day or new.all_day) and new.length != old.length:
        yield f"lasts {arrow(wording.duration(old.length), wording.duration(new.length))}"
    if new.kind == "hotel":
        for label, a, b in (("check-in", old.start, new.start), ("check-out", old.end, new.end)):
            if a.clock != b.clock:
                yield f"{label} {a.clock:%H:%M} → {b.clock:%H:%M}"
    if old.rough_price != new.rough_price and new.rough_price and old.name == new.name and not new.cost:
        yield f"about {new.rough_price} each"
    if old.status != new.status:
        yield arrow(old.status, new.status)


def _in_cost(before: Trip, old: Segment | Expense, after: Trip, new: Segment | Expense) -> Iterator[str]:
    was, now, basis = wording.cost(before, old), wording.cost(after, new), wording.basis(new)
    if was != now or basis != wording.basis(old):
        yield arrow(was or "no cost", now or "no cost") + (f" ({basis})" if basis else "")
    elif now and not (new.cost and new.cost.per_night) and _hotel_nights(old) != _hotel_nights(new):
        yield f"the price of {now} stands, as it is for the whole stay"


def _hotel_nights(purchase: Segment | Expense) -> int | None:
    return purchase.nights if isinstance(purchase, Segment) and purchase.kind == "hotel" else None


def _short(text: str) -> str:
    return clipped(" ".join(text.split()), _LONGEST_VALUE)
