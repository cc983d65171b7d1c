"""What a trip's brief rules out."""

import re
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from trip_designer.places.place import Place
from trip_designer.resources import document
from trip_designer.text import fold
from trip_designer.trip.brief import Brief

_ADULT_FROM = 18
_ALLERGY = re.compile("allerg|intoleran", re.IGNORECASE)


class Diet(NamedTuple):
    tags: frozenset[str]
    """Those that vouch for a place to eat."""
    foods: tuple[str, ...]
    """A place that is known for one of these is left out."""
    unchecked: tuple[str, ...]
    """The traveller's words for what no tag vouches for, such as an allergy."""


def objection(place: Place, brief: Brief, *, to_eat: bool = False) -> str | None:
    """Why a place is not for this party, as the end of a sentence that begins with its name."""
    for_adults = "adults" in place.tags or (place.category == "nightlife" and "kids" not in place.tags)
    if for_adults and has_children(brief):
        return "is for adults"
    if brief.step_free and "steps" in place.tags:
        return "is not step-free"
    return diet_objection(place, brief) if place.kind == "eat" or (to_eat and "meal" in place.tags) else None


def diet_objection(place: Place, brief: Brief) -> str | None:
    diet = diet_of(brief)
    if food := next((food for food in diet.foods if _is_known_for(place, food)), None):
        return f"is known for {food}"
    return None if all(_suits(place, tag) for tag in diet.tags) else "is not known to suit your diet"


def may_suit_diet(place: Place, brief: Brief) -> bool:
    """Whether nothing speaks against eating there, though nothing need vouch for it either."""
    diet, unless = diet_of(brief), document("diets.yaml")["worth_asking_unless"]
    in_doubt = {tag for tag in diet.tags if not _suits(place, tag)}
    if not in_doubt <= unless.keys():
        return False
    return not any(_is_known_for(place, food) for food in chain(diet.foods, *(unless[tag] for tag in in_doubt)))


def _suits(place: Place, tag: str) -> bool:
    words = document("diets.yaml")
    signs = (tag, *words["also_suited_by"].get(tag, ()))
    return any(sign in place.tags or (sign in words["foods"] and _is_known_for(place, sign)) for sign in signs)


def _is_known_for(place: Place, food: str) -> bool:
    words = "|".join(document("diets.yaml")["foods"][food]["known_for"])
    return bool(re.search(rf"\b(?:{words})s?\b", fold(f"{place.name} {place.description}")))


def rules_anything_out(brief: Brief) -> bool:
    return bool(brief.child_ages or brief.step_free or any(diet_of(brief)))


def has_children(brief: Brief, under: int = _ADULT_FROM) -> bool:
    return any(age < under for age in brief.child_ages)


def diet_of(brief: Brief) -> Diet:
    """An allergy counts wherever in the brief it was noted."""
    return _diet((*brief.diet, *filter(_ALLERGY.search, (*brief.avoid, *brief.notes))))


@lru_cache(maxsize=256)
def _diet(entries: tuple[str, ...]) -> Diet:
    words, tags, foods, unchecked = document("diets.yaml"), set[str](), list[str](), []
    for entry in entries:
        said = re.sub("|".join(words["no_restriction"]), "", fold(entry)).strip()
        named = {tag for tag, names in words["tags"].items() if re.search("|".join(names), said)}
        tags |= named
        if said and (not named or _ALLERGY.search(said)):
            unchecked.append(entry)
            foods += [
                food for food, of in words["foods"].items() if re.search(rf"\b(?:{'|'.join(of['said'])})\b", said)
            ]
    return Diet(frozenset(tags), tuple(dict.fromkeys(foods)), tuple(unchecked))
