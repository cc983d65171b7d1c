"""Messages that lean on what came before: "no, I meant Friday", "Casa Monti", "make it 8"."""

from typing import Any

from trip_designer.agent.memory import ANSWER, Question, Topic
from trip_designer.reader import payments, timing
from trip_designer.reader.frames import frame
from trip_designer.reader.interpreter import HANDLERS, Interpreter, given
from trip_designer.reader.options import option_meant
from trip_designer.reader.references import Purchase
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.tools.call import Call
from trip_designer.tools.registry import TOOLS
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment

_TRIP_SLOTS = ("len", "party", "budget", "title", "whole", "joins", "leaves", "dbudget")


def applied_to_topic(request: Request, reader: Interpreter) -> bool:
    """Gives the request's values to whatever was last spoken of, unless that is a segment of the trip."""
    topic, question = reader.scene.memory.topic, reader.scene.memory.question
    if reader.about:
        return False
    if reader.calls and reader.calls[-1].name != ANSWER:
        if any(slot.name != "seg" for slot in request.slots):
            reader.calls[-1] = _revised(reader.calls[-1], request, reader)
    elif question and question.kind == "refusal" and (number := option_meant(request, question, reader)) is not None:
        reader.call(ANSWER, option=number)
    elif topic and topic.kind == "refused" and topic.calls:
        at = _most_concerned(topic.calls, question)
        reader.calls += [_revised(call, request, reader) if n == at else call for n, call in enumerate(topic.calls)]
        reader.sure &= not (question and question.kind == "proposal" and len(topic.calls) > 1)
    elif topic and topic.kind == "saved" and topic.calls and topic.calls[-1].name == "add_to_list":
        _about_the_list(request, topic, reader)
    elif not reader.scene.trip or request.has(*_TRIP_SLOTS) or _was_about_the_trip(reader):
        HANDLERS["update_trip"](request, reader)
    elif topic and topic.segment_ids:
        return False
    else:
        return _with_no_segment_in_view(request, reader)
    return True


def _with_no_segment_in_view(request: Request, reader: Interpreter) -> bool:
    topic, places = reader.scene.memory.topic, reader.scene.memory.places
    if topic and topic.kind == "places" and len(places) == 1 and not request.has("name"):
        request.give("name", *places)
    if request.has("name") and request.has("day", "time"):
        reader.doubt()
        HANDLERS["add_activity"](request, reader)
    elif [slot.name for slot in request.slots] == ["day"]:
        HANDLERS["get_itinerary"](request, reader)
    else:
        return False
    return True


def _about_the_list(request: Request, topic: Topic, reader: Interpreter) -> None:
    """ "And also Greenwich" joins the list just added to; "by the 30th" dates what was added."""
    name = topic.calls[-1].get("list")
    if items := request.all("item", "name", "dest"):
        reader.doubt()
        reader.call("add_to_list", list=name, items=items)
        return
    for item in (item for item in reader.trip.lists if item.id in topic.segment_ids):
        if name == "ideas":
            request.give("name", item.text)
            HANDLERS["add_activity"](request, reader)
        else:
            reader.call("update_list_item", item=item.id, due=request.one("day", "endday"))


def _was_about_the_trip(reader: Interpreter) -> bool:
    topic = reader.scene.memory.topic
    if topic is None:
        return reader.trip.provisional
    return topic.kind == "saved" and bool(topic.calls) and topic.calls[0].name in ("create_trip", "update_trip")


def _most_concerned(calls: list[Call], question: Question | None) -> int:
    """The call that lacks what was asked for, else the last that is no removal."""
    lacking = [n for n, call in enumerate(calls) if question and question.missing and lacks(call) == question.missing]
    return lacking[0] if lacking else max((n for n, c in enumerate(calls) if c.name != "remove_segment"), default=0)


def lacks(call: Call) -> str | None:
    """The first required argument that it does not have."""
    fields = TOOLS[call.name].arguments.model_fields if call.name in TOOLS else {}
    required = [name for name, field in fields.items() if field.is_required()]
    if call.name == "create_trip" and "route" not in call.given:
        required.append("destination")
    return next((name for name in required if name not in call.given), None)


def _revised(call: Call, request: Request, reader: Interpreter) -> Call:
    """The call with the request's values in place of its own."""
    old = call.given
    segment = reader.trip.segment(str(old.get("segment"))) if reader.has_trip else None
    new: dict[str, Any] = {}
    outdated = None
    if call.name in ("create_trip", "update_trip"):
        new = frame(request, reader)
        outdated = "end_date" if new["days"] else None
    elif call.name == "add_hotel" or (segment and segment.kind == "hotel"):
        new = timing.stay(request, reader) | payments.booking(request, reader)
        new["name"] = request.joined("name", "dest")
        outdated = "check_out" if new["nights"] else "nights" if new["check_out"] else None
    elif call.name in ("add_activity", "add_transport", "update_segment"):
        new = _for_a_segment(call, segment, request, reader)
    elif call.name == "add_expense":
        new = payments.money(request, reader) | {"name": request.joined("name"), "day": request.one("day")}
    elif call.name == "edit_days":
        new = {"to" if "to" in old else "day": request.one("day"), "minutes": _shift(call, request)}
    elif call.name == "plan_days":
        new = {"day": request.one("day")}
    new["cost"] = payments.on_the_same_basis(new.get("cost"), old.get("cost"))
    if not given(new):
        raise UnclearError("I could not fit that to the last request. Please say it again in full.")
    kept = {name: value for name, value in old.items() if name != outdated}
    return Call(name=call.name, arguments=kept | given(new))


def _for_a_segment(call: Call, segment: Segment | None, request: Request, reader: Interpreter) -> dict[str, Any]:
    name = request.joined("name")
    when = timing.when(request, reader, request.one("day"), name or str(call.get("name") or ""), segment)
    new = {"name": name, "day": when.day, "time": when.start, "duration_minutes": request.one("dur")}
    new |= payments.booking(request, reader)
    if call.name != "add_transport":
        return new | {"location": request.joined("loc"), "duration_minutes": when.minutes or new["duration_minutes"]}
    mode = meaning("mode", request.joined("mode") or (None if call.get("mode") else request.text))
    ends = {"origin": request.one("origin"), "destination": request.one("dest")}
    return new | ends | {"arrival_time": when.end, "mode": mode}


def _shift(call: Call, request: Request) -> int | None:
    """A corrected shift in minutes. It goes the way that it went, unless the correction says another."""
    request.rename("dur", "delta")
    if not request.has("delta"):
        return None
    was_earlier = int(call.get("minutes") or 0) < 0
    sign = request.sign() if request.has("earlier", "later") else -1 if was_earlier else 1
    return sign * (timing.delta(request, "minute").seconds // 60)


def label(purchase: Purchase, reader: Interpreter) -> str:
    return (
        f"{purchase.name} ({wording.when(reader.trip, purchase)})" if isinstance(purchase, Segment) else purchase.name
    )
