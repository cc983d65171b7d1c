"""update_segment and remove_segment."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from trip_designer.text import listed
from trip_designer.tools.activities import ActivityFields, changed_activity
from trip_designer.tools.arguments import Arguments, Name, OneOrMany
from trip_designer.tools.booking import Booking
from trip_designer.tools.hotels import HotelFields, changed_hotel
from trip_designer.tools.lookup import find_part
from trip_designer.tools.tool import Change, Context, Outcome, tool
from trip_designer.tools.transports import TransportFields, changed_transport, default_name
from trip_designer.trip import wording
from trip_designer.trip.rules import InvalidError, check_segment
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import rezoned

Clearable = Literal[
    "cost", "cost_per_night", "rate", "notes", "confirmation", "location", "category", "origin", "destination"
]
_SEGMENT_SYNONYMS = {"segment_id": "segment", "id": "segment"}
_FIELDS_OF_KIND: dict[str, type[Booking]] = {
    "activity": ActivityFields,
    "hotel": HotelFields,
    "transport": TransportFields,
}
_DETAILS = ("location", "category", "origin", "destination", "mode", "status", "confirmation", "notes")


class UpdateSegment(ActivityFields, TransportFields, HotelFields):
    synonyms: ClassVar = Booking.synonyms | _SEGMENT_SYNONYMS | {"new_day": "day", "new_time": "time"}

    segment: Name = Field(description="Its id or name")
    clear: Annotated[list[Clearable], OneOrMany] = Field([], description="Fields to empty")


class RemoveSegment(Arguments):
    synonyms: ClassVar = _SEGMENT_SYNONYMS | {"name": "segment"}

    segment: Name = Field(description="Its id or name")


@tool(writes=True, example={"segment": "guest house", "nights": 3})
def update_segment(args: UpdateSegment, context: Context) -> Outcome:
    """Move or change something that is already in the trip. Give only what changes."""
    old = find_part(args.segment, context, context.trip.segments)
    fields, emptied = _fields_for(old, args), _cleared(old, args.clear)
    match old.kind:
        case "activity":
            new = changed_activity(emptied, ActivityFields.read(fields), context)
        case "hotel":
            new = changed_hotel(emptied, HotelFields.read(fields), context)
        case "transport":
            new = changed_transport(emptied, TransportFields.read(fields), context)
    if new == old:
        text = f"That is how it already stands. {wording.segment_line(context.trip, old)}"
        return Outcome(context.trip, text=text, focus=old.id)

    check_segment(context.trip, new)
    trip = rezoned(context.trip.replacing(new.but(suggested=False)))
    verb = "Moved" if new.start.local != old.start.local else "Updated"
    summary = f"{verb} {wording.segment_line(trip, new)}{_other_differences(old, new)}"
    return Outcome(trip, [Change(action="updated", segment_id=old.id, summary=summary)], focus=old.id)


@tool(writes=True, removes=True, example={"segment": "the train"})
def remove_segment(args: RemoveSegment, context: Context) -> Outcome:
    """Remove something from the trip."""
    segment = find_part(args.segment, context, context.trip.segments)
    return Outcome(rezoned(context.trip.without([segment.id])), [removal(segment, context)])


def put_back(segments: list[Segment], context: Context) -> Outcome:
    """Returns removed segments to the trip under their own ids."""
    trip = context.trip.holding([*context.trip.without(segment.id for segment in segments).segments, *segments])
    receipts = [
        Change(action="added", segment_id=s.id, summary=f"Put back {wording.segment_line(trip, s)}") for s in segments
    ]
    return Outcome(rezoned(trip), receipts, records_fact=True)


def removal(segment: Segment, context: Context) -> Change:
    summary = f"Removed {wording.segment_line(context.trip, segment)}"
    return Change(action="removed", segment_id=segment.id, summary=summary)


def _fields_for(segment: Segment, args: UpdateSegment) -> dict[str, Any]:
    fields = args.model_dump(exclude={"segment", "clear"}, exclude_none=True)
    if not fields and not args.clear:
        raise InvalidError("Say what to change: give at least one field besides segment.")
    if segment.kind == "hotel" and "day" in fields:
        moved = {"check_in": fields.pop("day")} | ({} if "check_out" in fields else {"nights": segment.nights})
        fields = moved | fields
    if segment.kind == "hotel" and "time" in fields:
        fields.setdefault("check_in_time", fields.pop("time"))
    if foreign := [name for name in fields if name not in _FIELDS_OF_KIND[segment.kind].model_fields]:
        raise InvalidError(f"The {segment.kind} {segment.name} has no {listed(foreign, 'or')}.")
    return fields


def _cleared(segment: Segment, names: list[Clearable]) -> Segment:
    consequences: dict[str, dict[str, Any]] = {
        "cost_per_night": {"cost": None},
        "rate": {"cost": segment.cost and segment.cost.but(rate=None)},
        "location": {"location": None, "area": None, "point": None, "hours": None} if segment.location else {},
        "origin": {"origin": None, "area": None} if segment.origin else {},
        "destination": {"destination": None, "arrival_area": None},
    }
    emptied = segment
    for name in sorted(names, key=lambda name: name != "rate"):
        emptied = emptied.but(**consequences.get(name, {name: None}))
    named_by_route = segment.kind == "transport" and segment.name == default_name(segment)
    return emptied.but(name=default_name(emptied)) if named_by_route else emptied


def _other_differences(old: Segment, new: Segment) -> str:
    """What the segment's usual line does not show."""
    differences = [f"was {old.name}"] if new.name != old.name else []
    if new.kind == "activity" and not new.all_day and new.length != old.length:
        differences.append(f"lasts {wording.duration(new.length)}")
    if new.kind == "hotel" and (new.start.clock, new.end.clock) != (old.start.clock, old.end.clock):
        differences.append(f"check-in {new.start.clock:%H:%M}, check-out {new.end.clock:%H:%M}")
    if old.cost and not new.cost:
        differences.append("no cost")
    differences += [
        f"{name}: {value[:80]}" if value else f"no {name}"
        for name in _DETAILS
        if (value := getattr(new, name)) != getattr(old, name) and value != "booked"
    ]
    return f" ({'; '.join(differences)})" if differences else ""
