"""Chooses among candidates by the weight of their evidence."""

from collections.abc import Callable, Iterable
from operator import eq
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_CLEAR_LEAD = 1


class Choice(NamedTuple, Generic[T]):
    value: T
    score: float
    is_close: bool
    """A candidate that says something else has nearly as much for it."""


def likeliest(scored: Iterable[tuple[float, T]], agree: Callable[[T, T], bool] = eq) -> Choice[T] | None:
    """Of equals, the first."""
    ranking = sorted(scored, key=lambda pair: -pair[0])
    if not ranking:
        return None
    score, best = ranking[0]
    return Choice(best, score, any(score - less < _CLEAR_LEAD and not agree(best, other) for less, other in ranking))
