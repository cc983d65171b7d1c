"""What a trip's brief rules out."""

import re

from trip_designer.places.place import Place
from trip_designer.text import fold
from trip_designer.trip.brief import Brief

_ADULT_FROM = 18
_DIET_WORDS = {
    "vegan": r"vegan|plant based",
    "vegetarian": r"vegetarian|veggie|\bveg\b|pesc[ae]tarian|no meat|meat free",
    "halal": r"halal",
    "kosher": r"kosher",
    "gluten_free": r"gluten|co?eliac",
}
_NO_RESTRICTION = re.compile(r"\b(?:non ?|not (?:an? )?)(?:veg\w*|halal|kosher)|^(?:none|anything|no restrictions?)$")


def objection(place: Place, brief: Brief, *, to_eat: bool = False) -> str | None:
    """Why a place is not for this party, as the end of a sentence that begins with its name."""
    for_adults = "adults" in place.tags or (place.category == "nightlife" and "kids" not in place.tags)
    if for_adults and has_children(brief):
        return "is for adults"
    if brief.step_free and "steps" in place.tags:
        return "is not step-free"
    if (place.kind == "eat" or (to_eat and "meal" in place.tags)) and not suits_diet(place, brief):
        return "is not known to suit your diet"
    return None


def rules_anything_out(brief: Brief) -> bool:
    return bool(brief.child_ages or brief.step_free or brief.diet)


def has_children(brief: Brief, under: int = _ADULT_FROM) -> bool:
    return any(age < under for age in brief.child_ages)


def suits_diet(place: Place, brief: Brief) -> bool:
    offered = {*place.tags, *(["vegetarian"] if "vegan" in place.tags else [])}
    return offered >= diet_tags(brief)


def diet_tags(brief: Brief) -> set[str]:
    """Those that a place to eat must have."""
    return {tag for diet in brief.diet for tag in _tags_for(diet)}


def unchecked_diets(brief: Brief) -> list[str]:
    """Those that no tag speaks of, such as an allergy."""
    return [diet for diet in brief.diet if _restriction(diet) and not _tags_for(diet)]


def _tags_for(diet: str) -> list[str]:
    return [tag for tag, words in _DIET_WORDS.items() if re.search(words, _restriction(diet))]


def _restriction(diet: str) -> str:
    """`Non-vegetarian` rules nothing out."""
    return _NO_RESTRICTION.sub("", fold(diet)).strip()
