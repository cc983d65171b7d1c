"""Requests to add: with a verb, as a statement of plans, or as a bare list of things and their days."""

import re

from trip_designer.agent.reader import details
from trip_designer.agent.reader.grammar import Context, Grammar, Step, Steps, UnsureError, step
from trip_designer.agent.reader.items import items_in
from trip_designer.agent.reader.new_segments import kind_of, new_segments
from trip_designer.agent.reader.vocabulary import (
    ADD,
    DAYS,
    LODGING,
    MEAL,
    MODE,
    POINTER,
    PREPOSITION,
    SLOT,
    THE,
    THINGS_TO_DO,
    WE,
    WHEN,
)
from trip_designer.agent.reader.words import Leftover, Parts, Token, Words
from trip_designer.phrases.words import tidy
from trip_designer.text import listed

ADDING = Grammar()

_FRONTED = f"(?P<front>((on|for|at|in) )?({THE} )?({DAYS}|<time>)( (at )?<time>)?( [,:-])? )?"
_WE_ARE = f"({WE} (are|am|will be) |{WE} )?((also|now) )?"
# In a clause with no verb of asking, these show that it only talks about something.
_COMMENT = (
    r"(?!booked|confirmed|reserved|guided)\w{3,}ed|sounds?|looks?|seems?|feels?|went|saw|ate|took|got|love|hate|like"
    "|great|good|nice|lovely|amazing|awesome|terrible|awful|boring|exciting|interesting|fun|busy|expensive|best|worst"
    "|wait|hope|hoping|looking|dreading|raining|snowing|rain|closes|opens|open|shut|sucks|ideas?|options|prices|so|very"
    "|works?|wants?|likes|loves|hates|needs?|goes|comes|coming|nothing|missing|gets|takes|runs|starts|ends|about"
)
_PLACES_IN_LIST = {"last": -1, "top": 0, **{tidy(word): n for n, word in enumerate(("first", "second", "third"))}}


@ADDING.rule(f"({ADD}|do|visit|go to|take)( in)? (?P<rest>.+)")
def _add_a_recommendation(parts: Parts, context: Context) -> Steps | None:
    """`Add the second one to Day 3`, `add 1 and 3`."""
    places = context.scene.memory.places
    one = r"(the |number |no\. |option |# )?(<n>|one|first|second|third|fourth|fifth|last|top|#\d|\d\w\w|<day>)"
    noun = r"( (one|ones|option|place|suggestion|beach|museum|restaurant))?"
    picked = parts["rest"].match(
        f"(?P<picks>{one}{noun}( (,|and) {one}{noun})*)(?P<rest> (to|on|for|at|in|<day>)( .+)?)?"
    )
    if not picked or (
        picked["picks"].fits(f"(the )?<day>{'' if places else '|one'}") and not picked["rest"].has("<day>")
    ):
        return None
    numbers = [_position(pick) for pick in picked["picks"].split(",|and")]
    if None in numbers:
        return None
    if not all(number is not None and -len(places) <= number < len(places) for number in numbers):
        hint = f"I listed {listed(places)}" if places else "Give its name, or ask me to recommend some first"
        raise UnsureError(f"Which place do you mean? {hint}.")
    names = [places[number] for number in numbers if number is not None]
    named = (Words.of(Token(name, "<quote>")) + picked["rest"] for name in names)
    return [added for item in named for added in new_segments(item, context, "activity")]


def _position(pick: Words) -> int | None:
    word = tidy(pick.trimmed(r"the|number|no\.|option|#").tokens[0].text).lstrip("#")
    digits = word.rstrip("stndrh")
    return int(digits) - 1 if digits.isdecimal() and 0 < int(digits) < 100 else _PLACES_IN_LIST.get(word)


