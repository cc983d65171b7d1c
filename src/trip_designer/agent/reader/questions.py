"""Questions and requests that only look: the itinerary, money, places, safety, and what the reader is."""

from trip_designer.agent.reader import details
from trip_designer.agent.reader.grammar import Context, Grammar, Steps, step
from trip_designer.agent.reader.references import candidates, mentioned
from trip_designer.agent.reader.vocabulary import MEAL, THE, THE_TRIP, TRIP, WE
from trip_designer.agent.reader.words import Leftover, Parts, Words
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

_SAFETY = (
    r"safe|safety|unsafe|danger\w*|crime|scams?|pickpocket\w*|theft|emergency|police|ambulance|hospitals?"
    r"|weather|rain\w*"
    r"|monsoon|climate|temperature|hot|cold|customs?|etiquette|dress|wear|pack|tips?|tipping|visas?|vaccin\w+|health"
    r"|malaria|mosquito\w*|tap water|drink the water|laws?|legal|get(ting)? around|public transport|advis\w+|advice"
    r"|warnings?|risks?|careful|watch out|earthquakes?|hurricanes?"
)
_SEEKS = (
    r"recommend\w*|suggest\w*|ideas?|any|anything|best|top|good|nice|must-sees?|worth|things to (do|see)|places|find"
    r"|attractions|sights|looking for|what to (do|see|eat)|where to|what is there|nearby|near"
    rf"|(what|where|which \w+) (else )?(should|can|could|shall|do) {WE}"
    rf" (\w+ )?(do|see|eat|go|visit|stay|get|drink|shop|have)"
)
_NOT_AN_INTEREST = (
    rf"{_SEEKS}|what|where|which|are|is|there|some|the|a|an|me|us|you|your|do|can|could|should|i|we|to|for|of|in|on|at"
    r"|see|visit|go|have|know|show|give|tell|list|please|here|around|about|great|other|else|more|few|that|would|spots"
    r"|place|things|something|somewhere|get|like|want|\W|<.*"
)
_VERB_INTERESTS = {f"eat|{MEAL}|hungry": "restaurants", "stay|sleep": "hotels", "drink": "bars", "shop": "shopping"}
_MOST_LINES = 10


@QUESTIONS.rule(
    "help( me)?|(who|what) are you|what (can|do) you do|what can i (say|ask|do here)|how does (this|it) work|start"
    "|are you .*(ai|bot|human|model|chatgpt|gpt|llm|real).*|(which|what) model .*|how are you|how do i use .*|namaste"
    "|good <time>|hiya|howdy|yo|there"
)
def _about(parts: Parts, context: Context) -> Steps | None:
    return [ABOUT]


@QUESTIONS.rule(
    r"(?=.*\b(how much|what|are we|am i|is there|show|check|total|left|remaining|so far|status)\b|budget$)"
    r".*\b(budget|spent|spend|spending|money|left|total|expenses|costs?)\b.*"
)
def _money(parts: Parts, context: Context) -> Steps | None:
    words = parts.whole
    if not words.has("budget|total|spent") and (found := mentioned(words, context)):
        return _lines(found, context, priced=True)
    if words.has("costs?") and not words.has(f"total|{TRIP}|everything|all|so far|costs$"):
        return None
    return [wording.spending(context.trip)]


@QUESTIONS.rule(
    "(what|which) (weekday|day of the week|day|date)( of the week)? (is|will be|does) (the )?(?P<day><day>)( .*)?"
)
def _which_date(parts: Parts, context: Context) -> Steps | None:
    return [step("get_itinerary", day=parts["day"].said)]


