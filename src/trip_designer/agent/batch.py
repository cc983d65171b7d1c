"""Running one step of a model's calls, so that nothing is lost when part of it is refused."""

from collections.abc import Sequence
from contextlib import suppress

from trip_designer.agent.asking import add_to_proposal, answer_for_traveller, ask
from trip_designer.agent.calls import has_effect, in_groups, writes
from trip_designer.agent.language import set_language
from trip_designer.agent.making_room import SUPERSEDED, unasked_resizings
from trip_designer.agent.memory import ANSWER, SET_LANGUAGE
from trip_designer.agent.turn import Attempt, Result, Run, Turn, run_or_error
from trip_designer.errors import UserError
from trip_designer.text import fold
from trip_designer.tools.brief import update_brief
from trip_designer.tools.call import Call
from trip_designer.tools.draft import Draft
from trip_designer.tools.lookup import find_part
from trip_designer.tools.refusals import NeedsApprovalError, RefusalError
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Effect, NoTripError, Outcome

SKIPPED = "skipped"
"""The code of a call that was held back because of another."""
PROPOSED = "proposed"
"""The code of a call that has joined a proposal."""
KEPT_FOR_LATER = "no_trip_yet"
"""The code of a note for the brief of a trip that is still to be chosen."""
NO_GUIDE = ("no_places", "unknown_destination")
"""The codes of a lookup or a plan for a place that our sources lack."""
_MOST_EARLY_NOTES = 10


def run_step(turn: Turn, given: Sequence[Call], *, is_native: bool = False) -> list[Attempt]:
    """A model's calls, each with a result of its own. Whatever was refused becomes one question.

    A model with native tool calling is trusted to work around its own failed lookups, and to add to a proposal.
    """
    step, results = len(turn.attempts), list[Result]()
    calls = [_as_allowed(turn, call) for call in given if call.name != SET_LANGUAGE]
    languages = {at: set_language(turn, c.get("language")) for at, c in enumerate(given) if c.name == SET_LANGUAGE}
    for group in in_groups(calls):
        if turn.awaits_answer:
            results += _held_back(turn, group, is_native=is_native)
        elif group[0].name == ANSWER:
            results.append(answer_for_traveller(turn, group[0]))
        else:
            results += _run_group(turn, group, is_native=is_native)
    for at, result in languages.items():
        results.insert(at, result)
    attempts = [Attempt(call, result, step) for call, result in zip(given, results, strict=True)]
    turn.attempts += [attempt for attempt in attempts if attempt.call.name != SET_LANGUAGE]
    return attempts


def _as_allowed(turn: Turn, call: Call) -> Call:
    """Only an accepted option drops stranded segments, and "the hotel" to remove is the one that was there before."""
    if call.name in TOOLS and (reserved := [name for name in TOOLS[call.name].needs_approval if call.get(name)]):
        return call.but(**dict.fromkeys(reserved))
    if has_effect(call, Effect.REMOVES) and turn.trip and isinstance(phrase := call.get("segment"), str):
        with suppress(UserError):
            return call.but(segment=find_part(phrase[:200], turn.context, turn.trip.purchases).id)
    return call


def _held_back(turn: Turn, calls: list[Call], *, is_native: bool) -> list[Result]:
    changes = [call for call in calls if call.name in TOOLS and writes(call)]
    is_proposed = is_native and changes and add_to_proposal(turn, changes)
    proposed = UserError(PROPOSED, "It is part of the proposal that the traveller is shown.")
    waiting = UserError(SKIPPED, "It has to wait for the answer to the question.")
    return [proposed if is_proposed and call in changes else waiting for call in calls]


def _run_group(turn: Turn, calls: list[Call], *, is_native: bool) -> list[Result]:
    """Removals follow the other changes, and run only if none of those failed. A capable model's lookups see them."""
    draft, results = turn.draft(calls), unasked_resizings(turn, calls)
    order = sorted(range(len(calls)), key=lambda index: _turn_to_run(calls[index], is_native=is_native))
    for index in order:
        if index not in results:
            relevant = {
                at: result for at, result in results.items() if not (is_native and _is_aside(calls[at], result))
            }
            reason = _reason_not_to_run(calls[index], calls, relevant)
            results[index] = reason or run_or_error(draft, [calls[index]])
        if is_native:
            results[index] = _for_the_model(turn, calls[index], results[index])
    retried, together = _try_together(draft, calls, results)
    if together:
        results |= dict.fromkeys(retried, together)

    # What ran together ran last, and is told once.
    runs = [[index] for index in order if index not in retried] + ([retried] if retried else [])
    saved = turn.save(draft, [Run([calls[index] for index in run], results[run[0]]) for run in runs])
    if isinstance(together, RefusalError):
        ask(turn, together)
    final = {index: result for run, result in zip(runs, saved, strict=True) for index in run}
    return [final[index] for index in range(len(calls))]


