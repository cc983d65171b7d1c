"""Which thing in the trip some words stand for: by the topic, by spelling, by kind, or by meaning."""

from collections.abc import Sequence
from typing import TypeVar

from trip_designer.phrases.times import PartOfDay, read_time, split_day_and_time
from trip_designer.reader.interpreter import Interpreter
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning, nth
from trip_designer.text import fold
from trip_designer.tools.lookup import matching_among, same_word
from trip_designer.trip.expense import Expense
from trip_designer.trip.segment import Segment, meal_in
from trip_designer.trip.trip import Part

P = TypeVar("P", bound=Part)
Purchase = Segment | Expense

_LIKELY, _SURE, _CLEAR_LEAD = 0.38, 0.55, 0.08
"""Cosines between a phrase and a name. `cooking` and `Pasta making class` are at about a half."""
_MOST_COMPARED = 300
_EVENING_STARTS = 18


class NotFoundError(UnclearError):
    def __init__(self, phrase: str | None) -> None:
        super().__init__(f"I can't find “{phrase}” in the trip." if phrase else "I can't find anything planned then.")


def is_pronoun(phrase: str | None) -> bool:
    """Whether it is `it`, `that one` or the like."""
    return meaning("pointer", phrase, whole=True) is not None


def purchases_meant(phrase: str | None, request: Request, reader: Interpreter) -> list[Purchase]:
    """Never empty. The request's `segday` and `segtime` narrow the choice; with no phrase they make it."""
    day, clock = _day_meant(request.one("segday"), reader), request.one("segtime")
    if (phrase is None or is_pronoun(phrase)) and not (day or clock):
        return (phrase is None and mentioned(request, reader)) or topic_of(reader)
    found: list[Purchase]
    if phrase is None or is_pronoun(phrase):
        found = [segment for segment in reader.trip.segments if segment.kind != "hotel"]
    else:
        found = named(phrase, reader.trip.purchases, reader)
        if fold(phrase) == meal_in(phrase):  # "Dinner" is no nearer to Dinner than to Dinner at Roscioli.
            found = [segment for segment in reader.trip.segments if meal_in(segment.name) == fold(phrase)] or found
    on_time = [p for p in found if not (day or clock) or (isinstance(p, Segment) and _is_then(p, day, clock, reader))]
    if not on_time and phrase and len(found) == 1:
        reader.doubt()  # The traveller has its day wrong, or means something else.
        return found
    if not on_time:
        raise NotFoundError(phrase)
    leg = meaning("leg", f"{phrase} {request.joined('back') or ''}")
    if leg and all(isinstance(p, Segment) and p.kind == "transport" for p in on_time):
        return on_time[:1] if leg == "first" else on_time[-1:]
    # Among a plan's many dinners, "the dinner" is the one just spoken of, or the traveller's own.
    is_any = (
        request.has("all")
        or (request.has("day") and request.has("time", "cost"))
        or fold(phrase or "").endswith("s")
        or not phrase
    )
    spoken_of = [p for p in on_time if p.id == reader.scene.memory.focus]
    own = [p for p in on_time if not (isinstance(p, Segment) and p.suggested)]
    return on_time if is_any else spoken_of or own or on_time


def _day_meant(said: str | None, reader: Interpreter) -> str | None:
    """ "That night" is on the day of what was last spoken of."""
    if meaning("offset", said, whole=True) == "0" and isinstance(spoken_of := topic_of(reader)[0], Segment):
        return str(spoken_of.start.day)
    return said


def mentioned(request: Request, reader: Interpreter) -> list[Purchase]:
    """What the tagger missed: a word of a name, outside every value."""
    words = fold(request.untagged_text).split()
    found = [p for p in reader.trip.purchases if any(len(w) > 3 and w in words for w in fold(p.name).split())]
    if not found and meaning("kind", request.text) == "hotel":
        found = [segment for segment in reader.trip.segments if segment.kind == "hotel"]
    topic = reader.scene.memory.topic
    if not found or (topic and any(purchase.id in topic.segment_ids for purchase in found)):
        return []
    reader.doubt()
    return found


def topic_of(reader: Interpreter) -> list[Purchase]:
    """What the message has just spoken of, else what the conversation has."""
    topic = reader.scene.memory.topic
    ids = reader.about[-1:] or (topic.segment_ids if topic and topic.kind != "refused" else [])
    purchases = reader.trip.purchases
    found = [purchase for purchase in purchases if purchase.id in ids or (topic is None and len(purchases) == 1)]
    if not found:
        raise UnclearError("Which part of the trip do you mean? Please say it again with its name.")
    return [p for p in found if not (isinstance(p, Segment) and p.kind == "hotel")] or found


def named(phrase: str, among: Sequence[P], reader: Interpreter) -> list[P]:
    return (
        matching_name(phrase, among, reader)
        or of_kind(phrase, among, whole=True)
        or _sharing_words(phrase, among, reader)
        or _nearest_in_meaning(phrase, among, reader)
    )


