"""A plan told as Markdown. Code writes the days, names, times and costs; a model may write the prose between."""

from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from trip_designer import resources
from trip_designer.agent.embellishment import keeps_to_plan
from trip_designer.agent.loop import MAX_MODEL_CALLS
from trip_designer.models.base import LanguageModel, ModelUnavailableError, Prompt, Usage, UserMessage
from trip_designer.places.destinations import best_months
from trip_designer.places.location import Location
from trip_designer.places.months import season
from trip_designer.planning.travel import Distance
from trip_designer.text import counted
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_EARLIEST_START = time(5, 30)


class Narrator:
    """Each method yields finished pieces of Markdown, ready to stream."""

    def __init__(self, trip: Trip, stops: Mapping[str, Mapping[str, Any]], model: LanguageModel | None) -> None:
        """`stops` is what `plan_days` returned about each sight, by segment id."""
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
            prose = self._prose(day, [segment for segment in segments if segment.id in self._stops])
            if prose or not segments:
                yield f"{prose or 'A free day.'}\n\n"
            for segment in segments:
                yield self._entry(segment, described=not prose) + ("\n\n" if segment is segments[-1] else "\n")

    def costs(self, floor: Decimal) -> Iterator[str]:
        trip = self._trip
        basics = trip.money(floor * trip.travelers * trip.span.days)
        stops = (self._stops[s.id] for s in trip.segments if s.id in self._stops and s.cost is None)
        unpriced = sum(stop["cost_level"] != "free" for stop in stops)
        party = f"{counted(trip.travelers, 'person', 'people')} for {counted(trip.span.days, 'day')}"
        lines = [f"- Meals, beds and local rides: at least {basics} ({trip.money(floor)} a day each, {party})"]
        if trip.spent.amount:
            lines.append(f"- Entry fees that are known: {trip.spent}")
        if unpriced:
            lines.append(f"- Entry fees that are not known, and not counted: {counted(unpriced, 'sight')}")
        if trip.budget is not None and trip.left is not None:
            rest = trip.money(max(trip.left - basics.amount, Decimal(0)))
            lines.append(f"- Left of {trip.money(trip.budget)} for getting there and everything else: {rest}")
        yield "## Costs\n\n" + "\n".join(lines) + "\n\n"

    def _when_to_leave(self, distance: Distance) -> str:
        if not self._stops:
            return ""
        first = next(segment for segment in self._trip.segments if segment.id in self._stops)
        way = timedelta(minutes=distance.minutes + self._stops[first.id]["travel"]["minutes"])
        leave = first.start.local - way
        if leave.date() == first.start.day and leave.time() >= _EARLIEST_START:
            return f" Set out by {leave:%H}:{leave.minute // 15 * 15:02} to reach the first stop in time."
        return " The plan assumes that you arrive the day before; if not, add your journey and ask to replan."

    def _entry(self, segment: Segment, *, described: bool) -> str:
        line = f"- **{segment.start.clock:%H:%M}-{segment.end.clock:%H:%M} {segment.name}**"
        if (stop := self._stops.get(segment.id)) is None:
            return line
        sentences = (
            stop["description"] if described else "",
            segment.reason and f"Why: {segment.reason}",
            f"Entry: {wording.cost(self._trip, segment)}" if segment.total and segment.total.amount else "",
            segment.notes,
            _way_there(stop["travel"]),
        )
        return f"{line}: {' '.join(_finished(sentence) for sentence in sentences if sentence)}"

    def _prose(self, day: date, sights: list[Segment]) -> str:
        if self._model is None or not sights or self.usage.model_calls >= MAX_MODEL_CALLS:
            return ""
        listing = "\n".join(f"- {s.name} ({_part_of_day(s)}): {self._stops[s.id]['description'][:300]}" for s in sights)
        facts = f"{day:%A} in {self._trip.destination}.\n<data>\n{listing}\n</data>"
        try:
            reply = self._model.respond(
                Prompt(resources.prompt("narration"), "", [UserMessage(facts)]), self.usage, _ignore
            )
        except ModelUnavailableError as error:
            self.warnings.append(f"The narration uses the places' own descriptions. {error.message}")
            self._model = None
            return ""
        paragraphs = (paragraph.strip() for paragraph in reply.text.split("\n\n"))
        prose = "\n\n".join(paragraph for paragraph in paragraphs if keeps_to_plan(paragraph, sights, facts))
        dropped = "Some of the model's narration strayed from the plan; the places' own descriptions stand in for it."
        if not prose and dropped not in self.warnings:
            self.warnings.append(dropped)
        return prose


def _way_there(travel: Mapping[str, Any]) -> str:
    how = "on foot" if travel["mode"] == "walk" else f"by {travel['mode']}"
    label = " (estimated)" if travel["estimated"] else ""
    return f"Getting there: {travel['minutes']} min {how}{label}" if travel["minutes"] else ""


def _finished(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", "…")) else f"{sentence}."


def _part_of_day(segment: Segment) -> str:
    hour = segment.start.local.hour
    return "morning" if hour < 12 else "afternoon" if hour < 17 else "evening"


def _ignore(_text: str) -> None:
    """A paragraph is checked whole before any of it is sent."""
