"""The loop: ask the language model, run its calls, show it the results, until it has nothing more to do."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from trip_designer.agent.batch import run_step
from trip_designer.agent.calls import asks, has_effect, writes
from trip_designer.agent.model.claims import STANDS, ProseCheck
from trip_designer.agent.model.history import APP_ANSWERED, History
from trip_designer.agent.model.json_mode_checks import run_or_propose
from trip_designer.agent.model.prompting import Prompter
from trip_designer.agent.model.results import after_changes, kept_text, result_text
from trip_designer.agent.model.situation import situation
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.models.base import (
    AssistantMessage,
    Message,
    ModelUnavailableError,
    Step,
    TextSink,
    ToolCall,
    ToolMessage,
    UserMessage,
)
from trip_designer.models.completion import new_call_id
from trip_designer.tools.call import Call
from trip_designer.tools.offers import still_possible
from trip_designer.tools.tool import Effect, Outcome
from trip_designer.trip.trip import Trip

MAX_MODEL_CALLS = 8
MAX_TOOL_CALLS = 100
_MOST_JSON_STEPS = 3
_WRAP_UP = (
    "[From the app, not the traveller] After your reply I will ask them about what was not done, so leave that out."
    " Answer the rest of their message now, with no more calls and no question of your own."
    " If part of their request is still to be done, say that you will do it when they ask you to go on."
)


class Loop:
    def __init__(self, turn: Turn, prompter: Prompter, past: History) -> None:
        self._turn, self._prompter, self._past = turn, prompter, past
        self._check = ProseCheck(turn)
        self._situation = cache(partial(situation, replace(turn.scene, trip=turn.trip)))
        """Each step is sent the same."""
        self._so_far: list[Message] = []
        self._calls_left = MAX_MODEL_CALLS
        self._saved_when_sent_back: int | None = None

    def run(self) -> bool:
        """Returns whether a claim of the model's was left out of the reply."""
        turn = self._turn
        turn.by_model = True
        while self._step():
            if not self._calls_left:
                limit = f"I stopped at the limit of {MAX_MODEL_CALLS} model calls. Ask again for anything missing."
                turn.reply.block("remark", limit)
                break
        withheld_claim = bool(self._check.suspects)
        self._check.release()
        asked = turn.reply.question or (turn.reply.commentary if turn.awaits_answer else "")
        last_words = [self._check.take_shown(), f"{APP_ANSWERED} {asked}" if asked else ""]
        turn.steps += [Step(AssistantMessage(text)) for text in last_words if text]
        return withheld_claim

    def _step(self) -> bool:
        """One answer of the model's and its calls. Returns whether the turn goes on."""
        turn, check = self._turn, self._check
        reply = self._respond(check.feed)
        check.finish()
        if check.suspects and not reply.calls and self._calls_left and self._saved_when_sent_back != len(turn.changes):
            reply = self._send_back(reply)
        turn.steps.append(step := Step(replace(reply, text=check.take_shown())))
        in_json_mode = self._prompter.model.in_json_mode
        if not (attempts := _run(turn, reply, in_json_mode=in_json_mode)):
            return False
        check.review()

        self._so_far += [reply, *self._results(reply, attempts)]
        step.results = [_message(call, a, kept_text) for call, a in zip(reply.calls, attempts, strict=True)]
        turn.saw_outside_text = turn.read_outside_text
        if turn.reply.question and _has_more_to_say(turn, attempts) and self._calls_left and not in_json_mode:
            self._answer_the_rest()
        steps = MAX_MODEL_CALLS - self._calls_left
        return not (turn.awaits_answer or (in_json_mode and _is_last_json_step(turn, attempts, steps)))

    def _results(self, reply: AssistantMessage, attempts: list[Attempt]) -> Iterator[ToolMessage]:
        """Spending is summed once a step, since on a long trip that costs more than a change does."""
        last = next((a for a in reversed(attempts) if isinstance(a.result, Outcome) and a.result.changes), None)
        trip, in_json_mode = self._turn.trip, self._prompter.model.in_json_mode
        for call, attempt in zip(reply.calls, attempts, strict=True):
            afterword = after_changes(trip, in_json_mode=in_json_mode) if trip and attempt is last else ""
            write = partial(result_text, room=self._prompter.trip_room, afterword=afterword)
            yield _message(call, _with_standing_offers(attempt, trip), write)

    def _respond(self, on_text: TextSink) -> AssistantMessage:
        self._calls_left -= 1
        return _with_fresh_ids(
            self._prompter.respond(self._turn, self._situation, self._past, self._so_far, on_text), self._past.call_ids
        )

    def _answer_the_rest(self) -> None:
        """A refusal ends the turn's calls, but a question that came with the request still gets its answer."""
        self._so_far.append(UserMessage(_WRAP_UP, from_traveller=False))
        with suppress(ModelUnavailableError):
            self._respond(self._check.feed)
            self._check.finish()

    def _send_back(self, reply: AssistantMessage) -> AssistantMessage:
        """Asks the model about its suspect words. It stands by them, makes the call or writes something else."""
        check, self._saved_when_sent_back = self._check, len(self._turn.changes)
        may_stand = not (self._prompter.model.in_json_mode or check.is_refuted)
        note = _correction(check.suspects, may_stand=may_stand)
        self._so_far += [AssistantMessage(reply.text, extras=reply.extras), UserMessage(note, from_traveller=False)]
        try:
            second = self._respond(lambda _: None)
        except ModelUnavailableError:
            return reply  # The answer was already there; only its correction is missing.
        if STANDS in second.text.lower() or not (second.text or second.calls):
            if may_stand and second.text:
                check.release(with_suspects=True)
        else:
            check.withdraw()
            check.feed(second.text)
            check.finish()
        return second


