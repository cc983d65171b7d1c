"""Planning a whole trip in one request: gatekeeper, days, context, narration."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from trip_designer.agent.records import RememberedTurn
from trip_designer.agent.reply import Emit
from trip_designer.models.base import LanguageModel, Usage
from trip_designer.passages.passage import Advice, Passage
from trip_designer.places.location import Location
from trip_designer.places.place import Place
from trip_designer.planning.travel import Distance
from trip_designer.sources.waiting import one_allowance
from trip_designer.store.conversations import Conversations
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.tools.arguments import Amount, Arguments, Currency, DayCount, Name, Party
from trip_designer.tools.brief import PaceSaid
from trip_designer.tools.call import Call
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.locating import destination_in_question
from trip_designer.tools.places import Interests, fallbacks
from trip_designer.tools.planning import MustSee
from trip_designer.tools.pricing import amount_said, currency_said
from trip_designer.tools.safety import briefing
from trip_designer.tools.tool import Change, Context
from trip_designer.tools.trip_dates import DEFAULT_DAYS
from trip_designer.trip import wording
from trip_designer.trip.trip import Trip
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning
from trip_designer.whole_trip.narration import Narrator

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
    brief: dict[str, Any] | None = Field(None, examples=[None], description="The arguments of `update_brief`.")


class PlannedTrip(BaseModel):
    trip: TripView
    conversation_id: str = Field(description="A new conversation about the trip, which begins with the narrative.")
    recommendations: list[dict[str, Any]]
    distance: Distance | None
    safety: list[Passage]
    narrative: str
    warnings: list[TripWarning]
    usage: Usage


@dataclass(frozen=True)
class Admitted:
    """A request that has passed the gatekeeper."""

    destination: Location
    source: Location | None
    calls: list[Call]
    warnings: list[str]


class WholeTripPlanner:
    def __init__(self, executor: Executor, conversations: Conversations, model: LanguageModel | None) -> None:
        self._executor, self._kit, self._conversations, self._model = executor, executor.kit, conversations, model

    def admit(self, request: PlanRequest) -> Admitted:
        """Names and arithmetic only: raises `GatekeeperError` before any model, index or source is touched."""
        context = Context(self._kit, self._executor.today(), None)
        destination = destination_in_question(request.destination, None, context, "destination")
        source = self._kit.gazetteer.first(request.source) if request.source else None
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
        if request.brief:
            calls.insert(1, Call(name="update_brief", arguments=request.brief))
        lost = request.source and source is None
        return Admitted(destination, source, calls, [f"I don't know where {request.source} is."] if lost else [])

    @one_allowance()
    def plan(self, admitted: Admitted, owner: str = LOCAL_OWNER, emit: Emit = lambda _name, _data: None) -> PlannedTrip:
        """Saves the trip, then tells it. `emit` gets a `plan` event and the narration's `token`s."""
        outcome = self._executor.run(admitted.calls, None, Caller(owner))
        assert outcome.trip
        trip, view = outcome.trip, TripView.of(outcome.trip)
        emit("plan", view.model_dump(mode="json"))

        distance = (
            self._kit.travel.distance(admitted.source.point, admitted.destination.point) if admitted.source else None
        )
        advice = self._advice(admitted.destination, trip)
        narrator = Narrator(trip, outcome.stops, self._model)
        narrative = ""
        for piece in self._telling(narrator, admitted, trip, distance, advice):
            emit("token", {"text": piece})
            narrative += piece

        notes = [*admitted.warnings, *(distance.warnings if distance else ()), *advice.warnings, *narrator.warnings]
        warnings = list(dict.fromkeys([*outcome.warnings, *fallbacks(notes)]))
        return PlannedTrip(
            trip=view,
            conversation_id=self._remember(owner, trip, narrative, warnings, narrator.usage),
            recommendations=outcome.data["recommendations"],
            distance=distance,
            safety=advice.passages,
            narrative=narrative,
            warnings=warnings,
            usage=narrator.usage,
        )

    def _telling(
        self, narrator: Narrator, admitted: Admitted, trip: Trip, distance: Distance | None, advice: Advice
    ) -> Iterator[str]:
        yield from narrator.opening(admitted.destination, distance)
        yield from narrator.days()
        yield from narrator.practical(self._areas_to_stay(admitted.destination, trip))
        if safety := briefing(advice):
            yield f"## Staying safe\n\n{safety}\n"

    def _areas_to_stay(self, destination: Location, trip: Trip) -> list[Place]:
        ranking = self._kit.ranker.rank(
            [place for place in self._kit.catalog.around(destination).places if place.category == "area"],
            centre=destination.point,
            interests=None,
            tier=self._kit.gatekeeper.tier_of(trip, destination.country_code),
            limit=2 if trip.nights else 0,
            brief=trip.brief,
            kinds=["sleep"],
        )
        return [ranked.place for ranked in ranking.places]

    def _remember(self, owner: str, trip: Trip, narrative: str, warnings: list[TripWarning], usage: Usage) -> str:
        """Stores the narrative as the first turn of a conversation, and gives its id."""
        with self._conversations.holding(owner, None, last=0) as conversation:
            turn = RememberedTurn(
                conversation_id=conversation.id,
                trip_id=trip.id,
                message=f"Plan {wording.trip_line(trip)}",
                reply=narrative,
                commentary=narrative,
                changes=[Change(action="created", summary=f"Created a trip to {wording.trip_line(trip)}")],
                warnings=warnings,
                usage=usage,
                read_outside_text=True,
            )
            self._conversations.append(
                conversation.id, trip.id, conversation.memory, turn.model_dump_json(), turn.message
            )
        return conversation.id

    def _advice(self, destination: Location, trip: Trip) -> Advice:
        try:
            return self._kit.advisor.retrieve(destination, month=trip.start_date.month)
        except Exception:  # The plan is saved by now, and stands whatever went wrong here.
            logger.exception("Safety advice failed")
            return Advice(passages=[], warnings=["Safety advice could not be retrieved."])
