"""Changes to how many travel."""

import re

from trip_designer.agent.reader.editing.references import mentioned
from trip_designer.agent.reader.grammar import Context, Steps
from trip_designer.agent.reader.language.vocabulary import CHANGED, NUMBER, RELATIVE, THE_TRIP, TRIP, forms, unexplained
from trip_designer.agent.reader.language.words import Leftover, Words
from trip_designer.agent.reader.trips.trip_changes import SETS, changed
from trip_designer.phrases.quantities import read_party

_HEADS = "travellers?|people|persons?|guests?|adults?|members|party|pax|headcount|head count|group|size|count|number"
_COMES = f"{forms('come|join|travel|tag')}|along"
_STAYS_BEHIND = "(dropped|pulled|backed|dropping|pulling) out|(not|no longer) (be )?(coming|come|joining|going|make it)"
_COUNTS_HEADS = f"<party>|{_HEADS}|of us|(just|only) me|myself|own|(we|there) (are|will)|(that|which) makes"
_MORE = "more|extra|another|^add|plus"
_FEWER = f"{_STAYS_BEHIND}|^(remove|drop)|less|fewer"
_JOINS = "joining|join|(is|be|are) (also |now )?(coming|tagging)"
_A_TOTAL = "^(we|there) (are|will be)|of us|total|^<party> (are|will be) coming$|(to|at|for) <n>"
_SOMEONE = f"((my|our|a|his|her) )?{RELATIVE}|(an?|another|extra) (person|adult|traveller|guest)"


def changed_party(words: Words, context: Context) -> Steps | None:
    latest = context.latest
    if latest and latest.tool.startswith("add_") and not context.revises:
        return None
    if change := _difference(words, context):
        is_counted = latest and "travelers" in latest.arguments
        return [] if is_counted else changed(context, travelers=context.trip.travelers + change)
    total = _total(words, context)
    return changed(context, travelers=total) if total else None


def _total(words: Words, context: Context) -> int | None:
    """`We're 5 now`, but not `a table for 5`."""
    left = Leftover(words)
    left.take("from <n>(?= to)")
    said = left.take("<party>", NUMBER, "(just|only) (?P<it>me)", "by myself|on my own")
    counts_heads = words.has(_COUNTS_HEADS) or (words.has("in total") and context.remark.has(_COMES))
    if not said or not counts_heads or unexplained(left.words, SETS, _HEADS, _COMES, "there|makes"):
        return None
    is_for_a_segment = words.has("for") and not words.has(TRIP) and (context.focus or not words.has(CHANGED))
    return None if is_for_a_segment or words.has("(at|by) <n>|add") else read_party(said)


def _difference(words: Words, context: Context) -> int:
    """`Two more people`, `my sister is joining`, `Tom dropped out`."""
    if words.has(_A_TOTAL) or not words.has(f"{_FEWER}|{_MORE}|{_JOINS}") or mentioned(words, context):
        return 0
    left = Leftover(words.without(_FEWER))
    count = left.take("<party>", NUMBER)
    people = len(list(left.words.find(_SOMEONE)))
    rest = unexplained(left.words, _SOMEONE, _HEADS, _COMES, _MORE, THE_TRIP, "friends|kids?|any ?more")
    is_a_name = len(rest) == 1 and rest.said.istitle() and (people or words.starts(re.escape(rest.shape)))
    is_about_people = people or words.has(f"<party>|{_HEADS}|{_COMES}|{_STAYS_BEHIND}")
    if (rest and not is_a_name) or not is_about_people:
        return 0
    return (read_party(count) if count else people or len(rest)) * (-1 if words.has(_FEWER) else 1)
