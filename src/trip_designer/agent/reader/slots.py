"""Finding the days, times, lengths, amounts and head counts in a message, with the strict readers of `phrases`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from trip_designer.agent.reader.spelling import MONTH
from trip_designer.agent.reader.vocabulary import COMMAND, PREPOSITION, SENTENCE_WORD
from trip_designer.agent.reader.words import Token, Words
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.currencies import find_currency
from trip_designer.phrases.days import DateSpan, read_date_range, read_day, read_day_range
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.phrases.quantities import read_day_count, read_minutes, read_party
from trip_designer.phrases.times import read_time, read_time_range, split_day_and_time
from trip_designer.phrases.words import tidy

_LONGEST_SLOT = 10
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
)
_UNIT = re.compile(rf"[ap]m|o'?clock|o|hours?|hrs?|min\w*|nights|days|each|pp|per|k|lakh|{_PEOPLE}")
_FUNCTION_WORD = re.compile(
    rf"{PREPOSITION}|{SENTENCE_WORD}|{COMMAND}|\W+|<.*|the|an?|and|'s|my|our|so|now|sharp|thanks|only|total|budget"
    r"|longer|shorter|back|forward|extra|long|starting|arriv\w+|land\w+|leav\w+|depart\w+|check-\w+|cost\w*|booked"
)
_CLOCK_MARK = re.compile(
    rf"\d[:.h]\d\d|\d ?[ap]m?\b|\d ?(?:h|hrs|hours|ish)\b|noon|mid|clock|time|past|half|quarter|{_PART}"
)
_COST_WORDS = ("cost", "costs", "costing", "price", "priced", "fare", "paid")


@dataclass(frozen=True)
class _Window:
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
        return not (_FUNCTION_WORD.fullmatch(self.after) or _kinds_of(self.after))


def _is_day(window: _Window) -> bool:
    plain = window.plain
    if not re.search(r"[a-z]{2}|d\d|/|\d[-.]\d+[-.]\d", re.sub(r"\b(?:to|and)\b", "", plain)):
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
    day = (
        split_day_and_time(window.text)[0] if re.fullmatch(rf"(?:this|last|final|\d+\w\w) (?:{_PART})", plain) else None
    )
    return bool(read_day(day or window.text, window.today, window.span))


def _is_day_range(window: _Window) -> bool:
    if not re.search("[a-z]{2}|/|-.*-", re.sub(r"\b(?:to|and)\b", "", window.plain)) or " from " in window.plain:
        return False
    if not re.search(r"-| to | and |week|days|every|each|whole|entire", window.plain):
        return False
    if (" and " in window.plain and window.before != "between") or re.match(r"\d+\w* to (?:day|\w+day)", window.plain):
        return False
    text = f"between {window.text}" if window.before == "between" else window.text
    try:
        return bool(read_day_range(text, window.today, window.span))
    except PhraseError:
        return bool(read_date_range(text, window.today))


def _is_time(window: _Window) -> bool:
    if re.fullmatch(rf"(?:(?:early|late) )?(?:{_PART}|midnight)", window.plain) and window.describes_the_next_word:
        return False
    is_introduced = window.before in ("at", "around", "from", "between") and not window.describes_the_next_word
    if not (is_introduced or _CLOCK_MARK.search(window.plain) or re.fullmatch(r"\d\d?-\d\d?", window.plain)):
        return False
    try:
        return bool(read_time_range(f"between {window.text}" if window.before == "between" else window.text))
    except PhraseError:
        return read_time(window.text) is not None


def _is_length(window: _Window) -> bool:
    return bool(re.search(r"h(?:ou)?rs?\b|min|\d ?[hm]\b|\dh\d", window.plain) and read_minutes(window.text))


def _is_span(window: _Window) -> bool:
    if not re.search(r"day|night|week|month|\d[dn]\b", window.plain) or window.plain in ("night", "month", "week"):
        return False
    if window.plain in ("a day", "a night") and (window.describes_the_next_word or window.after == "trip"):
        return False
    return not (window.plain.endswith(" day") and window.after.isdigit()) and bool(read_day_count(window.text))


def _is_amount(window: _Window) -> bool:
    if not re.search(r"\d", window.plain):
        return False
    amount = read_amount(window.text, "USD" if "$" in window.text else "EUR")
    is_scaled = re.search(r"\d ?(?:k|lakh|grand)|/-", window.plain) and not window.describes_the_next_word
    return bool(amount.currency or amount.per_person or amount.per_night or is_scaled or window.before in _COST_WORDS)


def _is_party(window: _Window) -> bool:
    if not re.search(r"\d.*[a-z]|of \d|solo|alone|couple|single| (?:and|&) ", window.plain):
        return False
    return not (window.plain == "couple" and window.before != "a") and bool(read_party(window.text))


# For each kind: the words that it can hold, and its test. Of two readings of the same words, the first wins.
_KINDS: dict[str, tuple[str, Callable[[_Window], bool]]] = {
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
    "party": (rf"\d\S*|{_PEOPLE}|an?|and|&|of|me|i|my|myself|family|group|party|solo|alone|single\S*", _is_party),
}
_NEVER_FIRST = {"the", "to", "of", "and", "at", "from", ",", "-", "'s", "after", "before"}
_NEVER_LAST = _NEVER_FIRST | {"a", "an", "in", "per", "my"}


@lru_cache(maxsize=4096)
def _kinds_of(word: str) -> frozenset[str]:
    plain = tidy(word) or word
    kinds = {kind for kind, (words, _) in _KINDS.items() if re.fullmatch(words, plain)}
    return frozenset(kinds | ({"amount"} if is_currency(word) else set()))


def is_currency(word: str) -> bool:
    return find_currency(word.lower(), word, None) is not None


def tagged(words: Words, today: date, span: DateSpan | None) -> Words:
    """The words with each slot as one token. The longest reading wins."""
    span = span or DateSpan(today, today + timedelta(6))
    tokens: list[Token] = []
    position = 0
    while position < len(words):
        slot = _slot_at(words.tokens, position, today, span)
        tokens.append(slot or _number_or_word(words.tokens[position]))
        position += len(slot.parts) if slot else 1
    return _with_day_lists(Words(tuple(tokens)))


def _slot_at(tokens: tuple[Token, ...], first: int, today: date, span: DateSpan) -> Token | None:
    if tokens[first].shape in _NEVER_FIRST:
        return None
    before = tokens[first - 1].shape if first else ""
    if tokens[first].shape == "one" and re.fullmatch(r"that|this|last|first|second|\w+(?:rd|th)|\d(?:st|nd)", before):
        return None
    if before == "the" and first > 1 and tokens[first - 2].shape == "between":
        before = "between"
    for last, kinds in reversed(_runs(tokens, first)):
        after = tokens[last] if last < len(tokens) else Token(".", ".")
        parts = tokens[first:last]
        if parts[-1].shape in _NEVER_LAST or _belongs_to(parts, after):
            continue
        text = Words(parts).said
        window = _Window(text, tidy(text), before, after.shape, today, span)
        for kind in _KINDS:
            if kind in kinds and not (parts[0].shape == "in" and kind == "time") and _passes(kind, window):
                return Token(text, f"<{kind}>", tokens[first].spaced, parts)
    return None


def _runs(tokens: tuple[Token, ...], first: int) -> list[tuple[int, frozenset[str]]]:
    """Where a slot that starts here could end, and the kinds that it could then be."""
    runs, kinds = [], frozenset(_KINDS)
    for last, token in enumerate(tokens[first : first + _LONGEST_SLOT], first + 1):
        if token.shape.startswith("<") or not (kinds := kinds & _kinds_of(token.text or token.shape)):
            break
        if last - first > 2 and all(each.text.isdigit() for each in tokens[last - 3 : last]):
            break
        runs.append((last, kinds))
    return runs


def _belongs_to(parts: tuple[Token, ...], after: Token) -> bool:
    """Whether a closing number goes with the next word instead, as in `Friday 7 pm`."""
    if not parts[-1].text.isdigit() or (len(parts) == 2 and parts[0].shape == "day"):
        return False
    is_a_date = re.fullmatch(MONTH, after.shape) and after.shape != "may"
    if len(parts) == 2 and is_currency(parts[0].text):
        return bool(is_a_date)
    return bool(_UNIT.fullmatch(after.shape) or is_a_date or (is_currency(after.text) and len(after.text) > 2))


def _passes(kind: str, window: _Window) -> bool:
    """A day that is ambiguous or not in the trip is still a day: the executor will ask about it."""
    try:
        return _KINDS[kind][1](window)
    except (AmbiguousDayError, NoSuchDayError):
        return True
    except PhraseError:
        return False


def _number_or_word(token: Token) -> Token:
    is_number = token.shape not in ("one", "<quote>", "<note>") and re.fullmatch(r"\d[\d,.]*", tidy(token.text))
    return Token(token.text, "<n>", token.spaced) if is_number else token


def _with_day_lists(words: Words) -> Words:
    """`Day 2 and Day 4` is one slot, unless the second day opens a new item, as in `lunch Day 2, Day 3 dinner`."""
    ends = rf"(?=$| {PREPOSITION}\b| [<,.?:]| (please|too|and|add|around)\b)"
    while found := next(words.find(rf"<day>( (,|and|, and)( on)?( the)? <day>)+{ends}"), None):
        days = tuple(token for token in found.whole if token.shape == "<day>")
        words = found.before + Words.of(Token(found.whole.said, "<daylist>", parts=days)) + found.after
    return words
