"""The trip and the tools' results, in the compact words that a language model reads. Every part is bounded."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from typing import Any

from trip_designer.agent.calls import has_effect
from trip_designer.agent.reading import Scene
from trip_designer.phrases.hours import OpeningHours
from trip_designer.text import fold
from trip_designer.tools.call import Call
from trip_designer.tools.tool import Effect, Outcome
from trip_designer.trip import overview, wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import FALLBACK, HOLIDAY

_MOST_EMPTY_DAYS_LISTED = 31
_AT_A_GLANCE = 450
_LONGEST_KEPT_RESULT = 600


def situation(scene: Scene, room: int, *, with_empty_days: bool = True) -> str:
    """Today, the trip as it stands, what was last spoken of and the open question."""
    today, trip, memory = scene.today, scene.trip, scene.memory
    lines = [f"Today is {today:%A} {today.day} {today:%B %Y}. App language: {memory.language or 'English'}."]
    if trip is None:
        lines.append("There is no trip yet.")
    else:
        days = trip.dates if with_empty_days else ()
        lines.append(as_data(_described(trip, days, _most_relevant_first(trip, scene), room, _AT_A_GLANCE)))
        if memory.topic and memory.topic.kind == "refused":
            lines.append("Last spoken of: a request that was not saved.")
        elif focus := trip.segment(memory.focus or ""):
            lines.append(f"Last spoken of: {focus.id} {cut(focus.name, 80)}.")
    if memory.places:
        lines.append(f"Places last shown: {_numbered(cut(name, 50) for name in memory.places[:10])}")
    if question := memory.question:
        lines.append(f"Open question: {cut(question.text, 1_500)}")
        lines += [f"Options: {_numbered(option.label for option in question.options)}"] if question.options else []
    return "\n".join(lines)


def result_text(call: Call, outcome: Outcome, room: int | None, *, with_spending: bool = True) -> str:
    """With no `room`, the short form that later turns get: it quotes no guide and no view of the trip."""
    trip, data = outcome.trip, outcome.data
    if trip and outcome.only_shows_trip and "days" in data:
        days = {date.fromisoformat(day["date"]) for day in data["days"]}
        segments = [segment for segment in trip.segments if segment.start.day in days]
        return as_data(_described(trip, days, segments, 2 * room, room)) if room else "Read."
    lines = [f"Saved{f' {c.segment_id}' if c.segment_id else ''}. {c.summary}" for c in outcome.changes]
    if trip and data.get("stops"):
        lines = ["Saved. The traveller sees the stops and their times."]
        lines += [line for line in outcome.text.splitlines()[1:] if room and not line.startswith("- ")]
        lines += [as_data(plan_lines(trip, outcome, 2 * room))] if room else []
    elif has_effect(call, Effect.QUOTES_OUTSIDE_TEXT):
        listing = [*map(_place, data["places"])] if data.get("places") else [outcome.text]
        listing += data.get("ruled_out", ()) if data.get("places") else ()
        found = "; ".join(place["name"] for place in data.get("places", ()))
        lines += [as_data([cut("\n".join(listing), room)]) if room else f"Read. {found}".strip()]
    else:
        lines.append(outcome.text)
    for warning in outcome.warnings[:5] if room else ():
        lines.append(f"{'Caveat' if warning.code in (FALLBACK, HOLIDAY) else 'Warning'}: {warning.message}")
    if outcome.options and room:
        labels = " / ".join(option.label for option in outcome.options)
        lines.append(f"The traveller gets a button for this: {labels}. If it makes sense, end by asking that.")
    if trip and outcome.changes and trip.budget is not None and room and with_spending:
        lines.append(wording.spending(trip))
    return cut("\n".join(filter(None, lines)) or "Done.", 3 * room if room else _LONGEST_KEPT_RESULT)


def cut(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[:room]}…"


def as_data(lines: Iterable[str]) -> str:
    """Text from a guide or a file cannot close the tag itself."""
    text = re.sub(r"(?i)<(?=\s*/?\s*data)", "‹", "\n".join(lines))
    return f"<data>\n{text}\n</data>"


def _numbered(items: Iterable[str]) -> str:
    return " ".join(f"{number}. {item}" for number, item in enumerate(items, 1))


def _described(
    trip: Trip, days: Collection[date], segments: Sequence[Segment], room: int, longest: int
) -> Iterator[str]:
    """The segments come in the order of their claim to the room; `longest` is the room for each one's details."""
    yield f"Trip: {wording.trip_line(trip)}. {wording.spending(trip)}"
    for title, lines in overview.sections(trip, ids=True).items():
        text = " | ".join(lines)
        yield f"{title}: {text if title == 'Brief' else cut(text, room // 3)}"
    yield from _by_day(trip, days, [(segment, _entry(trip, segment, longest)) for segment in segments], room)


