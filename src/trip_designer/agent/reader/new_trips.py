"""A request for a new trip, which may run over several sentences."""

import re
from itertools import takewhile

from trip_designer.agent.reader import trip_facts
from trip_designer.agent.reader.grammar import Arguments, Context, Steps, UnsureError, given, not_understood, step
from trip_designer.agent.reader.new_segments import capitalised
from trip_designer.agent.reader.planning import preferences
from trip_designer.agent.reader.spelling import MONTH
from trip_designer.agent.reader.vocabulary import MEAL, MODE, PREPOSITION, SENTENCE_WORD, TRIP, WE
from trip_designer.agent.reader.words import Leftover, Token, Words
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError
from trip_designer.text import fold
from trip_designer.trip import wording

_A_TRIP = f"({TRIP}|itinerary|travel plans?|(city |short )break|tour(?= of)|plan(?= (for|to|from)))"
_MAKE = (
    r"(plan|planning|creat\w+|make|start|begin|organi[sz]\w+|arrang\w+|build|design|draft|craft\w*|devise"
    r"|prepare|set up"
    r"|generat\w+|formulate|provide|put together|come up with|book|give|want|need|require|like|looking for|taking|take"
    r"|going on|go on|do|doing|have)"
)
_EXPLICIT = f"(.* )?{_MAKE}( (?!the |my |our |this |day )\\S+){{0,6}}? {_A_TRIP}( .*)?|(a )?(new|another) {TRIP}( .*)?"
_NAMED = (
    f"((a|an|<span>|<party>|family|business|work|road|short|quick) )*(\\S+ ){{0,2}}{TRIP}( .*)?|plan (a |me )?<span> .*"
)
_GOING = (
    f"({WE} |<party> )?((are|am|will be) )?(planning to |going to )?(go|going|travel|travelling|heading|head"
    f"|off|fly|flying"
    "|visit|visiting|spend|spending|take (me|us)|plan|leave|leaving) .+"
)
_FROM = (
    r"from|out of|(depart\w*|leav\w+)(?! for)|(start\w*|begin\w*|originat\w+|based|live|living) (in|at)"
    "|(origin|source)( is| :)?"
)
_TO = r"to|towards|visit|visiting|explore|exploring|in|across|around|for|of|plan|destination( is| :)?"
_NOT_IN_A_PLACE = (
    f"{PREPOSITION}|{SENTENCE_WORD}|{TRIP}|{MONTH}|\\W+|<.*|a|an|and|my|our|me|us|this|one|budget|itinerary"
    f"|towards|during"
    r"|starting|spanning|leaving|departing|returning|heading|moving|going|visiting|visit|go|see|plan|depart|travel|stay"
    r"|spend|explore|cover|take|do|early|late|mid|home|work|fun|business|family|total|called|named|under|within|love"
)
_SMALL_WORDS = ("de", "del", "da", "do", "la", "el", "upon", "am", "of", "and")
_LONGEST_PLACE = 5


def asks_for_a_trip(words: Words, context: Context) -> bool:
    trip = context.scene.trip
    if words.starts("add|put|include|schedule") and not words.has(f"new {TRIP}"):
        return False
    if trip and (
        words.has(f"(day|boat|side|shopping|fishing|field|round) trip|{MEAL}|<time>") or _is_within(words, context)
    ):
        return False
    if words.fits(_EXPLICIT):
        return True
    if trip:
        is_dated = words.has("<days>|<span>") and not words.has(f"{MODE}|the|my|our|this|it")
        return bool(is_dated and (words.fits(_NAMED) or words.fits(_GOING)) and _places(words, context)[1])
    is_bare = words.has("<days>|<span>|<day>|<party>") and not words.has(f"{MEAL}|is|was|were|went|had|did")
    is_said = (words.fits(_NAMED) and not words.has("was|were|went|had")) or words.fits(_GOING)
    return bool((is_said or is_bare) and (_places(words, context)[1] or words.starts(f"({WE} )?(leave|am leaving)")))


def new_trip(words: Words, context: Context) -> Steps:
    left = Leftover(words)
    title = left.take(
        "(called|named|titled|call it|name it|title :?) ?(?P<it><quote>|[^,.<]+?)(?= [,.<]| (from|for|to) |$)"
    )
    wishes = preferences(left)
    facts = trip_facts.dates(left, context) | trip_facts.money(left) | given(travelers=trip_facts.party(left))
    remarks: Steps = []
    if not facts.keys() & {"start_date", "end_date"} and (first := trip_facts.month(left, context.today)):
        facts["start_date"] = str(first)
        remarks.append(f"You gave no first day, so I chose {wording.short_date(first)}. Tell me if it is another.")
    origin, destination = _places(left.words, context)
    if not destination:
        raise UnsureError("Where would you like to go?", joint=", destination")
    if left.words.has("<day>|<days>|<daylist>|<amount>") or left.words.has(f"{MONTH} <n>|<n> {MONTH}"):
        raise not_understood(next(left.words.find(f"<day>|<days>|<daylist>|<amount>|(<n> )?{MONTH}( <n>)?")).whole)
    _check_budget(facts, left)
    created = step("create_trip", destination=destination, origin=origin, title=title, **facts)
    fills = wishes or words.has(
        r"day-by-day|day by day|day-wise|sights|sightseeing|things to do|fill|plan (the|my|our|each) days?"
    )
    return [*remarks, created, *([step("plan_days", **wishes)] if fills else [])]


