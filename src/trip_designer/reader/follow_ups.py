"""Messages that lean on what came before: "no, I meant Friday", "Casa Monti", "make it 8"."""

from typing import Any

from trip_designer.agent.memory import ANSWER, Question, Topic
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import read_time
from trip_designer.reader import payments, timing
from trip_designer.reader.frames import frame
from trip_designer.reader.interpreter import HANDLERS, Interpreter, given
from trip_designer.reader.references import Purchase, named, starts_at
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning, nth
from trip_designer.text import fold
from trip_designer.tools.call import Call
from trip_designer.tools.lookup import same_word
from trip_designer.tools.registry import TOOLS
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment

_IDLE_WORDS = ("the", "it", "one", "to", "and", "a", "please", "yes", "ok", "then")
_TRIP_SLOTS = ("len", "party", "budget", "title", "whole", "joins", "leaves", "dbudget")


def taken(request: Request, reader: Interpreter) -> bool:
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
    old = call.given
    segment = reader.trip.segment(str(old.get("segment"))) if reader.has_trip else None
    new: dict[str, Any]
    if call.name in ("create_trip", "update_trip"):
        new = frame(request, reader)
        if new["days"]:
            old = {name: value for name, value in old.items() if name != "end_date"}
    elif call.name == "add_hotel" or (segment and segment.kind == "hotel"):
        new = (
            timing.stay(request, reader) | payments.booking(request, reader) | {"name": request.joined("name", "dest")}
        )
        clashing = "check_out" if new["nights"] else "nights" if new["check_out"] else None
        old = {name: value for name, value in old.items() if name != clashing}
    elif call.name in ("add_activity", "add_transport", "update_segment"):
        name = request.joined("name")
        when = timing.when(request, reader, request.one("day"), name or str(old.get("name", "")), segment)
        new = {"name": name, "day": when.day, "time": when.start, "duration_minutes": request.one("dur")}
        new |= payments.booking(request, reader)
        if call.name == "add_transport":
            new |= {"origin": request.one("origin"), "destination": request.one("dest"), "arrival_time": when.end}
            new["mode"] = meaning("mode", request.joined("mode") or (None if "mode" in old else request.text))
        else:
            new |= {"location": request.joined("loc"), "duration_minutes": when.minutes or new["duration_minutes"]}
    elif call.name == "add_expense":
        new = payments.money(request, reader) | {"name": request.joined("name"), "day": request.one("day")}
    elif call.name == "edit_days":
        request.rename("dur", "delta")
        minutes = timing.delta(request, "minute").seconds // 60 if request.has("delta") else None
        new = {"to" if "to" in old else "day": request.one("day"), "minutes": minutes}
    elif call.name == "plan_days":
        new = {"day": request.one("day")}
    else:
        new = {}
    new["cost"] = payments.on_the_same_basis(new.get("cost"), old.get("cost"))
    if not given(new):
        raise UnclearError("I could not fit that to the last request. Please say it again in full.")
    return Call(name=call.name, arguments=old | given(new))


def option_meant(request: Request, question: Question, reader: Interpreter) -> int | None:
    """The option that a reply singles out, counted from 1: by position, by what it would change, or by its words."""
    labels = question.labels
    pick = request.joined("pick")
    if pick and not _sharing_words(pick, labels) and (index := nth(pick, range(len(labels)))) is not None:
        return _number(index, question)
    if len(question.options) > 1:
        ids = [str(option.calls[-1].get("segment")) for option in question.options if option.calls]
        if len(set(ids)) > 1 and len(found := _segments_picked(request, ids, reader)) == 1:
            return ids.index(found[0]) + 1
    if request.act == "update_segment" and question.code != "ambiguous":
        return None
    found_labels = _sharing_words(pick or request.text, labels)
    if len(found_labels) == 1:
        request.cue(*(slot.name for slot in request.slots))
    return _number(found_labels[0], question) if len(found_labels) == 1 else None


def option_echoed(message: str, question: Question) -> int | None:
    """The one option whose label has every word of the reply: "Day 8", "yes please, extend it"."""
    words = [word for word in fold(message).split() if word not in _IDLE_WORDS]
    labels = [fold(label).split() for label in question.labels]
    found = [at for at, label in enumerate(labels) if all(any(_alike(w, other) for other in label) for w in words)]
    return _number(found[0], question) if words and len(found) == 1 and "?" not in message else None


def _number(index: int, question: Question) -> int:
    """The last label of a lone option declines it."""
    return index + 1 if index < len(question.options) else 0


def _sharing_words(text: str, labels: list[str]) -> list[int]:
    """The labels that have the most of its words, leaving out words that all of them have."""
    words = [word for word in fold(text).split() if word not in _IDLE_WORDS]
    has = [[any(_alike(word, other) for other in fold(label).split()) for word in words] for label in labels]
    telling = [not all(column) for column in zip(*has, strict=True)]
    counts = [sum(map(min, row, telling)) for row in has]
    return [index for index, count in enumerate(counts) if count == max(counts) > 0]


def _alike(word: str, other: str) -> bool:
    """Labels write `Thu 11 Mar` for `Thursday the 11th`."""
    is_short_for = (len(other) == 3 and word.startswith(other)) or (other.isdigit() and word[:-2] == other)
    return is_short_for or same_word(word, other)


def _segments_picked(request: Request, ids: list[str], reader: Interpreter) -> list[str]:
    """Those of the segments that the reply's name, day or time fits."""
    found: list[Purchase] = [purchase for purchase in reader.trip.purchases if purchase.id in ids]
    narrowed = False
    for phrase in request.all("pick", "seg", "name", "day", "segday", "time", "segtime", "dest", "back"):
        if fitting := _fitting(phrase, found, reader):
            found, narrowed = fitting, True
    return [purchase.id for purchase in found] if narrowed else []


def _fitting(phrase: str, among: list[Purchase], reader: Interpreter) -> list[Purchase]:
    segments = [purchase for purchase in among if isinstance(purchase, Segment)]
    try:
        days = () if phrase.isdigit() else reader.dates(phrase)
        if days:
            return [segment for segment in segments if segment.start.day in days]
    except PhraseError:
        pass
    try:
        read_time(phrase)
        return [segment for segment in segments if starts_at(segment, phrase)]
    except PhraseError:
        pass
    if leg := meaning("leg", phrase):
        return among[:1] if leg == "first" else among[-1:]
    return named(phrase, among, reader)


def label(purchase: Purchase, reader: Interpreter) -> str:
    return (
        f"{purchase.name} ({wording.when(reader.trip, purchase)})" if isinstance(purchase, Segment) else purchase.name
    )
