"""One item of a request to add, as an activity, a hotel or a transport."""

import re

from trip_designer.agent.reader.editing import details
from trip_designer.agent.reader.grammar import Arguments, Context, Step, UnsureError, given, not_understood, step
from trip_designer.agent.reader.language.vocabulary import (
    LODGING,
    MEAL,
    MODE,
    MODES,
    MONTH,
    PREPOSITION,
    SENTENCE_WORD,
    SLOT,
)
from trip_designer.agent.reader.language.words import Leftover, Words
from trip_designer.phrases.words import tidy

_LONGEST_NAME = 14
_ARTICLE = "a|an|the|some|another|(one|<n>) more|one(?= (?!way)[a-z])|our|my|new(?= (activity|event))"
_CALLED = "((<n>|one) )?(more )?(activity|event|something|hotel)( ~)* (called|named|:|,|-)"
_CHAINS = "hilton|marriott|hyatt|sheraton|ritz|ibis|novotel|radisson|westin|mercure|sofitel|travelodge|oberoi"
# What a day or a time leaves behind when it could not be read.
_UNREAD = rf"{MONTH} <n>|<n> {MONTH}|\d+(st|nd|rd|th)( of)? {MONTH}|(day|at|on) <n>$|\S*\d(:\d|[ap]m)\S*|on \w+day$"
_OUTING = (
    "tour|ride|museum|show|cruise|class|lesson|safari|pass|passes|tickets? office|spotting|station|market|festival"
    "|sightseeing|hop-on"
)
# What a name cannot begin with, even with a capital letter, and what says too little to be a name.
_NOT_A_START = (
    f"{PREPOSITION}|make|change|find|search|look|send|get|give|come|pay|tell|check|ask|confirm|decide|think|know"
    "|reply|be|let|keep|use|need|want|me|us|your|just"
    r"|(?!pick|drop|meet|sun|pop|stand|hop|check|set|warm)\w+ (off|up|down|together)|down|together|off"
    "|only|something|anything|it|i|we|is|please|along|(leav|arriv|return|start|depart|com|go|travel+|plann)(e|ing)?|to"
)
_TOO_VAGUE = (
    "(<n> |one )?(activities|things|tickets?|bookings?|reservations?|rooms?|seats?|tables?|time|date|day|one|eat|go"
    "|(\\w+ )+date)"
)
_EVENING_THING = "drinks|cocktails|bar|pub|party|concert|gig|karaoke|fado|sunset|night|fireworks|table (at|for)"
_PLACE = "([^ ~,<]+ )*?[^ ~,<]+( <n>)?"
_PLACE_ENDS = f"(?= [~,<]| (to|from|on|at|for|by|via|with|and|leaving|departing|{MODE})( |$)|$)"


def kind_of(item: Words) -> str:
    head = item.split("(?<=. )(at|in|to|from|near|with|for|after|before)")[0]
    if head.has(MEAL) and not head.has(f"bed and breakfast|{LODGING} .*"):
        return "activity"
    has_route = item.has("from [^<]+ to")
    if (head.has(MODE) or item.has(f"by {MODE}")) and (
        has_route or not head.has(_OUTING) or head.has("(taxi|cab) ride")
    ):
        return "activity" if head.has("scenic|sunset|wine|cable|toy|game|test") and not has_route else "transport"
    is_stay = head.has(f"{LODGING}|{_CHAINS}|stay|staying|check-in") and not head.has(
        f"{_OUTING}|spa|pool|bar|escape|tea|drinks"
    )
    return "hotel" if is_stay or item.has(r"check-in .* check-out|<span> (at|in) .*") else "activity"


def new_segments(item: Words, context: Context, kind: str | None = None) -> list[Step]:
    left = Leftover(item)
    kind = kind or kind_of(item)
    booking = details.booking(left, context)
    if kind == "activity" and (re.search(r"night|\bpn\b", booking.get("cost", "")) or _has_nights(item)):
        kind = "hotel"
    read = {"activity": _activities, "hotel": _hotel, "transport": _transports}[kind]
    return [step(f"add_{kind}", **arguments | booking) for arguments in read(left, context)]


