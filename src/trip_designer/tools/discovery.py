"""discover_destinations."""

from pydantic import Field

from trip_designer.discovery import DiscoveryTurn
from trip_designer.tools.arguments import Arguments
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.trip.trip import Trip


class DiscoverDestinations(Arguments):
    wish: str = Field(max_length=20_000, description="In the traveller's words")
    skip_questions: bool | None = Field(None, description="Give destinations at once")


@tool(writes=False)
def discover_destinations(args: DiscoverDestinations, context: Context) -> Outcome:
    """Help a traveller who has no destination yet to choose one. The app takes over: it asks a few questions, then
    offers three places with costs. It speaks only English, and is for a vague wish: to someone who has said much
    about what they want, or asks about places, recommend and compare them yourself."""
    skip = bool(args.skip_questions)
    turn = context.kit.discovery.start(args.wish, context.today, context.usage, skip_questions=skip)
    return discovery_outcome(turn, context.open_trip)


def discovery_outcome(turn: DiscoveryTurn, trip: Trip | None) -> Outcome:
    shown = turn.model_dump(mode="json", include={"stage", "options", "metadata", "destinations"})
    questions = [question.text for question in turn.state.questions[turn.state.asked :]]
    data = shown | {"questions": questions, "discovery": turn.state.model_dump(mode="json")}
    return Outcome(trip, text=turn.reply, data=data, discovery=turn)
