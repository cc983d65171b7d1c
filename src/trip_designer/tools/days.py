"""edit_days."""

from datetime import date, time, timedelta
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from trip_designer.text import counted, listed
from trip_designer.tools import timing
from trip_designer.tools.arguments import Arguments, Day, Names, SignedMinutes, Time, Unlisted, also_called
from trip_designer.tools.lookup import find_part
from trip_designer.tools.receipts import arrow, not_moved, some_names
from trip_designer.tools.tool import Change, Context, Effect, Outcome, tool
from trip_designer.trip import days, wording
from trip_designer.trip.edits import Rearranged
from trip_designer.trip.rules import InvalidError, OutsideTripError
from trip_designer.trip.trip import Trip

Action = Literal["swap", "move", "shift", "clear", "insert", "delete"]
_TAKES: dict[Action, tuple[str, ...]] = {
    "swap": ("to",),
    "move": ("to",),
    "shift": ("minutes", "after"),
    "clear": ("after",),
    "insert": (),
    "delete": (),
}
"""Each action's own arguments."""


class EditDays(Arguments):
    synonyms: ClassVar = {"with": "to", "to_day": "to", "date": "day"}

    action: Annotated[Action, also_called(switch="swap", delay="shift", empty="clear", add="insert", remove="delete")]
    day: Day
    to: Day | None = Field(None, description="swap, move: the other day")
    minutes: SignedMinutes | None = Field(None, description="shift: later, or negative for earlier")
    after: Time | None = Field(None, description="shift, clear: only from this time")
    keep: Names = Field([], description="Things to leave alone")
    drop_stranded: Unlisted = False


@tool(
    writes=True,
    effects=Effect.RESIZES | Effect.REARRANGES,
    needs_approval=("drop_stranded",),
    example={"action": "swap", "day": 2, "to": 3},
)
def edit_days(args: EditDays, context: Context) -> Outcome:
    """Change a whole day's activities; hotels, journeys and booked things stay. insert makes `day` a new empty day,
    delete cuts it out: both change the trip's length and move later days."""
    trip = context.trip
    if unused := [n for n in ("to", "minutes", "after") if getattr(args, n) and n not in _TAKES[args.action]]:
        raise InvalidError(f"{args.action} takes no {listed(unused, 'or')}.")
    day = _day(args.day, "day", context, spare_days=int(args.action == "insert"))
    keep = {find_part(phrase, context, trip.segments, ("keep", args.keep)).id for phrase in args.keep}
    result, deed = _edit(args, day, keep, context)
    if result.trip == trip:
        text = f"{wording.trip_day(trip, day)} has nothing to {args.action}. {not_moved(result.left)}"
        return Outcome(trip, text=text.strip())
    summary = ". ".join(filter(None, [deed, *_consequences(trip, result, args.action), not_moved(result.left)]))
    return Outcome(result.trip, [Change(action="removed" if args.action == "clear" else "updated", summary=summary)])


def _day(phrase: str | int, argument: str, context: Context, spare_days: int = 0) -> date:
    trip, day = context.trip, timing.day_said(phrase, context, argument)
    if not trip.start_date <= day <= trip.end_date + timedelta(spare_days):
        raise OutsideTripError(trip, day, argument=argument)
    return day


def _edit(args: EditDays, day: date, keep: set[str], context: Context) -> tuple[Rearranged, str]:
    """The result, and the deed in words."""
    trip = context.trip
    after = time.min if args.after is None else timing.window(timing.time_said(args.after))[0]
    this = f"Day {trip.day_number(day)} ({wording.short_date(day)})" + (f" from {after:%H:%M}" if args.after else "")
    match args.action:
        case "swap" | "move":
            if args.to is None or (to := _day(args.to, "to", context)) == day:
                raise InvalidError(
                    f"to: give another day to {args.action} it {'with' if args.action == 'swap' else 'to'}."
                )
            other = f"Day {trip.day_number(to)} ({wording.short_date(to)})"
            if args.action == "swap":
                return days.swapped(trip, day, to, keep), f"Swapped {this} and {other}"
            return days.moved(trip, day, to, keep), f"Moved {this} to {other}"
        case "shift":
            if not args.minutes or abs(args.minutes) >= 24 * 60:
                raise InvalidError("minutes: give how far to shift, under 24 hours; negative for earlier.")
            by = timedelta(minutes=args.minutes)
            how_far = f"{wording.duration(abs(by))} {'later' if args.minutes > 0 else 'earlier'}"
            return days.shifted(trip, day, by, after, keep), f"Shifted {this} {how_far}"
        case "clear":
            return days.cleared(trip, day, after, keep), f"Cleared {this}"
        case "insert":
            return days.with_day_inserted(trip, day, keep), f"Inserted a free {this}"
        case "delete":
            return days.with_day_deleted(trip, day, keep, drop_stranded=args.drop_stranded), f"Deleted {this}"


def _consequences(before: Trip, result: Rearranged, action: Action) -> list[str]:
    after, shelved = result.trip, {segment.id for segment in result.shelved}
    now = {segment.id: segment for segment in after.segments}
    gone = [s for s in before.segments if s.id not in now and s.id not in shelved]
    changed = [(s, now[s.id]) for s in before.segments if now.get(s.id, s) != s]
    told = [f"Removed {listed(s.name for s in gone)}"] if gone else []
    if action not in ("insert", "delete"):
        return [*told, f"Moved {some_names([new for _, new in changed])}"] if changed else told

    told.append(f"The trip: {arrow(wording.trip_dates(before), wording.trip_dates(after))}")
    if after.route:
        told.append(f"Route: {wording.route(after)}")
    if changed:
        told.append(f"{counted(len(changed), 'later thing')} moved with it")
    for old, new in changed:
        if new.kind == "hotel" and new.nights != old.nights:
            was, costs = wording.cost(before, old), wording.cost(after, new)
            price = f", {arrow(was, costs)}" if was != costs else f", and its price of {costs} stands" if costs else ""
            told.append(f"{new.name}: {arrow(old.nights, counted(new.nights, 'night'))}{price}")
    if shelved:
        told.append(f"Kept as ideas: {listed(s.name for s in result.shelved)}")
    return told
