"""A trip as Markdown, which can be imported again."""

import re
from collections.abc import Iterator

from trip_designer.trip import wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Part, Trip

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")


def write_markdown(trip: Trip) -> bytes:
    lines = [f"# {_plain(trip.title)}", "", _plain(f"{wording.trip_line(trip)}. {wording.spending(trip)}")]
    for paragraph in (trip.route and f"Route: {wording.route(trip)}.", trip.prices and estimate_line(trip)):
        lines += ["", _plain(paragraph)] if paragraph else []
    for day, segments in trip.by_day().items():
        entries = [line for segment in segments for line in _entry(trip, segment)]
        lines += ["", f"## {wording.trip_day(trip, day)}", "", *(entries or ["Nothing planned."])]
    sections: dict[str, list[Part]] = {"Expenses": list(trip.expenses)}
    for item in trip.lists:
        sections.setdefault(wording.LIST_TITLES[item.list], []).append(item)
    for title, parts in sections.items():
        lines += ["", f"## {title}", "", *(line for part in parts for line in _entry(trip, part))] if parts else []
    return "\n".join([*lines, ""]).encode()


def _entry(trip: Trip, part: Part) -> Iterator[str]:
    details = {"Notes": part.notes}
    match part:
        case ListItem():
            box = "" if part.list == "ideas" else "[x] " if part.done else "[ ] "
            yield f"- {box}{_plain(part.text)}{f' (due {part.due})' if part.due else ''}"
        case Expense():
            yield f"- **{_plain(part.name)}**: {wording.cost(trip, part)}"
        case Segment():
            facts = [wording.times(part), wording.cost(trip, part), "booked" if part.status == "booked" else ""]
            yield f"- **{_plain(part.name)}**: {', '.join(filter(None, facts))}"
            places = {"From": part.origin, "To": part.destination, "Where": part.location}
            details = places | {"Confirmation": part.confirmation} | details
    yield from (f"  - {label}: {_plain(text)}" for label, text in details.items() if text)


def _plain(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", " ".join(text.split()))
