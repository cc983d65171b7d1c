"""Requests to empty, move or swap whole days, and to swap or replace segments."""

from trip_designer.agent.reader.adding.new_segments import new_segments
from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.editing.amendments import take_values
from trip_designer.agent.reader.editing.references import candidates, could_be_a_name, the_one
from trip_designer.agent.reader.grammar import Arguments, Context, Grammar, Step, Steps, UnsureError, step
from trip_designer.agent.reader.language.vocabulary import (
    ADD,
    MEAL,
    MOVE,
    POINTER,
    REMOVE,
    SLOT,
    THE_TRIP,
    WE,
    unexplained,
)
from trip_designer.agent.reader.language.words import Leftover, Parts, Token, Words
from trip_designer.trip.segment import Segment, meal_in

REARRANGING = Grammar()

_EVERYTHING = (
    "(everything|all|(all )?(the |my |our )?(plans|activities|events|things|stuff|schedule)"
    "|whatever( is)?)( (planned|there|we have))?"
)
_DAYS = "(the )?(?P<days><day>|<daylist>|<days>)"


@REARRANGING.rule(
    f"(clear|empty|wipe|free up|clear out) {_DAYS}( ('s )?{_EVERYTHING})?",
    f"({REMOVE}|clear) {_EVERYTHING} (on|from|for|in) {_DAYS}",
    f"({REMOVE}|clear) (all )?{_DAYS} ('s )?{_EVERYTHING}",
    f"{REMOVE} (whatever is (there|planned)|everything (there|that day))",
    f"(keep|leave|make) {_DAYS} (free|empty|clear)",
)
def _clear_days(parts: Parts, context: Context) -> Steps | None:
    days = parts["days"] or Words((Token(context.day, "<day>"),) if context.day else ())
    if not days:
        return None
    found = _on_days(days, context)
    kinds = ("activity",) if parts.whole.has("activities|events") else ("activity", "transport")
    if found and parts.whole.starts("keep|leave"):
        raise UnsureError(f"{days.said} has plans. To remove them, say “clear {days.said}”.")
    removals: Steps = [step("remove_segment", segment=segment.id) for segment in found if segment.kind in kinds]
    return removals or [f"Nothing is planned for {days.said}, so nothing was changed."]


@REARRANGING.rule(f"({ADD}|do) {POINTER}( back)? (?P<when>.+)")
def _remove_and_add_again(parts: Parts, context: Context) -> Steps | None:
    """`Take the trek off Day 4 and put it on Day 5` is a move."""
    removal = context.latest
    if not removal or removal.tool != "remove_segment":
        return None
    left = Leftover(parts["when"])
    changes = take_values(left, None, "activity", context)
    if not changes or unexplained(left.words):
        return None
    context.steps[-1] = Step("update_segment", removal.arguments | changes)
    return []


@REARRANGING.rule(f"({REMOVE}|clear) ({THE_TRIP}|everything|it all|{_DAYS})")
def _remove_too_much(parts: Parts, context: Context) -> Steps | None:
    raise UnsureError(
        "Do you want to empty a day (“clear Day 3”) or to shorten the trip (“shorten the trip by a day”)? "
        "Nothing was changed. A whole trip is deleted from the list of trips."
    )


@REARRANGING.rule(f"{MOVE} ({_EVERYTHING}|all of) (on |from )?(?P<rest>.+)")
def _move_a_day(parts: Parts, context: Context) -> Steps | None:
    rest = Words(
        tuple(part for token in parts["rest"] for part in (token.parts if token.shape == "<days>" else [token]))
    )
    ends = rest.split("to")
    if len(ends) != 2 or not parts["rest"].fits("(the )?(<days>|<day> to (the )?<day>)"):
        return None
    found = [s for s in context.trip.starting_on(context.date_of(ends[0].said)) if s.kind != "hotel"]
    moves: Steps = [step("update_segment", segment=segment.id, day=ends[1].said) for segment in found]
    return moves or [f"Nothing is planned for {ends[0].said}, so nothing was changed."]


