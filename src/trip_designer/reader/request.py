"""One request in a message: its act and its values, in the traveller's words."""

import re
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from trip_designer.reader.words import meaning
from trip_designer.text import fold, listed


class UnclearError(Exception):
    """The message cannot be acted on. The text says what to tell the traveller."""


class Slot(NamedTuple):
    name: str
    text: str


@dataclass
class Request:
    """It notes which slots were looked at, so that a value that nothing used can stop a save."""

    act: str
    slots: list[Slot] = field(default_factory=list)
    text: str = ""
    _used: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.original_slots = tuple(self.slots)

    def all(self, *names: str) -> list[str]:
        self._used.update(names)
        return list({fold(slot.text) or slot.text: slot.text for slot in self.slots if slot.name in names}.values())

    def each(self, *names: str) -> list[str | None]:
        """Like `all`, but a lone None where there is no value, so that a loop over it runs at least once."""
        return [*self.all(*names)] or [None]

    def one(self, *names: str) -> str | None:
        values = self.all(*names)
        if len(values) > 1:
            raise UnclearError(f"Which do you mean: {listed(values, 'or')}?")
        return values[0] if values else None

    def first(self, *names: str) -> str | None:
        return next(iter(self.all(*names)), None)

    def joined(self, *names: str) -> str | None:
        return " ".join(self.all(*names)) or None

    def cue(self, *names: str) -> bool:
        """Whether such a slot is there. That counts as using it."""
        return bool(self.all(*names))

    def mark_used(self, *names: str) -> None:
        """For slots that add nothing to what the handler has read already."""
        self._used.update(names)

    def mark_all_used(self) -> None:
        self.mark_used(*(slot.name for slot in self.slots))

    def has(self, *names: str) -> bool:
        """Whether such a slot is there, without using it."""
        return any(slot.name in names for slot in self.slots)

    def sign(self) -> int:
        """Which way a relative change goes."""
        up, down = self.cue("later", "more"), self.cue("earlier", "less")
        if up == down and (up or not meaning("more", self.text)):
            raise UnclearError("Which way: earlier or later, more or less? Please say it again with that.")
        return -1 if down else 1

    def give(self, name: str, *texts: str) -> None:
        """Sets a slot's values."""
        self.slots = [*(slot for slot in self.slots if slot.name != name), *(Slot(name, text) for text in texts)]

    def rename(self, old: str, new: str) -> None:
        self.slots = [Slot(new, slot.text) if slot.name == old else slot for slot in self.slots]

    @property
    def untagged_text(self) -> str:
        values = sorted((slot.text for slot in self.original_slots), key=len, reverse=True)
        return reduce(lambda text, value: re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", " ", text), values, self.text)

    @property
    def unused(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.name not in self._used]