def name_in(words: Words, *, keep_article: bool = False) -> str:
    """What is left once the details are gone, if that can be a name."""
    words = words.trimmed(f"{details.IDLE}|in|on|for|at|of", f"{details.IDLE}|{PREPOSITION}|the|a|down")
    article = words[:1] if keep_article and words.starts("the") and words.said[0].isupper() else Words()
    words = words.trimmed(f"{_CALLED}|{_ARTICLE}|~", "~")
    # A capital letter inside a sentence marks a proper name, which may hold any word.
    plain = Words(tuple(token for token in words if not token.text.istitle() or token.shape in ("i", "<day>")))
    interrupted = words.has(f"~ (?!~|{PREPOSITION} |, (~|(at|in|with|near|to|from|for|on) ))\\S+")
    if interrupted or len(words) > _LONGEST_NAME or words.has(f"{SLOT}|{_UNREAD}") or plain.has(SENTENCE_WORD):
        raise not_understood(words)
    if (words.starts(_NOT_A_START) and not _is_a_title(words)) or (words.fits(_TOO_VAGUE)):
        raise not_understood(words)
    name = (article + words).said.replace(" ,", ",")
    if name and not re.search(r"[^\W\d_]", name):
        raise not_understood(words)
    return re.sub(",+", ",", name)


def _is_a_title(words: Words) -> bool:
    """As in `Check Point Charlie`."""
    return len(words) > 1 and all(token.text.istitle() for token in words[:2])


def _has_nights(item: Words) -> bool:
    return any("night" in span.whole.said.lower() for span in item.find("<span>"))


def _activities(left: Leftover, context: Context) -> list[Arguments]:
    days, timing = details.when(left, context)
    category = left.take(r"category (is |: )?(?P<it>[^ ~,]+)")
    aside = next(left.words.find("(?<=~ ), (?P<it>[^~<,]+)( ,)?$"), None)
    if aside and aside.whole.said.startswith("("):
        left.words, timing["notes"] = aside.before, aside["it"].said
    name = name_in(left.words)
    if not name:
        raise UnsureError("What shall I add?", joint=":")
    if "time" not in timing and (part := re.match(r"(?i)(morning|afternoon|evening|night)\b", name)):
        timing["time"] = part[1]
    is_an_hour = re.fullmatch(r"(?:[7-9]|1[01])(?:[:. ]\d\d)?", tidy(timing.get("time", "")))
    if is_an_hour and left.words.has(_EVENING_THING) and not left.words.has(MEAL):
        timing["time"] += " pm"
    place = re.search(r"(?i) (?:at|in) (?!the (?!(?-i:[A-Z]))|a |an |our |my )(.+?)(?: with .*| for .*)?$", name)
    return [given(name=name, day=day, location=place and place[1], category=category) | timing for day in days or [""]]


def _hotel(left: Leftover, context: Context) -> list[Arguments]:
    stay = details.stay(left, context)
    if at := left.take(f"{details.AT}(?P<it><time>)"):
        stay["check_in_time"] = at
    words = left.words.trimmed(f"{details.IDLE}|({_ARTICLE})(?= {LODGING}| stay)|a|an|us|me|called", details.IDLE)
    named = words.match(
        f"(({LODGING} )?(stay|staying|booking|reservation|check-in)|{LODGING})( ~)*( (at|called|named|is|:|,|-))+"
        f" (?P<name>.+)"
    )
    words = named["name"] if named else words.trimmed("stay|staying|at|in|~", f"~|as (the|our|my) {LODGING}")
    name = name_in(words, keep_article=True)
    if not name or (words.fits(LODGING) and not stay):
        raise UnsureError("What is the hotel called?", joint=", called" if not words else "called")
    if words.has("rooms?|suite"):
        raise UnsureError("Which hotel? Say it again with its name, like “Add Hotel Avenida for 3 nights”.")
    town = re.search(r" in (.+)$", name)
    return [given(name=capitalised(name), location=town and town[1]) | stay]


