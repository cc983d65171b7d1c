"""Whether a model's paragraph about a day keeps to the plan."""

import re
from collections.abc import Sequence

from trip_designer.text import fold
from trip_designer.trip.segment import Segment

_LONGEST_PARAGRAPH = 900
_MARKUP = re.compile(r"[\n#<>\[\]{}|`]|https?:|www\.")
_FIGURES = re.compile(
    r"[\d$€£₹¥฿]|\b(?:rupees?|dollars?|euros?|pounds?|yen|baht|pesos?|bucks|quid|cents?|hundred|thousand|lakhs?|costs?"
    r"|prices?|priced|fees?|(?<!feel )free|o'clock|noon|midnight|tomorrow|yesterday|(?:next|another|previous|last) day"
    r"|day (?:one|two|three|four|five|six|seven)|booked|reserved)\b",
    re.IGNORECASE,
)
_KINDS_OF_PLACE = re.compile(
    r"\b(museum|galler|fort|castle|palace|temple|church|cathedral|mosque|shrine|beach|lake|waterfall|market|bazaar|zoo"
    r"|aquarium|tower|cave|island|restaurant|cafe|hotel|resort|casino|spa|vineyard|park|garden)(?:s|es|y|ies)?\b"
)
_OPENERS = set(
    fold(
        "a after afterwards all along and as at before begin between bring but by continue day dive don't each ease end"
        " enjoy even every expect feel explore finally find finish first follow for from get go head here"
        " i if in it it's its keep kick last later leave let look lunch make move next nature now on once pack"
        " pause relax round savour savor see set soak spend start step stop stroll take that the then there"
        " these this to today today's unwind visit wake walk wander watch we wear what when while with wrap"
        " you you'll your discover immerse admire"
    ).split()
)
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
    known_words = set(known.split()) | _OPENERS
    names = (fold(word) for word in re.findall(r"[^\W\d_][\w'’]*", unnamed) if word[0].isupper())
    if any(
        name not in known_words and name.removesuffix("s") not in known_words
        for name in names
        if not name.endswith("ed")
    ):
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
