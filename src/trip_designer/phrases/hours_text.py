"""Reads opening hours as guides write them: `Tu-Su 10:00-18:00, closed M`. Whatever is unclear stays unknown."""

import re
from itertools import pairwise
from typing import NamedTuple

from trip_designer.phrases.hours import OpeningHours, Span

_DAY_MINUTES = 24 * 60
_LONGEST_TEXT = 300
_EVERY_DAY = frozenset(range(7))
_DAY_NAMES = (
    "mondays?|mon|mo|m",
    "tuesdays?|tues?|tu",
    "wednesdays?|weds?|we|w",
    "thursdays?|thurs?|thu|th",
    "fridays?|fri|fr|f",
    "saturdays?|sat|sa",
    "sundays?|sun|su",
)
_DAY = rf"\b(?:{'|'.join(_DAY_NAMES)})\b\.?"
_TIME = r"(\d{1,2})(?:[:.h](\d\d))? ?([ap]m)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = rf"(?:\d\d? {_MONTH}|{_MONTH} \d\d?(?![:\d])|(?:some |most )?(?:public |national |religious )?holidays)"
_DATES = rf"{_DATE}(?:(?:, ?| and | ?& ?)(?:{_DATE}))*"
_ASIDES = re.compile(
    rf"(?:last (?:entry|entrance|admission|order)s?|ticket office closes)[^,;()]*"
    rf"|(?:closed|except)(?: on| for)? {_DATES}(?= ?(?:[;.)]|$))"
)
_SYNONYMS = {
    r"[–—−~]| to | until | till | through ": "-",
    r"\b([ap])\.m\.?": r"\1m",
    r"\b(?:12 )?noon\b": "12pm",
    r"\b(?:12 )?midnight\b": "12am",
    r"24/7|always open": "m-su 00:00-24:00",
    r"\b24 ?(?:hours?|hrs?|h)\b(?: a day)?": "00:00-24:00",
    r"\b(?:daily|every ?day)\b": "m-su",
    r"\bweekdays\b": "m-f",
    r"\bweekends?\b": "sa-su",
    r"\bexcept\b": "closed",
}
_TOKEN = re.compile(
    rf"(?P<T>{_TIME} ?- ?{_TIME})|(?P<D>{_DAY}(?: ?- ?{_DAY})?)|(?P<C>closed)|(?P<comma>[,;.()])"
    r"|(?P<filler>\b(?:open|from|on|and|next day|all year|year-round)\b|[\s&:/])"
)


class Token(NamedTuple):
    kind: str
    """`D` for days, `T` for a span of time, `C` for "closed", or a comma."""
    text: str


def read_hours(text: str) -> OpeningHours | None:
    """Days that a text leaves out while naming others are closed. Seasonal hours are not read."""
    tokens = _tokens(text) if len(text) <= _LONGEST_TEXT else None
    if not tokens:
        return None
    try:
        closed, rest = _without_closures(tokens)
        week = _week([token for token in rest if token.kind != ","])
    except ValueError:
        return None
    hours = OpeningHours(week=tuple(() if day in closed else week[day] for day in range(7)))
    return None if hours == OpeningHours() or len(closed) == 7 else hours


def _tokens(text: str) -> list[Token] | None:
    text = _ASIDES.sub("", " ".join(text.lower().split()))
    for pattern, replacement in _SYNONYMS.items():
        text = re.sub(pattern, replacement, text)
    matches = list(_TOKEN.finditer(text))
    if "".join(match[0] for match in matches) != text:
        return None
    kinds = ("," if match.lastgroup == "comma" else str(match.lastgroup) for match in matches)
    return [Token(kind, match[0]) for kind, match in zip(kinds, matches, strict=True) if kind != "filler"]


def _shape(tokens: list[Token]) -> str:
    return "".join(token.kind for token in tokens)


def _without_closures(tokens: list[Token]) -> tuple[set[int], list[Token]]:
    closed: set[int] = set()
    # `closed M` first, unless hours follow those days; then `M closed`, unless its days could belong to earlier hours.
    for pattern in (r"CD+(?:,D+)*(?![DT])", r"^D+(?:,D+)*C|(?<=[^D],)D+C|(?<=T)DC"):
        while closure := re.search(pattern, _shape(tokens)):
            closed |= _days(tokens[closure.start() : closure.end()])
            tokens = [*tokens[: closure.start()], *tokens[closure.end() :]]
    return closed, tokens


def _week(tokens: list[Token]) -> list[tuple[Span, ...] | None]:
    shape = _shape(tokens)
    if re.fullmatch("D*", shape):
        named = _days(tokens) or _EVERY_DAY
        return [None if day in named else () for day in range(7)]
    rule = next((rule for rule in ("D+T+", "T+D+", "T+") if re.fullmatch(f"(?:{rule})++", shape)), None)
    if not rule:
        raise ValueError("days and times do not pair up")
    week: list[tuple[Span, ...] | None] = [()] * 7
    for match in re.finditer(rule, shape):
        group = tokens[match.start() : match.end()]
        spans = tuple(_span(token.text) for token in group if token.kind == "T")
        if any(earlier[1] > later[0] for earlier, later in pairwise(spans)):
            raise ValueError("spans overlap")
        for day in _days(group) or _EVERY_DAY:
            # A second rule for a day may replace the first or add to it; only an overlap shows that it replaces.
            earlier = week[day]
            replaces = not earlier or (spans[0][0] < earlier[-1][1] and earlier[0][0] < spans[-1][1])
            week[day] = spans if replaces else None
    return week


def _days(tokens: list[Token]) -> set[int]:
    days: set[int] = set()
    for token in tokens:
        if token.kind == "D":
            ends = [_weekday(name) for name in re.findall("[a-z]+", token.text)]
            days |= {(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)}
    return days


def _weekday(name: str) -> int:
    return next(day for day, names in enumerate(_DAY_NAMES) if re.fullmatch(names, name))


def _span(text: str) -> Span:
    (first_hour, first_minute, first_half), (last_hour, last_minute, last_half) = re.findall(_TIME, text)
    closes = _minutes(last_hour, last_minute, last_half)
    opens = _minutes(first_hour, first_minute, first_half)
    if last_half == "pm" and not first_half and opens + 720 < closes and opens < 720:
        opens += 720  # 4-7PM
    on_the_24_hour_clock = closes > 780 or opens >= 780 or last_hour.startswith("0")
    if not (last_half or on_the_24_hour_clock or (last_minute and opens < closes and opens >= 360)):
        raise ValueError("morning or afternoon?")
    if opens == closes or opens >= _DAY_MINUTES:
        raise ValueError("no length")
    if not last_half and 240 <= closes < opens < 720:
        raise ValueError("09:00-06:00 is more likely a slip for 18:00")
    return opens, closes if closes > opens else closes + _DAY_MINUTES


def _minutes(hour: str, minute: str, half: str) -> int:
    hours, minutes = int(hour), int(minute or 0)
    if hours > 24 or minutes > 59 or (half == "am" and hours > 12):
        raise ValueError("no such time")
    if half and hours <= 12:
        hours = hours % 12 + (12 if half == "pm" else 0)
    return hours * 60 + minutes
