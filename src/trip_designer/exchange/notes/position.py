"""How far the reading of a plan has come, and what that makes of its next line."""

import re
from dataclasses import dataclass, field

from trip_designer.exchange.notes.clauses import Clause, clause_of
from trip_designer.exchange.notes.evidence import Heading, PlanEntry, Setting, is_prose
from trip_designer.exchange.notes.lines import Line
from trip_designer.exchange.words import words

_DAY_OPENS_A_LINE = 9
"""A day within so many characters of a line's start is what the line is about."""


@dataclass
class Position:
    last_day_line: int
    heading: Heading | None = None
    heading_line: Line = field(default_factory=lambda: Line(0, ""))
    section: str | None = None
    """One of the `sections` in `data/itineraries.yaml`."""
    part: str | None = None
    """Of the day."""
    above: PlanEntry | None = None
    captions: list[PlanEntry] = field(default_factory=list)
    """Entries on the day's own line, which are only its theme if others stand below."""
    lines_in_the_day: int = 0
    has_bullets: bool = False
    is_adrift: bool = False
    """A gap has ended the day's entries."""
    is_spaced: bool = False
    """Gaps have parted the entries of a day, so a gap does not end one."""
    has_one_line_days: bool = False

    def open(self, heading: Heading, line: Line) -> None:
        self.has_one_line_days = bool(self.above) and not self.lines_in_the_day
        self.heading, self.heading_line, self.part, self.above, self.captions = heading, line, None, None, []
        self.lines_in_the_day, self.has_bullets, self.is_adrift = 0, False, False

    @property
    def is_headed(self) -> bool:
        """The day has a line to itself."""
        return bool(self.heading and self.heading.stands_alone and not self.heading.is_a_title)

    def reread(self, clause: Clause, line: Line) -> Clause:
        """Under a day's heading, `Ruby Tuesday`, `Sunday Walking Street` and `Conference day 2` name no day."""
        if not (self.heading and self.is_headed and len(clause.days) == 1) or line.is_a_message or clause.is_a_stay:
            return clause
        day = clause.days[0]
        before, after = re.search(r"(\w+) $", clause.rest[: day.start]), clause.rest[day.end :]
        is_set_off = not line.bullet and (line.follows_a_gap or line.is_marked)
        closes_a_name = before and not words("idle").fullmatch(before[1]) and (day.number or before[1].istitle())
        opens_a_name = (
            re.match(r" [A-Z]\w+ [A-Z]", after) and not day.number and self.heading.first.ways().keys() != {"weekday"}
        )
        is_in_a_name = (
            (closes_a_name or opens_a_name)
            and len(day.ways()) == 1
            and not (day.written or day.is_an_end or is_set_off or clause.mode)
        )
        return clause_of(clause.text, has_days=False) if is_in_a_name else clause

    def is_past_the_days(self, line: Line) -> bool:
        return self.is_adrift and line.number > self.last_day_line

    def is_beside_the_day(self, line: Line) -> bool:
        """It is set as the day's heading is, and not as its entries are."""
        day, above = self.heading_line, self.above
        return bool(above and line.bullet == day.bullet and line.indent <= day.indent < above.line.indent - 1)

    def is_under_an_entry(self, line: Line) -> bool:
        above, clause = self.above, clause_of(line.text)
        if above is None or above.is_prose or above in self.captions:
            return False
        is_in_its_block = not (line.follows_a_gap or line.bullet or line.source.startswith("**") or above.line.bullet)
        if is_in_its_block and above.line.source.startswith("**") and not above.clause.part:
            is_a_name = len(clause.gist.split()) < 6 and not (line.text.endswith(".") or clause.adds_to_another)
            is_an_entry = is_a_name and (clause.has("outing") or not (above.line.follows_a_gap and self.is_spaced))
            return not (clause.days or is_an_entry) and (clause.has_subject or not clause.times)
        is_an_acronym = above.line.source.isupper() and not above.line.follows_a_gap
        if above.line.level or (above.line.is_marked and not (above.line.bullet or is_an_acronym)):
            return not (line.level or line.is_marked) or line.indent > above.line.indent
        is_quoted = line.bullet == ">" and ">" not in (above.line.bullet, self.heading_line.bullet)
        is_a_point = line.bullet and not above.line.bullet and above.is_timed and not line.follows_a_gap
        is_numbered = above.line.bullet[:1].isdigit() and line.bullet and not line.bullet[:1].isdigit()
        return line.indent > above.line.indent + 1 or bool(
            is_quoted or is_a_point or (is_numbered and not line.follows_a_gap)
        )

    def setting_of(self, line: Line, opening: Clause, below: list[Line]) -> Setting:
        if self.is_under_an_entry(line) or opening.label:
            return "under"
        is_a_quote = line.bullet == ">" and (self.has_bullets or (below and below[0].bullet not in ("", ">")))
        if self.section == "aside" or is_a_quote:
            return "prose"
        is_labelled = re.match(r"[\0 ()]*\0[\0 ()]*[:–—|-] ", opening.rest) and not line.is_a_message
        if line.is_a_cell or is_labelled or opening.is_led_by_a_time or self._is_timed_below(line, below):
            return "list"
        if self.heading and self.heading.is_a_title and not (opening.days or self.section):
            return "prose"
        if line.follows_a_gap and self.above and self.heading:
            self._note_a_gap(line, self.above, below)
        is_dated = opening.days and not re.search(r"(?i)\b(?:by|before|due) \0", opening.rest)
        if line.bullet:
            return "prose" if self.is_past_the_days(line) and not (is_dated or opening.times) else "list"
        is_among_bullets = self.has_bullets or (
            below and below[0].bullet and not (below[0].follows_a_gap or children_of(line, below))
        )
        is_odd = self.is_adrift or (is_among_bullets and not line.is_marked)
        is_a_day = is_dated and (
            opens_with_a_day(line) or opening.times or line.number < self.last_day_line or below[1:]
        )
        return "prose" if (is_odd and not is_a_day) or is_prose(line, opening) else "list"

    def _is_timed_below(self, line: Line, below: list[Line]) -> bool:
        if line.is_a_message or not below or below[0].follows_a_gap:
            return False
        clause = clause_of(below[0].text)
        is_dated = clause.days and clause.adds_to_another and (clause.times or self.section)
        return bool(is_dated or (clause.times and not clause.has_subject))

    def _note_a_gap(self, line: Line, above: PlanEntry, below: list[Line]) -> None:
        """A gap ends the day if its entries have stood close together, or if no day follows."""
        is_last = line.number > self.last_day_line and (above not in self.captions or self.has_one_line_days)
        is_odd = not self.is_spaced or re.search(r"[.!]$|\?|^\w+: ", line.text)
        is_the_end = is_last and is_odd and (len(below) < 3 or not above.line.follows_a_gap or self.has_one_line_days)
        if line.bullet:
            is_new = line.bullet[:1] != above.line.bullet[:1] and not line.bullet[:1].isdigit()
            is_a_break = is_the_end and not self.has_one_line_days and (is_new or line.bullet == "•")
        else:
            is_close = not above.line.follows_a_gap and self.lines_in_the_day > 1
            leads_a_day = below and not below[0].follows_a_gap and opens_with_a_day(below[0])
            is_a_break = bool(is_the_end or is_close or leads_a_day or above.line.bullet)
        self.is_adrift = self.is_adrift or bool(is_a_break)
        self.is_spaced = self.is_spaced or not (self.is_adrift or above in self.captions or opens_with_a_day(line))


def opens_with_a_day(line: Line) -> bool:
    """Or has one after its theme: `Sintra - Friday`."""
    clause = clause_of(line.text[:60])
    return any(day.start < _DAY_OPENS_A_LINE for day in clause.days) or bool(
        clause.days and re.search(r"(?:[-–—] |\()\0+\W*$", clause.rest)
    )


def children_of(line: Line, below: list[Line]) -> list[Line]:
    """The lines indented under a line, or the bullets under a line that has none."""
    children: list[Line] = []
    for other in below:
        is_deeper = other.indent > line.indent + 1 or (other.bullet and not line.bullet and other.indent >= line.indent)
        if not is_deeper or other.is_a_cell or (other.follows_a_gap and opens_with_a_day(other)):
            break
        children += [other] if not children or other.indent <= children[0].indent + 1 else []
    return children
