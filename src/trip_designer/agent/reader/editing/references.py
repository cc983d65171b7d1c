"""Finding the segments that a clause speaks of, wherever in it they stand."""

from dataclasses import dataclass, replace
from datetime import time

from trip_designer.agent.reader.editing.naming import first_name
from trip_designer.agent.reader.grammar import Context, UnsureError
from trip_designer.agent.reader.language.vocabulary import COMMAND, POINTER, SENTENCE_WORD, THE, TRIP, unexplained
from trip_designer.agent.reader.language.words import GAP, Token, Words
from trip_designer.phrases.errors import AmbiguousDayError, PhraseError
from trip_designer.phrases.times import PartOfDay, read_time
from trip_designer.text import fold, listed
from trip_designer.tools.lookup import matching
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment

IT = Words.of(Token("it", "it"))

_ORDER = {"first": 0, "earlier": 0, "outbound": 0, "second": 1, "third": 2, "last": -1, "later": -1, "final": -1}
_PARTS = "morning|afternoon|evening"
_HOMEWARD = "(back )?home|return|back(?! (by|to (the )?<\\S+|<\\S+|an?)( |$))"
_OPENING = (
    f"((all|both|every)( of)? )?({THE} )?((<day>|<time>)( 's)? )*(({'|'.join(_ORDER)}|return|{_PARTS}) )?"
    f"((table|booking|reservation|visit|trip|stay|night) (at|for|to|in) ({THE} )?)?"
)
_IDLE_NOUN = "booking|reservation|plans?|visit|thing|entry|item|slot|ride|trip|session|activity|event|one|programme"
_MOST_NAMED = 6


@dataclass(frozen=True)
class Mention:
    """Words that stand for segments, and the rest of their clause."""

    segments: list[Segment]
    """All that the words could stand for. Empty for an "it" that this same message is still adding."""
    before: Words
    words: Words
    after: Words
    is_group: bool = False

    @property
    def rest(self) -> Words:
        return self.before + Words.of(GAP) + self.after

    @property
    def is_pointer(self) -> bool:
        return self.words.fits(POINTER)

    @property
    def is_definite(self) -> bool:
        return self.words.has(f"{THE}|{POINTER}|all|both|'s")

    def chosen(self, context: Context) -> list[Segment]:
        """The whole group, or the one segment; asks if it could be several."""
        if self.is_group or len(self.segments) == 1:
            return self.segments
        names = (f"{segment.name} ({wording.when(context.trip, segment)})" for segment in self.segments[:_MOST_NAMED])
        choices = f": {listed(names, 'or')}" if self.segments else ""
        raise UnsureError(f"Which one do you mean{choices}? Nothing was changed.", joint="from" if choices else None)

    def references(self, context: Context) -> list[str]:
        """Ids; or the words, where the executor will offer the same choice as options."""
        said = "it" if self.is_pointer else self.words.said[:200]
        is_open = len(self.segments) > 1 and not self.is_group
        if is_open and matching(context.trip, said, context.today, context.focus) == self.segments:
            return [said]
        return [segment.id for segment in self.chosen(context)]


def mention_in(words: Words, context: Context) -> Mention | None:
    """The first segment or list of segments that is named; failing that, an "it"."""
    return named_in(words, context) or _timed_in(words, context) or _pointer_in(words, context)


def named_in(words: Words, context: Context) -> Mention | None:
    mention = _first_name(words, context)
    if not mention:
        return None
    joint = mention.after.match("(?P<joint>, and|,|and) (?P<more>.+)")
    other = named_in(joint["more"], context) if joint else None
    if not joint or not other or other.before:
        return _narrowed(mention, context)
    members = [*_narrowed(replace(mention, after=other.after), context).chosen(context), *other.chosen(context)]
    whole = mention.words + joint["joint"] + other.words
    return Mention(list({s.id: s for s in members}.values()), mention.before, whole, other.after, is_group=True)


def candidates(words: Words, context: Context) -> list[Segment]:
    """What the words stand for, if they say nothing else."""
    mention = mention_in(words, context)
    if not mention or unexplained(without_description(mention, context)):
        return []
    return mention.segments


def the_one(words: Words, context: Context) -> Segment:
    found = candidates(words, context)
    if not found:
        raise UnsureError(f"I can't find “{words.said[:80]}” in the trip, so nothing was changed.")
    return Mention(found, Words(), words, Words()).chosen(context)[0]


def mentioned(words: Words, context: Context) -> list[Segment]:
    mention = _first_name(words, context)
    return _narrowed(mention, context).segments if mention and not mention.before.has("another$|an?$") else []


def focus_on(words: Words, context: Context) -> None:
    """After a remark or a question about a segment, "it" cannot stand for another."""
    if spoken_of := mentioned(words, context):
        context.focus = spoken_of[0].id if len(spoken_of) == 1 else "several"


