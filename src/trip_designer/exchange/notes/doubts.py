"""Signs that an entry was misread, which show only in its name or beside the other entries."""

import re
from collections import defaultdict
from collections.abc import Iterator

from trip_designer.exchange.items import Item
from trip_designer.exchange.notes.clauses import Clause, clause_of
from trip_designer.exchange.notes.evidence import Heading, PlanEntry
from trip_designer.exchange.words import words
from trip_designer.trip.segment import meal_in

MAY_BE_A_REMARK = "It may be only a remark."
MAY_BE_A_THEME = "It may be only the theme of its day."
_LIKE_A_TIME = re.compile(
    r"(?<![\w.,:])(?:\d\d?[.:]\d\d|\d\d? ?(?:[ap]m|ish|o['’]?clock))\b(?! ?k?m)|\bfor (?:[3-9]|1[0-2])$"
)
_LIKE_A_VALUE = re.compile(
    r"(?i)#\w*\d{4}\w*|\b\d{5,}\b|\b\d[\d.,]*k? ?(?:pp|each|total|per \w+)\b|\b\d+[.,]\d\d\b(?! ?k?m)"
)
_LIKE_A_CODE = re.compile(r"\b(?=[A-Z\d-]{6,}\b)(?:[A-Z-]*\d+[A-Z]|[A-Z]{2,}-?\d{5})[A-Z\d-]*")


def doubts_about(item: Item, entry: PlanEntry) -> Iterator[str]:
    clause = entry.clause
    if not entry.is_timed and (figure := _LIKE_A_TIME.search(item.name)):
        yield f'"{figure[0]}" may be a time, but was left in the name.'
    elif figure := _LIKE_A_VALUE.search(item.name) or (None if item.confirmation else _LIKE_A_CODE.search(item.name)):
        yield f'"{figure[0]}" may be a price or a reference, but was left in the name.'
    if other := next((detail for detail in entry.details if entry.is_prose and _stands_apart(detail, clause)), None):
        yield f'"{other.text[:80]}" was kept as its note, but may be another entry.'
    pieces = [clause_of(piece) for piece in re.split(", ", clause.gist) if piece[:1].isupper()]
    if (
        item.kind == "activity"
        and not meal_in(item.name)
        and (len(pieces) > 2 or (sum(piece.is_an_outing for piece in pieces) > 1 and not entry.is_timed))
    ):
        yield from ["It may be several entries."] * (not entry.line.is_a_cell and "|" not in clause.text)
    if item.kind != "activity" or clause.is_an_outing or meal_in(item.name):
        return
    if words("modes", r".* (?:to|from|home)\b").search(clause.gist) or (
        re.match(r"\w+ to [A-Z]", clause.gist)
        and not re.search("(?i)walk|hike|trail", clause.gist)
        and not words("on_foot").match(clause.gist)
    ):
        yield "It may be a journey."
    elif (
        clause.has("lodging")
        and clause.has_name
        and (clause.costs or clause.reference or re.search(r"Hotel [A-Z]|[a-z] Hotel$", item.name))
    ):
        yield "It may be a stay."


def _stands_apart(detail: Clause, clause: Clause) -> bool:
    """It names something of its own, and as more than a comment."""
    is_new = detail.has_name and not (
        detail.shares_a_word_with(clause) or detail.opens_with("advice") or detail.is_hedged
    )
    is_a_comment = detail.adds_to_another or detail.is_a_statement
    return is_new and bool(detail.part or meal_in(detail.gist) or not is_a_comment)


def preamble_among(entries: list[PlanEntry], headings: list[Heading]) -> set[PlanEntry]:
    """Above a plan's days, `3 days in Rome from 9 March` says what it is about."""
    days = [heading.line for heading in headings if heading.stands_alone and not heading.is_a_title]
    above = (entry for entry in entries if len(days) > 1 and entry.line.number < days[0] and entry.kind == "activity")
    dated_late = (entry for entry in above if entry.doubts or (entry.clause.days and entry.clause.days[0].start > 8))
    return {entry for entry in dated_late if not (entry.is_timed or entry.is_a_stay or entry.clause.is_an_outing)}


def themes_among(openers: list[PlanEntry], entries: list[PlanEntry], days: int) -> set[PlanEntry]:
    """A bare line that opens a day of a timetable may name its area. If most days open so, it does."""
    if 2 * sum(entry.clause.is_led_by_a_time for entry in entries) < len(entries):
        return set()
    is_timed: dict[Heading | None, list[bool]] = defaultdict(list)
    for entry in entries:
        is_timed[entry.heading] += [entry.is_timed] * (not entry.is_a_stay)
    suspects = [
        entry
        for entry in openers
        if not (entry.is_timed or entry.clause.mode or meal_in(entry.clause.gist) or entry.clause.has("going"))
        and (not entry.clause.is_an_outing or entry.clause.gist.lower().endswith(" day"))
        and (others := is_timed[entry.heading][1:])
        and others[0]
        and 3 * sum(others) >= 2 * len(others)
    ]
    is_a_habit = len(suspects) > 1 and 2 * len(suspects) >= days
    plain = [entry for entry in suspects if not entry.line.bullet]
    if sum(flags.count(False) for flags in is_timed.values()) == len(suspects):
        for entry in plain:
            entry.doubts += [MAY_BE_A_THEME] * (not entry.line.level)
    return {entry for entry in plain if is_a_habit or entry.clause.has("theme")}


def doubt_the_vague(entries: list[PlanEntry]) -> None:
    """Among timed entries, a line with no name and nothing to do may be a note to oneself."""
    untimed = [entry for entry in entries if not (entry.is_timed or entry.is_a_stay) and entry.kind == "activity"]
    for entry in untimed if 4 * len(untimed) <= len(entries) else ():
        clause = entry.clause
        is_placed = clause.days or clause.part or clause.costs or re.search(r"\b(?:after|then|if)\b", clause.text)
        is_a_bare_name = len(clause.gist.split()) < 3
        is_told = is_a_bare_name or clause.is_an_outing or clause.has_name or clause.has("going")
        if not (is_placed or is_told or entry.line.is_a_cell):
            entry.doubts = entry.doubts or [MAY_BE_A_REMARK]