@ADDING.rule(
    f"{_WE_ARE}(stay|staying|sleeping|booked|booked in|checked in) (at|in|into) (?P<rest>.+)",
    f"{WE} (are|am|will be) at (?P<rest>(?!.*<time>).+)",
    f"{THE} (hotel|accommodation|hostel|airbnb) is( called)? (?P<rest>.+)",
)
def _stay(parts: Parts, context: Context) -> Steps | None:
    name = parts["rest"].trimmed("the|a|an")
    is_proper_name = name.said[:1].isupper() or name.has(LODGING)
    if name.starts("home|<.*") and not name.starts("<quote>"):
        return None
    if not (is_proper_name or (parts.whole.has("stay|staying") and not name.has(_COMMENT))):
        return None
    if (
        parts.whole.has("(are|am|be) at")
        and name.has(f"airport|station|<day>|{THINGS_TO_DO}")
        and not name.has(LODGING)
    ):
        return None
    return _with_status(new_segments(parts["rest"], context, "hotel"), parts.whole[: len(parts.whole) - len(name)])


@ADDING.rule(
    f"{_FRONTED}(please )?({ADD}|(rent|hire)(?= a car)|make an? (reservation|booking) for(?= {MEAL}))("
    f" (in|into|down|me|us|out|these|the following|:))* (?P<rest>.+)"
)
def _add(parts: Parts, context: Context) -> Steps | None:
    if parts["rest"].starts(f"{POINTER}(?= (to|on|for|at|in|<)|$)") or parts["rest"].has(f"({DAYS}) is"):
        return None
    is_a_stay = (
        parts["rest"].has("<days>") and not parts["rest"].has(THINGS_TO_DO) and "every" not in parts["rest"].said
    )
    if is_a_stay and parts.whole.starts("book|reserve"):
        return [*new_segments(parts["rest"], context, "hotel")]
    return _added(parts["front"], parts["rest"], context)


@ADDING.rule(
    f"((do|add) )?(the )?(same|repeat)( (thing|again|it|that))* (on |for )?(the )?(?P<days>{DAYS})",
    f"(?P<meal>{MEAL})( (at )?(?P<time><time>))?",
)
def _one_more(parts: Parts, context: Context) -> Steps | None:
    """`Same on Day 7`, `and dinner too`."""
    previous = context.previous
    if not previous or previous.tool != "add_activity":
        return None
    if parts["days"]:
        return [
            Step(previous.tool, previous.arguments | {"day": day})
            for day in details.days(Leftover(parts["days"]), context)
        ]
    if not re.search(r"(?i)\b(?:and|too|also|as well)\b", context.scene.message):
        return None
    return [step(previous.tool, name=parts["meal"].said, day=previous.arguments.get("day"), time=parts["time"].said)]


@ADDING.rule(ADD)
def _add_what(parts: Parts, context: Context) -> Steps | None:
    raise UnsureError("What shall I add, and on which day?", joint="")


@ADDING.rule(f"({WE} )?(have )?((just|already|also) )?(booked|reserved|(got|bought) tickets (for|to)) (?P<rest>.+)")
def _add_a_booking(parts: Parts, context: Context) -> Steps | None:
    if not (parts["rest"].has(WHEN) or kind_of(parts["rest"]) == "hotel") or parts["rest"].has("was|were|but"):
        return None
    return _with_status(_added(Words(), parts["rest"], context), parts.whole)


