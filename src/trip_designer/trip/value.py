"""The base of everything that a trip is made of."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from pydantic import BaseModel, ConfigDict


@dataclass(frozen=True)
class Detail:
    """Marks a field that is simply kept and shown: tools set and clear it, and receipts and listings word it."""

    label: str


class Value(BaseModel):
    """Immutable: an edit makes a new one."""

    model_config = ConfigDict(frozen=True)

    @classmethod
    @cache
    def details(cls) -> dict[str, str]:
        """The label of each field that is a `Detail`."""
        fields = cls.model_fields.items()
        return {name: mark.label for name, field in fields for mark in field.metadata if isinstance(mark, Detail)}

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
