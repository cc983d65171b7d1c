"""What a tagged value stands for, from `data/reader/words.csv`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from trip_designer.resources import table
from trip_designer.text import fold

T = TypeVar("T")


def meaning(of: str, text: str | None, *, whole: bool = False) -> str | None:
    """`meaning("mode", "a cab")` is `taxi`. With `whole`, the text may hold no other words."""
    folded = fold(text or "")
    return next((name for name, words in _tables()[of] if (words.fullmatch if whole else words.search)(folded)), None)


def nth(text: str | None, among: Sequence[T], *, whole: bool = False) -> T | None:
    """The one that `the second` or `the last` points at."""
    position = int(meaning("position", text, whole=whole) or 0)
    return among[position - (position > 0)] if 0 < abs(position) <= len(among) else None


@cache
def _tables() -> dict[str, list[tuple[str, re.Pattern[str]]]]:
    tables = defaultdict(list)
    for row in table("reader/words.csv"):
        words = row["words"].replace("*", r"\w*")
        tables[row["table"]].append((row["meaning"], re.compile(rf"\b(?:{words})\b")))
    return tables
