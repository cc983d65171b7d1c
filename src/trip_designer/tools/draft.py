"""An unsaved copy of a trip, on which calls are checked and made, and which is then saved or thrown away."""

import random
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal

from trip_designer.errors import UserError
from trip_designer.models.base import Usage
from trip_designer.sources.waiting import one_allowance
from trip_designer.store.history import Revision, Rewind
from trip_designer.store.trips import LOCAL_OWNER, StaleTripError
from trip_designer.text import at_most
from trip_designer.tools.call import Call
from trip_designer.tools.refusals import as_refusal
from trip_designer.tools.registry import find_tool
from trip_designer.tools.tool import Change, Context, Outcome
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip import rules
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import TripWarning, warnings_of

Edit = Callable[[Context], Outcome]
LockFor = Callable[[str | None], AbstractContextManager[object]]
_MOST_SUMMARIES = 4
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

    def __init__(self, kit: Toolkit, trip: Trip | None, today: date, caller: Caller, lock_for: LockFor) -> None:
        self.trip = self._began_as = trip
        self._kit, self._caller, self._today, self._lock_for = kit, caller, today, lock_for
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

    def run(self, calls: Sequence[Call]) -> Outcome:
        """Makes all of the calls, or raises and leaves the draft as it was."""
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
                return self._make(edit, step)
            except UserError as error:
                raise as_refusal(error, calls, culprit, self._today) from None

        return step()

    def apply(self, edit: Edit) -> Outcome:
        """The same, for an edit that is not a tool."""

        def step() -> Outcome:
            return self._make(edit, step)

        return step()

    def save(self, *, holds_lock: bool = False) -> Trip | None:
        """If someone else saved the trip meanwhile, the changes are made again on theirs, and may now be refused."""
        stored = self._unsaved[0].before if self._unsaved else None
        with self._lock_for(stored.id if stored and not holds_lock else None):
            deadline = time.monotonic() + RETRY_SECONDS
            while self._unsaved:
                try:
                    self._save_next()
                except StaleTripError:
                    self._start_over(give_up=time.monotonic() > deadline)
        return self.trip

    def _make(self, edit: Edit, again: Callable[[], Outcome]) -> Outcome:
        caller, latest = self._caller, self._unsaved[-1] if self._unsaved else None
        rewind = latest.rewind if latest else None
        context = Context(self._kit, self._today, self.trip, caller.focus, caller.usage, rewind, caller.owner)
        with one_allowance():
            outcome = edit(context)
        if not outcome.changes or (after := outcome.trip) is None:
            return outcome
        if outcome.rewind and latest and not (latest.rewind and latest.rewind.direction == outcome.rewind.direction):
            raise rules.InvalidError(f"{outcome.rewind.direction} cannot follow a change that is not saved yet.")

        before = self.trip if self.trip and self.trip.id == after.id else None
        if before is None:
            self._kit.trips.check_may_create(caller.owner)
        checked = before or after.with_parts(())
        spent = rules.check_change(checked, after, self._spent if before else None, may_overspend=outcome.may_overspend)
        if caller.guard:
            caller.guard(checked, after)

        if latest is None or before is None or bool(latest.rewind) != bool(outcome.rewind):
            self._unsaved.append(latest := _Unsaved(before, after, None, []))
        latest.after, latest.rewind = after, outcome.rewind
        latest.steps.append((again, outcome))
        self.trip, self._spent = after, spent
        return outcome

    def _save_next(self) -> None:
        trips, unsaved = self._kit.trips, self._unsaved[0]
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
        stored = self._kit.trips.get(self._caller.owner, self._unsaved[0].after.id)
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
        stops={key: stop for outcome in outcomes for key, stop in outcome.stops.items()},
        warnings=[warning for outcome in outcomes for warning in outcome.warnings],
        options=[option for outcome in outcomes for option in outcome.options],
        focus=next((outcome.focus for outcome in reversed(outcomes) if outcome.focus), None),
        may_overspend=all(outcome.may_overspend for outcome in outcomes),
        took_back={part: number for outcome in outcomes for part, number in outcome.took_back.items()},
    )


def _summary(outcomes: list[Outcome]) -> str:
    summaries = [change.summary for outcome in outcomes for change in outcome.changes if change.action != "created"]
    return "; ".join(at_most(summaries, _MOST_SUMMARIES, "and {} more changes"))
