"""Holds a call's days, times, amounts and counts to those in the message."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from trip_designer.agent.brain import Scene
from trip_designer.agent.grounding.mentions import Kind, Mention, meaning, mentions_in
from trip_designer.text import fold

Arguments = dict[str, Any]

# Of two arguments of one kind, a mention goes to the first unless it is the second mention or has the second's cue.
_SLOTS: dict[Kind, tuple[str, ...]] = {
    "day": ("day", "start_date", "check_in", "end_date", "check_out", "arrival_day"),
    "time": ("time", "check_in_time", "arrival_time", "check_out_time"),
    "amount": ("cost", "budget", "cost_per_night"),
    "length": ("days", "nights"),
    "minutes": ("duration_minutes",),
    "party": ("travelers",),
}
_ENDS = (("start_date", "end_date"), ("check_in", "check_out"))
_ARRIVING, _LEAVING = r"arriv|\bland|reach|gets? in", r"\bout\b|checkout|until|till|leav"
_CUES = {
    "end_date": r"\bend|finish|until|till|through|extend|shorten|back|return|home",
    "check_out": rf"{_LEAVING}|extend",
    "check_out_time": _LEAVING,
    "arrival_day": _ARRIVING,
    "arrival_time": _ARRIVING,
    "cost_per_night": r"nightly|(?:per|a) night",
}
_NEEDS_WORKING_OUT = re.compile(
    r"\b(?:later|earlier|sooner|after|before|between|same|again|next|following|previous|then|that day|too|as well"
    r"|forward|back (?:by|0$)|by (?:0|half)|swap|switch|replace|instead of|longer|shorter|more|less|fewer|extra"
    r"|another|double|halve|cheaper|every|daily|both|free day|empty|add 0(?: to (?:the|our|my) (?:trip|stay))?$)\b"
)
_COMPANY = re.compile(
    r"wife|husband|partner|friend|parent|m[uo]m|dad|kid|child|son\b|daughter|brother|sister|family|couple|solo|alone"
    r"|myself|just me|join|honeymoon"
)
# An argument with no value to look for is admitted only if the message has one of its signs. 0 is any mention.
_SIGNS = {
    "status": r"booked|booking|reserv|confirm|paid|bought|ticket|reference|planned|tentative",
    "confirmation": r"confirm|\bref|code|pnr|booking|number",
    "notes": r"note|remind|remember|bring|forget|mention",
    "location": r"\b(?:at|in|near|to) (?!on|for|at)[^\W\d]|location|address",
    "origin": r"from|origin|start|leav|based|live|home|back|return|\w to \D|\b[a-z]{3} [a-z]{3}\b",
    "near": r"\b(?:in|near|around|close|by|at)\b",
    "title": r"call|title|name",
    "all_day": r"(?:all|whole|full|entire) day|day trip",
    "clear": r"clear|remove|delete|drop|forget|\bno\b|without|take|rid",
    "currency": r"currenc|\b(?:in|to|use) \D+$",
    "pace": r"relax|slow|easy|lazy|light|chill|pack|busy|full|much|pace",
    "must_see": r"must|see|visit|includ|miss|sure|want",
    "limit": r"0|couple",
}


class Said:
    """What the traveller's message holds, and which of it the calls have used."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.mentions = mentions_in(scene.message, scene)
        other_words = scene.message
        for mention in self.mentions:
            other_words = other_words.replace(mention.text, "0", 1)
        self.other_words = fold(other_words)
        self.needs_working_out = bool(_NEEDS_WORKING_OUT.search(self.other_words))

    def admits(self, argument: str) -> bool:
        """Whether anything was said that could be this argument's value."""
        kind = next((kind for kind, slots in _SLOTS.items() if argument in slots), None)
        if kind is None:
            return bool(re.search(_SIGNS.get(argument, ""), self.other_words))
        mentions = [*self.mentions, *self._left_open]
        found = sum(mention.kind in (kind, "number") for mention in mentions)
        if argument in _CUES and found < 2 and not re.search(_CUES[argument], self._scene.message.lower()):
            return self.needs_working_out
        return bool(found) or self._may_be_worked_out(kind) or (argument == "days" and len(mentions) == 1)

    def held_to(self, arguments: Arguments, accepted: Sequence[str], *, alone: bool) -> Arguments:
        """Keeps what was said, drops what was made up, and puts back what the model changed or passed over.

        Only a call that is `alone` has anything put back: with several, there is no telling whose a value is.
        """
        held = {name: value for name, value in arguments.items() if not any(name in slots for slots in _SLOTS.values())}
        label = f" {fold(str(arguments.get('name') or ''))} "
        for kind, slots in _SLOTS.items():
            unused = self._of_kind(kind, moving="segment" in arguments and "check_out" not in arguments)
            for slot in slots:
                if slot not in arguments:
                    continue
                if not alone and self._is_within_a_range(kind, arguments[slot]):
                    held[slot] = arguments[slot]
                elif (value := self._vouched(kind, arguments[slot], unused, label)) is not None:
                    held[slot] = value
            open_slots = [slot for slot in slots if slot in accepted]
            if open_slots and alone and "\n" not in self._scene.message and not self.needs_working_out:
                unused = [mention for mention in unused if f" {fold(mention.text)} " not in label]
                held = self._placed(unused, open_slots, kind) | held
        return held | (self._range_in(accepted) if alone and not self.needs_working_out else {})

    def _range_in(self, accepted: Sequence[str]) -> Arguments:
        """A lone range of days fills both ends of a trip or a stay, wherever the model put them.

        "From the 12th to the 14th" is left alone, since it may be one end that moves.
        """
        days = self._of_kind("day", moving=False)
        ends = next((pair for pair in _ENDS if pair[1] in accepted), None)
        if ends is None or len(days) != 2 or not days[1].ends_a_range or re.search(r"\bfrom $", days[0].lead):
            return {}
        return {slot: mention.text for slot, mention in zip(ends, days, strict=True)}

    def _of_kind(self, kind: Kind, *, moving: bool) -> list[Mention]:
        """In a move "from Day 2 to Day 5", only the second is a value."""
        found = [mention for mention in self.mentions if mention.kind == kind]
        return found[1:] if moving and len(found) == 2 and re.search(r"(?:^|\bto )$", found[1].lead) else found

    def _vouched(self, kind: Kind, value: object, unused: list[Mention], label: str) -> object:
        """The value, in the traveller's words if they hold more; `None` if nothing that was said accounts for it."""
        if mention := next((mention for mention in unused if self._means(mention, kind, value)), None):
            unused.remove(mention)
            return value if kind == "time" and _settles_the_half(mention, value) else mention.text
        numbers = [m for m in self.mentions if m.kind == "number" and f" {fold(m.text)} " not in label]
        accounted_for = (
            (self._may_be_worked_out(kind) and not (kind == "party" and unused))
            or (len(str(value)) > 3 and f" {fold(str(value))} " in f" {self.other_words} ")
            or any(self._means(mention, kind, value) for mention in [*numbers, *self._left_open])
        )
        return value if accounted_for else None

    def _may_be_worked_out(self, kind: Kind) -> bool:
        return self.needs_working_out or (kind == "party" and bool(_COMPANY.search(self.other_words)))

    def _is_within_a_range(self, kind: Kind, value: object) -> bool:
        ranges = [(first.text, last.text) for first, last in pairwise(self.mentions) if last.ends_a_range]
        day = str(meaning("day", str(value), self._scene))
        return kind == "day" and any(first < day < last for first, last in ranges)

    def _means(self, mention: Mention, kind: Kind, value: object) -> bool:
        if mention.kind not in (kind, "number"):
            return False
        if mention.kind == "number" or kind == "length":
            digits = re.findall(r"\d+", re.sub(r":00|,", "", str(value)))
            if digits == [str(meaning("number", mention.text.split()[0], self._scene))]:
                return True
        meant = meaning(kind, mention.text, self._scene)
        same = meant is not None and meant == meaning(kind, str(value), self._scene)
        return same or (kind == "time" and _settles_the_half(mention, value))

    def _placed(self, unused: list[Mention], slots: list[str], kind: Kind) -> Arguments:
        everything = [mention for mention in self.mentions if mention.kind == kind]
        placed: dict[str, list[str]] = {}
        for mention in unused:
            cued = [slot for slot in slots if re.search(_CUES.get(slot, "$^."), mention.lead)]
            is_second = kind != "amount" and everything[1:] == [mention]
            placed.setdefault(cued[0] if cued else slots[-is_second], []).append(mention.text)
        return {slot: texts[0] for slot, texts in placed.items() if len(texts) == 1}

    @cached_property
    def _left_open(self) -> list[Mention]:
        """The mentions of a last turn that saved nothing: this message may be the answer to its question."""
        turns = [turn for turn in self._scene.history[-1:] if not turn.changes]
        return [m for turn in turns for m in mentions_in(f"{turn.message[:300]}\n{turn.reply[-300:]}", self._scene)]


def _settles_the_half(mention: Mention, value: object) -> bool:
    """`5am` for a sunrise hike "at 5"."""
    return re.sub(r":00| ?[ap]m$", "", str(value).lower()) == mention.text != str(value)
