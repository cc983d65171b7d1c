"""The loop: ask the language model, run its calls, show it the results, until it has nothing more to do."""

from collections.abc import Sequence
from dataclasses import replace

from trip_designer.agent.asking import propose
from trip_designer.agent.batch import run_step
from trip_designer.agent.calls import writes
from trip_designer.agent.claims import ProseCheck
from trip_designer.agent.doubts import is_doubtful
from trip_designer.agent.memory import ANSWER, Consent, Question
from trip_designer.agent.prompting import APP_ANSWERED, Prompter
from trip_designer.agent.records import RememberedTurn
from trip_designer.agent.situation import result_text
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.models.base import (
    AssistantMessage,
    Message,
    ModelUnavailableError,
    Reply,
    Step,
    ToolMessage,
    UserMessage,
)
from trip_designer.models.completion import new_call_id
from trip_designer.tools.refusals import Call, Option
from trip_designer.tools.tool import Outcome

MAX_MODEL_CALLS = 8
MAX_TOOL_CALLS = 100
_MOST_JSON_STEPS = 3
_LONGEST_SUGGESTION = 400
_LONGEST_YES = 60


def run_loop(turn: Turn, prompter: Prompter, past: Sequence[RememberedTurn]) -> None:
    turn.consent = _consent(turn)
    so_far: list[Message] = []
    used_ids = {call.id for each in past for step in each.steps for call in step.message.calls}
    sent_back: ProseCheck | None = None
    for number in range(1, MAX_MODEL_CALLS + 1):
        check = ProseCheck(turn)
        try:
            reply = _with_fresh_ids(prompter.respond(turn, past, so_far, check.feed), used_ids)
        except ModelUnavailableError:
            if not (sent_back and turn.withheld_claim):
                raise
            reply = Reply()  # The answer was already there; only its correction is missing.
        check.finish()
        if sent_back and not reply.calls and not reply.text:
            sent_back.release()
            break

        turn.withheld_claim = bool(check.false_claims) and not reply.calls
        said = AssistantMessage(reply.text, reply.calls, reply.extras)
        if turn.withheld_claim and sent_back is None and number < MAX_MODEL_CALLS:
            sent_back = check
            turn.reply.end_prose()
            turn.steps.append(Step(message=replace(said, text=check.shown)))
            so_far += [said, UserMessage(_correction(check), from_traveller=False)]
            continue
        check.release()
        turn.steps.append(step := Step(message=replace(said, text=check.shown)))
        attempts = _run(turn, reply, in_json_mode=prompter.model.in_json_mode)
        if not attempts:
            break

        results = list(zip(reply.calls, attempts, strict=True))
        # Spending is summed once a step, since on a long trip that costs more than a change does.
        last = next((a for a in reversed(attempts) if not isinstance(a.result, UserError) and a.result.changes), None)
        so_far += [said, *(_result(call.id, a, prompter.trip_room, with_spending=a is last) for call, a in results)]
        step.results = [_result(call.id, attempt, room=None) for call, attempt in results]
        if turn.read_outside_text:
            turn.consent = turn.consent.model_copy(update={"outside_text": "this turn"})
        if turn.awaits_answer or (prompter.model.in_json_mode and _is_last_json_step(turn, attempts, number)):
            break
    else:
        limit = f"I stopped at the limit of {MAX_MODEL_CALLS} model calls. Ask again for anything missing."
        turn.reply.block("remark", limit)
    if turn.awaits_answer:
        turn.steps.append(Step(message=AssistantMessage(f"{APP_ANSWERED} {turn.reply.remarks}")))


def _consent(turn: Turn) -> Consent:
    scene, reading = turn.scene, turn.reading
    imported_notes = scene.trip and any(each.source_id and each.notes for each in scene.trip.purchases)
    read_earlier = imported_notes or any(each.read_outside_text for each in scene.history)
    agreed = _suggestion_agreed_to(turn)
    return Consent(
        message=f"{agreed} {scene.message}".strip(),
        reading=[call for call in reading.calls if writes(call) and call.name != ANSWER],
        sure=reading.sure and not reading.missing and not agreed,
        topic=scene.memory.topic.segment_ids if scene.memory.topic else [],
        outside_text="earlier" if read_earlier else "none",
    )


def _suggestion_agreed_to(turn: Turn) -> str:
    """The model's last words, if they asked something and this message is a plain yes: they are now the request."""
    scene = turn.scene
    asked = scene.history[-1].commentary[-_LONGEST_SUGGESTION:] if scene.history else ""
    if scene.memory.question or "?" not in asked or len(scene.message) > _LONGEST_YES:
        return ""
    question = Question(kind="offer", text=asked, options=[Option(label="Yes", calls=[])])
    reading = turn.reader.read(replace(scene, memory=scene.memory.model_copy(update={"question": question})))
    return asked if reading.sure and list(reading.calls) == [Call(name=ANSWER, arguments={"option": 1})] else ""


def _with_fresh_ids(reply: Reply, used: set[str]) -> Reply:
    """Some servers number each answer's calls from 0, and others refuse a request in which an id comes twice."""
    calls = tuple(call if call.id and call.id not in used else replace(call, id=new_call_id()) for call in reply.calls)
    used.update(call.id for call in calls)
    return replace(reply, calls=calls)


def _run(turn: Turn, reply: Reply, *, in_json_mode: bool) -> list[Attempt]:
    """The reply's calls with their results; none if the turn ends here."""
    calls = [Call(name=call.name, arguments=call.arguments) for call in reply.calls]
    if len(turn.attempts) + len(calls) > MAX_TOOL_CALLS:
        turn.reply.block("remark", f"I stopped: one message can make at most {MAX_TOOL_CALLS} tool calls.")
        return []
    if not in_json_mode:
        return run_step(turn, calls)
    if all(call in [attempt.call for attempt in turn.attempts] for call in calls):
        return []
    if not is_doubtful(turn, calls):
        return run_step(turn, calls)
    if changes := [call for call in calls if writes(call) and call.name != ANSWER]:
        propose(turn, changes)
    elif question := turn.scene.memory.question:
        turn.keep_question_open()
        turn.reply.block("remark", question.text)
    return []


def _is_last_json_step(turn: Turn, attempts: list[Attempt], steps: int) -> bool:
    """Asked again after "not found", a small model picks something else; after a lookup, it misquotes what it saw."""
    faults = {attempt.result.code for attempt in attempts if isinstance(attempt.result, UserError)}
    looked_first = bool(turn.consent.reading) and all(
        isinstance(a.result, Outcome) and a.result.is_a_look for a in attempts
    )
    return steps >= _MOST_JSON_STEPS or "segment_not_found" in faults or not (faults or looked_first)


def _result(call_id: str, attempt: Attempt, room: int | None, *, with_spending: bool = False) -> ToolMessage:
    if isinstance(error := attempt.result, UserError):
        return ToolMessage(call_id, f"Not done. {error.message} {error.figures.get('hint', '')}".strip(), error.code)
    return ToolMessage(call_id, result_text(attempt.call, error, room, with_spending=with_spending))


def _correction(check: ProseCheck) -> str:
    seen = "The traveller has seen only what you wrote before that" if check.shown.strip() else "None of it was shown"
    return (
        f"[From the app, not the traveller] You wrote “{' '.join(check.false_claims)[:500]}”, but no tool call in this"
        f" turn saved that. {seen}. If the change is wanted, make the call now. Otherwise go on without the claim;"
        " if it was saved in an earlier turn, say that it was. Do not mention this note."
    )