def _transports(left: Leftover, context: Context) -> list[Arguments]:
    mode = next(mode for mode, words in MODES.items() if left.words.has(words))
    arrival = details.arrival(left) or _second_end(left)
    if dates := left.take("<days>"):
        raise UnsureError(f"Which day of “{dates}” is the {mode} on? Say it again with one day.")
    days, timing = details.when(left, context)
    timing.pop("all_day", None)
    route = _route(left, context) | arrival
    if not (days := days or _obvious_day(route, context)):
        raise UnsureError(f"Which day is the {mode}?", joint="on")
    return [given(mode=mode, day=day) | route | timing for day in days]


def _second_end(left: Leftover) -> Arguments:
    """The arrival in `AKL 9 Mar 21:30 to HNL 9 Mar 07:15`."""
    stamp = "( (on|at|<day>|<time>))+"
    parts = next(left.words.find(f"(?<=<time> )(to|-)(?P<place>( [^ <~,]+)*?)(?P<it>{stamp})(?= [~,]|$)"), None)
    if not parts or not parts["it"].has("<time>") or (parts["it"].has("<day>") and not parts.before.has("<day>")):
        return {}
    left.words = parts.before + parts.after
    inner = Leftover(parts["it"])
    return given(destination=parts["place"].said, arrival_day=inner.take("<day>"), arrival_time=inner.take("<time>"))


def _route(left: Leftover, context: Context) -> Arguments:
    trip = context.scene.trip
    carrier = left.take(r"(?<=flight )(number )?(?P<it>[a-z]{2} <n>|[a-z\d]{2}-?\d{1,4})", r"[a-z]{2}\d{2,4}")
    homeward = left.take("(back )?home|back|return")
    destination = left.take(
        f"(to (drive|go|get) )?(to|into) (?!(drive|go|get) to )(the )?(?P<it>{_PLACE}){_PLACE_ENDS}"
    )
    origin = left.take(f"(from|out of|leaving|departing) (the )?(?P<it>{_PLACE}){_PLACE_ENDS}")
    parts = left.take_parts(f"(by |take |catch )?(({_ARTICLE}) )?{MODE}( (ride|journey|trip|tickets?|transfer|out))?")
    if not parts:
        raise not_understood(left.words)
    idle = (
        f"{details.IDLE}|{_ARTICLE}|{PREPOSITION}|go|get|pick|travel|head|up|down|over|across|leaves|leaving|departs"
        f"|departing|drive|{MODE}"
    )
    before, after = parts.before.trimmed(idle), parts.after.trimmed(idle)
    if after and not origin and not parts.after.has("with|on|via"):
        origin, after = name_in(after), Words()
    elif before and not origin and destination and parts.before.fits(".+ ~"):
        origin, before = name_in(before), Words()
    label = " ".join(filter(None, (name_in(before), name_in(after), carrier and carrier.upper())))
    if homeward and trip and not destination:
        destination = trip.origin or "home"
    route = given(origin=origin and _place(origin), destination=destination and _place(destination))
    ends = "".join(f" {word} {route[end]}" for word, end in (("from", "origin"), ("to", "destination")) if end in route)
    vehicle = next(mode for mode, words in MODES.items() if parts.whole.has(words))
    return route | given(name=label and f"{label[0].upper()}{label[1:]} {vehicle}{ends}")


def _obvious_day(route: Arguments, context: Context) -> list[str]:
    """The day of arrival or, for a journey home, the last."""
    if "arrival_day" in route:
        return [route["arrival_day"]]
    trip = context.scene.trip
    goes_home = trip and tidy(route.get("destination", "")) in ("home", tidy(trip.origin or "home"))
    return ["last day"] if goes_home else []


def _place(name: str) -> str:
    if re.search(rf"\b{SENTENCE_WORD}\b", name):
        raise UnsureError(f"I can't read “{name[:80]}” as a place, so nothing was changed. Where from, and where to?")
    return name if name in ("home", "hotel", "airport") or len(name) == 3 else capitalised(name)


def capitalised(name: str) -> str:
    small = ("in", "at", "of", "the", "de", "do", "da", "and", "near", "by")
    if not name.islower():
        return name[0].upper() + name[1:]
    return " ".join(word if number and word in small else word.capitalize() for number, word in enumerate(name.split()))
