"""Which country a passport is from."""

import re
from functools import cache

from trip_designer.places.countries import Country, countries
from trip_designer.places.gazetteer import well_known
from trip_designer.resources import table
from trip_designer.text import fold

_ENDINGS = ("n", "an", "ian", "i", "ese")


def country_of_passport(text: str) -> Country | None:
    """By the country's name, its adjective or its code: `Ireland`, `an Irish passport`, `IE`."""
    words = re.sub(r"^(?:an?|the) | (?:passports?|citizens?|nationals?)$", "", fold(text.replace(".", "")))
    if country := countries().get(words.upper()) or countries().get(_adjectives().get(words, "")):
        return country
    place = well_known(words)
    return countries().get(place.country_code) if place and place.kind == "country" else None


@cache
def _adjectives() -> dict[str, str]:
    """Most are the country's name, perhaps less its last letter, with an ending: Brazil-ian, Chin-ese."""
    names = {fold(country.name): code for code, country in countries().items()}
    regular = {name[:cut] + end: code for cut in (-1, None) for name, code in names.items() for end in _ENDINGS}
    irregular = {row["adjective"]: row["country"] for row in table("nationalities.csv")}
    return regular | irregular | names
