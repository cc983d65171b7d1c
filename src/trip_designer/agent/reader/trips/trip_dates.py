"""Changes to the trip's own dates and length."""

from datetime import timedelta

from trip_designer.agent.reader.editing.references import mentioned
from trip_designer.agent.reader.editing.shifts import WAY, Shift, take_shift
from trip_designer.agent.reader.grammar import Arguments, Context, Steps, UnsureError
from trip_designer.agent.reader.language.vocabulary import (
    CHANGED,
    MOVED,
    POINTER,
    THE,
    THE_TRIP,
    WE,
    forms,
    unexplained,
)
from trip_designer.agent.reader.language.words import Leftover, Words
from trip_designer.agent.reader.trips import trip_facts
from trip_designer.agent.reader.trips.trip_changes import changed, is_the_topic
from trip_designer.phrases.days import read_date
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_day_count
from trip_designer.text import fold

_NAMES_THE_TRIP = f"{THE_TRIP}|dates|{THE} whole thing|everything(?! on| from)|(start|end|return|departure) date"
_STARTS = (
    f"{forms('start|begin|arrive')}|arrival|set off|(fly|flying|come|coming|get|getting) in|first day"
    "|(get|getting) there|(go|going|head|heading) out"
)
_LEAVES = f"{forms('leave|depart')}|departure"
_ENDS = (
    f"{forms('end|finish|return')}|(come|coming|get|getting|be|are|head|heading|go|going) (back home|back|home)"
    "|^back|wrap up"
)
_RESIZES = forms("extend|lengthen|shorten|cut|reduce|trim")
_STAYS = f"{forms('stay|travel|run|last')}|there|away|here"
_KNOWN = (
    f"{_NAMES_THE_TRIP}|{_STARTS}|{_LEAVES}|{_ENDS}|{_RESIZES}|{_STAYS}|{MOVED}|{CHANGED}|date|day|long|length"
    "|duration|short|take|remove|drop|come|back|tack|on"
)


def changed_dates(words: Words, context: Context) -> Steps | None:
    trip = context.scene.trip
    left = Leftover(words)
    if trip:
        left.take(f"(in|to) {fold(trip.destination)}")
    if not _is_about_the_trip(left.words, context):
        return None
    if not unexplained(left.words, _KNOWN, "<span>", WAY) and (shift := take_shift(left)):
        return changed(context, **_shifted(shift, words, context))
    is_moved_vaguely = words.has(f"{MOVED}|{CHANGED}") and not words.has("<day>|<days>")
    if is_moved_vaguely and (start := trip_facts.month(left, context.today)):
        raise UnsureError(f"On which day of {start:%B} should the trip start? Say “move the trip to” and the date.")
    facts = trip_facts.dates(left, context)
    others = trip_facts.party_and_money(left)
    if not facts or unexplained(left.words, _KNOWN):
        return None
    if len(facts) == 1 and "days" not in facts:
        facts = _one_day(next(iter(facts.values())), words, context)
    return changed(context, **facts | others) if facts else None


def _is_about_the_trip(words: Words, context: Context) -> bool:
    if words.has(_NAMES_THE_TRIP):
        return not words.has("day trip")
    if words.has(POINTER):
        return is_the_topic(context) or context.remark.has(_NAMES_THE_TRIP) or _fits_only_a_trip(words, context)
    is_on_a_segment = not is_the_topic(context) if context.latest else mentioned(context.remark, context)
    if is_on_a_segment and not (words.has(WE) and context.revises):
        return False
    has_a_verb = words.has(f"{_STARTS}|{_LEAVES}|{_ENDS}|{_RESIZES}|{forms('stay')}")
    is_a_length = words.has(
        "<span> (more|less|longer|shorter|fewer|later|earlier)|^add <span>"
        f"|^{WE} .*(going|there|away|travelling) .*(<span>|<days>)"
    )
    return has_a_verb or (is_a_length and not (words.starts("<span> (later|earlier)") and not is_the_topic(context)))


def _fits_only_a_trip(words: Words, context: Context) -> bool:
    """`Make it 5 days` cannot be about a dinner."""
    focus = context.scene.trip and context.trip.segment(context.focus or "")
    if context.latest or (focus and focus.kind == "hotel") or not words.starts(f"{CHANGED}|{MOVED}|{_RESIZES}"):
        return False
    span = next(words.find("(?<!by )(?<!back )<span>(?! (later|earlier|back|forward))"), None)
    return bool(span and read_day_count(span.whole.said) > 1) or (not focus and words.has("<days>|<span>"))


def _shifted(shift: Shift, words: Words, context: Context) -> Arguments:
    trip, change = context.trip, timedelta(shift.days)
    if words.has(f"{_STARTS}|beginning") and not words.has(_ENDS):
        return {"start_date": str(trip.start_date + (-change if shift.resizes else change))}
    if shift.resizes or words.has(_ENDS):
        return {"days": trip.span.days + shift.days}
    if words.has(_LEAVES):
        raise UnsureError(
            "Should the whole trip move (“move the trip a day later”), or one end (“end the trip on Friday”)?"
        )
    return {"start_date": str(trip.start_date + change), "end_date": str(trip.end_date + change)}


def _one_day(day: str, words: Words, context: Context) -> Arguments:
    """The verb says which end a lone day is; with none, the whole trip moves there."""
    trip = context.scene.trip
    leaves_the_place = trip and words.has(f"({_LEAVES}) {fold(trip.destination)}")
    if words.has(f"{_ENDS}|({_RESIZES}|{_STAYS}).* to") or leaves_the_place:
        return {"end_date": day}
    if words.has(_LEAVES) and _is_late_in_the_trip(day, context):
        raise UnsureError(
            f"Should the trip start or end then? Say “start the trip on {day}” or “end the trip on {day}”."
        )
    if words.has(f"{_STARTS}|{_LEAVES}") or context.latest or not trip:
        return {"start_date": day}
    return {} if words.has(_STAYS) else {"start_date": day, "days": trip.span.days}


def _is_late_in_the_trip(day: str, context: Context) -> bool:
    """There, "we leave" may well mean going home."""
    trip = context.scene.trip
    if trip is None or trip.provisional:
        return False
    try:
        date = context.date_of(day)
    except PhraseError:
        date = read_date(day, context.today)
    return trip.span.days / 2 < trip.day_number(date) <= trip.span.days + 2
