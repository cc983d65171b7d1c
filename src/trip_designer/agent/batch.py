"""Running the calls of one model step, in an order that loses nothing when some are refused."""

from collections.abc import Sequence

from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.tools.lookup import matching
from trip_designer.tools.refusals import Call, NeedsApprovalError, RefusalError
from trip_designer.tools.tool import Outcome

SKIPPED = "skipped"


def run_batch(turn: Turn, calls: Sequence[Call]) -> list[Attempt]:
    """Removals run last, and only if nothing was refused. A refusal with options is put to the traveller."""
    safe = [_as_allowed(turn, call) for call in calls]
    removals = [index for index, call in enumerate(safe) if call.name == "remove_segment"]
    results = {index: turn.attempt(call) for index, call in enumerate(safe) if index not in removals}

    if removals and (swap := _unaffordable(turn, results)):
        together = turn.attempt(*(safe[index] for index in swap + removals))
        results |= dict.fromkeys(swap + removals, together)
    for index in sorted(set(removals) - set(results)):
        results[index] = _reason_to_skip(safe[index], list(results.values())) or turn.attempt(safe[index])

    attempts = [Attempt(call, results[index], step=len(turn.attempts)) for index, call in enumerate(calls)]
    turn.attempts += attempts
    _put_to_traveller(turn, [Attempt(call, results[index]) for index, call in enumerate(safe)])
    return attempts


def _as_allowed(turn: Turn, call: Call) -> Call:
    """Only an accepted option drops stranded segments, and "the hotel" to remove is the one that was there before."""
    if not isinstance(call.arguments, dict):
        return call
    if call.arguments.get("drop_stranded"):
        return call.but(drop_stranded=None)
    if call.name == "remove_segment" and turn.trip and isinstance(phrase := call.arguments.get("segment"), str):
        found = matching(turn.trip, phrase[:200], turn.scene.today, turn.memory.focus)
        return call.but(segment=found[0].id) if len(found) == 1 else call
    return call


def _unaffordable(turn: Turn, results: dict[int, Outcome | UserError]) -> list[int]:
    """The calls that lack only money, which the batch's removals may free."""
    refused = {index: result for index, result in results.items() if isinstance(result, UserError)}
    only_money = all(error.code == "over_budget" for error in refused.values())
    return list(refused) if only_money and turn.consent.outside_text != "this turn" else []


def _reason_to_skip(removal: Call, results: list[Outcome | UserError]) -> UserError | None:
    if any(isinstance(result, UserError) and result.code != SKIPPED for result in results):
        return UserError(SKIPPED, "It was left in place, because another part of the request did not go through.")
    target = removal.arguments.get("segment") if isinstance(removal.arguments, dict) else None
    if target and any(isinstance(result, Outcome) and result.data.get("segment_id") == target for result in results):
        return UserError(SKIPPED, "It was left in place, because the same thing was to be added again.")
    return None


def _put_to_traveller(turn: Turn, attempts: list[Attempt]) -> None:
    """Asks about one refusal. The other refused and skipped calls follow once it is settled."""
    refusals = [attempt.result for attempt in attempts if isinstance(attempt.result, RefusalError)]
    if any(refusal.code == "over_budget" for refusal in refusals):
        refusals = [refusal for refusal in refusals if not _is_unasked_budget(refusal)]
    if not refusals:
        return
    asked = next((refusal for refusal in refusals if refusal.options), refusals[0])
    failed = [attempt for attempt in attempts if isinstance(attempt.result, UserError)]
    waiting = [attempt.call for attempt in failed if attempt.result is not asked and attempt.result in refusals]
    malformed = any(not isinstance(a.result, RefusalError) and not _is_skipped(a) for a in failed)
    held_back = [] if malformed else [attempt.call for attempt in failed if _is_skipped(attempt)]
    turn.ask(asked, waiting + held_back)


def _is_unasked_budget(refusal: RefusalError) -> bool:
    return isinstance(refusal.cause, NeedsApprovalError) and refusal.cause.matter == "budget"


def _is_skipped(attempt: Attempt) -> bool:
    return isinstance(attempt.result, UserError) and attempt.result.code == SKIPPED
