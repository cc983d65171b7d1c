"""The open question: putting a refusal or a proposal to the traveller, and acting on the answer."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from trip_designer.agent.calls import asks, has_effect, in_groups, subject, writes
from trip_designer.agent.memory import ANSWER, Question, Topic
from trip_designer.agent.reading import Reading, Scene
from trip_designer.agent.records import Proposal
from trip_designer.agent.turn import Attempt, Result, Run, Turn
from trip_designer.errors import UserError
from trip_designer.text import at_most, fold, listed
from trip_designer.tools.call import Call, Option
from trip_designer.tools.refusals import EXTEND, Matter, NeedsApprovalError, RefusalError
from trip_designer.tools.segments import put_back
from trip_designer.tools.tool import Effect, Outcome
from trip_designer.trip.trip import Trip

_EVERYTHING: frozenset[Matter] = frozenset(get_args(Matter))
_GRANTED_BY_ACCEPTING: dict[str, frozenset[Matter]] = {
    "over_budget": frozenset({"budget"}),
    "would_strand": frozenset({"removal"}),
}
_MOST_LINES_PROPOSED = 12
_LONGEST_LABEL = 80
_SHORTEST_TELLING_WORD = 4
_SAVE = "Yes, save it"
_DECLINED = "All right. Nothing was changed."


def save_or_ask(turn: Turn, calls: Sequence[Call]) -> Result:
    """Saves the calls as one change, or puts their refusal to the traveller. The result is that of the last group."""
    result: Result = Outcome(turn.trip)
    waiting = list(calls)
    for group in in_groups(calls):
        result, waiting = turn.attempt(group), waiting[len(group) :]
        if isinstance(result, RefusalError):
            ask(turn, result, waiting)
        if isinstance(result, UserError):
            break
    return result


def ask(turn: Turn, refusal: RefusalError, then: Sequence[Call] = ()) -> None:
    """Ends the turn with the refusal's question. The calls in `then` follow whichever option is accepted."""
    if isinstance(cause := refusal.cause, NeedsApprovalError):
        propose(turn, [*refusal.calls, *then], cause.message, refusal.options[0].label)
        return
    if turn.shown_as and refusal.code == "outside_trip":
        refusal = _about_a_pasted_date(turn, refusal)
    removals = _take_back_half_a_swap(turn, refusal)
    waiting = list(filter(None, map(subject, [*refusal.calls, *then])))
    unchanged = f"Not saved yet: {listed(waiting[:_MOST_LINES_PROPOSED])}." if len(waiting) > 1 else ""
    unchanged = unchanged if turn.changes else "Nothing was changed."
    turn.reply.end_with("remark", " ".join(filter(None, (cause.message, unchanged, refusal.question))))
    calls = [*removals, *map(turn.with_ids, [*refusal.calls, *then])]
    options = [
        Option(label=option.label, calls=[*removals, *map(turn.with_ids, [*option.calls, *then])])
        for option in refusal.options
    ]
    grants = _GRANTED_BY_ACCEPTING.get(refusal.code, frozenset())
    if options:
        question = Question(code=refusal.code, text=refusal.message, calls=calls, options=options, grants=grants)
        _pose(turn, question)
    else:
        turn.awaits_answer = True
    turn.memory.topic = Topic(kind="refused", calls=calls)


def _about_a_pasted_date(turn: Turn, refusal: RefusalError) -> RefusalError:
    """A booking's date is no slip, so only a longer trip is offered. The import's same reason is not said twice."""
    reason = f": {refusal.cause.message}"
    turn.lookups = [replace(lookup, text=lookup.text.replace(reason, ".")) for lookup in turn.lookups]
    longer = [option for option in refusal.options if option.label.startswith(EXTEND)]
    return RefusalError(refusal.cause, refusal.calls, _shall_i(longer), longer) if longer else refusal


