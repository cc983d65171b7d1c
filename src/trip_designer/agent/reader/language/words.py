"""A run of tokens, and patterns over its shape: `add dinner on <day> at <time>`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate


@dataclass(frozen=True)
class Token:
    text: str
    """As typed."""
    shape: str
    """The word in its plain spelling, or the kind of slot, such as `<day>`."""
    spaced: bool = True
    parts: tuple["Token", ...] = ()
    """What a slot was made from."""


GAP = Token("", "~", spaced=False)
"""Stands where something was taken out."""


@dataclass(frozen=True)
class Words:
    tokens: tuple[Token, ...] = ()

    @classmethod
    def of(cls, *tokens: Token) -> "Words":
        return cls(tokens)

    def __len__(self) -> int:
        return len(self.tokens)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __getitem__(self, part: slice) -> "Words":
        return Words(self.tokens[part])

    def __add__(self, more: "Words") -> "Words":
        return Words((*self.tokens, *more))

    @cached_property
    def shape(self) -> str:
        return " ".join(token.shape for token in self.tokens)

    @property
    def said(self) -> str:
        return "".join(" " * token.spaced + token.text for token in self.tokens).strip()

    def fits(self, pattern: str) -> bool:
        return bool(_bounded(pattern).fullmatch(self.shape))

    def starts(self, pattern: str) -> bool:
        return bool(_bounded(pattern).match(self.shape))

    def has(self, pattern: str) -> bool:
        return bool(_bounded(pattern).search(self.shape))

    def match(self, pattern: str) -> "Parts | None":
        """The named groups, if the whole fits the pattern."""
        found = _bounded(pattern).fullmatch(self.shape)
        return self._parts(found) if found else None

    def find(self, pattern: str) -> Iterator["Parts"]:
        return map(self._parts, _bounded(pattern).finditer(self.shape))

    def split(self, pattern: str) -> list["Words"]:
        edges = [edge for found in _bounded(pattern).finditer(self.shape) for edge in self._span(*found.span())]
        pieces = (self[first:last] for first, last in zip([0, *edges[1::2]], [*edges[::2], len(self)], strict=True))
        return [piece for piece in pieces if piece]

    def without(self, pattern: str) -> "Words":
        return sum(self.split(pattern), Words())

    def only(self, pattern: str) -> "Words":
        return sum((found.whole for found in self.find(pattern)), Words())

    def trimmed(self, opening: str, closing: str | None = None) -> "Words":
        """Without any run of `opening` at the start, or of `closing` (the same, by default) at the end."""
        words, closing = self, closing or opening
        while found := _bounded(opening).match(words.shape):
            words = words[words._span(*found.span())[1] :]
        while found := _bounded(f"(?:{closing})$").search(words.shape):
            words = words[: words._span(*found.span())[0]]
        return words

    def _parts(self, found: re.Match[str]) -> "Parts":
        first, last = self._span(*found.span())
        groups = {name: self[slice(*self._span(*found.span(name)))] for name, text in found.groupdict().items() if text}
        return Parts(groups, whole=self[first:last], before=self[:first], after=self[last:])

    def _span(self, start: int, end: int) -> tuple[int, int]:
        """The tokens that lie between two offsets in the shape."""
        return sum(offset < start for offset in self._offsets), sum(offset < end for offset in self._offsets)

    @cached_property
    def _offsets(self) -> list[int]:
        return list(accumulate((len(token.shape) + 1 for token in self.tokens), initial=0))[:-1]


@dataclass(frozen=True)
class Parts:
    """What a pattern found. A group that took no part is empty."""

    groups: dict[str, Words]
    whole: Words
    before: Words
    after: Words

    def __getitem__(self, name: str) -> Words:
        return self.groups.get(name, Words())


class Leftover:
    """Words from which details are taken one by one, so that whatever nobody explained is still there at the end."""

    def __init__(self, words: Words) -> None:
        self.words = words

    def take_parts(self, pattern: str) -> Parts | None:
        if parts := next(self.words.find(pattern), None):
            self.words = parts.before + Words.of(GAP) + parts.after
        return parts

    def take(self, *patterns: str) -> str | None:
        """Takes out the first pattern found, and returns its group `it` (or all of it) as said."""
        parts = next(filter(None, map(self.take_parts, patterns)), None)
        return (parts["it"] or parts.whole).said if parts else None

    def take_all(self, pattern: str) -> None:
        while self.take_parts(pattern):
            pass


@cache
def _bounded(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
