"""One turn in progress: what has been run, saved and said."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from trip_designer.agent.answers import DECLINE
from trip_designer.agent.brain import Scene
from trip_designer.agent.consent import check_consent
from trip_designer.agent.records import CallRecord, Consent, Pending, StoredTurn
from trip_designer.agent.reply import Emit, ReplyWriter
from trip_designer.errors import UserError
from trip_designer.text import fold
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.refusals import Call, Matter, NeedsApprovalError, RefusalError
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Change, Outcome
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning

_MOST_WARNINGS_SAID = 4
_GRANTED_BY_ACCEPTING: dict[str, Matter] = {"over_budget": "budget", "would_strand": "removal"}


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

    def repeats(self, other: "Attempt") -> bool:
        return self.call.name == other.call.name and fold(self.subject) == fold(other.subject)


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
        self._executor, self._caller, self._emit = executor, caller, emit

    @property
    def awaits_answer(self) -> bool:
        return "options" in self.extras

    def attempt(self, *calls: Call) -> Outcome | UserError:
        """Runs calls as one change, and tells the traveller at once what was saved."""
        guard = partial(check_consent, self.consent, self._executor.kit.rates.between)
        caller = replace(self._caller, focus=self.memory.focus, guard=guard)
        try:
            outcome = self._executor.run(calls, self.trip.id if self.trip else None, caller)
        except UserError as error:
            return error
        self.take_in(outcome)
        if any(TOOLS[call.name].quotes_outside_text for call in calls):
            self.consent = self.consent.model_copy(update={"outside_text": "this turn"})
        return outcome

    def ask(self, refusal: RefusalError, then: Sequence[Call]) -> None:
        """Ends the turn with a refusal's question, and keeps its options for the answer."""
        unchanged = "" if self.changes else "Nothing was changed."
        self.reply.block("remark", " ".join(filter(None, (refusal.cause.message, unchanged, refusal.question))))
        labels = [option.label for option in refusal.options]
        self.extras["options"] = [*labels, DECLINE] if len(labels) == 1 else labels
        if refusal.options:
            cause = refusal.cause
            matter = cause.matter if isinstance(cause, NeedsApprovalError) else _GRANTED_BY_ACCEPTING.get(cause.code)
            consent = self.consent.model_copy(
                update={"granted": self.consent.granted | ({matter} if matter else set())}
            )
            trip_id = self.trip.id if self.trip else None
            self.memory.pending = Pending(
                code=cause.code, trip_id=trip_id, options=refusal.options, then=list(then), consent=consent
            )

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

        listing = {name: outcome.data[name] for name in ("places", "passages") if outcome.data.get(name)}
        self.extras |= listing
        if "discovery" in outcome.data:
            self.memory.discovery = outcome.data["discovery"]
            self.extras |= {name: outcome.data[name] for name in ("stage", "options", "metadata", "destinations")}
        if "days" not in outcome.data:  # A look at the itinerary may be only a step towards something else.
            self.reply.block("listing" if listing else "remark", outcome.text)
        fresh = [warning for warning in outcome.warnings if warning not in self._warnings]
        self._warnings += fresh
        self.reply.block("remark", "\n".join(f"Note: {warning.message}" for warning in fresh[:_MOST_WARNINGS_SAID]))

    def _remember(self, outcome: Outcome) -> None:
        if any(change.action == "created" for change in outcome.changes):
            self.memory.focus = None
        if outcome.changes:
            self.memory.discovery = None
        self.memory.focus = outcome.focus or self.memory.focus
        if "places" in outcome.data:
            self.memory.places = [place["name"] for place in outcome.data["places"]]
