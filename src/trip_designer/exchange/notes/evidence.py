"""Whether a clause is an entry. How much evidence it needs depends on where it stands.

A line of a list is one unless its words say otherwise. In prose, a clause needs a time, or something to do and a name.
Under another entry it needs a time of its own, and is otherwise a detail of that one.
"""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trip_designer.exchange.items import ItemKind
from trip_designer.exchange.notes.clauses import Clause
from trip_designer.exchange.notes.days import Day, days_in
from trip_designer.exchange.notes.lines import Line
from trip_designer.exchange.words import words
from trip_designer.trip.segment import meal_in

Setting = Literal["list", "prose", "under"]
Evidence = Literal["sure", "weak"] | None


@dataclass(eq=False)
class Heading:
    """A day that entries stand under, or that one entry names for itself."""

    line: int
    first: Day
    last: Day | None
    between: tuple[Day, ...] | None = None
    """Where its days are listed one by one, and are no range."""
    stands_alone: bool = False
    """It has a line to itself, so it holds until the next one."""
    is_a_title: bool = False
    """It dates the whole plan or a stretch of it."""


@dataclass(eq=False)
class PlanEntry:
    line: Line
    clause: Clause
    heading: Heading | None
    kind: ItemKind = "activity"
    part: str | None = None
    """Of the day."""
    section: str | None = None
    """One of the `sections` in `data/itineraries.yaml`."""
    is_prose: bool = False
    details: list[Clause] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def is_timed(self) -> bool:
        return any(clause.times for clause in (self.clause, *self.details))

    @property
    def is_a_stay(self) -> bool:
        return self.kind == "activity" and (self.clause.is_a_stay or self.section == "stay")


class Standing(NamedTuple):
    """Where a clause stands."""

    setting: Setting
    above: PlanEntry | None
    opens_its_line: bool
    is_dated: bool
    """Its own line names its day."""
    is_within_a_day: bool
    """It is among a day's entries, and not before them or after them."""


def evidence_for(clause: Clause, standing: Standing) -> Evidence:
    above, setting = standing.above, standing.setting
    if clause.is_led_by_a_time and not (clause.adds_to_another and above) and clause.has_subject and setting != "prose":
        times_the_one_above = setting == "under" and above and not above.is_timed and not clause.is_an_outing
        return None if times_the_one_above and (clause.opens_with("advice") or not clause.has_name) else "sure"
    is_chatter = (clause.opens_with("advice") or clause.opens_with("talk")) and not (clause.is_a_stay and clause.nights)
    if is_chatter and setting == "list" and _may_be_an_entry_after_all(clause):
        return "weak"
    if is_chatter or clause.label or (clause.is_denied and not (clause.is_timed and setting == "list")):
        return None
    if clause.is_a_stay and (clause.has_subject or clause.check or not above):
        says_when = above and above.is_a_stay and clause.check and (setting != "list" or not clause.has_name)
        is_a_detail = says_when and (clause.check == "out" or not standing.is_dated)
        is_a_detail = is_a_detail or (above and above.is_a_stay and setting == "under" and not standing.is_dated)
        return None if is_a_detail or (clause.is_hedged and not clause.check) else "sure"
    if not clause.has_subject:
        return "sure" if clause.is_timed and standing.is_dated and words("returning").search(clause.rest) else None
    is_an_end = clause.times and clause.times[0].role == "end" and not (clause.is_an_outing or clause.has_name)
    if (is_an_end and setting == "prose") or (clause.adds_to_another and not _stands_alone_after_all(clause, standing)):
        return None
    return _of_a_timed_clause(clause, standing) if clause.is_timed else _of_an_untimed_clause(clause, standing)


def _may_be_an_entry_after_all(clause: Clause) -> bool:
    """`Dress fitting 2pm` and `Hello Kitty cafe` open as advice and talk do."""
    is_plainly_none = words("never_an_entry").search(clause.text) or re.search(r"[a-z] ?[:!]", clause.text)
    return not is_plainly_none and (
        clause.is_timed or (clause.has("outing") and bool(re.match(r"\w+ [A-Z]", clause.gist)))
    )


