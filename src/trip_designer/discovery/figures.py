"""The dates, length, party and budget in a free sentence."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from dateutil.relativedelta import relativedelta

from trip_designer.discovery.mentions import is_negated
from trip_designer.discovery.state import Budget, Topic, Wishes
from trip_designer.discovery.vocabulary import any_of
from trip_designer.phrases.amounts import read_amount
from trip_designer.phrases.days import read_date, read_date_range
from trip_designer.phrases.errors import PhraseError
from trip_designer.phrases.quantities import read_day_count, read_party
from trip_designer.places.months import MONTH, month_span, spans_in

Reading = TypeVar("Reading")

_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_FEASTS = {"christmas": (12,), "xmas": (12,), "new year": (12, 1), "easter": (3, 4), "diwali": (10, 11)}
_SEASON = any_of("|".join([*_SEASONS, *_FEASTS]))
TIME_OF_YEAR = any_of(f"{MONTH}|{_SEASON.pattern}")
_SOON = any_of(r"(next month)|this month|soon|asap|right away")

_NUMBER = r"\d+|one|two|three|four|five|six|seven|eight|nine|ten"
_DATED = re.compile(
    rf"\d.*\b(?:{MONTH})\b|\b(?:{MONTH})\b.*\d|\d{{4}}-\d\d-"
    r"|^in \w+ (?:week|month)|^(?:next|this) week",
    re.IGNORECASE,
)
_LENGTH = re.compile(r"(?:days?|nights?|weeks?|weekend|fortnight|months?)$", re.IGNORECASE)
_SUM = re.compile(r"\d|hundred|thousand|lakh|grand", re.IGNORECASE)
_PARTY = re.compile(rf"^(?!(?:for )?(?:{_NUMBER}|me|i|myself)$)(?!\S+$)|solo|alone|couple", re.IGNORECASE)
_BARE_PARTY = any_of(rf"{_NUMBER}|^(?:just |only )?m(?:e|yself)$")
_HEADS = any_of(rf"(?:for|we are|we're) ({_NUMBER})(?! ?(?:hours?|hrs?|stars?))")
_PAIR = any_of(r"honeymoon|(?:my|the) (?:wife|husband|partner|girlfriend|boyfriend)")
_PER_DAY = re.compile(r"(?: (?:per|an?|each) |/)day\b|\bdaily\b", re.IGNORECASE)
_SPAN = re.compile(r"\b\d[\d,]*(?:-|–| to | or )(?=[$€£₹]?\d)")
_VAGUE_LENGTHS = {"a few days": "4 days", "few days": "4 days", "a couple of": "2", "short break": "3 days"}
_BUDGET_CUE = any_of(r"budget|spend|under|up to|max\w*|afford|less than|\d+ ?k|lakhs?|grand")
_LONGEST_PHRASE = 9
_MOST_DAYS, _MOST_TRAVELERS = 366, 100


class _Words:
    """A sentence whose phrases are taken out one by one, so that no number is read twice."""

    def __init__(self, text: str) -> None:
        self._words = text.split()

    def __str__(self) -> str:
        return " ".join(self._words)

    def take(self, looks_like: re.Pattern[str], read: Callable[[str], Reading | None]) -> Reading | None:
        """The reading of the longest run of words that has one."""
        for length in range(min(_LONGEST_PHRASE, len(self._words)), 0, -1):
            for start in range(len(self._words) - length + 1):
                phrase = " ".join(self._words[start : start + length]).strip(",.;:!?()")
                with suppress(PhraseError):
                    if looks_like.search(phrase) and (reading := read(phrase)):
                        self._words[start : start + length] = ["|"]
                        return reading
        return None


def read_figures(text: str, topic: Topic | None, wishes: Wishes, today: date) -> dict[str, Any]:
    """The fields of `Wishes` that the text gives. A bare number answers the question on `topic`."""
    words = _Words(text)
    found = _dates(words, today) or _months(text, wishes, today)
    rest = _PER_DAY.sub("", _SPAN.sub("", str(words)))
    for vague, exact in _VAGUE_LENGTHS.items():
        rest = re.sub(vague, exact, rest, flags=re.IGNORECASE)
    words = _Words(re.sub(r"(?i)\b(?:next|this) month\b", "|", rest))

    def budget(phrase: str, least: int | None = None) -> Budget | None:
        amount = read_amount(phrase, wishes.currency)
        if not amount.value or (amount.currency is None and (least is None or amount.value < least)):
            return None
        per_day = amount.per_night or bool(_PER_DAY.search(text))
        currency = amount.currency or (wishes.budget.currency if wishes.budget else None)
        return Budget(amount=amount.value, currency=currency, per_person=amount.per_person, per_day=per_day)

    found["budget"] = words.take(_SUM, budget)
    days = found.get("days") or words.take(_LENGTH, read_day_count)
    travelers = words.take(_PARTY, read_party) or _implied_party(words, wishes)
    if not found["budget"] and (topic == "budget" or _BUDGET_CUE.search(text)):
        found["budget"] = words.take(_SUM, lambda phrase: budget(phrase, least=20))
    if topic == "length":
        days = days or words.take(re.compile(""), read_day_count)
    if topic == "party":
        travelers = travelers or words.take(_BARE_PARTY, read_party)
    found["days"] = days if days and days <= _MOST_DAYS else None
    found["travelers"] = travelers if travelers and travelers <= _MOST_TRAVELERS else None
    cleared = {"start_date": None} if "months" in found else {}
    return cleared | {name: value for name, value in found.items() if value is not None}


def _dates(words: _Words, today: date) -> dict[str, Any]:
    def read(phrase: str) -> tuple[date, int | None] | None:
        if re.fullmatch(rf"(?i)(?:in )?(?:{MONTH}),? \d{{4}}", phrase):
            return None
        try:
            first, last = read_date_range(phrase, today)
        except PhraseError:
            return read_date(phrase, today), None
        return first, (last - first).days + 1

    if (dates := words.take(_DATED, read)) and dates[0] >= today:
        return {"start_date": dates[0], "months": (dates[0].month,), "days": dates[1]}
    return {}


def _months(text: str, wishes: Wishes, today: date) -> dict[str, Any]:
    wanted: list[int] = []
    unwanted: list[int] = []
    for position, span in spans_in(text):
        (unwanted if is_negated(text, position) else wanted).extend(span)
    for match in () if wanted else _SEASON.finditer(text):
        # Those who "escape the winter" travel in it.
        is_unwanted = is_negated(text, match.start()) and "escap" not in text.lower()
        (unwanted if is_unwanted else wanted).extend(_season(match[0].lower(), wishes))
    if not wanted and (soon := _SOON.search(text)):
        wanted = [(today + relativedelta(months=1 if soon[1] else 0)).month]
    if not (wanted or unwanted):
        return {}
    months = wanted or wishes.months or range(1, 13)
    return {"months": tuple(dict.fromkeys(month for month in months if month not in unwanted))}


def _season(name: str, wishes: Wishes) -> list[int]:
    """Seasons are the traveller's own, so summer is in January for someone from Sydney."""
    if name not in _SEASONS:
        return list(_FEASTS.get(name, ()))
    first = _SEASONS[name] + (6 if wishes.origin and wishes.origin.point.lat < -15 else 0)
    return month_span(first, first + 2)


def _implied_party(words: _Words, wishes: Wishes) -> int | None:
    if heads := words.take(_HEADS, lambda phrase: (match := _HEADS.fullmatch(phrase)) and read_party(match[1])):
        return int(heads)
    return 2 if wishes.travelers is None and _PAIR.search(str(words)) else None
