"""Questions about the place: what to see there, and how to stay safe."""

from trip_designer.agent.reader.grammar import Context, Grammar, Step, Steps, step
from trip_designer.agent.reader.language.vocabulary import MEAL, PREPOSITION, WE
from trip_designer.agent.reader.language.words import Leftover, Parts, Words

ADVICE = Grammar()

SAFETY = (
    r"safe|safety|unsafe|danger\w*|crime|scams?|pickpocket\w*|theft|emergency|police|ambulance|hospitals?"
    r"|weather|rain\w*"
    r"|monsoon|climate|temperature|hot|cold|customs?|etiquette|dress|wear|pack|tip|tipping|visas?|vaccin\w+|health"
    r"|malaria|mosquito\w*|tap water|drink the water|laws?|legal|get(ting)? (around|(to|from) the airport)"
    r"|public transport|advis\w+|advice"
    r"|warnings?|risks?|careful|watch out|earthquakes?|hurricanes?|typhoons?|floods?|jabs?|shots|inoculations?"
    r"|insurance|sick|stay away|steer clear|(can|should) (i|we|you) drink|allowed|ripp?\\w* .*off|avoid"
    r"|aware|beware|worr\w+|precautions?|rude|polite|after dark|sharks?|snakes?|jellyfish|altitude|drinkable"
)
SEEKS = (
    r"recommend\w*|suggest\w*|ideas?|any|anything|best|top|good|nice|must-sees?|worth"
    r"|(things|something|stuff|anything)( \w+)? to (do|see)|places|find"
    r"|tips|attractions|sights|looking for|(am|are) after|in the mood for|what to (do|see|eat)|where to"
    r"|what is there|nearby|near"
    rf"|(what|where|which \w+) (else )?(should|can|could|shall|do|would) ({WE}|you)"
    rf" (\w+ )?(do|see|eat|go|visit|stay|get|drink|shop|have)"
)
_NOT_AN_INTEREST = (
    rf"{SEEKS}|what|where|which|are|is|there|some|the|a|an|me|us|you|your|do|can|could|should|i|we|to|for|of|in|on|at"
    r"|see|visit|go|have|know|show|give|tell|list|please|here|around|about|great|other|else|more|few|that|would|spots"
    r"|stuff|friendly|am|after|mood|decent|place|things|something|somewhere|get|like|want|\W|<.*"
)
_VERB_INTERESTS = {f"eat|{MEAL}|hungry": "restaurants", "stay|sleep": "hotels", "drink": "bars", "shop": "shopping"}
_MORE_PLACES, _MOST_PLACES = 5, 20


@ADVICE.holding(SAFETY)
def _safety(parts: Parts, context: Context) -> Steps | None:
    words = parts.whole
    if words.has("hot (springs?|air)|rainy|(when|if) it rains") and words.has(SEEKS):
        return None
    place = _place_named(Leftover(words), "in|to|for|is|about|around|visiting", context)
    if not (place or context.scene.trip or context.steps):
        return None
    day = Leftover(words).take("<day>") if context.scene.trip else None
    return [step("retrieve_safety", question=words.said, destination=place, day=day)]


@ADVICE.rule("(what|anything|something|show( me)?|any) (else|more|others)|more")
def _more_places(parts: Parts, context: Context) -> Steps | None:
    """The last list again, longer."""
    previous = context.previous
    if not previous or previous.tool != "recommend_places":
        return None
    limit = min(len(context.scene.memory.places) + _MORE_PLACES, _MOST_PLACES)
    return [Step(previous.tool, previous.arguments | {"limit": limit})]


@ADVICE.rule(f"(.* )?({SEEKS})( .*)?", "(show|list|give)( me)? (some |the )?[^<]+s( (in|near|around) .+)?")
def _places(parts: Parts, context: Context) -> Steps | None:
    left = Leftover(parts.whole)
    if left.words.has("add|move|remove|cancel|change|idea to|good idea|(is|was) (it|that|<day>)|sounds?|looks?"):
        return None
    day = left.take("<day>")
    near = left.take(f"(near|close to|next to) (the |our |my )?(?P<it>[^<~,]+?)(?= ({PREPOSITION}|[<~,])|$)")
    near = None if near in ("here", "us", "me") else near or _place_named(left, "in|around|at", context)
    if not (near or context.scene.trip or context.steps):
        return None
    limit = left.take("(?<!<n> )<n>")
    implied = [interest for verbs, interest in _VERB_INTERESTS.items() if parts.whole.has(verbs)]
    said = [
        token.text
        for token in left.words
        if not Words.of(token).fits(f"{_NOT_AN_INTEREST}|{'|'.join(_VERB_INTERESTS)}")
    ]
    count = int(limit) if limit and limit.isdecimal() and 0 < int(limit) <= _MOST_PLACES else None
    return [step("recommend_places", interests=" ".join(said + implied)[:200], near=near, day=day, limit=count)]


def _place_named(left: Leftover, leads: str, context: Context) -> str | None:
    for found in left.words.find(leads):
        for length in (3, 2, 1):
            name = found.after[:length]
            is_plain = len(name) == length and not name.has(rf"{_NOT_AN_INTEREST}|{SAFETY}|it|eat|drink|walk|swim|town")
            if (
                is_plain
                and (name.said[0].isupper() or found.whole.fits("in|is"))
                and context.gazetteer.destinations(name.said)
            ):
                left.words = found.before + found.after[length:]
                return name.said
    return None
