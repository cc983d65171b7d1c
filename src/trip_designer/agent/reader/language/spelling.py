"""From a message as typed to tokens in one plain spelling."""

import re
from collections.abc import Iterator

from trip_designer.agent.reader.language.rewriting import rewritten
from trip_designer.agent.reader.language.vocabulary import MONTH, MONTHS
from trip_designer.agent.reader.language.words import Token, Words
from trip_designer.phrases.calendars import WEEKDAYS

_TOKEN = re.compile(
    r"""(?P<note>(?:(?<=\bnote:)|(?<=\bnotes:))[^\n]+)
    |"(?P<quote>[^"\n]{1,200})"|(?<!\w)'(?P<single>[^'\n]{2,200})'(?!\w)
    |\b(?:st|ste|mt|dr|mr|mrs|rs|ft|approx)\.(?=\ ?\w)|\b(?:no|MONTH)\.(?=\ ?\d)
    |n't\b|'(?:s|re|m|ll|d|ve)\b
    |(?:(?!n't\b|'(?:s|re|m|ll|d|ve)\b)[^\s,;:!?()."@—]|(?<=\d)[.,:](?=\d)|(?<=\w)\.(?=(?-i:[a-z\d])))+
    |[,;:!?().@—\n]""".replace("MONTH", MONTH),
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_WORD = 30

_PLAIN = {
    "please": "pls plz pl plse kindly",
    "thanks": "thx thanx ty cheers tks",
    "you": "u ya",
    "because": "cos coz cuz bc",
    "about": "abt",
    "tickets": "tix tkts",
    "with": "w",
    "change": "chg chng",
    "delete": "del",
    "remove": "rm rmv",
    "accommodation": "accom accomodation",
    "before": "b4",
    "and": "& + n",
    "at": "@",
    "not": "n't",
    "are": "'re r",
    "am": "'m",
    "will": "'ll wo",
    "can": "ca cn",
    "would": "'d",
    "have": "'ve",
    "to": "till til until untill through thru",
    "ok": "okay okk k alright",
    "add": "ad",
    "move": "mov mv",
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
    "wats": ("what", "is"),
    "gimme": ("give", "me"),
    "gotta": ("need", "to"),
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
_AFTER_IS = (
    r" (?:been|on|at|off|out|now|not|an?|all|in|\d\S*|(?:com|go|join|fly|leav|arriv|stay|tak|runn|happen)ing"
    r"|\w{3,}ed)\b"
)
_TAKES_IS = {"it", "that", "what", "when", "where", "there", "how", "who", "whatever", "here", "he", "she"}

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
    text = rewritten(message)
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


def _spelt(text: str, spaced: bool, previous: str, ahead: str) -> list[Token]:
    word = text.lower()[:_LONGEST_WORD]
    pair = _RUN_TOGETHER.get(word)
    if word in _OPENING_PAIRS and previous in (".", ",", "and", "actually", "so"):
        meaning, before = _OPENING_PAIRS[word]
        pair = meaning if re.match(rf" (?:{before})\b", ahead) else None
    if pair:
        return [Token(text, pair[0], spaced), Token("", pair[1], spaced=False)]
    if word == "'s" and re.match(_AFTER_IS, ahead):
        return [Token(text, "is", spaced)]
    if word == "'s":
        return [Token(text, "us" if previous == "let" else "is" if previous in _TAKES_IS else word, spaced)]
    if word in _RESPELT and (text.islower() or previous == "."):
        return [Token(_RESPELT[word], _RESPELT[word], spaced)]
    shape = _SHAPES.get(word) or _MEANT.get(word, word)
    return [Token(text, re.sub("[<>~]", "_", shape), spaced)]
