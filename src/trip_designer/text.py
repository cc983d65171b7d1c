"""Small helpers for cleaning text, comparing names and writing sentences."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_LONGEST_NAME = 100
_UNPRINTABLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Without terminal colours, half surrogate pairs, or any control character but tab and line feed."""
    return _UNPRINTABLE.sub("", text)


def fold(name: str) -> str:
    """A name without case, accents or punctuation: `São Paulo!` becomes `sao paulo`."""
    return _folded(name) if len(name) <= _LONGEST_NAME else _folded.__wrapped__(name)


@lru_cache(maxsize=4096)  # Every turn compares the same names.
def _folded(name: str) -> str:
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(re.findall(r"[^\W_]+", letters))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Enough to join `beach` and `beaches`, `hike` and `hiking`, `trek` and `trekking`."""
    singular = re.sub(r"(?<=\w{3})(?<![su])s$", "", re.sub(r"(?<=\w{2})ies$", "y", word))
    bare = re.sub(r"(?<=\w{3})((?<!spr)ing|ed|e)$", "", singular)
    return re.sub(r"(?<=\w{2})(\w)\1$", r"\1", bare)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`, or `a, x; b, y; and c, z` where the items have commas of their own."""
    *first, last = list(items) or [""]
    if len(first) > 1 and any(", " in item for item in (*first, last)):
        return f"{'; '.join(first)}; {conjunction} {last}"
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def at_most(items: Sequence[str], most: int, rest: str = "{} more") -> list[str]:
    """The first `most` items, and then a count of the others. One item over is shown, since its count is no shorter."""
    return list(items) if len(items) <= most + 1 else [*items[:most], rest.format(len(items) - most)]


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
