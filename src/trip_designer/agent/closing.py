"""The last words of a turn: what was looked up, what to beware of, and what was asked for and not done."""

from collections import Counter

from trip_designer.agent.asking import offer
from trip_designer.agent.batch import KEPT_FOR_LATER, NO_GUIDE, PROPOSED
from trip_designer.agent.calls import asks, has_effect, subject, writes
from trip_designer.agent.making_room import SUPERSEDED
from trip_designer.agent.memory import ANSWER
from trip_designer.agent.turn import Attempt, Turn
from trip_designer.errors import UserError
from trip_designer.planning.ranking import RankedPlace
from trip_designer.text import fold
from trip_designer.tools.call import Call, Option
from trip_designer.tools.offers import still_possible
from trip_designer.tools.places import place_view
from trip_designer.tools.refusals import RefusalError
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Effect, Outcome
from trip_designer.trip.warnings import FALLBACK, HOLIDAY, warnings_of

_MOST_FAILURES_SAID = 8
_MOST_WARNINGS_SAID = 4


def close(turn: Turn, *, withheld_claim: bool) -> None:
    _show_lookups(turn)
    _say_warnings(turn)
    failures = [failure for failure in _unmended(turn.attempts) if _is_news(failure, turn)]
    sharing = Counter(failure.result for failure in failures)  # Calls that were one change share one error.
    lines = [_not_done(failure, turn, alone=sharing[failure.result] == 1) for failure in failures]
    turn.reply.block("remark", "\n".join(list(dict.fromkeys(lines))[:_MOST_FAILURES_SAID]))

    _say_what_lapsed(turn)
    if turn.awaits_answer:
        return
    if turn.changes:
        turn.reply.block("remark", "Nothing else was changed." if withheld_claim and not failures else "")
    elif withheld_claim or any(writes(failure.call) for failure in failures) or _request_went_unmet(turn):
        turn.reply.block("remark", "Nothing was changed.")
    elif not turn.reply.text:
        turn.reply.block("remark", "I have no answer to that, and nothing was changed. Could you put it another way?")
    if offers := [each for each in still_possible(turn.offers, turn.trip) if not _was_done_otherwise(each, turn)]:
        offer(turn, offers)


def _was_done_otherwise(option: Option, turn: Turn) -> bool:
    """Whether a lookup offered it, and the model went on to make such a change itself, as with its own packing list."""
    done = {(a.call.name, a.call.get("list")) for a in turn.attempts if isinstance(a.result, Outcome)}
    is_a_lookups = turn.by_model and any(option in lookup.options for lookup in turn.lookups)
    return is_a_lookups and all(call.get("list") and (call.name, call.get("list")) in done for call in option.calls)


def _show_lookups(turn: Turn) -> None:
    """A lookup is the model's to read. The traveller gets its answer, with the cards and sources that it used."""
    prose = turn.reply.prose_text
    places = _cards(turn)
    passages = {passage.text: passage for lookup in turn.lookups for passage in lookup.passages or ()}
    if not prose:
        if turn.steps and turn.changes:  # The model read the trip on its way to a change.
            turn.lookups = [lookup for lookup in turn.lookups if not lookup.days_shown]
        for lookup in {lookup.text: lookup for lookup in turn.lookups}.values():
            is_listing = lookup.places is not None or lookup.passages is not None
            turn.reply.block("listing" if is_listing else "remark", lookup.short_text or lookup.text)
            turn.warnings += lookup.warnings
    turn.attachments.places = list(map(place_view, places))
    turn.attachments.passages = [passage.model_dump(mode="json") for passage in passages.values()]
    if places:
        turn.memory.places = [ranked.place.name for ranked in places]


def _cards(turn: Turn) -> list[RankedPlace]:
    """The places found. Where a model has answered, those that it names, or else the matches of its last search."""
    searches = [lookup.places for lookup in turn.lookups if lookup.places is not None]
    found = {ranked.place.name: ranked for places in searches for ranked in places}
    if not (prose := fold(turn.reply.prose_text)):
        return list(found.values())
    named = sorted((name for name in found if fold(name) in prose), key=lambda name: prose.index(fold(name)))
    if named or turn.changes or not searches:
        return [found[name] for name in named]
    return [ranked for ranked in searches[-1] if ranked.matches]


