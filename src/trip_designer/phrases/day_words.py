"""The pieces that day phrases are made of, and their one plain spelling."""

import re
from functools import lru_cache

from dateutil.relativedelta import relativedelta

from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.months import MONTH_NAMES

MONTHS = tuple(name[:3].lower() for name in MONTH_NAMES)
_WEEKDAY_NUMBERS = {name[:3]: number for number, name in enumerate(WEEKDAYS)}
STEPS = {"this": 0, "current": 0, "next": 1, "following": 1, "last": -1, "previous": -1}

MONTH = (
    "(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
WEEKDAY = "(?P<weekday>(?:mon|fri|sun)(?:day)?|tue(?:s|sday)?|wed(?:nesday)?|thu(?:r|rs|rsday)?|sat(?:urday)?)"
TH = "(?:st|nd|rd|th)"
STEP = f"(?P<step>{'|'.join(STEPS)})"
DAY = rf"(?P<day>\d\d?){TH}?"
GAP = "[ ./-]"
YEAR = rf"(?:(?: of| in)?{GAP}(?P<year>(?:19|20) ?\d\d|\d{{4}}|(?<=[./-])\d\d)|(?: of)? {STEP} year)?"
TRIP_DAY = "(?:day|night)"
OF_TRIP = "(?: (?:of|in) (?:my |our |this )?(?:trip|holiday|vacation|stay|tour|itinerary)| there)?"
_PERIOD = r"(\d{1,4}|an?|(?:a )?couple(?: of)?) ?(day|week|wk|fortnight|month|year)s?"
PERIODS = rf"(?P<periods>{_PERIOD}(?: (?:and )?{_PERIOD}){{0,2}})"

_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r" ?'(?=\d\d$)", "/"),
        (r"(?<=[a-z])\.|[,()#]|\bthe\b|:(?!\d)|(?<=[a-z]):", " "),
        (r"'", ""),
        (rf"(?<=\d) (?={TH}\b)", ""),
        (rf"(?<=[a-z])(?=\d)|(?<=\d)(?!{TH}\b)(?=[a-z])", " "),
        (r"(?<=[a-z])-(?=(?:to|last)\b)", " "),
        (r" +", " "),
        (r"^ ?(?:(?:on|at|for|date) ){0,2}| $", ""),
    ]
]


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """A tidied phrase without articles and idle punctuation: `on the 3rd, jan.` becomes `3rd jan`."""
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    return text


def weekday_in(match: re.Match[str]) -> int:
    return _WEEKDAY_NUMBERS[match["weekday"][:3]]


def length_in(match: re.Match[str]) -> relativedelta:
    length = relativedelta()
    for count, unit in re.findall(_PERIOD, match["periods"]):
        number = int(count) if count.isdigit() else 2 if "couple" in count else 1
        days = {"day": 1, "week": 7, "wk": 7, "fortnight": 14}.get(unit, 0)
        length += relativedelta(days=number * days, months=number * {"month": 1, "year": 12}.get(unit, 0))
    return length


def month_in(match: re.Match[str]) -> int:
    return int(match["month"]) if match["month"].isdigit() else MONTHS.index(match["month"][:3]) + 1
