"""The base of everything that a trip is made of."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict


@dataclass(frozen=True)
class Detail:
    """Marks a field that is simply kept and shown: tools set and clear it, and receipts and listings word it."""

    label: str


class Value(BaseModel):
    """Immutable: an edit makes a new one."""

    __slots__ = ("_derived",)  # Unlike `__dict__`, a slot is not copied, compared or stored.
    model_config = ConfigDict(frozen=True)

    @classmethod
    @cache
    def details(cls) -> dict[str, str]:
        """The label of each field that is a `Detail`."""
        fields = cls.model_fields.items()
        return {name: mark.label for name, field in fields for mark in field.metadata if isinstance(mark, Detail)}

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    @property
    def derived(self) -> dict[Hashable, Any]:
        """What has been worked out from it. It never changes, so neither does that."""
        try:
            known: dict[Hashable, Any] = object.__getattribute__(self, "_derived")
        except AttributeError:
            object.__setattr__(self, "_derived", known := {})
        return known


V = TypeVar("V", bound=Value)
T = TypeVar("T")


def derived(work_out: Callable[[V], T]) -> Callable[[V], T]:
    """Runs a function once for each value. An edit keeps the segments that it does not touch, and so their results."""

    @wraps(work_out)
    def once(value: V) -> T:
        try:
            result: T = value._derived[work_out]  # type: ignore[attr-defined]  # Twice as quick as the property.
        except (AttributeError, KeyError):
            pass
        else:
            return result
        result = value.derived[work_out] = work_out(value)
        return result

    return once
