"""Taking a trip's dates, length, party and budget out of some words."""

import re
from datetime import date, timedelta

from trip_designer.agent.reader.editing.details import span_of
from trip_designer.agent.reader.grammar import Arguments, Context, given
from trip_designer.agent.reader.language.slot_kinds import is_currency
from trip_designer.agent.reader.language.vocabulary import MONTH, NUMBER, RELATIVE
from trip_designer.agent.reader.language.words import Leftover
from trip_designer.phrases.days import read_date, read_date_range
from trip_designer.phrases.quantities import read_day_count, read_party
from trip_designer.phrases.words import tidy

ENDS = r"(end\w*|return\w*|back|home|conclud\w+|finish\w*|last day)"
_DAY_OF_MONTH = {"mid": 15, "middle of": 15, "late": 22, "end of": 22}


def dates(left: Leftover, context: Context) -> Arguments:
    """Where both ends are given, they settle the length."""
    length = left.take("(for )?(?P<it><span>)")
    if said := left.take("((from|between|for|on) )?(the )?(?P<it><days>)"):
        is_in_the_same_month = context.scene.trip and re.fullmatch(r"(?:\d+(?:st|nd|rd|th)?|the|to|[ -])+", tidy(said))
        between = f"between {said}" if " and " in said else said
        span = span_of(said, context) if is_in_the_same_month else read_date_range(between, context.today)
        if length and "week" in said.lower():
            return {"start_date": str(span.first), "days": read_day_count(length)}
        return {"start_date": str(span.first), "end_date": str(span.last)}
    last = left.take(f"({ENDS}( (is|on|by|date|:|to))*|(?<=<day> )(to|-)) (the )?(?P<it><day>)")
    first = left.take("((on|from|for) )?(the )?(?P<it><day>)")
    if first and not last:
        last = left.take(r"(to|(leav|depart)\w*( on)?|fly(ing)? out( on)?) (the )?(?P<it><day>)")
    days = read_day_count(length) if length and not (first and last) else None
    return given(start_date=first, end_date=last, days=days)


def month(left: Leftover, today: date) -> date | None:
    """A first day for `in March` or `late May`."""
    parts = left.take_parts(
        f"(in |for |this |next |during |(?=early|mid|late|end))(the )?((?P<part>early|{'|'.join(_DAY_OF_MONTH)}) )?"
        f"(?P<month>{MONTH}( <n>(?= [,.~]|$| for| with))?)"
    )
    if parts:
        said = f"{_DAY_OF_MONTH.get(parts['part'].shape, 1)} {parts['month'].said}"
        return max(read_date(said, today.replace(day=1)), today + timedelta(1))
    return (today.replace(day=28) + timedelta(4)).replace(day=1) if left.take("next month") else None


def party(left: Leftover) -> int | None:
    if parts := left.take_parts("(?P<with>with )?((my|our) )?(?P<it><party>(( (,|with|plus))? <party>)?)"):
        groups = [found.whole.said for found in parts["it"].find("<party>")]
        adds_up = "adult" in groups[0].lower()
        return sum(map(read_party, groups if adds_up else groups[:1])) + bool(parts["with"])
    said = left.take(
        f"(?P<it>with ((my|our) {RELATIVE}|my parents))",
        f"(for|we are|there are|travellers :?|people :?) ?(?P<it>{NUMBER})(?! (cities|towns))",
    )
    if said:
        return read_party(said)
    return 2 if left.take("for a pair|honeymoon") else 1 if left.take("just me|by myself|on my own") else None


def party_and_money(left: Leftover) -> Arguments:
    return money(left) | given(travelers=party(left))


def money(left: Leftover) -> Arguments:
    budget = left.take("<amount>", "budget( (is|of|to|at|:|around|about|set|now))* (?P<it><n>)", "(?P<it><n>) budget")
    for found in left.words.find(r"(in|currency( is| :)?) (?P<it>[^ <~]+)"):
        if is_currency(found["it"].said) and len(found["it"].said) > 2:
            left.words = found.before + found.after
            return given(budget=budget, currency=found["it"].said)
    return given(budget=budget)
