"""Finding where a trip is from and to."""

import re
from itertools import takewhile

from trip_designer.agent.reader.adding.new_segments import capitalised
from trip_designer.agent.reader.grammar import Context
from trip_designer.agent.reader.language.vocabulary import COMMAND, GLUE, MODE, MONTH, PREPOSITION, SENTENCE_WORD, TRIP
from trip_designer.agent.reader.language.words import Leftover, Token, Words
from trip_designer.text import fold

_FROM = (
    r"from|out of|(depart\w*|leav\w+)(?! for)|(start\w*|begin\w*|originat\w+|based|live|living) (in|at)"
    "|(origin|source)( is| :)?"
)
_TO = (
    r"to|go(ing)?|towards|see|visit|visiting|explore|exploring|in|across|around|for|of|plan|planning"
    r"|destination( is| :)?"
)
_NOT_IN_A_PLACE = (
    f"{PREPOSITION}|{SENTENCE_WORD}|{TRIP}|{MONTH}|\\W+|<.*|a|an|and|my|our|me|us|this|one|budget|itinerary"
    f"|towards|during"
    r"|starting|spanning|leaving|departing|returning|heading|moving|going|visiting|visit|go|see|plan|depart|travel|stay"
    r"|spend|explore|cover|take|do|early|late|mid|home|work|fun|to|business|family|total|called|named|under|within|love"
    "|spring|summer|autumn|fall|winter|say"
)
_SMALL_WORDS = ("de", "del", "da", "do", "la", "el", "upon", "am", "of", "and")
_LONGEST_PLACE = 5
_FURTHEST_PLACE = 30
_VERBS = f"{COMMAND}|{GLUE}|{MODE}|start|organi[sz]e|build|take|give"


def places_in(words: Words, context: Context) -> tuple[str | None, str | None]:
    """The origin and the destination."""
    left = Leftover(words)
    origin = None
    for found in words.find(_FROM):
        if place := _place_at(found.after, context, is_sure=found.whole.fits("from")):
            origin, left.words = place, found.before + found.after[len(place) :]
            break
    words = left.words
    named = [
        _place_at(
            found.after,
            context,
            is_sure=(found.before.has(f"{TRIP}( ~)*$") and found.whole.fits("to")) or found.whole.starts("destination"),
        )
        for found in words.find(_TO)
        if not found.whole.fits("for|of|in|plan|planning|go|going") or _known(_run(found.after), context)
    ]
    destination = next(filter(None, named), None)
    if not destination:
        return _name(origin), _name(_unmarked_place(words, context))
    route = next(words.find(f"(^|(?<=[,.:~] ))(?P<it>[^ <~,.]+( [^ <~,.]+)??) to {re.escape(destination.shape)}"), None)
    if route and not origin and not route["it"].has(_VERBS) and _known(_run(route["it"]), context) == route["it"]:
        origin = route["it"]
    return _name(origin), _name(destination)


def _unmarked_place(words: Words, context: Context) -> Words:
    """A known place with no "to" before it. Many a plain word is a town too, so the surest one is taken."""
    found = []
    for at in range(min(len(words), _FURTHEST_PLACE)):
        name = _known(_run(words[at:]), context)
        is_exact = name and fold(context.gazetteer.destinations(name.said)[0].name) == fold(name.said)
        opens = not words[:at].trimmed("~|,|a|an|<span>|new|trip|:")
        is_marked = (at and name.said[:1].isupper()) or words[at + len(name) :].starts(f"{TRIP}|itinerary")
        if name and (is_exact or opens or is_marked) and not name.fits(_VERBS):
            found.append((-bool(is_marked or (opens and is_exact)), -bool(is_exact), at, name))
    return min(found, key=lambda each: each[:3])[3] if found else Words()


def _place_at(words: Words, context: Context, *, is_sure: bool) -> Words:
    """The place that the words begin with: one that is known or has a capital letter, or any if one must follow."""
    has_article = words.starts("the")
    words = words[has_article:]
    run = _run(words)
    capitals = Words(tuple(takewhile(_could_be_capitalised, run))).trimmed("|".join(_SMALL_WORDS))
    known = _known(run, context)
    place = known if len(known) >= len(capitals) else capitals
    place = place or (run if is_sure and not has_article else Words())
    if place and words[len(place) :].starts(", [a-z]{2}") and words[len(place) + 1 :][:1].said.isupper():
        return words[: len(place) + 2]
    if place and words[len(place) :].starts(",|and") and (area := _known(_run(words[len(place) + 1 :]), context)):
        whole = words[: len(place) + 1 + len(area)]
        if words[len(place) :].starts("and") or _lies_in(whole, area, context):
            return whole
    return place


def _lies_in(whole: Words, area: Words, context: Context) -> bool:
    found = context.gazetteer.destinations(area.said)
    labels = " ".join(fold(place.label) for place in context.gazetteer.destinations(whole.said))
    return fold(area.said) in labels or any(place.kind != "town" for place in found)


def _run(words: Words) -> Words:
    if words.starts("<quote>"):
        return words[:1]
    run: list[Token] = []
    for token, following in zip(words[:_LONGEST_PLACE], [*words[1:], None], strict=False):
        joins = run and token.shape in ("of", "do", "am") and following and following.text.istitle()
        if re.fullmatch(_NOT_IN_A_PLACE, token.shape) and not joins and not (run and token.shape == "'s"):
            break
        run.append(token)
    return Words(tuple(run))


def _known(run: Words, context: Context) -> Words:
    """The longest opening of the run that the gazetteer knows."""
    openings = (run[:length] for length in range(len(run), 0, -1))
    return next((words for words in openings if context.gazetteer.destinations(words.said)), Words())


def _could_be_capitalised(token: Token) -> bool:
    return token.text[:1].isupper() or token.shape in _SMALL_WORDS or token.shape == "<quote>"


def _name(place: Words | None) -> str | None:
    return capitalised(place.said) if place else None
