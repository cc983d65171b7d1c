"""Changes to whole days."""

from datetime import date, timedelta

from trip_designer.reader import timing
from trip_designer.reader.interpreter import HANDLERS, Interpreter, act, given
from trip_designer.reader.references import named, purchases_meant
from trip_designer.reader.request import Request, UnclearError
from trip_designer.text import fold
from trip_designer.tools.call import Call
from trip_designer.trip.segment import Segment

_MOST_DAYS_INSERTED = 30


def kept_ids(request: Request, reader: Interpreter) -> list[str]:
    days = [day for phrase in request.all("segday") for day in reader.dates(phrase)]
    there = [segment for day in days for segment in reader.trip.starting_on(day)] if request.has("keep") else []
    return [id_ for phrase in request.all("keep") for id_ in [s.id for s in named(phrase, there, reader)] or [phrase]]


def move_day(request: Request, reader: Interpreter) -> None:
    request.mark_used("all")
    day, keep = request.one("segday"), kept_ids(request, reader)
    by = timing.delta(request, "minute") * request.sign() if request.has("delta") else None
    if by and by.seconds:
        reader.call("edit_days", action="shift", day=day, minutes=by // timedelta(minutes=1), keep=keep)
    elif to := reader.dates(str(day))[0] + by if by else request.one("day"):
        reader.call("edit_days", action="move", day=day, to=to, keep=keep)
    else:
        raise UnclearError(f"What would you like to change on {day}?")


@act
def insert_day(request: Request, reader: Interpreter) -> None:
    day: str | date | None = request.first("day", "segday")
    relation = fold(request.joined("rel") or "")
    if request.has("anchor") and not day:
        other = purchases_meant(request.one("anchor"), Request(""), reader)[0]
        day = str(other.start.day) if isinstance(other, Segment) else None
    if day and relation and "before" not in relation:
        dates = reader.dates(str(day))
        day = dates[0] + timing.DAY
        reader.sure &= len(dates) == 1
    insertion = Call(name="edit_days", arguments=given({"action": "insert", "day": day}))
    reader.calls += [insertion] * min(timing.delta(request).days, _MOST_DAYS_INSERTED)


@act
def delete_day(request: Request, reader: Interpreter) -> None:
    reader.call("edit_days", action="delete", day=request.one("day", "segday"))


@act
def running_late(request: Request, reader: Interpreter) -> None:
    today = reader.scene.today
    if not reader.trip.span.holds(today) and reader.scene.memory.topic and request.has("delta"):
        reader.doubt()
        request.give("later", "late")
        HANDLERS["update_segment"](request, reader)
        return
    if not reader.trip.span.holds(today):
        raise UnclearError("The trip is not under way today. Which day shall I shift? Say “start Day 2 an hour later”.")
    request.mark_used("later", "all", "day")
    minutes = timing.delta(request, "minute") // timedelta(minutes=1) if request.has("delta") else None
    now = reader.now
    reader.call("edit_days", action="shift", day=today, minutes=minutes, after=timing.clock(now) if now.hour else None)
    if minutes is None:
        reader.ask_for("minutes", "By how much?")
