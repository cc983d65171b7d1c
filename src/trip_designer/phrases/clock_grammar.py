"""Every way to say a time on the clock, read as minutes after midnight."""

import re
from functools import lru_cache

from trip_designer.phrases.words import ROUGHLY

DAY = 24 * 60
_NOON = DAY // 2

# The hours that each word can describe. The night runs on past midnight.
_HOURS = {
    "am": range(12),
    "pm": range(12, 24),
    "morning": range(12),
    "afternoon": range(12, 20),
    "evening": range(15, 24),
    "night": (*range(18, 24), *range(6)),
}
_NAMED_TIMES = {
    "early morning": "7 am",
    "breakfast time": "8 am",
    "mid morning": "10:30 am",
    "late morning": "11 am",
    "lunch time": "12:30 pm",
    "early afternoon": "1 pm",
    "mid afternoon": "3 pm",
    "late afternoon": "4:30 pm",
    "early evening": "6 pm",
    "dinner time": "7:30 pm",
    "late evening": "9 pm",
}
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?:(?<=\d)\.?|\b)([ap]) ?\.? ?m\b\.?|(?<=\d)([ap])\b", r" \1\2m "),
        (r"o'? ?clock", " oclock "),
        (r"\bmid[ -]?day\b", "noon"),
        (r"\bmid[ -]night\b", "midnight"),
        (rf"{ROUGHLY}|\b(?:at|in|during|the|sharp|local time)\b|-?ish\b|[@,]", " "),
        (r"(?<=\d) (?:oh|o) (?=\d\b)", ":0"),
        (r"(?<=[a-z])(?:-(?=[a-z\d])|(?=time$))", " "),
        (r" +", " "),
        (r"^ ?(?:(?:on|for|from|by|starting) )?| $", ""),
    ]
]
_PART = r"(?:(?:early|late) )?(morning|afternoon|evening|night)"
_CLOCK = re.compile(
    rf"(?:{_PART} )?"
    r"(?:(?P<offset>half|(?:a )?quarter|\d\d?)(?P<unit> min(?:ute)?s?)? (?P<way>past|after|to|before) "
    r"|(?P<half>half) )?"
    r"(?:(?:12 ?)?(?P<word>noon|midnight)"
    r"|(?P<hour>\d\d?)(?:(?P<gap>[:.h -]?)(?P<minute>[0-5]\d)(?P<seconds>:[0-5]\d)?)?"
    r"(?P<military> ?(?:hs?|hrs?|hours))?)"
    rf"(?: oclock)?(?: (?P<meridiem>am|pm))?(?: {_PART})?"
)
_LAST_GROUP = _CLOCK.groups


@lru_cache(maxsize=4096)
def plain_time(text: str) -> str:
    """A tidied phrase without idle words: `at about 7p.m. in the evening` becomes `7 pm evening`."""
    if re.fullmatch(r"in \d.*", text):  # "in 10 hours" is a wait
        return ""
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    return _NAMED_TIMES.get(text, text)


def clock_readings(text: str) -> tuple[int, ...]:
    """What a plain phrase can mean, likeliest first: two readings with no am or pm, none if it is no time."""
    if not (match := _CLOCK.fullmatch(text)) or (offset := _offset(match)) is None:
        return ()
    readings = [(minutes + offset) % DAY for minutes in _on_the_dial(match)]
    if match["meridiem"] and offset < 0 and match["hour"] == "12":
        return ()  # "quarter to 12 pm" is said of both noon and midnight
    for word in filter(None, (match[1], match["meridiem"], match[_LAST_GROUP])):
        readings = [minutes for minutes in readings if minutes // 60 in _HOURS[word]]
    return tuple(sorted(readings, key=lambda minutes: minutes // 60 not in range(7, 19)))


def _on_the_dial(match: re.Match[str]) -> tuple[int, ...]:
    if match["word"]:
        return (_NOON if match["word"] == "noon" else 0,)
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    minutes = hour * 60 + minute
    run_together = match["gap"] == ""
    is_bare_number = run_together and match[0].isdigit() and minute % 5  # such as the year 2027
    is_length = bool(re.fullmatch(r"[1-6] ?h.*|\d\d? ?(?:hrs?|hours)|1[0-2] ?h", match[0]))
    if minutes > DAY or is_bare_number or is_length:
        return ()
    said_which_half = match[1] or match["meridiem"] or match[_LAST_GROUP]
    is_24_hour = match["hour"][0] == "0" or match["seconds"] or match["military"] or match["gap"] == "h"
    if hour > 12 or ((is_24_hour or (run_together and hour > 9)) and not said_which_half):
        return (minutes,)
    return minutes % _NOON, minutes % _NOON + _NOON


def _offset(match: re.Match[str]) -> int | None:
    """Minutes past or to the hour; None where the words are no such thing, as in the range `2 to 4`."""
    said = match["offset"] or match["half"]
    if not said:
        return 0
    minutes = int(said) if said.isdigit() else 30 if said == "half" else 15
    is_before = match["way"] in ("to", "before")
    is_odd = is_before and not match["unit"] and minutes not in (5, 10, 15, 20, 25)
    if match["minute"] or is_odd or not 0 < minutes < 60:
        return None
    return -minutes if is_before else minutes
