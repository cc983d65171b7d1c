"""Changes to how many travel."""

from trip_designer.agent.reader.grammar import Context, Steps
from trip_designer.agent.reader.language.vocabulary import CHANGED, NUMBER, RELATIVE, THE_TRIP, TRIP, forms, unexplained
from trip_designer.agent.reader.language.words import Leftover, Words
from trip_designer.agent.reader.trips.trip_changes import SETS, changed
from trip_designer.phrases.quantities import read_party

_HEADS = "travellers?|people|persons?|guests?|adults?|members|party|pax|headcount|head count|group|size|count|number"
_COMES = f"{forms('come|join|travel|tag')}|along"
_STAYS_BEHIND = "(dropped|pulled|backed|dropping|pulling) out|(not|no longer) (be )?(coming|come|joining|going|make it)"


def changed_party(words: Words, context: Context) -> Steps | None:
    latest = context.latest
    if latest and latest.tool.startswith("add_") and not context.revises:
        return None
    if (change := _party_change(words)) is not None:
        is_counted = latest and "travelers" in latest.arguments
        return [] if is_counted else changed(context, travelers=context.trip.travelers + change)
    left = Leftover(words)
    left.take("from <n>(?= to)")
    said = left.take("<party>", NUMBER, "(just|only) (?P<it>me)", "by myself|on my own")
    counts_heads = words.has(
        f"<party>|{_HEADS}|of us|(just|only) me|myself|own|(we|there) (are|will be|will)|(that|which) makes"
    )
    counts_heads = counts_heads or (words.has("in total") and context.remark.has(_COMES))
    if not said or not counts_heads or unexplained(left.words, SETS, _HEADS, _COMES, "there|makes"):
        return None
    is_for_something = words.has("for") and not words.has(f"{CHANGED}|{TRIP}")
    return None if is_for_something or words.has("(at|by) <n>|add") else changed(context, travelers=read_party(said))


def _party_change(words: Words) -> int | None:
    """`Two more people`, `my sister is joining`, `Tom dropped out`."""
    left = Leftover(words)
    fewer = left.take(f"{_STAYS_BEHIND}|^(remove|drop)|less|fewer")
    joins = "joining|join|(is|be|are) (also |now )?(coming|tagging)"
    if words.has("^(we|there) (are|will be)|of us|total") or not (
        fewer or words.has(f"more|extra|another|^add|plus|{joins}")
    ):
        return None
    count = left.take("<party>", NUMBER)
    named = f"((my|our|a|his|her) )?{RELATIVE}|(an?|another|extra) (person|adult|traveller|guest)"
    someone = len(list(left.words.find(named)))
    left.take_all(named)
    rest = unexplained(left.words, _HEADS, _COMES, THE_TRIP, "more|extra|another|add|plus|friends|kids?|any ?more")
    is_named = len(rest) == 1 and rest.said.istitle() and words.tokens[0] == rest.tokens[0]
    if (
        (rest and not is_named)
        or not (count or someone or is_named)
        or words.has("^<party> (are|will be) coming$|(to|at|for) <n>")
    ):
        return None
    if count and not (someone or words.has(f"<party>|{_HEADS}|{_COMES}|{_STAYS_BEHIND}")):
        return None
    return (read_party(count) if count else someone or 1) * (-1 if fewer else 1)
