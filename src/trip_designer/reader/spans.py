"""From tagged spans to requests. The value parsers mend a span that is cut in two, too short or too long."""

import re
from collections.abc import Callable
from datetime import date
from difflib import get_close_matches
from functools import lru_cache, partial, reduce
from itertools import pairwise

from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.day_words import MONTH
from trip_designer.phrases.days import DateSpan, read_day
from trip_designer.phrases.errors import PhraseError, UnplacedDayError
from trip_designer.phrases.quantities import read_minutes
from trip_designer.phrases.times import read_time
from trip_designer.reader.decoding import Parse, Stretch
from trip_designer.reader.request import Request, Slot
from trip_designer.reader.utterance import Utterance
from trip_designer.reader.words import meaning

_A_YEAR = DateSpan(date(2028, 1, 1), date(2028, 12, 31))
_PARSERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("day", "endday", "segday"), partial(read_day, today=_A_YEAR.first, trip=_A_YEAR)),
    **dict.fromkeys(("time", "endtime", "segtime"), read_time),
    **dict.fromkeys(("cost", "budget", "dcost", "dbudget"), partial(read_amount, home="EUR")),
    "dur": read_minutes,
}
_LISTS = {"dest", "item", "person", "age", "interest", "avoid", "diet", "split", "day", "time", "seg", "nights", "len"}
_DAY_WORDS = (*WEEKDAYS, "today", "tonight", "tomorrow")
_FREE_TEXT = {"note", "conf", "title"}
_NEVER_LAST = {"the", "a", "of", "in", "at", "and", "-", "this", "next", "day"}


def requests_in(utterance: Utterance, parsed: Parse) -> list[Request]:
    requests = [
        Request(clause.label, _slots(utterance, clause, parsed.spans_in(clause)), utterance.quote(clause.words))
        for clause in parsed.clauses
    ]
    # In "the budget is tight, make it 2000" the first clause only leads up to the second.
    with_values = {request.act for request in requests if request.slots}
    return [r if r.slots or r.act not in with_values else Request("remark", [], r.text) for r in requests]


def _slots(utterance: Utterance, clause: Stretch, spans: list[Stretch]) -> list[Slot]:
    spans = reduce(partial(_joined, utterance), spans, [])
    if clause.label == "add_activity":
        spans = _with_whole_ranges(utterance, _with_one_name(spans))
    free = set(clause.words).difference(*(span.words for span in spans))
    return [
        _as_a_place(Slot(span.label, _snapped(utterance, span, free).strip(' ,;"“”–').removesuffix("-")), clause)
        for span in spans
    ]


def _as_a_place(slot: Slot, clause: Stretch) -> Slot:
    """What follows "in" is a month or a place. A proper name that is no day is therefore the place."""
    is_a_name = slot.text.istitle() and not re.search(rf"\d|day|night|week|{MONTH}", slot.text.lower())
    is_misread = clause.label == "add_hotel" and slot.name in ("day", "stretch") and not _is_readable("day", slot.text)
    return Slot("loc", slot.text) if is_a_name and is_misread else slot


def _joined(utterance: Utterance, spans: list[Stretch], span: Stretch) -> list[Stretch]:
    """Only the values of a list can stand side by side, and none of them ends in "the"."""
    if not spans or spans[-1].label != span.label:
        return [*spans, span]
    whole, gap = range(spans[-1].words.start, span.words.stop), span.words.start - spans[-1].words.stop
    is_unfinished = utterance.words[spans[-1].words.stop - 1] in _NEVER_LAST or utterance.words[span.words.start] == "-"
    is_one = (
        (gap == 0 and (is_unfinished or span.label not in _LISTS))
        or (gap <= 1 and _is_readable(span.label, utterance.quote(whole)))
        or (gap <= 2 and span.label in _FREE_TEXT)
    )
    return [*spans[:-1], Stretch(span.label, whole)] if is_one else [*spans, span]


def _with_one_name(spans: list[Stretch]) -> list[Stretch]:
    """What happens at one time is one thing: "drinks with Marta, Leo and Kofi at 6"."""
    at = [place for place, span in enumerate(spans) if span.label == "name"]
    if len(at) < 2 or at[-1] - at[0] >= len(at) or not any(span.label == "time" for span in spans):
        return spans
    whole = Stretch("name", range(spans[at[0]].words.start, spans[at[-1]].words.stop))
    return [*spans[: at[0]], whole, *spans[at[-1] + 1 :]]


def _with_whole_ranges(utterance: Utterance, spans: list[Stretch]) -> list[Stretch]:
    """In "days 1 to 100" the second number is the last day, however much it looks like a price."""
    mended = spans[:1]
    for before, span in pairwise(spans):
        between = " ".join(utterance.words[before.words.stop : span.words.start])
        ends_a_range = before.label == "day" and between in ("to", "through", "until")
        is_a_bare_price = span.label == "cost" and utterance.quote(span.words).isdigit()
        mended.append(Stretch("endday", span.words) if ends_a_range and is_a_bare_price else span)
    return mended


def _respelled(slot: str, text: str) -> str:
    if "day" not in slot or _is_readable(slot, text) or meaning("offset", text, whole=True):
        return text
    if text.lower() in ("this", "that"):  # What is left of "this afternoon" or "that night"
        return "today" if text.lower() == "this" else "that day"
    return " ".join((get_close_matches(word.lower(), _DAY_WORDS, 1, 0.8) or [word])[0] for word in text.split())


def _snapped(utterance: Utterance, span: Stretch, free: set[int]) -> str:
    """A price takes in an untagged "for each person" or "pounds"; a value may gain a word, a time lose one."""
    start, stop = span.words.start, span.words.stop
    further = (3, 2, 1) if span.label in ("cost", "budget") else ()
    edges = [
        *((0, more) for more in further),
        (0, 0),
        (0, 1),
        (-1, 0),
        *(((1, 0), (0, -1)) if "time" in span.label else ()),
    ]
    nearby = [range(start + left, stop + right) for left, right in edges]
    texts = [utterance.quote(words) for words in nearby if words and set(words) <= free.union(span.words)]
    readable = (text for text in texts if text[-1] not in ".,!?" and _is_readable(span.label, text))
    text = next(readable, _respelled(span.label, utterance.quote(span.words)))
    # A bare number is a day of the trip, but with "the" it is a day of the month.
    return re.sub(r"(?i)^the \d\d?$", r"\g<0>th", text) if "day" in span.label else text


@lru_cache(maxsize=1024)
def _is_readable(slot: str, text: str) -> bool:
    try:
        return slot in _PARSERS and _PARSERS[slot](text) is not None
    except PhraseError as error:
        return isinstance(error, UnplacedDayError)  # "Friday" is a day, though a year has many.