def propose(turn: Turn, given: Sequence[Call], preface: str = "", label: str = _SAVE) -> None:
    """Shows the receipts that the calls would get. Calls that would be refused get their refusal instead."""
    calls = list(map(turn.with_ids, given))
    result = turn.rehearse(calls)
    if isinstance(result, UserError) or not result.changes:
        turn.attempts += [Attempt(call, result) for call in calls]
        turn.save(turn.draft(), [Run(calls, result)])
        if isinstance(result, RefusalError):
            ask(turn, result)
        return
    changes = result.changes
    if len(changes) > _MOST_LINES_PROPOSED:  # A plan's many stops must not hide a change to the brief or the dates.
        changes = sorted(changes, key=lambda change: change.segment_id is not None)
    does_more = len({change.action for change in changes}) > 1  # Than the one deed that a label names.
    _show_proposal(turn, calls, [change.summary for change in changes], preface, _SAVE if does_more else label)


def add_to_proposal(turn: Turn, given: Sequence[Call]) -> bool:
    """Makes a model's further changes part of this turn's proposal, if they work and every line can be shown."""
    question = turn.memory.question
    if question is None or question.kind != "proposal" or turn.scene.memory.question == question:
        return False
    calls = [*question.calls, *map(turn.with_ids, given)]
    if isinstance(result := turn.rehearse(calls), UserError) or len(result.changes) > _MOST_LINES_PROPOSED:
        return False
    turn.reply.withdraw_question()
    _show_proposal(turn, calls, [change.summary for change in result.changes], question.preface, _SAVE)
    return True


def _show_proposal(turn: Turn, calls: list[Call], summaries: list[str], preface: str, label: str) -> None:
    lines = at_most(summaries, _MOST_LINES_PROPOSED, "and {} more")
    text = f"{preface} {'This part is' if turn.changes else 'This is'} not saved yet. Shall I go ahead?".strip()
    shown = "\n".join(f"- {line}" for line in lines)
    turn.reply.end_with("remark", text)
    turn.reply.end_with("proposal", shown)
    turn.attachments.proposal = Proposal(summaries=summaries)
    question = Question(
        kind="proposal",
        text=f"{text}\n{shown}",
        calls=calls,
        preface=preface,
        options=[Option(label=label if len(label) <= _LONGEST_LABEL else _SAVE, calls=calls)],
        grants=_EVERYTHING,
    )
    _pose(turn, question)
    turn.memory.topic = Topic(kind="refused", calls=calls)


def ask_which(turn: Turn, text: str, choices: Sequence[Option]) -> None:
    """Asks which of several things in the trip a request was about."""
    _pose(turn, Question(kind="missing", code="ambiguous", missing="segment", text=text, options=list(choices)))
    turn.memory.topic = Topic(kind="refused")


def offer(turn: Turn, options: list[Option]) -> None:
    """Asks whether to go on from what was saved, as in moving the booked things along with the trip."""
    text, prose = _shall_i(options), turn.reply.prose_text
    turn.reply.block("remark", "" if _asks_about(prose, options) else text)
    _pose(turn, Question(kind="offer", text=text, options=options, in_models_words=asks(prose)))


def _shall_i(options: Sequence[Option]) -> str:
    return f"Shall I {listed((option.label[0].lower() + option.label[1:] for option in options), 'or')}?"


def _asks_about(prose: str, options: Sequence[Option]) -> bool:
    """A model is told to ask about an offer, but its question may be about something else."""
    asked = {
        word for sentence in re.split(r"(?<=[.!?。？\n])", prose) if asks(sentence) for word in fold(sentence).split()
    }
    return any(len(word) >= _SHORTEST_TELLING_WORD and word in asked for o in options for word in fold(o.label).split())


def clicked(scene: Scene) -> int | None:
    """The number of the option whose label or number the message is; 0 for the one that declines."""
    if (question := scene.memory.question) is None:
        return None
    said = fold(scene.message)
    for number, (label, button) in enumerate(zip(question.labels, question.buttons, strict=True), 1):
        if said in (fold(label), fold(button), str(number)):
            return number if number <= len(question.options) else 0
    return None


