"""Weighing the words around a segment and its new values: do they ask for a change, or only talk?"""

import re
from dataclasses import replace

from trip_designer.agent.reader.editing.amendments import MONEY
from trip_designer.agent.reader.editing.details import CODE
from trip_designer.agent.reader.editing.references import Mention, without_description
from trip_designer.agent.reader.grammar import Arguments, Context
from trip_designer.agent.reader.language.vocabulary import (
    ADD,
    CHANGED,
    DAYS,
    MEAL,
    MOVED,
    PREPOSITION,
    THE,
    THE_PLAN,
    THINGS_TO_DO,
    VALUE,
    WHEN,
    forms,
    unexplained,
)
from trip_designer.agent.reader.language.words import Words
from trip_designer.text import fold

_REVISES = f"{MOVED}|{CHANGED}|now|instead|rather|actually|new|(should|to) be|needs? to"
_VERBS = forms(
    "start|begin|leave|depart|arrive|run|last|take|allow|happen|stay|meet|extend|shorten|cut|reduce|visit|see|catch"
    "|schedule|plan|record|log|enter|increase|raise|lower|save|add|pick|need|want|work|suit|fit|come|put|keep|give"
    "|stick|book"
)
_NOUNS = (
    "check-in|check-out|(same )?(time|day)|timings?|dates?|hour|duration|length|status|departure|pickup|booking"
    "|reservation|table|seats?|rooms?|thing|slot|spot|hire|rental|appointment"
)
_OTHERS = (
    "(kicks?|kicking|takes?|taking|sets?|tick) off|could only|began|took|was|were|supposed|meant|prefer|use|try"
    "|over|back|up|down|forward|against|long|longer|shorter|late|early|(more )?(late|early|later|earlier)(?= [~,])"
    "|(little |bit )+(later|earlier)(?= [~,])|better|best|good|ideal|fine|perfect"
)
ABOUT_A_SEGMENT = f"{_REVISES}|{MONEY}|{THE_PLAN}|{_OTHERS}|{_VERBS}|{_NOUNS}"
# These make a value something other than the segment's own.
_ANOTHER_MEANING = (
    f"{forms('close|open|refund|owe|save|tip|fill|sell|rain|return')}|shut|deposit|discount|off|extra|more|less"
    f"|under|away|than|used|had|their|his|her|he|she|cheaper|upgrade|other|second|{THINGS_TO_DO}|<.*"
)
_IN_THE_PAST = "(visit|stay|start|arriv|depart|happen)ed|in <n>"
_DONE_OFTEN = f"{MEAL}|coffee|drinks|yoga|gym|swim|run|shopping|meeting|call|beach"
_MOST_UNKNOWN = 3


def asks_for_another(mention: Mention, context: Context) -> bool:
    """Whether the words ask for one more of the kind, rather than speak of the one that is there."""
    before, rest = mention.before, mention.rest
    if mention.is_pointer:
        return False
    if not mention.segments or rest.has("(an?|another|one|some|new|an? (reservation|booking|table) (for|at)) ~|again"):
        return True
    if before.starts(ADD):
        adds_a_detail = rest.has(f"{MOVED}|{MONEY}|{CODE}|(<amount>|<n>|<length>|<span>)( more)? (to|for|on|at) ~")
        moves = mention.is_definite and (context.revises or before.starts("put|stick|slot|schedule"))
        return not (adds_a_detail or moves)
    if mention.is_definite or context.revises or rest.has(f"{_REVISES}|is|are|to <day>"):
        return False
    segment = mention.segments[0]
    # `Sushi on Friday at 8` is not the sushi class, while `class on Friday at 8` is.
    names_its_head = fold(segment.name).endswith(fold(mention.words.said).split()[-1])
    if not without_description(mention, context).has(DAYS):
        return rest.has("<day>") and segment.kind == "activity" and not names_its_head
    return segment.kind != "activity" or mention.words.has(_DONE_OFTEN) or (rest.has("<time>") and not names_its_head)


def is_explained(mention: Mention, left: Words, context: Context) -> bool:
    """Every word that is left must be known, but for a verb or an adjective where the rest is plain."""
    unknown = unexplained(left, ABOUT_A_SEGMENT)
    if not unknown:
        return True
    if mention.is_pointer or unknown.has(_ANOTHER_MEANING) or len(unknown) > _MOST_UNKNOWN:
        return False
    if _is_an_order(mention, unknown, context):
        return True
    is_a_price = mention.rest.has("<amount>") and not mention.rest.has(WHEN)
    is_plainly_new = context.revises or is_a_price or mention.rest.has(f"{MOVED}|{CHANGED}")
    return is_plainly_new and (_describes_a_booking(mention, unknown) or _leads_to_the_value(mention, unknown))


def only_talks(mention: Mention, changes: Arguments, context: Context) -> bool:
    """`The tour was at 10`, `I'll be at the hotel on Tuesday`, `it's Tuesday`."""
    rest = mention.rest
    if rest.has("booked (out|up|solid)") or (rest.has(_IN_THE_PAST) and not rest.has(f"{MOVED}|{MONEY}")):
        return True
    if not changes.keys() & {"day", "time"} or rest.has(f"{MOVED}|{CHANGED}") or context.revises:
        return False
    if rest.has("was|were|took|good|fine|perfect") and not rest.has("would|will|works?"):
        return True
    if mention.is_pointer:
        return rest.fits("~ is <day>") and not (context.latest or context.corrects)
    is_a_place = mention.before.has("(at|in|near|from|by|with|about)$") or mention.segments[0].kind == "hotel"
    stays_put = changes.keys() == {"day"} and not without_description(mention, context).has("<day>|day|after|before")
    return is_a_place or (stays_put and not mention.before.starts("put"))


def without_agent(mention: Mention) -> Mention:
    """`The airline moved our flight` and `the surf school charged us`: who did it does not matter."""
    agent = mention.before.match(r"(?!i |we )(the )?(\w+ ){1,2}?(?P<deed>(has |have |just )*\w{3,}ed)")
    after = mention.after.trimmed("company|guide|operator|school|people|guys|folks|place|staff", "~")
    return replace(mention, before=agent["deed"] if agent and mention.is_definite else mention.before, after=after)


def _is_an_order(mention: Mention, unknown: Words, context: Context) -> bool:
    """`Kick the class to Wednesday`."""
    before = mention.before
    is_the_verb = unknown.tokens == before.tokens[:1] and len(before) <= 2 and not before.has(f"{PREPOSITION}$")
    leads = "(to|on|at|for)" if context.revises else "to"
    return is_the_verb and mention.is_definite and mention.after.starts(f"{leads} (the )?(<day>|<time>)|as")


def _describes_a_booking(mention: Mention, unknown: Words) -> bool:
    """`The bullet train` is the train, while `the food tour` need not be the tour."""
    return mention.segments[0].kind != "activity" and unknown.tokens == mention.before.tokens[-1:]


def _leads_to_the_value(mention: Mention, unknown: Words) -> bool:
    """`The tickets set us back €60`."""
    verb = next(iter(mention.after.split(VALUE)), Words())
    is_a_noun = verb.has(f"(to|at|in|with|for|of|{THE}) ({'|'.join(map(re.escape, unknown.shape.split()))})")
    return mention.after.has(VALUE) and set(unknown) <= set(verb) and unknown.said.islower() and not is_a_noun
