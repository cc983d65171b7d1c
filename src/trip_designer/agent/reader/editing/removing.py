"""A segment with a word of removal beside it, in any order, is to be removed."""

from trip_designer.agent.reader.editing.evidence import without_agent
from trip_designer.agent.reader.editing.references import (
    IT,
    Mention,
    could_be_a_name,
    mention_in,
    mentioned,
    without_description,
)
from trip_designer.agent.reader.grammar import Context, Steps, UnsureError, step
from trip_designer.agent.reader.language.vocabulary import POINTER, REMOVE, REMOVED, THE_PLAN, forms, unexplained
from trip_designer.agent.reader.language.words import Words

# In these patterns `~` stands where the segment was named.
_LAST = "(?=( [~,])*$)"
_GONE = (
    f"{REMOVED}|(take|taken|took|cross|strike|cut|leave|x|call|called|rule|knock|get|want)( ~)? (off|out|gone)"
    f"|^(lose|cut|forget|clear)|{forms('pass|bail')} on|give up on|decided against|giv(e|ing) ~ a (miss|skip|pass)"
    f"|do without|(is|are) (off( the table)?|out|a no(-go| go)?){_LAST}|(fell|fallen) to{_LAST}|rained (off|out)"
    f"|^no( more)? ~|(can|has to|needs to|must) go{_LAST}"
)
_NOT = "not|no|never"
_WANTED = (
    f"{forms('want|need|do|go|happen|bother|attend|visit|see|take|require|interest|fancy|use|stay')}|keen|necessary"
    f"|(make|making)(?= ~| it)|time for|feel like|up for|on{_LAST}"
)
_IDLE = f"{THE_PLAN}|any ?more|(any )?longer|after all|completely|entirely|whole|was|were|had|decided|able|again"


def removed_segment(words: Words, context: Context) -> Steps | None:
    if words.fits(f"{REMOVE} {POINTER}") and context.latest:
        raise UnsureError("All right. Nothing was changed.")
    is_the_topic = bool(mentioned(context.remark, context))
    mention = mention_in(words, context) or (mention_in(words + IT, context) if is_the_topic else None)
    if not mention or not (mention.segments or mention.is_pointer):
        return _not_in_the_trip(words)
    if not _is_unwanted(without_agent(mention), context):
        return _not_in_the_trip(words)
    if mention.is_pointer and not is_the_topic:
        if context.latest or words.has(_NOT):
            return None
        if context.previous and context.previous.tool in ("update_trip", "remove_segment"):
            raise UnsureError("Do you want to take back the last change? Then say “undo”.")
    return [step("remove_segment", segment=segment) for segment in mention.references(context)]


def _is_unwanted(mention: Mention, context: Context) -> bool:
    """`Drop us at the hotel` and `don't skip the tour` hold the same words as a removal, and are none."""
    rest = without_description(mention, context)
    if rest.has(_GONE) and not unexplained(rest, _GONE, _IDLE):
        return not mention.before.has("(at|by|in|into|to|us|me|from)$")
    wants_another_time = mention.rest.has("<time>") or (rest.has("can|able") and mention.rest.has("<day>"))
    is_declined = rest.has(f"({_NOT})( .*)? ({_WANTED})") and not unexplained(rest, _NOT, _WANTED, _IDLE)
    return is_declined and not wants_another_time and not mention.before.has("an?$")


def _not_in_the_trip(words: Words) -> Steps | None:
    """An order to remove something unknown goes to the executor, which says what the trip does hold."""
    parts = words.match(f"{REMOVE} (?!(us|me|it|by|in|at|off) )(?P<what>.+?)( (from|off|out of) {THE_PLAN})?")
    is_a_name = parts and could_be_a_name(parts["what"])
    return [step("remove_segment", segment=parts["what"].said[:200])] if parts and is_a_name else None
