"""Whether the traveller's own words ask for a change of budget."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError
from trip_designer.trip.trip import Trip

_BUDGET = r"(?:b[ud]{1,2}ge?t|limit|cap)"
_CLAUSE_END = re.compile(r"[,;!?.]\s+(?![\d$€£₹¥])|\n| (?:but|and|then|so|if) ")
_SPEAKS_OF_BUDGET = re.compile(rf"\b(?:{_BUDGET}|can afford|(?:can|to|us) spend|to play with|to work with)\b")
_NO_REQUEST = re.compile(
    r"^(?:should|shall|would we|do we|what|maybe|is|does)\b"
    r"|\b(?:don'?t|do not|never|without|not|can'?t|cannot|won'?t|no higher|no more than the)\b"
    rf"|\b(?:keep|leave) (?:the |our |my )?{_BUDGET} (?:as|the same|unchanged|alone)"
)
_PRICES_SOMETHING = re.compile(rf"\b(?:add|book|fit|costs?|for|at|hotel|night)\b(?!.*\b(?:to|onto) (?:\w+ )?{_BUDGET})")
_RAISES = re.compile(
    rf"\b(?:raise|increase|bump|up|double|triple|stretch|extend|expand) (?:\w+ ){{0,2}}{_BUDGET}\b(?! (?:to|by)\b)"
)
_CLEARS = re.compile(
    r"\b(?:no|clear|remove|drop|delete|forget|scrap|unlimited|lift|rid of|(?:don'?t|do not) (?:have|need|want))"
    rf" (?:(?:the|our|my|an?|any|about|fixed|spending|trip) )*{_BUDGET}\b(?! (?:to|by|for|change|increase)\b)"
    rf"|\b{_BUDGET} is unlimited|money is no object"
)


def asks_for_budget(message: str, old: Decimal | None, after: Trip, *, exactly: bool) -> bool:
    """With `exactly`, "raise the budget" is not enough: the message must give the figure."""
    said, new = message.lower().replace("’", "'"), after.budget
    if new is None:
        return bool(_CLEARS.search(said))
    clauses = [clause for clause in _CLAUSE_END.split(said)[:100] if not _NO_REQUEST.search(clause)]
    about_budget = [clause for clause in clauses if _SPEAKS_OF_BUDGET.search(clause)]
    for clause in clauses:
        # With nothing else priced in it, "make it 5000" is about the budget too.
        names_it = clause in about_budget and not re.match(r"(?:add|book|fit)\b", clause)
        if (names_it or not _PRICES_SOMETHING.search(clause)) and new in _figures(clause, old or Decimal(0), after):
            return bool(about_budget) or len(said.split()) <= 6
    return not exactly and any(_RAISES.search(clause) for clause in about_budget)


def _figures(clause: str, old: Decimal, trip: Trip) -> Iterator[Decimal]:
    """Every budget that the clause's amounts could stand for: outright, per person, or as a step from the old one."""
    for percent in re.findall(r"(\d{1,4}) ?(?:%|percent)", clause):
        yield from (old * (100 + sign * int(percent)) / 100 for sign in (1, -1))
    words = [word.strip(".,;:!?()") for word in clause.split()[:60]]
    for first in range(len(words)):
        for length in (1, 2, 3):
            with suppress(PhraseError):
                amount = read_amount(" ".join(words[first : first + length]), trip.currency).value
                yield from (amount, amount * trip.travelers, old + amount, old - amount)
