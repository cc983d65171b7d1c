"""Whether a model's paragraph about a day keeps to the plan."""

import re
from collections.abc import Sequence

from trip_designer.resources import any_of
from trip_designer.text import fold
from trip_designer.trip.segment import Segment

_LONGEST_PARAGRAPH = 900
_MARKUP = re.compile(r"[\n#<>\[\]{}|`]|https?:|www\.")
_FIGURES = re.compile(rf"[\d$€£₹¥฿]|\b(?:{any_of('narration.figures')})\b", re.IGNORECASE)
_KINDS_OF_PLACE = re.compile(rf"\b({any_of('narration.kinds_of_place')})(?:s|es|y|ies)?\b")
_OPENER = re.compile(any_of("narration.openers"))
_HOURS_OF = {"morning": range(4, 13), "sunrise": range(4, 9), "afternoon": range(12, 19), "evening": range(16, 24),
             "sunset": range(16, 22), "night": range(17, 24)}  # fmt: skip


def keeps_to_plan(paragraph: str, stops: Sequence[Segment], facts: str) -> bool:
    """No other place, no amount, and no stop out of its order or its time of day. `facts` is all that the model was
    told. In doubt the answer is no: a list of the stops serves as well."""
    unnamed = paragraph
    for stop in stops:
        unnamed = unnamed.replace(stop.name, "it")
    if not 0 < len(paragraph) <= _LONGEST_PARAGRAPH or _MARKUP.search(paragraph) or _FIGURES.search(unnamed):
        return False
    known = fold(facts)
    known_words = set(known.split())
    names = (fold(word) for word in re.findall(r"[^\W\d_][\w'’]*", unnamed) if word[0].isupper())
    new_names = (name for name in names if known_words.isdisjoint((name, name.removesuffix("s"))))
    if not all(_OPENER.fullmatch(name) or _OPENER.fullmatch(name.removesuffix("s")) for name in new_names):
        return False
    return all(kind in known for kind in _KINDS_OF_PLACE.findall(fold(unnamed))) and _keeps_time(paragraph, stops)


def _keeps_time(paragraph: str, stops: Sequence[Segment]) -> bool:
    text = fold(paragraph)
    positions = [text.index(name) for stop in stops if (name := fold(stop.name)) in text]
    if positions != sorted(positions):
        return False
    for sentence in map(fold, re.split(r"[.!?;]\s", paragraph)):
        hours = {hour for part, span in _HOURS_OF.items() if part in sentence.split() for hour in span}
        named = [stop for stop in stops if fold(stop.name) in sentence]
        if hours and any(not hours & {stop.start.local.hour, stop.end.local.hour} for stop in named):
            return False
    return True