def without_description(mention: Mention, context: Context) -> Words:
    """The rest of the clause, less a day or time that only says where the segment stands now."""
    rest = mention.rest
    for kind in ("<day>", "<time>"):
        for found in rest.find(f"((on|from|at|in) )?(the )?(?P<it>{kind})( 's)?"):
            is_new = found.before.has("to$") or (kind == "<time>" and found["it"].said.isalpha() and not found.after)
            if mention.segments and not is_new and all(_is_at(s, found["it"], context) for s in mention.segments):
                rest = found.before + Words.of(GAP) + found.after
                break
    return rest


def could_be_a_name(words: Words) -> bool:
    return bool(words) and not words.trimmed(f"{THE}|{POINTER}").has(SENTENCE_WORD)


def _timed_in(words: Words, context: Context) -> Mention | None:
    """`Whatever is at 10 on Saturday`, `the 3pm thing`."""
    stamp = "(?P<when>( (at|on|in|the|<day>|<time>))*( <day>| <time>))"
    found = next(words.find(f"((whatever|what) (is|we have)|the (thing|one)){stamp}"), None)
    if not found or context.scene.trip is None:
        return None
    times = [each.whole for each in found["when"].find("<day>|<time>")]
    segments = [s for s in context.trip.segments if s.kind != "hotel" and all(_is_at(s, t, context) for t in times)]
    return Mention(segments, found.before, found.whole, found.after)


def _pointer_in(words: Words, context: Context) -> Mention | None:
    found = next(words.find(f"it|(that|this) one|(that|this)(?! (day|{TRIP}))|the last (one|thing)|them"), None)
    if not found or context.scene.trip is None:
        return None
    if context.latest:
        is_pending = context.latest.tool.startswith(("add_", "update_segment"))
        return Mention([], found.before, IT, found.after) if is_pending else None
    if context.focus and not context.trip.segment(context.focus):
        return Mention([], found.before, IT, found.after)
    segments = matching(context.trip, "it", context.today, context.focus)
    if len(segments) > 1 and not words.starts(COMMAND):
        return None
    return Mention(segments, found.before, IT, found.after) if segments else None


def _first_name(words: Words, context: Context) -> Mention | None:
    """With the words around the name that belong to it: `both of Monday's lunch bookings`."""
    if not (found := first_name(words, context)):
        return None
    segments, first, last = found
    start = next(at for at in range(first + 1) if (words[at:first] + IT).fits(f"{_OPENING}it"))
    end = last + words[last:].starts(_IDLE_NOUN)
    return Mention(segments, words[:start], words[start:end], words[end:], words[start:first].has("all|both|every"))


def _narrowed(mention: Mention, context: Context) -> Mention:
    """By a day or a time, a place in the order, the way home, or being the one last spoken of."""
    segments, words = mention.segments, mention.words
    for found in (mention.before + words + mention.after).find(f"(?<!to )(?<!to the )(<day>|<time>|{_PARTS})"):
        segments = [s for s in segments if _is_at(s, found.whole, context)] or segments
    place = next(words.find("|".join(_ORDER)), None)
    if place and not any(place.whole.shape in fold(segment.name).split() for segment in segments):
        index = _ORDER[place.whole.shape]
        segments = segments[index:][:1] if len(segments) > 1 or index == 0 else []
    if words.has("that|this"):
        segments = [s for s in segments if s.id == context.focus] or segments
    return _with_its_description(_if_homeward(replace(mention, segments=segments), context), context)


def _if_homeward(mention: Mention, context: Context) -> Mention:
    """`The flight home` is the last of several, or one on the last day."""
    journeys = [segment for segment in mention.segments if segment.kind == "transport"]
    homeward = next(mention.after.find(f"^({_HOMEWARD})"), None)
    if not journeys or not (homeward or mention.words.has("return")):
        return mention
    last = [s for s in journeys[-1:] if len(journeys) > 1 or s.start.day == context.trip.end_date]
    return replace(mention, segments=last, after=homeward.after if homeward else mention.after)


def _with_its_description(mention: Mention, context: Context) -> Mention:
    """`Monday's tour` must be on Monday, while in `Monday, museum` and `the 10:40 train instead` the value is new."""
    for found in mention.words.find("(?P<it><day>|<time>)( 's)?"):
        if not any(_is_at(s, found["it"], context) or fold(found["it"].said) in fold(s.name) for s in mention.segments):
            describes = (found.before.has(THE) or found.whole.has("'s")) and not context.revises
            before, words = mention.before + found["it"], found.before + found.after
            return replace(mention, segments=[]) if describes else replace(mention, before=before, words=words)
    return mention


def _is_at(segment: Segment, when: Words, context: Context) -> bool:
    try:
        if when.fits("<day>"):
            return segment.start.day == context.date_of(when.said)
        said = read_time(when.said, segment.start.clock)
    except AmbiguousDayError as error:
        return segment.start.day in error.readings
    except PhraseError:
        return False
    if not isinstance(said, PartOfDay):
        return said == segment.start.clock
    return segment.start.clock < said.end and (said.start <= segment.start.clock or said.end <= time(12))
