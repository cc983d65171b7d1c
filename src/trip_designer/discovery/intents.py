"""What a message is for: a new wish, a move within a discovery, or something else altogether."""

import re
from collections.abc import Sequence

from trip_designer.discovery.figures import TIME_OF_YEAR
from trip_designer.discovery.mentions import ORIGIN, is_negated, mentions
from trip_designer.discovery.state import Offer
from trip_designer.discovery.vocabulary import COOL, KINDS, STYLES, WARM, any_of, areas
from trip_designer.places.location import Location
from trip_designer.places.names import key
from trip_designer.text import fold

LONGEST_READ = 600
"""Characters. A wish or an answer is a few sentences, and reading it takes time by the word."""

SKIP = any_of(
    r"^(?:skip\w*|pass|next(?: question)?$|no(?:pe|ne|thing(?: else)?)?$|any\w*$|either|whatever|whenever|wherever"
    r"|idk|dunno)"
    r"|not sure|no (?:idea|preference|limit)|don'?t (?:know|mind|care)|doesn'?t matter|flexible|surprise me|up to you"
)
SKIP_ALL = any_of(
    r"skip (?:all|the rest|the questions)|(?:just )?show me (?:the )?(?:places|destinations|options)"
    r"|just (?:show|tell) me|no more questions"
)
BACK = any_of(r"^(?:go )?back(?: up)?\W*$|previous question|change my (?:last |previous )?answer\W*$")
CHEAPER = any_of(
    r"cheaper|less (?:expensive|pricey|costly)|too (?:expensive|pricey|costly|dear|much)|more affordable"
    r"|lower (?:cost|price|budget)|costs? less"
)
FANCIER = any_of(r"fancier|posher|pricier|more (?:luxur\w+|expensive|upscale|upmarket)")
CLOSER = any_of(r"closer|nearer|too far|less far|shorter (?:flight|journey)|not (?:so|as|that) far")
OTHERS = any_of(
    r"others|(?:other|more|different|new) (?:ones|options|ideas|places|destinations|suggestions)"
    r"|(?:some|any)\w+ (?:else|different)|(?:none|neither|any) of (?:these|those|them)|try again|show (?:me )?more"
    r"|^more$|^no(?:pe)?$"
)
ASSENT = any_of(
    r"^(?:yes|yeah|yep|ok(?:ay)?|sure|great|perfect|sounds? (?:good|great)|that one|let's (?:go|do it)|book it)\W*$"
)

TELL_MORE = any_of(
    r"tell (?:me|us) (?:\w+ ){0,3}about|more (?:about|on)|^why|^compare|difference|what(?:'s| is) .+ like"
)

_SETTLING_ON = any_of(
    r"go(?:ing)? (?:with|for)|let's (?:go to|do)|(?:i|we)(?:'ll| will)? (?:take|pick|choose)|it is\W*$"
)
_ORDERING = any_of(r"plan|create|book|trip to")
_HOLIDAY = r"holidays?|vacations?|vacay|trips?|getaways?|breaks?|escapes?|honeymoon|adventure|retreat|safari"
_ABOUT_A_TRIP = any_of(
    r"day (?:\d+|one|two|three|four|five)|(?:first|second|third|last) (?:day|night)|itinerary|undo|redo|export|import"
    r"|dinner|lunch|breakfast|brunch|tonight|\d ?[ap]m|(?:my|our) trips|never ?mind"
    r"|^(?:please |can you |could you )?(?:(?:add|remove|delete|move|cancel|rename|reschedule|extend|list|stop)"
    r"|help\W*$"
    r"|book (?:an?|the|my) (?:hotel|flight|table|train))"
)
_IN_TOWN = any_of(
    r"to (?:eat|stay|sleep|drink|park)|for (?:a )?(?:coffee|drinks?)|today|tomorrow|hotel|restaurant"
    r"|(?:my|our|this|the) trip|(?:coffee|tea|rest) break|on (?!holiday)\w+day"
)
_OPEN_ENDED = any_of(
    r"some(?:where|place)|anywhere|where (?:should|can|could|shall|do|would) (?:i|we|you)(?: \w+)? (?:go|travel|head"
    r"|holiday|vacation)"
    r"|where to (?:go|travel)|destinations|(?:a|which|what|best) destination|inspir\w+|get away"
    rf"|surprise (?:me|us) with an? (?:{_HOLIDAY})"
    rf"|(?:{_HOLIDAY}|travel) (?:ideas?|suggestions?)"
    rf"|(?:places?|ideas?) (?:to go )?for an? (?:\w+ ){{0,2}}(?:{_HOLIDAY})"
)
_A_HOLIDAY = any_of(
    rf"{_HOLIDAY}|travel|(?:relax|lie|be) (?:on|by|in) (?:a|the) (?:beach|sea|sun|mountains)"
    r"|go (?:\w+ing|to the (?:beach|mountains|sea))"
)
_WANTING = any_of(r"want|like|love|need|fancy|looking for|dream\w*|thinking|suggest|recommend|find|help|plan\w*")
_BOUND_FOR = re.compile(
    r"(?:\b(?:to|in|at|visit|visiting|around) (?=[A-Z])"
    rf"|(?i:\b(?:{_HOLIDAY}|go|going|travel|fly) (?:to|in) ))(?=(\w.*))"
)
_NO_PLACE = any_of(
    r"the|an?|some\w*|any\w*|go|get|see|do|be|take|celebrate|remember|escape|early|late|mid|\d+|two|style"
)
_ASKING = any_of(r"^(?:what|which|when|why|who|how|is|are|does|do|will|tell me|compare)(?! about| if)")
_ORDINALS = ("first|1st|1|one", "second|2nd|2|two|middle", "third|3rd|3|three|last")


