"""Planning a whole trip in one request: gatekeeper, days, context, narration."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from trip_designer.agent.narration import Narrator
from trip_designer.agent.reply import Emit
from trip_designer.models.base import LanguageModel, Usage
from trip_designer.passages.passage import Advice, Passage
from trip_designer.places.location import Location
from trip_designer.planning.travel import Distance
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.arguments import Amount, Arguments, Currency, DayCount, Name, Party
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.locating import destination_in_question
from trip_designer.tools.places import Interests, fallbacks
from trip_designer.tools.planning import MustSee, PaceSaid
from trip_designer.tools.pricing import amount_said, currency_said
from trip_designer.tools.refusals import Call
from trip_designer.tools.safety import briefing
from trip_designer.tools.tool import Context
from trip_designer.tools.trip_dates import DEFAULT_DAYS
from trip_designer.trip.trip import Trip
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning

logger = logging.getLogger(__name__)


def _nothing_if_negative(budget: object) -> object:
    """So that the gatekeeper refuses it, with the least that would do."""
    return 0 if re.fullmatch(r"-[\d.,]+", str(budget)) else budget


class PlanRequest(Arguments):
    model_config = ConfigDict(extra="ignore")

    destination: Name = Field(examples=["Mahabaleshwar"])
    source: Name | None = Field(None, examples=["Pune"])
    budget: Annotated[Amount, BeforeValidator(_nothing_if_negative)] | None = Field(
        None, examples=["15000"], description="If bare, in the source's currency."
    )
    people: Party = Field(1, examples=[2])
    days: DayCount = DEFAULT_DAYS
    preferences: Interests | None = Field(None, examples=["Nature, Adventure"])
    start_date: Name | None = Field(None, examples=[None])
    currency: Currency | None = Field(None, examples=[None])
    pace: PaceSaid | None = None
    must_see: MustSee = Field([])


class PlannedTrip(BaseModel):
    trip: TripView
    recommendations: list[dict[str, Any]]
    distance: Distance | None
    safety: list[Passage]
    narrative: str
    warnings: list[TripWarning]
    usage: Usage


@dataclass(frozen=True)
class Brief:
    """A request that has passed the gatekeeper."""

    destination: Location
    source: Location | None
    calls: list[Call]
    warnings: list[str]


class WholeTripPlanner:
    def __init__(self, executor: Executor, model: LanguageModel | None) -> None:
        self._executor, self._kit, self._model = executor, executor.kit, model

    def admit(self, request: PlanRequest) -> Brief:
        """Names and arithmetic only: raises `GatekeeperError` before any model, index or source is touched."""
        context = Context(self._kit, self._executor.today(), None)
        destination = destination_in_question(request.destination, None, context, "destination")
        source = next(iter(self._kit.gazetteer.destinations(request.source)), None) if request.source else None
        currency = (source or destination).currency
        currency = currency_said(request.currency, currency) or currency
        budget = None
        if request.budget is not None:
            amount = amount_said(request.budget, currency, "budget")
            budget, currency = amount.value * (request.people if amount.per_person else 1), amount.currency or currency
        self._kit.gatekeeper.check(destination.country_code, budget, currency, request.people, request.days)

        trip = request.model_dump(include={"destination", "days", "start_date"}) | {
            "origin": request.source,
            "travelers": request.people,
            "budget": None if budget is None else float(budget),
            "currency": currency if budget is not None or request.currency else None,
        }
        days = {"interests": request.preferences, "pace": request.pace, "must_see": request.must_see}
        calls = [Call(name="create_trip", arguments=trip), Call(name="plan_days", arguments=days)]
        lost = request.source and source is None
        return Brief(destination, source, calls, [f"I don't know where {request.source} is."] if lost else [])

    def plan(self, brief: Brief, owner: str = LOCAL_OWNER, emit: Emit = lambda _name, _data: None) -> PlannedTrip:
        """Saves the trip, then tells it. `emit` gets a `plan` event and the narration's `token`s."""
        outcome = self._executor.run(brief.calls, None, Caller(owner))
        assert outcome.trip
        trip, view = outcome.trip, TripView.of(outcome.trip)
        emit("plan", view.model_dump(mode="json"))

        distance = self._kit.travel.distance(brief.source.point, brief.destination.point) if brief.source else None
        advice = self._advice(brief.destination, trip)
        narrator = Narrator(trip, {stop["segment_id"]: stop for stop in outcome.data["stops"]}, self._model)
        narrative = ""
        for piece in self._telling(narrator, brief, trip, distance, advice):
            emit("token", {"text": piece})
            narrative += piece

        notes = [*brief.warnings, *(distance.warnings if distance else ()), *advice.warnings, *narrator.warnings]
        return PlannedTrip(
            trip=view,
            recommendations=outcome.data["recommendations"],
            distance=distance,
            safety=advice.passages,
            narrative=narrative,
            warnings=list(dict.fromkeys([*outcome.warnings, *fallbacks(notes)])),
            usage=narrator.usage,
        )

    def _telling(
        self, narrator: Narrator, brief: Brief, trip: Trip, distance: Distance | None, advice: Advice
    ) -> Iterator[str]:
        yield from narrator.opening(brief.destination, distance)
        yield from narrator.days()
        yield from narrator.costs(self._kit.gatekeeper.floor(brief.destination.country_code, trip.currency))
        if safety := briefing(advice):
            yield f"## Staying safe\n\n{safety}\n"

    def _advice(self, destination: Location, trip: Trip) -> Advice:
        try:
            return self._kit.advisor.retrieve(destination, month=trip.start_date.month)
        except Exception:  # The plan is saved by now, and stands whatever went wrong here.
            logger.exception("Safety advice failed")
            return Advice(passages=[], warnings=["Safety advice could not be retrieved."])
