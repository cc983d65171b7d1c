"""The only door to a trip's write: validate, resolve, check the rules, save."""

import random
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import Any

from trip_designer.errors import UserError
from trip_designer.models.base import Usage
from trip_designer.sources.waiting import one_allowance
from trip_designer.store.history import Revision, Rewind
from trip_designer.store.queues import Queues
from trip_designer.store.trips import LOCAL_OWNER, StaleTripError
from trip_designer.tools.refusals import Call, as_refusal
from trip_designer.tools.registry import find_tool
from trip_designer.tools.tool import Change, Context, Outcome
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip import rules
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import TripWarning, warnings_of

Edit = Callable[[Context], Outcome]
_MOST_SUMMARIES = 5
RETRY_SECONDS = 8
"""How long a change is tried again while other processes keep saving its trip first."""


@dataclass(frozen=True)
class Caller:
    owner: str = LOCAL_OWNER
    """The user who asks: the trip's owner, or a guest."""
    today: date | None = None
    """The caller's own date, where it may differ from the server's."""
    batch: str = field(default_factory=lambda: secrets.token_hex(8))
    """Changes that share a batch are undone together."""
    focus: str | None = None
    usage: Usage = field(default_factory=lambda: Usage("none"))
    guard: Callable[[Trip, Trip], None] | None = None
    """Sees the trip before and after a change, and raises to stop it."""


class Executor:
    """`call`, `run` and `apply` save the whole of a change, or raise `UserError` and save nothing."""

    def __init__(self, kit: Toolkit, today: Callable[[], date]) -> None:
        self.kit = kit
        self.today = today
        self._editing = Queues()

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

    def draft(self, trip_id: str | None, caller: Caller, trip: Trip | None = None) -> "Draft":
        """Give the `trip` if it is loaded already."""
        return Draft(self, trip or (self.kit.trips.get(caller.owner, trip_id) if trip_id else None), caller)

    def turn_at(self, trip_id: str | None) -> AbstractContextManager[object]:
        """Threads queue for a trip, so that only processes ever race for it."""
        return self._editing.of(trip_id) if trip_id else nullcontext()

    def _at_once(self, change: Callable[["Draft"], Outcome], trip_id: str | None, caller: Caller) -> Outcome:
        with self.turn_at(trip_id):
            draft = self.draft(trip_id, caller)
            if not (outcome := change(draft)).changes:
                return outcome
            draft.save(has_turn=True)
        [outcome] = draft.outcomes
        return replace(outcome, trip=draft.trip, warnings=outcome.warnings + draft.warnings())


@dataclass
class _Unsaved:
    """Consecutive changes that make one revision."""

    before: Trip | None
    """`None` for a new trip."""
    after: Trip
    rewind: Rewind | None
    steps: list[tuple[Callable[[], Outcome], Outcome]]
    """Each change: how to make it again, and what came of it."""


