"""The last words of a turn: what was asked for and not done."""

from trip_designer.agent.asking import without_workarounds
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.text import fold
from trip_designer.tools.refusals import RefusalError
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Outcome

_MOST_FAILURES_SAID = 8
_HARMLESS_WORDS = set(
    fold("done added moved removed updated your have been with that this trip itinerary great sure enjoy").split()
)


def close(turn: Turn) -> None:
    looks = [a.result for a in turn.attempts if isinstance(a.result, Outcome) and a.result.is_a_look]
    if looks and not turn.reply.has_prose and not (turn.changes and turn.attempts[-1].result is not looks[-1]):
        turn.reply.block("remark", "\n\n".join(dict.fromkeys(look.text for look in looks)))

    failures = without_workarounds(_unmended(turn.attempts))
    lines = dict.fromkeys(filter(None, (_not_done(attempt, turn) for attempt in failures)))
    turn.reply.block("remark", "\n".join(list(lines)[:_MOST_FAILURES_SAID]))

    if turn.changes:
        turn.reply.block("remark", "Nothing else was changed." if _claimed_more(turn) and not failures else "")
    elif turn.awaits_answer:
        return
    elif turn.withheld_claims or any(_writes(attempt) for attempt in failures):
        turn.reply.block("remark", "Nothing was changed.")
    elif not turn.reply.text:
        turn.reply.block("remark", "I have no answer to that, and nothing was changed. Could you put it another way?")


def _unmended(attempts: list[Attempt]) -> list[Attempt]:
    """Failed calls, less those that the model went on to correct."""
    failures: list[Attempt] = []
    for attempt in attempts:
        corrected = [f for f in failures if attempt.corrects(f) and not isinstance(f.result, RefusalError)]
        if corrected:
            failures.remove(min(corrected, key=lambda failure: failure.subject != attempt.subject))
        if isinstance(attempt.result, UserError):
            failures.append(attempt)
    return failures


def _not_done(attempt: Attempt, turn: Turn) -> str:
    error = attempt.result
    if not isinstance(error, UserError) or _reason(error) in turn.reply.text:
        return ""
    segment = turn.trip.segment(attempt.subject) if turn.trip else None
    subject = segment.name if segment else attempt.subject
    if not _writes(attempt) or error.code in ("nothing_to_undo", "segment_not_found"):
        return _reason(error)
    return f"Not done{f' ({subject})' if subject else ''}: {_reason(error)}"


def _reason(error: UserError) -> str:
    if error.code == "tool_not_found":  # Its own message lists the tools, for the model.
        return "I have no way to do that."
    return error.cause.message if isinstance(error, RefusalError) else error.message


def _writes(attempt: Attempt) -> bool:
    return attempt.call.name not in TOOLS or TOOLS[attempt.call.name].writes


def _claimed_more(turn: Turn) -> bool:
    """Whether a withheld claim spoke of something that no receipt does."""
    receipts = fold(" ".join(change.summary for change in turn.changes))
    claimed = {word for word in fold(" ".join(turn.withheld_claims)).split() if len(word) > 3} - _HARMLESS_WORDS
    return any(word[:3] not in receipts for word in claimed)  # Receipts write Friday as Fri, and January as Jan.
