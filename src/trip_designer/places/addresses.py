"""The parts of a segment's location that could name a town or an airport."""

import re
from collections.abc import Iterator

from trip_designer.places.index_source import AIRPORT_WORDS
from trip_designer.places.names import key
from trip_designer.resources import document

_WORDS = document("place_words.yaml")["town_names"]
EVERYDAY_NAMES = frozenset[str](_WORDS["everyday"])
NOT_MEANT_ALONE = EVERYDAY_NAMES.union(_WORDS["legendary"])
DISTRICT_NAMES = frozenset[str](_WORDS["districts"])
_NOT_CODES = EVERYDAY_NAMES.union(_WORDS["not_airport_codes"])
_STATION = re.compile(rf" (?:(?:{'|'.join(_WORDS['station_kinds'])}) )*(?:{'|'.join(_WORDS['stations'])})\b.*")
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
    return name.upper() if re.fullmatch("[a-z]{3}", name) and name not in _NOT_CODES else None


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