@QUESTIONS.rule(
    f"how (long|many (days|nights)) .*({TRIP}|{WE}).*|when (is|does|do|are|am)"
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


@QUESTIONS.rule(
    f"(?P<stay>where (are we|am i) staying.*|(when|what time) (is|do {WE}) check-(in|out)|which hotel .*)",
    f"(when|what time|what day|which day|where|how long|how much) (is|are|does|do|was|did) ({WE} )?(?P<what>.+?)"
    "( (start|leave|end|arrive|land|depart|cost|take|again|on|at))?",
    "(is|are) (?P<what>.+) (booked|confirmed)( yet)?",
    f"(did|have|do) ({WE}|you) (already )?(book|booked|add|added|have|got)"
    f" (a |an |any )?(?P<what>.+?)( (yet|booked|already))?",
    r"what is (?P<what>.+?)( 's)? (confirmation|booking|reference|pnr)( \w+)?",
)
def _about_a_segment(parts: Parts, context: Context) -> Steps | None:
    if context.scene.trip is None:
        return None
    if parts["stay"]:
        return _lines([s for s in context.trip.segments if s.kind == "hotel"], context) or [
            "The trip has no hotel yet."
        ]
    found = candidates(parts["what"], context) or mentioned(parts["what"], context)
    if found or parts.whole.has(f"{_SEEKS}|{_SAFETY}|<day>"):
        return _lines(found, context, priced=parts.whole.starts("how much")) or None
    return [f"I can't find “{parts['what'].said[:80]}” in the trip."]


@QUESTIONS.rule(f"(.* )?({_SAFETY})( .*)?")
def _safety(parts: Parts, context: Context) -> Steps | None:
    words = parts.whole
    if words.has("hot (springs?|air)|rainy") and words.has(_SEEKS):
        return None
    place = _place_named(Leftover(words), "in|to|for|is|about|around|visiting", context)
    if not (place or context.scene.trip or context.steps):
        return None
    return [step("retrieve_safety", question=words.said, destination=place)]


@QUESTIONS.rule(
    f"((show|list|view|display|print|see|give|get|open|read|summari[sz]e|recap|review)( (me|us))? )?({THE_TRIP}"
    f"|({THE} )?((full|whole|current|updated) )?(itinerary|plans?|schedule|summary|overview|agenda)"
    f"|everything|what {WE} have)"
    "( so far| again)?( (for|on|of) (the )?<day>)?|show( me)?|recap",
    "(show|list|view|display|see)( me)? (the )?(<day>|<days>|<daylist>)( .*)?",
    f"(what|how|anything|is there anything|do {WE} have|are we|am i|is)(?!.*"
    f" (should|could|can|to do|to see|good|if|about) )"
    "( .*)? (<day>|<days>|<daylist>|plans?|planned|itinerary|schedule|agenda|so far|trip look)( .*)?",
)
def _itinerary(parts: Parts, context: Context) -> Steps | None:
    if parts.whole.has("open|closed|worth|better|best|add|move|remove|cancel|change|enough"):
        return None
    return [step("get_itinerary", day=day) for day in details.days(Leftover(parts.whole), context) or [""]]


@QUESTIONS.rule(f"(.* )?({_SEEKS})( .*)?", "(show|list|give)( me)? (some |the )?[^<]+s( (in|near|around) .+)?")
def _places(parts: Parts, context: Context) -> Steps | None:
    left = Leftover(parts.whole)
    if left.words.has("add|move|remove|cancel|change|idea to|good idea|(is|was) (it|that|<day>)|sounds?|looks?"):
        return None
    near = _place_named(left, "in|around|near|at", context) or left.take(
        "(near|close to|around) (the |our |my )?(?P<it>[^<~,]+)"
    )
    if not (near or context.scene.trip or context.steps):
        return None
    limit = left.take("(?<!<n> )<n>")
    implied = [interest for verbs, interest in _VERB_INTERESTS.items() if parts.whole.has(verbs)]
    said = [
        token.text
        for token in left.words
        if not Words.of(token).fits(f"{_NOT_AN_INTEREST}|{'|'.join(_VERB_INTERESTS)}")
    ]
    count = int(limit) if limit and limit.isdecimal() and 0 < int(limit) <= 20 else None
    return [step("recommend_places", interests=" ".join(said + implied)[:200], near=near, limit=count)]


def _place_named(left: Leftover, leads: str, context: Context) -> str | None:
    for found in left.words.find(leads):
        for length in (3, 2, 1):
            name = found.after[:length]
            is_plain = len(name) == length and not name.has(
                rf"{_NOT_AN_INTEREST}|{_SAFETY}|it|eat|drink|walk|swim|town"
            )
            if (
                is_plain
                and (name.said[0].isupper() or found.whole.fits("in|is"))
                and context.gazetteer.destinations(name.said)
            ):
                left.words = found.before + found.after[length:]
                return name.said
    return None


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
