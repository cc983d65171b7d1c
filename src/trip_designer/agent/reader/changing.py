"""Requests to move, retime, rename, reprice or annotate a segment."""

from collections.abc import Iterator

from trip_designer.agent.reader.amendments import SHIFTS, new_details, shifted
from trip_designer.agent.reader.details import CODE
from trip_designer.agent.reader.grammar import Arguments, Context, Grammar, Steps, UnsureError, step
from trip_designer.agent.reader.references import IT, candidates, could_be_a_name, reference, several, the_one
from trip_designer.agent.reader.vocabulary import CHANGE, MOVE, POINTER, REMOVE, SLOT, THE, WE
from trip_designer.agent.reader.words import Parts, Token, Words

CHANGING = Grammar()

_FIELDS = {
    "name": "name|title",
    "category": "category|type",
    "location": "location|venue|address|place",
    "notes": "notes?",
    "confirmation": CODE,
    "cost": "cost|price|fare|rate",
    "duration_minutes": "duration|length",
    "check_in": "check-in( (date|day|time))?",
    "check_out": "check-out( (date|day|time))?",
    "arrival": "arrival( (date|day|time))?",
    "time": "((start|departure) )?time|departure|timing",
    "day": "day|date|dates",
    "status": "status",
    "origin": "origin",
    "destination": "destination",
}
_FIELD = f"(?P<field>{'|'.join(_FIELDS.values())})"
_TEXT_FIELDS = ("name", "category", "location", "notes", "confirmation", "origin", "destination")
_HOTEL = Words.of(Token("hotel", "hotel"))
_SET = f"({CHANGE}|{MOVE}|add|put)( only| just)?"


def updated(target: Words, changes: Arguments, context: Context) -> Steps:
    """The call that makes the changes. "It", straight after another request, amends that request instead."""
    if target.fits(POINTER) and context.latest and context.latest.tool.startswith(("add_", "update_segment")):
        is_new_stay = context.latest.tool == "add_hotel" and "day" in changes
        return context.amend({"check_in": changes.pop("day")} | changes if is_new_stay else changes)
    ids = [segment.id for segment in several(target, context)] or [reference(target, context)]
    return [step("update_segment", segment=segment, **changes) for segment in ids]


@CHANGING.rule(
    "(rename|retitle|relabel) (?P<what>.+?) (to|as) (?P<name>.+)",
    f"(call|name|rename) (?P<what>{POINTER}) (?P<name>.+)",
    "(call|name|rename) (?P<what>.+) (?P<name><quote>)",
)
def _rename(parts: Parts, context: Context) -> Steps | None:
    words = parts.whole[1:]
    cuts = [(found.before, found.after) for found in words.find("to|as") if candidates(found.before, context)]
    what, name = cuts[-1] if cuts and parts.whole.starts("rename") else (parts["what"], parts["name"])
    return None if name.fits("off|a day|<span>|quits") else updated(what, {"name": name.said}, context)


@CHANGING.rule(
    "(add|put|attach|leave|make) (a |the )?note (to|on|for) (?P<what>.+?) (:|saying|that|-|,|to say) (?P<note>.+)",
    "(add|put|attach) (a |the )?note (: |saying |that )?(?P<note>.+) (to|on|for) (?P<what>.+)",
    "note (on|for|to) (?P<what>.+?) (:|that|-) (?P<note>.+)",
    "((add|with) (a )?)?notes? (: |that |saying )(?P<note>.+)",
)
def _note(parts: Parts, context: Context) -> Steps | None:
    what = parts["what"] or IT
    found = [] if context.latest and not parts["what"] else candidates(what, context)
    earlier = found[0].notes if len(found) == 1 else None
    return updated(what, {"notes": "\n".join(filter(None, (earlier, parts["note"].said)))}, context)


@CHANGING.rule(
    f"({REMOVE}|clear) (the |its )?{_FIELD}( (of|from|on|for) (?P<what>.+))?",
    f"({REMOVE}|clear) (?P<what>.+?)( 's)? {_FIELD}",
)
def _clear_a_field(parts: Parts, context: Context) -> Steps | None:
    field = _field(parts["field"])
    if field not in ("cost", "notes", "confirmation", "location", "category"):
        return None
    what = parts["what"] or IT
    return (
        [step("update_segment", segment=reference(what, context), clear=[field])] if candidates(what, context) else None
    )


