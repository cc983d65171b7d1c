"""Which tools a message cannot mean. Whatever is left is the model's to choose from."""

import re
from collections.abc import Set

from trip_designer.agent.brain import Scene
from trip_designer.text import fold
from trip_designer.tools.lookup import matching
from trip_designer.tools.registry import TOOLS

ADDING = frozenset({"add_activity", "add_hotel", "add_transport"})
_EDITING = frozenset({"update_segment", "remove_segment"})
_READING = frozenset(name for name, tool in TOOLS.items() if not tool.writes)

_CLAUSE_END = re.compile(r"[?!;\n]|[.,:]\s|\s[-–—]\s|\b(?:and|but|then|so|also)\b", re.IGNORECASE)
_COURTESY = re.compile(
    r"^(?:(?:please|pls|plz|kindly|ok|okay|hi|hey|oh|now|just|actually|lets|(?:can|could|would|will) (?:you|u)"
    r"|(?:can|could) (?:we|i)|(?:i|we) (?:want|need|would like) to|(?:id|wed) like to)\b ?)+"
)
_CHANGES_NOTHING = re.compile(
    r"(?!(?:what|how) about|why (?:not|dont)|is it (?:possible|ok)|any chance|do you mind)"
    r"(?:(?:what|when|where|who|how)s?|which|why|is|are|does|did|any|anything|tell me|recommend|suggest"
    r"|(?:was|do|will|should|have) (?:we|i|you|they|there)|will it|(?:show|list) (?:me|us|the|my|our|all|day|itinerary)"
    r"|(?:dont|do not|never|no need to)(?! (?:forget|want|need|bother)))\b"
)
_ADD = r"add?|put in|pop in|pencil in|schedule|include"
_MOVE = r"move|shift|reschedule|postpone|prepone|push|bump|rename|mark"
_REMOVE = r"remove|delete|cancel|drop|scrap|ditch|skip|get rid|take (?:out|off)"
_ORDER = re.compile(
    rf"\b(?:{_ADD}|{_MOVE}|{_REMOVE}|put|pop|book|change|make|set|swap|switch|replace|update|clear|plan|fill|create"
    r"|start|extend|raise|lower|undo|redo|bring|take|fit|squeeze|slot|do it)\b"
)
_ENGLISH = re.compile(
    r"\b(?:the|at|to|for|from|on|of|and|my|our|we|were|it|that|is|im|please|thanks|each|with|tomorrow"
    r"|\w*days?|nights?|\d*[ap]m|\d+(?:st|nd|rd|th)|january|february|march|may|june|july|october|december)\b"
)
_POINTS_AT_SOMETHING = re.compile(r"\b(?:it|that|this|them|thing|everything|all|one|instead|meant|change|make)\b")
_A_FIELD = re.compile(r"cost|price|note|confirm|\bref|location|address|categor|night|hour|minute|time| to \d")
_GROUP = r"people|persons|ppl|pax|adult|travell?er|party|of us|we are \w+$|were \w+ now|join|coming|solo|alone|just me"
# A tool is offered only if the message has one of its signs, so each list errs on the wide side.
_SIGNS = {
    "create_trip": r"\b(?:new|another|second|create|start over|"
    r"(?:trip|holiday|vacation|days|week(?:end)?) (?:to|in))\b",
    "update_trip": r"trip|holiday|vacation|budget|spend|afford|limit|\bdates?\b|\bdays\b|extend|shorten|longer|shorter"
    rf"|currenc|\bin (?:\w+ )?\w+s$|\bin \w{{3}}$|title|destination|origin|everything|instead|\b(?:a|more|extra) day"
    rf"|\b(?:start|end|leav|stay|com|go)\w* (?:on|until|till|from|back|home)|{_GROUP}",
    "add_hotel": r"hotel|stay|hostel|bnb|b b|\binn\b|resort|lodge|house|villa|apartment|flat|room|suite|camp"
    r"|accommod|\bnights\b|(?:per|a|one|1) night|check|sleep|\b(?:were|are|be|im|am) (?:at|in)\b"
    r"|ryokan|riad|book|whole trip",
    "add_transport": r"fl[iy]|plane|air|train|rail|express|eurostar|shinkansen|\bbus|coach|shuttle|ferry|\bcar\b"
    r"|boat(?! (?:tour|trip|ride|cruise|party))|driv|taxi|\bcab\b|uber|\bola\b|\bauto\b|rickshaw"
    r"|transfer|metro|tram|depart|arriv|\bland|travel|from \D+ to \D",
    "remove_segment": rf"{_REMOVE}|rem|del|canc|take|\b(?:no|not|off|out|nix|axe|bin|kill|lose|cut)\b|nt\b|clear|free"
    r"|forget|scratch|strike|erase|without|never|instead|replac|swap|empty|wipe|only",
    "plan_days": r"plan|fill|itinerar|organi[sz]e|arrange|sort|sightsee|\bdays\b|redo|relaxed|packed|surprise|things",
    "undo": r"undo|revert|back|revers|oops|never ?mind|mistake|wrong|(?:scra|cancel|forget)\w* that|didnt|restore",
    "redo": r"redo|again|back|restore|after all",
    "retrieve_safety": r"safe|danger|risk|crim|scam|theft|thie|pocket|secur|warn|advi[cs]|tips?\b|tipping|careful"
    r"|worr|avoid|aware|\bknow\b|emergenc|polic|health|hospital|doctor|vaccin|jab|malaria|mosquito|sick|water|drink"
    r"|weather|rain|monsoon|season|climate|\b(?:hot|cold|ok|okay|alone|night)\b|wear|dress|pack|custom|etiquette"
    r"|\blaws?\b|legal|allowed|visa|entry|cash|card|get\w* (?:around|about|to|from)|transport|taxi|driv"
    r"|wom[ae]n|gay|lgbt|swim|quake",
    "discover_destinations": r"where|destination|holiday|vacation|getaway|break|escape|honeymoon|\baway\b|country",
}