class Draft:
    """Changes made in memory, each checked and answered on its own, for one load and one save.

    A draft that is never saved is a dry run. No lock or transaction is held while it is open.
    """

    def __init__(self, executor: Executor, trip: Trip | None, caller: Caller) -> None:
        self.trip = self._began_as = trip
        self._executor, self._caller = executor, caller
        self._unsaved: list[_Unsaved] = []
        self._saved: list[Outcome] = []
        self._spent: Decimal | None = None

    @property
    def outcomes(self) -> list[Outcome]:
        """Of the changes so far. Read them again after `save`, which may have had to make them afresh."""
        return [*self._saved, *(outcome for unsaved in self._unsaved for _, outcome in unsaved.steps)]

    @property
    def changes(self) -> list[Change]:
        return [change for outcome in self.outcomes for change in outcome.changes]

    def warnings(self) -> list[TripWarning]:
        """Those that the trip did not have when the draft began."""
        began_as, trip = self._began_as, self.trip
        standing = warnings_of(trip) if trip and trip is not began_as else ()
        known = set(warnings_of(began_as)) if standing and began_as and trip and began_as.id == trip.id else set()
        return [warning for warning in standing if warning not in known]

    def run(self, calls: Sequence[Call], caller: Caller | None = None) -> Outcome:
        """Makes all of the calls, or raises and leaves the draft as it was. A `caller` brings a new focus or guard."""
        caller = caller or self._caller
        calls, culprit = list(calls), 0

        def edit(context: Context) -> Outcome:
            nonlocal culprit
            outcomes = []
            for culprit, call in enumerate(calls):
                tool = find_tool(call.name)
                arguments = tool.arguments.read(call.arguments)
                calls[culprit] = Call(name=tool.name, arguments=arguments.model_dump(mode="json", exclude_unset=True))
                outcomes.append(outcome := tool.run(arguments, context))
                if outcome.rewind and len(calls) > 1:
                    raise rules.InvalidError(f"{tool.name} cannot share a change with other calls.")
                context = replace(context, open_trip=outcome.trip, focus=outcome.focus or context.focus)
            return _joined(outcomes)

        def step() -> Outcome:
            try:
                return self._make(edit, caller, step)
            except UserError as error:
                raise as_refusal(error, calls, culprit, caller.today or self._executor.today()) from None

        return step()

    def apply(self, edit: Edit, caller: Caller | None = None) -> Outcome:
        """The same, for an edit that is not a tool."""

        def step() -> Outcome:
            return self._make(edit, caller or self._caller, step)

        return step()

    def save(self, *, has_turn: bool = False) -> Trip | None:
        """If someone else saved the trip meanwhile, the changes are made again on theirs, and may now be refused."""
        stored = self._unsaved[0].before if self._unsaved else None
        with self._executor.turn_at(stored.id if stored and not has_turn else None):
            deadline = time.monotonic() + RETRY_SECONDS
            while self._unsaved:
                try:
                    self._save_next()
                except StaleTripError:
                    self._start_over(give_up=time.monotonic() > deadline)
        return self.trip

    def _make(self, edit: Edit, caller: Caller, again: Callable[[], Outcome]) -> Outcome:
        latest, today = self._unsaved[-1] if self._unsaved else None, caller.today or self._executor.today()
        rewind = latest.rewind if latest else None
        context = Context(self._executor.kit, today, self.trip, caller.focus, caller.usage, rewind, caller.owner)
        with one_allowance():
            outcome = edit(context)
        if not outcome.changes or (after := outcome.trip) is None:
            return outcome
        if outcome.rewind and latest and not (latest.rewind and latest.rewind.direction == outcome.rewind.direction):
            raise rules.InvalidError(f"{outcome.rewind.direction} cannot follow a change that is not saved yet.")

        before = self.trip if self.trip and self.trip.id == after.id else None
        if before is None:
            self._executor.kit.trips.check_may_create(caller.owner)
        checked = before or after.with_parts(())
        spent = rules.check_change(checked, after, self._spent if before else None, may_overspend=outcome.records_fact)
        if caller.guard:
            caller.guard(checked, after)

        if latest is None or before is None or bool(latest.rewind) != bool(outcome.rewind):
            self._unsaved.append(latest := _Unsaved(before, after, None, []))
        latest.after, latest.rewind = after, outcome.rewind
        latest.steps.append((again, outcome))
        self.trip, self._spent = after, spent
        return outcome

    def _save_next(self) -> None:
        trips, unsaved = self._executor.kit.trips, self._unsaved[0]
        outcomes = [outcome for _, outcome in unsaved.steps]
        took_back = {part: number for outcome in outcomes for part, number in outcome.took_back.items()}
        revision = Revision(self._caller.batch, _summary(outcomes), took_back)
        if unsaved.before is None:
            saved = trips.create(self._caller.owner, unsaved.after, revision)
        else:
            saved = trips.save(unsaved.before, unsaved.after, unsaved.rewind or revision, self._caller.owner)
        self._saved += outcomes
        del self._unsaved[0]
        if not self._unsaved:
            self.trip = saved
        elif self._unsaved[0].before:
            self._unsaved[0].before = saved

    def _start_over(self, *, give_up: bool) -> None:
        """If this raises, the draft holds the stored trip and none of the unsaved changes."""
        steps = [again for unsaved in self._unsaved for again, _ in unsaved.steps]
        time.sleep(random.uniform(0, 0.01))  # So that two processes do not keep colliding in step.
        stored = self._executor.kit.trips.get(self._caller.owner, self._unsaved[0].after.id)
        self.trip, self._began_as, self._spent, self._unsaved = stored, stored, None, []
        if give_up:
            raise UserError("trip_busy", "The trip keeps being changed elsewhere, so nothing was saved. Try again.")
        try:
            for again in steps:
                if not (outcome := again()).changes:
                    self._saved.append(outcome)
        except UserError:
            self.trip, self._spent, self._unsaved = stored, None, []
            raise


def _joined(outcomes: list[Outcome]) -> Outcome:
    return replace(
        outcomes[-1],
        changes=[change for outcome in outcomes for change in outcome.changes],
        text="\n\n".join(outcome.text for outcome in outcomes if outcome.text),
        data={key: value for outcome in outcomes for key, value in outcome.data.items()},
        warnings=[warning for outcome in outcomes for warning in outcome.warnings],
        options=[option for outcome in outcomes for option in outcome.options],
        focus=next((outcome.focus for outcome in reversed(outcomes) if outcome.focus), None),
        records_fact=all(outcome.records_fact for outcome in outcomes),
        took_back={part: number for outcome in outcomes for part, number in outcome.took_back.items()},
    )


def _summary(outcomes: list[Outcome]) -> str:
    summaries = [change.summary for outcome in outcomes for change in outcome.changes if change.action != "created"]
    if len(summaries) > _MOST_SUMMARIES:
        summaries[_MOST_SUMMARIES - 1 :] = [f"and {len(summaries) - _MOST_SUMMARIES + 1} more changes"]
    return "; ".join(summaries)
