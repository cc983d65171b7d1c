"""A list of things to add, item by item."""

from trip_designer.agent.reader.adding.new_segments import kind_of, new_segments
from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.grammar import Context, Step, Steps, UnsureError, step
from trip_designer.agent.reader.language.vocabulary import (
    DAYS,
    LODGING,
    MEAL,
    NUMBER,
    SLOT,
    THE_TRIP,
    THINGS_TO_DO,
    WHEN,
)
from trip_designer.agent.reader.language.words import Leftover, Token, Words

_RETURN_APART = "Nothing was changed. Give the way back as a journey of its own: “…, and a train from Sintra at 6pm”."


def items_in(words: Words) -> list[Words]:
    """Cuts a list at its commas and ands, except inside a name or before more details of the same thing."""
    joint = "((,|and|then|plus|also|followed by) )*(,|and|then|plus|also|followed by)"
    items: list[Words] = []
    lead = Words()
    while words:
        found = next(words.find(joint), None)
        piece = found.before if found else words
        if items and not _starts_an_item(items[-1], lead, piece):
            items[-1] += lead + piece
        elif piece:
            items.append(piece)
        lead, words = (found.whole, found.after) if found else (Words(), Words())
    return items


def added(front: Words, rest: Words, context: Context) -> Steps:
    """A call for each item; `front` is a day or a time said before them all."""
    items = items_in(rest)
    front = front.trimmed("[,:-]")
    steps: Steps = []
    for number, item in enumerate(items):
        if _name_part(item).fits("back|home"):
            raise UnsureError(_RETURN_APART)
        shared = front.without(f"{details.AT}<time>") if number else front
        dated = item if item.has(DAYS) and shared.has(DAYS) else item + shared
        if not dated.has(f"{DAYS}|day (after|before)|same day") and kind_of(item) != "hotel":
            dated += _shared_day(items, number, context)
        steps += _hotel_times(dated, context) or new_segments(dated, context)
    return steps


def _shared_day(items: list[Words], number: int, context: Context) -> Words:
    """An item with no day takes its neighbour's: `lunch and dinner on Day 3`, `a tour on Day 2 at 10, lunch at 1`."""
    neighbours = [*reversed(items[:number]), *items[number + 1 :]]
    if day := next((found for item in neighbours for found in item.find(DAYS)), None):
        return day.whole
    said = context.day
    return Words((Token(said, "<day>"),) if said and items[number].has("<time>") else ())


def _hotel_times(item: Words, context: Context) -> list[Step]:
    """`Check-out 10:00` in a day's list is about the hotel that ends on that day."""
    parts = item.match("(?P<end>check-in|check-out) (at )?(?P<time><time>) (?P<day><day>)")
    if not parts:
        return []
    end, day = parts["end"].shape, context.date_of(parts["day"].said)
    for hotel in (segment for segment in context.trip.segments if segment.kind == "hotel"):
        if (hotel.start if end == "check-in" else hotel.end).day == day:
            return [step("update_segment", segment=hotel.id, **{f"{end.replace('-', '_')}_time": parts["time"].said})]
    return [step("add_activity", name=end, day=str(day), time=parts["time"].said, duration_minutes=15)]


def with_status(steps: Steps | list[Step], verb: Words) -> Steps:
    status = {"status": "booked"} if verb.has("booked|reserved|tickets|reservations?") else {}
    return [Step(each.tool, status | each.arguments) for each in steps if isinstance(each, Step)]


def _starts_an_item(previous: Words, joint: Words, piece: Words) -> bool:
    name = _name_part(piece)
    if (
        not name
        or not _name_part(previous).trimmed("more|activity|event")
        or piece.starts("at|in|with|near|to|from|except|category|not|no|but")
    ):
        return False
    if name.fits("check-in|check-out"):
        return (
            not previous.has(LODGING)
            and piece.has("<time>")
            and not piece.has("<day>")
            and kind_of(previous) != "hotel"
        )
    if previous.has(WHEN) and piece.has(f"{WHEN}|{THINGS_TO_DO}"):
        return True
    if previous.has("bed$|(at|in) [^<]+$") and not piece.starts(f"{MEAL}(?<!breakfast)|a|an"):
        return False
    if previous.has(WHEN):
        return piece.starts("a|an|the")
    both_doing = previous.fits(r"\w+ing") and piece.starts(r"\w+ing")
    return bool(both_doing or joint.has(",|then|plus") or previous.fits(MEAL) or piece.starts(f"{MEAL}|a|an|the"))


def _name_part(piece: Words) -> Words:
    left = Leftover(piece)
    left.take_all(
        f"{details.CODE} \\S+|{SLOT}|{NUMBER}|notes?|free|already|booked|confirmed|paid|costs?|costing|price|tickets"
        rf"|arriv\w+( (in|at) [^<]+)?|land(s|ing)|leav\w+|depart\w+|lasting|takes|total|all day|next day|{THE_TRIP}$"
        "|kicks? off|kick-off|kickoff|doors( open)?|starts?|starting|gets? in|whole day|bought|all up"
    )
    return left.words.trimmed(f"{details.IDLE}|at|on|for|the|to|from|about|around|with|a|long|are|was|were")
