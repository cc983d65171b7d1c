"""Whether some words are a day, a time, a length, an amount or a head count, by the strict readers of `phrases`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from trip_designer.agent.reader.language.vocabulary import COMMAND, MONTH, PREPOSITION, SENTENCE_WORD
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.currencies import possible_currency
from trip_designer.phrases.days import DateSpan, read_date_range, read_day, read_day_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_day_count, read_minutes, read_party
from trip_designer.phrases.times import read_time, read_time_range, split_day_and_time
from trip_designer.phrases.words import tidy

_WEEKDAY = r"(?:mon|fri|sun)(?:day)?|tue(?:s|sday)?|wed(?:nesday)?|thu(?:r|rs|rsday)?|sat(?:urday)?"
_PART = "morning|afternoon|evening|night"
_DAY_WORDS = (
    rf"\S*\d\S*|{MONTH}\S?|(?:{_WEEKDAY})(?:-\w+)?|days?|{_PART}|today|tonight|tomorrow|yesterday|last|final|next|this"
    r"|coming|penultimate|\S+-last|arrival|departure|weeks?|weekend|fortnight|months?|year|after|before|now|christmas"
    r"|eve|new|s|years|valentines?|halloween|easter|boxing|of|the|to|a|in|from|,|trip"
)
_PEOPLE = (
    "people|persons?|ppl|pax|adults?|kids?|child|children|guests?|travell?ers?|friends?|couples?|us|wife|husband"
    "|partner|girlfriend|boyfriend|parents|mum|mom|dad|son|daughter|sister|brother|baby|infants?|toddlers?|teens?"
    "|members|mates?|colleagues?|cousins?|students|seniors"
)
UNIT = re.compile(rf"[ap]m|o'?clock|o|hours?|hrs?|min\w*|nights|days|each|pp|per|k|lakh|{_PEOPLE}")
_FUNCTION_WORD = re.compile(
    rf"{PREPOSITION}|{SENTENCE_WORD}|{COMMAND}|\W+|<.*|the|an?|and|'s|my|our|so|now|sharp|thanks|only|total|budget"
    r"|longer|shorter|tickets?|back|forward|extra|long|starting|arriv\w+|land\w+|leav\w+|depart\w+|check-\w+|cost\w*"
    r"|booked"
)
_CLOCK_MARK = re.compile(
    rf"\d[:.h]\d\d|\d ?[ap]m?\b|\d ?(?:h|hrs|hours|ish)\b|noon|mid|clock|time|past|half|quarter|{_PART}"
)
_COST_WORDS = ("cost", "costs", "costing", "price", "priced", "fare", "paid")


@dataclass(frozen=True)
class Window:
    """Some words that may be a slot, and the word on each side."""

    text: str
    plain: str
    before: str
    after: str
    today: date
    span: DateSpan

    @property
    def describes_the_next_word(self) -> bool:
        """As in `night market` and `5th Avenue`."""
        return not (_FUNCTION_WORD.fullmatch(self.after) or kinds_of(self.after))


def _is_day(window: Window) -> bool:
    plain = window.plain
    if not re.search(r"[a-z]{2}|d\d|/|\d[-.]\d+[-.]\d", re.sub(r"\b(?:to|and)\b", "", plain)):
        return False
    if plain.startswith("in ") and window.after in ("early", "earlier", "late", "later"):
        return False
    if re.search(r"\bfrom (?!now|today)|^(?:days?|night) (?:after|before)$", plain):
        return False
    if " " not in plain and not re.fullmatch(r"\w+day|tomorrow|tonight|.*\d|.*[-/].*", plain):
        is_doubtful = window.describes_the_next_word or window.after == "one" or window.before == "the"
        if plain[0].isdigit() and window.text.isalpha() and window.before != "the":
            return False
        if is_doubtful and (not plain[0].isdigit() or window.describes_the_next_word or window.after == "one"):
            return window.before == "on"
    if plain.endswith("day") and " " not in plain and window.before in ("the", "a") and window.describes_the_next_word:
        return False
    if (night := re.fullmatch(r"(\d+)\w\w night", plain)) and int(night[1]) > window.span.days:
        return False
    day = (
        split_day_and_time(window.text)[0] if re.fullmatch(rf"(?:this|last|final|\d+\w\w) (?:{_PART})", plain) else None
    )
    return bool(read_day(day or window.text, window.today, window.span))


def _is_day_range(window: Window) -> bool:
    if not re.search("[a-z]{2}|/|-.*-", re.sub(r"\b(?:to|and)\b", "", window.plain)) or " from " in window.plain:
        return False
    if not re.search(r"-| to | and |week|days|every|each|whole|entire", window.plain):
        return False
    if (" and " in window.plain and window.before != "between") or re.match(r"\d+\w* to (?:day|\w+day)", window.plain):
        return False
    if re.fullmatch(rf"(?:{_WEEKDAY}) - \d+", window.plain):
        return False
    text = f"between {window.text}" if window.before == "between" else window.text
    try:
        return bool(read_day_range(text, window.today, window.span))
    except PhraseError:
        return bool(read_date_range(text, window.today))


def _is_time(window: Window) -> bool:
    if re.fullmatch(rf"(?:(?:early|late) )?(?:{_PART}|midnight)", window.plain) and window.describes_the_next_word:
        return False
    if window.plain == "night" and not (_FUNCTION_WORD.fullmatch(window.before or ".") or kinds_of(window.before)):
        return False
    is_spoken = re.fullmatch(r"\d\d? [0-5]\d", window.plain) and not re.search(r"\d", window.text)
    is_a_range = " to " in window.plain and re.fullmatch(rf"runs?|goes|is|now|timings?|[,-]|{_WEEKDAY}", window.before)
    is_introduced = window.before in ("at", "around", "from", "between") or is_spoken or is_a_range
    is_introduced = is_introduced and not window.describes_the_next_word
    if not (is_introduced or _CLOCK_MARK.search(window.plain) or re.fullmatch(r"\d\d?-\d\d?", window.plain)):
        return False
    try:
        return bool(read_time_range(f"between {window.text}" if window.before == "between" else window.text))
    except PhraseError:
        return read_time(window.text) is not None


def _is_length(window: Window) -> bool:
    if window.plain == "hour" and window.before == "the":
        return False
    return bool(re.search(r"h(?:ou)?rs?\b|min|\d ?[hm]\b|\dh\d", window.plain) and read_minutes(window.text))


def _is_span(window: Window) -> bool:
    if not re.search(r"day|night|week|month|\d[dn]\b", window.plain) or window.plain in ("night", "month", "week"):
        return False
    if window.plain in ("a day", "a night") and (window.describes_the_next_word or window.after == "trip"):
        return False
    return not (window.plain.endswith(" day") and window.after.isdigit()) and bool(read_day_count(window.text))


def _is_amount(window: Window) -> bool:
    if not re.search(r"\d", window.plain):
        return False
    named = filter(None, map(possible_currency, re.findall(r"[^\W\d]+", window.text)))
    amount = read_amount(window.text, next(named, "USD" if "$" in window.text else "EUR"))
    is_scaled = (
        re.search(r"(?i)(?:\d ?k|lakhs?|lacs?|grand|thousand)\b|/-", window.text) and not window.describes_the_next_word
    )
    return bool(amount.currency or amount.per_person or amount.per_night or is_scaled or window.before in _COST_WORDS)


def _is_party(window: Window) -> bool:
    if not re.search(r"\d.*[a-z]|of \d|solo|alone|couple|single| (?:and|&) ", window.plain):
        return False
    return not (window.plain == "couple" and window.before != "a") and bool(read_party(window.text))


# For each kind: the words that it can hold, and its test. Of two readings of the same words, the first wins.
KINDS: dict[str, tuple[str, Callable[[Window], bool]]] = {
    "span": (r"\d\S*|an?|couple|of|and|/|(?:day|night|week|fortnight|month)s?(?:-long)?|weekend|long", _is_span),
    "day": (_DAY_WORDS, _is_day),
    "days": (rf"{_DAY_WORDS}|-|and|every|each|all", _is_day_range),
    "amount": (r"\S*\d\S*|k|lakh|crore|grand|thousand|each|per|an?|/|/?(?:person|head|night|pp)|ticket|us", _is_amount),
    "time": (
        rf"\d\S*|[ap]m|noon\S*|mid-?(?:day|night)|o'?clock|o|clock|half|quarter|past|to|-|and|hrs|hours|{_PART}"
        rf"|early|late"
        r"|lunchtime|in|the|at|ish",
        _is_time,
    ),
    "length": (r"\d\S*|an?|half|quarter|couple|of|and|h|(?:hour|hr|min|minute)s?(?:-long)?|half-hour", _is_length),
    "party": (rf"\d\S*|{_PEOPLE}|an?|the|and|&|of|me|i|my|myself|family|group|party|solo|alone|single\S*", _is_party),
}


@lru_cache(maxsize=4096)
def kinds_of(word: str) -> frozenset[str]:
    plain = tidy(word) or word
    kinds = {kind for kind, (words, _) in KINDS.items() if re.fullmatch(words, plain)}
    return frozenset(kinds | ({"amount"} if is_currency(word) else set()))


def is_currency(word: str) -> bool:
    return possible_currency(word) is not None
