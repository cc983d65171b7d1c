"""The words that travellers use for kinds of holiday, weather, comfort and parts of the world."""

import re
from collections.abc import Mapping
from functools import cache

from trip_designer.discovery.state import Style
from trip_designer.places.countries import countries
from trip_designer.places.destinations import destinations
from trip_designer.places.names import key


def any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


# A kind of holiday: how a reply names it, and the words that ask for it.
KINDS = {
    "beach": ("beaches", any_of(r"beach\w*|sea(?:side)?|coast\w*|sand\w*|islands?|swim\w*|surf\w*|ocean|sunbath\w*")),
    "city": ("city life", any_of(r"city|cities|urban|metropol\w+")),
    "mountains": ("mountains", any_of(r"mountain\w*|hills?|alp(?:s|ine)|himalaya\w*|peaks?")),
    "ski": ("skiing", any_of(r"ski(?:s|ing)?|snow\w*|slopes|winter sports?")),
    "wildlife": ("wildlife", any_of(r"wildlife|safaris?|animals?|whales?|bird\w*|elephants?|lions?|tigers?")),
    "diving": ("diving", any_of(r"div(?:e|ing)|scuba|snorkel\w*|reefs?")),
    "aurora": ("the northern lights", any_of(r"aurora\w*|northern lights|arctic")),
    "wine": ("wine", any_of(r"wine\w*|vineyards?")),
    "wellness": ("wellness", any_of(r"wellness|spas?|yoga|meditat\w+|hot springs?|massages?")),
    "history": ("history", any_of(r"histor\w+|ancient|ruins?|castles?|forts?|heritage|archaeolog\w+|palaces?")),
    "nature": (
        "nature",
        any_of(r"natur\w+|scen(?:ic|ery)|outdoors?\w*|forests?|jungles?|lakes?|waterfalls?|countryside"),
    ),
    "adventure": ("adventure", any_of(r"adventur\w+|hik(?:e|es|ing)|trek\w*|raft\w*|climb\w*|adrenaline|active")),
    "culture": ("culture", any_of(r"cultur\w+|museums?|arts?|galler\w+|temples?|architecture|sightseeing|spiritual")),
    "food": ("food", any_of(r"(?:sea)?food\w*|eat(?:ing)?|cuisine|culinary|restaurants?|gastronom\w+|dining")),
    "nightlife": ("nightlife", any_of(r"night ?life|part(?:y(?! of)|ies|ying)|club\w*|bars|lively|stag|bachelor\w*")),
    "shopping": ("shopping", any_of(r"shop\w*|markets?|bazaars?")),
    "relax": (
        "rest",
        any_of(r"relax\w*|unwind\w*|chill(?:ed|ing)?|quiet\w*|peace\w*|laid.back|calm\w*|lazy|rest(?:ful)?"),
    ),
    "romance": ("romance", any_of(r"roman(?:ce|tic)|honeymoon\w*|anniversary")),
    "family": ("families", any_of(r"famil(?:y|ies)|kids?|child\w*|toddlers?|theme parks?")),
}
# These colour a holiday rather than say where it can be had.
MOODS = frozenset({"relax", "romance", "family", "food", "shopping", "nightlife"})

WARM = any_of(r"warm\w*|hot(?! springs?)|hotter|heat|sun(?:ny|nier|shine)?|tropic\w+|humid")
COOL = any_of(
    r"cool(?:er)? (?:weather|climate|air)|(?<=where )cool|^cool(?: and \w+)?$|cooler|cold\w*|chilly|freezing|wintry"
)

STYLES: Mapping[Style, re.Pattern[str]] = {
    "mid-range": any_of(r"mid\w*(?:.(?:range|level|budget))|moderate\w*|medium|average|comfortable|reasonable"),
    "luxury": any_of(r"luxur\w+|splurge|high.end|(?:five|5).star|upscale|fancy hotels?|no object|(?:high|big) budget"),
    "simple": any_of(
        r"cheap(?:ly)?|affordable|inexpensive|shoestring|backpack\w*|hostels?|low.cost|economical|^budget$|^low$"
        r"|^tight$"
        r"|(?:on a|low|tight|small|limited) budget(?! of)|budget.(?:friendly|trip|holiday|travel|vacation)"
    ),
}

# What follows, to the end of its clause, is unwanted.
NEGATION = any_of(
    r"not(?! sure| fussed| picky| only)|no(?! object| more than| preference| idea| limit| rush)|nothing|nowhere|never"
    r"|don'?t(?! mind| know| care)"
    r"|without|except|avoid\w*|exclud\w+|other than|apart from|(?:anywhere|anything) but|outside(?: of)?|hates?"
    r"|dislikes?|been to"
    r"|skip|(?:tired|sick) of|instead of|rather than|escap\w+(?= (?:from )?the)|away from|less|fewer|rule out|forget"
    r"|drop"
)

_WIDER_AREAS = {
    "Mediterranean": ("Southern Europe", "Turkey"),
    "Latin America": ("Central America", "South America"),
    "Americas": ("North America", "South America"),
    "Scandinavia": ("Denmark", "Sweden", "Norway", "Finland", "Iceland"),
    "Nordics": ("Northern Europe",),
    "Eastern Europe": ("Czechia", "Hungary", "Poland", "Bulgaria", "Estonia", "Montenegro", "Albania"),
    "Balkans": ("Croatia", "Montenegro", "Albania", "Bulgaria", "Slovenia"),
    "South East Asia": ("Southeast Asia",),
    "SE Asia": ("Southeast Asia",),
    "Far East": ("East Asia", "Southeast Asia"),
    "Pacific": ("Oceania",),
    "European": ("Europe",),
    "Asian": ("Asia",),
    "African": ("Africa",),
}


@cache
def areas() -> Mapping[str, tuple[str, ...]]:
    """The continents, areas and countries that a part of the world's key stands for."""
    own = {destination.area for destination in destinations()} | {country.continent for country in countries().values()}
    return {key(name): parts for name, parts in ({name: (name,) for name in own} | _WIDER_AREAS).items()}
