"""Lengths of time and head counts."""

import re
from fractions import Fraction

from trip_designer.phrases.errors import unreadable
from trip_designer.phrases.words import ROUGHLY, Phrase, tidy

_OPENING = re.compile(
    rf"^(?:(?:for|lasting|all(?= \d)|{ROUGHLY}) ?\b){{1,2}}|^~ ?|(?:[ -]long| or so| in total| total)$"
)
_WHOLE = re.compile(r"\d{1,9}|\d{1,3}(?:,\d{3}){1,2}")
_MINUTES = {"m": 1, "h": 60, "d": 24 * 60}
_DAYS = {"d": 1, "w": 7, "f": 14, "m": 30}
_CLOCK_UNITS = "minutes?|mins?|m|hours?|hrs?|h|days?|d"
_CALENDAR_UNITS = "days?|d|weeks?|wks?|w|fortnights?|months?"
_FRACTIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<=\w)-(?=[a-z])", " "),
        (r"^an? (?=\d+ [a-z])", ""),
        (r"\b(?:a )?couple(?: of)?\b", "2"),
        (r"\b3 quarters?\b", "3/4"),
        (r"\b(?:a )?quarter\b", "1/4"),
        (r"\b(?:a )?half\b", "1/2"),
        (r"(?<=/[24]) (?:of )?an?\b", ""),
        (r"\b(?:an?|1 whole|1 full)(?: whole| full| single)?\b", "1"),
        (r"^(\d+) ([a-z]+) and (\d/[24])$", r"\1 \3 \2"),
        (r"^(\d+) ?(?:h|hrs?|hours?) ?([0-5]\d)$|^(\d\d?):([0-5]\d)(?: ?(?:h|hrs?|hours?))?$", r"\1\3h \2\4m"),
        (r"^(?=week|fortnight|month|hour)", "1 "),
    ]
]
_TERM = re.compile(
    r"(?:(?P<number>\d{1,6}(?:\.\d{1,4})?)(?: (?:and )?(?=\d/))?)?(?P<fraction>[13]/[24])? ?"
    r"(?P<unit>[a-z]+)(?:,? (?:and )?|(?=\d)|$)"
)
_NIGHTS = r"(?P<nights>\d{1,4}|a)[ -]?(?:nights?|nts?|n)"
_STAY_DAYS = r"(?P<days>\d{1,4})[ -]?(?:days?|d)"
_BESIDE = r"(?: ?[/,&+] ?| and | ?)"
_STAYS = [re.compile(pattern) for pattern in (_NIGHTS, _NIGHTS + _BESIDE + _STAY_DAYS, _STAY_DAYS + _BESIDE + _NIGHTS)]
_NAMED_STAYS = {"weekend": 2, "long weekend": 3, "overnight": 2, "night": 2, "day trip": 1}

_ONE_PERSON = (
    "wife|husband|partner|spouse|girlfriend|boyfriend|gf|bf|fianc[eé]e?|(?:best )?friend|mate|colleague|mum|mom|mother"
    "|dad|father|son|daughter|brother|sister|cousin|aunt|uncle|niece|nephew|grandma|grandpa|grandmother|grandfather"
    "|adult|kid|child|baby|infant|toddler|teen|teenager|senior|student|person|guest|travell?er|passenger|other|boy|girl"
)
_PEOPLE = rf"(?:{_ONE_PERSON})s?|people|ppl|pax|children|babies|men|women|members|of us|of my friends"
_PARTY_OPENING = re.compile(r"^(?:(?:we are|we're|there are|there will be|i am|i'm|travell?ing|going) )+")
_ALONE = re.compile(r"solo(?: travell?er)?|alone|me|i|myself|by myself|on my own|(?:a )?single (?:person|travell?er)")
_PAIR = re.compile(r"(?:as )?(?:a )?couple|both of us|(?:my|our) parents")
_COUNTED = re.compile(rf"(?:(?:my|our|the) )?(\d{{1,4}}) ?(?:{_PEOPLE}|(couples))")
_GROUP = re.compile(rf"(?:(?:a|my|our) )?(?:family|group|party|team) of (\d{{1,4}})(?: (?:{_PEOPLE}))?")
_SOMEONE = re.compile(rf"(?:(?:my|our|an?|the) )?(?:{_ONE_PERSON})")
AND = re.compile(r" ?[,&+] ?(?:and )?| (?:and|with|plus) ")


