"""The parts of a segment's location that could name a town or an airport."""

import re
from collections.abc import Iterator

from trip_designer.places.index_source import AIRPORT_WORDS
from trip_designer.places.names import key


def _names(listing: str) -> frozenset[str]:
    return frozenset(name.strip() for name in listing.split("|"))


# Each of these is also a town or an airport code somewhere, but hardly ever means it.
EVERYDAY_NAMES = _names(
    """airport|apartment|bar|bay|beach|bus|cafe|carrefour|camp|car|castle|cathedral|cbd|center|central|centre|centro|chinatown
    |church|city|city center|city centre|college|downtown|east|east end|eat|ferry|ft|fort|gare|garden|gym|harbor|harbour
    |home|hospital|hostel|hotel|inn|lake|lakeside|little india|little italy|lobby|marina|market|medina|midtown|museum
    |new town|north|office|old city|old town|palace|park|pier|plaza|pool|port|pub|resort|river|riverside|south|spa
    |station|tba|tbc|tbd|temple|terminal|town|union|university|uptown|villa|village|waterfront|west|west end|work
    |zoo"""
)

# Each is a city or a state, and also a well-known district or station of another city.
DISTRICT_NAMES = _names(
    """arlington|belem|camden|chelsea|flores|greenwich|kensington|la latina|palermo|providencia
    |richmond|roma|salamanca|san marco|san telmo|santa cruz|santa maria|santa teresa|santos|victoria|waterloo
    |westminster"""
)

_WORDS_THAT_ARE_CODES = _names(
    """ace|add|ada|art|bed|ben|bio|bog|bud|cap|cat|dad|dam|dan|day|den|fat|fun|gig|gum|ham|hot|hut|lad|lap|led|lit|mad
    |man|met|mia|new|old|per|pit|pop|red|run|sal|sam|sat|saw|sea|sin|ski|sky|sun|tea|ten|the|tom|top|van|yes|yum
    """
)

_STATION = re.compile(
    r" (?:(?:main|central|train|railway|rail|bus|coach|ferry|cruise|union|penn|grand central) )*"
    r"(?:station|terminal|terminus|hbf|hauptbahnhof|bahnhof|hb|centraal|centrale?|termini|junction|jn|cantt|port|pier"
    r"|harbou?r|gare|downtown|old town|city cent(?:re|er)|st pancras|kings cross|euston|paddington|waterloo|victoria"
    r"|waverley|piccadilly|atocha|chamartin|sants|oriente|santa apolonia|campanha|santa maria novella|santa lucia|smn"
    r"|montparnasse|nord|midi|zuid|part dieu|st charles|keleti|hlavni nadrazi|glowny|sentral|csmt|cst)\b.*"
)
_LEADING = re.compile(r"^(?:downtown|central|port of|(?:city )?cent(?:re|er) of) ")
_STREET = re.compile(r"^\d+\w? .+? (?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way) (.+)")
_TERMINAL = re.compile(r"\b(?:terminal(?: \w{1,2})?|t\d|arrivals|departures)\b")
_CODE = re.compile(
    r"^([A-Z]{3})(?i:[ ,]+(?:airport|terminal|t\d)\b.*)?$"
    r"|(?:^(?:\S+ ){0,3}|[Aa]irport )\(([A-Z]{3})\)|[ ,]([A-Z]{3}) [Aa]irport"
)


def loose_airport_code(text: str) -> str | None:
    """`lhr`: three letters that are not a word."""
    name = text.strip()
    return (
        name.upper() if re.fullmatch("[a-z]{3}", name) and name not in EVERYDAY_NAMES | _WORDS_THAT_ARE_CODES else None
    )


def airport_code(text: str) -> str | None:
    """`AKL`, `LAX Terminal 4`, `Auckland (AKL)`."""
    found = _CODE.search(text.strip())
    code = next(filter(None, found.groups())) if found else None
    return code if code and code.lower() not in EVERYDAY_NAMES else None


def airport_name(text: str) -> str | None:
    """`heathrow` for `Heathrow Airport, Terminal 5`; `None` when the text does not speak of an airport."""
    words = key(text.split(",")[0])
    bare = " ".join(_TERMINAL.sub("", AIRPORT_WORDS.sub("", words)).split())
    return bare if bare != words and bare not in EVERYDAY_NAMES else None


def town_readings(text: str) -> Iterator[str]:
    """Keys to try as a town with its region or country, the fullest first."""
    parts = [part for piece in re.split(r"[,;()\n]| in | - ", text) if (part := key(piece))]
    if len(parts) == 1 and (street := _STREET.match(parts[0])):
        parts = [street[1]]
    # Postcodes hold digits. A first part that does is a street or a room, and names no town.
    parts[1:] = [re.sub(r"\S*\d\S*", "", part) for part in parts[1:]]
    for start in range(len(parts)):
        yield " ".join(" ".join(parts[start:]).split())
    for part in parts[:1]:
        # `La gare` is not in LA.
        if len(town := _LEADING.sub("", _STATION.sub("", part))) > 2:
            yield town
    yield from (part.strip() for part in reversed(parts[1:]))
