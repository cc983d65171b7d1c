"""Changes to what the trip holds: one thing, or a whole day."""

from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from trip_designer.reader import follow_ups, values
from trip_designer.reader.acts.adding import add_activity, add_expense, add_hotel, in_all
from trip_designer.reader.interpreter import HANDLERS, Interpreter, act, given
from trip_designer.reader.references import NotFoundError, Purchase, mentioned, named, points, purchases_meant, spelled
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold, listed
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment

_MOST_CHOICES = 6


@act
def update_segment(request: Request, reader: Interpreter) -> None:
    _find_the_subject(request, reader)
    phrases = request.all("seg")
    if not request.has("segday", "segtime", "all") and all(map(points, phrases)) and follow_ups.taken(request, reader):
        return
    if not phrases and request.has("segday") and not request.has("segtime", "cost", "name", "time"):
        _move_day(request, reader)
    elif not phrases and request.has("all") and values.delta(request).days and not request.has("segday"):
        request.rename("all", "whole")
        HANDLERS["update_trip"](request, reader)
    else:
        for phrase in request.each("seg"):
            try:
                found = _narrowed(purchases_meant(phrase, request, reader), request, reader)
            except NotFoundError:
                if not (phrase and _as_something_new(phrase, request, reader)):
                    raise
            else:
                each = [changes(old, request, reader) for old in found]
                _on_each(found, phrase, request, reader, "update_segment", each)


def _find_the_subject(request: Request, reader: Interpreter) -> None:
    """Some values say which thing is meant, rather than what it is to become."""
    if request.has("payer") or (request.has("all") and request.has("delta") and not request.has("segday")):
        request.rename("day", "segday")  # "Tom paid for dinner on Thursday"
    if request.has("seg") or not reader.has_trip or reader.scene.memory.question:
        return
    if request.has("dest") and request.has("time", "endtime"):
        request.give("seg", "transport")  # "We get to Rome at 11:05 now"
    elif any(slot.name == "name" and spelled(slot.text, reader.trip.purchases, reader) for slot in request.slots):
        request.rename("name", "seg")


def _narrowed(found: list[Purchase], request: Request, reader: Interpreter) -> list[Purchase]:
    """Of several dinners, "dinner on Thursday is at 8" means Thursday's; and "the train to Naples" is that train."""
    if len(found) > 1 and (day := request.one("day")) and request.has("time", "cost", "conf", "booked", "note"):
        found = [p for p in found if isinstance(p, Segment) and p.start.day in reader.dates(day)] or found
    if len(found) > 1 and (town := request.one("dest")):
        found = [p for p in found if isinstance(p, Segment) and fold(town) in fold(p.destination or p.name)] or found
    return found


def _as_something_new(phrase: str, request: Request, reader: Interpreter) -> bool:
    """A change to what the trip does not have may be an idea to put on a day, or a bill."""
    is_idea = any(item.list == "ideas" for item in spelled(phrase, reader.trip.lists, reader))
    if not (is_idea or request.has("payer")) or not request.has("day", "cost"):
        return False
    request.give("seg")
    request.give("name", phrase)
    (add_activity if is_idea else add_expense)(request, reader)
    return True


def _on_each(
    found: list[Purchase],
    phrase: str | None,
    request: Request,
    reader: Interpreter,
    tool: str,
    each: list[dict[str, Any]],
) -> None:
    """Calls the tool on the one thing, on all of them if all were asked for, or asks which."""
    is_plural = fold(phrase or "") in ("them", "both", "those", "these")
    kept = {part.id for phrase in request.all("keep") for part in named(phrase, found, reader)}
    if len(found) == 1 or request.cue("all") or is_plural:
        for old, arguments in zip(found, each, strict=True):
            if old.id not in kept:
                reader.call(tool, segment=old.id, **arguments)
                reader.about.append(old.id)
    elif (
        phrase
        and spelled(phrase, reader.trip.purchases, reader) == found
        and all(arguments == each[0] for arguments in each)
    ):
        reader.call(tool, segment=phrase, **each[0])  # The tool asks which, with options.
    elif len(reader.requests) > 1 and reader.calls:
        raise UnclearError(f"Several things match “{phrase or 'that'}”. Please say it again with the name and the day.")
    else:
        for old, arguments in list(zip(found, each, strict=True))[:_MOST_CHOICES]:
            reader.call(tool, segment=old.id, **arguments)
            reader.options.append(follow_ups.label(old, reader))
        reader.ask_for("segment", f"Which one do you mean: {listed(reader.options, 'or')}?")


def changes(old: Purchase, request: Request, reader: Interpreter) -> dict[str, Any]:
    new = in_all(values.booking(request, reader), reader) | {"name": request.joined("name", "title")}
    new["clear"] = [meaning("field", word) or word for word in request.all("clear")]
    if (change := request.one("dcost")) and old.cost:
        new["cost"] = values.amount_changed(old.cost.price.amount, change, old.cost.price.currency, request)
    if not isinstance(old, Segment):
        new |= {"day": request.one("day"), "status": None}
    elif old.kind == "hotel":
        new |= _changed_stay(old, request, reader)
    else:
        new |= _changed_times(old, request, reader)
    if not given(new):
        raise UnclearError(f"What would you like to change? {wording.line(reader.trip, old)}.")
    return new


