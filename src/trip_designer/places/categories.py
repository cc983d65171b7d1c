"""The kinds of place, and a guess at one from a place's own words."""

import re

from trip_designer.resources import document
from trip_designer.text import fold

_PATTERNS: dict[str, re.Pattern[str]] = {
    category: re.compile(rf"\b(?:{'|'.join(words)})s?\b")
    for category, words in document("place_words.yaml")["categories"].items()
}
_OPENING_CHARACTERS = 160

CATEGORIES = (*_PATTERNS, "area", "other")


def guess_category(name: str, description: str = "") -> str:
    """The kind that the name gives away, else the first that the description's opening mentions, else `other`."""
    # A capital in mid-sentence starts another place's name: a bell "in the Peace Park" is no park.
    name, opening = fold(name), fold(re.sub(r"(?<=\w )[A-Z]\w+", "", description[:_OPENING_CHARACTERS]))
    if named := next((category for category, pattern in _PATTERNS.items() if pattern.search(name)), None):
        return named
    mentions = {
        category: found.start() for category, pattern in _PATTERNS.items() if (found := pattern.search(opening))
    }
    return min(mentions, key=mentions.__getitem__, default="other")
