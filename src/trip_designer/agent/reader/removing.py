"""Requests to remove, replace or swap segments, and to undo."""

from trip_designer.agent.reader import details
from trip_designer.agent.reader.grammar import Arguments, Context, Grammar, Step, Steps, UnsureError, step
from trip_designer.agent.reader.new_segments import new_segments
from trip_designer.agent.reader.references import candidates, could_be_a_name, reference, several, the_one
from trip_designer.agent.reader.vocabulary import ADD, MEAL, MOVE, POINTER, REMOVE, SLOT, THE, THE_TRIP, WE
from trip_designer.agent.reader.words import Leftover, Parts, Token, Words
from trip_designer.phrases.quantities import read_number
from trip_designer.trip.segment import Segment, meal_in

REMOVING = Grammar()

_EVERYTHING = "(everything|all|(all )?(the |my |our )?(plans|activities|events|things|stuff|schedule))( planned)?"
_DAYS = "(the )?(?P<days><day>|<daylist>|<days>)"
_LAST_CHANGE = (
    "( (that|it|this|(the |my |that )?(last|latest|previous)( (one|change|step|edit|action|thing))?|again"
    "|(the|that) \\w+))?"
)
_MOST_UNDONE = 10


@REMOVING.rule(
    f"(undo|revert|reverse|roll back){_LAST_CHANGE}",
    "(take|put|change|bring|move) (that|it) back|go back|ctrl.z",
    "undo (the )?last (?P<count><n>)( \\w+)?",
    "undo (?P<twice>twice)",
)
def _undo(parts: Parts, context: Context) -> Steps | None:
    if context.steps:
        raise UnsureError("Ask me to undo in a message of its own. Nothing was changed.")
    if parts["count"] or parts["twice"]:
        count = read_number(parts["count"].said) if parts["count"] else 2
        return [step("undo")] * count if count <= _MOST_UNDONE else None
    was_undone = context.previous and context.previous.tool == "undo" and parts.whole.starts("put|bring")
    return [step("redo" if was_undone else "undo")]


@REMOVING.rule(f"(redo|re-do){_LAST_CHANGE}")
def _redo(parts: Parts, context: Context) -> Steps | None:
    return [step("redo")]


@REMOVING.rule(
    f"(clear|empty|wipe|free up|clear out) {_DAYS}( ('s )?{_EVERYTHING})?",
    f"({REMOVE}|clear) {_EVERYTHING} (on|from|for|in) {_DAYS}",
    f"({REMOVE}|clear) (all )?{_DAYS} ('s )?{_EVERYTHING}",
    f"(keep|leave|make) {_DAYS} (free|empty|clear)",
)
def _clear_days(parts: Parts, context: Context) -> Steps | None:
    found = _on_days(parts["days"], context)
    kinds = ("activity",) if parts.whole.has("activities|events") else ("activity", "transport")
    if found and parts.whole.starts("keep|leave"):
        raise UnsureError(f"{parts['days'].said} has plans. To remove them, say “clear {parts['days'].said}”.")
    removals: Steps = [step("remove_segment", segment=segment.id) for segment in found if segment.kind in kinds]
    return removals or [f"Nothing is planned for {parts['days'].said}, so nothing was changed."]


@REMOVING.rule(f"({REMOVE}|clear) ({THE_TRIP}|everything|it all|{_DAYS})")
def _remove_too_much(parts: Parts, context: Context) -> Steps | None:
    raise UnsureError(
        "Do you want to empty a day (“clear Day 3”) or to shorten the trip (“shorten the trip by a day”)? "
        "Nothing was changed. A whole trip is deleted from the list of trips."
    )


@REMOVING.rule(f"{MOVE} ({_EVERYTHING}|all of) (on |from )?(?P<rest>.+)")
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


@REMOVING.rule(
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


@REMOVING.rule(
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


@REMOVING.rule(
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


@REMOVING.rule(f"({ADD}|do|go to|go|visit) (?P<new>.+)")
def _take_its_place(parts: Parts, context: Context) -> Steps | None:
    """`Skip the museum, add the zoo instead`."""
    removal = context.latest
    if not (removal and removal.tool == "remove_segment" and context.says_instead):
        return None
    old = context.trip.segment(removal.arguments["segment"])
    return _replacements(old, parts["new"], context) if old else None


@REMOVING.rule(
    f"{WE} (are|am) (skipping|dropping|cancelling) (?P<what>the .+)",
    f"{REMOVE} (?P<what>.+?)( (from|off|out of) ({THE_TRIP}|{THE} (plans?|schedule|list)))?( (altogether|completely))?",
    f"take (?P<what>.+?) (off|out)( (of )?({THE_TRIP}|{THE} (plans?|schedule|list)))?",
    "take (?P<what>.+? (off|out of) <day>)",
    "(?P<soft>forget)( about)? (?P<what>the .+)",
    "(?P<what>.+) (is|was|has been|got) (?P<soft>cancelled|called off)",
)
def _remove(parts: Parts, context: Context) -> Steps | None:
    what = Words(tuple(token for token in parts["what"] if token.shape not in ("off", "out")))
    if what.fits(POINTER) and context.latest:
        raise UnsureError("All right. Nothing was changed.")
    if what.fits(POINTER) and context.previous and context.previous.tool in ("update_trip", "remove_segment"):
        raise UnsureError("Do you want to take back the last change? Then say “undo”.")
    if group := several(what, context):
        return [step("remove_segment", segment=segment.id) for segment in group]
    if not candidates(what, context) and (parts["soft"] or not could_be_a_name(what)):
        return None
    return [step("remove_segment", segment=reference(what, context))]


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
