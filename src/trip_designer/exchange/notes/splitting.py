"""Cuts a plan's line into sentences, and a sentence into the clauses that are entries of their own."""

import re
from itertools import islice

from trip_designer.exchange.confirmations.values import MASK
from trip_designer.exchange.notes.clauses import Clause, clause_of
from trip_designer.exchange.notes.days import days_in
from trip_designer.exchange.words import words
from trip_designer.trip.segment import meal_in

_SENTENCE_END = re.compile(
    r"(?<!\d\.0\d)(?<!\d\.1[0-2])(?<!^\d)(?<!^\d\d)"
    r"(?:(?<![ap]\.m)[.!?]+|\.(?= (?:We|The|Then|I|It|On|After)\b))[\"”]? +(?![^()]*\))"
)
_JOINT = re.compile(
    r"(?:,? (?:and |& )?(?=then\b|followed by|after (?:that|which)|afterwards)|; |,? (?:and|&|but|before|so) |, "
    r"| (?:[|/+·•→–—-]|-?>) )(?![^()]*\))"
)
_BETWEEN_STOPS = re.compile(r" (?:→|-?>|[/·•]) (?=[A-Z]|$)")
_ARROWS = ("→", "->", ">")
_DASHES = ("–", "—", "-")
_MOST_PIECES = 40


def sentences_in(text: str) -> list[str]:
    """A question keeps its mark."""
    days = days_in(text[:40])
    stops, shortened = islice(_SENTENCE_END.finditer(text), _MOST_PIECES), words("abbreviations", r"\. +$")
    ends = [stop.end() for stop in stops if not shortened.search(text, max(stop.start() - 8, 0), stop.end())]
    ends = [end for end in ends if not any(day.start < end < day.end for day in days)]
    pieces = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [
        piece if re.search(r"\.m\.$|^\D{0,10}\d\d\.\d\d\.$", piece) else piece.rstrip(".!") for piece in pieces if piece
    ]


def clauses_in(sentence: str, *, is_a_list: bool) -> list[Clause]:
    """Cuts a sentence wherever a new entry begins. If it `is_a_list`, a comma is enough."""
    joints = list(_JOINT.finditer(sentence))[:_MOST_PIECES]
    ends = [*(joint.start() for joint in joints[1:]), len(sentence)]
    if is_a_list and ", " in sentence and sum(bool(clause_of(piece).times) for piece in sentence.split(", ")) == 1:
        last = clause_of(sentence.rpartition(", ")[2])
        is_its_venue = meal_in(sentence.partition(", ")[0]) and not last.is_an_outing
        first = clause_of(sentence.partition(", ")[0])
        is_one = (last.times and is_its_venue) or (
            first.times and first.rest[-1] != MASK and ")" not in first.text and not last.is_an_outing
        )
        is_a_list = not last.adds_to_another and (sentence.count(", ") > 1 or not is_one)
    stops = [clause_of(stop) for stop in _BETWEEN_STOPS.split(sentence)]
    is_a_walk = (
        sum(stop.has_subject for stop in stops) > (1 if re.search("→|>", sentence) else 2)
        and any(stop.has("outing") for stop in stops)
        and not any(stop.mode or stop.is_a_stay for stop in stops)
    )
    clauses, start = [], 0
    for joint, end in zip(joints, ends, strict=False):
        so_far, piece = clause_of(sentence[start : joint.start()]), clause_of(sentence[joint.end() : end])
        if _begins_an_entry(
            piece, so_far, joint[0].strip(), is_a_list=is_a_list or (is_a_walk and bool(_BETWEEN_STOPS.match(joint[0])))
        ):
            clauses.append(so_far)
            start = joint.end()
    return [*clauses, clause_of(sentence[start:])]


def _begins_an_entry(piece: Clause, so_far: Clause, joint: str, *, is_a_list: bool) -> bool:
    is_next = joint == ";" or bool(words("sequence").match(piece.text) or re.search(r" after(?:wards)?$", piece.text))
    if not (
        so_far.has_subject or so_far.check or (so_far.times and piece.times and not so_far.days and joint in ",;and")
    ):
        return False
    if (so_far.mode or so_far.times) and piece.opens_with("before_an_arrival") and not piece.is_a_stay:
        return False
    is_an_end = piece.days and (piece.days[0].is_an_end or (so_far.mode and piece.days[0].is_the_next))
    if piece.days and so_far.days and not (is_an_end or so_far.is_a_stay or piece.is_a_stay):
        return True
    if piece.is_a_stay:
        return _begins_a_stay(piece, so_far, is_next=is_next)
    is_about_the_stay = so_far.is_a_stay and not (piece.times or piece.is_an_outing or is_next or piece.has("going"))
    if (
        is_about_the_stay
        or piece.adds_to_another
        or piece.opens_with("advice")
        or (piece.is_a_statement and not piece.times)
    ):
        return False
    if joint == "," and piece.times and not so_far.times and words("session").fullmatch(piece.gist):
        return False
    is_a_stop = so_far.mode and not (piece.is_an_outing or is_next)
    if (piece.is_timed or (piece.times and (is_a_list or is_next))) and any(
        found.role != "meeting" for found in so_far.times
    ):
        return piece.times[0].role != "end" and not (
            is_a_stop and len(so_far.times) == 1 and joint in (*_ARROWS, *_DASHES)
        )
    if (joint in _ARROWS and is_a_stop) or joint in _DASHES or (joint in ("|", "·") and not is_a_list):
        return False
    is_worth_it = piece.times or (
        (piece.is_an_outing or piece.has_name or piece.text[:1].isupper()) and not piece.opens_with("idling")
    )
    return (
        _is_another_kind(piece, so_far, joint)
        or bool(is_next and (is_worth_it or is_a_list))
        or (is_a_list and joint in (",", "/", "|", "·", "+", "•", *_ARROWS))
    )


def _begins_a_stay(piece: Clause, so_far: Clause, *, is_next: bool) -> bool:
    if so_far.is_a_stay:
        return so_far.check == "out" and piece.check == "in"
    is_named_before = piece.check and not (piece.has_name or so_far.times or is_next)
    if (is_named_before or so_far.has("settling_in")) and not so_far.is_an_outing:
        return False
    return bool(piece.check or so_far.times or so_far.is_an_outing or words("staying").match(piece.gist))


def _is_another_kind(piece: Clause, so_far: Clause, joint: str) -> bool:
    return bool(
        (piece.mode and not so_far.mode and (piece.times or so_far.is_a_stay or re.search(r" to | home", piece.gist)))
        or (
            meal_in(piece.gist) not in (None, meal_in(so_far.gist))
            and (piece.times or piece.has_name or piece.text.startswith("have "))
        )
        or ((so_far.mode or so_far.is_a_stay) and (piece.has("outing") or piece.has("going")))
        or (piece.times and piece.is_an_outing and so_far.is_an_outing and joint != ",")
        or (piece.times and re.search(r"(?i)\w in the (?:morning|afternoon)$", so_far.text))
        or (piece.times and so_far.is_an_outing and piece.opens_with("speech") and piece.has("going"))
        or (piece.part and (piece.is_an_outing or piece.has_name or so_far.part not in (None, piece.part)))
        or (piece.has_name and re.match(r"an? \w+ (?:at|to|a?round) ", piece.text) and not so_far.mode)
        or (piece.costs and so_far.costs and (piece.has_name or piece.is_an_outing))
    )
