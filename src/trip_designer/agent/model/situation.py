"""The trip and the conversation, in the compact words that a language model reads. Every part is bounded."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date

from trip_designer.agent.reading import Scene
from trip_designer.text import clipped, fold
from trip_designer.trip import overview, wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_MOST_EMPTY_DAYS_LISTED = 31
AT_A_GLANCE = 450


def situation(scene: Scene, room: int, in_json_mode: bool) -> str:
    """Today, the trip as it stands, what was last spoken of and the open question."""
    today, trip, memory = scene.today, scene.trip, scene.memory
    lines = [f"Today is {today:%A} {today.day} {today:%B %Y}. App language: {memory.language or 'English'}."]
    if trip is None:
        lines.append("There is no trip yet.")
    else:
        days = () if in_json_mode else trip.dates  # A small model would copy days from the calendar.
        lines.append(as_data(described(trip, days, _most_relevant_first(trip, scene), room, AT_A_GLANCE)))
        if not in_json_mode and (estimate := outlook(trip)):
            lines.append(estimate)
        if memory.topic and memory.topic.kind == "refused":
            lines.append("Last spoken of: a request that was not saved.")
        elif focus := trip.segment(memory.focus or ""):
            lines.append(f"Last spoken of: {focus.id} {clipped(focus.name, 80)}.")
    if memory.places:
        lines.append(f"Places last shown: {_numbered(clipped(name, 50) for name in memory.places[:10])}")
    if question := memory.question:
        lines.append(f"Open question: {clipped(question.text, 1_500)}")
        lines += [f"Options: {_numbered(option.label for option in question.options)}"] if question.options else []
    return "\n".join(lines)


def outlook(trip: Trip) -> str:
    """The estimate that the traveller's page shows."""
    is_known = trip.prices or any(segment.rough_price for segment in trip.segments)
    return f"Estimate on their page: {estimate_line(trip)}" if is_known and trip.segments else ""


def as_data(lines: Iterable[str]) -> str:
    """Text from a guide or a file cannot close the tag itself."""
    text = re.sub(r"(?i)<(?=\s*/?\s*data)", "‹", "\n".join(lines))
    return f"<data>\n{text}\n</data>"


def _numbered(items: Iterable[str]) -> str:
    return " ".join(f"{number}. {item}" for number, item in enumerate(items, 1))


def described(
    trip: Trip, days: Collection[date], segments: Sequence[Segment], room: int, longest: int
) -> Iterator[str]:
    """The segments come in the order of their claim to the room; `longest` is the room for each one's details."""
    yield f"Trip: {wording.trip_line(trip)}. {wording.spending(trip)}"
    for title, lines in overview.sections(trip, ids=True).items():
        text = " | ".join(lines)
        yield f"{title}: {text if title == 'Brief' else clipped(text, room // 3)}"
    yield from by_day(trip, days, [(segment, entry(trip, segment, longest)) for segment in segments], room)


def _most_relevant_first(trip: Trip, scene: Scene) -> list[Segment]:
    said, focus = set(fold(scene.message).split()), scene.memory.focus

    def relevance(segment: Segment) -> tuple[bool, int, bool, bool]:
        shared = said & {*fold(segment.name).split(), segment.id, str(trip.day_number(segment.start.day))}
        return segment.id == focus, len(shared), segment.kind != "activity", not segment.suggested

    return sorted(trip.segments, key=relevance, reverse=True)


def by_day(trip: Trip, days: Collection[date], entries: Sequence[tuple[Segment, str]], room: int) -> Iterator[str]:
    """One line a day, with as many of the entries as there is room for."""
    listed: dict[date, list[tuple[Segment, str]]] = {day: [] for day in days if len(days) <= _MOST_EMPTY_DAYS_LISTED}
    left_out = len(entries)
    for segment, words in entries:
        room -= len(words.encode(errors="replace")) + (0 if listed.get(segment.start.day) else 25)
        if room < 0:
            break
        listed.setdefault(segment.start.day, []).append((segment, words))
        left_out -= 1
    for day, of_day in sorted(listed.items()):
        in_order = [words for _, words in sorted(of_day, key=lambda pair: pair[0].start.instant)]
        yield f"Day {trip.day_number(day)} {day:%A} {day.day} {day:%b}: {' | '.join(in_order) or '-'}"
    if left_out:
        yield f"{left_out} more segments are not listed; get_itinerary shows a day in full."


def entry(trip: Trip, segment: Segment, longest: int) -> str:
    key = entry, trip.currency, longest  # The rest of a segment's facts are its own.
    words: str = segment.derived.get(key) or segment.derived.setdefault(key, _written(trip, segment, longest))
    return words


def _written(trip: Trip, segment: Segment, longest: int) -> str:
    if segment.suggested and segment.kind == "activity" and not segment.cost and longest <= AT_A_GLANCE:
        # These are sent again in every turn, and half of a plan is meals, whose ends say little.
        until = "" if segment.is_filler else f"-{segment.end.clock:%H:%M}"
        name = segment.name if segment.point or not segment.is_filler else (segment.meal or segment.name).capitalize()
        return f"{segment.id}* {clipped(name, 80)} {segment.start.clock:%H:%M}{until}"
    return f"{segment.id} {clipped(segment.name, 80)}, {clipped(wording.facts(trip, segment), longest)}"
