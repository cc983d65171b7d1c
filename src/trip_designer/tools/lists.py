"""add_to_list and update_list_item."""

from contextlib import suppress
from datetime import date
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from trip_designer.phrases.days import read_date
from trip_designer.phrases.errors import PhraseError
from trip_designer.text import listed
from trip_designer.tools.arguments import Arguments, Day, Name, Notes, OneOrMany, also_called
from trip_designer.tools.locating import pin_for
from trip_designer.tools.lookup import find_part
from trip_designer.tools.receipts import addition, removal, update
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.trip.lists import ListItem, ListName
from trip_designer.trip.rules import MAX_ITEMS, YEARS, InvalidError, check_limits

_LIST_CALLED = {"idea": "ideas", "wishlist": "ideas", "pack": "packing", "packing list": "packing"}
_LIST_CALLED |= dict.fromkeys(("to-do", "to do", "to_do", "todos", "tasks"), "todo")


class AddToList(Arguments):
    synonyms: ClassVar = {"item": "items", "text": "items"}

    list: Annotated[ListName, also_called(**_LIST_CALLED)]
    items: Annotated[
        tuple[Name, ...],
        Field(min_length=1, max_length=MAX_ITEMS),
        BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    ]
    due: Day | None = Field(None, description='For a to-do: a date, or "2 weeks before the trip"')


class UpdateListItem(Arguments):
    synonyms: ClassVar = {"id": "item", "name": "item"}

    item: Name = Field(description="Its id or words")
    text: Name | None = None
    done: bool | None = None
    due: Day | None = None
    notes: Notes | None = None
    remove: bool | None = None
    clear: Annotated[list[Literal["due", "notes"]], OneOrMany] = Field([])


@tool(writes=True, effects=Effect.ONLY_ADDS, example={"list": "packing", "items": ["sunscreen", "adapter"]})
def add_to_list(args: AddToList, context: Context) -> Outcome:
    """Add ideas (things to see or do that have no day yet), things to pack, or to-dos."""
    trip = context.trip
    due = _due(args.due, args.list, context)
    there = {item.text.casefold() for item in trip.lists if item.list == args.list and not item.done}
    texts = {text.casefold(): text for text in args.items if text}
    if not texts:
        raise InvalidError("items: give at least one.")
    new = [ListItem(list=args.list, text=text, due=due) for key, text in texts.items() if key not in there]
    check_limits(trip.listing(*new)[0])  # Before the pins, which take a search each.
    trip, added = trip.listing(*(_pinned(item, context) for item in new))
    repeated = listed(text for key, text in texts.items() if key in there)
    return Outcome(
        trip,
        [addition(trip, item) for item in added],
        text=f"Already on that list: {repeated}." if repeated else "",
        focus=added[-1].id if added else None,
    )


@tool(writes=True, example={"item": "sunscreen", "done": True})
def update_list_item(args: UpdateListItem, context: Context) -> Outcome:
    """Tick, reword, date or remove one list item. To give an idea a day, use add_activity with its text."""
    trip = context.trip
    old = find_part(args.item, context, trip.lists, "item")
    if args.remove:
        return Outcome(trip.without([old.id]), [removal(trip, old)], focus=old.id)
    changes = dict.fromkeys(args.clear) | args.model_dump(include={"text", "done", "notes"}, exclude_none=True)
    if args.due is not None:
        changes["due"] = _due(args.due, old.list, context)
    if not changes:
        raise InvalidError("Say what to change: give text, done, due, notes or remove.")
    new = old.but(**changes)
    new = new if new.text == old.text else _pinned(new, context)
    if new == old:
        return Outcome(trip, text=f"That is how {old.text} already stands.", focus=old.id)
    return Outcome(trip.replacing(new), [update(trip, old, trip, new)], focus=old.id)


def _pinned(item: ListItem, context: Context) -> ListItem:
    return item.but(point=pin_for(item.text, context) or item.point) if item.list == "ideas" else item


def _due(phrase: str | int | None, on_list: ListName, context: Context) -> date | None:
    """Most things are due before the trip, so `Friday` is the coming one, and only `Day 3` counts in the trip."""
    if phrase is None:
        return None
    if on_list != "todo":
        raise InvalidError("due: only a to-do has a date. To give an idea a day, use add_activity.")
    with suppress(PhraseError):
        if not str(phrase).isdigit() and (day := read_date(str(phrase), context.today)).year in YEARS:
            return day
    return day_said(phrase, context, "due")
