"""The new values that a clause gives for a segment."""

import re
from datetime import datetime, time, timedelta

from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.grammar import Arguments, Context, UnsureError, given
from trip_designer.agent.reader.language.vocabulary import CHANGED, MOVED, NUMBER, forms
from trip_designer.agent.reader.language.words import Leftover, Token, Words
from trip_designer.phrases.times import read_time
from trip_designer.phrases.words import tidy
from trip_designer.trip.segment import MEAL_TIMES, Segment, meal_in

MONEY = (
    f"({forms('cost|price|charge|total|quote')}|pay|paying|paid|spen[dt]|fares?|fees?|rate|bill|tickets?|entry"
    "|admission|(came|comes?|works?|worked) (out )?(to|at)|(ended|ends|went|gone) (up|down)|worth)"
)
_A_DIFFERENCE = "(?<!put )(up|down|rose|fell) (by )?(<amount>|<n>$)|(<amount>|<n>) (more|less|extra|cheaper)"
_ENDS = f"({forms('end|finish')}|wraps? up|over|extend(ed)? ~|(runs?|goes|lasts?)( on)?(?= to))"
_LEAVES_A_HOTEL = f"check-out|{forms('leave|extend|shorten')}|{forms('stay')}(?!.* from).* to"
_NO_VALUE = r"too|not|<n> ((?!is|was|thanks)\w+s|ticket|room|seat)"
_LAST_HOUR = 24
_NEAR_A_MEAL = 2


def take_values(left: Leftover, segment: Segment | None, kind: str, context: Context) -> Arguments | None:
    """`None` if the words give two values for one thing."""
    words = left.words
    found = _booking(left, context)
    if kind == "hotel":
        found |= _stay(left, context)
    if kind == "transport":
        found |= details.arrival(left)
    if segment and kind == "activity":
        found |= _new_end(left, segment)
    days, timing = details.when(left, context)
    if found.keys() & {"cost", "status"}:  # Paid for today, and not moved to today.
        days = [day for day in days if tidy(day) != "today"]
    found |= timing | given(day=days[0] if days else None)
    if not left.words.has(_NO_VALUE) and (number := left.take("<n>|(?<=to )one$|(?<=it )one$")):
        found |= _number(number, words, found, context)
    if left.words.has("free") and not found and left.take("free( of charge)?"):
        found["cost"] = "0"
    return found if len(days) < 2 else None


def hotel_end(words: Words) -> str | None:
    """The end of a stay that the words speak of."""
    if words.has(_LEAVES_A_HOTEL):
        return "check_out"
    return "check_in" if words.has(f"check-in|{forms('arrive')}") else None


def uncoupled(words: Words) -> Words:
    """`From 7pm to 8pm` looks like a range, but in a move it is the old value and the new."""
    if not words.has(f"{MOVED}|{CHANGED}"):
        return words
    for found in words.find("(?<!to )(?<!it )(?<!that )(<time>|<days>)"):
        [slot] = found.whole
        halves = Words(slot.parts).split("to")
        if len(halves) == 2 and not found.before.has("to (the )?<.*") and not found.after.has("to"):
            old, new = (half.trimmed("the").said for half in halves)
            shape = new_shape = "<time>" if slot.shape == "<time>" else "<day>"
            if new.isdecimal() and shape == "<day>":
                is_a_move = found.before.has("from$")
                new_shape = "<day>" if is_a_move else "<n>"
                new += "th" if is_a_move and not old.lower().startswith("day") else ""
            return found.before + Words.of(Token(old, shape), Token("to", "to"), Token(new, new_shape)) + found.after
    return words


def _booking(left: Leftover, context: Context) -> Arguments:
    """The two in `130 for two` is no value, and the 9.20 in `it came to 9.20` is no time."""
    words = left.words
    if words.has(_A_DIFFERENCE) and words.has(f"{MONEY}|<amount>"):
        raise UnsureError("What does it cost now, in all? Nothing was changed.")
    if len(words.only(f"<amount>|{NUMBER}")) > 1:
        left.take(f"for {NUMBER}$")
    is_a_head_count = left.words.has(f"<party>|for {NUMBER}") and not words.has(f"<amount>|{MONEY}")
    found = {} if is_a_head_count else details.booking(left, context)
    price = next(left.words.find(f"{MONEY}( (is|are|was|were))? (?P<it><time>)"), None)
    is_a_price = price and re.fullmatch(r"\d+\.\d\d", price["it"].said)
    return found | given(cost=left.take("<time>") if is_a_price else None)


def _stay(left: Leftover, context: Context) -> Arguments:
    words = left.words
    if (end := hotel_end(words)) and not words.has("check-in .*check-out|<days>|<span>|<day> .*<day>"):
        clock = left.take("<time>") or (None if words.has(MONEY) else left.take("<n>"))
        return given(**{end: left.take("<day>"), f"{end}_time": clock})
    found = details.stay(left, context)
    ends = found.keys() & {"check_in", "check_out"}
    if len(ends) == 1 and not end and "nights" not in found:
        found["day"] = found.pop(ends.pop())
    return found


def _new_end(left: Leftover, segment: Segment) -> Arguments:
    said = left.take(f"(?<!<time> ){_ENDS}( (at|to|by|time|is|now))* (?P<it><time>|<n>)")
    end = said and read_time(said, segment.end.clock)
    if not isinstance(end, time):
        return {}
    length = datetime.combine(segment.start.day, end) - segment.start.local
    return {"duration_minutes": length % timedelta(1) // timedelta(minutes=1)}


def _number(number: str, words: Words, found: Arguments, context: Context) -> Arguments:
    """A bare number is a time, unless the words around it, its size or the last request make it a cost."""
    previous = context.previous.arguments if context.previous else {}
    digits = tidy(number)
    is_an_hour = digits.isdecimal() and int(digits) <= _LAST_HOUR
    is_a_clock = words.has("(to|at) <n>") and (is_an_hour or words.has(MOVED))
    is_money = "cost" not in found and (words.has(MONEY) or not (is_an_hour or is_a_clock))
    corrects_a_cost = "cost" in previous and "time" not in previous and not (is_a_clock or found)
    if is_money or corrects_a_cost:
        # A corrected figure keeps the old one's currency, and is as much "each" as it was.
        old = str(previous.get("cost", "0")) if words.starts("make ~") else "0"
        return {"cost": re.sub(r"\d[\d,.]*k?", digits, old, count=1)}
    if "time" in found:
        return {"time": f"{number} {found['time']}"}
    if not (is_a_clock or found or words.has(f"{CHANGED}|time|starts?|be|do") or context.corrects or context.revises):
        raise UnsureError(f"Is {digits} its time or its cost? Say “at {digits}” or “costs {digits}”.")
    meal = MEAL_TIMES.get(meal_in(str(previous.get("name"))) or "")
    suits_the_meal = meal and is_an_hour and abs(int(digits) % 12 - meal.hour % 12) <= _NEAR_A_MEAL
    could_be_a_day = is_an_hour and "day" in str(previous.get("day")).lower().split() and "time" not in previous
    if could_be_a_day and not (suits_the_meal or is_a_clock or found) and int(digits) <= context.trip.span.days:
        raise UnsureError(f"Do you mean Day {digits} or {digits} o'clock? Say “Day {digits}” or “at {digits}”.")
    return {"time": number}
