"""Something to do, with its day or time, is added with no order to add it: `Ferry on Day 2`, `we fancy a spa at 5`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from trip_designer.agent.reader.adding.items import added, items_in, with_status
from trip_designer.agent.reader.adding.new_segments import kind_of
from trip_designer.agent.reader.adding.orders import FRONTED
from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.editing.changing import changed_segment
from trip_designer.agent.reader.editing.references import candidates
from trip_designer.agent.reader.grammar import Context, NotUnderstoodError, Steps
from trip_designer.agent.reader.language.vocabulary import (
    CHANGED,
    COMMAND,
    COMMENT,
    DAYS,
    LODGING,
    MEAL,
    MODE,
    MOVED,
    PREPOSITION,
    RELATIVE,
    REMOVED,
    SHOW,
    SLOT,
    THE,
    THE_PLAN,
    THINGS_TO_DO,
    WE,
    WHEN,
    forms,
    unexplained,
)
from trip_designer.agent.reader.language.words import Words
from trip_designer.trip import wording

_WISHER = f"({WE}|<party>|((the|my|our) )?(kids|children|parents|everyone|{RELATIVE}))"
_INTENDS = (
    "((are|am|will|be|would|also|now|really|just|all|both|have|has|got|going to|planning( to| on)?|wants?( to)?|like to"
    "|love to|needs? to) )*"
)
_GOES = (
    f"({forms('visit|see|attend|watch|explore|catch|take|do|try|grab|tour')}"
    "|(go|going|head|heading|off)( out| over| up| down)?( (to|for|on))?|rent(ing)?|hir(e|ing)|hit( up)?"
    "|(wander|stroll|walk|look) (a?round|to)|check-out(?= the)|sign(ed)?( us| me)? up for|having|keen (for|on)"
    "|fancy|do not forget|there is)"
)
_WANTS = "(wants?|needs?|(?<=would )(like|love)|have|got|get|plan|make|keep)"
_IDLE_IN_A_PLAN = (
    "(is|will be)( there)?(?= ((on|at|from|in) )?(the )?<(day|time))|(?<=> )that (we|i) .*"
    "|(?<=> )(we|i) (want|would (like|love)) to .*|(is|will be)(?= at [^<]+$)"
    f"|(to be )?(added|included|scheduled|planned|arranged|lined up|pencilled in)|add$|(on|in|onto|into) {THE_PLAN}"
)
_SETS_TIME_ASIDE = (
    f"{forms('save|spend|start|end|finish|kick|treat|get|need|find|leave|keep|rent|hire')}|make (time|room)"
)
_NO_PLAN = (
    r"(?!need|promised|decided|signed|planned|invited|arranged|agreed|wanted)\w{3,}ed|was|were|went|had|saw|took|did"
    "|forgot|late|miss|hate|(?<!would )(like|love)"
    f"|{forms('call|email|ask|pay|check|confirm|decide|think|know|worry|talk|read')}|about|{COMMAND}|{MOVED}"
    f"|{REMOVED}|{THINGS_TO_DO}(?! (an?|the))$|an?$|the$|(at|near|by|in|from|of)$"
)
_LONGEST_LEAD = 10
_LONGEST_UNKNOWN_NAME = 3
_DONE_TO_A_THING = "(visit|see|meet|meeting|climb|hike|walk|ride|pick|collect|hire|rent|tour|catch)"
_NOT_IN_A_THING = (
    f"{COMMENT}|i|we|you|it|me|us|is|(last|first|other|previous|old) ({MODE}|{LODGING})|'s {MODE}"
    "|\\w+[^s]s (an?|the)|searching|wanting"
    "|(?<!> )to (go|fly|get|be|leave)"
)
# With a subject of their own, these tell what somebody else does.
_HAPPENS = r"(?<=\w )(lands|arrives|leaves|flies|returns|plays?|close|visits|moves|turns|begins|expected|ends)"
_NO_THING = (
    f"(?!call with){COMMAND}|{SHOW}|that|this|(my )?{RELATIVE}|(?!{PREPOSITION} |{_DONE_TO_A_THING} )\\w+ (an?|the"
    f"|some|my|our)|(?=\\w+ing)({MOVED}|{CHANGED}|{REMOVED}|adding|putting)|too|many|much|enough|most|lots|plenty"
    "|recommends|suggests|mentions"
)
_STATING_VERB = (
    "(run|go|come|fly|set|rise|change|stop|call|leave|arrive|work|sell|get|fill|cost|take|last|operate|depart|meet|mean"
    "|make|happen|fall|expire|resume|reopen|peak|land|end|finish|continue|say|seem|stay|eat|serve|charge|apply|vary)"
)
_OPENS = "(starts?|begins?|kicks? off)"
# A subject and a verb that agrees with it: "buses run" and "the sun sets", but not "morning run".
_A_STATEMENT = rf"\w+[^s]s {_STATING_VERB}|\w+ {_STATING_VERB}e?s|^the .* {_OPENS}"


def planned_segments(said: Words, context: Context) -> Steps | None:
    words = said.without(_IDLE_IN_A_PLAN)
    for lead, thing in _leads(words):
        if thing.has(_NOT_IN_A_THING) or _only_states(said, lead, thing) or not _is_a_plan(said, lead, thing):
            continue
        front = lead.only(f"{details.ON}({DAYS})|{details.AT}<time>|<length>")
        if words.has("<day>") and (there := candidates(front + thing, context)) and not context.says_also:
            return [f"That is in the trip already. {wording.segment_line(context.trip, there[0])}"]
        if _is_in_the_trip(thing, front, context):
            return None
        with suppress(NotUnderstoodError):
            return with_status(added(front, thing, context), lead)
    return None


def _leads(words: Words) -> Iterator[tuple[Words, Words]]:
    """Ways to part the words that lead in from the thing itself: known verbs, else a few harmless words."""
    verb = f"({_GOES}|{_WANTS}) (?!(my|our) {RELATIVE})(us |me )?"
    known = words.match(f"(?P<lead>{FRONTED}({_WISHER} )?{_INTENDS}({verb})?)(?P<thing>.+)")
    if known and not known["thing"].starts(_NO_THING):
        yield known["lead"], known["thing"]
    for at in range(1, min(len(words), _LONGEST_LEAD)):
        lead, thing = words[:at], words[at:]
        is_ours = lead.trimmed(f"{PREPOSITION}|the|,|{SLOT}").starts(f"{WE}|{_SETS_TIME_ASIDE}")
        opens_a_thing = thing.starts(rf"(?!\w+ing (an?|the|to) |an? slot)(an?|the|some|{THINGS_TO_DO})")
        is_a_thing = thing.has(THINGS_TO_DO) or thing[1:2].said.istitle()
        if is_ours and opens_a_thing and is_a_thing and not lead.has(_NO_PLAN):
            yield lead, thing


def _only_states(words: Words, lead: Words, thing: Words) -> bool:
    """A fact about the world, unless it tells of the traveller's own journey or stay."""
    if unexplained(lead, SLOT) or thing.starts(f"({THE} )?(?!flights)({MODE}|{LODGING})"):
        return False
    opens_something_else = thing.has(_OPENS) and not (words.has(DAYS) and thing.has(THINGS_TO_DO))
    return thing.has(_A_STATEMENT) or opens_something_else or words.starts(r"for \w+ing")