def _say_warnings(turn: Turn) -> None:
    """Says the warnings that still stand. A language model passes on a plan's caveats itself, if it left any."""
    standing = set(warnings_of(turn.trip)) if turn.warnings and turn.trip else set()
    turn.warnings = [w for w in dict.fromkeys(turn.warnings) if w in standing or w.code in (FALLBACK, HOLIDAY)]
    said = [warning for warning in turn.warnings if warning in standing or not turn.reply.prose_text]
    if turn.reply.prose_text and turn.trip and turn.trip.timezone != "UTC":  # The model knows where it is.
        said = [warning for warning in said if warning.code != "unknown_destination"]
    turn.reply.block("remark", "\n".join(f"Note: {warning.message}" for warning in said[:_MOST_WARNINGS_SAID]))
    turn.warnings += [warning for lookup in turn.lookups for warning in lookup.warnings]


def _say_what_lapsed(turn: Turn) -> None:
    """People type past a proposal and take it for saved."""
    old, new = turn.scene.memory.question, turn.memory.question
    proposal = turn.scene.history[-1].proposal if old and turn.scene.history else None
    if not (old and proposal) or turn.answered or (new and new.id == old.id):
        return
    tried = [*(attempt.call for attempt in turn.attempts), *(new.calls if new else ())]
    if not any(_is_another_try(call, earlier) for call in tried for earlier in old.calls):
        first, *others = proposal.summaries
        more = f", and {len(others)} more" if others else ""
        turn.reply.block("remark", f"The earlier change was not saved: {first}{more}.")


def _unmended(attempts: list[Attempt]) -> list[Attempt]:
    """Failed calls, less those that the model went on to correct."""
    failures: list[Attempt] = []
    for attempt in attempts:
        if corrected := [
            failure
            for failure in failures
            if attempt.step > failure.step and _is_another_try(attempt.call, failure.call)
        ]:
            failures.remove(min(corrected, key=lambda failure: subject(failure.call) != subject(attempt.call)))
        if isinstance(attempt.result, UserError):
            failures.append(attempt)
    return failures


def _is_another_try(call: Call, earlier: Call) -> bool:
    """A segment may be named afresh; a new thing keeps its name."""
    mine, theirs = fold(subject(call)), fold(subject(earlier))
    same_tool = call.name == earlier.name or earlier.name not in TOOLS
    return same_tool and (mine in theirs or theirs in mine or not has_effect(call, Effect.ONLY_ADDS))


def _is_news(failure: Attempt, turn: Turn) -> bool:
    """Not what the question already covers, nor a lack of sources that the model has answered around."""
    error = failure.result
    assert isinstance(error, UserError)
    if (
        error.code in (SUPERSEDED, PROPOSED, KEPT_FOR_LATER)
        or failure.call.name == ANSWER
        or _reason(error) in turn.reply.text + turn.reply.question
    ):
        return False
    has_no_guide = error.code in NO_GUIDE and has_effect(failure.call, Effect.PLANS)
    is_worked_around = has_no_guide or not writes(failure.call)
    return not (is_worked_around and turn.reply.prose_text)


def _not_done(failure: Attempt, turn: Turn, *, alone: bool) -> str:
    error = failure.result
    assert isinstance(error, UserError)
    if not writes(failure.call) or error.code in ("nothing_to_undo", "segment_not_found"):
        return _reason(error)
    what = subject(failure.call) if alone else ""
    segment = turn.trip.segment(what) if turn.trip else None
    return f"Not done{f' ({segment.name if segment else what})' if what else ''}: {_reason(error)}"


def _reason(error: UserError) -> str:
    if error.code == "tool_not_found":  # Its own message lists the tools, for the model.
        return "I have no way to do that."
    return error.cause.message if isinstance(error, RefusalError) else error.message


def _request_went_unmet(turn: Turn) -> bool:
    """The message plainly asked for a change, and the model neither made it nor asked anything back."""
    return bool(turn.reply.text) and not asks(turn.reply.text) and turn.consent.sure and bool(turn.consent.reading)
