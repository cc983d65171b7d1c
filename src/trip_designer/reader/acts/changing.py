"""Changes to what the trip holds: one thing, or a whole day."""

from datetime import timedelta
from typing import Any

from trip_designer.reader import follow_ups, payments, timing
from trip_designer.reader.acts.adding import add_activity, add_expense, add_hotel, add_transport, in_all
from trip_designer.reader.acts.days import kept_ids, move_day
from trip_designer.reader.interpreter import HANDLERS, Interpreter, act, given
from trip_designer.reader.references import (
    NotFoundError,
    Purchase,
    going_to,
    is_about_the_end,
    is_pronoun,
    matching_name,
    mentioned,
    named,
    purchases_meant,
    recommended,
)
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import fold, listed
from trip_designer.tools.call import Call
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment

_MOST_CHOICES = 6


@act
def update_segment(request: Request, reader: Interpreter) -> None:
    _find_the_subject(request, reader)
    phrases = request.all("seg")
    if (
        not request.has("segday", "segtime", "all")
        and all(map(is_pronoun, phrases))
        and follow_ups.applied_to_topic(request, reader)
    ):
        return
    if not phrases and request.has("segday") and not request.has("segtime", "cost", "name", "time"):
        move_day(request, reader)
    elif not phrases and request.has("all") and timing.delta(request).days and not request.has("segday"):
        request.rename("all", "whole")
        HANDLERS["update_trip"](request, reader)
    else:
        for phrase in request.each("seg"):
            try:
                found = _narrowed(purchases_meant(phrase, request, reader), request, reader)
            except NotFoundError:
                if not (phrase and (_as_something_new(phrase, request, reader) or _as_the_topic(request, reader))):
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
    elif any(slot.name == "name" and matching_name(slot.text, reader.trip.purchases, reader) for slot in request.slots):
        request.rename("name", "seg")


def _narrowed(found: list[Purchase], request: Request, reader: Interpreter) -> list[Purchase]:
    """Of several dinners, "dinner on Thursday is at 8" means Thursday's; and "the train to Naples" is that train."""
    if len(found) > 1 and (day := request.one("day")) and request.has("time", "cost", "conf", "booked", "note"):
        found = [p for p in found if isinstance(p, Segment) and p.start.day in reader.dates(day)] or found
    return going_to(request.one("dest"), found) or found if len(found) > 1 else found


def _as_something_new(phrase: str, request: Request, reader: Interpreter) -> bool:
    """A change to what the trip does not have may be an idea to put on a day, or a bill."""
    is_idea = any(item.list == "ideas" for item in matching_name(phrase, reader.trip.lists, reader))
    is_a_plan = request.has("day") and request.has("time") and " is " in f" {request.untagged_text} "
    if not is_idea and meaning("mode", phrase, whole=True) and request.has("day", "time"):  # "Pop the train in for 10"
        reader.doubt()
        request.give("seg")
        request.give("mode", phrase)
        add_transport(request, reader)
        return True
    is_a_bill = request.has("payer") or (request.has("cost") and not reader.scene.memory.focus)
    if not (is_idea or is_a_plan or is_a_bill) or not request.has("day", "cost"):
        return False
    reader.sure &= (is_idea or request.has("payer")) and not is_a_plan
    request.give("seg")
    request.give("name", phrase)
    (add_activity if is_idea or is_a_plan else add_expense)(request, reader)
    return True


def _as_the_topic(request: Request, reader: Interpreter) -> bool:
    """In "it's €90 for the boat", straight after a gondola ride was added, "boat" names nothing else."""
    focus = reader.scene.memory.focus
    old = next((purchase for purchase in reader.trip.purchases if purchase.id == focus), None)
    if old is None or not request.has("cost") or request.has("day", "time"):
        return False
    reader.doubt()
    reader.call("update_segment", segment=old.id, **changes(old, request, reader))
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
        and reader.sure
        and matching_name(phrase, reader.trip.purchases, reader) == found
        and all(arguments == each[0] for arguments in each)
    ):
        reader.call(tool, segment=phrase, **each[0])  # The tool asks which, with options.
    elif reader.candidates:
        raise UnclearError(f"Several things match “{phrase or 'that'}”. Please say it again with the name and the day.")
    else:
        for old, arguments in list(zip(found, each, strict=True))[:_MOST_CHOICES]:
            call = Call(name=tool, arguments=given({"segment": old.id, **arguments}))
            reader.candidates[follow_ups.label(old, reader)] = call