def _is_aside(call: Call, result: Result) -> bool:
    """Whether a call, even if it failed, cannot be the other half of a swap: a note, a to-do, a held-back budget."""
    cause = result.cause if isinstance(result, RefusalError) else None
    is_for_budget = isinstance(cause, NeedsApprovalError) and cause.matter == "budget"
    return call.name == update_brief.name or call.get("list") in ("todo", "packing") or is_for_budget


def _turn_to_run(call: Call, *, is_native: bool) -> tuple[bool, bool]:
    return is_native and not writes(call), has_effect(call, Effect.REMOVES)


def _for_the_model(turn: Turn, call: Call, result: Result) -> Result:
    """Failures that are not the traveller's business: a lookup of a name that they never said, or an early note."""
    if isinstance(result, RefusalError) and not writes(call):
        said = set(fold(turn.scene.message).split())
        names = [fold(str(call.get(name) or "").partition(",")[0]).split() for name in ("near", "destination", "day")]
        if not any(said.issuperset(words) for words in names if words):
            return UserError(result.code, result.message)
    if isinstance(result, UserError) and result.code == "unknown_destination":  # The spelling is the model's.
        result = UserError(result.code, result.message.replace("Check the spelling, or name", "Name"), **result.details)
    needs_a_guide = not writes(call) or has_effect(call, Effect.PLANS)
    if needs_a_guide and isinstance(result, UserError) and result.code in NO_GUIDE and "hint" not in result.details:
        return UserError(result.code, result.message, hint="If you know the place, go on from your own knowledge.")
    if isinstance(result, NoTripError) and call.name == update_brief.name:
        turn.memory.early_brief = [*turn.memory.early_brief[-_MOST_EARLY_NOTES:], call]
        return UserError(KEPT_FOR_LATER, "There is no trip yet. Send it again with create_trip.")
    return result


def _reason_not_to_run(call: Call, calls: list[Call], results: dict[int, Result]) -> UserError | None:
    if call.name not in TOOLS:  # The executor knows more tools than a model is offered.
        return UserError("tool_not_found", f"There is no such tool. The tools are: {', '.join(TOOLS)}.")
    if has_effect(calls[0], Effect.CREATES_TRIP) and isinstance(results.get(0), UserError):
        return UserError(SKIPPED, "It is for the new trip, which has not been created.")
    if not has_effect(call, Effect.REMOVES):
        return None
    others = [result for index, result in results.items() if not has_effect(calls[index], Effect.REMOVES)]
    if any(isinstance(result, UserError) for result in others):
        return UserError(SKIPPED, "It was left in place, because another part of the request did not go through.")
    if any(isinstance(r, Outcome) and r.was_there and r.focus == call.get("segment") for r in others):
        return UserError("kept", "It was left in place, because the same thing was to be added again.")
    return None


def _try_together(draft: Draft, calls: list[Call], results: dict[int, Result]) -> tuple[list[int], Result | None]:
    """Runs the refused and waiting calls again as one change, and gives their indexes and their shared result.

    A swap may spend what its removal frees, and a later call may have made room for an earlier one. Where that does
    not help, no calls are given, and the result is the first refusal.
    """
    errors = {index: result for index, result in sorted(results.items()) if isinstance(result, UserError)}
    refusals = {index: error for index, error in errors.items() if isinstance(error, RefusalError)}
    if not refusals:
        return [], None
    waiting = [index for index, error in errors.items() if error.code == SKIPPED]
    all_sound = all(i in refusals or error.code in (SKIPPED, SUPERSEDED) for i, error in errors.items())
    held = sorted([*refusals, *(waiting if all_sound else [])])
    first = next(iter(refusals.values()))
    if len(calls) == 1 or _is_unasked_extension(first):
        return [], first
    together = run_or_error(draft, [calls[index] for index in held])
    if isinstance(together, Outcome) or (isinstance(together, RefusalError) and together.options):
        return held, together
    return [], first


def _is_unasked_extension(refusal: RefusalError) -> bool:
    return isinstance(refusal.cause, NeedsApprovalError) and refusal.cause.matter == "dates"