def answer(turn: Turn, number: object) -> Result:
    """Carries out an option of the question that the traveller has seen. 0 declines it; anything else asks again."""
    question = turn.scene.memory.question
    assert question
    turn.answered = True
    if number == 0:
        turn.reply.block("remark", _DECLINED)
        return Outcome(turn.trip)
    if not isinstance(number, int) or not 0 < number <= len(question.options):
        turn.keep_question_open()
        several = len(question.options) > 1
        turn.reply.block("remark", f"Which one: {listed(question.labels, 'or')}?" if several else question.text)
        return Outcome(turn.trip)

    option = question.options[number - 1]
    turn.accepted = question.consent.model_copy(update={"message": f"{question.consent.message}\n{option.label}"})
    result: Result = Outcome(turn.trip)
    if question.stakes == _trip_version(turn.trip, question):
        turn.accepted = turn.accepted.granting(*question.grants)
        result = save_or_ask(turn, option.calls)
    elif question.kind == "refusal":  # The trip has changed under the question, so the request is judged afresh.
        result = save_or_ask(turn, question.calls)
    else:
        propose(turn, option.calls, "The trip has changed since I asked.", option.label)
    turn.accepted = None
    return result


def answer_for_traveller(turn: Turn, call: Call) -> Result:
    """A language model's `answer_question`. Its own questions end its turn, so it can never answer one of those."""
    question, number = turn.scene.memory.question, call.get("option")
    number = int(number) if isinstance(number, str) and number.isdecimal() and len(number) < 3 else number
    if question is None or any(a.call.name == ANSWER and isinstance(a.result, Outcome) for a in turn.attempts):
        return UserError("no_question", "No question is open.")
    if type(number) is not int or not 0 <= number <= len(question.options):
        return UserError("invalid_arguments", f"option must be a number from 0 to {len(question.options)}.")
    if number == 0:
        turn.answered = True
        turn.lookups.append(declined := Outcome(turn.trip, text=_DECLINED))
        return declined
    if turn.saw_outside_text or _rules_out_a_yes(turn.reading):
        answer(turn, None)
        return UserError("needs_approval", "Only the traveller can accept now, so I have asked them again.")
    return answer(turn, number)


def _rules_out_a_yes(reading: Reading) -> bool:
    """The reader is sure that the message declines, or that it only looks something up."""
    declines = Call(name=ANSWER, arguments={"option": 0}) in reading.calls
    return reading.sure and bool(reading.calls) and (declines or not any(map(writes, reading.calls)))


def _pose(turn: Turn, question: Question) -> None:
    turn.pose(question.model_copy(update={"stakes": _trip_version(turn.trip, question)}))


def _trip_version(trip: Trip | None, question: Question) -> str:
    """What the options rest on: the trip's dates, or all of it when money or segments may be given up."""
    if trip is None:
        return ""
    return f"revision {trip.revision}" if question.grants - {"dates"} else f"{trip.start_date}/{trip.end_date}"


def _take_back_half_a_swap(turn: Turn, refusal: RefusalError) -> list[Call]:
    """A model that makes one call a step has removed the old hotel by the time that the new one is refused."""
    removed = {
        change.segment_id
        for attempt in turn.attempts
        if has_effect(attempt.call, Effect.REMOVES) and isinstance(attempt.result, Outcome)
        for change in attempt.result.changes
    }
    wanted = {call.name for call in refusal.calls}
    before = turn.scene.trip.segments if turn.scene.trip else ()
    lost = [segment for segment in before if segment.id in removed and f"add_{segment.kind}" in wanted]
    if not lost:
        return []
    draft = turn.draft(guarded=False)
    turn.save(draft, [Run([], draft.apply(partial(put_back, lost)))])
    return [Call(name="remove_segment", arguments={"segment": segment.id}) for segment in lost]
