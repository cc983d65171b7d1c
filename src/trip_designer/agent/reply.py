"""The reply, put together as it streams."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from trip_designer.trip.trip import Trip

Emit = Callable[[str, dict[str, Any]], None]
"""Takes an event's name and its data."""

PieceKind = Literal["receipt", "proposal", "listing", "prose", "remark"]
"""A saved change; changes that wait for a yes; places or passages; a model's checked words; code's own words."""


@dataclass
class Piece:
    part: PieceKind
    gap: str
    """The white space before it."""
    text: str
    retell: Callable[[Trip], str] | None = None
    """For a receipt that later calls may outdate: writes it again from the trip as it then stands."""


class ReplyWriter:
    """The `token` events, joined, are exactly the reply. So a piece that may yet be reworded holds up the stream."""

    def __init__(self, emit: Emit) -> None:
        self.holds_remarks = False
        self.unsent: list[Piece] = []
        self._sent: list[Piece] = []
        self._question: list[tuple[PieceKind, str]] = []
        self._emit = emit
        self._open_prose = False
        self._held_space = ""

    @property
    def text(self) -> str:
        return "".join(piece.gap + piece.text for piece in (*self._sent, *self.unsent))

    @property
    def commentary(self) -> str:
        return self._only("prose", "remark")

    @property
    def prose_text(self) -> str:
        return self._only("prose")

    @property
    def question(self) -> str:
        return "\n\n".join(text for _, text in self._question)

    def end_with(self, part: PieceKind, text: str) -> None:
        """The app's question comes last, whatever else the turn goes on to say."""
        self._question.append((part, text))

    def withdraw_question(self) -> None:
        self._question.clear()

    def finish(self, trip: Trip | None) -> None:
        """Writes the question, and a plan's receipt as the trip now stands."""
        pieces, self.unsent = self.unsent, []
        for piece in pieces:
            if text := piece.retell(trip) if piece.retell and trip else piece.text:
                goes_on = piece.part == "prose" and (self.unsent or self._sent)
                gap = piece.gap if goes_on else self._gap(piece.part)
                self.unsent.append(replace(piece, gap=gap, text=text))
        for part, text in self._question:
            self.block(part, text)

    def block(self, part: PieceKind, text: str, retell: Callable[[Trip], str] | None = None) -> None:
        if text:
            self._write(Piece(part, self._gap(part), text, retell))
            self._open_prose = False

    def prose(self, sentence: str) -> None:
        if words := sentence.rstrip():
            gap, text = (self._held_space, words) if self._open_prose else (self._gap("prose"), words.lstrip())
            self._write(Piece("prose", gap, text))
            self._open_prose, self._held_space = True, ""
        self._held_space += sentence[len(words) :]

    def end_prose(self) -> None:
        self._open_prose = False

    def send(self) -> None:
        for piece in self.unsent:
            self._emit("token", {"text": piece.gap + piece.text, "part": piece.part})
        self._sent, self.unsent = self._sent + self.unsent, []

    def _only(self, *parts: PieceKind) -> str:
        return "".join(each.gap + each.text for each in (*self._sent, *self.unsent) if each.part in parts).strip()

    def _gap(self, part: PieceKind) -> str:
        if not (pieces := self.unsent or self._sent):
            return ""
        return "\n" if part == pieces[-1].part == "receipt" else "\n\n"

    def _write(self, piece: Piece) -> None:
        self.unsent.append(piece)
        if len(self.unsent) == 1 and not (piece.retell or (self.holds_remarks and piece.part == "remark")):
            self.send()
