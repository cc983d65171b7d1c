"""discover_destinations."""

from pydantic import Field

from trip_designer.discovery import Step
from trip_designer.tools.arguments import Arguments
from trip_designer.tools.tool import Context, Outcome, tool


class DiscoverDestinations(Arguments):
    wish: str = Field(max_length=20_000, description="In the traveller's words")
    skip_questions: bool | None = Field(None, description="Give destinations at once")


@tool(writes=False)
def discover_destinations(args: DiscoverDestinations, context: Context) -> Outcome:
    """Help a traveller who has no destination yet to choose one. The app takes over: it asks a few questions, then
    offers three places with costs."""
    discovery = context.kit.discovery
    step = discovery.start(args.wish, context.today, context.usage)
    if args.skip_questions:
        step = discovery.answer(step.state, "skip the rest", context.today, context.usage) or step
    return Outcome(context.open_trip, text=step.reply, data=step_data(step))


def step_data(step: Step) -> dict[str, object]:
    shown = step.model_dump(mode="json", include={"stage", "options", "metadata", "destinations"})
    questions = [question.text for question in step.state.questions[step.state.asked :]]
    return shown | {"questions": questions, "discovery": step.state.model_dump(mode="json")}
