"""One turn in progress: what has been run, saved and said."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from trip_designer.agent.calls import has_effect, in_groups
from trip_designer.agent.consent import check_consent, consent_for_model, is_at_stake
from trip_designer.agent.memory import Consent, Question, Topic, new_question_id
from trip_designer.agent.reading import Reader, Reading, Scene
from trip_designer.agent.receipts import Receipts
from trip_designer.agent.records import CallRecord, Proposal, RememberedTurn, Stage
from trip_designer.agent.reply import Emit, ReplyWriter
from trip_designer.errors import UserError
from trip_designer.models.base import Step
from trip_designer.tools.call import Call, Option
from trip_designer.tools.draft import Draft
from trip_designer.tools.executor import Caller, Executor
from trip_designer.tools.lookup import matching_among
from trip_designer.tools.tool import Change, Context, Effect, Outcome
from trip_designer.trip.trip import Trip
from trip_designer.trip.views import TripView
from trip_designer.trip.warnings import TripWarning

Result = Outcome | UserError


@dataclass(frozen=True)
class Attempt:
    call: Call
    result: Result
    step: int = 0
    """Calls of one model step share it; later steps have higher ones."""


class Run(NamedTuple):
    """Calls that ran as one change, and so share a result."""

    calls: Sequence[Call]
    result: Result


@dataclass
class Attachments:
    """The fields of the answer that only some turns have."""

    stage: Stage = "designing"
    options: list[str] = field(default_factory=list)
    question_id: str | None = None
    proposal: Proposal | None = None
    metadata: dict[str, Any] = field(default_factory=dict)
    destinations: list[dict[str, Any]] = field(default_factory=list)
    places: list[dict[str, Any]] = field(default_factory=list)
    passages: list[dict[str, Any]] = field(default_factory=list)


class Turn:
    def __init__(self, scene: Scene, reader: Reader, executor: Executor, caller: Caller, emit: Emit | None) -> None:
        self.scene, self.reader, self.trip, self.usage = scene, reader, scene.trip, caller.usage
        self.memory = scene.memory.model_copy(update={"question": None})
        self.reply = ReplyWriter(emit or (lambda _name, _data: None))
        self.reply.holds_remarks = bool(self.memory.language)
        self.receipts = Receipts(self.reply, scene.trip)
        self.attachments = Attachments()
        self.awaits_answer = False
        """The turn has asked the traveller something, so no more calls run."""
        self.answered = False
        """The message answered the question of the turn before."""
        self.accepted: Consent | None = None
        """What an option allows, while its calls run."""

        self.attempts: list[Attempt] = []
        self.changes: list[Change] = []
        self.lookups: list[Outcome] = []
        """Results that saved nothing. They are printed at the end, unless a language model has answered from them."""
        self.warnings: list[TripWarning] = []
        self.offers: list[Option] = []
        self.suggestions: list[str] = []
        """Messages that the traveller might send next. Unlike a question's options, they hold nothing up."""
        self.read_outside_text = False

        self.by_model = False
        self.steps: list[Step] = []
        self.shown_as = ""
        """The message as a language model was sent it, where that differs."""
        self.saw_outside_text = False
        """Whether a language model has been sent any. Calls of the step that fetched it were written before that."""
        self._pasted_in: frozenset[str] | None = None
        self._executor, self._caller, self._emit = executor, caller, emit

    @cached_property
    def reading(self) -> Reading:
        return self.reader.read(self.scene)

    @property
    def consent(self) -> Consent:
        if self.accepted:
            return self.accepted
        if not self.by_model:  # No guide page can talk the reader into anything.
            return Consent(message=self.scene.message, granted=frozenset({"budget"}))
        if self._pasted_in is not None:  # A mail's words allow nothing, and may be anywhere in the message.
            return Consent(outside_text="this turn", disposable=self._pasted_in)
        return self._said.model_copy(update={"outside_text": "this turn"}) if self.saw_outside_text else self._said

    @cached_property
    def _said(self) -> Consent:
        return consent_for_model(self.scene, self.reading, self.reader)

    @property
    def context(self) -> Context:
        return Context(self._executor.kit, self.scene.today, self.trip, self.memory.focus, self.usage)

    @property
    def open_question_id(self) -> str | None:
        """That of the question that the traveller can answer in this turn."""
        last = self.scene.history[-1] if self.scene.history else None
        return last.question_id if last and last.trip_id == (self.trip and self.trip.id) else None

    def show_paste_to_model(self) -> None:
        """From now on the message counts as outside text. The model may take back what was imported from it."""
        self.saw_outside_text = True
        self._pasted_in = frozenset(c.segment_id for c in self.changes if c.action == "added" and c.segment_id)

    def keep_question_open(self) -> None:
        self.memory.question = self.scene.memory.question
        self.awaits_answer = bool(self.memory.question or self.open_question_id)
        if self.open_question_id:
            last = self.scene.history[-1]
            self.attachments = Attachments(
                last.stage, last.options, last.question_id, last.proposal, last.metadata, last.destinations
            )

    def pose(self, question: Question) -> None:
        self.awaits_answer = True
        self.memory.question = question.model_copy(
            update={"trip_id": self.trip.id if self.trip else None, "consent": self.consent}
        )

    def open(self, trip_id: str) -> None:
        self.trip, self.memory.topic = self._executor.kit.trips.get(self._caller.owner, trip_id), None
        self._show_trip()

    def with_ids(self, call: Call) -> Call:
        """With an id for a pointer such as "it", whose meaning will have moved on by the time of an answer."""
        trip, today, argument = self.trip, self.scene.today, "item" if call.get("item") else "segment"
        if not (trip and self.memory.focus and isinstance(phrase := call.get(argument), str)):
            return call
        found, without_focus = (
            matching_among(trip.parts, trip, phrase[:200], today, focus) for focus in (self.memory.focus, None)
        )
        return call.but(**{argument: found[0].id}) if len(found) == 1 and found != without_focus else call

    def draft(self, calls: Sequence[Call] = (), *, guarded: bool = True) -> Draft:
        """An unsaved copy of the trip on which to run these calls."""
        rewinding = any(has_effect(call, Effect.REWINDS) for call in calls)

        def guard(before: Trip, after: Trip) -> None:
            if is_at_stake(before, after):
                check_consent(self.consent, self.scene.trip, before, after, rewinding=rewinding)

        caller = replace(self._caller, focus=self.memory.focus, guard=guard if guarded else None)
        return self._executor.draft(self.trip.id if self.trip else None, caller, trip=self.trip)

    def rehearse(self, calls: Sequence[Call]) -> Result:
        """What the calls would do with the traveller's consent. Nothing is saved."""
        draft = self.draft(guarded=False)
        result: Result = Outcome(self.trip)
        for group in in_groups(calls):
            if isinstance(result := run_or_error(draft, group), UserError):
                return result
        return Outcome(draft.trip, draft.changes) if draft.changes else result

    def attempt(self, calls: Sequence[Call]) -> Result:
        """Saves the calls as one change, or none of them."""
        draft = self.draft(calls)
        [result] = self.save(draft, [Run(calls, run_or_error(draft, calls))])
        self.attempts += [Attempt(call, result) for call in calls]
        return result

    def save(self, draft: Draft, runs: Sequence[Run]) -> list[Result]:
        """Saves what was run on the draft, tells the traveller at once, and gives each run's final result."""
        results, self.receipts.trip = [run.result for run in runs], self.trip
        if changing := [
            index for index, result in enumerate(results) if isinstance(result, Outcome) and result.changes
        ]:
            try:
                self.trip = draft.save()
            except UserError as error:
                self.trip = draft.trip
                return [error if index in changing else result for index, result in enumerate(results)]
            # If someone else saved the trip first, the draft has made its changes again, with other receipts.
            *outcomes, last = draft.outcomes
            outcomes.append(replace(last, warnings=last.warnings + draft.warnings()))
            for index, outcome in zip(changing, outcomes, strict=True):
                results[index] = outcome
            if self._emit:
                for change in draft.changes:
                    self._emit("change", change.model_dump())
            self._show_trip()
        for (calls, _), result in zip(runs, results, strict=True):
            if isinstance(result, Outcome):
                self.take_in(calls, result)
            elif not self.changes:
                self.memory.topic = Topic(kind="refused", calls=list(calls))
        return results

    def take_in(self, calls: Sequence[Call], outcome: Outcome) -> None:
        """Passes an outcome on to the traveller, and remembers what later turns may refer to."""
        self._move_topic(calls, outcome)
        self.read_outside_text |= any(has_effect(call, Effect.QUOTES_OUTSIDE_TEXT) for call in calls)
        if outcome.changes:
            self.memory.discovery, self.memory.early_brief = None, []
        self.changes += outcome.changes
        self.warnings += outcome.warnings if outcome.changes else []
        self.offers = outcome.options or self.offers
        if found := outcome.discovery:
            self.memory.discovery, self.awaits_answer = found.state.model_dump(mode="json"), True
            self.attachments = Attachments(
                found.stage, list(found.options), new_question_id(), None, found.metadata, list(found.destinations)
            )
            self.reply.block("remark", outcome.text)
        elif outcome.changes:
            if self.receipts.expects_repairs and outcome.text and not outcome.retell:  # A model may yet put it right.
                self.lookups.append(Outcome(outcome.trip, text=outcome.text))
                outcome = replace(outcome, text="")
            self.receipts.write(outcome, is_open_to_repair=self.by_model and len(calls) == 1)
        else:
            self.lookups.append(outcome)

    def record(self, conversation_id: str, error: UserError | None) -> RememberedTurn:
        calls = [
            CallRecord(
                **attempt.call.model_dump(),
                ok=isinstance(attempt.result, Outcome),
                error=attempt.result.body() if isinstance(attempt.result, UserError) else None,
            )
            for attempt in self.attempts
        ]
        attachments = replace(self.attachments, options=self.attachments.options or self.suggestions)
        if question := self.memory.question:
            attachments.question_id, attachments.options = question.id, question.buttons or attachments.options
        return RememberedTurn(
            conversation_id=conversation_id,
            trip_id=self.trip.id if self.trip else None,
            message=self.scene.message,
            reply=self.reply.text,
            commentary=self.reply.commentary,
            changes=self.changes,
            change_id=self._caller.batch if self.changes else None,
            warnings=list(dict.fromkeys(self.warnings)),
            tool_calls=calls,
            usage=self.usage,
            read_outside_text=self.read_outside_text,
            error=error.body() if error else None,
            steps=self.steps,
            shown_as=self.shown_as,
            **vars(attachments),
        )

    def _show_trip(self) -> None:
        if self._emit and self.trip:
            self._emit("plan", TripView.of(self.trip).plain())

    def _move_topic(self, calls: Sequence[Call], outcome: Outcome) -> None:
        """A turn's changes are one topic, and outweigh what it looked up on the way."""
        topic = self.memory.topic
        if outcome.changes:
            so_far = topic if self.changes and topic and topic.kind == "saved" else Topic(kind="saved")
            ids = [*so_far.segment_ids, *(change.segment_id for change in outcome.changes), outcome.focus]
            changed = [each for each in dict.fromkeys(ids) if each]
            removed = {change.segment_id for change in [*self.changes, *outcome.changes] if change.action == "removed"}
            standing = [each for each in changed if each not in removed]
            self.memory.topic = Topic(kind="saved", calls=[*so_far.calls, *calls], segment_ids=standing or changed)
        elif outcome.places is not None:
            self.memory.topic = Topic(kind="places", calls=list(calls))
        elif not self.changes:
            about = [outcome.focus] if outcome.focus else [segment.id for segment in outcome.shown_segments]
            self.memory.topic = Topic(kind="question", calls=list(calls), segment_ids=about)


def run_or_error(draft: Draft, calls: Sequence[Call]) -> Result:
    try:
        return draft.run(calls)
    except UserError as error:
        return error
