"""The only door to a trip's write: validate, resolve, check the rules, save."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from trip_designer.errors import UserError
from trip_designer.models.base import Usage
from trip_designer.store.history import Revision
from trip_designer.store.queues import Queues
from trip_designer.store.trips import LOCAL_OWNER, StaleTripError
from trip_designer.tools.history import redo, undo
from trip_designer.tools.refusals import Call, as_refusal
from trip_designer.tools.registry import find_tool
from trip_designer.tools.tool import Context, Outcome
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip import rules
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import warnings_of

Edit = Callable[[Context], Outcome]
_MOST_SUMMARIES = 5


@dataclass(frozen=True)
class Caller:
    owner: str = LOCAL_OWNER
    today: date | None = None
    """The caller's own date, where it may differ from the server's."""
    batch: str = field(default_factory=lambda: secrets.token_hex(8))
    """Changes that share a batch are undone together."""
    focus: str | None = None
    usage: Usage = field(default_factory=lambda: Usage("none"))
    guard: Callable[[Trip, Trip], None] | None = None
    """Sees the trip before and after a change, and raises to stop it."""


class Executor:
    """Every method saves the whole of a change or raises `UserError` and saves nothing."""

    def __init__(self, kit: Toolkit, today: Callable[[], date]) -> None:
        self.kit = kit
        self.today = today
        self._editing = Queues()  # Threads queue for a trip, so that only processes ever race for it.

    def call(
        self, name: str, arguments: dict[str, Any], trip_id: str | None = None, caller: Caller | None = None
    ) -> Outcome:
        return self.run([Call(name=name, arguments=arguments)], trip_id, caller or Caller())

    def run(self, calls: Sequence[Call], trip_id: str | None, caller: Caller) -> Outcome:
        """Several calls as one change: the budget is checked once, after the last."""
        calls, culprit = list(calls), 0

        def edit(context: Context) -> Outcome:
            nonlocal culprit
            outcomes = []
            for culprit, call in enumerate(calls):
                tool = find_tool(call.name)
                if tool in (undo, redo) and len(calls) > 1:
                    raise rules.InvalidError(f"{tool.name} cannot share a change with other calls.")
                arguments = tool.arguments.read(call.arguments)
                calls[culprit] = Call(name=tool.name, arguments=arguments.model_dump(mode="json", exclude_unset=True))
                outcomes.append(tool.run(arguments, context))
                context = replace(context, open_trip=outcomes[-1].trip)
            return _joined(outcomes)

        try:
            return self.apply(edit, trip_id, caller)
        except UserError as error:
            raise as_refusal(error, calls, culprit, caller.today or self.today()) from None

    def apply(self, edit: Edit, trip_id: str | None, caller: Caller) -> Outcome:
        """Runs an edit outside any transaction, and again if another process saved the trip meanwhile."""
        with self._editing.of(trip_id) if trip_id else nullcontext():
            while True:
                before = self.kit.trips.get(caller.owner, trip_id) if trip_id else None
                outcome = edit(Context(self.kit, caller.today or self.today(), before, caller.focus, caller.usage))
                if not outcome.changes or outcome.trip is None:
                    return outcome
                with suppress(StaleTripError):
                    return self._save(before, outcome.trip, outcome, caller)

    def _save(self, before: Trip | None, after: Trip, outcome: Outcome, caller: Caller) -> Outcome:
        is_new = before is None or before.id != after.id
        before = after.with_parts(()) if before is None or is_new else before
        _check(before, after, outcome)
        if caller.guard:
            caller.guard(before, after)

        revision = Revision(caller.batch, _summary(outcome))
        trips = self.kit.trips
        saved = (
            trips.create(caller.owner, after, revision)
            if is_new
            else trips.save(before, after, outcome.rewind or revision)
        )
        known = set() if is_new else set(warnings_of(before))
        fresh = [warning for warning in warnings_of(saved) if warning not in known]
        return replace(outcome, trip=saved, warnings=outcome.warnings + fresh)


def _check(before: Trip, after: Trip, outcome: Outcome) -> None:
    rules.check_limits(after)
    checked = {id(segment) for segment in before.segments} if before.span == after.span else set()
    for segment in after.segments:
        if id(segment) not in checked:
            rules.check_segment(after, segment)
    if not outcome.records_fact:
        rules.check_budget(before, after)


def _joined(outcomes: list[Outcome]) -> Outcome:
    return replace(
        outcomes[-1],
        changes=[change for outcome in outcomes for change in outcome.changes],
        text="\n\n".join(outcome.text for outcome in outcomes if outcome.text),
        data={key: value for outcome in outcomes for key, value in outcome.data.items()},
        warnings=[warning for outcome in outcomes for warning in outcome.warnings],
        focus=next((outcome.focus for outcome in reversed(outcomes) if outcome.focus), None),
        records_fact=all(outcome.records_fact for outcome in outcomes),
    )


def _summary(outcome: Outcome) -> str:
    summaries = [change.summary for change in outcome.changes if change.action != "created"]
    if len(summaries) > _MOST_SUMMARIES:
        summaries[_MOST_SUMMARIES - 1 :] = [f"and {len(summaries) - _MOST_SUMMARIES + 1} more changes"]
    return "; ".join(summaries)
