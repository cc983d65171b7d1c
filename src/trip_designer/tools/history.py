"""undo and redo."""

from typing import ClassVar

from pydantic import Field

from trip_designer.errors import UserError
from trip_designer.places.rates import dated_rate
from trip_designer.store.guests import display_name
from trip_designer.store.history import Direction
from trip_designer.store.trips import LOCAL_OWNER
from trip_designer.text import listed
from trip_designer.tools.arguments import Arguments, Name, Unlisted
from trip_designer.tools.call import Call, Option
from trip_designer.tools.lookup import find_part
from trip_designer.tools.receipts import difference
from trip_designer.tools.refusals import RefusalError
from trip_designer.tools.tool import Change, Context, Effect, Outcome, tool
from trip_designer.trip import edits, rules
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import rezoned

_MOST_UNDONE_ONE_BY_ONE = 10


class Rewinding(Arguments):
    overrule: Unlisted = False
    """Go ahead although it reverses another person's work."""


class Undo(Rewinding):
    synonyms: ClassVar = {"segment_id": "segment", "item": "segment", "name": "segment"}

    segment: Name | None = Field(None, description="Take back only this thing's latest change, even its removal")


@tool(writes=True, effects=Effect.REWINDS, needs_approval=("overrule",))
def undo(args: Undo, context: Context) -> Outcome:
    """Take back the latest turn's changes."""
    return _rewind(args, context, "undo") if args.segment is None else _undo_one(args.segment, args, context)


@tool(writes=True, effects=Effect.REWINDS, needs_approval=("overrule",))
def redo(args: Rewinding, context: Context) -> Outcome:
    """Restore what undo took back."""
    return _rewind(args, context, "redo")


def _rewind(args: Rewinding, context: Context, direction: Direction) -> Outcome:
    rewind = context.kit.trips.next_rewind(context.trip, direction, context.unsaved_rewind)
    if rewind is None:
        raise UserError("nothing_to_undo", f"There is nothing to {direction}.")
    what = "; ".join(rewind.summaries or _differences(context.trip, rewind.trip))
    others = _others(rewind.overrules, context)
    if others and not args.overrule:
        if direction == "redo":
            raise _ask_first(f"It was {others} who undid this: {what}", "Redo it anyway", Call(name="redo"))
        cause = f"The latest change was made by {others}: {what}"
        raise _ask_first(cause, f"Undo the change by {others}", Call(name="undo"), *_own_instead(context))
    undone, redone = (
        Change(action="undone", summary=f"Undid the change by {others}: {what}" if others else f"Undid: {what}"),
        Change(action="redone", summary=f"Redid: {what}"),
    )
    return Outcome(rewind.trip, [undone if direction == "undo" else redone], may_overspend=True, rewind=rewind)


def _undo_one(phrase: str, args: Rewinding, context: Context) -> Outcome:
    """A revision of its own, which leaves every later change to other things standing."""
    trip, history = context.trip, context.kit.trips
    try:
        part = find_part(phrase, context, trip.parts)
    except UserError as error:
        if error.code != "segment_not_found":
            raise
        try:
            part = find_part(phrase, context, history.lately_removed(trip))
        except UserError as among_removed:
            raise error if among_removed.code == "segment_not_found" else among_removed from None
    latest = history.latest_change(trip, part.id)
    if latest is None:
        raise UserError("nothing_to_undo", f"There is no change to {part.name} to undo.")
    if (others := _others({latest.author}, context)) and not args.overrule:
        call = Call(name="undo", arguments={"segment": part.id})
        raise _ask_first(f"The latest change to {part.name} was made by {others}", f"Undo the change by {others}", call)

    now = next((other for other in trip.parts if other.id == part.id), None)
    earlier = edits.carried_over(latest.trip, trip, dated_rate).parts
    if earlier and isinstance(earlier[0], Segment) and (day := rules.day_outside(trip, earlier[0])):
        raise rules.InvalidError(
            f"That would put {part.name} back on {day.day} {day:%b %Y}, which is no longer in the trip. "
            "Undo the change of dates instead."
        )
    after = rezoned(trip.replacing(*earlier) if earlier else trip.without([part.id]), trip)
    told = difference(trip, now, after, earlier[0] if earlier else None)
    change = Change(
        action="undone", segment_id=part.id, summary=f"Undid one change{others and f' by {others}'}. {told}"
    )
    return Outcome(after, [change], focus=part.id, may_overspend=True, took_back={part.id: latest.number})


def _differences(before: Trip, after: Trip) -> list[str]:
    old, new = ({part.id: part for part in trip.parts} for trip in (before, after))
    return [difference(before, old.get(id_), after, new.get(id_)) for id_ in old | new if old.get(id_) != new.get(id_)]


def _others(users: set[str], context: Context) -> str:
    """Their names, without the caller's; empty if there is nobody else."""
    names = ["the trip's owner" if user == LOCAL_OWNER else display_name(user) for user in users - {context.user}]
    return listed(sorted(names)) if names else ""


def _ask_first(cause: str, label: str, call: Call, *safer: Option) -> RefusalError:
    question = "Which shall I undo?" if safer else f"Shall I {call.name} it anyway?"
    error = UserError("others_change", f"{cause.rstrip('.')}.")
    return RefusalError(error, [call], question, [*safer, Option(label=label, calls=[call.but(overrule=True)])])


def _own_instead(context: Context) -> list[Option]:
    """The offer to undo the caller's own latest change, where that leaves the others' later changes standing."""
    parts = context.kit.trips.own_latest_parts(context.trip, context.user)
    if not 0 < len(parts) <= _MOST_UNDONE_ONE_BY_ONE:
        return []
    calls = [Call(name="undo", arguments={"segment": part.id}) for part in parts]
    return [Option(label=f"Undo my own change to {listed([part.name for part in parts])}", calls=calls)]