def matching_name(phrase: str, among: Sequence[P], reader: Interpreter) -> list[P]:
    """What a tool would find for the same words."""
    return matching_among(among, reader.trip, phrase, reader.scene.today, None)


def of_kind(phrase: str, among: Sequence[P], *, whole: bool = False) -> list[P]:
    """`the cab`, `flights`, `our room`."""
    mode, kind = meaning("mode", phrase, whole=whole), meaning("kind", phrase, whole=whole)

    def fits(segment: Segment) -> bool:
        is_meal = segment.category in ("meal", "restaurant") or meal_in(segment.name) is not None
        return segment.mode == mode if mode else segment.kind == kind or (kind == "meal" and is_meal)

    return [part for part in among if isinstance(part, Segment) and fits(part)]


def _sharing_words(phrase: str, among: Sequence[P], reader: Interpreter) -> list[P]:
    """`Colosseum tickets` is the Colosseum. `Boat tour` is only perhaps the Food tour."""
    words = [word for word in fold(phrase).split() if len(word) > 2 and word not in ("the", "and", "our")]
    kinds = {word: {part.id for part in of_kind(word, among, whole=True)} for word in words}

    def shared(part: P) -> int:
        known = fold(part.name).split()
        by_name = [any(same_word(word, other) for other in known) for word in words]
        is_activity = isinstance(part, Segment) and part.kind == "activity"
        by_kind = [part.id in kinds[word] and (any(by_name) or not is_activity) for word in words]
        count = sum(is_named or is_of_kind for is_named, is_of_kind in zip(by_name, by_kind, strict=True))
        is_journey = isinstance(part, Segment) and part.kind == "transport"
        return 0 if is_journey and not any(by_kind) and count < len(words) else count  # Its towns stand in many names.

    counts = [shared(part) for part in among]
    most = max(counts, default=0)
    found = [part for part, count in zip(among, counts, strict=True) if count == most and 2 * count >= len(words) > 0]
    whole_name = len(found) == 1 and most >= len(fold(found[0].name).split())
    if found and most + sum(meaning("leg", word) is not None for word in words) < len(words) and not whole_name:
        reader.doubt()
    return found


def _nearest_in_meaning(phrase: str, among: Sequence[P], reader: Interpreter) -> list[P]:
    names = list(dict.fromkeys(part.name for part in among))[:_MOST_COMPARED]
    vectors = reader.encoder.encode([phrase, *names]) if names else None
    if vectors is None:
        return []
    (best, name), *others = sorted(zip(vectors[1:] @ vectors[0], names, strict=True), reverse=True)
    if best < _LIKELY or (meal_in(phrase) and meal_in(name)):  # Lunch is near dinner, and never it.
        return []
    removes = any(request.act in ("remove_segment", "replace", "remove_item") for request in reader.requests)
    if removes or best < _SURE or (others and best - others[0][0] < _CLEAR_LEAD):
        reader.doubt()
    return [part for part in among if part.name == name]


def _is_then(segment: Segment, day: str | None, clock: str | None, reader: Interpreter) -> bool:
    if day:
        clock = clock or split_day_and_time(day)[1]
        last = segment.end.day if segment.kind == "hotel" else segment.start.day
        if not any(segment.start.day <= each <= last for each in reader.dates(day)):
            return False
    return clock is None or starts_at(segment, clock)


def starts_at(segment: Segment, phrase: str) -> bool:
    """A bare `8` is either half of the day."""
    start = segment.start.clock
    if meaning("daytime", phrase, whole=True):
        return start.hour < _EVENING_STARTS
    said = read_time(phrase)
    if isinstance(said, PartOfDay):
        hours = {PartOfDay.MORNING: range(12), PartOfDay.AFTERNOON: range(12, 18)}.get(said, range(17, 24))
        return start.hour in hours
    return read_time(phrase, start) == start


def recommended(request: Request, reader: Interpreter) -> list[str]:
    """`the second one`, of the places that were last listed."""
    places, names = reader.scene.memory.places, []
    for pick in request.all("pick"):
        if not (name := nth(pick, places) or next((place for place in places if fold(pick) in fold(place)), None)):
            raise UnclearError(f"Which place is “{pick}”? Please say it again with its name.")
        names.append(name)
    return names


def going_to(town: str | None, among: Sequence[P]) -> list[P]:
    """The journeys to a town and the stays in it."""

    def place(segment: Segment) -> str:
        if segment.kind == "transport":
            return segment.destination or segment.name
        return f"{segment.name} {segment.location or ''} {segment.area.name if segment.area else ''}"

    return [part for part in among if town and isinstance(part, Segment) and fold(town) in fold(place(part))]


def is_about_the_end(request: Request) -> bool:
    """An arrival or a check-out, which may have been taken for the segment's name."""
    return request.cue("end") or meaning("end", request.joined("seg")) is not None
