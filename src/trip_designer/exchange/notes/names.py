"""An entry's name: its words without its values, its lead-in and any comment after it."""

import re
from functools import cache

from trip_designer.exchange.confirmations.values import MASK
from trip_designer.exchange.notes.clauses import Clause, clause_of
from trip_designer.exchange.words import without_opening, words

_MARKS = re.compile(
    r"(?i)(?:(?<=[,(|–—-] )|(?<=[(\[])|(?<=\0 ))(?:(?:pre-?|already )?(?:booked|paid)|confirmed|all day|tb[cd]|to book"
    r"|free(?: entry)?|entry|tickets?|pick.?up)(?=$|[,;)\]]| \0)"
    r"|^(?:all day|tb[acd])\b|all day$"
)
_COMMENT = re.compile(
    r" [-–—] |—|; |: |,? (?=(?:which|where|because|so|but|as|before|known|one of|to (?:see|watch|enjoy|catch))\b)"
    r"|, | \("
)
_EDGES = " =,;:|–—-.·>→/?!"
_LONGEST_NAME = 60


def name_and_comment(clause: Clause, *, is_prose: bool) -> tuple[str, str]:
    text = _MARKS.sub(MASK, _a_value().sub(MASK, clause.rest))
    text = re.sub(
        r"\0(?:[\s,–—→>/-]*\0)*",
        MASK,
        re.sub(r"\((?:be there|bus|train|tour|meet|doors|pick.?up|leave)? ?\0(?: ?pick.?up)?!*\)", MASK, text),
    )
    text = re.sub(r"[(\[][\s,;\0]*[)\]]|(?<=\()[\s,]*\0[\s,;]*|[\s,]*\0[\s,]*(?=\))|\.{3,}", "", text)
    text = re.sub(
        r"[\s,;|–—-]*\0[\s,;:|–—-]*",
        lambda hole: " – " if re.search("[–—-] $", hole[0]) else ", " if "," in hole[0] else " ",
        text,
    )
    text = (
        " ".join(text.split())
        .strip(_EDGES)
        .replace(" | ", ", ")
        .replace(" ,", ",")
        .replace(":,", ":")
        .replace(", (", " (")
    )
    if (bare := without_opening("lead_in", text)) != text and bare:
        is_a_name = not is_prose and re.match(r"\w+ [A-Z]", text) and not re.match(r"(?i)then|and|booked", text)
        text = text if is_a_name else re.sub(r"^(?:an?|the) ", "", bare)
        is_prose = not is_a_name
    if clause.mode and (verb := re.match(r"(?i)(?:take|taking|catch|catching|get|getting) (?:the |an? )?", text)):
        text, is_prose = text[verb.end() :], True
    text = text[:1].upper() + text[1:] if is_prose else text
    for joint in _COMMENT.finditer(text):
        name, comment = text[: joint.start()], text[joint.end() :]
        if name.count("(") == name.count(")") and _is_a_comment(name, comment, joint[0].strip()):
            return name.strip(_EDGES), re.sub(r"^([^()]*)\)", r"\1", comment)
    return text or clause.gist, ""


@cache
def _a_value() -> re.Pattern[str]:
    """With the words that only lead to it or trail it."""
    before, after = words("before_a_value").pattern, words("after_a_value").pattern
    return re.compile(rf"(?i)(?:(?<!-){before}[.:]? |[~@] ?){{0,4}}\0+(?: ?[-–]? ?{after}| ?~)?")


def _is_a_comment(name: str, comment: str, joint: str) -> bool:
    """What follows a joint is cut off only if the words before it already say what the entry is."""
    head, tail = clause_of(name), clause_of(comment)
    is_long = len(name) + len(comment) > _LONGEST_NAME
    if tail.opens_with("advice") or words("before_another_time").match(comment):
        return head.has_subject
    if tail.mode or (head.mode and not is_long) or (head.is_a_stay and not head.has_name):
        return False
    is_said = tail.adds_to_another or tail.has("describing") or tail.has("speech")
    if joint in ("-", "–", "—", ";", ":") and comment[:1].islower():
        return head.has_name or (is_said and not tail.has_name)
    if joint in ("-", "–", "—", ":") and head.has_name and re.match(r"\w+(?: [a-z]\S*){2}", comment):
        return not tail.is_an_outing or is_long
    if joint == "," and re.match("which|where|known|one of", comment):
        return head.has_name
    return is_long and (head.has_name or (len(name) > 25 and not tail.has_name))


def hotel_name(clause: Clause) -> tuple[str, str]:
    """Empty where the clause does not say which hotel."""
    text, comment = name_and_comment(clause, is_prose=False)
    text = re.sub(
        r"(?i)^.*?\b(?:check(?:ing|ed|s)?[- ]?(?:in(?:to)?|out)|bags|luggage)\b(?: off)?[\s:@–—-]*(?:(?:at|to|of|from"
        r"|in) )?(?=\w{2})(?!and |is )"
        r"|[\s,:(–—-]*\b(?:and |we )?check(?:ing)?[- ]?(?:in|out)\b(?: is)?\)?",
        "",
        text,
    )
    opening = words("staying").match(text) or re.match(r"(?i)(?:at|in) ", text)
    text = re.sub(r"^(?:at |in )?(?:the |our |an? )?", "", text[opening.end() if opening else 0 :].strip(_EDGES))
    name, *more = re.split(r", | \(| [-–—] | (?:for|which|and then|near|until|again|all week)\b", text, maxsplit=1)
    is_generic = words("lodging").fullmatch(name) or not clause_of(name).has_subject
    if is_generic and more and clause_of(f"x {more[0]}").has_name:
        return text, comment
    is_nameless = re.fullmatch(
        r"(?i)(?:same )?(?:hotel|accommodation|room|place)?|same.*|as (?:above|before)|ditto|\W*", name
    )
    return "" if is_nameless else name.strip(_EDGES), " ".join([*more, comment]).strip(_EDGES + ")")
