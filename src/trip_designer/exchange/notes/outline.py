"""What each line of a plan is: a day, a section, an entry, a detail of the entry above it, or a remark."""

import re
from itertools import takewhile

from trip_designer.exchange.items import ItemKind, Skip, as_name
from trip_designer.exchange.notes.blocks import with_blocks_indented
from trip_designer.exchange.notes.clauses import Clause, clause_of
from trip_designer.exchange.notes.doubts import (
    MAY_BE_A_REMARK,
    MAY_BE_A_THEME,
    doubt_the_vague,
    preamble_among,
    themes_among,
)
from trip_designer.exchange.notes.evidence import (
    Heading,
    PlanEntry,
    Setting,
    Standing,
    belongs_to,
    evidence_for,
    is_a_theme,
    is_a_title,
    is_prose,
)
from trip_designer.exchange.notes.lines import Line, lines_of
from trip_designer.exchange.notes.position import Position, children_of, opens_with_a_day
from trip_designer.exchange.notes.splitting import clauses_in, sentences_in
from trip_designer.exchange.notes.tables import without_records, without_tables
from trip_designer.exchange.recognising import list_headed
from trip_designer.exchange.words import words
from trip_designer.text import fold
from trip_designer.trip.segment import meal_in

REMARK = "It reads as a remark or a heading, not as an entry."
NO_DAY = "It is not under a day or a list."
_STRUCK_OUT = re.compile(
    r"(?i)[\d:. ]*~~.*~~(?![^~]*\d[:.]\d)[^~]{0,30}|~[^~ ][^~]*~[^~\d]{0,20}|.*(?:[(\[]|[-–—] )cancell?ed\b.{0,30}"
    r"|cancell?ed:.*"
)
_OUR_SUMMARY = re.compile(r"(?P<place>.+?)(?: from .+?)?, (?P<dates>\d[^,(]* \d{4}) \(\d+ days?")
_NAMES_NO_DAY = "It names no day, and was put on the last one mentioned."
_MOST_DETAILS = 50
_LONGEST_HEADING = 9
"""In words."""