@CHANGING.rule(
    f"({_SET} )?(the )?{_FIELD} (of|for|on|at|from) (?P<what>.+?) (to|is|as|should be|:) (?P<value>.+)",
    f"({_SET} )?(the |its |our |my )?{_FIELD}( (to|is|as|should be|:))? (?P<value>.+?)( (to|for|on) (?P<what>[^<]+))?",
    f"({_SET} )?(?P<what>.+?)( 's)? {_FIELD}( (to|is|as|should be|:))? (?P<value>.+)",
)
def _set_a_field(parts: Parts, context: Context) -> Steps | None:
    field, value = _field(parts["field"]), parts["value"].trimmed("now|actually")
    what = parts["what"] or (_HOTEL if field.startswith("check") and not _is_adding_a_hotel(context) else IT)
    is_explicit = parts.whole.starts(_SET) or parts.whole.has("is|should be|:") or field == "confirmation"
    if what.has("(to|the|on|at|for)$") or not (is_explicit or (field.startswith("check") and not parts["what"])):
        return None
    if not (what.fits(POINTER) and context.latest) and not candidates(what, context):
        return None
    if field in _TEXT_FIELDS:
        is_text = len(value) == 1 if field == "confirmation" else parts.whole.starts(_SET) or value.said[0].isupper()
        status = {"status": "booked"} if field == "confirmation" else {}
        return updated(what, {field: value.said.lstrip("#")} | status, context) if is_text else None
    if value.fits("<n>|free"):
        return updated(what, {f"{field}_time" if "_" in field[:6] else field: value.said}, context)
    named = parts["field"] + value if field.startswith(("check", "arrival")) else value
    changes = new_details(named, _kind(what, context), context)
    return updated(what, changes, context) if changes else None


@CHANGING.rule(
    f"({WE} (are|am|will be|will) )?(now )?(?P<end>check-in|check-out) (of|at|from|to) (?P<what>the .+?)"
    f" (?P<when>(on|at) .+)",
    f"{WE} (are|am|will be) (now )?(?P<end>check-in|check-out) (?P<when>.+)",
)
def _check_in_or_out(parts: Parts, context: Context) -> Steps | None:
    what, changes = parts["what"] or _HOTEL, new_details(parts["end"] + parts["when"], "hotel", context)
    return updated(what, changes, context) if changes and candidates(what, context) else None


@CHANGING.rule(
    f"{WE} (have )?((just|already|now) )?(booked|confirmed|reserved|paid for)"
    f" (?P<what>{THE} .+?|it|that)(?P<rest> , .+)?",
    f"(confirm|book(?= {POINTER}$)) (?P<what>.+)",
    "(?P<what>.+?) (booked|confirmed)(?P<rest> , .+)?",
)
def _mark_booked(parts: Parts, context: Context) -> Steps | None:
    more = new_details(parts["rest"], "activity", context) if parts["rest"] else {}
    if more is None or not could_be_a_name(parts["what"]) or not candidates(parts["what"], context):
        return None
    return updated(parts["what"], {"status": "booked"} | more, context)


@CHANGING.rule(f"(?P<verb>{MOVE}|{CHANGE}|mark|extend|shorten|lengthen|cut|start|reprice|price) (?P<rest>.+)")
def _change(parts: Parts, context: Context) -> Steps | None:
    verb, rest = parts["verb"].shape, _uncoupled(parts["rest"])
    if rest.starts("a|an"):  # "Make a reservation for dinner" is no change to the dinner that is there.
        return None
    cuts = list(_cuts(rest))
    for must_exist in (True, False):
        for what, how in cuts:
            is_known = _is_known(what, context)
            if (is_known if must_exist else could_be_a_name(what) and how.starts("to|as")) and (
                steps := _changed(what, verb, how, context)
            ) is not None:
                return steps
    if _is_known(rest, context):
        raise UnsureError("To which day or time?", joint="to")
    return None


@CHANGING.rule(
    f"(?P<verb>put|do|have|add|schedule) (?P<what>{POINTER}) (?P<how>.+)",
    "(?P<verb>put) (?P<what>the .+?) (?P<how>(on|at|back) .+)",
)
def _put(parts: Parts, context: Context) -> Steps | None:
    if not _is_known(parts["what"], context):
        return None
    if parts["what"].fits(POINTER) and context.previous and context.previous.tool == "recommend_places":
        raise UnsureError("Which place do you mean? Say “add the first one to Day 3”, or give its name.")
    return _changed(parts["what"], "put", parts["how"], context)


@CHANGING.rule("(do|have|visit|see|go to|go|take|put|schedule) (?P<what>[^<]+?) (?P<how>((on|at|in the|for|the) )*<.+)")
def _at_another_time(parts: Parts, context: Context) -> Steps | None:
    """`Let's do dinner at 9 instead`."""
    is_a_move = context.says_instead and not context.steps and _is_known(parts["what"], context)
    return _changed(parts["what"], "", parts["how"], context) if is_a_move else None