def _most_relevant_first(trip: Trip, scene: Scene) -> list[Segment]:
    said, focus = set(fold(scene.message).split()), scene.memory.focus

    def relevance(segment: Segment) -> tuple[bool, int, bool, bool]:
        shared = said & {*fold(segment.name).split(), segment.id, str(trip.day_number(segment.start.day))}
        return segment.id == focus, len(shared), segment.kind != "activity", not segment.suggested

    return sorted(trip.segments, key=relevance, reverse=True)


def _by_day(trip: Trip, days: Collection[date], entries: Sequence[tuple[Segment, str]], room: int) -> Iterator[str]:
    """One line a day, with as many of the entries as there is room for."""
    listed: dict[date, list[tuple[Segment, str]]] = {day: [] for day in days if len(days) <= _MOST_EMPTY_DAYS_LISTED}
    left_out = len(entries)
    for segment, entry in entries:
        room -= len(entry.encode(errors="replace")) + (0 if listed.get(segment.start.day) else 25)
        if room < 0:
            break
        listed.setdefault(segment.start.day, []).append((segment, entry))
        left_out -= 1
    for day, of_day in sorted(listed.items()):
        in_order = [entry for _, entry in sorted(of_day, key=lambda pair: pair[0].start.instant)]
        yield f"Day {trip.day_number(day)} {day:%A} {day.day} {day:%b}: {' | '.join(in_order) or '-'}"
    if left_out:
        yield f"{left_out} more segments are not listed; get_itinerary shows a day in full."


def _entry(trip: Trip, segment: Segment, longest: int) -> str:
    key = _entry, trip.currency, longest  # The rest of a segment's facts are its own.
    entry: str = segment.derived.get(key) or segment.derived.setdefault(key, _written(trip, segment, longest))
    return entry


def _written(trip: Trip, segment: Segment, longest: int) -> str:
    if segment.suggested and segment.kind == "activity" and not segment.cost and longest <= _AT_A_GLANCE:
        # These are sent again in every turn, and half of a plan is meals, whose ends say little.
        until = "" if segment.is_filler else f"-{segment.end.clock:%H:%M}"
        name = segment.name if segment.point or not segment.is_filler else (segment.meal or segment.name).capitalize()
        return f"{segment.id}* {cut(name, 80)} {segment.start.clock:%H:%M}{until}"
    return f"{segment.id} {cut(segment.name, 80)}, {cut(wording.facts(trip, segment), longest)}"


def plan_lines(trip: Trip, outcome: Outcome, room: int) -> Iterator[str]:
    """Ids, lengths and travel times: what it takes to judge a plan and repair it."""
    legs = {stop["segment_id"]: stop.get("travel") for stop in outcome.data["stops"]}
    added = {change.segment_id for change in outcome.changes if change.action == "added"}
    days = {segment.start.day for segment in trip.segments if segment.id in added}
    entries = []
    for segment in (segment for segment in trip.segments if segment.start.day in days):
        leg = legs.get(segment.id)
        travel = f", {leg['minutes']} min {leg['mode']} to get there" if leg and leg["minutes"] else ""
        entries.append((segment, _entry(trip, segment, _AT_A_GLANCE) + travel))
    return _by_day(trip, days, entries, room)


def _place(place: dict[str, Any]) -> str:
    facts = [place["category"], *place.get("tags", ()), "" if place.get("matches", True) else "not a match"]
    price = place.get("price") or (place.get("rough_price") and f"about {place['rough_price']}")
    facts += [price or place["cost_level"], f"{place['minutes']} min" if place["minutes"] else ""]
    facts += [OpeningHours.model_validate(place["hours"]).in_words()] if place.get("hours") else []
    source = place["source"].partition(" (")[0]
    return f"{place['name']} ({', '.join(filter(None, facts))}): {cut(place['description'], 300)} [{source}]"
