"""Changes to the trip's title and places, and what every change to the trip shares."""

from trip_designer.agent.reader.adding.new_segments import capitalised
from trip_designer.agent.reader.editing.references import could_be_a_name
from trip_designer.agent.reader.grammar import Arguments, Context, Grammar, Steps, step
from trip_designer.agent.reader.language.vocabulary import (
    CHANGE,
    CHANGED,
    NUMBER,
    POINTER,
    THE,
    THE_TRIP,
    TRIP,
    WE,
    forms,
    unexplained,
)
from trip_designer.agent.reader.language.words import Leftover, Parts, Words
from trip_designer.agent.reader.trips import trip_facts
from trip_designer.phrases.amounts import read_amount

TRIP_CHANGES = Grammar()

UP = f"{forms('raise|increase|bump|boost|stretch|extend|top')}|up|upped"
DOWN = f"{forms('lower|reduce|cut|decrease|drop|trim|knock|shave|tighten')}|down|off|less|fewer|minus"
SETS = (
    f"{CHANGED}|{UP}|{DOWN}|{THE_TRIP}|put|keep|bring|take|add|say|push|go|went|more|extra|another|everything"
    "|whole thing"
)
_ITS = f"({THE} )?({TRIP} ('s )?)?"
_IS = "( (to|is|as|:|should be|will be|now|actually))*"
_WE_ARE = f"({WE}( (are|am|will be|will))?( (now|actually))? )?"


def changed(context: Context, **changes: object) -> Steps:
    """One call for all that a message says of the trip, so that its parts are judged together."""
    if context.latest and context.latest.tool in ("create_trip", "update_trip"):
        outdated = {"end_date": None} if "days" in changes else {"days": None} if "end_date" in changes else {}
        return context.amend(outdated | changes)
    return [step("update_trip", **changes)]


def is_the_topic(context: Context) -> bool:
    """Whether "it" stands for the trip."""
    return bool(context.previous and context.previous.tool in ("create_trip", "update_trip"))


def facts_alone(words: Words, context: Context) -> Arguments | None:
    """Dates, a party or a budget with no verb, just after the trip was spoken of."""
    if words.fits(f"(to )?{NUMBER}"):
        return _same_fact(words, context)
    left = Leftover(words)
    facts = trip_facts.dates(left, context) | trip_facts.party_and_money(left)
    if not facts or unexplained(left.words, "budget|long"):
        return None
    if "start_date" in facts and context.scene.trip and not context.latest and not facts.keys() & {"end_date", "days"}:
        facts["days"] = context.trip.span.days
    return facts


@TRIP_CHANGES.rule(f"{CHANGE} {POINTER} (?P<value>.+)")
def _the_same_again(parts: Parts, context: Context) -> Steps | None:
    if context.remark.has("budget") and parts["value"].fits("(to )?(<amount>|<n>)"):
        return changed(context, budget=parts["value"].trimmed("to").said)
    facts = facts_alone(parts["value"], context) if is_the_topic(context) else None
    return changed(context, **facts) if facts else None


@TRIP_CHANGES.rule(
    f"(rename|call|name|title|retitle) {THE_TRIP}( (to|as|:))? (?P<title>.+)",
    f"({CHANGE} )?({_ITS}title(?! it)|({THE} )?{TRIP} ('s )?name|(the )?(name|title) of {THE_TRIP}){_IS} (?P<title>.+)",
    f"{THE_TRIP}( (is|should|to|be|now))* (called|named|renamed( to)?) (?P<title>.+)",
    f"(call|name|rename|title) (?P<it>{POINTER})( to)? (?P<title>.+)",
)
def _title(parts: Parts, context: Context) -> Steps | None:
    if parts["title"].fits("off|quits|a day|<span>") or (parts["it"] and context.focus and not is_the_topic(context)):
        return None
    return changed(context, title=parts["title"].said)


@TRIP_CHANGES.rule(
    f"({CHANGE} )?{_ITS}(?P<end>destination|origin){_IS} (?P<place>[^<]+)",
    f"{_WE_ARE}(?P<end>starting|leaving|coming|travelling|departing|flying) (from|out of) (?P<place>[^<]+)",
    f"({CHANGE}|move) {THE_TRIP} to (?P<place>[^<]+)",
)
def _place(parts: Parts, context: Context) -> Steps | None:
    place = parts["place"]
    is_named = parts["end"].fits("destination|origin") and parts.whole.starts(CHANGE)
    if not could_be_a_name(place) or place.has("to") or not (is_named or context.gazetteer.destinations(place.said)):
        return None
    end = "origin" if parts["end"] and not parts["end"].fits("destination") else "destination"
    return changed(context, **{end: capitalised(place.said)})


def _same_fact(number: Words, context: Context) -> Arguments | None:
    """`Make that 4`, after the only figure given was the party, the length or the budget."""
    previous = context.previous.arguments if context.previous else {}
    figures = [name for name in ("travelers", "days", "budget") if name in previous]
    said = number.trimmed("to").said
    if "budget" in figures and read_amount(said).value > 366:
        figures = ["budget"]
    return {figures[0]: said} if len(figures) == 1 else None
