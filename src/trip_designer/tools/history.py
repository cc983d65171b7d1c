"""undo and redo."""

from trip_designer.errors import UserError
from trip_designer.store.history import Direction
from trip_designer.tools.arguments import Arguments
from trip_designer.tools.tool import Change, Context, Outcome, tool


@tool(writes=True)
def undo(args: Arguments, context: Context) -> Outcome:
    """Take back the latest change."""
    return _rewind(context, "undo")


@tool(writes=True)
def redo(args: Arguments, context: Context) -> Outcome:
    """Restore what undo took back."""
    return _rewind(context, "redo")


def _rewind(context: Context, direction: Direction) -> Outcome:
    rewind = context.kit.trips.next_rewind(context.trip, direction)
    if rewind is None:
        raise UserError("nothing_to_undo", f"There is nothing to {direction}.")
    what = "; ".join(rewind.summaries)
    undone, redone = (
        Change(action="undone", summary=f"Undid: {what}"),
        Change(action="redone", summary=f"Redid: {what}"),
    )
    return Outcome(rewind.trip, [undone if direction == "undo" else redone], records_fact=True, rewind=rewind)
