"""Checks a model's prose sentence by sentence. Receipts alone say what was saved, so every claim of a change goes."""

import re

from trip_designer.text import fold
from trip_designer.trip import wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

_DID = (
    r"(?:add|mov|remov|delet|cancell?|chang|updat|book|(?:re)?schedul|sav|creat|swapp|replac|renam|extend|shorten"
    r"|rais|increas|lower|reduc|decreas|clear|shift|reserv|(?:re)?plann|restor|revert|includ|plac|pencill?|slott"
    r"|(?:re)?arrang|not|record|logg|adjust|switch|dropp|push|confirm|mark|fix|sort|lock|enter|insert|bump|edit"
    r"|modifi|appli|secur|squeez|organi[sz]|handl|complet|finali[sz]|amend|revis|postpon|scrapp|fitt|block)ed"
    r"|set|put|made|undone|undid|redone|redid|taken|took|done|got (?:it|that|you|your|the)|gone ahead|went ahead"
)
_DO = (
    r"(?:add|mov|remov|delet|cancell?|chang|updat|book|(?:re)?schedul|sav|creat|swapp?|replac|renam|extend|rais"
    r"|increas|lower|shift|reserv|sett?|putt?|undo|adjust|switch|dropp?|mak|slott?|pencill?)"
)
_ADVERBS = r"(?:(?:now|just|also|already|all|both|then|successfully|\w+ly) ){0,3}"
_OWN_DEED = re.compile(rf"\b(?:i|we)(?:'ve| have| had)? {_ADVERBS}(?:{_DID})\b")
_CLAIM = re.compile(
    "|".join(
        (
            rf"(?:^|[,:;—–-] ?)\W*(?:(?:ok|okay|sure|great|perfect|and) )?{_ADVERBS}(?:{_DID})\b"
            r"(?! (?:in|by|of|on|at|among|between|against|aside|off|out|back in|from) (?!day|your|the trip|\w+day|\d))",
            rf"(?:\bha(?:s|ve)|'s|'ve) {_ADVERBS}been {_ADVERBS}(?:{_DID})\b",
            r"\b(?:added|moved|removed|deleted|updated|saved|rescheduled|cancell?ed|changed|booked|swapped)"
            r"(?: successfully)?(?:\W*$| (?:to|for|from|on|at) "
            r"(?:\w*day|your|you|\d\d?\b|the (?:trip|itinerary|plan|last|first)))",
            r"(?:\bis|\bare|'s|'re) (?:now(?! an? (?!\d))|no longer|gone|all set|off (?:the|your))\b|\bwill now\b",
            r"\bnow (?:has|have|includes?|starts?|ends?|runs?|shows?|lasts?|stands?|costs?|covers?|features?)\b",
            r"\b(?:updated|revised|new) (?:itinerary|schedule|budget)\b|\bconsider it\b|\ball set\b|[✅✔✓]",
            rf"^\W*{_DO}ing (?:it|that|the|your|a|an|\w+ (?:to|on|for) day)\b|\bi(?:'m| am) {_ADVERBS}{_DO}ing\b",
        )
    )
)
_PROMISE = re.compile(rf"\b(?:i'll|i will|i'm going to|let me) (?:go ahead and |now )?{_DO}e?\b")
_CONDITION = re.compile(r"\b(?:if|once|when|tell me|let me know|say|give me|and i'll)\b")
_STATE = re.compile(
    rf"(?:\b(?:is|are|was|were)|'s|'re) {_ADVERBS}(?:{_DID}"
    r"|(?:in|on|part of) (?:your|the) (?:trip|itinerary|plan|schedule)"
    r"|(?:on|in|for) day \d+)\b|\bbudget (?:is|stands at) \D{0,4}\d"
)
_STANDS = re.compile(
    r"(?:\bis|\bare|'s|'re) (?:already )?(?:booked|scheduled|planned|set|in|on|for|part)\b|budget (?:is|stands)"
)
_ABOUT_THE_TRIP = re.compile(r"\b(?:your?|itinerary|trip|day \d+|budget)\b|^(?:\S+ ){0,6}\S*$")
_DENIAL = re.compile(r"^\W*(?:nothing|no \w+|none|neither)\b|(?:\bnot|n't|\bnever) (?:\w+ ){0,2}(?:" + _DID + r")\b")
_QUESTION = re.compile(
    r"\W*(?:do|does|did|would|shall|should|can|could|is|are|want|what|which|when|how|anything)\b.*\?"
)
_CLAUSE_END = re.compile(r" [-–] |—|; |,? but |, (?=and |(?:would|shall|do|is|anything)\b)")
_SENTENCE_END = re.compile(r"(?:(?<!\bSt)(?<!\bMt)(?<!\bRs)(?<!\b[ap]\.m)(?<!^\d)\.|[!?。])[*_\"”)]*\s+|\n\s*")


def claims_a_change(sentence: str, trip: Trip | None) -> bool:
    """A statement of how things stand is no claim, so long as the trip bears it out."""
    said = re.sub(r"[*_`]", "", sentence).lower().replace("’", "'").strip()
    clauses = _CLAUSE_END.split(re.sub(r"\bno (?:problem|worries|trouble)\b\W*", "", said))
    return bool(_OWN_DEED.search(said)) or any(_clause_claims(clause, trip) for clause in clauses)


def _clause_claims(said: str, trip: Trip | None) -> bool:
    if _QUESTION.match(said) or _DENIAL.search(said):
        return False
    if _CLAIM.search(said) or (_PROMISE.search(said) and not _CONDITION.search(said)):
        return True
    return bool(_STATE.search(said) and _ABOUT_THE_TRIP.search(said)) and not _borne_out(said, trip)


def _borne_out(said: str, trip: Trip | None) -> bool:
    if trip is None or not _STANDS.search(said):
        return False
    if re.search(r"\b(?:budget|trip) (?:is|stands)\b", said):
        numbers = _numbers(said)
        return bool(numbers) and numbers <= _numbers(f"{wording.trip_line(trip)} {wording.spending(trip)}")
    words = f" {fold(said)} "
    return any(f" {fold(segment.name)} " in words and _agrees(said, segment, trip) for segment in trip.segments)


def _agrees(said: str, segment: Segment, trip: Trip) -> bool:
    """Every number and weekday in the sentence is one of the segment's own."""
    start = segment.start.local
    days = {int(number) for number in re.findall(r"\bday (\d{1,4})\b", said)}
    numbers = _numbers(re.sub(r"\bday \d+", "", said))
    own = {0, start.day, start.year, start.hour, start.hour % 12, start.minute, segment.end.day.day, segment.nights}
    weekdays = set(re.findall(r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b", said))
    return (
        days <= {trip.day_number(start.date())}
        and numbers <= own | _numbers(segment.name)
        and weekdays <= {f"{start:%A}".lower()}
        and ("booked" not in said or segment.status == "booked")
    )


def _numbers(text: str) -> set[int]:
    return {int(digits) for digits in re.findall(r"\d{1,12}", re.sub(r"(?<=\d),(?=\d)|\.00\b", "", text))}
