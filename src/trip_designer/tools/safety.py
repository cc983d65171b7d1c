"""retrieve_safety."""

from typing import ClassVar

from pydantic import Field

from trip_designer.passages.passage import Advice, Passage
from trip_designer.tools.arguments import Arguments, Day, Name
from trip_designer.tools.locating import destination_in_question
from trip_designer.tools.places import fallbacks
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Outcome, tool


class RetrieveSafety(Arguments):
    synonyms: ClassVar = {"query": "question", "location": "destination", "near": "destination"}

    question: str | None = Field(None, max_length=20_000)
    destination: Name | None = None
    day: Day | None = None


@tool(writes=False, quotes_outside_text=True)
def retrieve_safety(args: RetrieveSafety, context: Context) -> Outcome:
    """Quote sourced advice on safety, health, weather, customs and getting around."""
    trip = context.open_trip
    day = day_said(args.day, context) if args.day is not None and trip else None
    location = destination_in_question(args.destination, day, context, "destination")
    month = (day or trip.start_date).month if trip else None
    advice = context.kit.advisor.retrieve(location, args.question, month)
    data = advice.model_dump(mode="json", exclude={"warnings"})
    text = _quoted(advice) if args.question else briefing(advice)
    return Outcome(trip, text=text, data=data, warnings=fallbacks(advice.warnings))


def briefing(advice: Advice) -> str:
    """The quotes, and the emergency numbers if those are not among them."""
    text = _quoted(advice)
    return text if not advice.emergency or advice.emergency in text else f"{text}\n\n{advice.emergency}".strip()


def _quoted(advice: Advice) -> str:
    """The alert and the passages as Markdown, each with its source and date."""
    alert = [f"**{advice.alert}**"] if advice.alert else []
    return "\n\n".join([*alert, *map(_cited, advice.passages)])


def _cited(passage: Passage) -> str:
    source, see_also = passage.source, ""
    if passage.url and passage.kind == "note":  # Our notes link to the official page, which is not where they are from.
        see_also = f". See the [official advice]({passage.url})"
    elif passage.url:
        source = f"[{source}]({passage.url})"
    return f"> {' '.join(passage.text.split())}\n>\n> — {', '.join(filter(None, (source, passage.date)))}{see_also}"
