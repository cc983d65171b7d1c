"""The classes of words that several parts of the grammar share, as patterns."""

from trip_designer.agent.reader.language.words import Words


def forms(verbs: str) -> str:
    """`move|drop` with every regular ending: moves, moved, dropping."""
    patterns = (
        f"{verb[:-1]}(?:e[sd]?|e?ing)" if verb.endswith("e") else f"{verb}(?:e?s|{verb[-1]}?(?:ed|ing))?"
        for verb in verbs.split("|")
    )
    return f"(?:{'|'.join(patterns)})"


NUMBER = "(<n>|one)"
THE = "(the|my|our|this|that)"
WE = "(i|we)"
TRIP = "(trip|holiday|holidays|vacation|vacay|getaway|honeymoon)"
THE_TRIP = f"({THE} )?((whole|entire) )?({TRIP}|itinerary)"
THE_PLAN = f"({THE_TRIP}|{THE} (plans?|schedule|list|calendar|agenda|diary|programme))"
POINTER = "(it|that one|this one|that|this)"
MEAL = "(breakfast|brunch|lunch|dinner|supper)"
MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
MONTH = rf"(?:{MONTHS}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"
RELATIVE = (
    "(wife|husband|partner|girlfriend|boyfriend|fianc[eé]e?|friend|mate|colleague|mum|mom|mother|dad|father|son"
    "|daughter|sister|brother|cousin|aunt|uncle|niece|nephew|grandma|grandpa|\\w+-in-law)"
)

_MOVE = "move|shift|push|bring|pull|reschedule|postpone|prepone|delay|bump|retime|advance|slide|rearrange|defer|nudge"
_CHANGE = "change|make|set|update|switch|edit|correct|modify|adjust|amend|revise|alter"
_REMOVE = "remove|delete|cancel|drop|scrap|skip|ditch|erase|scratch|axe|nix|bin|kill|omit|exclude|abandon|dump|trash"
ADD = (
    "(add|book|schedule|put|include|reserve|insert|create|arrange|set up|set aside|log|pencil|slot|squeeze|fit|stick"
    "|block|tack on|(throw|chuck|pop|lock|plug|work|bung|whack|toss|pen|jot)(( it| that)? (in|on|down)"
    "|(?= (an?|some) )))"
)
MOVE = f"({_MOVE})"
CHANGE = f"({_CHANGE})"
REMOVE = f"({_REMOVE}|get rid of|take out|take off|call off)"
COMMAND = (
    f"({ADD}|{MOVE}|{CHANGE}|{REMOVE}|rename|swap|replace|mark|extend|shorten|clear|undo|redo|raise|increase|lower"
    "|reduce|plan|fill|show|recommend|suggest|call)"
)
SHOW = (
    "(show|list|view|display|print|see|give|open|read|summari[sz]e|recap|review|(run|walk|take|talk) (me|us) to"
    "|pull up)"
)
MOVED = f"({forms(f'{_MOVE}|swap|rebook')}|brought|slid|put (off|back|forward))"
CHANGED = f"({forms(f'{_CHANGE}|fix|mark')}|made)"
REMOVED = f"({forms(_REMOVE)}|(get|got|getting) rid of)"

MODES = {
    "flight": "flight|flights|fly|flying|flies|plane|red-eye",
    "train": "train|rail|eurostar|shinkansen|amtrak|tgv|frecciarossa|rajdhani|shatabdi",
    "bus": "bus|coach|shuttle",
    "ferry": "ferry",
    "car": "drive|driving|car",
    "taxi": "taxi|cab|uber|ola|lyft|transfer|rickshaw|auto",
}
MODE = f"({'|'.join(MODES.values())})"
LODGING = (
    "(hotel|hostel|airbnb|guesthouse|guest house|homestay|motel|resort|ryokan|inn|lodge|b&b|accommodation|room"
    "|apartment|(?<=a )villa|riad|campsite)"
)

