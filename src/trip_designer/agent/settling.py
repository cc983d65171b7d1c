"""Acting on the traveller's answer to a refusal, with no model call."""

from trip_designer.agent.answers import chosen_option
from trip_designer.agent.asking import ask, stakes
from trip_designer.agent.batch import run_batch
from trip_designer.agent.records import Pending
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.text import listed
from trip_designer.tools.refusals import Option, RefusalError


def settles_refusal(turn: Turn) -> bool:
    """Whether the message was such an answer: "yes", "the second", a click or a no."""
    pending = turn.scene.memory.pending
    if pending is None or pending.trip_id != (turn.trip.id if turn.trip else None):
        return False
    answer = chosen_option(turn.scene.message, pending)
    if isinstance(answer, Option):
        _carry_out(turn, answer, pending)
    elif answer == "declined":
        turn.reply.block("remark", "All right. Nothing was changed.")
    elif answer == "unclear":
        turn.memory.pending = pending
        turn.extras["options"] = labels = [option.label for option in pending.options]
        turn.reply.block("remark", f"Which one: {listed(labels, 'or')}?")
    return answer is not None


def _carry_out(turn: Turn, option: Option, pending: Pending) -> None:
    """If the trip has changed under the offer, the request is judged afresh instead."""
    stands = pending.stakes == stakes(turn.trip, pending.grants)
    calls = option.calls if stands else pending.refused
    turn.consent = pending.consent.granting(pending.grants if stands else None)
    result = turn.attempt(*calls)
    turn.attempts += [Attempt(call, result) for call in calls]
    if isinstance(result, RefusalError):
        ask(turn, result, pending.then)
    elif not isinstance(result, UserError):
        turn.consent = pending.consent
        run_batch(turn, pending.then)