class Outline:
    def __init__(self, text: str) -> None:
        self.lines = list(with_blocks_indented(list(without_records(list(without_tables(lines_of(text)))))))
        self.summary = _OUR_SUMMARY.match(self.lines[1].text) if len(self.lines) > 1 and self.lines[0].level else None
        """Of a plan that we exported."""
        self.title: str | None = None
        self.headings: list[Heading] = []
        self.entries: list[PlanEntry] = []
        self.skipped: list[Skip] = []
        self.doubts: list[str] = []
        """About what was passed over."""
        self._at = Position(max((line.number for line in self.lines if opens_with_a_day(line)), default=0))
        self._list: ItemKind | None = None
        self._prefix = ""
        """What a line that only leads to the next one adds to it."""
        self._has_leads = False
        self._openers: list[PlanEntry] = []
        for at, line in enumerate(self.lines):
            if line.text or "~~" in line.source:
                self._take(line, self.lines[at - 1] if at else None, self.lines[at + 1 : at + 12])
        themes = themes_among(self._openers, self.entries, sum(heading.stands_alone for heading in self.headings))
        themes |= preamble_among(self.entries, self.headings)
        for theme in sorted(themes, key=lambda theme: theme.line.number):
            self._skip(theme.line, REMARK)
        self.entries = [entry for entry in self.entries if entry not in themes]
        doubt_the_vague(self.entries)

    def _take(self, line: Line, above: Line | None, below: list[Line]) -> None:
        text, self._prefix = self._prefix + line.text, ""
        sentences = sentences_in(text) or [text]
        opening = clause_of(sentences[0])
        if _STRUCK_OUT.fullmatch(line.source):
            self._skip(line, "It is struck out." if "~" in line.source else "It is cancelled.", line.source.strip("~"))
        elif self.summary:
            self._take_our_own(line, opening)
        elif self.entries and (
            words("signing_off", r"(?:\W*$|, )").match(text) or (not below and self._is_a_signature(line))
        ):
            self._at.section, self._at.heading, self._at.above, self._list = "aside", None, None, None
            self._skip(line, NO_DAY)
        elif above is None and is_a_title(line, opening, below) and not self._opens_a_section(line, opening):
            self.title = text
            if opening.days and (opening.days[0].written or opening.days[0].start > 2):
                self._open(line, opening).is_a_title = True
        elif not (
            self._opens_a_section(line, opening)
            or self._adds_to_a_list(line, opening)
            or self._is_a_lead(line, opening, below)
        ):
            self._take_sentences(line, sentences, self._at.setting_of(line, opening, below), below)

    def _is_a_signature(self, line: Line) -> bool:
        is_a_letter = any(re.fullmatch(r"[A-Z][\w ]{1,25},", opening.text) for opening in self.lines[:2])
        return is_a_letter and not line.bullet and bool(re.fullmatch(r"[A-Z][a-z]+(?: [A-Z]\w*| x+)?", line.text))

    def _take_our_own(self, line: Line, opening: Clause) -> None:
        if line.level == 1:
            self.title = line.text
        elif line.level:
            self._list, self._at.heading = list_headed(line.text), None
            if opening.days:
                self._open(line, opening).last = None
        elif line.indent and self.entries:
            self.entries[-1].details.append(clause_of(line.text))
        elif line.bullet and (self._at.heading or self._list):
            facts = clause_of(line.text.rpartition(": ")[2]) if self._list in (None, "expense") else opening
            self.entries.append(PlanEntry(line, facts, self._at.heading, self._list or "activity"))

    def _opens_a_section(self, line: Line, opening: Clause) -> bool:
        """A heading that is no day: `Packing`, `Budget` or `Flights`."""
        is_short = len(line.text.split()) <= (_LONGEST_HEADING if line.is_marked else 4)
        is_set_off = not line.bullet or line.is_marked or (self._at.heading_line.bullet and not line.indent)
        if not (is_short and is_set_off) or opening.times or opening.costs or opening.days or ": " in line.text:
            return False
        title = re.sub(r"\(.*", "", line.text)
        named = words("sections").fullmatch(fold(title))
        kind, section = list_headed(title), named.lastgroup if named else None
        if kind or (section and (line.is_marked or line.follows_a_gap or section == "aside" or not self._at.heading)):
            at = self._at
            outranks_the_day = not at.heading_line.level or line.level <= at.heading_line.level
            is_in_the_day = line.indent > at.heading_line.indent or not (outranks_the_day and line.follows_a_gap)
            at.heading = at.heading if is_in_the_day and at.heading and at.heading.stands_alone else None
            self._list, at.section, at.above, at.captions = kind, None if kind else section, None, []
            return True
        return False

    def _adds_to_a_list(self, line: Line, opening: Clause) -> bool:
        """A list ends at the next heading, or at a day with no bullet. `Ideas: a, b` is a list on one line."""
        label, *values = re.split(r": | [-–—] ", line.text, maxsplit=1)
        kind = (
            values and not clause_of(label).days and list_headed("maybe" if words("hedge").fullmatch(label) else label)
        )
        if kind:
            self.entries += [
                PlanEntry(line, clause_of(text), None, kind) for text in re.split(r"[,;] (?![^()]*\))", values[0])
            ]
            self._at.is_adrift = self._at.is_adrift or line.follows_a_gap
            return True
        is_a_day = opening.days and opening.days[0].start < 3 and not (line.bullet and self._list == "todo")
        resumes_the_day = self._at.heading and (opening.is_led_by_a_time or (opening.part and line.text[:1].isupper()))
        if is_a_day or resumes_the_day or line.level or (line.follows_a_gap and not line.bullet and self._at.above):
            self._list = None
            if self._at.section == "aside" and not (is_a_day and line.bullet):
                self._at.section = None
        if self._list:
            if self._at.above and line.indent > self._at.above.line.indent + 1:
                self._at.above.details.append(clause_of(line.text))
            else:
                self._add(PlanEntry(line, clause_of(line.text), None, self._list))
        return bool(self._list)

    def _is_a_lead(self, line: Line, opening: Clause, below: list[Line]) -> bool:
        """A line that only leads to those below it: a part of the day, a meal, a time, an area or a theme."""
        following = clause_of(below[0].text) if below else None
        if opening.days or following is None or opening.costs or len(line.text) > len(opening.text) + 1:
            return False
        at, children = self._at, children_of(line, below)
        if not opening.has_subject and not opening.check:
            is_a_part = opening.part and not (opening.times and at.is_under_an_entry(line))
            if is_a_part:
                at.part, at.above = opening.part, None
                self._prefix = f"{opening.part}: " if is_prose(below[0], following) and not following.days else ""
            return bool(is_a_part)
        is_a_meal = meal_in(opening.gist) == opening.gist.lower().strip(":") and not following.times
        leads_a_name = children and (line.is_marked or (len(children) == 1 and following.gist.istitle()))
        if is_a_meal and (leads_a_name or line.text.endswith(":") or line.level):
            self._prefix = f"{line.text.rstrip(':')}: "
            return True
        is_a_span = opening.part and line.is_marked and children
        if (opening.times and not is_a_span) or opening.is_a_stay or at.section == "stay" or is_prose(line, opening):
            return False
        is_a_peer, clauses = children and at.is_beside_the_day(line), [clause_of(child.text) for child in children]
        if not (is_a_span or is_a_peer or is_a_theme(line, opening, clauses, following)):
            return False
        block = takewhile(lambda other: line.number > at.last_day_line and not other.follows_a_gap, below)
        clauses = clauses or [clause_of(other.text) for other in block]
        is_firm = any(child.times or child.days or child.has("going") or meal_in(child.gist) for child in clauses)
        is_after_the_day = (line.follows_a_gap or is_a_peer) and at.above and clauses and not is_firm
        if 0 < line.level <= at.heading_line.level:
            at.heading = None
        elif is_after_the_day and not (line.level or self._has_leads):
            at.section = "aside"
        elif at.section != "aside":
            at.section = None
        self._has_leads, at.part, at.above = True, opening.part or at.part, None
        self._skip(line, REMARK)
        return True

    def _take_sentences(self, line: Line, sentences: list[str], setting: Setting, below: list[Line]) -> None:
        opening, before = self._at.reread(clause_of(sentences[0]), line), len(self.entries)
        if self._dates_the_entry_above(line, opening, setting, below):
            return
        is_a_day = self._is_a_day(line, opening, setting)
        if is_a_day:
            setting = "list" if setting == "under" else setting
            self._open(line, opening)
        elif setting == "prose" and (line.follows_a_gap or line.is_a_message):
            self._at.above = self._at.above if line.is_a_message else None
        is_a_list = (
            setting == "list"
            and (is_a_day or line.is_a_list or opening.opens_with("listing") or (opening.part and not line.bullet))
            and not is_prose(line, opening)
        )
        for at, sentence in enumerate(sentences):
            clauses = [self._at.reread(clause, line) for clause in clauses_in(sentence, is_a_list=bool(is_a_list))]
            for place, clause in enumerate(clauses):
                is_first, dated = not (at or place), clause if place else _dated(clauses)
                heading = self._at.heading if is_a_day and is_first else self._day_of(line, dated, setting)
                where = setting
                if at and setting == "list" and not is_a_day:
                    where = "under" if len(self.entries) > before else "prose"
                elif at and setting == "list" and is_prose(line, clause):
                    where = "prose"
                self._take_clause(line, clause, heading, where, is_first=is_first)
        self._note_captions(line, self.entries[before:], setting, is_a_day=is_a_day)

    def _note_captions(self, line: Line, added: list[PlanEntry], setting: Setting, *, is_a_day: bool) -> None:
        if is_a_day and setting == "prose" and added and added[0].doubts and not added[0].is_timed:
            self._at.captions = added[:1]  # `Friday is Pompeii.`
            if added[1:]:
                self._drop_captions()
        elif is_a_day and self._at.heading and setting == "list":
            has_facts = any(entry.is_timed or entry.clause.costs for entry in added)
            self._at.heading.stands_alone = not has_facts
            self._at.captions = [] if has_facts else [entry for entry in added if not entry.is_a_stay]
        elif any(entry.heading is self._at.heading for entry in added):
            self._drop_captions()
            self._at.has_bullets = self._at.has_bullets or line.bullet not in ("", ">", "|")

    def _dates_the_entry_above(self, line: Line, opening: Clause, setting: Setting, below: list[Line]) -> bool:
        """As in a block that gives a name, and its date on the next line."""
        above = self._at.above
        if not (above and opening.days and opening.adds_to_another) or line.follows_a_gap or line.is_a_cell:
            return False
        is_a_range = any(day.is_an_end for day in opening.days)
        ends_a_block = not below or below[0].follows_a_gap or clause_of(below[0].text).adds_to_another
        is_undated = above.heading is None or above.heading.is_a_title
        if above.is_a_stay:
            fits: object = is_a_range or setting == "under" or opening.nights
        else:
            is_worded = setting == "under" or words("continuing").match(line.text)
            fits = not is_a_range and (
                is_worded or (is_undated and (opening.times or (ends_a_block and above.clause.is_an_outing)))
            )
        if fits:
            self._add_detail(above, clause_of(line.text))
        return bool(fits)

    def _is_a_day(self, line: Line, opening: Clause, setting: Setting) -> bool:
        """Whether the line opens a day, for itself and for those below."""
        if not opening.days or opening.days[0].is_an_end or opening.opens_with("advice"):
            return False
        if not re.search(r"[^\W_]", opening.rest[: opening.days[0].start]):
            return True
        is_set_off = not line.bullet and (line.is_marked or line.follows_a_gap) and setting == "list"
        return is_set_off and not (opening.times or opening.is_a_stay or opening.mode or opening.costs)

    def _open(self, line: Line, clause: Clause) -> Heading:
        heading = self._heading_of(line, clause)
        self._at.open(heading, line)
        is_late_in_the_line = bool(re.search(r"\w", clause.rest[: heading.first.start]))
        heading.is_a_title = (
            bool(heading.last)
            and not clause.times
            and not clause.days[0].number
            and (is_late_in_the_line or (not self.entries and not heading.first.number and len(self.headings) == 1))
        )
        self._at.section = None if line.is_marked or not clause.has_subject else self._at.section
        return heading

    def _heading_of(self, line: Line, clause: Clause) -> Heading:
        first, *others = clause.days
        ends = list(takewhile(lambda day: day.is_an_end, others))
        is_a_list = ends and re.search(r"[,&+/]|and", clause.text[first.end - 1 : ends[-1].start])
        self.headings.append(
            Heading(line.number, first, ends[-1] if ends else None, tuple(ends[:-1]) if is_a_list else None)
        )
        return self.headings[-1]

    def _day_of(self, line: Line, clause: Clause, setting: Setting) -> Heading | None:
        """In running text a day holds until the next. Under a heading, it holds only for an entry that it times."""
        if not clause.days or clause.days[0].is_an_end:
            return self._at.heading
        is_headed, day = self._at.is_headed, clause.days[0]
        is_of_the_arrival = any(found.role == "arrival" and found.start < day.start for found in clause.times[1:])
        if is_headed and (is_of_the_arrival or (day.number and day.start > 8)):
            return self._at.heading
        is_firm = clause.days[0].start < 9 or bool(clause.times) or line.is_a_message
        if clause.is_a_stay or self._at.section == "stay" or (is_headed and is_firm and setting != "prose"):
            return self._heading_of(line, clause)
        return (
            self._at.heading if (is_headed and not is_firm) or clause.opens_with("advice") else self._open(line, clause)
        )

    def _take_clause(
        self, line: Line, clause: Clause, heading: Heading | None, setting: Setting, *, is_first: bool
    ) -> None:
        at, above, is_dated = self._at, self._at.above, heading is not None and heading.line == line.number
        is_past_the_days = at.is_past_the_days(line)
        is_within = (above and above.line is line) or (heading and heading.stands_alone and not is_past_the_days)
        is_past_a_theme = above and above in at.captions and not above.is_prose and setting == "prose"
        standing = Standing(
            setting, None if is_past_a_theme and clause.is_an_outing else above, is_first, is_dated, bool(is_within)
        )
        evidence = evidence_for(clause, standing)
        is_placed = clause.times or clause.part or (clause.is_a_stay and clause.has_name)
        if is_past_the_days and setting == "prose" and not is_placed:
            evidence = evidence and (
                "weak" if clause.is_an_outing and clause.has_name and ": " not in line.text else None
            )
        at.part = clause.part if clause.part and not (line.bullet or clause.times) else at.part
        if at.section == "aside" and not (is_dated and evidence == "sure" and (clause.times or clause.is_a_stay)):
            self._skip(line, NO_DAY)
        elif evidence:
            entry = PlanEntry(line, clause, heading, "activity", at.part, at.section, setting == "prose")
            entry.doubts += [MAY_BE_A_REMARK] * (evidence == "weak")
            entry.doubts += [_NAMES_NO_DAY] * (not (is_dated or is_within) and self._may_be_of_another_day(entry))
            self._add(entry)
        elif above and above.kind == "activity" and belongs_to(above, line, clause, setting):
            self._add_detail(above, clause)
        else:
            self._leave_out(line, clause, REMARK if heading else NO_DAY)

    def _may_be_of_another_day(self, entry: PlanEntry) -> bool:
        """Of an entry that names no day, in a plan whose days have no headings."""
        line, heading, day = entry.line, entry.heading, self._at.heading_line
        if entry.is_a_stay or (heading and heading.stands_alone):
            return False
        if not entry.is_prose:
            is_like_the_day = line.bullet and (line.bullet, line.indent) == (day.bullet, day.indent)
            return bool(heading and is_like_the_day and not entry.is_timed)
        follows_on = (
            (heading and heading.line >= line.number - 1) or entry.clause.part or entry.clause.opens_with("sequence")
        )
        return (line.follows_a_gap or line.is_a_message) and not follows_on

    def _leave_out(self, line: Line, clause: Clause, reason: str) -> None:
        if clause.has_subject or (clause.is_timed and not clause.days):
            self._skip(line, reason, clause.text)
        is_plainly_none = clause.opens_with("advice") or clause.opens_with("nothing") or clause.is_denied
        if clause.is_timed and (clause.is_led_by_a_time or clause.has_subject) and not is_plainly_none:
            self.doubts.append(f'"{clause.text[:80]}" has a time, but was left out.')

    def _add(self, entry: PlanEntry) -> None:
        at = self._at
        is_bare = not (entry.clause.times or entry.clause.costs or entry.clause.part or entry.part or entry.is_a_stay)
        if is_bare and entry.heading and entry.heading.stands_alone and at.above in (None, *at.captions):
            self._openers.append(entry)
        self.entries.append(entry)
        at.lines_in_the_day += entry.line is not at.heading_line
        at.above, at.is_adrift = entry, at.is_adrift and not entry.clause.is_led_by_a_time

    def _add_detail(self, entry: PlanEntry, clause: Clause) -> None:
        is_undated = entry.heading is None or entry.heading.is_a_title or (entry.is_a_stay and not entry.clause.days)
        if clause.days and not clause.days[0].is_an_end and (is_undated or clause.label):
            entry.heading = self._heading_of(entry.line, clause)
        self._at.is_adrift = self._at.is_adrift and not clause.times
        if len(entry.details) < _MOST_DETAILS:
            entry.details.append(clause)

    def _drop_captions(self) -> None:
        """What follows a day on its own line is its theme, if entries stand below it."""
        below, day = self.entries[-1], re.split(r": | [-–—] ", self._at.heading_line.text)[0]
        is_aligned = below.line.indent >= max(6, len(day))
        for caption in (caption for caption in self._at.captions if not (caption.is_timed or is_aligned)):
            clause = caption.clause
            is_plain = not (caption.is_prose or caption.line.is_marked or clause.has("theme") or below.line.bullet)
            if is_plain and clause.is_an_outing and not clause.shares_a_word_with(below.clause):
                caption.doubts.append(MAY_BE_A_THEME)
            else:
                self.entries.pop(len(self.entries) - 1 - self.entries[::-1].index(caption))
        self._at.captions = []

    def _skip(self, line: Line, reason: str, text: str | None = None) -> None:
        """Talk around a plan is not worth listing."""
        is_talk = reason == NO_DAY and not (self._at.section or line.bullet or re.search(r"\d", text or line.text))
        if not (is_talk or (self.skipped and self.skipped[-1].line == line.number)):
            self.skipped.append(
                Skip(name=as_name(text or line.text) or f"Line {line.number}", line=line.number, reason=reason)
            )


def _dated(clauses: list[Clause]) -> Clause:
    """The clause that gives a sentence's first its day: the last, in `the castle at 10 and dinner at 8 on Tuesday`."""
    first, last = clauses[0], clauses[-1]
    is_closed_by_its_day = [clause for clause in clauses if clause.days] == [last] and last.days[0].start > 8
    return (
        last
        if is_closed_by_its_day and not (last.is_a_stay or last.mode or words("sequence").match(first.text))
        else first
    )
