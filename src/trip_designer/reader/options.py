"""Which option of the open question a reply picks."""

import re
from contextlib import suppress

from trip_designer.agent.memory import Question
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.day_words import MONTH
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.times import read_time
from trip_designer.reader.interpreter import Interpreter
from trip_designer.reader.references import Purchase, named, starts_at
from trip_designer.reader.request import Request
from trip_designer.reader.words import meaning, nth
from trip_designer.text import fold
from trip_designer.tools.lookup import same_word
from trip_designer.trip.segment import Segment


def option_meant(request: Request, question: Question, reader: Interpreter) -> int | None:
    """The option that a reply singles out, counted from 1: by position, by what it would change, or by its words."""
    labels = question.labels
    pick = request.joined("pick")
    if pick and not _sharing_words(pick, labels) and (index := nth(pick, range(len(labels)))) is not None:
        return _number(index, question)
    if len(question.options) > 1:
        ids = [str(option.calls[-1].get("segment")) for option in question.options if option.calls]
        if len(set(ids)) > 1 and len(found := _segments_picked(request, ids, reader)) == 1:
            return ids.index(found[0]) + 1
    if request.act == "update_segment" and question.code != "ambiguous":
        return None
    found_labels = _sharing_words(pick or request.text, labels)
    if len(found_labels) != 1:
        return None
    request.mark_all_used()
    return _number(found_labels[0], question)


def option_echoed(message: str, question: Question) -> int | None:
    """The one option whose label has every word of the reply: "Day 8", "yes please, extend it"."""
    words = _telling_words(message)
    labels = [fold(label).split() for label in question.labels]
    found = [at for at, label in enumerate(labels) if all(_is_in(word, label) for word in words)]
    if not words or len(found) != 1 or "?" in message:
        return None
    return _number(found[0], question) if _accepts(message, labels[found[0]], question) else None


def _accepts(reply: str, label: list[str], question: Question) -> bool:
    """ "The budget" only speaks of the option "Raise the budget". A yes, its verb or a figure of it takes it."""
    words = fold(reply).split()
    is_exact = any(word[0].isdigit() or _is_a_calendar_name(word) for word in words)
    return question.code == "ambiguous" or is_exact or _is_in(label[0], words) or bool(meaning("assent", reply))


def _telling_words(text: str) -> list[str]:
    return [word for word in fold(text).split() if not meaning("filler", word, whole=True)]


def _number(index: int, question: Question) -> int:
    """The last label of a lone option declines it."""
    return index + 1 if index < len(question.options) else 0


def _sharing_words(text: str, labels: list[str]) -> list[int]:
    """The labels that have the most of its words, leaving out words that all of them have."""
    worded = [fold(label).split() for label in labels]
    telling = [word for word in _telling_words(text) if not all(_is_in(word, label) for label in worded)]
    counts = [sum(_is_in(word, label) for word in telling) for label in worded]
    return [index for index, count in enumerate(counts) if count == max(counts) > 0]


def _is_in(word: str, label: list[str]) -> bool:
    """Labels write `Thu 11 Mar` for `Thursday the 11th`."""
    short = word[:3] if _is_a_calendar_name(word) else re.sub(r"(?<=\d)(st|nd|rd|th)$", "", word)
    return short in label or any(same_word(word, other) for other in label)


def _is_a_calendar_name(word: str) -> bool:
    return any(len(word) > 2 and name.startswith(word) for name in WEEKDAYS) or bool(re.fullmatch(MONTH, word))


def _segments_picked(request: Request, ids: list[str], reader: Interpreter) -> list[str]:
    """Those of the segments that the reply's name, day or time fits."""
    found: list[Purchase] = [purchase for purchase in reader.trip.purchases if purchase.id in ids]
    narrowed = False
    for phrase in request.all("pick", "seg", "name", "day", "segday", "time", "segtime", "dest", "back"):
        if fitting := _fitting(phrase, found, reader):
            found, narrowed = fitting, True
    return [purchase.id for purchase in found] if narrowed else []


def _fitting(phrase: str, among: list[Purchase], reader: Interpreter) -> list[Purchase]:
    segments = [purchase for purchase in among if isinstance(purchase, Segment)]
    with suppress(PhraseError):
        if not phrase.isdigit() and (days := reader.dates(phrase)):
            return [segment for segment in segments if segment.start.day in days]
    with suppress(PhraseError):
        read_time(phrase)
        return [segment for segment in segments if starts_at(segment, phrase)]
    if leg := meaning("leg", phrase):
        return among[:1] if leg == "first" else among[-1:]
    return named(phrase, among, reader)
