"""A segment with new values beside it, in any order, is a change to that segment."""

from datetime import timedelta

from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.editing.amendments import hotel_end, take_values, uncoupled
from trip_designer.agent.reader.editing.evidence import (
    ABOUT_A_SEGMENT,
    asks_for_another,
    is_explained,
    only_talks,
    without_agent,
)
from trip_designer.agent.reader.editing.references import (
    IT,
    Mention,
    could_be_a_name,
    mention_in,
    mentioned,
    named_in,
    without_description,
)
from trip_designer.agent.reader.editing.shifts import Shift, take_shift
from trip_designer.agent.reader.grammar import Arguments, Context, Steps, UnsureError, step
from trip_designer.agent.reader.language.vocabulary import CHANGE, MOVE, VALUE, WE, unexplained
from trip_designer.agent.reader.language.words import Leftover, Token, Words
from trip_designer.trip.segment import Segment

_MAKE_IT = Words.of(Token("", "make")) + IT
# Only a hotel is checked out of, and only a flight lands.
_IMPLIED = {
    "hotel": "check-in|check-out",
    "arrival": f"^{WE} (will )?(arrive|land|get in)(?!.* <day>).* <time>",
    "flight": "lands?|landing|take off",
}


def changed_segment(words: Words, context: Context) -> Steps | None:
    mention = _subject(uncoupled(words), context)
    if not mention or asks_for_another(mention, context):
        return _not_in_the_trip(words, context)
    mention = without_agent(mention)
    values = mention.rest.only(f"{VALUE}|booked|confirmed|paid|later|earlier|next|after|before")
    left = Leftover(without_description(mention, context) if len(values) > 1 else mention.rest)
    if shift := take_shift(left):
        return _shifted(mention, shift, left, context) if is_explained(mention, left.words, context) else None
    changes = _values(mention, left, context)
    if changes == {} and mention.before.starts(f"{MOVE}|{CHANGE}") and not mention.words.has("and"):
        _ask_for_the_value(left.words)
    if changes and is_explained(mention, left.words, context) and not only_talks(mention, changes, context):
        return updated(mention, changes, context)
    return None


def follow_up(words: Words, context: Context) -> Steps | None:
    """Details alone, about the thing last spoken of: `at 8 instead`, `an hour later`."""
    return None if named_in(words, context) else changed_segment(_MAKE_IT + words, context)


def unbooked(words: Words, context: Context) -> Steps | None:
    """`The boat isn't booked yet`."""
    mention = mention_in(words, context) if words.has("booked|confirmed|reserved") else None
    left = Leftover(mention.rest if mention else Words())
    if not mention or details.booking(left, context) != {"status": "planned"} or unexplained(left.words, "yet"):
        return None
    return updated(mention, {"status": "planned"}, context)


def updated(mention: Mention, changes: Arguments, context: Context) -> Steps:
    """The calls that make the changes. "It", straight after another request, amends that request instead."""
    if mention.is_pointer and context.latest:
        is_new_stay = context.latest.tool == "add_hotel" and "day" in changes
        return context.amend({"check_in": changes.pop("day")} | changes if is_new_stay else changes)
    return [step("update_segment", segment=segment, **changes) for segment in mention.references(context)]


def _subject(words: Words, context: Context) -> Mention | None:
    """The segment that is named, or implied by the verb, or was spoken of just before."""
    if mention := named_in(words, context) or _implied(words, context) or mention_in(words, context):
        return mention
    has_no_object = words.starts(f"({MOVE}|{CHANGE}) (to|by|back|<day>|<time>)") and context.focus
    return mention_in(_MAKE_IT + words, context) if has_no_object or mentioned(context.remark, context) else None


def _implied(words: Words, context: Context) -> Mention | None:
    kind = next((kind for kind, verbs in _IMPLIED.items() if words.has(verbs)), None)
    if not kind or not context.scene.trip or (context.latest and context.latest.tool.startswith("add_")):
        return None
    if kind == "arrival":
        segments = [segment for segment in context.trip.segments if segment.kind == "transport"][:1]
    else:
        segments = [segment for segment in context.trip.segments if kind in (segment.kind, segment.mode)]
    segments = [segment for segment in segments if segment.id == context.focus] or segments
    return Mention(segments, Words(), Words.of(Token("the", "the"), Token(kind, kind)), words) if segments else None


def _values(mention: Mention, left: Leftover, context: Context) -> Arguments | None:
    """A doubt about a value is worth a question only if the clause is otherwise a request."""
    segment = mention.segments[0] if len(mention.segments) == 1 else None
    try:
        return take_values(left, segment, _kind(mention, context), context)
    except UnsureError:
        if unexplained(mention.rest, "(after|before|as) .+|same", VALUE, ABOUT_A_SEGMENT):
            return None
        raise


def _shifted(mention: Mention, shift: Shift, left: Leftover, context: Context) -> Steps | None:
    if context.latest and mention.is_pointer:
        raise UnsureError("Give me the new time or day itself, or ask for that in a message of its own.")
    end = hotel_end(left.words)
    if mention.before.has("(at|to)$") and not (end or shift.resizes or left.words.has("go|going")):
        return None  # To be at the museum an hour early does not move it.
    shifts = [(s, _of_one_end(s, end, shift) if end else shift.of(s)) for s in mention.chosen(context)]
    return [step("update_segment", segment=segment.id, **changes) for segment, changes in shifts if changes] or None


def _of_one_end(segment: Segment, end: str, shift: Shift) -> Arguments | None:
    if segment.kind != "hotel" or shift.resizes:
        return shift.of(segment)
    moment = segment.start if end == "check_in" else segment.end
    return None if shift.size.fits("<length>") else {end: str(moment.day + timedelta(shift.days))}


def _ask_for_the_value(left: Words) -> None:
    if not unexplained(left, ABOUT_A_SEGMENT):
        raise UnsureError("To which day or time?", joint="to")
    if not unexplained(left, ABOUT_A_SEGMENT, "bit|little|later|earlier"):
        raise UnsureError("By how much?", joint="by")


def _not_in_the_trip(words: Words, context: Context) -> Steps | None:
    """An order to move something unknown goes to the executor, which says what the trip does hold."""
    parts = words.match(f"{MOVE} (?P<what>[^<]+) (?P<how>to (the )?(<day>|<time>))")
    if not parts or not could_be_a_name(parts["what"]) or mention_in(parts["what"], context):
        return None
    changes = take_values(Leftover(parts["how"]), None, "activity", context)
    return [step("update_segment", segment=parts["what"].said[:200], **changes)] if changes else None


def _kind(mention: Mention, context: Context) -> str:
    if mention.is_pointer and context.latest and context.latest.tool.startswith("add_"):
        return context.latest.tool.removeprefix("add_")
    kinds = {segment.kind for segment in mention.segments}
    return kinds.pop() if len(kinds) == 1 else "activity"
