"""Marking the days, times, lengths, amounts and head counts in a message, each as one token."""

import re
from datetime import date, timedelta

from trip_designer.agent.reader.language.slot_kinds import KINDS, UNIT, Window, is_currency, kinds_of
from trip_designer.agent.reader.language.vocabulary import MONTH, PREPOSITION
from trip_designer.agent.reader.language.words import Token, Words
from trip_designer.phrases.days import DateSpan
from trip_designer.phrases.errors import AmbiguousDayError, NoSuchDayError, PhraseError
from trip_designer.phrases.words import tidy

_LONGEST_SLOT = 10
_NEVER_FIRST = {"the", "to", "of", "and", "at", "from", ",", "-", "'s", "after", "before", "are"}
_NEVER_LAST = _NEVER_FIRST | {"a", "an", "in", "per", "my"}


def tagged(words: Words, today: date, span: DateSpan | None) -> Words:
    """The words with each slot as one token. The longest reading wins."""
    span = span or DateSpan(today, today + timedelta(6))
    tokens: list[Token] = []
    position = 0
    while position < len(words):
        slot = _slot_at(words.tokens, position, today, span)
        tokens.append(slot or _number_or_word(words[position : position + 2]))
        position += len(slot.parts) if slot else 1
    return _with_day_lists(Words(tuple(tokens)))


def _slot_at(tokens: tuple[Token, ...], first: int, today: date, span: DateSpan) -> Token | None:
    if tokens[first].shape in _NEVER_FIRST or Words(tokens[first : first + 3]).fits(r"(first|last|final) \S+ nights"):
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
        window = Window(text, tidy(text), before, after.shape, today, span)
        for kind in KINDS:
            if kind in kinds and not (parts[0].shape == "in" and kind == "time") and _passes(kind, window):
                return Token(text, f"<{kind}>", tokens[first].spaced, parts)
    return None


def _runs(tokens: tuple[Token, ...], first: int) -> list[tuple[int, frozenset[str]]]:
    """Where a slot that starts here could end, and the kinds that it could then be."""
    runs, kinds = [], frozenset(KINDS)
    for last, token in enumerate(tokens[first : first + _LONGEST_SLOT], first + 1):
        if token.shape.startswith("<") or not (kinds := kinds & kinds_of(token.text or token.shape)):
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
    return bool(UNIT.fullmatch(after.shape) or is_a_date or (is_currency(after.text) and len(after.text) > 2))


def _passes(kind: str, window: Window) -> bool:
    """A day that is ambiguous or not in the trip is still a day: the executor will ask about it."""
    try:
        return KINDS[kind][1](window)
    except (AmbiguousDayError, NoSuchDayError):
        return True
    except PhraseError:
        return False


def _number_or_word(pair: Words) -> Token:
    """The first of the pair. `Four Seasons` holds no number."""
    token = pair.tokens[0]
    is_a_name = len(pair) == 2 and all(each.text.istitle() for each in pair)
    is_number = token.shape not in ("one", "<quote>", "<note>") and re.fullmatch(r"\d[\d,.]*", tidy(token.text))
    return Token(token.text, "<n>", token.spaced) if is_number and not is_a_name else token


def _with_day_lists(words: Words) -> Words:
    """`Day 2 and Day 4` is one slot, unless the second day opens a new item, as in `lunch Day 2, Day 3 dinner`."""
    ends = rf"(?=$| {PREPOSITION}\b| [<,.?:]| (please|too|and|add|around|nights)\b)"
    while found := next(words.find(rf"<day>( (,|and|, and)( on)?( the)? <day>)+{ends}"), None):
        days = tuple(token for token in found.whole if token.shape == "<day>")
        words = found.before + Words.of(Token(found.whole.said, "<daylist>", parts=days)) + found.after
    return words