def _stands_alone_after_all(clause: Clause, standing: Standing) -> bool:
    """`Meet Ana at 5` adds to the entry above only if that has room for its time."""
    above = standing.above
    if clause.is_timed:
        if clause.mode and standing.setting != "under" and not (above and above.clause.mode):
            return True
        has_room = above and (not above.is_timed or above.clause.mode or above.is_a_stay)
        return standing.is_dated or not (has_room or standing.setting == "under")
    return standing.setting == "list" and standing.opens_its_line and clause.has("outing") and ": " not in clause.text


def _of_a_timed_clause(clause: Clause, standing: Standing) -> Evidence:
    above = standing.above
    if standing.setting == "list":
        return "sure"
    is_specific = clause.is_an_outing or clause.has_name
    is_another = above and (clause.mode not in (None, above.clause.mode) or words("sequence").match(clause.text))
    is_the_same = above and clause.shares_a_word_with(above.clause) and not is_another
    if standing.setting == "under" and above and above.clause.is_led_by_a_time and standing.opens_its_line:
        return None
    if standing.setting == "under":
        is_about_it = above and (
            clause.opens_with("before_an_arrival") or is_the_same or not above.is_timed or clause.has("describing")
        )
        return "sure" if is_specific and (meal_in(clause.gist) or not is_about_it) else None
    if above and not standing.is_dated and is_the_same and not above.is_timed:
        return None
    if above and clause.has("correction") and not is_specific:
        return None
    is_terse = len(clause.gist.split()) < 5 and (standing.is_dated or standing.is_within_a_day)
    is_plain = is_specific or is_terse or clause.opens_with("before_an_arrival")
    return "sure" if is_plain and not clause.is_hedged else "weak"


def _of_an_untimed_clause(clause: Clause, standing: Standing) -> Evidence:
    above, is_placed = standing.above, standing.is_dated or clause.part or clause.costs
    is_a_statement = clause.is_a_statement and not (standing.is_dated and standing.setting == "prose")
    if is_a_statement or clause.opens_with("nothing") or (clause.opens_with("address") and standing.above):
        return None
    if standing.setting == "list":
        if not (clause.is_an_outing or clause.has_name) and (
            words("remarking").search(re.split(r"[,(]| [-–—] | if ", clause.text)[0]) or clause.text.endswith("??")
        ):
            return None
        return "weak" if clause.is_hedged or re.match(r"(?i)or ", clause.text) else "sure"
    is_next = bool(clause.part or words("sequence").match(clause.text))
    if clause.is_hedged or (clause.opens_with("idling") and not (clause.is_an_outing or (is_next and clause.has_name))):
        return None
    is_named = clause.has_name and (clause.is_an_outing or words("going").search(clause.text))
    if standing.setting == "under":
        return "sure" if is_named and (is_next or meal_in(clause.gist[:20])) and not standing.opens_its_line else None
    is_named_next = clause.has_name and (is_next or re.match(r"[A-Z]\S+ (?:[a-z]{2,3} )?[A-Z]", clause.text))
    is_talk = words("speech").search(clause.text) or clause.has("remarking")
    is_a_fragment = len(clause.gist.split()) < 5 and clause.gist[:1].isupper() and not is_talk
    is_going = words("going").search(clause.text)
    is_told = is_named_next or (is_a_fragment and (clause.part or is_going)) or (is_going and clause.is_an_outing)
    if is_named or (is_placed and clause.is_an_outing) or (is_told and standing.is_within_a_day):
        return "sure" if is_placed or standing.is_within_a_day else "weak"
    if standing.is_within_a_day and clause.has("outing") and not (above and clause.shares_a_word_with(above.clause)):
        return "weak" if is_talk or not (meal_in(clause.gist) or clause.has_name) else "sure"
    is_led_by_its_day = clause.days and clause.days[0].start < 9
    return "weak" if is_placed and clause.has_name and (standing.above or is_led_by_its_day) else None