def is_wish(message: str) -> bool:
    """Whether a message asks for a holiday without saying where."""
    text = message[:LONGEST_READ].replace("’", "'").strip()
    if _ABOUT_A_TRIP.search(text) or _IN_TOWN.search(text):
        return False
    named = [mention for mention in mentions(text) if mention.is_wanted and mention.place]
    if opening := _OPEN_ENDED.search(text):
        is_declined = is_negated(text, opening.start()) and "where" not in opening[0].split()
        return not is_declined and all(mention.is_area for mention in named) and (bool(named) or not _is_bound(text))
    holiday = _A_HOLIDAY.search(text)
    if not holiday or named or _is_bound(text) or _has_unknown_name(text) or is_negated(text, holiday.start()):
        return False
    if _WANTING.search(text) and not _ASKING.match(text):
        return _describes_a_holiday(text) or not holiday[0].lower().startswith(("trip", "go"))
    return _describes_a_holiday(re.sub(r"(?i)^an? ", "", text).split()[0])


def is_about_something_else(text: str) -> bool:
    """An order for a trip, or a question that is no answer."""
    asks_for_more = is_wish(text) or (refines(text) and not names_a_destination(text))
    return bool(_ABOUT_A_TRIP.search(text) or (_ASKING.match(text) and not asks_for_more))


def names_a_destination(text: str) -> bool:
    return any(mention.is_wanted and not mention.is_area for mention in mentions(text))


def named_offers(text: str, offers: Sequence[Offer]) -> list[Offer]:
    names = {name for mention in mentions(text) if mention.is_wanted for name in mention.names}
    return list({offer.label: offer for offer in offers if offer.suggestion.name in names}.values())


def own_choice(text: str) -> Location | None:
    """The destination in `let's go with Lisbon`, where that was not on offer."""
    places = [mention.place for mention in mentions(text) if mention.is_wanted and not mention.is_area]
    return places[0] if len(places) == 1 and _SETTLING_ON.search(text) else None


def orders_a_trip(text: str) -> bool:
    """`Plan a trip to Rome`, whether or not we know the place."""
    return bool(_ORDERING.search(text)) and (names_a_destination(text) or _is_bound(text)) and not is_wish(text)


def refines(text: str) -> bool:
    return any(words.search(text) for words in (CHEAPER, FANCIER, CLOSER, OTHERS))


def referred_offers(text: str, offers: Sequence[Offer]) -> tuple[list[Offer], list[Offer]]:
    """The offers that a message asks for, and those that it turns down, by name or by position."""
    wanted: list[Offer] = []
    unwanted: list[Offer] = []
    named = list(mentions(text))
    cheapest = min(offers, key=lambda offer: offer.daily_usd)
    for offer, ordinals in zip(offers, _ORDINALS, strict=True):
        name = offer.suggestion.name
        if mention := next((mention for mention in named if name in mention.names), None):
            negated = not mention.is_wanted
        elif match := _reference(offer, ordinals + "|cheapest" * (offer is cheapest)).search(fold(text)):
            negated = is_negated(fold(text), match.start()) and not re.match(r"(?i)no\W", text)
        else:
            continue
        (unwanted if negated else wanted).append(offer)
    return wanted, unwanted


def _reference(offer: Offer, ordinals: str) -> re.Pattern[str]:
    name, country = (re.escape(fold(text)) for text in (offer.suggestion.name, offer.suggestion.country))
    words = "|".join(word for word in ordinals.split("|") if word not in ("1", "2", "3", "one", "two", "three"))
    not_a_time = rf"(?! (?:of (?!those|these|them)|week|half|time|class|minute|{TIME_OF_YEAR.pattern}))"
    return any_of(
        rf"^(?:no )?(?:{ordinals})(?: please)?$|(?:option|number|choice|pick|take|choose"
        rf"|with) (?:{ordinals})(?: please)?$"
        rf"|(?:option|number) (?:{ordinals})|the (?:{words}){not_a_time}|(?:{words}) (?:one|option|choice)"
        rf"|(?<!where )(?<!thing )(?<!from )(?<!live in )(?<!near ){name}|{country} one|one in {country}"
    )


def _describes_a_holiday(text: str) -> bool:
    return any(words.search(text) for words in (WARM, COOL, *STYLES.values(), *(words for _, words in KINDS.values())))


def _has_unknown_name(text: str) -> bool:
    """A capital inside a sentence that is no month, area, refused place or starting point: `family trip, Denver`."""
    text = TIME_OF_YEAR.sub("", text[: origin.start()] if (origin := ORIGIN.search(text)) else text)
    has_name = any(not is_negated(text, name.start()) for name in re.finditer(r"(?<=[\w,] )[A-Z][a-z]", text))
    return has_name and not any(mention.is_wanted for mention in mentions(text))


def _is_bound(text: str) -> bool:
    """Whether the text heads for some named place, known to us or not."""
    for match in _BOUND_FOR.finditer(text):
        rest = match[1]
        is_area = any(f"{key(rest)} ".startswith(f"{area} ") for area in areas())
        is_origin = re.search(r"(?i)(?:live|based|am|'m|'re|are|close|closer|similar) \w+ $", text[: match.end()])
        is_activity = _describes_a_holiday(rest.split()[0]) and rest[0].islower()
        if not (is_area or is_origin or is_activity or _NO_PLACE.match(rest) or TIME_OF_YEAR.match(rest)):
            return True
    return False
