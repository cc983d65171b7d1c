"""One form for the forms of a word, for keyword search."""

import re
from functools import lru_cache


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Enough to join `beach` and `beaches`, `hike` and `hiking`, `trek` and `trekking`."""
    singular = re.sub(r"(?<=\w{3})(?<![su])s$", "", re.sub(r"(?<=\w{2})ies$", "y", word))
    bare = re.sub(r"(?<=\w{3})((?<!spr)ing|ed|e)$", "", singular)
    return re.sub(r"(?<=\w{2})(\w)\1$", r"\1", bare)
