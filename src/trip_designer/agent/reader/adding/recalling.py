"""Requests to add something spoken of before: a recommendation, the last activity, or the topic of a remark."""

from trip_designer.agent.reader.adding.new_segments import new_segments
from trip_designer.agent.reader.adding.orders import ADDING
from trip_designer.agent.reader.adding.plans import planned_segments
from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.editing.references import mentioned
from trip_designer.agent.reader.grammar import Context, Grammar, Step, Steps, UnsureError, step
from trip_designer.agent.reader.language.vocabulary import (
    ADD,
    COMMENT,
    DAYS,
    MEAL,
    POINTER,
    PREPOSITION,
    SENTENCE_WORD,
    SLOT,
    THE_PLAN,
    THINGS_TO_DO,
    WE,
    unexplained,
)
from trip_designer.agent.reader.language.words import Leftover, Parts, Token, Words
from trip_designer.phrases.words import tidy
from trip_designer.text import listed

RECALLING = Grammar()

_NOUNS = f"((?!(?:{SENTENCE_WORD}|{PREPOSITION}|{COMMENT}|an?|the|and|see|visit|try|go)( |$))[^ <,]+ ?)+"
_PLACES_IN_LIST = {"last": -1, "top": 0, **{tidy(word): n for n, word in enumerate(("first", "second", "third"))}}


@RECALLING.rule(f"({ADD}|do|visit|go to|take)( in)? (?P<rest>.+)")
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


@RECALLING.rule(
    f"((do|add) )?(the )?(same|repeat)( (thing|again|it|that))* (on |for )?(the )?(?P<days>{DAYS})",
    f"((on|for) )?(the )?(?P<also>{DAYS})",
    f"(?P<meal>{MEAL})( (at )?(?P<time><time>))?",
)
def _one_more(parts: Parts, context: Context) -> Steps | None:
    """`Same on Day 7`, `and dinner too`."""
    previous = context.previous
    if not previous or previous.tool != "add_activity":
        return None
    if not (parts["days"] or context.says_also):
        return None
    if days := details.days(Leftover(parts["days"] or parts["also"]), context):
        return [Step(previous.tool, previous.arguments | {"day": day}) for day in days]
    return [step(previous.tool, name=parts["meal"].said, day=previous.arguments.get("day"), time=parts["time"].said)]


@RECALLING.rule(f"({ADD}|do|go|visit|see)( {POINTER}| there)?( (in|down|to {THE_PLAN}))?(?P<when> .*)?")
def _add_the_topic(parts: Parts, context: Context) -> Steps | None:
    """`We heard about the oceanarium, pop it in on Sunday`."""
    points_back = parts.whole.has(f"{POINTER}|there|^(do|go) (on )?<day>") and not unexplained(parts["when"], SLOT)
    if not points_back or context.latest or not (topic := _topic(context)):
        return None
    return [*new_segments(topic + (parts["when"] or context.remark.only(SLOT)), context)]


@RECALLING.rule(f"{POINTER} (is|starts|leaves) (?P<when>((on|at|from|the) )*({DAYS}|<time>).*)")
def _date_a_plan(parts: Parts, context: Context) -> Steps | None:
    """`I signed us up for a workshop, it's on Monday`."""
    is_a_plan = context.remark.starts(WE) and not context.latest and _topic(context)
    return _added(context.remark + parts["when"], context) if is_a_plan else None


@RECALLING.rule("(?P<before>.+) there (?P<after>.+)")
def _add_something_there(parts: Parts, context: Context) -> Steps | None:
    topic = _topic(context)
    place = Words.of(Token("at", "at")) + topic
    return _added(parts["before"] + place + parts["after"], context) if topic else None


def _added(words: Words, context: Context) -> Steps | None:
    return ADDING.read(words, context) or planned_segments(words, context)


def _topic(context: Context) -> Words:
    """The last thing or place in the remark before, unless the trip already has it."""
    nouns = context.remark.find(f"(?P<lead>(about|see|visit|try|to|for|recommended) )?((an?|the) )?(?P<it>{_NOUNS})")
    topics = [
        found["it"]
        for found in nouns
        if found["lead"] or found["it"].has(THINGS_TO_DO) or (found.before and found["it"].said.istitle())
    ]
    return topics[-1] if topics and not mentioned(context.remark, context) else Words()