@ADDING.rule(
    f"{_FRONTED}({WE} )?((would|also|really) )*(want|need|(?<=would )like|have|have got|got|plan|do|get|grab"
    f"|try) (?P<rest>.+)",
    f"{_FRONTED}{_WE_ARE}(going to |planning to |want to |will |would like to )?"
    "(go to|going to|go for|going for|go on|going on|go|going|head to|heading to|see|seeing|visit|visiting|take|taking"
    "|catch|catching|having|have|doing|do|attend|attending|watch|watching|explore|exploring"
    "|check-out(?= the)) (?P<rest>.+)",
    f"{_FRONTED}{_WE_ARE}(?P<rest>(fly|flying|drive|driving|meet|meeting|eat|eating) .+)",
    f"{_FRONTED}(my|our|the) (?P<rest>{MODE}( .+)? (is|leaves|departs|lands|arrives) .+)",
)
def _plans(parts: Parts, context: Context) -> Steps | None:
    rest = parts["rest"]
    if not (parts["front"] or rest.has(WHEN) or rest.starts(f"((a|the) )?{MODE} .*(to|from)")) or rest.has(_COMMENT):
        return None
    if parts.whole.has("(want|need|like|have|got|get|do|try)") and not rest.has(THINGS_TO_DO) and rest.said.islower():
        return None
    if rest.trimmed("a|an|the|to").starts(f"{SLOT}|home|back|to|off|away") and not rest.has(THINGS_TO_DO):
        return None
    if rest.starts(MODE):
        rest = Words(tuple(token for token in rest if token.shape != "is"))
    return None if rest.has("is") else _added(parts["front"], rest, context)


@ADDING.rule(f"{_FRONTED}(?P<rest>.+)")
def _bare_list(parts: Parts, context: Context) -> Steps | None:
    """`Ferry on Day 2, 650 rupees each`."""
    rest = parts["rest"]
    is_timed = parts["front"] or rest.has(WHEN) or (rest.has(LODGING) and rest.has("<span>|<amount>"))
    has_nights = rest.has("<span> at|check-in")
    is_named = rest.has(THINGS_TO_DO) or (
        parts.whole.has("<time>") and parts.whole.has(DAYS) and rest.said[0].isupper()
    )
    if not ((is_timed and is_named) or has_nights) or rest.has(_COMMENT) or rest.has("i|we|you|it|me|us|is"):
        return None
    if rest.starts(f"my|our|that|this|(?!{PREPOSITION} |visit|see )\\w+ (a|an|the|some)"):
        return None
    try:
        return _added(parts["front"], rest, context)
    except UnsureError as doubt:
        if doubt.joint:
            raise
        return None


def _with_status(steps: Steps | list[Step], verb: Words) -> Steps:
    status = {"status": "booked"} if verb.has("booked|reserved|tickets") else {}
    return [Step(each.tool, status | each.arguments) for each in steps if isinstance(each, Step)]


def _added(front: Words, rest: Words, context: Context) -> Steps:
    items = items_in(rest)
    front = front.trimmed("[,:-]")
    steps: Steps = []
    for number, item in enumerate(items):
        dated = item + front if front and not (item.has(DAYS) and front.has(DAYS)) else item
        if not dated.has(f"{DAYS}|day (after|before)|same day") and kind_of(item) != "hotel":
            dated += _shared_day(items, number, context)
        steps += _hotel_times(dated, context) or new_segments(dated, context)
    return steps


def _shared_day(items: list[Words], number: int, context: Context) -> Words:
    """An item with no day takes its neighbour's: `lunch and dinner on Day 3`, `a tour on Day 2 at 10, lunch at 1`."""
    neighbours = [*reversed(items[:number]), *items[number + 1 :]]
    if day := next((found for item in neighbours for found in item.find(DAYS)), None):
        return day.whole
    said = context.day
    return Words((Token(said, "<day>"),) if said and items[number].has("<time>") else ())


def _hotel_times(item: Words, context: Context) -> list[Step]:
    """`Check-out 10:00` in a day's list is about the hotel that ends on that day."""
    parts = item.match("(?P<end>check-in|check-out) (at )?(?P<time><time>) (?P<day><day>)")
    if not parts:
        return []
    end, day = parts["end"].shape, context.date_of(parts["day"].said)
    for hotel in (segment for segment in context.trip.segments if segment.kind == "hotel"):
        if (hotel.start if end == "check-in" else hotel.end).day == day:
            return [step("update_segment", segment=hotel.id, **{f"{end.replace('-', '_')}_time": parts["time"].said})]
    return [step("add_activity", name=end, day=str(day), time=parts["time"].said, duration_minutes=15)]