def is_english(message: str) -> bool:
    """The checks know English alone, and stand aside for any other language."""
    words = fold(message)
    return bool(_ENGLISH.search(words) or _ORDER.search(words) or _CHANGES_NOTHING.match(words))


def possible_tools(scene: Scene) -> frozenset[str]:
    if scene.trip is None:
        return _READING if only_asks(scene.message) else _READING | ADDING | {"create_trip", "plan_days"}
    # A short answer to a question leans on the message before it.
    unfinished = [turn.message for turn in scene.history[-1:] if not turn.changes]
    words = fold(" ".join([*unfinished, scene.message]))
    signed = frozenset(name for name in TOOLS if re.search(_SIGNS.get(name, ""), words))
    return signed & _allowed_by_the_verb(scene)


def only_asks(message: str) -> bool:
    """A question or a "don't", with nothing after it but more of the same."""
    first, *rest = _clauses(message) or [""]
    asides = (
        _CHANGES_NOTHING.match(clause) or (len(clause.split()) < 5 and not _ORDER.match(clause)) for clause in rest
    )
    return bool(_CHANGES_NOTHING.match(first)) and all(asides)


def _allowed_by_the_verb(scene: Scene) -> Set[str]:
    if only_asks(scene.message):
        return _READING
    allowed = frozenset(TOOLS) - (frozenset() if _may_mean_a_segment(scene) else {"update_segment"})
    match _clauses(scene.message):
        case [clause] if re.search("instead|in place|replac", clause):
            return allowed
        case [clause] if re.match(rf"(?:{_MOVE})\b", clause):
            return frozenset({"update_segment", "update_trip"})
        case [clause] if re.match(rf"(?:{_REMOVE})\b(?! (?:by|in|off|us|me)\b)", clause):
            return {"remove_segment", "update_trip", "undo"} | (_EDITING if _A_FIELD.search(clause) else frozenset())
        case [clause] if re.match(rf"(?:{_ADD})\b(?! some)", clause):
            return allowed - _READING - {"remove_segment"}
    return allowed


def _may_mean_a_segment(scene: Scene) -> bool:
    trip, words = scene.trip, fold(scene.message)
    if not (trip and trip.segments):
        return False
    named = any(matching(trip, word, scene.today) for word in words.split()[:40] if word != "day")
    return bool(named or scene.history or _POINTS_AT_SOMETHING.search(words) or re.search(rf"\b(?:{_MOVE})\b", words))


def _clauses(message: str) -> list[str]:
    return list(filter(None, (_COURTESY.sub("", fold(clause)) for clause in _CLAUSE_END.split(message))))