@REARRANGING.rule(
    "(swap|switch|exchange|interchange|flip) (the )?(?P<days><daylist>)( (around|round|over))?",
    "(swap|switch|exchange) (?P<days><day> (with|for) <day>)",
)
def _swap_days(parts: Parts, context: Context) -> Steps | None:
    said = details.days(Leftover(parts["days"]), context) if len(parts["days"]) == 1 else None
    dates = [context.date_of(day) for day in said or [found.whole.said for found in parts["days"].find("<day>")]]
    if len(dates) != 2 or not all(map(context.trip.span.holds, dates)):
        return None
    return [
        step("update_segment", segment=segment.id, day=str(other))
        for day, other in (dates, dates[::-1])
        for segment in context.trip.starting_on(day)
        if segment.kind == "activity"
    ] or ["Neither day has an activity, so nothing was changed."]


@REARRANGING.rule(
    "(swap|switch|exchange|interchange) (the (?P<what>days|dates|times) (of|for) )?(?P<one>.+?) (and|with|for) "
    "(?P<other>.+?)( (around|round|over|days))?"
)
def _swap(parts: Parts, context: Context) -> Steps | None:
    if not candidates(parts["other"], context):
        return None
    pair = the_one(parts["one"], context), the_one(parts["other"], context)
    by_time = pair[0].start.day == pair[1].start.day or parts["what"].fits("times")
    return [
        step("update_segment", segment=segment.id, **_clock(other) if by_time else {"day": str(other.start.day)})
        for segment, other in (pair, pair[::-1])
    ]


@REARRANGING.rule(
    "(replace|swap|swap out|substitute|switch) (?P<old>.+?) (with|for|by) (?P<new>.+)",
    f"(({ADD}|do|have|go to|go|visit|stay at) )?(?P<new>.+?) (instead of|in place of|rather than) (?P<old>.+)",
    f"instead of (?P<old>.+?) (, )?(let us |{WE} will )?({ADD}|do|have|go to|go|visit) (?P<new>.+)",
    "(change|switch|turn) (?P<old>.+?) (to|into) (?P<new>.+)",
    f"make (?P<old>{POINTER}) (?P<new>{MEAL})",
)
def _replace(parts: Parts, context: Context) -> Steps | None:
    new = parts["new"]
    is_a_change = parts.whole.starts("change|switch|turn|make")
    if is_a_change and (new.has(f"{SLOT}|<n>|booked|planned|later|earlier|day|free") or context.latest):
        return None
    if not could_be_a_name(new) or (is_a_change and not candidates(parts["old"], context)):
        return None
    old = the_one(parts["old"], context)
    if is_a_change and old.kind != "hotel" and not (new.starts(f"a|an|the|<quote>|{MEAL}|\\w+ing") or len(new) > 1):
        return None
    return [*_replacements(old, new, context), step("remove_segment", segment=old.id)]


def _replacements(old: Segment, new: Words, context: Context) -> Steps:
    dated = new if old.kind != "transport" or new.has("<day>") else new + Words.of(Token(str(old.start.day), "<day>"))
    added = new_segments(dated, context, "hotel" if old.kind == "hotel" else None)
    return [Step(one.tool, _place_of(old, one) | one.arguments) for one in added]


@REARRANGING.rule(f"({ADD}|do|go to|go|visit) (?P<new>.+)")
def _take_its_place(parts: Parts, context: Context) -> Steps | None:
    """`Skip the museum, add the zoo instead`."""
    removal = context.latest
    if not (removal and removal.tool == "remove_segment" and context.says_instead):
        return None
    old = context.trip.segment(removal.arguments["segment"])
    return _replacements(old, parts["new"], context) if old else None


def _on_days(days: Words, context: Context) -> list[Segment]:
    dates = set(map(context.date_of, details.days(Leftover(days), context)))
    return [segment for segment in context.trip.segments if segment.start.day in dates]


def _clock(segment: Segment) -> Arguments:
    return {"time": f"{segment.start.clock:%I:%M %p}"}


def _place_of(old: Segment, new: Step) -> Arguments:
    """What a replacement inherits: the days, the route and, unless it is another meal, the time."""
    if (old.kind == "hotel") != (new.tool == "add_hotel"):
        return {}
    if old.kind == "hotel":
        is_dated = new.arguments.keys() & {"check_in", "check_out", "nights"}
        return {} if is_dated else {"check_in": str(old.start.day), "check_out": str(old.end.day)}
    meal = meal_in(new.arguments.get("name"))
    keeps_time = not old.all_day and meal in (None, meal_in(old.name))
    route = {end: getattr(old, end) for end in ("origin", "destination") if getattr(old, end)}
    return (
        {"day": str(old.start.day)} | (_clock(old) if keeps_time else {}) | (route if "mode" in new.arguments else {})
    )
