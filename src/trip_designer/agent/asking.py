"""Putting a refusal to the traveller, and keeping what is needed to act on the answer."""

from collections.abc import Sequence
from functools import partial

from trip_designer.agent.answers import DECLINE
from trip_designer.agent.records import Pending
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.tools.refusals import Call, Matter, NeedsApprovalError, Option, RefusalError
from trip_designer.tools.segments import put_back
from trip_designer.trip.trip import Trip

SKIPPED = "skipped"
"""The code of a call that was held back because of another."""

_GRANTED_BY_ACCEPTING: dict[str, Matter] = {"over_budget": "budget", "outside_trip": "dates", "would_strand": "removal"}


def put_to_traveller(turn: Turn, attempts: list[Attempt]) -> None:
    """Asks about one of a batch's refusals. Its other refused and skipped calls follow once that is settled."""
    failed = [(a.call, a.result) for a in without_workarounds(attempts) if isinstance(a.result, UserError)]
    refusals = [error for _, error in failed if isinstance(error, RefusalError)]
    if not refusals:
        return
    asked = next((refusal for refusal in refusals if refusal.options), refusals[0])
    all_sound = all(isinstance(error, RefusalError) or error.code == SKIPPED for _, error in failed)
    then = [call for call, error in failed if error is not asked and (all_sound or isinstance(error, RefusalError))]
    ask(turn, asked, then)


def without_workarounds(attempts: list[Attempt]) -> list[Attempt]:
    """Less the model's own unasked raise or extension, where another refusal offers the exact one."""
    errors = [attempt.result for attempt in attempts if isinstance(attempt.result, UserError)]
    offered = {_matter(error) for error in errors if error.code in ("over_budget", "outside_trip")}
    workarounds = [error for error in errors if error.code == "needs_approval" and _matter(error) in offered]
    return [attempt for attempt in attempts if attempt.result not in workarounds]


def ask(turn: Turn, refusal: RefusalError, then: Sequence[Call]) -> None:
    """Ends the turn with the refusal's question."""
    removals = _take_back_half_a_swap(turn, refusal)
    unchanged = "" if turn.changes else "Nothing was changed."
    turn.reply.block("remark", " ".join(filter(None, (refusal.cause.message, unchanged, refusal.question))))
    labels = [option.label for option in refusal.options]
    turn.extras["options"] = [*labels, DECLINE] if len(labels) == 1 else labels
    if labels:
        turn.memory.pending = Pending(
            code=refusal.code,
            trip_id=turn.trip.id if turn.trip else None,
            options=[Option(label=option.label, calls=removals + option.calls) for option in refusal.options],
            refused=removals + refusal.calls,
            then=list(then),
            consent=turn.consent,
            grants=_matter(refusal),
            stakes=stakes(turn.trip, _matter(refusal)),
        )


def stakes(trip: Trip | None, grants: Matter | None) -> str:
    """What an offer rests on: the trip's dates, or all of it when money or segments are to be given up."""
    if trip is None:
        return ""
    return f"revision {trip.revision}" if grants in ("budget", "removal") else f"{trip.start_date}/{trip.end_date}"


def _matter(error: UserError) -> Matter | None:
    cause = error.cause if isinstance(error, RefusalError) else error
    return cause.matter if isinstance(cause, NeedsApprovalError) else _GRANTED_BY_ACCEPTING.get(cause.code)


def _take_back_half_a_swap(turn: Turn, refusal: RefusalError) -> list[Call]:
    """A model that makes one call a step has removed the old hotel by the time that the new one is refused."""
    removed = {
        attempt.result.changes[0].segment_id
        for attempt in turn.attempts
        if attempt.call.name == "remove_segment" and not isinstance(attempt.result, UserError)
    }
    wanted = {call.name for call in refusal.calls}
    before = turn.scene.trip.segments if turn.scene.trip else ()
    lost = [segment for segment in before if segment.id in removed and f"add_{segment.kind}" in wanted]
    if not lost or isinstance(turn.apply(partial(put_back, lost)), UserError):
        return []
    return [Call(name="remove_segment", arguments={"segment": segment.id}) for segment in lost]
