"""Checks a model's prose sentence by sentence, as it streams, for claims of changes that were not saved.

The reader's tagger only raises a suspicion, since it knows little but English. The model is then asked, and what it
stands by is shown unless the turn itself refutes it.
"""

import re
from typing import get_args

from babel.dates import get_month_names

from trip_designer.agent.calls import has_effect, subject, writes
from trip_designer.agent.memory import Memory
from trip_designer.agent.reading import Scene
from trip_designer.agent.turn import Turn
from trip_designer.errors import UserError
from trip_designer.resources import any_of
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word, words_for
from trip_designer.tools.tool import Effect, Outcome
from trip_designer.trip.segment import Mode

STANDS = "[true]"
"""A model's answer when it stands by words that were held back."""

_SENTENCE_END = re.compile(r"(?:(?<!\b[A-Z][a-z])(?<!\b[ap]\.m)(?<!^\d)\.|[!?])[*_\"”)]*\s+|[。！？](?=\S)|\n\s*")
# German writes "17. März", where the stop ends no sentence.
_ORDINAL = re.compile(r"(?<![\d:.,])(?<!Day )\d\d?\. $")
_COUNTED = frozenset({"Tag", *get_month_names("wide", locale="de").values()})
_CLAUSE_END = re.compile(r"[,;—]\s*|\s(?:and|but|[-–])\s")
_ASKING_CLAUSE = re.compile(r"(?:¿.*|(?:^|[,;:—–、])[^,;:—–、¿]*)[?？][*_\"”)]*$")
_ALL_A_QUESTION = re.compile(rf"(?i)\W*(?:{any_of('replies.question_openers')})\b[^;:—–]*[?]\W*$")
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)])\s")
_KINDS_OF_THING = ("hotel", "budget", *get_args(Mode))


class ProseCheck:
    """Shows each sentence at once, until one is suspect. From there on it holds the rest back."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._buffer = self._shown = ""
        self._held: list[str] = []
        self.suspects: list[str] = []

    @property
    def is_refuted(self) -> bool:
        """Whether the turn shows a suspect to be false, whatever the model may say for it."""
        turn = self._turn
        failed = any(writes(each.call) and isinstance(each.result, UserError) for each in turn.attempts)
        if (failed and not turn.changes) or any(_contradicts_the_trip(each, turn) for each in self.suspects):
            return True
        wanted = turn.rehearse(turn.consent.reading) if turn.consent.sure and not turn.changes else Outcome(None)
        return isinstance(wanted, UserError) or bool(wanted.changes)

    def feed(self, text: str) -> None:
        self._buffer += text
        while end := _end_of_sentence(self._buffer):
            sentence, self._buffer = self._buffer[:end], self._buffer[end:]
            self._check(sentence)

    def finish(self) -> None:
        """Ends one of the model's answers."""
        self.feed("\n\n")
        self._check(self._buffer)
        self._buffer = ""

    def review(self) -> None:
        """Judges again what was held back, now that the calls that came with it have run."""
        for sentence in self.withdraw():
            self._check(sentence)

    def withdraw(self) -> list[str]:
        held, self._held, self.suspects = self._held, [], []
        return held

    def release(self, *, with_suspects: bool = False) -> None:
        """Shows what was held back. A suspect that is left out takes along the list that it introduces."""
        left_out, in_its_list = [] if with_suspects else self.suspects, False
        for sentence in self.withdraw():
            if sentence.strip() in left_out:
                in_its_list = sentence.rstrip().endswith(":")
            elif not (in_its_list and (_LIST_ITEM.match(sentence) or not sentence.strip())):
                in_its_list = False
                self._show(sentence)

    def take_shown(self) -> str:
        """What the traveller has been shown since this was last called."""
        shown, self._shown = self._shown, ""
        self._turn.reply.end_prose()
        return shown.strip()

    def _check(self, sentence: str) -> None:
        if _is_suspect(sentence.strip(), self._turn):
            self.suspects.append(sentence.strip())
        if self.suspects:
            self._held.append(sentence)
        else:
            self._show(sentence)

    def _show(self, sentence: str) -> None:
        self._shown += sentence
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


def _is_suspect(sentence: str, turn: Turn) -> bool:
    """A question claims nothing. Once something is saved, only a claim about a thing with no receipt is suspect."""
    if _ALL_A_QUESTION.match(sentence[:1000]) or not (stated := _ASKING_CLAUSE.sub("", sentence[-1000:])):
        return False
    if _contradicts_the_trip(sentence, turn):
        return True
    if not turn.changes:
        return turn.reader.claims_change(stated)
    changed = {change.segment_id for change in turn.changes}
    segments = [*(turn.scene.trip.segments if turn.scene.trip else ()), *(turn.trip.segments if turn.trip else ())]
    saved = _words(" ".join(change.summary for change in turn.changes))
    saved |= {word for segment in segments if segment.id in changed for word in words_for(segment)}
    failed = [subject(attempt.call) for attempt in turn.attempts if isinstance(attempt.result, UserError)]
    known = _words(" ".join({*failed, *(segment.name for segment in segments)})).union(_KINDS_OF_THING)

    def is_unsaved(clause: str) -> bool:
        """Tagging is slow, so it comes after the test that most clauses fail."""
        if not (_has(clause, (known | _words(turn.scene.message)) - saved) and turn.reader.claims_change(clause)):
            return False
        things = known | _words(" ".join(map(subject, turn.consent.reading)))
        return _has(clause, things - saved) and not _has(clause, things & saved)

    return any(map(is_unsaved, _CLAUSE_END.split(stated))) and turn.reader.claims_change(stated)


def _contradicts_the_trip(sentence: str, turn: Turn) -> bool:
    """ "Dinner is on Day 4" is false if, said by the traveller, it would have changed the trip."""
    words = fold(sentence).removeprefix("the ").removeprefix("your ")
    if not turn.trip or "?" in sentence or not any(words.startswith(f"{fold(s.name)} is ") for s in turn.trip.segments):
        return False
    reading = turn.reader.read(Scene(sentence, turn.scene.today, turn.trip, Memory()))
    stated = [
        call for call in reading.calls if has_effect(call, Effect.AMENDS) and (call.get("day") or call.get("status"))
    ]
    outcome = turn.rehearse(stated) if stated else None
    return isinstance(outcome, Outcome) and bool(outcome.changes)


def _words(text: str) -> set[str]:
    """Without short words, which in most languages are articles and prepositions, unless they have a capital."""
    words = re.findall(r"\w{3,}", text)
    return {fold(word) for word in words if len(word) > 4 or word.istitle()} - {"the"}


def _has(clause: str, words: set[str]) -> bool:
    return any(same_word(word, other) for word in fold(clause).split() for other in words)
