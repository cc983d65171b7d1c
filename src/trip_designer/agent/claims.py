"""Checks a model's prose sentence by sentence, as it streams, for claims of changes that were not saved."""

import re
from typing import get_args

from babel.dates import get_month_names

from trip_designer.agent.calls import has_policy, subject
from trip_designer.agent.memory import Memory
from trip_designer.agent.reading import Scene
from trip_designer.agent.turn import Turn
from trip_designer.errors import UserError
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word, words_for
from trip_designer.tools.tool import Outcome
from trip_designer.trip.segment import Mode

_SENTENCE_END = re.compile(r"(?:(?<!\b[A-Z][a-z])(?<!\b[ap]\.m)(?<!^\d)\.|[!?])[*_\"”)]*\s+|[。！？](?=\S)|\n\s*")
# German writes "17. März", where the stop ends no sentence.
_ORDINAL = re.compile(r"(?<![\d:.,])(?<!Day )\d\d?\. $")
_COUNTED = frozenset({"Tag", *get_month_names("wide", locale="de").values()})
_CLAUSE_END = re.compile(r"[,;—]\s*|\s(?:and|but|[-–])\s")
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)])\s")
_KINDS_OF_THING = ("hotel", "budget", *get_args(Mode))


class ProseCheck:
    """Shows each sentence at once, until one is a false claim. From there on it holds the rest back."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._buffer = ""
        self._held: list[str] = []
        self._in_claimed_list = False
        self.shown = ""
        self.false_claims: list[str] = []

    def feed(self, text: str) -> None:
        self._buffer += text
        while end := _end_of_sentence(self._buffer):
            sentence, self._buffer = self._buffer[:end], self._buffer[end:]
            self._check(sentence)

    def finish(self) -> None:
        if _SENTENCE_END.search(self._buffer):  # It was waiting for the end of the word after a number.
            self.feed("\n")
        sentence, self._buffer = self._buffer, ""
        self._check(sentence)

    def release(self) -> None:
        """Shows the honest sentences that were held back."""
        for sentence in self._held:
            self._show(sentence)
        self._held = []
        self._turn.reply.end_prose()

    def _check(self, sentence: str) -> None:
        if self._in_claimed_list and (_LIST_ITEM.match(sentence) or not sentence.strip()):
            return
        self._in_claimed_list = False
        if sentence.strip() and is_false_claim(sentence.strip(), self._turn):
            self.false_claims.append(sentence.strip())
            self._in_claimed_list = sentence.rstrip().endswith(":")
        elif self.false_claims:
            self._held.append(sentence)
        else:
            self._show(sentence)

    def _show(self, sentence: str) -> None:
        self.shown += sentence
        self._turn.reply.prose(sentence)


def _end_of_sentence(text: str) -> int | None:
    """`None` until it is certain: after a number and a stop, that takes the whole of the next word."""
    for end in (match.end() for match in _SENTENCE_END.finditer(text)):
        if not _ORDINAL.search(text[:end]):
            return end
        word = re.match(r"\w*(?=\W)", text[end:])
        if word is None or word[0] not in _COUNTED:
            return end if word else None
    return None


def is_false_claim(sentence: str, turn: Turn) -> bool:
    """Once something is saved, a claim is false only if it is about a thing that no receipt speaks of."""
    if not turn.reader.claims_change(sentence):
        return _contradicts_the_trip(sentence, turn)
    if not turn.changes:
        return True
    changed = {change.segment_id for change in turn.changes}
    segments = [*(turn.scene.trip.segments if turn.scene.trip else ()), *(turn.trip.segments if turn.trip else ())]
    saved = _words(" ".join(change.summary for change in turn.changes))
    saved |= {word for segment in segments if segment.id in changed for word in words_for(segment)}
    failed = [attempt.call for attempt in turn.attempts if isinstance(attempt.result, UserError)]
    wanted = [*map(subject, [*failed, *turn.consent.reading]), *(segment.name for segment in segments)]
    things = _words(" ".join(wanted)).union(_KINDS_OF_THING)
    return any(
        _has(clause, things - saved) and not _has(clause, things & saved) and turn.reader.claims_change(clause)
        for clause in _CLAUSE_END.split(sentence)
    )


def _contradicts_the_trip(sentence: str, turn: Turn) -> bool:
    """ "Dinner is on Day 4" is false if, said by the traveller, it would have changed the trip."""
    words = fold(sentence).removeprefix("the ").removeprefix("your ")
    if not turn.trip or "?" in sentence or not any(words.startswith(f"{fold(s.name)} is ") for s in turn.trip.segments):
        return False
    reading = turn.reader.read(Scene(sentence, turn.scene.today, turn.trip, Memory()))
    stated = [call for call in reading.calls if has_policy(call, "amends") and (call.get("day") or call.get("status"))]
    outcome = turn.rehearse(stated) if stated else None
    return isinstance(outcome, Outcome) and bool(outcome.changes)


def _words(text: str) -> set[str]:
    """Without short words, which in most languages are articles and prepositions, unless they have a capital."""
    words = re.findall(r"\w{3,}", text)
    return {fold(word) for word in words if len(word) > 4 or word.istitle()} - {"the"}


def _has(clause: str, words: set[str]) -> bool:
    return any(same_word(word, other) for word in fold(clause).split() for other in words)