def changes(old: Purchase, request: Request, reader: Interpreter) -> dict[str, Any]:
    new = in_all(payments.booking(request, reader), reader) | {"name": request.joined("name", "title")}
    new["clear"] = [meaning("field", word) or word for word in request.all("clear")]
    if (change := request.one("dcost")) and old.cost:
        new["cost"] = payments.amount_changed(old.cost.price.amount, change, old.cost.price.currency, request, reader)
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
    if is_about_the_end(request):
        request.rename("day", "endday")
        request.rename("time", "endtime")
        request.give("end", "out")
    new = timing.stay(request, reader) | {"location": request.joined("loc")}
    if request.cue("delta", "more", "less") and not (new["check_in"] or new["check_out"] or new["nights"]):
        by = timing.delta(request) * request.sign()
        if request.cue("start"):
            return new | {"check_in": old.start.day + (-by if request.has("more", "less") else by)}
        return new | (
            {"check_out": old.end.day + by} if request.has("more", "less", "end") else {"day": old.start.day + by}
        )
    request.mark_used("start", "more", "less", "later", "earlier")
    return new


def _changed_times(old: Segment, request: Request, reader: Interpreter) -> dict[str, Any]:
    if request.cue("end") and not request.has("endtime"):
        request.rename("time", "endtime")
    when = timing.when(request, reader, request.one("day"), old.name, old)
    new: dict[str, Any] = {"day": when.day, "time": when.start, "duration_minutes": request.one("dur")}
    if old.kind == "transport":
        new |= {"arrival_time": when.end, "arrival_day": request.one("endday"), "origin": request.one("origin")}
        new |= {"destination": request.one("dest"), "mode": meaning("mode", request.joined("mode"))}
    else:
        minutes = when._replace(start=when.start or timing.clock(old.start.clock)).minutes
        new |= {"all_day": request.cue("allday") or None, "location": request.joined("loc")}
        new |= {"duration_minutes": minutes or new["duration_minutes"], "day": when.day or request.one("endday")}
    is_vague = request.has("later", "earlier") and not (request.has("delta") or given(new))
    if (request.cue("delta") or is_vague) and not when.start:
        by = (_a_bit(old, request, reader) if is_vague else timing.delta(request, "minute")) * request.sign()
        if request.has("end") or not request.has("later", "earlier"):
            return new | {"duration_minutes": (old.length + by) // timedelta(minutes=1)}
        start = old.start.local + by
        day = start.date() if start.date() != old.start.day else None
        return new | {"day": when.day or day, "time": timing.clock(start) if by.seconds else None}
    request.mark_used("start", "more", "less", "later", "earlier")
    return new


def _a_bit(old: Segment, request: Request, reader: Interpreter) -> timedelta:
    """How far "push it back" goes: clear of what it overlaps, or else an hour. It is only proposed."""
    reader.doubt()
    others = [s for s in reader.trip.starting_on(old.start.day) if s.takes_a_slot and s.id != old.id]
    overlapped = [s for s in others if s.start.local < old.end.local and old.start.local < s.end.local]
    later = request.has("later")
    ways = [s.end.local - old.start.local if later else old.end.local - s.start.local for s in overlapped]
    return max(ways, default=timedelta(hours=1))


@act
def remove_segment(request: Request, reader: Interpreter) -> None:
    for tagged, meant in (("name", "seg"), ("item", "seg"), ("day", "segday"), ("time", "segtime")):
        request.rename(tagged, meant)
    if request.has("segday") and not request.has("seg", "all") and meaning("one_of_them", request.untagged_text):
        request.give("seg", _spoken_of(request, reader))
    phrases, topic = request.all("seg"), reader.scene.memory.topic
    says_when = request.has("segday", "segtime")
    if not phrases and request.has("segday") and not request.has("segtime", "idea"):
        _clear_days(request, reader)
    elif not (phrases or says_when or mentioned(request, reader)):
        if request.has("all") or not topic:
            raise UnclearError("What shall I remove? Name it, or name the day to clear.")
        reader.doubt()
        HANDLERS["undo"](Request("undo"), reader)
    elif phrases and all(map(is_pronoun, phrases)) and not says_when and topic and topic.kind == "refused":
        HANDLERS["undo"](Request("undo"), reader)
    else:
        for phrase in request.each("seg"):
            if not (phrase and _is_elsewhere(phrase, reader)):
                _remove(phrase, request, reader)


def _clear_days(request: Request, reader: Interpreter) -> None:
    for day in request.all("segday"):
        reader.call("edit_days", action="clear", day=day, keep=kept_ids(request, reader))
    if not (request.has("all", "keep") or meaning("clearing", request.text)):
        reader.doubt()


def _spoken_of(request: Request, reader: Interpreter) -> str:
    """In "we have the castle twice, remove the Saturday one", the name stands in another sentence."""
    days = [day for phrase in request.all("segday") for day in reader.dates(phrase)]
    words = {word for word in fold(reader.scene.message).split() if len(word) > 3}
    that_day = [segment for day in days for segment in reader.trip.starting_on(day) if not segment.is_filler]
    there = [segment for segment in that_day if words & set(fold(segment.name).split())]
    if len(there) != 1:
        raise UnclearError("Which one do you mean? Please say it again with its name.")
    return there[0].name


def _remove(phrase: str | None, request: Request, reader: Interpreter) -> None:
    found = _narrowed(purchases_meant(phrase, request, reader), request, reader)
    if not phrase and request.has("segday", "segtime"):
        request.give("all", "all")
    is_named = phrase and not is_pronoun(phrase) and len(found) == 1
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
    if (
        not is_pronoun(phrase)
        and not matching_name(phrase, trip.purchases, reader)
        and matching_name(phrase, trip.lists, reader)
    ):
        reader.call("update_list_item", item=phrase, remove=True)
        return True
    return False


@act
def swap(request: Request, reader: Interpreter) -> None:
    phrases, days = request.all("seg"), request.all("segday", "day")
    if not phrases and len(days) == 2:
        request.mark_used("all")
        reader.call("edit_days", action="swap", day=days[0], to=days[1])
        return
    if len(phrases) == 1 and request.has("name", "day"):
        (replace if request.has("name") else update_segment)(request, reader)
        return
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
            time=timing.clock(other.start.clock) if same_day else None,
        )


