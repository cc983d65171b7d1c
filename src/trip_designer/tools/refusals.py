"""Refusals that are the traveller's to settle, and the options that settle them."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal

from trip_designer.errors import UserError
from trip_designer.text import listed
from trip_designer.tools.call import Call, Option
from trip_designer.trip import wording
from trip_designer.trip.rules import MAX_DAYS, OutsideTripError, OverBudgetError, WouldStrandError

EXTEND = "Extend the trip to"
Matter = Literal["budget", "dates", "removal"]
"""What a model may not decide for the traveller."""
Slot = str | tuple[str, Sequence[str]]
"""Where a phrase was said: an argument's name, with all of its entries if it is a list."""


class RefusalError(UserError):
    """Ends a chat turn with the executor's own question."""

    def __init__(self, cause: UserError, calls: Sequence[Call], question: str, options: Sequence[Option]) -> None:
        offers = [option.model_dump(exclude_none=True) for option in options]
        super().__init__(cause.code, f"{cause.message} {question}".strip(), **cause.details, options=offers)
        self.cause, self.calls, self.question, self.options = cause, list(calls), question, list(options)


class ChoiceError(UserError):
    """The call could go ahead with other arguments: `choices` maps a label to them."""

    def __init__(self, code: str, message: str, choices: dict[str, dict[str, Any]]) -> None:
        super().__init__(code, message, choices=list(choices))
        self.choices = choices

    @classmethod
    def among(cls, message: str, values: dict[str, str], slot: Slot, said: str) -> "ChoiceError":
        """A phrase with several readings: `values` maps each one's label to what would be said in its place."""

        def saying(value: str) -> dict[str, Any]:
            return {slot: value} if isinstance(slot, str) else {slot[0]: [value if e == said else e for e in slot[1]]}

        return cls("ambiguous", message, {label: saying(value) for label, value in values.items()})


class NeedsApprovalError(UserError):
    """The call is sound, but only the traveller may decide on it."""

    def __init__(self, matter: Matter, deed: str) -> None:
        super().__init__("needs_approval", f"I need your yes to {deed}.")
        self.matter, self.deed = matter, deed


def as_refusal(error: UserError, calls: Sequence[Call], culprit: int, today: date) -> UserError:
    """Adds the question and the options, if the error is one that the traveller can settle."""
    call = calls[culprit]
    match error:
        case OutsideTripError():
            question, fixes = _outside_trip(error, call, today)
        case OverBudgetError():
            return RefusalError(error, calls, *_over_budget(error, calls))
        case WouldStrandError():
            question, fixes = _would_strand(error, call)
        case ChoiceError():
            asks_already = not error.choices or error.message.endswith("?")
            question = "" if asks_already else f"Did you mean {listed(error.choices, 'or')}?"
            fixes = {label: [call.but(**arguments)] for label, arguments in error.choices.items()}
        case NeedsApprovalError():
            question, fixes = "Shall I go ahead?", {f"Yes, {error.deed}": [call]}
        case _:
            return error
    before, after = calls[:culprit], calls[culprit + 1 :]
    return RefusalError(
        error, calls, question, [Option(label=k, calls=[*before, *fix, *after]) for k, fix in fixes.items()]
    )


def _would_strand(error: WouldStrandError, call: Call) -> tuple[str, dict[str, list[Call]]]:
    them = "it" if len(error.stranded) == 1 else "them"
    fixes = {f"Remove {them} and change the dates": [call.but(drop_stranded=True)]}
    if not error.cured_by_moving:
        return f"Shall I remove {them} and change the dates?", fixes
    fixes["Move the booked things with the trip"] = [call.but(move_booked=True)]
    return f"Shall I remove {them}, or move the booked things with the trip?", fixes


def _outside_trip(error: OutsideTripError, call: Call, today: date) -> tuple[str, dict[str, list[Call]]]:
    trip, segment = error.trip, error.segment
    nearest = min(max(error.day, trip.start_date), trip.end_date)
    first, last = min(trip.start_date, error.day), max(trip.end_date, error.day)
    meant, inside = f"Day {trip.day_number(nearest)}", call.but(**{error.argument: str(nearest)})
    as_asked = call.but(**{error.argument: str(error.day)})
    if segment and segment.kind == "hotel":
        check_in, check_out = max(segment.start.day, trip.start_date), min(segment.end.day, trip.end_date)
        first, last = min(first, segment.start.day), max(last, segment.end.day)
        meant = wording.date_range(check_in, check_out) if check_in < check_out else ""
        inside = call.but(day=None, nights=None, check_in=str(check_in), check_out=str(check_out))
        as_asked = inside.but(check_in=str(segment.start.day), check_out=str(segment.end.day))
    elif segment and segment.kind == "transport":
        inside = inside.but(arrival_day=str(segment.end.day + (nearest - segment.start.day)))
        as_asked = as_asked.but(arrival_day=str(segment.end.day))

    questions, fixes = [], {}
    if meant:
        questions.append(f"did you mean {meant}")
        fixes[f"Use {meant}"] = [inside]
    # An earlier start would move a provisional trip, and everything in it, rather than extend it.
    earliest = trip.start_date if trip.provisional and trip.segments else min(today, trip.start_date)
    if segment and (last - first).days < MAX_DAYS and first >= earliest:
        start = {"start_date": str(first)} if first < trip.start_date else {}
        extend = Call(name="update_trip", arguments={**start, "days": (last - first).days + 1})
        questions.append("shall I extend the trip")
        fixes[f"{EXTEND} {wording.date_range(first, last)}"] = [extend, as_asked]
    question = ", or ".join(questions)
    return f"{question[:1].upper()}{question[1:]}?" if question else "", fixes


def _over_budget(error: OverBudgetError, calls: Sequence[Call]) -> tuple[str, list[Option]]:
    enough = f"{error.needed.amount} {error.needed.currency}"
    sets_budget = [isinstance(call.arguments, dict) and "budget" in call.arguments for call in calls]
    if any(sets_budget):
        offer = f"set the budget to {error.needed}"
        fixed = [call.but(budget=enough) if sets else call for call, sets in zip(calls, sets_budget, strict=True)]
    else:
        deed = "make the change" if not error.added else "add it" if error.added == 1 else "add them"
        offer = f"raise the budget by {error.over_by} and {deed}"
        fixed = [*calls, Call(name="update_trip", arguments={"budget": enough})]
    return f"Shall I {offer}?", [Option(label=offer[0].upper() + offer[1:], calls=fixed)]
