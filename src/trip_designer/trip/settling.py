"""Who owes whom."""

import re
from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import NamedTuple

from trip_designer.trip.money import smallest_unit
from trip_designer.trip.trip import Trip


class Transfer(NamedTuple):
    debtor: str
    creditor: str
    amount: Decimal


def party(trip: Trip) -> list[str]:
    """The brief's names, then `Traveller 3` and so on for those who have none yet."""
    names = trip.brief.names
    return [*names, *(f"Traveller {number}" for number in range(len(names) + 1, trip.travelers + 1))]


def balances(trip: Trip) -> dict[str, Decimal]:
    """What each person paid less their share, in the trip's currency. The balances sum to zero."""
    unit, everyone = smallest_unit(trip.currency), party(trip)

    def now_called(name: str) -> str:
        seat = re.fullmatch(r"Traveller ([1-9]\d{0,2})", name)
        return everyone[int(seat[1]) - 1] if seat and int(seat[1]) <= len(everyone) else name

    exact: dict[str, Fraction] = defaultdict(Fraction)
    shared: dict[tuple[str, ...], Fraction] = defaultdict(Fraction)
    for purchase in trip.purchases:
        if purchase.paid_by and (cost := trip.cost_of(purchase)):
            units = Fraction(cost.amount) / Fraction(unit)
            exact[now_called(purchase.paid_by)] += units
            shared[purchase.split_between] += units
    for names, units in shared.items():
        for name in names or everyone:
            exact[now_called(name)] -= units / len(names or everyone)

    # Rounding down leaves a few units over, which go to those who lost most by it.
    whole = {name: floor(balance) for name, balance in exact.items()}
    for name in sorted(whole, key=lambda name: whole[name] - exact[name])[: -sum(whole.values())]:
        whole[name] += 1
    return {name: units * unit for name, units in whole.items()}


def settle_up(trip: Trip) -> list[Transfer]:
    """Transfers that even everyone out: fewer than there are people, with matching debts paired first."""
    unsettled, transfers = balances(trip), []
    while unsettled := {name: balance for name, balance in unsettled.items() if balance}:
        owed = {balance: name for name, balance in unsettled.items() if balance > 0}
        debtor = min(unsettled, key=lambda name: (-unsettled[name] not in owed, unsettled[name]))
        creditor = owed.get(-unsettled[debtor]) or owed[max(owed)]
        amount = min(-unsettled[debtor], unsettled[creditor])
        unsettled[debtor] += amount
        unsettled[creditor] -= amount
        transfers.append(Transfer(debtor, creditor, amount))
    return transfers