def belongs_to(entry: PlanEntry, line: Line, clause: Clause, setting: Setting) -> bool:
    """Whether a clause that is no entry says more about the one above, and is no remark on the whole day."""
    is_set_right = line.indent > entry.line.indent + 16
    if (setting != "under" or is_set_right) and re.search(
        r"(?i)\b(?:(?:sub)?total|budget|spent)\b|^(?:est\w*|daily|day)\b", clause.text
    ):
        return line.number == entry.line.number
    if setting == "list" and line is not entry.line and clause.opens_with("nothing"):
        return False
    is_close = setting == "under" or line.number == entry.line.number
    times_it = clause.times and (clause.has("correction") or clause.shares_a_word_with(entry.clause))
    return bool(is_close or times_it or clause.adds_to_another or clause.is_a_stay or clause.opens_with("address"))


def is_a_title(line: Line, opening: Clause, below: list[Line]) -> bool:
    """Of a plan's first line."""
    day = opening.days[0] if opening.days else None
    is_part_of_a_name = (
        day and day.ways().keys() == {"weekday"} and re.match(r"\0+ [A-Z]", opening.rest) and not line.level > 1
    )
    is_a_day = day and (day.number or (len(opening.days) == 1 and day.start < 3 and not is_part_of_a_name))
    if below and below[0].follows_a_gap and days_in(below[0].text) and re.fullmatch(r"\0+( \w+){1,2}\W*", opening.rest):
        is_a_day = day and not day.written  # `4th of July weekend`
    leads_an_entry = below and (below[0].bullet or re.search(r"\d:\d\d", below[0].text)) and not days_in(below[0].text)
    is_a_day = is_a_day or (len(opening.days) == 1 and bool(leads_an_entry))
    is_a_stay = opening.is_a_stay and (opening.has("lodging") or opening.opens_with("staying"))
    is_an_entry = opening.times or opening.costs or opening.mode or line.bullet or line.is_a_cell or is_a_stay
    is_an_entry = is_an_entry or len(line.text) > len(opening.text) + 30
    return not (is_a_day or is_an_entry or is_prose(line, opening))


def is_prose(line: Line, opening: Clause) -> bool:
    count = len(line.text.split())
    is_in_italics = re.fullmatch(r"([*_])[^*_]+\1", line.source) and count > 3 and not opening.days
    is_a_sentence = is_in_italics or (count > 6 and line.text.endswith((".", "!", "?"))) or line.text.count(". ") > 2
    is_speech = count > 4 and words("speech").search(
        line.text if count > 25 else re.split(r"\(| [-–—] |, if ", opening.rest.lstrip("\0 -–—"))[0]
    )
    return not line.level and bool(line.is_a_message or is_a_sentence or is_speech)


def is_a_theme(line: Line, opening: Clause, children: list[Clause], following: Clause) -> bool:
    """Whether an untimed line names the area or the theme of the lines below it, and is no entry itself."""
    entries = [c for c in children if not (c.adds_to_another or c.opens_with("advice") or c.label or c.is_a_statement)]
    is_specific = opening.is_an_outing and not opening.has("theme")
    is_set_as_a_heading = line.is_marked and not (is_specific and line.source.isupper() and not line.follows_a_gap)
    leads_a_timetable = is_set_as_a_heading and following.is_led_by_a_time and not following.adds_to_another
    if leads_a_timetable or any(clause.is_led_by_a_time for clause in entries):
        return not (opening.mode and len(entries) < 3) and not (is_specific and line.bullet and "trip" not in line.text)
    if sum(clause.is_timed and clause.text[:1].isupper() for clause in entries) > 1 and not opening.mode:
        return True
    if children and not (len(children) == 1 and children[0].text[:1].islower() and not line.text.islower()):
        outings = sum(bool(clause.is_an_outing or clause.times or clause.has("going")) for clause in entries)
        is_bare = not line.bullet and len(entries) == len(children)
        return not is_specific and (2 * outings >= len(children) or is_bare)
    is_set_off = line.level > 0 or line.text.endswith(":")
    return is_set_off and not (is_specific or following.adds_to_another or following.label)