PREPOSITION = "(at|in|on|to|for|from|with|near|by|of|around|about|between|via|into|onto|under|over|as|per)"
FINITE_VERB = "(is|are|am|was|were|has|have|had|does|did|will|would|should|could|can|might|must)"
# Words that make a sentence of a phrase, so that no name holds them.
SENTENCE_WORD = (
    f"(i|we|you|he|she|they|it|them|{FINITE_VERB}|be|been|not|no|never|if|unless|but|or|because|maybe|what|when|where"
    "|which|who|why|how|whether|except|instead|than|before|after|later|earlier|again|same|every|each|next|ago|too|also"
    "|then|something|anything|nothing|everything|somewhere|sometime|stuff|whatever|more|less|that|those|these|there"
    "|their|his|her|myself|ourselves|please|add|remove|delete|cancel|move|undo)"
)
# In a clause with no verb of asking, these show that it only talks about something.
COMMENT = (
    r"((?!booked|confirmed|reserved|guided)\w{3,}ed|sounds?|looks?|seems?|feels?|went|saw|ate|took|got|love|hate|like"
    "|great|good|nice|lovely|amazing|awesome|terrible|awful|boring|exciting|interesting|fun|busy|expensive|best"
    "|worst|wait|hope|hoping|looking|dreading|raining|snowing|rain|snow|storms?|forecast|weather|closes|opens|open"
    "|shut|sucks|ideas?|options|prices|so|very|works|wants?|likes|loves|hates|needs?|goes|comes|coming|nothing"
    "|missing|gets(?! in)|says|lives|stays|finishes|due|fine|ok|bad|perfect|available|strikes?"
    "|traffic|crowds|queues|(public|bank|national) holiday)"
)
# Words that bear on no edit. A rule that has found its cue and its values may pass over these, and only these.
GLUE = (
    r"([~,:=\-]|and|i|we|us|me|it|they|them|you|that|this|which|the|our|my|its|a|an|'s|is|are|am|be|been|being|will"
    "|would|should|has|have|got|get|gets|getting|do|does|doing|go|goes|going|gone|can|must|needs?|wants?|let|to|at|on"
    "|for|of|in|by|from|with|as|into|onto|about|around|roughly|approx\\.?|now|just|only|actually|really|also|instead"
    "|rather|already|all|both|then|so|apparently|finally|definitely|officially|unfortunately|sadly|please|new|total"
    "|altogether|overall|itself|like|one|ok|accordingly|exactly|sharp|ahead|say)"
)

SLOT = "<(day|days|daylist|time|length|span|amount|party|note)>"
VALUE = f"({SLOT}|<n>)"
DAYS = "<day>|<daylist>|<days>"
WHEN = f"{DAYS}|<time>|day (after|before)|same day|(after|before) ({THE}|{MEAL})"
THINGS_TO_DO = (
    rf"{MEAL}|{MODE}|{LODGING}|check-in|check-out"
    r"|(?!leav|arriv|return|start|depart|book|go|com|travel|plann|pick|need|stay|gett|head|look|\w+thing|morn"
    r"|even)\w{3,}ing|(tour|visit|trip|museum|gallery|show"
    "|concert|class|lesson|walk|hike|trek|cruise|ride|safari|spa|massage|yoga|beach|market|drink|coffee|tea|picnic"
    "|party|match|game|zoo|aquarium|park|temple|fort|castle|palace|cathedral|church|tower|garden|theatre|theater"
    "|opera|movie|call|workshop|conference|appointment|swim|golf|darshan|fado|cocktail|excursion|activity|gym|table"
    "|festival|gig|cinema|film|musical|ballet|exhibition|parade|firework|bar|pub|club|cafe|restaurant|meal|barbecue"
    "|bbq|pizza|tapas|beer|karaoke|session|run|climb|dive|boat|pool|lake|waterfall|island|bridge|monastery|mosque"
    "|shrine|stadium|mall|bazaar|viewpoint|winery|brewery|sauna|bath|ceremony|reception|interview|ticket|tram|metro)s?"
)


def unexplained(words: Words, *known: str) -> Words:
    """What is left of the words without the glue and the `known` patterns."""
    return words.without("|".join((*known, GLUE)))
