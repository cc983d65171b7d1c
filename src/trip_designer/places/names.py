"""How place names are compared, and the other names that places go by."""

from collections.abc import Mapping
from functools import cache

from trip_designer.places.countries import countries
from trip_designer.places.location import Location
from trip_designer.resources import table
from trip_designer.text import fold

_SHORT_FORMS = {"saint": "st", "sankt": "st", "sainte": "ste", "mount": "mt", "fort": "ft"}
_ASCII_PUNCTUATION = {code: chr(code) if chr(code).isalnum() else " " for code in range(128)} | {ord("'"): ""}
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "ʻ": None})


def key(name: str) -> str:
    """One spelling for all: `The Saint Kitts & Nevis` becomes `st kitts nevis`."""
    # The index has a quarter of a million names, and most need no Unicode folding.
    lower = name.lower()
    folded = lower.translate(_ASCII_PUNCTUATION).strip() if name.isascii() else fold(lower.translate(_UNACCENTED))
    if " " not in folded:
        return folded
    return " ".join([_SHORT_FORMS.get(word, word) for word in folded.removeprefix("the ").split() if word != "and"])


@cache
def aliases() -> Mapping[str, list[str]]:
    """The keys of a place's other names, by its label or its IATA code."""
    return {row["means"]: [key(alias) for alias in row["aliases"].split("|")] for row in table("aliases.csv")}


@cache
def _areas() -> Mapping[tuple[str, str | None], frozenset[str]]:
    """What a country, or a region of one, may be called after a town's name."""
    areas: dict[tuple[str, str | None], frozenset[str]] = {
        (code, None): frozenset({key(country.name), code.lower(), *aliases().get(country.name, ())})
        for code, country in countries().items()
    }
    for row in table("regions.csv"):
        name, short = key(row["name"]), row["abbreviation"].lower()
        areas[row["country"], row["name"]] = frozenset({name, f"{name} state", short, " ".join(short)})
    return areas


@cache
def _area_names() -> frozenset[str]:
    return frozenset().union(*_areas().values())


def names_an_area(words: str) -> bool:
    return words in _area_names()


def lies_in(place: Location, qualifier: str) -> bool:
    """Whether the key `qualifier` names the place's region, its country, its kind, or a region and then a country."""
    country = _areas()[place.country_code, None] | {key(countries()[place.country_code].continent)}
    region = _areas().get((place.country_code, place.region or place.name), frozenset()) | {key(place.region or "")}
    kind = {"town": {"city", "town"}, "region": {"state", "province", "region", "island"}}.get(place.kind, {place.kind})
    if qualifier in country or qualifier in region or qualifier in kind:
        return True
    return any(qualifier.removeprefix(f"{name} ") in country for name in region | kind)
