"""How an expected value is compared with a stored one."""

import re
from decimal import Decimal, InvalidOperation

from trip_designer.text import fold

ANY = "any"
NONE = "none"


def says(reply: str, fact: str) -> bool:
    """Whether a phrase, or one of its `|` alternatives, starts a word of the reply. `Day 1` is not in `Day 10`."""
    text = _words(reply)
    return any(re.search(rf"\b{re.escape(_words(phrase))}(?!(?<=\d)\d)", text) for phrase in fact.split("|"))


def has_key_words(text: str | None, pattern: str) -> bool:
    """Whether each word of one alternative starts a word of the text, in any order."""
    if text is None or pattern in (ANY, NONE):
        return equals(text, pattern)
    return any(all(says(text, word) for word in fold(words).split()) for words in pattern.split("|"))


def equals(value: str | None, pattern: str) -> bool:
    """Whether a value is one of the `|` alternatives, each of which may be a range such as `2..4` or `12:00..`."""
    return any(_is(value, alternative.strip()) for alternative in pattern.split("|"))


def _is(value: str | None, wanted: str) -> bool:
    if wanted == ANY:
        return True
    if value is None:
        return wanted == NONE
    low, dots, high = wanted.partition("..")
    return _in_order(low, value) and _in_order(value, high if dots else low)


def _in_order(first: str, second: str) -> bool:
    if not (first and second):
        return True
    try:
        return Decimal(first) <= Decimal(second)
    except InvalidOperation:
        return first.casefold().zfill(5) <= second.casefold().zfill(5)  # Pads 9:00 to 09:00.


def _words(text: str) -> str:
    return fold(re.sub(r"(?<=\d),(?=\d)", "", text))
