"""Months and seasons, read from words and put into words."""

import re
from collections.abc import Sequence

from trip_designer.text import listed

MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_NUMBERS = {word.casefold(): number for number, name in enumerate(MONTH_NAMES, 1) for word in (name, name[:3])}
_NUMBERS["sept"] = 9
MONTH = "|".join(_NUMBERS)
"""A pattern for a month's name, whole or short, in lower case."""
_SPANS = re.compile(rf"\b({MONTH})\b(?:\s*(?:to|through|until|-|–)\s*({MONTH})\b)?")
_NOT_A_MONTH = re.compile(
    r"\bmay (?=(?:i|we|be|want|go|have|need)\b)|\b(?:i|we|you|it|that|they) may\b"
    r"|\b(?:protest|del) (?:march|mar)\b|\b(?:a|the) (?:march|mar)\b(?! (?:holiday|break|trip|getaway))"
)


def month_span(first: int, last: int) -> list[int]:
    """November to February is 11, 12, 1, 2."""
    return [(first - 1 + step) % 12 + 1 for step in range((last - first) % 12 + 1)]


def spans_in(text: str) -> list[tuple[int, list[int]]]:
    """Where each month or span of months is named, and its months."""
    words = _NOT_A_MONTH.sub(lambda match: " " * len(match[0]), text.lower())
    return [
        (match.start(), month_span(_NUMBERS[match[1]], _NUMBERS[match[2] or match[1]]))
        for match in _SPANS.finditer(words)
    ]


def months_in(text: str) -> frozenset[int]:
    return frozenset(month for _, months in spans_in(text) for month in months)


def season(months: Sequence[int]) -> str:
    """`March to May and October`."""
    if len(set(months)) == len(MONTH_NAMES):
        return "All year"
    spans = []
    for first in (month for month in months if (month - 2) % 12 + 1 not in months):
        last = first
        while last % 12 + 1 in months:
            last = last % 12 + 1
        spans.append(" to ".join(MONTH_NAMES[month - 1] for month in dict.fromkeys((first, last))))
    return listed(spans)
