"""One spelling for every phrase: lower case, single spaces, plain punctuation and numbers in digits."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

Phrase = str | int | float | Decimal

LONGEST_PHRASE = 120
LARGEST_NUMBER = 10**12
ROUGHLY = r"(?:about|around|approx\.?|approximately|roughly|circa|maybe|exactly|just|only|~)"
SCALES = {"thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7}

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_ORDINAL_WORDS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth|"
    "fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth"
)
_VALUES = {
    **{word: value for value, word in enumerate(f"zero|{_UNITS}|{_TEENS}".split("|"))},
    **{word: tens * 10 for tens, word in enumerate(_TENS.split("|"), 2)},
    **{word: value for value, word in enumerate(_ORDINAL_WORDS.split("|"), 1)},
    "thirtieth": 30,
}
_BELOW_100 = rf"(?:(?:{_TENS})(?:[ -](?:{_UNITS}))?|{_TEENS}|{_UNITS}|zero)\b"
_BELOW_1000 = rf"(?:(?:{_BELOW_100}|a) hundred\b(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"
_SCALE = rf"(?:{'|'.join(SCALES)})\b"
_CARDINAL = re.compile(
    rf"\b(?:(?:{_BELOW_1000}|a) {_SCALE}(?: {_BELOW_1000} {_SCALE}){{0,3}}(?: (?:and )?{_BELOW_1000})?|{_BELOW_1000})"
)
_ORDINAL = re.compile(rf"\b(?:(?:twenty|thirty)[ -])?(?:{_ORDINAL_WORDS}|thirtieth)\b")
_NUMBER_WORDS = {*_VALUES, *SCALES, "hundred"}
_WORD = re.compile("[a-z]+")
_PUNCTUATION = str.maketrans(
    {**dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys('‘’`´“”"', "'"), "½": " 1/2 ", "¼": " 1/4 ", "¾": " 3/4 "}
    | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")
)
_MISSPELLINGS = {
    "tomorrow": "tmrw|tmr|tmw|tmrow|tomo|tomoro|tomorow|tommorow|tommorrow|tomorro|tomm",
    "today": "tdy",
    "tonight": "tonite",
    "night": "nite",
    "morning": "morn|mrng|forenoon",
    "afternoon": "arvo|aftn",
    "evening": "evng|evenin",
    "next": "nxt",
    "forty": "fourty",
    "eighth": "eigth",
    "ninth": "nineth",
    "twelfth": "twelth",
    "lakh": "lakhs|lac|lacs",
    "crore": "crores",
    "to": "till|til|until|untill|through|thru",
    "january": "janurary|janaury",
    "february": "febuary|feburary|febraury",
    "tuesday": "tusday|teusday",
    "wednesday": "weds|wensday|wednsday|wendsday|wedensday",
    "thursday": "thrusday|thurday",
    "friday": "firday",
    "saturday": "saterday",
    "christmas": "xmas",
}
_SPELLING = {typed: word for word, variants in _MISSPELLINGS.items() for typed in variants.split("|")}


def tidy(phrase: Phrase) -> str:
    """`Twenty-first  of MAY.` becomes `21st of may`. What is too big to be a phrase becomes empty."""
    if isinstance(phrase, str):
        return _tidy(phrase) if len(phrase) <= LONGEST_PHRASE else ""
    number = exact(phrase)
    return "" if number is None else _tidy(f"{number.normalize():f}")


def exact(number: int | float | Decimal) -> Decimal | None:
    """A Python number as it was written; None for a truth value, NaN or an absurd size."""
    if isinstance(number, bool):
        return None
    value = Decimal(str(number) if isinstance(number, float) else number)
    sensible = value.is_finite() and value.copy_abs() <= LARGEST_NUMBER and value.adjusted() > -20
    return value if sensible else None


@lru_cache(maxsize=4096)
def _tidy(phrase: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", phrase.translate(_PUNCTUATION)).lower().split())
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = _WORD.sub(lambda word: _SPELLING.get(word[0], word[0]), text)
    if not _NUMBER_WORDS.isdisjoint(_WORD.findall(text)):
        text = _ORDINAL.sub(lambda words: _ordinal(_value(words[0])), text)
        text = _CARDINAL.sub(lambda words: str(_value(words[0])), text)
    return text.strip(" ,;!?'").rstrip(". ")[: 2 * LONGEST_PHRASE]


def _value(words: str) -> int:
    total = group = 0
    for word in _WORD.findall(words):
        if word in SCALES:
            total, group = total + (group or 1) * SCALES[word], 0
        elif word == "hundred":
            group = (group or 1) * 100
        else:
            group += _VALUES.get(word, 0)
    return total + group


def _ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
