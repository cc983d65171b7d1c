"""update_segment and remove_segment."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from trip_designer.text import listed
from trip_designer.tools import receipts
from trip_designer.tools.activities import ActivityFields, changed_activity
from trip_designer.tools.arguments import Arguments, Name, OneOrMany, SignedAmount, one_of
from trip_designer.tools.booking import Booking, with_payers
from trip_designer.tools.expenses import ExpenseFields, changed_expense
from trip_designer.tools.hotels import HotelFields, changed_hotel
from trip_designer.tools.lookup import find_part
from trip_designer.tools.offers import after_a_journey
from trip_designer.tools.tool import Change, Context, Effect, Outcome, tool
from trip_designer.tools.transports import TransportFields, changed_transport, default_name
from trip_designer.trip import wording
from trip_designer.trip.edits import with_meals_freed
from trip_designer.trip.expense import Expense
from trip_designer.trip.lists import as_idea
from trip_designer.trip.rules import InvalidError, check_segment
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import rezoned

_CLEARABLE = ("cost", "cost_per_night", "rate", *(name for name in Segment.details() if name != "mode"), "day")
_SEGMENT_SYNONYMS = {"segment_id": "segment", "id": "segment"}
_FIELDS_OF_KIND: dict[str, type[Arguments]] = {
    "activity": ActivityFields,
    "hotel": HotelFields,
    "transport": TransportFields,
    "expense": ExpenseFields,
}


class UpdateSegment(ActivityFields, TransportFields, HotelFields):
    synonyms: ClassVar = Booking.synonyms | _SEGMENT_SYNONYMS | {"new_day": "day", "new_time": "time"}

    segment: Name = Field(description="Its id or name")
    cost: SignedAmount | None = Field(None, description='Stays per person or per night if it was; else say "700 total"')
    suggested: bool | None = Field(None, description="Your own repair of a suggestion, which stays one")
    clear: Annotated[list[Annotated[str, *one_of(_CLEARABLE)]], OneOrMany] = Field([], description="Fields to empty")


class RemoveSegment(Arguments):
    synonyms: ClassVar = _SEGMENT_SYNONYMS | {"name": "segment"}

    segment: Name = Field(description="Its id or name")
    keep_as_idea: bool | None = None


@tool(writes=True, effects=Effect.AMENDS, example={"segment": "guest house", "nights": 3})
def update_segment(args: UpdateSegment, context: Context) -> Outcome:
    """Move or change an activity, hotel, journey or expense that is in the trip. Give only what changes;
    `notes` replaces the old ones, so repeat those that should stay."""
    before = context.trip
    old = find_part(args.segment, context, before.purchases)
    new = _changed(_cleared(old, args.clear), _fields_for(old, args), context)
    if new == old:
        return Outcome(before, text=f"That is how it already stands. {wording.line(before, old)}", focus=old.id)
    if isinstance(old, Segment) and isinstance(new, Segment):
        check_segment(before, new)
        is_still_suggested = old.suggested and bool(args.suggested) and new.status == "planned" and not new.cost
        still_behind = new.status == "booked" and new.start.day == old.start.day
        new = new.but(suggested=is_still_suggested, days_behind=old.days_behind if still_behind else 0)
    trip = rezoned(with_payers(before, new).replacing(new), before)
    trip = with_meals_freed(trip, old) if isinstance(old, Segment) else trip
    outcome = Outcome(trip, [receipts.update(before, old, trip, new)], focus=old.id)
    return after_a_journey(outcome, new, before) if isinstance(new, Segment) and new.kind == "transport" else outcome


@tool(writes=True, effects=Effect.REMOVES, example={"segment": "the train"})
def remove_segment(args: RemoveSegment, context: Context) -> Outcome:
    """Remove an activity, hotel, journey or expense; or, with keep_as_idea, take it off its day."""
    before = context.trip
    purchase = find_part(args.segment, context, before.purchases)
    trip = rezoned(before.without([purchase.id]), before)
    trip = with_meals_freed(trip, purchase) if isinstance(purchase, Segment) else trip
    if not args.keep_as_idea:
        if isinstance(purchase, Segment) and purchase.suggested and purchase.point and not purchase.meal:
            trip = trip.but(turned_down=(*trip.turned_down, purchase.point))
        return Outcome(trip, [receipts.removal(before, purchase)])
    if isinstance(purchase, Expense):
        raise InvalidError(f"{purchase.name} is an expense, so it cannot be kept as an idea.")
    trip, [idea] = trip.listing(as_idea(purchase))
    return Outcome(trip, [receipts.removal(before, purchase, " (kept as an idea)")], focus=idea.id)


def put_back(segments: list[Segment], context: Context) -> Outcome:
    """Returns removed segments to the trip under their own ids."""
    trip = rezoned(context.trip.replacing(*segments), context.trip)
    changes = [Change(action="added", segment_id=s.id, summary=f"Put back {wording.line(trip, s)}") for s in segments]
    return Outcome(trip, changes, may_overspend=True)


def _changed(old: Segment | Expense, fields: dict[str, Any], context: Context) -> Segment | Expense:
    if isinstance(old, Expense):
        return changed_expense(old, ExpenseFields.read(fields), context)
    match old.kind:
        case "activity":
            return changed_activity(old, ActivityFields.read(fields), context)
        case "hotel":
            return changed_hotel(old, HotelFields.read(fields), context)
        case "transport":
            return changed_transport(old, TransportFields.read(fields), context)


def _fields_for(purchase: Segment | Expense, args: UpdateSegment) -> dict[str, Any]:
    fields = args.model_dump(exclude={"segment", "clear", "suggested"}, exclude_none=True, exclude_unset=True)
    if "split_between" in args.clear:
        fields.setdefault("split_between", [])  # So that a price per person is counted for everyone again.
    if not fields and not args.clear:
        raise InvalidError("Say what to change: give at least one field besides segment.")
    kind = purchase.kind if isinstance(purchase, Segment) else "expense"
    if isinstance(purchase, Segment) and kind == "hotel" and "day" in fields:
        moved = {"check_in": fields.pop("day")} | ({} if "check_out" in fields else {"nights": purchase.nights})
        fields = moved | fields
    if kind == "hotel" and "time" in fields:
        fields.setdefault("check_in_time", fields.pop("time"))
    if foreign := [name for name in fields if name not in _FIELDS_OF_KIND[kind].model_fields]:
        raise InvalidError(f"The {kind} {purchase.name} has no {listed(foreign, 'or')}.")
    return fields


def _cleared(purchase: Segment | Expense, names: list[str]) -> Segment | Expense:
    fields = type(purchase).model_fields
    if "day" in names and "day" not in fields:
        raise InvalidError("To take something off its day, remove it with keep_as_idea.")
    emptied = purchase.but(**{name: fields[name].default for name in names if name in purchase.details()})
    if "rate" in names and purchase.cost:
        emptied = emptied.but(cost=purchase.cost.but(rate=None))
    if "cost" in names or "cost_per_night" in names:
        emptied = emptied.but(cost=None)
    if not (isinstance(purchase, Segment) and isinstance(emptied, Segment)):
        return emptied
    if "location" in names and purchase.location:
        emptied = emptied.but(area=None, point=None, hours=None)
    if "origin" in names and purchase.origin:
        emptied = emptied.but(area=None)
    if "destination" in names:
        emptied = emptied.but(arrival_area=None)
    named_by_route = purchase.kind == "transport" and purchase.name == default_name(purchase)
    return emptied.but(name=default_name(emptied)) if named_by_route else emptied
