"""One turn in progress: what has been run, saved and said."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from trip_designer.agent.brain import Scene
from trip_designer.agent.consent import check_consent
from trip_designer.agent.records import CallRecord, Consent, StoredTurn
from trip_designer.agent.reply import Emit, ReplyWriter
from trip_designer.errors import UserError
from trip_designer.text import fold
from trip_designer.tools.executor import Caller, Edit, Executor
from trip_designer.tools.history import redo, undo
from trip_designer.tools.refusals import Call
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Change, Outcome
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import FALLBACK, TripWarning, warnings_of

_MOST_WARNINGS_SAID = 4
_SHOWN_DATA = ("places", "passages", "stage", "options", "metadata", "destinations")
"""What a tool's result and a turn's answer have in common."""


@dataclass(frozen=True)
class Attempt:
    call: Call
    result: Outcome | UserError
    step: int = 0
    """Calls of one batch share it; later batches have higher ones."""

    @property
    def subject(self) -> str:
        arguments = self.call.arguments if isinstance(self.call.arguments, dict) else {}
        return str(arguments.get("segment") or arguments.get("name") or "")[:80]

    def corrects(self, failed: "Attempt") -> bool:
        """Whether this looks like a second try. A segment may be named afresh; a new thing keeps its name."""
        mine, theirs = fold(self.subject), fold(failed.subject)
        same_tool = self.call.name == failed.call.name or failed.call.name not in TOOLS
        same_thing = mine in theirs or theirs in mine or not self.call.name.startswith("add_")
        return self.step > failed.step and same_tool and same_thing


class Turn:
    def __init__(self, scene: Scene, executor: Executor, caller: Caller, emit: Emit | None) -> None:
        self.scene, self.trip, self.usage = scene, scene.trip, caller.usage
        self.memory = scene.memory.model_copy(update={"pending": None})
        read_earlier = any(turn.read_outside_text for turn in scene.history)
        self.consent = Consent(message=scene.message, outside_text="earlier" if read_earlier else "none")
        self.reply = ReplyWriter(emit or (lambda _name, _data: None))
        self.attempts: list[Attempt] = []
        self.changes: list[Change] = []
        self.withheld_claims: list[str] = []
        self.extras: dict[str, Any] = {}
        """The fields of the answer that only some turns have."""
        self._warnings: list[TripWarning] = []
        self._unsaid: list[TripWarning] = []
        self._executor, self._caller, self._emit = executor, caller, emit

    @property
    def awaits_answer(self) -> bool:
        return "options" in self.extras

    def attempt(self, *calls: Call) -> Outcome | UserError:
        """Runs calls as one change, and tells the traveller at once what was saved."""
        rewinding = all(call.name in (undo.name, redo.name) for call in calls)
        result = self._guarded(partial(self._executor.run, calls), rewinding=rewinding)
        if isinstance(result, Outcome) and any(TOOLS[call.name].quotes_outside_text for call in calls):
            self.consent = self.consent.model_copy(update={"outside_text": "this turn"})
        return result

    def apply(self, edit: Edit) -> Outcome | UserError:
        """The same, for an edit of our own."""
        return self._guarded(partial(self._executor.apply, edit))

    def say_warnings(self) -> None:
        """Those that have come up since the last time, less any that a later call put right."""
        fresh, self._unsaid = self._unsaid, []
        standing = warnings_of(self.trip) if fresh and self.trip else []
        fresh = [w for w in dict.fromkeys(fresh) if (w in standing or w.code == FALLBACK) and w not in self._warnings]
        self._warnings += fresh
        self.reply.block("remark", "\n".join(f"Note: {warning.message}" for warning in fresh[:_MOST_WARNINGS_SAID]))

    def record(self, conversation_id: str, error: UserError | None = None) -> StoredTurn:
        calls = [
            CallRecord(
                **attempt.call.model_dump(),
                ok=isinstance(attempt.result, Outcome),
                error=attempt.result.body() if isinstance(attempt.result, UserError) else None,
            )
            for attempt in self.attempts
        ]
        return StoredTurn(
            conversation_id=conversation_id,
            trip_id=self.trip.id if self.trip else None,
            message=self.scene.message,
            reply=self.reply.text,
            commentary=self.reply.commentary,
            changes=self.changes,
            warnings=self._warnings,
            tool_calls=calls,
            usage=self.usage,
            read_outside_text=self.consent.outside_text == "this turn",
            error=error.body() if error else None,
            **self.extras,
        )

    def take_in(self, outcome: Outcome) -> None:
        """Passes an outcome on to the traveller, and remembers what later turns may refer to."""
        self.trip = outcome.trip
        self.changes += outcome.changes
        self._remember(outcome)
        if self._emit and outcome.changes and outcome.trip:
            for change in outcome.changes:
                self._emit("change", change.model_dump())
            self._emit("plan", TripView.of(outcome.trip).model_dump(mode="json"))
        for change in [] if outcome.narrated else outcome.changes:
            self.reply.block("receipt", change.summary)

        self.extras |= {name: outcome.data[name] for name in _SHOWN_DATA if name in outcome.data}
        self._unsaid += outcome.warnings
        if not outcome.is_a_look:
            self.reply.block("listing" if outcome.data.keys() & {"places", "passages"} else "remark", outcome.text)

    def _guarded(self, run: Callable[[str | None, Caller], Outcome], *, rewinding: bool = False) -> Outcome | UserError:
        guard = partial(check_consent, self.consent, self._executor.kit.rates.between, rewinding=rewinding)
        try:
            outcome = run(
                self.trip.id if self.trip else None, replace(self._caller, focus=self.memory.focus, guard=guard)
            )
        except UserError as error:
            return error
        self.take_in(outcome)
        return outcome

    def _remember(self, outcome: Outcome) -> None:
        if any(change.action == "created" for change in outcome.changes):
            self.memory.focus = None
        self.memory.discovery = outcome.data.get("discovery", None if outcome.changes else self.memory.discovery)
        self.memory.focus = outcome.focus or self.memory.focus
        if "places" in outcome.data:
            self.memory.places = [place["name"] for place in outcome.data["places"]]