def _is_a_plan(words: Words, lead: Words, thing: Words) -> bool:
    """The less the name sounds like something to do, the more the rest must say."""
    if kind_of(thing) == "activity" and thing.has(_HAPPENS) and not thing.has(THINGS_TO_DO):
        return False
    is_a_stay = kind_of(thing) == "hotel" and thing.has("<span>|<amount>")
    if is_a_stay or (lead and thing.starts(f"((a|the) )?{MODE} .*(to|from)")):
        return True
    name = unexplained(thing, SLOT)
    if not words.has(WHEN) or not name or name.fits("home|back|off|away|out|there|here|free"):
        return False
    is_exact = words.has(DAYS) and words.has("<time>")
    if words.has("there is") and not words.has(f"{WE}|is there"):
        return False
    if (words.has("is") or thing.starts("my|our")) and not thing.has(f"{MODE}|{MEAL}"):
        return is_exact and thing.has(THINGS_TO_DO)
    is_proper = name.said[0].isupper() and words.has(DAYS) and not thing.starts(rf"{PREPOSITION}|\w+ly|\w+ up")
    is_short = len(name) <= _LONGEST_UNKNOWN_NAME and not re.search(r"\bto [a-z]", thing.said)
    return thing.has(THINGS_TO_DO) or is_proper or (is_short and (is_exact or lead.has(_GOES)))


def _is_in_the_trip(thing: Words, front: Words, context: Context) -> bool:
    """`Boat at 11, fado at 10` changes two segments, and `the boat` is never a second one."""
    if thing.starts(THE) and candidates(thing.split(SLOT)[0], context):
        return not context.says_also
    items = items_in(thing)
    return len(items) > 1 and any(changed_segment(item + front, context.trial()) for item in items)