def _changed_stay(old: Segment, request: Request, reader: Interpreter) -> dict[str, Any]:
    if request.cue("end") or "out" in fold(request.joined("seg") or "").replace("check", " ").split():
        request.rename("day", "endday")
        request.rename("time", "endtime")
        request.give("end", "out")
    new = values.stay(request, reader) | {"location": request.joined("loc")}
    if request.cue("delta", "more", "less") and not (new["check_in"] or new["check_out"] or new["nights"]):
        by = values.delta(request) * values.sign(request)
        if request.cue("start"):
            return new | {"check_in": old.start.day + (-by if request.has("more", "less") else by)}
        return new | (
            {"check_out": old.end.day + by} if request.has("more", "less", "end") else {"day": old.start.day + by}
        )
    request.cue("start", "more", "less", "later", "earlier")
    return new


def _changed_times(old: Segment, request: Request, reader: Interpreter) -> dict[str, Any]:
    if request.cue("end") and not request.has("endtime"):
        request.rename("time", "endtime")
    when = values.timing(request, reader, request.one("day"), old.name, old)
    new: dict[str, Any] = {"day": when.day, "time": when.start, "duration_minutes": request.one("dur")}
    if old.kind == "transport":
        new |= {"arrival_time": when.end, "arrival_day": request.one("endday"), "origin": request.one("origin")}
        new |= {"destination": request.one("dest"), "mode": meaning("mode", request.joined("mode"))}
    else:
        minutes = when._replace(start=when.start or values.clock(old.start.clock)).minutes
        new |= {"all_day": request.cue("allday") or None, "location": request.joined("loc")}
        new |= {"duration_minutes": minutes or new["duration_minutes"], "day": when.day or request.one("endday")}
    if request.cue("delta") and not when.start:
        by = values.delta(request, "minute") * values.sign(request)
        if request.has("end") or not request.has("later", "earlier"):
            return new | {"duration_minutes": (old.length + by) // timedelta(minutes=1)}
        start = old.start.local + by
        day = start.date() if start.date() != old.start.day else None
        return new | {"day": when.day or day, "time": values.clock(start) if by.seconds else None}
    request.cue("start", "more", "less", "later", "earlier")
    return new


@act
def remove_segment(request: Request, reader: Interpreter) -> None:
    request.rename("name", "seg")
    request.rename("day", "segday")
    request.rename("time", "segtime")
    phrases, topic = request.all("seg"), reader.scene.memory.topic
    says_when = request.has("segday", "segtime")
    if not phrases and request.has("segday") and not request.has("segtime", "idea"):
        for day in request.all("segday"):
            reader.call("edit_days", action="clear", day=day, keep=_kept(request, reader))
    elif not (phrases or says_when or mentioned(request, reader)):
        if request.has("all") or not topic:
            raise UnclearError("What shall I remove? Name it, or name the day to clear.")
        reader.doubt()
        HANDLERS["undo"](Request("undo"), reader)
    elif phrases and all(map(points, phrases)) and not says_when and topic and topic.kind == "refused":
        HANDLERS["undo"](Request("undo"), reader)
    else:
        for phrase in request.each("seg"):
            if not (phrase and _is_elsewhere(phrase, reader)):
                _remove(phrase, request, reader)


def _remove(phrase: str | None, request: Request, reader: Interpreter) -> None:
    found = _narrowed(purchases_meant(phrase, request, reader), request, reader)
    if not phrase and request.has("segday", "segtime"):
        request.give("all", "all")
    is_named = phrase and not points(phrase) and len(found) == 1
    if not is_named and any(isinstance(each, Segment) and each.status == "booked" for each in found):
        reader.doubt()
    keep = {"keep_as_idea": request.cue("idea") or None}
    _on_each(found, phrase, request, reader, "remove_segment", [keep] * len(found))


def _is_elsewhere(phrase: str, reader: Interpreter) -> bool:
    """Removes a town of the route or an item on a list, if that is what was named."""
    trip = reader.trip
    if any(fold(stop.town) == fold(phrase) for stop in trip.route):
        reader.doubt()
        other = Request("edit_route")
        other.give("dest", phrase)
        other.give("less", "remove")
        HANDLERS["edit_route"](other, reader)
        return True
    if not points(phrase) and not spelled(phrase, trip.purchases, reader) and spelled(phrase, trip.lists, reader):
        reader.call("update_list_item", item=phrase, remove=True)
        return True
    return False


def _kept(request: Request, reader: Interpreter) -> list[str]:
    days = [day for phrase in request.all("segday") for day in reader.dates(phrase)]
    there = [segment for day in days for segment in reader.trip.starting_on(day)] if request.has("keep") else []
    return [id_ for phrase in request.all("keep") for id_ in [s.id for s in named(phrase, there, reader)] or [phrase]]


def _move_day(request: Request, reader: Interpreter) -> None:
    request.cue("all")
    day, keep = request.one("segday"), _kept(request, reader)
    by = values.delta(request, "minute") * values.sign(request) if request.has("delta") else None
    if by and by.seconds:
        reader.call("edit_days", action="shift", day=day, minutes=by // timedelta(minutes=1), keep=keep)
    elif to := reader.dates(str(day))[0] + by if by else request.one("day"):
        reader.call("edit_days", action="move", day=day, to=to, keep=keep)
    else:
        raise UnclearError(f"What would you like to change on {day}?")


@act
def swap(request: Request, reader: Interpreter) -> None:
    phrases, days = request.all("seg"), request.all("segday", "day")
    if not phrases and len(days) == 2:
        request.cue("all")
        return reader.call("edit_days", action="swap", day=days[0], to=days[1])
    if len(phrases) == 1 and request.has("name", "day"):
        return (replace if request.has("name") else update_segment)(request, reader)
    found = [purchase for phrase in request.each("seg") for purchase in purchases_meant(phrase, Request(""), reader)]
    if len(found) > 2 and days:
        found = [p for p in found if isinstance(p, Segment) and any(p.start.day in reader.dates(day) for day in days)]
    pair = [purchase for purchase in found if isinstance(purchase, Segment) and purchase.kind != "hotel"]
    if len(pair) != 2:
        raise UnclearError("Which two shall I swap? Name two days, or two things with their days.")
    for one, other in (pair, reversed(pair)):
        same_day = one.start.day == other.start.day
        reader.call(
            "update_segment",
            segment=one.id,
            day=other.start.day,
            time=values.clock(other.start.clock) if same_day else None,
        )
    return None


@act
def replace(request: Request, reader: Interpreter) -> None:
    phrase, name = request.one("seg"), request.joined("name")
    topic = reader.scene.memory.topic
    if phrase is None and meaning("kind", request.text) == "hotel":
        phrase = "hotel"
    elif (phrase is None or points(phrase)) and topic and topic.kind == "refused" and follow_ups.taken(request, reader):
        return None
    found = purchases_meant(phrase, request, reader)
    if len(found) > 1 and request.has("day"):
        request.rename("day", "segday")
        found = purchases_meant(phrase, request, reader)
    old = found[0]
    if len(found) > 1:
        raise UnclearError(f"Which shall I replace: {listed([follow_ups.label(p, reader) for p in found[:6]], 'or')}?")
    if not isinstance(old, Segment) or (old.kind == "transport" and request.has("mode")) or not name:
        return reader.call("update_segment", segment=old.id, **changes(old, request, reader))
    if not request.has("seg") and old.kind != "hotel":
        reader.doubt()
    if not request.has("day", "stretch"):
        request.give("day", str(old.start.day))
    if old.kind == "hotel" and not request.has("endday", "nights", "stretch"):
        request.give("endday", str(old.end.day))
    if old.kind != "hotel" and not request.has("time") and not old.all_day:
        request.give("time", values.clock(old.start.clock))
    (add_hotel if old.kind == "hotel" else add_activity)(request, reader)
    reader.call("remove_segment", segment=old.id)
    return None


@act
def insert_day(request: Request, reader: Interpreter) -> None:
    day: Any = next(iter(request.all("day", "segday")), None)
    relation = fold(request.joined("rel") or "")
    if request.has("anchor") and not day:
        other = purchases_meant(request.one("anchor"), Request(""), reader)[0]
        day = str(other.start.day) if isinstance(other, Segment) else None
    if day and relation and "before" not in relation:
        dates = reader.dates(day)
        day = dates[0] + values.DAY
        reader.sure &= len(dates) == 1
    for _ in range(min(values.delta(request).days, 30)):
        reader.call("edit_days", action="insert", day=day)


@act
def delete_day(request: Request, reader: Interpreter) -> None:
    reader.call("edit_days", action="delete", day=request.one("day", "segday"))


@act
def running_late(request: Request, reader: Interpreter) -> None:
    today = reader.scene.today
    if not reader.trip.span.holds(today) and reader.scene.memory.topic and request.has("delta"):
        reader.doubt()
        request.give("later", "late")
        update_segment(request, reader)
        return
    if not reader.trip.span.holds(today):
        raise UnclearError("The trip is not under way today. Which day shall I shift? Say “start Day 2 an hour later”.")
    request.cue("later", "all", "day")
    minutes = values.delta(request, "minute") // timedelta(minutes=1) if request.has("delta") else None
    now = local_now(reader)
    reader.call("edit_days", action="shift", day=today, minutes=minutes, after=values.clock(now) if now.hour else None)
    if minutes is None:
        reader.ask_for("minutes", "By how much?")


def local_now(reader: Interpreter) -> datetime:
    """The wall time at the destination; midnight, when the caller's date is not the real one."""
    now = datetime.now(ZoneInfo(reader.trip.timezone)).replace(tzinfo=None)
    return now if now.date() == reader.scene.today else datetime.combine(reader.scene.today, datetime.min.time())
