"""A request for a new trip, which may run over several sentences."""

import re

from trip_designer.agent.reader.grammar import Arguments, Context, Steps, UnsureError, given, not_understood, step
from trip_designer.agent.reader.language.vocabulary import MEAL, MODE, MONTH, RELATIVE, TRIP, WE
from trip_designer.agent.reader.language.words import Leftover, Words
from trip_designer.agent.reader.planning import preferences
from trip_designer.agent.reader.trips import trip_facts
from trip_designer.agent.reader.trips.place_names import places_in
from trip_designer.phrases.errors import PhraseError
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
    f"({WE} |<party> )?((are|am|will be) )?(planning to |going to )?(go|going|travel|travelling|heading|head|off|fly"
    "|flying|visit|visiting|spend|spending|take (me|us)|(start )?plan(ning)?|leave|leaving) .+"
)


def asks_for_a_trip(words: Words, context: Context) -> bool:
    trip = context.scene.trip
    if words.starts("add|put|include|schedule") and not words.has(f"new {TRIP}"):
        return False
    if trip and (
        words.has(f"^make (it|this)|(day|boat|side|shopping|fishing|field|round) trip|{MEAL}|<time>")
        or _is_within(words, context)
    ):
        return False
    if words.fits(_EXPLICIT):
        return True
    if trip:
        is_dated = words.has("<days>|<span>") and not words.has(f"{MODE}|the|my|our|this|it")
        return bool(is_dated and (words.fits(_NAMED) or words.fits(_GOING)) and places_in(words, context)[1])
    is_bare = words.has("<days>|<span>|<day>|<party>") and not words.has(
        f"{MEAL}|is(?! (in|for|from|on) <)|was|were|went|had|did|spent|lives|he|she|they|back from"
        rf"|(?!decided|booked|need|invited|planned|confirmed)\w{{3,}}ed|^my {RELATIVE}(?! and)"
    )
    is_said = (words.fits(_NAMED) and not words.has("was|were|went|had")) or words.fits(_GOING)
    return bool((is_said or is_bare) and (places_in(words, context)[1] or words.starts(f"({WE} )?(leave|am leaving)")))


def new_trip(words: Words, context: Context) -> Steps:
    left = Leftover(words)
    title = left.take(
        "(called|named|titled|call it|name it|title :?) ?(?P<it><quote>|[^,.<]+?)(?= [,.<]| (from|for|to) |$)"
    )
    wishes = preferences(left)
    if words.has("<days>"):
        left.take("<day>(?= in)")  # Christmas in Vienna, 23-27 December.
    facts = trip_facts.dates(left, context) | trip_facts.money(left) | given(travelers=trip_facts.party(left))
    remarks: Steps = []
    if not facts.keys() & {"start_date", "end_date"} and (first := trip_facts.month(left, context.today)):
        facts["start_date"] = str(first)
        remarks.append(f"You gave no first day, so I chose {wording.short_date(first)}. Tell me if it is another.")
    origin, destination = places_in(left.words, context)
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
    is_a_rate = re.search(r"(?i)night|\bpn\b", facts.get("budget", "")) or left.words.has("~ (per day|<span>|/day)")
    if "budget" in facts and is_a_rate:
        raise UnsureError("What is the budget for the whole trip? Say it again with the total.")


def _is_within(words: Words, context: Context) -> bool:
    """`A trip to Sintra on Day 3` is an outing."""
    try:
        days = [context.date_of(found.whole.said) for found in words.find("<day>")]
    except PhraseError:
        return not words.has("<span>|new")
    return any(map(context.trip.span.holds, days)) and not words.has("<span>|<party>|new|another|budget")
