"""A trip as Markdown, which can be imported again."""

import re
from collections.abc import Iterator, Sequence

from trip_designer.trip import wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import ListItem
from trip_designer.trip.overview import sections, towns_by_day
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Part, Trip

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")


def write_markdown(trip: Trip) -> bytes:
    lines = [f"# {_plain(trip.title)}", "", _plain(f"{wording.trip_line(trip)}. {wording.spending(trip)}")]
    lines += ["", _plain(estimate_line(trip))]
    towns = towns_by_day(trip)
    for day, segments in trip.by_day().items():
        entries = [line for segment in segments for line in _entry(trip, segment)]
        heading = wording.trip_day(trip, day) + (f": {_plain(towns[day])}" if day in towns else "")
        lines += ["", f"## {heading}", "", *(entries or ["Nothing planned."])]
    parts: dict[str, Sequence[Part]] = {"Expenses": trip.expenses}
    parts |= {title: [i for i in trip.lists if i.list == name] for name, title in wording.LIST_TITLES.items()}
    for title, summaries in sections(trip).items():
        entries = [line for part in parts.get(title, ()) for line in _entry(trip, part)]
        lines += ["", f"## {title}", "", *(entries or [f"- {_plain(summary)}" for summary in summaries])]
    return "\n".join([*lines, ""]).encode()


def _entry(trip: Trip, part: Part) -> Iterator[str]:
    details = {"Notes": part.notes}
    match part:
        case ListItem():
            box = "" if part.list == "ideas" else "[x] " if part.done else "[ ] "
            yield f"- {box}{_plain(part.text)}{f' (due {part.due})' if part.due else ''}"
        case Expense():
            facts = [wording.cost(trip, part), _plain(wording.payers(part))]
            yield f"- **{_plain(part.name)}**: {', '.join(filter(None, facts))}"
        case Segment():
            booked = "booked" if part.status == "booked" else ""
            facts = [wording.times(part), wording.cost(trip, part), _plain(wording.payers(part)), booked]
            yield f"- **{_plain(part.name)}**: {', '.join(filter(None, facts))}"
            places = {"From": part.origin, "To": part.destination, "Where": part.location}
            details = places | {"Confirmation": part.confirmation} | details
    yield from (f"  - {label}: {_plain(text)}" for label, text in details.items() if text)


def _plain(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", " ".join(text.split()))