def _check_budget(facts: Arguments, left: Leftover) -> None:
    if "budget" in facts and (
        read_amount(facts["budget"], "EUR").per_night or left.words.has("~ (per day|<span>|/day)")
    ):
        raise UnsureError("What is the budget for the whole trip? Say it again with the total.")


def _is_within(words: Words, context: Context) -> bool:
    """`A trip to Sintra on Day 3` is an outing."""
    try:
        days = [context.date_of(found.whole.said) for found in words.find("<day>")]
    except PhraseError:
        return not words.has("<span>|new")
    return any(map(context.trip.span.holds, days)) and not words.has("<span>|<party>|new|another|budget")


def _places(words: Words, context: Context) -> tuple[str | None, str | None]:
    """The origin and the destination."""
    left = Leftover(words)
    origin = None
    for found in words.find(_FROM):
        if place := _place_at(found.after, context, is_sure=found.whole.fits("from")):
            origin, left.words = place, found.before + found.after[len(place) :]
            break
    words = left.words
    named = [
        _place_at(
            found.after,
            context,
            is_sure=(found.before.has(f"{TRIP}( ~)*$") and found.whole.fits("to")) or found.whole.starts("destination"),
        )
        for found in words.find(_TO)
        if not found.whole.fits("for|of|in|plan") or _known(_run(found.after), context)
    ]
    destination = next(filter(None, named), None)
    opening = _known(_run(words.trimmed("~|,|a|an|<span>|new|trip|:")), context)
    if not destination and not opening and (trip := next(words.find(f"{TRIP}|itinerary"), None)):
        endings = (trip.before[-length:] for length in (3, 2, 1))
        opening = next((name for name in endings if _known(_run(name), context) == name), Words())
    if destination and opening and not origin and words[len(opening) :].starts("to"):
        origin = opening
    return _name(origin), _name(destination or opening)


def _place_at(words: Words, context: Context, *, is_sure: bool) -> Words:
    """The place that the words begin with: one that is known or has a capital letter, or any if one must follow."""
    has_article = words.starts("the")
    words = words[has_article:]
    run = _run(words)
    capitals = Words(tuple(takewhile(_could_be_capitalised, run))).trimmed("|".join(_SMALL_WORDS))
    known = _known(run, context)
    place = known if len(known) >= len(capitals) else capitals
    place = place or (run if is_sure and not has_article else Words())
    if place and words[len(place) :].starts(", [a-z]{2}") and words[len(place) + 1 :][:1].said.isupper():
        return words[: len(place) + 2]
    if place and words[len(place) :].starts(",|and") and (area := _known(_run(words[len(place) + 1 :]), context)):
        whole = words[: len(place) + 1 + len(area)]
        if words[len(place) :].starts("and") or _lies_in(whole, area, context):
            return whole
    return place


def _lies_in(whole: Words, area: Words, context: Context) -> bool:
    found = context.gazetteer.destinations(area.said)
    labels = " ".join(fold(place.label) for place in context.gazetteer.destinations(whole.said))
    return fold(area.said) in labels or any(place.kind != "town" for place in found)


def _run(words: Words) -> Words:
    if words.starts("<quote>"):
        return words[:1]
    run: list[Token] = []
    for token, following in zip(words[:_LONGEST_PLACE], [*words[1:], None], strict=False):
        joins = run and token.shape in ("of", "do", "am") and following and following.text.istitle()
        if re.fullmatch(_NOT_IN_A_PLACE, token.shape) and not joins and not (run and token.shape == "'s"):
            break
        run.append(token)
    return Words(tuple(run))


def _known(run: Words, context: Context) -> Words:
    """The longest opening of the run that the gazetteer knows."""
    openings = (run[:length] for length in range(len(run), 0, -1))
    return next((words for words in openings if context.gazetteer.destinations(words.said)), Words())


def _could_be_capitalised(token: Token) -> bool:
    return token.text[:1].isupper() or token.shape in _SMALL_WORDS or token.shape == "<quote>"


def _name(place: Words | None) -> str | None:
    return capitalised(place.said) if place else None
