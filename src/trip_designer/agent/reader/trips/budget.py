"""Changes to the trip's budget and currency."""

from decimal import Decimal

from trip_designer.agent.reader.grammar import Context, Grammar, Steps, UnsureError
from trip_designer.agent.reader.language.slot_kinds import is_currency
from trip_designer.agent.reader.language.vocabulary import CHANGE, CHANGED, REMOVED, THE_TRIP, WE, unexplained
from trip_designer.agent.reader.language.words import Leftover, Parts, Words
from trip_designer.agent.reader.trips.trip_changes import DOWN, SETS, UP, changed
from trip_designer.phrases.amounts import read_amount

MONEY_CHANGES = Grammar()

_BUDGET = (
    "budget|limit|cap|ceiling|max|maximum|tops|afford|stretch|(can|can only|to|not) spend|to (play|work) with"
    "|(keep|stay|go|spend)( it| things| everything)? (under|below|within|over|above|more than)|no more than"
)
_ABOUT_MONEY = f"{_BUDGET}|{SETS}|spend|spending|money|under|below|within|most|whole"
_BY_SO_MUCH = "(by|another|extra|add) (<amount>|<n>)(?! budget| as)|(<amount>|<n>) (more|extra|less|off|from)"
_NONE = f"{REMOVED}|clear|forget|lift|no|not (have|need|want)|unlimited"
_ABOUT_NO_BUDGET = f"{_NONE}|{_BUDGET}|{THE_TRIP}|spending|any ?more|more|longer|there|fixed"
_SMALLEST_BARE_BUDGET = 100
_FACTORS = {"double": Decimal(2), "triple": Decimal(3), "halve": Decimal("0.5")}
_ABOUT_CURRENCY = (
    f"{CHANGED}|{THE_TRIP}|currency|show|display|convert|track|give|use|see|put|prefer|work|everything|prices|costs"
    "|amounts|budget|money|totals?|things"
)


@MONEY_CHANGES.holding(f"{_BUDGET}|^{WE} (only )?have( got)? (<amount>|<n>$)")
def _budget(parts: Parts, context: Context) -> Steps | None:
    words, left = parts.whole, Leftover(parts.whole)
    left.take("from (<amount>|<n>)(?= to)")
    share = left.take(r"by (?P<it>\d\d?%)")
    said = left.take("<amount>|<n>")
    if share and not said and context.trip.budget:
        said = f"{context.trip.budget * int(share[:-1]) / 100:f} {context.trip.currency}"
    if not said or (not words.has(f"{_BUDGET}|<amount>") and read_amount(said, "EUR").value < _SMALLEST_BARE_BUDGET):
        return _budget_with_no_figure(words, context)
    left.take("not( want to)?(?= (spend|go) (more than|over|above))")
    if unexplained(left.words, _ABOUT_MONEY) or words.has("under budget"):
        return None
    if not (share or words.has(_BY_SO_MUCH)):
        return changed(context, budget=said)
    trip = context.trip
    amount = read_amount(said, trip.currency)
    if trip.budget is None or amount.currency not in (None, trip.currency) or amount.per_person:
        raise UnsureError("What should the whole budget be? Say “set the budget to” and the amount.")
    budget = trip.budget + (-amount.value if words.has(f"{DOWN}|take") else amount.value)
    return changed(context, budget=f"{budget:f} {trip.currency}")


def _budget_with_no_figure(words: Words, context: Context) -> Steps | None:
    if words.has(_NONE) and not unexplained(words, _ABOUT_NO_BUDGET):
        return changed(context, clear=["budget"])
    factor = next((factor for word, factor in _FACTORS.items() if words.starts(word)), None)
    if factor and context.trip.budget and not unexplained(words[1:], _ABOUT_MONEY):
        return changed(context, budget=f"{context.trip.budget * factor:f} {context.trip.currency}")
    if words.starts(f"{CHANGE}|{UP}|{DOWN}") and not unexplained(words, _ABOUT_MONEY):
        raise UnsureError("What should the budget be?", joint="to")
    return None


@MONEY_CHANGES.holding(_ABOUT_CURRENCY)
def _currency(parts: Parts, context: Context) -> Steps | None:
    left = Leftover(parts.whole)
    left.take(r"from \S+(?= to)|(instead of|rather than|not) \S+$")
    money = unexplained(left.words, _ABOUT_CURRENCY)
    if left.words.has(r"us \w+$") and money.fits("dollars?"):
        return changed(context, currency="USD")
    return changed(context, currency=money.said) if 0 < len(money) < 3 and is_currency(money.said) else None
