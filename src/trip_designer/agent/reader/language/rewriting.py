"""Putting several ways of writing a thing into one, before the text is cut into words."""

import re
import unicodedata

from trip_designer.agent.reader.language.vocabulary import MONTH

_SMALL = r"(?:\d\d?(?:st|nd|rd|th)?|one|two|three|four|five|six|seven|eight|nine|ten)"
_UNITS = "(?:day|night|week|hour|hr|minute|min)s?"
_VEHICLE = "flight|train|bus|ferry|coach"
_SAYING = "(?:-|saying|that says|to say)"
_TO_DO = "(?:bring|take|wear|ask|remember|pack|book|call|check)"
_WEEKS = {"first": "1-7", "second": "8-14", "third": "15-21"}
_JOINT = r"(?: ?, ?(?:and )?| and | ?[&+] ?)"
_LIST = rf"(?P<list>{_SMALL}(?:{_JOINT}{_SMALL}){{0,30}}(?:,? and | ?[&+] ?){_SMALL})"
_LIST_ENDS = r"(?=$|[;!?\n]|[.,:](?!\d)| (?:at|for|from|in|and|to|please|pls|as|too|morning|afternoon|evening)\b)"
_LISTS = [
    (re.compile(pattern, re.IGNORECASE), each)
    for pattern, each in [
        (rf"(?<!between )\bdays? {_LIST}{_LIST_ENDS}", "day {}"),
        (rf"\bdays (?P<list>{_SMALL}(?: ?, ?{_SMALL}){{1,30}}){_LIST_ENDS}", "day {}"),
        (rf"(?<!between )\b(?P<month>{MONTH}) {_LIST}{_LIST_ENDS}", "{} {month}"),
        (rf"(?<=on ){_LIST} (?P<month>{MONTH})\b", "{} {month}"),
    ]
]
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"[^\S\n]+", " "),
        (r"(?m)^ ?(?:[-*•]|\d\d?[.)]) ", ""),
        (r"(?<=\d) ?([ap])\.m\b(?:\.(?! (?-i:[A-Z])))?", r"\1m"),
        (r"-+>|→|=>", " to "),
        (r"\b((?-i:[A-Z]{3}))-((?-i:[A-Z]{3}))\b", r"\1 to \2"),
        (r"\b(?:check(?:s|ing)?)[ -]?(in|out)\b", r"check-\1"),
        (rf"^(?!.*\b(?:{_VEHICLE})\b)(.*?)\b((?-i:[A-Z][A-Z\d]) ?\d{{2,4}} (?:to|from) )", r"\1flight \2"),
        *((rf"\b{nth} week of ({MONTH})\b", rf"{days} \1") for nth, days in _WEEKS.items()),
        (r"\b(?:reminder|comment|memo|remark)(?=(?: (?:on|for|to) [^:\n]{1,60})?:)", "note"),
        (r"(?<=\d) (?:per|an?) (?:adult|guest|traveller|seat)\b", " each"),
        (r"\b(?:jot|write|note) down(?: that)? ", "note: "),
        (r'("[^"\n]{1,200}") ((?:to|in|on) .{1,60}?)(?:\'s)? notes?\b', r"\2 note: \1"),
        (r"\bcheck(?:s|ing)? into\b", "check-in at"),
        (r"\b(?:daily|everyday)\b", "every day"),
        (r"\b(?:every|each) (morning|afternoon|evening|night)\b(?<!each night)", r"every day in the \1"),
        (r"\b(2moro|2morrow|2mrw)\b", "tomorrow"),
        (r"\bday ?[#-] ?(?=\d)", "day "),
        (r"\bw/ ?(?!o\b)", "with "),
        (r"\.{2,}|…", ", "),
        (r"(?<=\w) (?:full stop|period)\b(?! of)", "."),
        (r"\b([ap]) m\b", r"\1m"),
        (
            r"(?<=[a-z]{3}) 2 (?=(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?\b|day \d)(?<!day 2 )",
            " to ",
        ),
        (rf"\b({_SMALL}|an?) (?:more|extra|additional) ({_UNITS})\b", r"\1 \2 more"),
        (rf"\b(?:an extra|another) ({_SMALL} {_UNITS}|half (?:an )?hour)\b", r"\1 more"),
        (r"(?<!to )(?<!for )(?<!on )\banother (day|night|week)\b(?! trip)", r"1 \1 more"),
        (r"\bcosts? (?:us )?nothing\b", "is free"),
        (r"\banother hour\b", "1 hour more"),
        (rf"\bnotes? ((?:on|for|to|about) [^:,\n]{{1,60}}?)(?: ?:|,| {_SAYING}| that| to(?= {_TO_DO})) ", r"\1 note: "),
        (rf"\bnotes? {_SAYING}(?= )|(?:(?<=\ba )|(?<=add ))note(?: that)?(?= (?!on|for|to|about))", "note:"),
    ]
]
_HEADED_LIST = re.compile(r"(?<!note)(?<!notes): ?\n((?:[^\n]*[^:\s] ?(?:\n|$))+)", re.IGNORECASE)
_PUNCTUATION = str.maketrans({**dict.fromkeys("‘’`´", "'"), **dict.fromkeys("“”", '"'), **dict.fromkeys("‐‑–−", "-")})


def rewritten(message: str) -> str:
    text = unicodedata.normalize("NFC", message).translate(_PUNCTUATION)
    text = "".join(c for c in text if c.isspace() or (unicodedata.category(c) not in ("So", "Cf", "Cc", "Cs", "Sk")))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text.replace("\ufe0f", ""))
    text = _HEADED_LIST.sub(lambda block: f": {', '.join(block[1].strip().splitlines())}\n", text)
    for pattern, each in _LISTS:
        for found in reversed(list(pattern.finditer(text))):
            days = (each.format(number, **found.groupdict()) for number in re.split(_JOINT, found["list"]))
            text = text[: found.start()] + " and ".join(days) + text[found.end() :]
    return text
