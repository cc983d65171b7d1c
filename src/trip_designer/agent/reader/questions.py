"""Questions and requests that only look: the itinerary, money, and what the reader is."""

from trip_designer.agent.reader.advice import SAFETY, SEEKS
from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.editing.references import mentioned
from trip_designer.agent.reader.grammar import Context, Grammar, Steps, step
from trip_designer.agent.reader.language.vocabulary import DAYS, SHOW, THE, THE_TRIP, TRIP, WE, forms
from trip_designer.agent.reader.language.words import Leftover, Parts
from trip_designer.text import counted, listed
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment

QUESTIONS = Grammar()

ABOUT = """I am Trip Designer's built-in reader, not a language model. I follow plain requests, and ask when unsure:

- Plan a trip to Lisbon, 8-15 January, for 2 people with a budget of €2,000
- Add lunch on Day 2 and dinner on Day 3 at 8pm
- Move the dinner to Friday
- Plan my days
- Any good beaches? Is it safe at night?
- I want a relaxing beach holiday

For free conversation, set `OPENAI_API_KEY` or `TRIP_DESIGNER_MODEL=local`."""

_ASKS_A_DETAIL = (
    "when|where|(what|which) (time|day|date)|how (long|much)|booked|confirmed|confirmation|reference|ref|pnr|price"
    f"|notes?|still|(did|have|do) ({WE}|you)|details"
)
_EDITS = "add|move|remove|cancel|change"
_THE_PLAN = (
    "itinerary|plans?|planned|schedule|summary|overview|agenda|rundown|recap|programme|timeline|so far|everything"
    f"|what {WE} have|^(({SHOW})( me| us)? )?{THE_TRIP}( again)?$|trip look"
)
_MOST_LINES = 10


@QUESTIONS.rule(
    "help( me)?|(who|what) are you|what (can|do) you do|what can i (say|ask|do here)|how does (this|it) work|start"
    "|are you .*(ai|bot|human|model|chatgpt|gpt|llm|real).*|(which|what) model .*|how are you|how do i use .*|namaste"
    "|good <time>|hiya|howdy|yo|there"
)
def _about(parts: Parts, context: Context) -> Steps | None:
    return [ABOUT]


@QUESTIONS.rule(
    r"(?=.*\b(how much|what|are we|am i|is there|show|check|total|left|remaining|so far|status|breakdown|summary"
    r"|afford)\b|budget$)"
    r".*\b(budget|spent|spend|spending|money|left|total|expenses|afford|damage|costs?)\b.*"
)
def _money(parts: Parts, context: Context) -> Steps | None:
    words = parts.whole
    if not words.has("budget|spent|left") and (found := mentioned(words, context)):
        return _lines(found, context, priced=True)
    if words.has("costs?") and not words.has(f"total|{TRIP}|everything|all|so far|breakdown|summary|costs$"):
        return None
    return [wording.spending(context.trip)]


@QUESTIONS.rule(
    "(what|which) (weekday|day of the week|day|date)( of the week)? (is|will be|does) (the )?(?P<day><day>)( .*)?"
)
def _which_date(parts: Parts, context: Context) -> Steps | None:
    return [step("get_itinerary", day=parts["day"].said)]


@QUESTIONS.rule(
    f"how (long|many (days|nights)) (.* )?({TRIP}|{WE})( .*)?|when (is|does|do|are|am)"
    f" ({THE_TRIP}|{WE})( (start|end|leave|go|going|return|leaving))?",
    f"how many (people|travellers|of us).*|(what|which) are {THE} dates|where (are we|am i) going",
)
def _the_trip(parts: Parts, context: Context) -> Steps | None:
    trip = context.trip
    return [f"{wording.trip_line(trip)}; {counted(trip.span.days - 1, 'night')}."]


@QUESTIONS.rule(
    r"(which|what|any|are there any|do we have any)"
    r" (\w+ )?(days? (is|are) (still )?(free|empty)|(free|empty) days?)( .*)?"
)
def _free_days(parts: Parts, context: Context) -> Steps | None:
    trip = context.trip
    free = [
        f"Day {trip.day_number(day)}" for day in trip.dates if all(s.kind == "hotel" for s in trip.starting_on(day))
    ]
    return [f"Nothing is planned on {listed(free)}." if free else "Every day has something planned."]


@QUESTIONS.holding("(needs?|left|have|yet) (to (be )?)?book(ed|ing)?|not (yet )?booked|unbooked")
def _still_to_book(parts: Parts, context: Context) -> Steps | None:
    if not parts.whole.starts("what|which|anything|show|list"):
        return None
    return _lines([s for s in context.trip.segments if s.status == "planned"], context) or ["Nothing is left to book."]


@QUESTIONS.holding(
    "where (are we|am i|do we|will we( be)?) (stay|staying|sleep|sleeping)|check-in|check-out|which hotel"
)
def _the_stay(parts: Parts, context: Context) -> Steps | None:
    if context.scene.trip is None or not parts.whole.has("where|when|which|what"):
        return None
    return _lines([s for s in context.trip.segments if s.kind == "hotel"], context) or ["The trip has no hotel yet."]


@QUESTIONS.holding(_ASKS_A_DETAIL)
def _about_a_segment(parts: Parts, context: Context) -> Steps | None:
    words = parts.whole
    if context.scene.trip is None or words.has(f"{SEEKS}|{SAFETY}|open|close|closed|if"):
        return None
    flights = [s for s in context.trip.segments if s.mode == "flight" and words.has("land|arrive|take off")]
    pointed_at = context.trip.segment(context.focus or "") if words.has("it|that") else None
    if found := mentioned(words, context) or flights or ([pointed_at] if pointed_at else []):
        return _lines(found, context, priced=words.has("how much|price|cost"))
    sought = words.match(f"(when|what time|what day|which day) (is|are) (?P<what>{THE} [^<]+)")
    return [f"I can't find “{sought['what'].said[:80]}” in the trip."] if sought else None


@QUESTIONS.holding(f"{_THE_PLAN}|{DAYS}|^show( me)?$")
def _itinerary(parts: Parts, context: Context) -> Steps | None:
    words = parts.whole
    wants_ideas = words.has(
        f"should|could|to (do|see|eat)|good|best|{forms('recommend|suggest')}|ideas?|can {WE} (do|see|go|eat)"
    )
    is_asked = words.starts(
        f"{SHOW}|what|how|anything|any|is there|do {WE} have|are we|am i|is|remind|tell"
    ) or words.has(f"what|{_THE_PLAN}|^<day>$")
    if wants_ideas or not is_asked or words.has(f"{SAFETY}|off|open|closed|worth|better|if|enough|{_EDITS}"):
        return None
    return [step("get_itinerary", day=day) for day in details.days(Leftover(words), context) or [""]]


def _lines(segments: list[Segment], context: Context, *, priced: bool = False) -> Steps:
    lines = []
    for segment in segments[:_MOST_LINES]:
        extras = [
            None if segment.cost or not priced else "no cost recorded",
            segment.location,
            segment.confirmation and f"confirmation {segment.confirmation}",
        ]
        lines.append(", ".join(filter(None, [wording.segment_line(context.trip, segment), *extras])))
    return ["\n".join(f"- {line}" for line in lines) if len(lines) > 1 else lines[0]] if lines else []
