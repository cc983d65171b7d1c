"""From a message as typed to tokens in one plain spelling."""

import re
import unicodedata
from collections.abc import Iterator

from trip_designer.agent.reader.words import Token, Words
from trip_designer.phrases.calendars import WEEKDAYS

MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
MONTH = rf"(?:{MONTHS}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"

_SMALL = r"(?:\d\d?(?:st|nd|rd|th)?|one|two|three|four|five|six|seven|eight|nine|ten)"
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
        (r"\bcheck(?:s|ing)? into\b", "check-in at"),
        (r"\b(?:daily|everyday)\b", "every day"),
        (r"\b(?:every|each) (morning|afternoon|evening|night)\b(?<!each night)", r"every day in the \1"),
        (r"\b(2moro|2morrow|2mrw)\b", "tomorrow"),
        (r"\bday ?[#-] ?(?=\d)", "day "),
        (r"\bw/ ?(?!o\b)", "with "),
        (r"\.{2,}|…", ", "),
    ]
]
_HEADED_LIST = re.compile(r"(?<!note)(?<!notes): ?\n((?:[^\n]*[^:\s] ?(?:\n|$))+)", re.IGNORECASE)
_TOKEN = re.compile(
    r"""(?P<note>(?:(?<=\bnote:)|(?<=\bnotes:))[^\n]+)
    |"(?P<quote>[^"\n]{1,200})"|(?<!\w)'(?P<single>[^'\n]{2,200})'(?!\w)
    |\b(?:st|ste|mt|dr|mr|mrs|rs|ft|approx)\.(?=\ ?\w)|\b(?:no|MONTH)\.(?=\ ?\d)
    |n't\b|'(?:s|re|m|ll|d|ve)\b
    |(?:(?!n't\b|'(?:s|re|m|ll|d|ve)\b)[^\s,;:!?()."@—]|(?<=\d)[.,:](?=\d)|(?<=\w)\.(?=(?-i:[a-z\d])))+
    |[,;:!?().@—\n]""".replace("MONTH", MONTH),
    re.IGNORECASE | re.VERBOSE,
)
_PUNCTUATION = str.maketrans({**dict.fromkeys("‘’`´", "'"), **dict.fromkeys("“”", '"'), **dict.fromkeys("‐‑–−", "-")})
_LONGEST_WORD = 30

_PLAIN = {
    "please": "pls plz pl plse kindly",
    "thanks": "thx thanx ty cheers tks",
    "you": "u",
    "and": "& + n",
    "at": "@",
    "not": "n't",
    "are": "'re r",
    "am": "'m",
    "will": "'ll wo",
    "can": "ca",
    "would": "'d",
    "have": "'ve",
    "to": "till til until untill through thru",
    "ok": "okay okk k alright",
    "add": "ad",
    "move": "mov",
    "from": "frm",
    "what": "wat wht",
    "travellers": "travelers",
    "travelling": "traveling",
    "cancelled": "canceled",
    "itinerary": "itenary itinery iternary itenerary itin",
    ",": "( ) —",
    ".": "! ; \n",
}
_SHAPES = {typed: plain for plain, variants in _PLAIN.items() for typed in variants.split(" ")}
_RUN_TOGETHER = {
    **{f"{verb}nt": (verb, "not") for verb in ("do", "does", "did", "is", "are", "was", "have", "should", "would")},
    **{f"{word}s": (word, "is") for word in ("that", "what", "when", "where", "there", "how")},
    "cant": ("can", "not"),
    "cannot": ("can", "not"),
    "wont": ("will", "not"),
    "lets": ("let", "us"),
    "im": ("i", "am"),
    "ive": ("i", "have"),
    "weve": ("we", "have"),
    "wanna": ("want", "to"),
    "gonna": ("going", "to"),
}
# Real words, except as the first of a sentence and before one of these.
_OPENING_PAIRS = {
    "id": (("i", "would"), "like|love|rather|prefer"),
    "wed": (("we", "would"), "like|love|rather|prefer"),
    "its": (("it", "is"), r"\S+"),
    "ill": (("i", "will"), r"\w+"),
    "well": (("we", "will"), "be|stay|take|have|fly|go|need"),
    "were": (("we", "are"), r"\w+ing|now|at|off|\d+"),
}
_TAKES_IS = {"it", "that", "what", "when", "where", "there", "how", "who", "here", "he", "she"}

_KEYWORDS = (
    "add|move|remove|delete|cancel|change|rename|schedule|reschedule|replace|extend|shorten|budget|please|show|undo"
    "|itinerary|flight|hotel|train|ferry|booked|confirmation|trip|plan|create|instead|later|earlier|recommend"
)
_PASSED_ON = f"breakfast|lunch|dinner|day|night|morning|afternoon|evening|tomorrow|hours|minutes|people|{MONTHS}"
_REAL_WORDS = {"dad", "fight", "boked", "crate", "moring", "hour", "minute", "alter", "latter", "mach", "marc", "hous"}
_REAL_WORDS |= {"ours", "nigh", "rain", "tran", "late", "arch", "lather", "amy", "mayy", "hots", "sday", "sunda"}


def _slips(word: str) -> Iterator[str]:
    """The word with two letters swapped, one doubled or, unless it is short, one dropped."""
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]
        yield word[:at] + word[at] + word[at:]
        if len(word) > 4:
            yield word[:at] + word[at + 1 :]


def _corrections(words: list[str]) -> dict[str, str]:
    return {slip: word for word in words for slip in _slips(word) if slip not in _REAL_WORDS and slip != word}


_MEANT = _corrections(_KEYWORDS.split("|"))
# These reach a tool or a name, so their text is corrected too.
_RESPELT = _corrections([*_PASSED_ON.split("|"), *WEEKDAYS]) | {"bfast": "breakfast", "brekkie": "breakfast"}


def tokenise(message: str) -> Words:
    text = _rewritten(message)
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        spaced = text[found.start() - 1 : found.start()].isspace()
        if found["note"]:
            tokens.append(Token(found["note"].strip(' "'), "<note>"))
        elif quoted := found["quote"] or found["single"]:
            tokens.append(Token(quoted, "<quote>"))
        else:
            tokens += _spelt(found[0], spaced, tokens[-1].shape if tokens else ".", text[found.end() :][:20])
    return Words(tuple(tokens))


def _rewritten(message: str) -> str:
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


def _spelt(text: str, spaced: bool, previous: str, ahead: str) -> list[Token]:
    word = text.lower()[:_LONGEST_WORD]
    pair = _RUN_TOGETHER.get(word)
    if word in _OPENING_PAIRS and previous in (".", ",", "and", "actually", "so"):
        meaning, before = _OPENING_PAIRS[word]
        pair = meaning if re.match(rf" (?:{before})\b", ahead) else None
    if pair:
        return [Token(text, pair[0], spaced), Token("", pair[1], spaced=False)]
    if word == "'s":
        return [Token(text, "us" if previous == "let" else "is" if previous in _TAKES_IS else word, spaced)]
    if word in _RESPELT and (text.islower() or previous == "."):
        return [Token(_RESPELT[word], _RESPELT[word], spaced)]
    shape = _SHAPES.get(word) or _MEANT.get(word, word)
    return [Token(text, re.sub("[<>~]", "_", shape), spaced)]