@act
def replace(request: Request, reader: Interpreter) -> None:
    phrase, name = request.one("seg"), " ".join([*request.all("name"), *recommended(request, reader)])
    topic = reader.scene.memory.topic
    if phrase is None and meaning("kind", request.text) == "hotel":
        phrase = "hotel"
    elif (
        (phrase is None or is_pronoun(phrase))
        and topic
        and topic.kind == "refused"
        and follow_ups.applied_to_topic(request, reader)
    ):
        return
    found = purchases_meant(phrase, request, reader)
    if len(found) > 1 and request.has("day"):
        request.rename("day", "segday")
        found = purchases_meant(phrase, request, reader)
    old = found[0]
    if len(found) > 1:
        raise UnclearError(f"Which shall I replace: {listed([follow_ups.label(p, reader) for p in found[:6]], 'or')}?")
    if not name and request.has("interest", "indoor", "avoid"):
        request.mark_used("day", "time")
        HANDLERS["recommend_places"](request, reader)
        reader.answer(f"To swap one in, say “replace {old.name} with” and its name.", old)
    elif not isinstance(old, Segment) or (old.kind == "transport" and request.has("mode")) or not name:
        reader.call("update_segment", segment=old.id, **changes(old, request, reader))
    else:
        _put_in_its_place(old, request, reader)


def _put_in_its_place(old: Segment, request: Request, reader: Interpreter) -> None:
    if not request.has("seg") and old.kind != "hotel":
        reader.doubt()
    if not request.has("day", "stretch"):
        request.give("day", str(old.start.day))
    if old.kind == "hotel" and not request.has("endday", "nights", "stretch"):
        request.give("endday", str(old.end.day))
    if old.kind != "hotel" and not request.has("time") and not old.all_day:
        request.give("time", timing.clock(old.start.clock))
    (add_hotel if old.kind == "hotel" else add_activity)(request, reader)
    reader.call("remove_segment", segment=old.id)
