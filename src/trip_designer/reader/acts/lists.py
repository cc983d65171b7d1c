"""Ideas, packing and to-dos."""

from datetime import date
from typing import Any

from trip_designer.reader import timing
from trip_designer.reader.interpreter import HANDLERS, Interpreter, act
from trip_designer.reader.references import is_pronoun, matching_name, named, recommended
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning


@act
def add_idea(request: Request, reader: Interpreter) -> None:
    if meaning("motion", request.untagged_text) and _is_planned(request, reader):
        request.give("idea", "idea")
        _remove_from_the_plan(request, reader)
    else:
        _add("ideas", request, reader)


def _is_planned(request: Request, reader: Interpreter) -> bool:
    """Whether the things named are on a day of the trip, and on no list."""
    trip, names = reader.trip, request.all("item", "name", "seg")
    return bool(names) and all(
        matching_name(name, trip.segments, reader) and not matching_name(name, trip.lists, reader) for name in names
    )


def _remove_from_the_plan(request: Request, reader: Interpreter) -> None:
    request.rename("item", "seg")
    HANDLERS["remove_segment"](request, reader)


@act
def add_packing(request: Request, reader: Interpreter) -> None:
    _add("packing", request, reader)


@act
def add_todo(request: Request, reader: Interpreter) -> None:
    _add("todo", request, reader, due=timing.deadline(request.one("day", "endday"), reader))


def _add(name: str, request: Request, reader: Interpreter, due: str | date | None = None) -> None:
    request.mark_used("list", "idea")
    items = [item for item in request.all("item", "name") if not is_pronoun(item)] + recommended(request, reader)
    if not items:
        raise UnclearError("What shall I put on the list? Please say it again with the thing's name.")
    topic = reader.scene.memory.topic
    goes_on = topic and topic.calls and topic.calls[-1].name == "add_to_list"
    if name != "ideas" and not (
        due or goes_on or len(items) > 1 or reader.made("add_to_list") or meaning("list", reader.scene.message)
    ):
        reader.doubt()  # "I need to call the bank" may be no more than that.
    reader.call("add_to_list", list=name, items=items, due=due)


@act
def tick_item(request: Request, reader: Interpreter) -> None:
    _update(request, reader, done=True)


@act
def untick_item(request: Request, reader: Interpreter) -> None:
    _update(request, reader, done=False)


@act
def remove_item(request: Request, reader: Interpreter) -> None:
    if not request.has("list") and _is_planned(request, reader):
        _remove_from_the_plan(request, reader)
    else:
        _update(request, reader, remove=True)


def _update(request: Request, reader: Interpreter, **change: Any) -> None:
    name = meaning("list", request.joined("list"))
    items = [item for item in reader.trip.lists if name in (None, item.list)]
    topic = reader.scene.memory.topic
    for phrase in request.all("item", "name", "seg") or ["it"]:
        if (meaning("person", phrase) == "everyone" and name) or (phrase.lower() == "everything" and name):
            found = items
        elif is_pronoun(phrase):
            found = [item for item in items if topic and item.id in topic.segment_ids]
        elif len(found := named(phrase, items, reader)) > 1:
            reader.call("update_list_item", item=phrase, **change)  # The tool asks which.
            continue
        if not found and topic and topic.calls and topic.calls[-1].name == "add_to_list" and "done" in change:
            reader.doubt()  # "And earplugs"
            reader.call("add_to_list", list=topic.calls[-1].get("list"), items=[phrase])
        elif not found:
            raise UnclearError(f"I can't find “{phrase}” on your lists.")
        for item in found:
            reader.call("update_list_item", item=item.id, **change)
