"""What a place's tags can say, and those that a place with none of its own implies."""

import re

TIMES_OF_DAY = ("morning", "sunset", "evening")
DIETS = ("vegetarian", "vegan", "halal", "kosher", "gluten_free")
TAGS = (*TIMES_OF_DAY, *DIETS, "indoor", "kids", "adults", "steps", "book_ahead", "meal", "snack", "romantic", "quiet")

_BY_CATEGORY = {
    "museum": ("indoor",),
    "gallery": ("indoor",),
    "wellness": ("indoor",),
    "wildlife": ("kids",),
    "adventure": ("steps",),
    "nightlife": ("adults", "evening"),
}
_BY_WORDS = {
    "market": {"evening": r"\bnight\b|evening street food", "meal": r"street food|food (?:stall|market|hall)"},
    "viewpoint": {"sunset": "sunset"},
    "restaurant": {diet: rf"(?<!non-)(?<!not )(?<!no )\b{diet.replace('_', '.')}" for diet in DIETS},
    "": {
        "evening": r"^[^.]*\b(?:night|evening) (?:safari|tour|show|cruise|walk)",
        "adults": r"casino|red.light|adults only|wine tasting",
        "indoor": r"aquarium|planetarium|cathedral|\bmall\b",
        "steps": r"\d+ (?:steps|stairs)|steep (?:climb|stairs|steps)",
    },
}


def implied_tags(category: str, words: str) -> tuple[str, ...]:
    """`words` are the place's name and description."""
    patterns = [*_BY_WORDS.get(category, {}).items(), *_BY_WORDS[""].items()]
    found = (tag for tag, pattern in patterns if re.search(pattern, words.lower()))
    return tuple(dict.fromkeys((*_BY_CATEGORY.get(category, ()), *found)))
