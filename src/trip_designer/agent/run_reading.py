"""Doing what the reader found in a message, which is saved whole or not at all."""

from collections.abc import Sequence

from trip_designer.agent.asking import answer, ask_which, propose, save_or_ask
from trip_designer.agent.batch import run_step
from trip_designer.agent.calls import has_effect, writes
from trip_designer.agent.memory import ANSWER, Question, Topic
from trip_designer.agent.reading import Reading
from trip_designer.agent.turn import Turn
from trip_designer.errors import UserError
from trip_designer.exchange.placing.new_trip import UNKNOWN
from trip_designer.tools.call import Call
from trip_designer.tools.refusals import RefusalError
from trip_designer.tools.tool import Effect, Outcome


def follow(turn: Turn, reading: Reading) -> None:
    """Does what the reader found in the message."""
    calls = list(reading.calls)
    if calls and calls[0].name == ANSWER:
        number = calls.pop(0).get("option")
        turn.answered = True
        goes_on = number == 0 and (calls or reading.text)
        if turn.scene.memory.question and not goes_on:
            result = answer(turn, number if reading.sure or number == 0 else None)
            if turn.awaits_answer or isinstance(result, UserError):
                return
    turn.memory.speaker = reading.speaker or turn.memory.speaker
    if reading.opens:
        turn.open(reading.opens)
    _carry_out(turn, reading, calls)
    if reading.afterwards and turn.trip:
        turn.reply.block("remark", reading.afterwards(turn.trip))


def _carry_out(turn: Turn, reading: Reading, calls: list[Call]) -> None:
    if reading.options:
        ask_which(turn, reading.text, reading.options)
    elif reading.missing:
        calls = list(map(turn.with_ids, calls))
        turn.pose(Question(kind="missing", text=reading.text, calls=calls, missing=reading.missing))
        turn.memory.topic = Topic(kind="refused", calls=calls)
    elif not reading.sure and any(map(writes, calls)):
        is_about_a_new_trip = any(has_effect(call, Effect.CREATES_TRIP) for call in calls)
        for lookup in [call for call in calls if not (writes(call) or is_about_a_new_trip)]:
            turn.attempt([lookup])
        propose(turn, list(filter(writes, calls)), reading.text)
        return
    else:
        run_whole(turn, calls)
        if reading.about and not turn.changes and not turn.awaits_answer:
            turn.memory.topic = Topic(kind="question", calls=calls, segment_ids=list(reading.about))
    turn.reply.block("remark", reading.text)
    turn.suggestions = list(reading.suggestions)


def ask_where_an_import_goes(turn: Turn) -> None:
    """A pasted plan may make a trip without saying where it is. The answer completes a change of destination."""
    is_new = any(change.action == "created" for change in turn.changes)
    if is_new and turn.trip and turn.trip.destination == UNKNOWN and not turn.awaits_answer:
        follow(turn, Reading([Call(name="update_trip")], text="Where is this trip?", missing="destination"))


def run_whole(turn: Turn, calls: Sequence[Call]) -> None:
    """The changes first, so that the lookups see them."""
    changes = [call for call in calls if writes(call)]
    if _one_add_is_outside_the_trip(turn, changes):
        run_step(turn, changes)
    elif isinstance(save_or_ask(turn, changes), Outcome):
        for call in calls:
            if not writes(call) and not turn.awaits_answer:
                save_or_ask(turn, [call])


def _one_add_is_outside_the_trip(turn: Turn, calls: list[Call]) -> bool:
    """Whether one of several additions is outside the trip. The others are then saved while it is asked about."""
    if not (turn.trip and len(calls) > 1 and all(has_effect(call, Effect.ONLY_ADDS) for call in calls)):
        return False
    together = turn.rehearse(calls)
    return isinstance(together, RefusalError) and together.code == "outside_trip"
