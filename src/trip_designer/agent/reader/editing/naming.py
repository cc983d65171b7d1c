"""Finding the first run of words that names some of the trip's segments."""

from trip_designer.agent.reader.grammar import Context
from trip_designer.agent.reader.language.vocabulary import (
    COMMAND,
    GLUE,
    LODGING,
    MODES,
    SENTENCE_WORD,
    THE,
    TRIP,
    unexplained,
)
from trip_designer.agent.reader.language.words import Words
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word
from trip_designer.trip.segment import Segment

_LINK = "at|to|with|of|from|in|for|the|and|'s|-"
_TOO_COMMON = (
    f"{GLUE}|{SENTENCE_WORD}|{TRIP}|<(?!quote).*|day|time|home|back|free|staying|check-in|check-out|up|out|off"
)


def first_name(words: Words, context: Context) -> tuple[list[Segment], int, int] | None:
    """The segments that the run could stand for, and where it starts and ends."""
    for first in range(len(words) if context.scene.trip else 0):
        segments, last = _run_from(words, first, context)
        run = words[first:last]
        is_a_destination = words[:first].has("to$") and all(fold(run.said) == fold(s.origin or "") for s in segments)
        if segments and not is_a_destination and _is_telling(run, words[:first], context):
            whole = [segment for segment in segments if fold(segment.name) == fold(run.said) and " " in segment.name]
            return whole or segments, first, last
    return None


def _run_from(words: Words, first: int, context: Context) -> tuple[list[Segment], int]:
    """The segments known by the longest run of words that starts here, and where it ends."""
    segments, last = _known_by(words[first : first + 1], context), first + 1
    if not segments or words[first:].starts(_LINK):
        return [], first
    for at in range(last, len(words)):
        word = words[at : at + 1]
        if word.fits(_LINK):
            continue
        known = {segment.id for segment in _known_by(word, context)}
        narrower = [s for s in segments if s.id in known and not _goes_the_other_way(s, words[at - 1 : at + 1])]
        if not narrower or word.shape in words[first:at].shape.split():
            break
        segments, last = narrower, at + 1
    return segments, last


def _known_by(word: Words, context: Context) -> list[Segment]:
    """`Cab` is any taxi, and `hotel` a hotel before it is a breakfast there."""
    index = context.segments_by_word
    kind = next((mode for mode, names in MODES.items() if word.fits(names)), "hotel" if word.fits(LODGING) else "")
    if of_kind := [s for s in index.get(kind, []) if kind in (s.kind, s.mode)]:
        named_so = [segment for segment in of_kind if word.shape in fold(segment.name).split()]
        return named_so if named_so and word.shape != kind else of_kind
    is_plain = word.shape.isalpha()
    parts = [word.shape] if is_plain and word.shape in index else fold(word.said).split()
    if len(parts) == 1 and parts[0] not in index and is_plain and not word.fits(f"{_TOO_COMMON}|{COMMAND}"):
        alike = {s.id for known in index if same_word(parts[0], known) for s in index[known]}
        return [segment for segment in context.trip.segments if segment.id in alike]
    ids = [{segment.id for segment in index.get(part, [])} for part in parts[1:]]
    return [s for s in index.get(parts[0], []) if all(s.id in each for each in ids)] if parts else []


def _goes_the_other_way(segment: Segment, pair: Words) -> bool:
    wrong_end = segment.origin if pair.starts("to") else segment.destination if pair.starts("from") else None
    return fold(pair[1:].said) in fold(wrong_end or "").split()


def _is_telling(run: Words, before: Words, context: Context) -> bool:
    """`The trip` is no Boat trip, `show` no Fado show, and `Lisbon` no flight there."""
    towns = fold(f"{context.trip.destination} {context.trip.origin or ''}").split()
    is_a_noun = before.has(f"({THE}|'s|<day>)$") or len(run) > 1
    verbs = [] if is_a_noun else [f"{COMMAND}|visit|see|stay|event|activity"]
    return bool(unexplained(run, _TOO_COMMON, *towns, *verbs))