@CHANGING.rule(
    "(?P<what>.+?) (is|are|will be|should be|needs to (be|move)|has been|has|was|got)( (now|actually|only))?"
    "( (moved|changed|rescheduled|pushed)| (?P<verb>delayed))? (?P<how>.+)",
    "(?P<what>.+?)( (now|actually|only|will|should))?"
    " (?P<how>(costs?|takes?|lasts?|starts?|leaves|departs|arrives|lands) .+)",
    "(?P<what>.+?) (?P<how>(to|moved to) .+|<amount>)",
)
def _statement(parts: Parts, context: Context) -> Steps | None:
    """`Dinner is at 8`, `the museum costs €20`, `it's booked`."""
    what, how = parts["what"], parts["how"].trimmed("moved|now")
    if parts.whole.has("was") and not (how.has("<amount>") or parts.whole.has("moved|changed|rescheduled|delayed")):
        return None
    if how.fits("free|<n>") or not _is_known(what, context) or (what.fits(POINTER) and how.fits("<day>")):
        return None
    by = Words.of(Token("by", "by")) if parts["verb"] and how.fits("<length>") else Words()
    return _changed(what, parts["verb"].shape, by + how, context)


def follow_up(words: Words, context: Context) -> Steps | None:
    """Details alone, about the thing last spoken of: `at 8 instead`, `an hour later`."""
    return _changed(IT, "", words, context)


def _changed(what: Words, verb: str, how: Words, context: Context) -> Steps | None:
    if any(map(how.trimmed("to|start|be").fits, SHIFTS)):
        if context.latest and what.fits(POINTER):
            raise UnsureError("Give me the new time or day itself, or ask for that in a message of its own.")
        segments = several(what, context) or [the_one(what, context)]
        shifts = [(segment, shifted(segment, verb, how)) for segment in segments]
        return [step("update_segment", segment=s.id, **shift) for s, shift in shifts if shift] or None
    if how.fits("(a bit |a little )?(later|earlier)"):
        raise UnsureError("By how much?", joint="by")
    if how.fits("free"):
        return updated(what, {"cost": "0"}, context)
    kind = _kind(what, context)
    changes = new_details(how, kind, context)
    if changes and verb in ("extend", "shorten") and "day" in changes:
        changes = {"check_out": changes["day"]} if kind == "hotel" else None
    return updated(what, changes, context) if changes else None


def _cuts(words: Words) -> Iterator[tuple[Words, Words]]:
    """Ways to part the thing from its change: at a "to" first, then with the longest name first."""
    cuts = [(words[:at], words[at:]) for at in range(len(words) - 1, 0, -1)]
    cuts = [(what, how) for what, how in cuts if not what.has("(to|at|on|for|from|by|the|as|a|and|,|back|up)$")]
    yield from ((what, how) for what, how in reversed(cuts) if how.starts("to|as"))
    yield from ((what, how) for what, how in cuts if not how.starts("to|as") and not how.has(f"<day> to {SLOT}"))


def _uncoupled(words: Words) -> Words:
    """`From 7pm to 8pm` looks like a range, but in a move it is the old value and the new."""
    for found in words.find("(?<!to )(?<!it )(?<!that )(<time>|<days>)"):
        [slot] = found.whole
        halves = Words(slot.parts).split("to")
        if len(halves) == 2 and not found.before.has(f"to (the )?{SLOT}") and not found.after.has("to"):
            old, new = (half.trimmed("the").said for half in halves)
            shape = new_shape = "<time>" if slot.shape == "<time>" else "<day>"
            if new.isdecimal() and shape == "<day>":
                is_a_move = found.before.has("from$")
                new_shape = "<day>" if is_a_move else "<n>"
                new += "th" if is_a_move and not old.lower().startswith("day") else ""
            return found.before + Words.of(Token(old, shape), Token("to", "to"), Token(new, new_shape)) + found.after
    return words


def _is_known(what: Words, context: Context) -> bool:
    if what.fits(POINTER) and context.latest:
        return context.latest.tool.startswith(("add_", "update_segment"))
    if context.scene.trip is None or what.has("to <.*"):
        return False
    try:
        return bool(candidates(what, context) or several(what, context))
    except UnsureError:
        return what.fits(POINTER)


def _is_adding_a_hotel(context: Context) -> bool:
    return bool(context.latest and context.latest.tool == "add_hotel")


def _kind(what: Words, context: Context) -> str:
    if what.fits(POINTER) and context.latest and context.latest.tool.startswith("add_"):
        return context.latest.tool.removeprefix("add_")
    kinds = {segment.kind for segment in candidates(what, context)}
    return kinds.pop() if len(kinds) == 1 else "activity"


def _field(words: Words) -> str:
    return next(name for name, pattern in _FIELDS.items() if words.fits(pattern))
