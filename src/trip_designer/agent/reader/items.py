"""Cutting a list of things to add into its items."""

from trip_designer.agent.reader import details
from trip_designer.agent.reader.new_segments import kind_of
from trip_designer.agent.reader.vocabulary import LODGING, MEAL, NUMBER, SLOT, THE_TRIP, THINGS_TO_DO, WHEN
from trip_designer.agent.reader.words import Leftover, Words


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


def _starts_an_item(previous: Words, joint: Words, piece: Words) -> bool:
    name = _name_part(piece)
    if not name or not _name_part(previous) or piece.starts("at|in|with|near|to|from|except|category|not|no|but"):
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
    while left.take(
        f"{details.CODE} \\S+|{SLOT}|{NUMBER}|notes?|free|already|booked|confirmed|paid|costs?|costing|price|tickets"
        rf"|arriv\w+( (in|at) [^<]+)?|land(s|ing)|leav\w+|depart\w+|lasting|takes|total|all day|next day|{THE_TRIP}$"
    ):
        pass
    return left.words.trimmed(f"{details.IDLE}|at|on|for|the|to|from|about|around|with|a|long|are")
