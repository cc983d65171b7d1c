"""The reply, put together as it streams."""

from collections.abc import Callable
from typing import Any, Literal

Emit = Callable[[str, dict[str, Any]], None]
"""Takes an event's name and its data."""

Part = Literal["receipt", "proposal", "listing", "prose", "remark"]
"""A saved change; changes that wait for a yes; places or passages; a model's checked words; code's own words."""


class ReplyWriter:
    """The `token` events, joined, are exactly the reply."""

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._pieces: list[tuple[Part, str]] = []
        self._open_prose = False
        self._held_space = ""

    @property
    def text(self) -> str:
        return "".join(text for _, text in self._pieces)

    @property
    def commentary(self) -> str:
        return "".join(text for part, text in self._pieces if part in ("prose", "remark")).strip()

    @property
    def prose_text(self) -> str:
        return "".join(text for part, text in self._pieces if part == "prose").strip()

    @property
    def remarks(self) -> str:
        return "".join(text for part, text in self._pieces if part in ("remark", "proposal")).strip()

    def block(self, part: Part, text: str) -> None:
        if text:
            self._write(part, self._gap(part) + text)
            self._open_prose = False

    def prose(self, sentence: str) -> None:
        words = sentence.rstrip()
        if words:
            self._write("prose", self._held_space + words if self._open_prose else self._gap("prose") + words.lstrip())
            self._open_prose, self._held_space = True, ""
        self._held_space += sentence[len(words) :]

    def end_prose(self) -> None:
        self._open_prose = False

    def _gap(self, part: Part) -> str:
        if not self._pieces:
            return ""
        return "\n" if part == self._pieces[-1][0] == "receipt" else "\n\n"

    def _write(self, part: Part, text: str) -> None:
        self._pieces.append((part, text))
        self._emit("token", {"text": text, "part": part})
