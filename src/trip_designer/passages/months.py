"""The months that a question or a heading is about."""

import re

NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_NUMBERS = {word.casefold(): number for number, name in enumerate(NAMES, 1) for word in (name, name[:3])} | {"sept": 9}
_WORD = "|".join(_NUMBERS)
_MONTHS = re.compile(rf"\b({_WORD})\b(?:\s*(?:to|through|until|-|–)\s*({_WORD})\b)?")
_NOT_A_MONTH = re.compile(
    r"\bmay (?=i\b|we\b)|\b(?:i|we|you|it|that|they) may\b|\b(?:a|the|protest|del) (?:march|mar)\b"
)


def months_in(text: str) -> frozenset[int]:
    """`November to February` is 11, 12, 1 and 2."""
    months: set[int] = set()
    for first_word, last_word in _MONTHS.findall(_NOT_A_MONTH.sub("", text.casefold())):
        first, last = _NUMBERS[first_word], _NUMBERS[last_word or first_word]
        months.update((first - 1 + step) % 12 + 1 for step in range((last - first) % 12 + 1))
    return frozenset(months)
