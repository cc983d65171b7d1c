"""Things that can cost money, and the one kind of them that takes no time."""

from datetime import date
from typing import Annotated

from trip_designer.trip.money import Cost, Money
from trip_designer.trip.value import Detail, Value


class Purchase(Value):
    """What a segment and an expense have in common."""

    id: str = ""
    """Given by the trip that it joins."""
    name: str
    cost: Cost | None = None
    paid_by: Annotated[str | None, Detail("paid by")] = None
    split_between: Annotated[tuple[str, ...], Detail("split between")] = ()
    """Empty for the whole party."""
    confirmation: Annotated[str | None, Detail("confirmation")] = None
    notes: Annotated[str | None, Detail("notes")] = None
    source_id: str | None = None
    """Its identity in the file that it was imported from."""

    @property
    def total(self) -> Money | None:
        """The whole party's cost, in the cost's own currency."""
        return self.cost.total(nights=1) if self.cost else None

    @property
    def is_spending(self) -> bool:
        return True


class Expense(Purchase):
    """Insurance, a week's parking or, with a negative cost, a refund."""

    cost: Cost
    day: Annotated[date | None, Detail("on")] = None
    repayment: bool = False
    """Money that the payer handed to those in `split_between`. It settles a debt, and the party has spent no more."""

    @property
    def is_spending(self) -> bool:
        return not self.repayment
