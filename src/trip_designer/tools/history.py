"""undo and redo."""

from typing import ClassVar

from pydantic import Field

from trip_designer.errors import UserError
from trip_designer.store.history import Direction
from trip_designer.tools.arguments import Arguments, Name
from trip_designer.tools.lookup import find_part
from trip_designer.tools.receipts import difference
from trip_designer.tools.tool import Change, Context, Outcome, tool
from trip_designer.trip import edits, rules
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import rezoned


class Undo(Arguments):
    synonyms: ClassVar = {"segment_id": "segment", "item": "segment", "name": "segment"}

    segment: Name | None = Field(None, description="Take back only this thing's latest change, even its removal")


@tool(writes=True, rewinds=True)
def undo(args: Undo, context: Context) -> Outcome:
    """Take back the latest turn's changes."""
    return _rewind(context, "undo") if args.segment is None else _undo_one(args.segment, context)


@tool(writes=True, rewinds=True)
def redo(args: Arguments, context: Context) -> Outcome:
    """Restore what undo took back."""
    return _rewind(context, "redo")


def _rewind(context: Context, direction: Direction) -> Outcome:
    rewind = context.kit.trips.next_rewind(context.trip, direction, context.unsaved_rewind)
    if rewind is None:
        raise UserError("nothing_to_undo", f"There is nothing to {direction}.")
    what = "; ".join(rewind.summaries)
    undone, redone = (
        Change(action="undone", summary=f"Undid: {what}"),
        Change(action="redone", summary=f"Redid: {what}"),
    )
    return Outcome(rewind.trip, [undone if direction == "undo" else redone], records_fact=True, rewind=rewind)


def _undo_one(phrase: str, context: Context) -> Outcome:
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

    now = next((other for other in trip.parts if other.id == part.id), None)
    earlier = edits.carried_over(latest.trip, trip, context.kit.rates.between).parts
    if earlier and isinstance(earlier[0], Segment) and (day := rules.day_outside(trip, earlier[0])):
        raise rules.InvalidError(
            f"That would put {part.name} back on {day.day} {day:%b %Y}, which is no longer in the trip. "
            "Undo the change of dates instead."
        )
    after = rezoned(trip.replacing(*earlier) if earlier else trip.without([part.id]), trip)
    told = difference(trip, now, after, earlier[0] if earlier else None)
    change = Change(action="undone", segment_id=part.id, summary=f"Undid one change. {told}")
    return Outcome(after, [change], focus=part.id, records_fact=True, took_back={part.id: latest.number})
