"""One request in a message: its act and its values, in the traveller's words."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial, reduce
from typing import NamedTuple

from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_minutes
from trip_designer.phrases.times import read_time
from trip_designer.reader.decoding import Parse, Stretch
from trip_designer.reader.utterance import Utterance
from trip_designer.text import fold, listed
from trip_designer.tools.pricing import on_some_trip

_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("time", "endtime", "segtime"), read_time),
    **dict.fromkeys(("cost", "budget", "dcost", "dbudget"), on_some_trip(read_amount)),
    "dur": read_minutes,
}
_LISTS = {"dest", "item", "person", "age", "interest", "avoid", "diet", "split", "day", "time", "seg", "nights", "len"}
_FREE_TEXT = {"note", "conf", "title"}
_NEVER_LAST = {"the", "a", "an", "of", "in", "at", "and", "-", "this", "next", "day"}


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

    def joined(self, *names: str) -> str | None:
        return " ".join(self.all(*names)) or None

    def cue(self, *names: str) -> bool:
        """Whether such a slot is there. That counts as using it."""
        return bool(self.all(*names))

    def has(self, *names: str) -> bool:
        """The same, without using it."""
        return any(slot.name in names for slot in self.slots)

    def give(self, name: str, *texts: str) -> None:
        """Sets a slot's values."""
        self.slots = [*(slot for slot in self.slots if slot.name != name), *(Slot(name, text) for text in texts)]

    def rename(self, old: str, new: str) -> None:
        self.slots = [Slot(new, slot.text) if slot.name == old else slot for slot in self.slots]

    @property
    def untagged_text(self) -> str:
        return reduce(lambda text, slot: text.replace(slot.text, " "), self.original_slots, self.text)

    @property
    def unused(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.name not in self._used]


def requests_in(utterance: Utterance, parsed: Parse) -> list[Request]:
    requests = [
        Request(clause.label, _slots(utterance, parsed.spans_in(clause)), utterance.quote(clause.words))
        for clause in parsed.clauses
    ]
    # In "the budget is tight, make it 2000" the first clause only leads up to the second.
    with_values = {request.act for request in requests if request.slots}
    return [r if r.slots or r.act not in with_values else Request("remark", [], r.text) for r in requests]


def _slots(utterance: Utterance, spans: list[Stretch]) -> list[Slot]:
    spans = reduce(partial(_with_span, utterance.words), spans, [])
    taken = {word for span in spans for word in span.words}
    return [Slot(span.label, _snapped(utterance, span, taken).strip(' ,;"“”')) for span in spans]


def _with_span(words: list[str], spans: list[Stretch], span: Stretch) -> list[Stretch]:
    """Mends a value that was cut in two. Only the values of a list can stand side by side, and none ends in "the"."""
    if spans and spans[-1].label == span.label:
        gap = span.words.start - spans[-1].words.stop
        is_unfinished = words[spans[-1].words.stop - 1] in _NEVER_LAST or words[span.words.start] == "-"
        if (gap == 0 and (is_unfinished or span.label not in _LISTS)) or (gap <= 2 and span.label in _FREE_TEXT):
            return [*spans[:-1], Stretch(span.label, range(spans[-1].words.start, span.words.stop))]
    return [*spans, span]


def _snapped(utterance: Utterance, span: Stretch, taken: set[int]) -> str:
    """A value that cannot be read as it was tagged is often a word too long or too short."""
    start, stop = span.words.start, span.words.stop
    others = taken - set(span.words) | {-1, len(utterance.bounds)}
    nearby = [range(start + a, stop + b) for a, b in ((0, 0), (0, 1), (-1, 0), (1, 0), (0, -1))]
    texts = [utterance.quote(words) for words in nearby if words and not others & set(words)]
    if read := _READERS.get(span.label):
        for text in texts:
            with suppress(PhraseError):
                read(text)
                return text
    return texts[0]
