"""A plan told as Markdown, a short paragraph a day. Code writes names, times and costs; a model may add colour."""

from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from itertools import groupby

from trip_designer import resources
from trip_designer.agent.model.loop import MAX_MODEL_CALLS
from trip_designer.models.base import LanguageModel, ModelUnavailableError, Prompt, Usage, UserMessage
from trip_designer.phrases.months import season
from trip_designer.places.destinations import best_months
from trip_designer.places.location import Location
from trip_designer.places.place import Place
from trip_designer.planning.days.schedule import PlannedStop
from trip_designer.planning.travel import Distance
from trip_designer.text import listed
from trip_designer.trip import wording
from trip_designer.trip.estimate import estimate_line
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.whole_trip.embellishment import keeps_to_plan

_EARLIEST_START = time(5, 30)


class Narrator:
    """Each method yields finished pieces of Markdown, ready to stream."""

    def __init__(self, trip: Trip, stops: Mapping[str, PlannedStop], model: LanguageModel | None) -> None:
        """`stops` are by segment id."""
        self._trip, self._stops, self._model = trip, stops, model
        self.usage = Usage(model.name if model else "builtin")
        self.warnings: list[str] = []

    def opening(self, destination: Location, distance: Distance | None) -> Iterator[str]:
        trip = self._trip
        yield f"# {trip.title}\n\n{wording.trip_line(trip)}.\n\n"
        if distance:
            journey = f"{distance.km:,.0f} km and {wording.duration(timedelta(minutes=distance.minutes))}"
            label = " (an estimate)" if distance.estimated else ""
            way = "air" if distance.mode == "flight" else distance.mode
            yield f"From {trip.origin} it is about {journey} by {way}{label}.{self._when_to_leave(distance)}\n\n"
        best = best_months(destination)
        if best and not trip.provisional and all(day.month not in best for day in trip.dates):
            yield f"These dates are outside {destination.name}'s best months, {season(best)}.\n\n"

    def days(self) -> Iterator[str]:
        for day, segments in self._trip.by_day().items():
            yield f"## {wording.trip_day(self._trip, day)}\n\n"
            if prose := self._prose(day, [s for s in segments if s.id in self._stops and not s.meal]):
                yield f"{prose}\n\n{' · '.join(f'{s.start.clock:%H:%M} {s.name}' for s in segments)}\n\n"
            else:
                yield f"{' '.join(_sentences(segments)) or 'A free day.'}\n\n"

    def practical(self, areas: list[Place]) -> Iterator[str]:
        """`areas` are those to stay in, the best first."""
        trip = self._trip
        lines = [f"**Cost.** {estimate_line(trip)}"]
        if trip.budget is not None:
            lines[0] += f" Your budget is {trip.money(trip.budget)}."
        if to_book := [s.name for s in trip.segments if "book_ahead" in s.tags and not s.meal]:
            lines.append(f"**Book ahead.** {listed(to_book)}.")
        if areas:
            lines.append(
                f"**Where to stay.** {' '.join(f'{area.name}: {_finished(area.description)}' for area in areas)}"
            )
        yield "## Before you go\n\n" + "\n\n".join(lines) + "\n\n"

    def _when_to_leave(self, distance: Distance) -> str:
        if not self._stops:
            return ""
        first = next(segment for segment in self._trip.segments if segment.id in self._stops)
        way = timedelta(minutes=distance.minutes + round(self._stops[first.id].leg.minutes))
        leave = first.start.local - way
        if leave.date() == first.start.day and leave.time() >= _EARLIEST_START:
            return f" Set out by {leave:%H}:{leave.minute // 15 * 15:02} to reach the first stop in time."
        return " The plan assumes that you arrive the day before; if not, add your journey and ask to replan."

    def _prose(self, day: date, sights: list[Segment]) -> str:
        if self._model is None or not sights or self.usage.model_calls >= MAX_MODEL_CALLS:
            return ""
        listing = "\n".join(
            f"- {s.name} ({_part_of_day(s)}): {self._stops[s.id].place.description[:300]}" for s in sights
        )
        facts = f"{day:%A} in {self._trip.destination}.\n<data>\n{listing}\n</data>"
        try:
            reply = self._model.respond(
                Prompt(resources.prompt("narration"), "", [UserMessage(facts)]), self.usage, _ignore
            )
        except ModelUnavailableError as error:
            self.warnings.append(f"The narration lists the stops, which have their own descriptions. {error.message}")
            self._model = None
            return ""
        paragraphs = (paragraph.strip() for paragraph in reply.text.split("\n\n"))
        prose = "\n\n".join(paragraph for paragraph in paragraphs if keeps_to_plan(paragraph, sights, facts))
        dropped = "Some of the model's narration strayed from the plan; a list of the stops stands in for it."
        if not prose and dropped not in self.warnings:
            self.warnings.append(dropped)
        return prose


def _sentences(segments: list[Segment]) -> Iterator[str]:
    """`In the morning, **Colosseum** (09:10) and **Roman Forum** (10:50). Lunch at La Carbonara (13:05).`"""
    for part, group in groupby(segments, key=lambda s: None if s.meal or s.kind != "activity" else _part_of_day(s)):
        if part:
            yield f"In the {part}, {listed(f'**{s.name}** ({s.start.clock:%H:%M})' for s in group)}."
        else:
            yield from (f"{s.name} ({'about ' if 'estimate' in s.tags else ''}{s.start.clock:%H:%M})." for s in group)


def _finished(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", "…")) else f"{sentence}."


def _part_of_day(segment: Segment) -> str:
    hour = segment.start.local.hour
    return "morning" if hour < 12 else "afternoon" if hour < 17 else "evening"


def _ignore(_text: str) -> None:
    """A paragraph is checked whole before any of it is sent."""
