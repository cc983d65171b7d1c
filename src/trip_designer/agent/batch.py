"""Running the calls of one model step, in an order that loses nothing when some are refused."""

from collections.abc import Sequence

from trip_designer.agent.asking import SKIPPED, put_to_traveller
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.tools.lookup import matching
from trip_designer.tools.refusals import Call
from trip_designer.tools.tool import Outcome

Results = dict[int, Outcome | UserError]
"""By the call's position in the batch."""


def run_batch(turn: Turn, given: Sequence[Call]) -> list[Attempt]:
    """Removals run last, and only if nothing was refused. A refusal with options is put to the traveller."""
    calls = dict(enumerate(_as_allowed(turn, call) for call in given))
    removals = {index: call for index, call in calls.items() if call.name == "remove_segment"}
    results = _run_in_order(turn, {index: call for index, call in calls.items() if index not in removals})

    if removals and (blocked := _cured_by_removals(turn, results)):
        together = turn.attempt(*removals.values(), *(calls[index] for index in blocked))
        results |= dict.fromkeys([*removals, *blocked], together)
    for index, call in removals.items():
        results[index] = results.get(index) or _reason_to_keep(call, results) or turn.attempt(call)

    attempts = [Attempt(call, results[index], step=len(turn.attempts)) for index, call in enumerate(given)]
    turn.attempts += attempts
    turn.say_warnings()
    put_to_traveller(turn, [Attempt(call, results[index]) for index, call in calls.items()])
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


def _run_in_order(turn: Turn, calls: dict[int, Call]) -> Results:
    results: Results = {}
    for index, call in calls.items():
        if any(calls[refused].name == "create_trip" for refused in _refused(results)):
            results[index] = UserError(SKIPPED, "It is for the new trip, which has not been created.")
            continue
        results[index] = turn.attempt(call)
        if call.name == "update_trip" and isinstance(results[index], Outcome):
            # New dates or a new budget may have made room for what came before.
            results |= {i: turn.attempt(calls[i]) for i in _refused(results, "outside_trip", "over_budget")}
    return results


def _refused(results: Results, *codes: str) -> list[int]:
    errors = {index: result for index, result in results.items() if isinstance(result, UserError)}
    return [index for index, error in errors.items() if error.code in codes or not codes]


def _cured_by_removals(turn: Turn, results: Results) -> list[int]:
    """The refused calls, if all that stands in their way is money or segments that the removals may clear."""
    blocked = _refused(results, "over_budget", "would_strand")
    return blocked if blocked == _refused(results) and turn.consent.outside_text != "this turn" else []


def _reason_to_keep(removal: Call, results: Results) -> UserError | None:
    if _refused(results) != _refused(results, SKIPPED):
        return UserError(SKIPPED, "It was left in place, because another part of the request did not go through.")
    target = removal.arguments.get("segment") if isinstance(removal.arguments, dict) else None
    if target and any(isinstance(r, Outcome) and r.data.get("segment_id") == target for r in results.values()):
        return UserError(SKIPPED, "It was left in place, because the same thing was to be added again.")
    return None
