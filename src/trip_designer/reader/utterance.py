"""What a tagger is given: a message's words, and what they may name in the trip."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from trip_designer.text import fold

WORD = re.compile(r"\d+(?:[.,:/]\d+)+[^\W\d]*|\w+|['’]\w+|\n|\S")
KINDS = ("activity", "hotel", "transport", "expense", "town", "item", "person")
"""What a trip holds that a message can name."""
FLAGS = len(KINDS) + 2
"""For each word: the kinds that it may name, whether it has a capital, and whether a trip is open."""

Contents = Iterable[tuple[str, str]]
"""Kinds and names."""

_SMALL_WORDS = frozenset("the a an at of in on to with and for from s my our day up off".split())


@dataclass(frozen=True)
class Utterance:
    text: str
    bounds: tuple[tuple[int, int], ...]
    """Where each word stands in the text."""
    flags: NDArray[np.float32]
    situation: str
    """What the assistant has just done, as `data/reader/README.md` lists them; empty for nothing in particular."""

    @classmethod
    def of(cls, text: str, contents: Contents | None, situation: str = "") -> "Utterance":
        """`contents` is None when no trip is open."""
        kinds_of: dict[str, set[int]] = defaultdict(set)
        for kind, name in contents or ():
            for stem in _stems(name):
                kinds_of[stem].add(KINDS.index(kind))
        words = list(WORD.finditer(text))
        flags = np.zeros((len(words), FLAGS), np.float32)
        for row, word in zip(flags, words, strict=True):
            row[[kind for stem in _stems(word[0]) for kind in kinds_of.get(stem, ())]] = 1
            row[-2:] = word[0][0].isupper(), contents is not None
        return cls(text, tuple(word.span() for word in words), flags, situation)

    @property
    def words(self) -> list[str]:
        return [self.text[start:end].lower().replace("’", "'").replace("\n", "|") for start, end in self.bounds]

    def quote(self, words: range) -> str:
        return self.text[self.bounds[words.start][0] : self.bounds[words.stop - 1][1]]


@lru_cache(maxsize=20_000)
def _stems(name: str) -> tuple[str, ...]:
    """Four letters are enough to take `surfing` for `Surf lesson`, and forgive most slips."""
    return tuple(word[:4] for word in fold(name).split() if word not in _SMALL_WORDS and not word.isdigit())
