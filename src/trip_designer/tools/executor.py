"""The only door to a trip's write: validate, resolve, check the rules, save."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from datetime import date
from typing import Any

from trip_designer.store.locks import KeyedLocks
from trip_designer.tools.call import Call
from trip_designer.tools.draft import Caller, Draft, Edit
from trip_designer.tools.tool import Outcome
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip.trip import Trip

__all__ = ["Caller", "Executor"]


class Executor:
    """`call`, `run` and `apply` save the whole of a change, or raise `UserError` and save nothing."""

    def __init__(self, kit: Toolkit, today: Callable[[], date]) -> None:
        self.kit = kit
        self.today = today
        self._editing = KeyedLocks()

    def call(
        self, name: str, arguments: dict[str, Any], trip_id: str | None = None, caller: Caller | None = None
    ) -> Outcome:
        return self.run([Call(name=name, arguments=arguments)], trip_id, caller or Caller())

    def run(self, calls: Sequence[Call], trip_id: str | None, caller: Caller) -> Outcome:
        """Several calls as one change: the budget is checked once, after the last."""
        return self._at_once(lambda draft: draft.run(calls), trip_id, caller)

    def apply(self, edit: Edit, trip_id: str | None, caller: Caller) -> Outcome:
        """The same, for an edit that is not a tool."""
        return self._at_once(lambda draft: draft.apply(edit), trip_id, caller)

    def draft(self, trip_id: str | None, caller: Caller, trip: Trip | None = None) -> Draft:
        """Give the `trip` if it is loaded already."""
        trip = trip or (self.kit.trips.get(caller.owner, trip_id) if trip_id else None)
        return Draft(self.kit, trip, caller.today or self.today(), caller, self._lock_for)

    def _lock_for(self, trip_id: str | None) -> AbstractContextManager[object]:
        """Threads queue for a trip, so that only processes ever race for it."""
        return self._editing.of(trip_id) if trip_id else nullcontext()

    def _at_once(self, change: Callable[[Draft], Outcome], trip_id: str | None, caller: Caller) -> Outcome:
        with self._lock_for(trip_id):
            draft = self.draft(trip_id, caller)
            if not (outcome := change(draft)).changes:
                return outcome
            draft.save(holds_lock=True)
        [outcome] = draft.outcomes
        return replace(outcome, trip=draft.trip, warnings=outcome.warnings + draft.warnings())
