"""Compares the calls of a model in json mode with what the traveller said. Small models make things up."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from trip_designer.agent.asking import answer, propose
from trip_designer.agent.batch import run_step
from trip_designer.agent.calls import has_effect, mentions, writes
from trip_designer.agent.memory import ANSWER
from trip_designer.agent.reading import Scene
from trip_designer.agent.run_reading import follow
from trip_designer.agent.turn import Attempt, Result, Turn
from trip_designer.errors import UserError
from trip_designer.phrases import amounts, days, quantities, times
from trip_designer.phrases.errors import PhraseError
from trip_designer.text import fold
from trip_designer.tools.call import Call
from trip_designer.tools.lookup import matching_among, same_word
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.tool import Effect

_ARGUMENTS_OF_KIND = {
    "day": ("day", "to", "due", "start_date", "end_date", "check_in", "check_out", "arrival_day"),
    "time": ("time", "after", "arrival_time", "check_in_time", "check_out_time", "day_start"),
    "amount": ("cost", "cost_per_night", "budget"),
    "length": ("days", "nights", "duration_minutes", "minutes"),
    "count": ("travelers",),
}
_KIND_OF = {argument: kind for kind, arguments in _ARGUMENTS_OF_KIND.items() for argument in arguments}
_COPIED = ("name", "title", "location", "origin", "destination", "confirmation", "notes", "paid_by", "town", "items")


def run_or_propose(turn: Turn, calls: Sequence[Call]) -> list[Attempt]:
    """The calls with their results; none if they were held back, which ends the turn."""
    reading = turn.reading
    answers = [call.get("option") for call in calls if call.name == ANSWER]
    read = [call.get("option") for call in reading.calls if call.name == ANSWER]
    misheard = any(answers) and reading.sure and answers != read
    changes = _well_formed(turn, [call for call in calls if writes(call) and call.name != ANSWER])
    if changes and (misheard or _is_doubtful(turn, changes)):
        has_own = (reading.calls or reading.sure) and not turn.changes
        if has_own and (reading.options or _strays(turn, changes) or isinstance(turn.rehearse(changes), UserError)):
            follow(turn, replace(reading, sure=False))
        else:
            propose(turn, changes)
    elif misheard and turn.scene.memory.question:
        answer(turn, None)
    elif _reader_knows_better(turn, calls):
        follow(turn, reading)
    else:
        return run_step(turn, calls)
    return []


def _reader_knows_better(turn: Turn, calls: Sequence[Call]) -> bool:
    """It has worked out the answer to a question, where the model would only print the itinerary or a guide."""
    reading = turn.reading
    has_answer = reading.text and not reading.calls and (reading.sure or reading.about)
    return bool(has_answer and calls) and not any(map(writes, calls))


def _well_formed(turn: Turn, calls: Sequence[Call]) -> list[Call]:
    """A malformed call saves nothing and goes back to be corrected. It must not let the others pass unchecked."""
    kept: list[Call] = []
    for call in calls:
        if call.name in TOOLS and getattr(turn.rehearse([*kept, call]), "code", None) != "invalid_arguments":
            kept.append(call)
    return kept


def _is_doubtful(turn: Turn, changes: Sequence[Call]) -> bool:
    """Where the reader has a reading, the two must agree. Where it has only values, the calls must keep to them.

    Where it has neither, the message may be a remark, and a small model finds a change in nearly every remark.
    """
    theirs = turn.consent.reading
    if (theirs or turn.consent.sure) and not turn.changes:
        agree = theirs and _effect(turn.rehearse(changes)) == _effect(turn.rehearse(theirs))
        return not agree or any(_strays_from_the_words(turn, call) for call in changes if not call.get("segment"))
    return not (theirs or turn.reading.values) or _strays(turn, changes)


def _strays(turn: Turn, changes: Sequence[Call]) -> bool:
    read = turn.reading.calls
    if any(_needs_a_reading(call) and not any(_is_like(call, other) for other in read) for call in changes):
        return True
    return _strays_from_the_values(turn, changes) or any(_strays_from_the_words(turn, call) for call in changes)


def _needs_a_reading(call: Call) -> bool:
    """No value or name in the message can bear out an undo, a removal or a "booked"."""
    return has_effect(call, Effect.REWINDS | Effect.REMOVES) or call.get("status") == "booked"


def _is_like(call: Call, other: Call) -> bool:
    return (call.name, call.get("status")) == (other.name, other.get("status"))


def _effect(result: Result) -> object:
    """What two readings of one message must agree on. They may word a name differently."""
    if isinstance(result, UserError) or result.trip is None:
        return getattr(result, "code", None)
    trip = result.trip
    return (
        (trip.area, trip.span, trip.travelers, trip.budget, trip.currency, trip.route, trip.spent, trip.brief),
        [(item.list, item.done, item.due) for item in trip.lists],
        [(segment.kind, segment.start, segment.end, segment.total, segment.status) for segment in trip.segments],
        {change.segment_id for change in result.changes},
    )


def _strays_from_the_values(turn: Turn, calls: Sequence[Call]) -> bool:
    """A value that nobody said, or one that was said and dropped."""
    scene, done = turn.scene, [attempt.call for attempt in turn.attempts if not isinstance(attempt.result, UserError)]
    said = [(value.text, _meanings(value.kind, value.text, scene)) for value in turn.reading.values]
    given = [(text, _meanings(kind, text, scene)) for kind, text in _values([*done, *calls])]
    unfinished = scene.memory.topic.calls if scene.memory.topic and scene.memory.topic.kind == "refused" else []
    known = set().union(*(meanings for _, meanings in said), *(_meanings(k, t, scene) for k, t in _values(unfinished)))
    words = f" {fold(_request(scene))} "
    if any(not meanings & known and f" {fold(text)} " not in words for text, meanings in given):
        return True
    used, written = set().union(*(meanings for _, meanings in given)), fold(str([c.arguments for c in calls]))
    return any(not meanings & used and fold(text) not in written for text, meanings in said)


def _strays_from_the_words(turn: Turn, call: Call) -> bool:
    """A name or a place that nobody said, or a segment that is neither named nor the topic."""
    scene, trip = turn.scene, turn.trip
    towns = [trip.destination, *(stop.town for stop in trip.route)] if trip else []
    read = [text for each in turn.reading.calls for _, text in _leaves(each.arguments)]
    known = fold(" ".join([_request(scene), *scene.memory.places, *towns, *read])).split()
    for phrase in (text for name, text in _leaves(call.arguments) if name in _COPIED):
        words = fold(phrase).split()[:20]
        if 2 * sum(any(same_word(word, other) for other in known) for word in words) < len(words):
            return True
    phrase = call.get("segment")
    if not (trip and phrase):
        return False
    match matching_among(trip.purchases, trip, str(phrase)[:200], scene.today, scene.memory.focus):
        case [target]:
            return target.id != scene.memory.focus and not mentions(_request(scene), target, trip)
    return False


def _request(scene: Scene) -> str:
    """A short answer to a question leans on the message before it."""
    return " ".join([*(last.message for last in scene.history[-1:] if not last.changes), scene.message])


def _values(calls: Sequence[Call]) -> Iterator[tuple[str, str]]:
    return ((_KIND_OF[name], text) for call in calls for name, text in _leaves(call.arguments) if name in _KIND_OF)


def _leaves(value: object, name: str = "") -> Iterator[tuple[str, str]]:
    """Each plain value with its argument's name, also within a list such as a route's towns."""
    if isinstance(value, dict):
        yield from (leaf for key, inner in value.items() for leaf in _leaves(inner, key))
    elif isinstance(value, list):
        yield from (leaf for inner in value for leaf in _leaves(inner, name))
    elif value is not None:
        yield name, str(value)


def _meanings(kind: str, text: str, scene: Scene) -> set[object]:
    """Two ways of saying one thing share a meaning. A range means both of its ends."""
    trip, today = scene.trip, scene.today
    span = trip.span if trip else days.DateSpan(today, today + timedelta(364))

    def ends(phrase: str) -> list[date]:
        found = days.read_day_range(phrase, today, span)
        return [found.first, found.last]

    readers: dict[str, list[Callable[[str], Any]]] = {
        "day": [lambda phrase: days.read_day(phrase, today, span), ends],
        "time": [times.read_time, lambda phrase: list(times.read_time_range(phrase))],
        "amount": [lambda phrase: amounts.read_amount(phrase, trip.currency if trip else None).value],
        "length": [quantities.read_minutes, quantities.read_day_count, quantities.read_nights],
        "count": [quantities.read_party],
    }
    meanings: set[object] = set()
    for read in readers[kind]:
        with suppress(PhraseError):
            value = read(text)
            meanings.update((kind, each) for each in (value if isinstance(value, list) else [value]))
    return meanings
