"""Which segments some words stand for."""

from trip_designer.agent.reader.grammar import Context, UnsureError
from trip_designer.agent.reader.vocabulary import POINTER, SENTENCE_WORD, THE
from trip_designer.agent.reader.words import Leftover, Token, Words
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import PartOfDay, read_time
from trip_designer.text import fold, listed
from trip_designer.tools.lookup import matching
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment

IT = Words.of(Token("it", "it"))

_IDLE = "booking|reservation|plans?|tickets?|visit|thing|entry|item|slot"
_ALL = "all( of)?|both( of)?|every"
_PLACES_IN_ORDER = {"first": 0, "earlier": 0, "second": 1, "third": 2, "last": -1, "later": -1}
_MOST_NAMED = 6


def candidates(words: Words, context: Context) -> list[Segment]:
    trip = context.trip
    words = words.trimmed("[,:~]", "[,:~]|'s")
    if words.fits(f"{POINTER}|the last (one|thing)"):
        if context.focus and not trip.segment(context.focus):
            raise UnsureError("Which one do you mean? Nothing was changed.")
        return matching(trip, "it", context.today, context.focus)
    return _named(words, context) or _narrowed(words, context) or _counted(words, context)


def reference(words: Words, context: Context) -> str:
    """An id where the words fit one segment; else the words, for the executor to ask about."""
    found = candidates(words, context)
    return found[0].id if len(found) == 1 else "it" if words.fits(POINTER) else words.said[:200]


def the_one(words: Words, context: Context) -> Segment:
    found = candidates(words, context)
    if len(found) == 1:
        return found[0]
    if not found:
        raise UnsureError(f"I can't find “{words.said[:80]}” in the trip, so nothing was changed.")
    names = (f"{segment.name} ({wording.when(context.trip, segment)})" for segment in found[:_MOST_NAMED])
    raise UnsureError(f"Which one do you mean: {listed(names, 'or')}? Say it again with its name and day.")


def several(words: Words, context: Context) -> list[Segment]:
    """What `all the dinners` or `lunch and the museum` stands for; empty if the words are no such group."""
    if group := words.match(f"({_ALL}) (?P<what>.+)"):
        what = group["what"]
        singular = " ".join(_singular(token.text) if token.shape.isalpha() else token.text for token in what)
        return _every_match(singular, context) or candidates(what, context)
    members = words.split(", and|,|and")
    if len(members) < 2 or candidates(words, context):
        return []
    day = next(members[-1].find("(on|from) (the )?<day>$"), None)
    dated = [member + day.whole if day and not member.has("<day>") else member for member in members]
    return [
        the_one(on_day if candidates(on_day, context) else member, context)
        for on_day, member in zip(dated, members, strict=True)
    ]


def mentioned(words: Words, context: Context) -> list[Segment]:
    """The segments that a remark speaks of, so that a later "it" does not stand for something else."""
    said = {word for word in fold(words.said).split() if len(word) > 3}
    segments = context.scene.trip.segments if context.scene.trip else ()
    return [segment for segment in segments if said & {*fold(segment.name).split(), segment.kind, segment.mode}]


def could_be_a_name(words: Words) -> bool:
    return bool(words) and not words.trimmed(f"{THE}|{POINTER}").has(SENTENCE_WORD)


def _named(words: Words, context: Context) -> list[Segment]:
    for phrase in dict.fromkeys((words.said, Words(tuple(t for t in words if not Words.of(t).fits(_IDLE))).said)):
        if phrase and (found := matching(context.trip, phrase[:200], context.today, context.focus)):
            plain_name = len(found) == 1 and len(fold(found[0].name).split()) == 1 and phrase != found[0].id
            # "Dinner" is no more the plain Dinner than it is the Dinner at Ramiro.
            namesakes = plain_name and not words.has("<day>|that|this") and _every_match(found[0].name, context)
            return namesakes or found
    return []


def _every_match(name: str, context: Context) -> list[Segment]:
    wanted = set(fold(name).split()) - {"the", "my", "our"}
    segments = context.trip.segments
    return [s for s in segments if wanted and wanted <= {*fold(s.name).split(), s.kind, s.mode}]


def _narrowed(words: Words, context: Context) -> list[Segment]:
    """`The 7pm dinner`, `the flight home`."""
    left = Leftover(words)
    if left.take("home|back|return|outbound"):
        journeys = [segment for segment in _named(left.words, context) if segment.kind == "transport"]
        return (journeys[:1] if words.has("outbound") else journeys[-1:]) if len(journeys) > 1 else []
    clock = left.take("((at|from|in the) )?(?P<it><time>)")
    return [s for s in _named(left.words, context) if _starts_at(s, clock)] if clock else []


def _starts_at(segment: Segment, clock: str) -> bool:
    try:
        said = read_time(clock, segment.start.clock)
    except PhraseError:
        return False
    return said.start <= segment.start.clock < said.end if isinstance(said, PartOfDay) else said == segment.start.clock


def _counted(words: Words, context: Context) -> list[Segment]:
    """`The second dinner`."""
    parts = words.match(f"({THE} )?(?P<place>{'|'.join(_PLACES_IN_ORDER)}) (?P<what>.+)")
    if not parts:
        return []
    return _named(parts["what"], context)[_PLACES_IN_ORDER[parts["place"].shape] :][:1]


def _singular(word: str) -> str:
    return word.lower().replace("ies", "y").replace("ches", "ch").removesuffix("s")
