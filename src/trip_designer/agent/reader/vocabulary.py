"""The words that several parts of the grammar share, as patterns."""

NUMBER = "(<n>|one)"
THE = "(the|my|our|this|that)"
WE = "(i|we)"
TRIP = "(trip|holiday|holidays|vacation|vacay|getaway|honeymoon)"
THE_TRIP = f"({THE} )?((whole|entire) )?({TRIP}|itinerary)"
POINTER = "(it|that|this|that one|this one)"
MEAL = "(breakfast|brunch|lunch|dinner|supper)"

ADD = (
    "(add|book|schedule|put|include|reserve|insert|create|arrange|set up|log|pencil|slot|squeeze|fit|stick|block"
    "|(throw|chuck|pop) in)"
)
MOVE = "(move|shift|push|bring|pull|reschedule|postpone|prepone|delay|bump|retime|advance)"
CHANGE = "(change|make|set|update|switch|edit|correct|modify|adjust)"
REMOVE = "(remove|delete|cancel|drop|scrap|skip|ditch|erase|scratch|axe|nix|bin|get rid of|take out|take off|call off)"
COMMAND = (
    f"({ADD}|{MOVE}|{CHANGE}|{REMOVE}|rename|swap|replace|mark|extend|shorten|clear|undo|redo|raise|increase|lower"
    "|reduce|plan|fill|show|recommend|suggest|call)"
)

MODES = {
    "flight": "flight|flights|fly|flying|flies|plane|red-eye",
    "train": "train|rail|eurostar|shinkansen|amtrak",
    "bus": "bus|coach|shuttle",
    "ferry": "ferry",
    "car": "drive|driving|car",
    "taxi": "taxi|cab|uber|transfer|rickshaw",
}
MODE = f"({'|'.join(MODES.values())})"
LODGING = "(hotel|hostel|airbnb|guesthouse|guest house|homestay|motel|resort|ryokan|inn|lodge|b&b|accommodation|room)"

PREPOSITION = "(at|in|on|to|for|from|with|near|by|of|around|about|between|via|into|onto|under|over|as|per)"
# Words that make a sentence of a phrase, so that no name holds them.
SENTENCE_WORD = (
    "(i|we|you|he|she|they|it|them|is|are|am|was|were|be|been|has|have|had|does|did|will|would|should|could|can|might"
    "|must|not|no|never|if|unless|but|or|because|maybe|what|when|where|which|who|why|how|whether|except|instead|than"
    "|before|after|later|earlier|again|same|every|each|next|ago|too|also|then|something|anything|nothing|everything"
    "|somewhere|sometime|stuff|whatever|more|less|that|those|these|there|please|add|remove|delete|cancel|move|undo)"
)
SLOT = "<(day|days|daylist|time|length|span|amount|party|note)>"
DAYS = "<day>|<daylist>|<days>"
WHEN = f"{DAYS}|<time>|day (after|before)|same day|after {THE}"
THINGS_TO_DO = (
    rf"{MEAL}|{MODE}|{LODGING}|check-in|check-out"
    rf"|(?!leav|arriv|return|start|depart|book|go|com|\w+thing|morn|even)\w{{3,}}ing|tour|visit|trip|museum"
    rf"|gallery|show|concert|class|lesson"
    "|walk|hike|trek|cruise|ride|safari|spa|massage|yoga|beach|market|drinks|coffee|tea|picnic|party|match|game|zoo"
    "|aquarium|park|temple|fort|castle|palace|cathedral|church|tower|garden|gardens|theatre|theater|opera|movie|call"
    "|workshop|conference|appointment|swim|golf|darshan|fado|cocktails|excursion|activity|gym|table"
)
