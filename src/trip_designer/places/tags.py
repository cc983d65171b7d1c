"""The tags that a place with none of its own implies."""

import re

from trip_designer.resources import document

_WORDS = document("place_words.yaml")


def implied_tags(category: str, words: str) -> tuple[str, ...]:
    """`words` are the place's name and description."""
    patterns = (each for group in (category, "any") for each in _WORDS["tags_by_words"].get(group, {}).items())
    found = (tag for tag, pattern in patterns if re.search(pattern, words.lower()))
    return tuple(dict.fromkeys((*_WORDS["tags_of_categories"].get(category, ()), *found)))