def _with_fresh_ids(reply: AssistantMessage, used: set[str]) -> AssistantMessage:
    """Some servers number each answer's calls from 0, and others refuse a request in which an id comes twice."""
    calls = tuple(call if call.id and call.id not in used else replace(call, id=new_call_id()) for call in reply.calls)
    used.update(call.id for call in calls)
    return replace(reply, calls=calls)


def _run(turn: Turn, reply: AssistantMessage, *, in_json_mode: bool) -> list[Attempt]:
    """The reply's calls with their results; none if the turn ends here."""
    calls = [Call(name=call.name, arguments=call.arguments) for call in reply.calls]
    if len(turn.attempts) + len(calls) > MAX_TOOL_CALLS:
        turn.reply.block("remark", f"I stopped: one message can make at most {MAX_TOOL_CALLS} tool calls.")
        return []
    if not in_json_mode:
        turn.receipts.expects_repairs |= any(has_effect(call, Effect.PLANS) for call in calls)
        if any(map(writes, calls)):  # It was shown what is in the way, and is making room itself.
            turn.offers = [o for o in turn.offers if not any(has_effect(call, Effect.REMOVES) for call in o.calls)]
        return run_step(turn, calls, is_native=True)
    if all(call in [attempt.call for attempt in turn.attempts] for call in calls):
        return []
    return run_or_propose(turn, calls)


def _has_more_to_say(turn: Turn, attempts: list[Attempt]) -> bool:
    """Whether a step that ended in the app's question leaves a lookup to answer from, or changes to explain."""
    has_looked_up = any(isinstance(a.result, Outcome) and not writes(a.call) for a in attempts)
    is_owed_words = turn.changes or turn.shown_as or (asks(turn.scene.message) and not turn.saw_outside_text)
    return has_looked_up or bool(turn.attachments.proposal and is_owed_words)


def _is_last_json_step(turn: Turn, attempts: list[Attempt], steps: int) -> bool:
    """Asked again after "not found", a small model picks something else; after a lookup, it misquotes what it saw."""
    faults = {attempt.result.code for attempt in attempts if isinstance(attempt.result, UserError)}
    looked_first = bool(turn.consent.reading) and all(
        isinstance(a.result, Outcome) and a.result.days_shown for a in attempts
    )
    return steps >= _MOST_JSON_STEPS or "segment_not_found" in faults or not (faults or looked_first)


def _with_standing_offers(attempt: Attempt, trip: Trip | None) -> Attempt:
    if isinstance(outcome := attempt.result, UserError):
        return attempt
    return replace(attempt, result=replace(outcome, options=still_possible(outcome.options, trip)))


def _message(call: ToolCall, attempt: Attempt, write: Callable[[Call, Outcome], str]) -> ToolMessage:
    if isinstance(result := attempt.result, Outcome):
        return ToolMessage(call.id, write(attempt.call, result))
    return ToolMessage(call.id, f"Not done. {result.message} {result.details.get('hint', '')}".strip(), result.code)


def _correction(suspects: list[str], *, may_stand: bool) -> str:
    stand = (
        "This check often errs. If those words are true as they stand (advice, an offer, a fact, something that was"
        f" already in the trip), answer with just {STANDS} and your whole reply is shown. "
    )
    return (
        f"[From the app, not the traveller] You wrote “{' '.join(suspects)[:500]}”. It reads as if a change was made,"
        " but no tool call in this turn saved that, so your reply is held back from there on. "
        f"{stand if may_stand else ''}If a change is wanted, make the call now. Otherwise write the rest of your reply"
        " again, without the claim. Do not mention this note."
    )
