"""Whether a trip can be done at all, by arithmetic alone."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from decimal import Decimal
from math import ceil
from typing import Any, Literal

from trip_designer.errors import UserError
from trip_designer.places.price_levels import PriceLevels
from trip_designer.text import counted
from trip_designer.trip.money import Money
from trip_designer.trip.trip import Trip

MOST_PEOPLE = 20
MOST_DAYS = 30

Tier = Literal["low", "medium", "high"]

# The tiers are set in India's rupees, and scale with the floor.
_INDIAN_FLOOR, _MEDIUM_FROM, _MEDIUM_TO = 1_700, 3_000, 8_000


@dataclass(frozen=True)
class Suggestions:
    min_budget: int
    reduce_people_to: int | None
    reduce_days_to: int | None


class GatekeeperError(UserError):
    def __init__(self, errors: list[str], suggestions: Suggestions, currency: str) -> None:
        advice = _advice(suggestions)
        super().__init__("infeasible", " ".join([*errors, advice]), currency=currency, **asdict(suggestions))
        self.errors = errors
        self.suggestions = suggestions
        self.currency = currency

    def refusal(self) -> dict[str, Any]:
        """The whole body of the 400 answer."""
        verdict = {"isValid": False, "errors": self.errors, "suggestions": asdict(self.suggestions)}
        return {"error": self.body(), "currency": self.currency, **verdict}


class Gatekeeper:
    def __init__(self, levels: PriceLevels) -> None:
        self.levels = levels

    def warm_up(self) -> None:
        """Reads the tables and the currency formats, so that the first refusal is as quick as the rest."""
        with suppress(UserError):
            self.check("IN", Decimal(1), "USD", people=1, days=1)

    def tier(self, country_code: str | None, budget_per_person_day: Decimal, currency: str) -> Tier:
        if not (floor := self.levels.floor(country_code, currency)):
            return "medium"
        scaled = budget_per_person_day * _INDIAN_FLOOR
        return "low" if scaled < _MEDIUM_FROM * floor else "medium" if scaled <= _MEDIUM_TO * floor else "high"

    def tier_of(self, trip: Trip, country_code: str) -> Tier | None:
        if trip.budget is None:
            return None
        return self.tier(country_code, trip.budget / (trip.travelers * trip.span.days), trip.currency)

    def check(self, country_code: str | None, budget: Decimal | None, currency: str, people: int, days: int) -> None:
        """Raises `GatekeeperError` with every reason why the trip cannot be planned."""
        errors = []
        if not 1 <= people <= MOST_PEOPLE:
            errors.append(f"A plan is for 1 to {MOST_PEOPLE} people, not {people}.")
        if not 1 <= days <= MOST_DAYS:
            errors.append(f"A plan is for 1 to {MOST_DAYS} days, not {days}.")
        people, days = min(max(people, 1), MOST_PEOPLE), min(max(days, 1), MOST_DAYS)
        floor = self.levels.floor(country_code, currency)
        needed = floor * people * days
        affordable = people * days
        if budget is not None and (budget < needed or budget <= 0):
            errors.append(_shortfall(budget, floor, currency, people, days))
            affordable = int(budget // floor) if budget > 0 else 0
        if errors:
            fewer_people = min(people, affordable) or None
            fewer_days = min(days, affordable // fewer_people) if fewer_people else None
            raise GatekeeperError(errors, Suggestions(max(ceil(needed), 1), fewer_people, fewer_days), currency)


def _shortfall(budget: Decimal, floor: Decimal, currency: str, people: int, days: int) -> str:
    if not floor:
        return "The budget must be more than zero."
    offered = f"A budget of {Money.of(budget, currency)} is too low" if budget > 0 else "The budget must be above zero"
    return (
        f"{offered}: the least for {_party(people, days)} is {Money.of(ceil(floor * people * days), currency)}"
        f" ({Money.of(floor, currency)} a person a day for meals, a bed and local rides)."
    )


def _advice(suggestions: Suggestions) -> str:
    if suggestions.reduce_people_to is None or suggestions.reduce_days_to is None:
        return "Raise the budget: it does not cover one person for one day."
    return f"What would fit is {_party(suggestions.reduce_people_to, suggestions.reduce_days_to)}."


def _party(people: int, days: int) -> str:
    return f"{counted(people, 'person', 'people')} for {counted(days, 'day')}"
