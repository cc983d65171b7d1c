"""The words that plans, sheets and calendars use, which `data/itineraries.yaml` lists."""

import re
from functools import cache

from trip_designer.resources import document

_BETWEEN_WORDS = " =,.:;!|>→·–—-\0"


@cache
def words(name: str, then: str = "") -> re.Pattern[str]:
    """Any of a list's words, and `then` a pattern. Of a list in groups, a match's `lastgroup` names the group."""
    found = document("itineraries.yaml")[name]
    groups = [f"(?P<{group}>{lines})" for group, lines in found.items()] if isinstance(found, dict) else [found]
    choices = "|".join(groups).replace("\n)", ")").strip().replace("\n", "|")
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w){then}", re.IGNORECASE)


def without_opening(name: str, text: str) -> str:
    """The text from its first word that is not in the list."""
    text = text.lstrip(_BETWEEN_WORDS)
    while found := words(name).match(text):
        text = text[found.end() :].lstrip(_BETWEEN_WORDS)
    return text
