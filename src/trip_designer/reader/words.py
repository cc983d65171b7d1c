"""What a tagged value stands for, from `data/reader/words.csv`."""

import re
from collections import defaultdict
from functools import cache

from trip_designer.resources import table
from trip_designer.text import fold


def meaning(of: str, text: str | None, *, whole: bool = False) -> str | None:
    """`meaning("mode", "a cab")` is `taxi`. With `whole`, the text may hold no other words."""
    folded = fold(text or "")
    return next((name for name, words in _tables()[of] if (words.fullmatch if whole else words.search)(folded)), None)


@cache
def _tables() -> dict[str, list[tuple[str, re.Pattern[str]]]]:
    tables = defaultdict(list)
    for row in table("reader/words.csv"):
        words = row["words"].replace("*", r"\w*")
        tables[row["table"]].append((row["meaning"], re.compile(rf"\b(?:{words})\b")))
    return tables