def read_number(phrase: Phrase) -> int:
    """A whole number, in digits or words."""
    if _WHOLE.fullmatch(text := _bare(phrase)):
        return int(text.replace(",", ""))
    raise unreadable(phrase, "a whole number", '"3" or "three"')


def read_minutes(phrase: str | int | float) -> int:
    """How long something takes; a bare number is in minutes."""
    text = _bare(phrase)
    minutes = _total(f"{text}m" if text.isdigit() else text, _CLOCK_UNITS, _MINUTES)
    # "Half a day" of sightseeing is not twelve hours.
    if minutes and minutes >= 1 and not ("day" in text and minutes < _MINUTES["d"]):
        return round(minutes)
    raise unreadable(phrase, "a length of time", '"90 minutes" or "2h30"')


def read_day_count(phrase: str | int) -> int:
    """A trip's length: 4 nights are 5 days."""
    text = _bare(phrase)
    if days := _days_of_stay(text) or _days(text):
        return days
    raise unreadable(phrase, "a number of days", '"5 days", "4 nights" or "a week"')


def read_nights(phrase: str | int) -> int:
    """A hotel stay's length. As hotels count, a week is 7 nights and 3 days are 3 nights."""
    text = _bare(phrase)
    if (nights := days - 1 if (days := _days_of_stay(text)) else _days(text)) > 0:
        return nights
    raise unreadable(phrase, "a number of nights", '"3 nights" or "a week"')


def read_party(phrase: str | int) -> int:
    """How many travel. "With my wife" counts the speaker; "my wife" alone does not say who else comes."""
    text = _bare(_PARTY_OPENING.sub("", _bare(phrase)))
    members = AND.split(re.sub("^with ", "me and ", text))
    counts = [_heads(member) for member in members]
    leaves_speaker_out = all(member.startswith(("my ", "our ")) and not _GROUP.match(member) for member in members)
    is_list_of_numbers = len(members) > 1 and members[0].isdigit()
    if None not in counts and not (leaves_speaker_out or is_list_of_numbers) and (total := sum(filter(None, counts))):
        return total
    raise unreadable(phrase, "a number of travellers", '"3" or "2 adults and 2 children"')


def _bare(phrase: Phrase) -> str:
    return _OPENING.sub("", tidy(phrase))


def _total(text: str, units: str, sizes: dict[str, int]) -> Fraction | None:
    """The sum of terms in ever smaller units, such as `1 hour and 20 minutes`."""
    for pattern, replacement in _FRACTIONS:
        text = pattern.sub(replacement, text)
    total, position, larger = Fraction(), 0, None
    while position < len(text):
        term = _TERM.match(text, position)
        if not term or not (term["number"] or term["fraction"]) or not re.fullmatch(units, term["unit"]):
            return None
        size = sizes[term["unit"][0]]
        if larger and size >= larger:
            return None
        total += (Fraction(term["number"] or 0) + Fraction(term["fraction"] or 0)) * size
        position, larger = term.end(), size
    return total


def _days(text: str) -> int:
    days = _total(f"{text}d" if text.isdigit() else text, _CALENDAR_UNITS, _DAYS)
    return int(days) if days and days.denominator == 1 else 0


def _days_of_stay(text: str) -> int:
    """The days that a phrase about nights or a weekend spans; 0 if it is neither, or contradicts itself."""
    for pattern in _STAYS:
        if stay := pattern.fullmatch(text):
            days = (1 if stay["nights"] == "a" else int(stay["nights"])) + 1
            return days if int(stay.groupdict().get("days", days)) == days else 0
    return _NAMED_STAYS.get(re.sub("^(?:a|the|1) ", "", text), 0)


def _heads(member: str) -> int | None:
    if member.isdecimal():
        return int(member)
    if counted := _COUNTED.fullmatch(member):
        return int(counted[1]) * (2 if counted[2] else 1)
    if group := _GROUP.fullmatch(member):
        return int(group[1])
    if _ALONE.fullmatch(member) or _SOMEONE.fullmatch(member):
        return 1
    return 2 if _PAIR.fullmatch(member) else 0 if member in ("no kids", "no children") else None
