"""What each line of a plan is: a day, a section, an entry, a detail of the entry above it, or a remark."""

import re
from collections import defaultdict
from itertools import takewhile

from trip_designer.exchange.items import ItemKind, Skip, as_name
from trip_designer.exchange.notes.blocks import with_blocks_indented
from trip_designer.exchange.notes.clauses import Clause, clause_of, clauses_in, sentences_in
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
from trip_designer.exchange.notes.tables import without_records, without_tables
from trip_designer.exchange.recognising import list_headed
from trip_designer.exchange.words import words
from trip_designer.text import fold
from trip_designer.trip.segment import meal_in

REMARK = "It reads as a remark or a heading, not as an entry."
NO_DAY = "It is not under a day or a list."
_STRUCK_OUT = re.compile(
    r"(?i)[\d:. ]*~~.*~~(?![^~]*\d[:.]\d)[^~]{0,30}|~[^~]+~|.*(?:[(\[]|[-–—] )cancell?ed\b.{0,30}|cancell?ed:.*"
)
_OUR_SUMMARY = re.compile(r"(?P<place>.+?)(?: from .+?)?, (?P<dates>\d[^,(]* \d{4}) \(\d+ days?")
_MAY_BE_A_REMARK = "It may be only a remark."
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
        self._heading: Heading | None = None
        self._heading_line = Line(0, "")
        self._list: ItemKind | None = None
        self._section: str | None = None
        self._part: str | None = None
        self._prefix = ""
        self._above: PlanEntry | None = None
        self._captions: list[PlanEntry] = []
        self._day_has_bullets = self._is_adrift = False
        self._has_leads = False
        self._is_spaced = False
        """Gaps have parted the entries of a day, so a gap does not end one."""
        self._last_day_line = max(
            (line.number for line in self.lines if any(day.start < 9 for day in clause_of(line.text[:60]).days)),
            default=0,
        )
        self._openers: list[PlanEntry] = []
        for at, line in enumerate(self.lines):
            if line.text or "~~" in line.source:
                self._take(line, self.lines[at - 1] if at else None, self.lines[at + 1 : at + 12])
        self._drop_themes()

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
            self._section, self._heading, self._above, self._list = "aside", None, None, None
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
            self._take_sentences(line, sentences, self._setting(line, opening, above, below), below)

    def _is_a_signature(self, line: Line) -> bool:
        is_a_letter = any(re.fullmatch(r"[A-Z][\w ]{1,25},", opening.text) for opening in self.lines[:2])
        return is_a_letter and not line.bullet and bool(re.fullmatch(r"[A-Z][a-z]+(?: [A-Z]\w*| x+)?", line.text))

    def _take_our_own(self, line: Line, opening: Clause) -> None:
        if line.level == 1:
            self.title = line.text
        elif line.level:
            self._list, self._heading = list_headed(line.text), None
            if opening.days:
                self._open(line, opening).last = None
        elif line.indent and self.entries:
            self.entries[-1].details.append(clause_of(line.text))
        elif line.bullet and (self._heading or self._list):
            facts = clause_of(line.text.rpartition(": ")[2]) if self._list in (None, "expense") else opening
            self.entries.append(PlanEntry(line, facts, self._heading, self._list or "activity"))

    def _opens_a_section(self, line: Line, opening: Clause) -> bool:
        """A heading that is no day: `Packing`, `Budget` or `Flights`."""
        is_short = len(line.text.split()) <= (_LONGEST_HEADING if line.is_marked else 4)
        is_set_off = not line.bullet or line.is_marked or (self._heading_line.bullet and not line.indent)
        if (
            not (is_short and is_set_off)
            or opening.times
            or opening.costs
            or opening.days
            or re.search(r": \S", line.text)
        ):
            return False
        named = words("sections").fullmatch(fold(re.sub(r"\(.*", "", line.text)))
        kind, section = list_headed(line.text), named.lastgroup if named else None
        if kind or (section and (line.is_marked or line.follows_a_gap or section == "aside" or not self._heading)):
            outranks_the_day = not self._heading_line.level or line.level <= self._heading_line.level
            is_in_the_day = line.indent > self._heading_line.indent or not (outranks_the_day and line.follows_a_gap)
            self._heading = self._heading if is_in_the_day and self._heading and self._heading.stands_alone else None
            self._list, self._section, self._above, self._captions = kind, None if kind else section, None, []
            return True
        return False

    def _adds_to_a_list(self, line: Line, opening: Clause) -> bool:
        """A list ends at the next heading, or at a day with no bullet. `Ideas: a, b` is a list on one line."""
        label, *values = re.split(r": | [-–—] ", line.text, maxsplit=1)
        if (
            values
            and not clause_of(label).days
            and (kind := list_headed(label) or ("idea" if words("hedge").fullmatch(label) else None))
        ):
            self.entries += [
                PlanEntry(line, clause_of(text), None, kind) for text in re.split(r"[,;] (?![^()]*\))", values[0])
            ]
            self._is_adrift = self._is_adrift or line.follows_a_gap
            return True
        is_a_day = opening.days and opening.days[0].start < 3 and not (line.bullet and self._list == "todo")
        resumes_the_day = self._heading and (opening.is_led_by_a_time or (opening.part and line.text[:1].isupper()))
        if is_a_day or resumes_the_day or line.level or (line.follows_a_gap and not line.bullet and self._above):
            self._list = None
            self._section = None if self._section == "aside" and not (is_a_day and line.bullet) else self._section
        if self._list:
            if self._above and line.indent > self._above.line.indent + 1:
                self._above.details.append(clause_of(line.text))
            else:
                self._add(PlanEntry(line, clause_of(line.text), None, self._list))
        return bool(self._list)

    def _is_a_lead(self, line: Line, opening: Clause, below: list[Line]) -> bool:
        """A line that only leads to those below it: a part of the day, a meal, a time, an area or a theme."""
        following = clause_of(below[0].text) if below else None
        if opening.days or following is None or opening.costs or len(line.text) > len(opening.text) + 1:
            return False
        children = _children(line, below)
        if not opening.has_subject and not opening.check:
            if opening.part and not (opening.times and self._is_under(line)):
                self._part, self._above = opening.part, None
                self._prefix = f"{opening.part}: " if is_prose(below[0], following) and not following.days else ""
                return True
            return False
        is_a_meal = meal_in(opening.gist) == opening.gist.lower().strip(":") and not following.times
        if is_a_meal and (
            (children and (line.is_marked or (len(children) == 1 and following.gist.istitle())))
            or line.text.endswith(":")
            or line.level
        ):
            self._prefix = f"{line.text.rstrip(':')}: "
            return True
        is_a_span = opening.part and line.is_marked and children
        if (opening.times and not is_a_span) or opening.is_a_stay or self._section == "stay" or is_prose(line, opening):
            return False
        is_a_peer = children and self._is_beside_the_day(line)
        if not (
            is_a_span
            or is_a_peer
            or is_a_theme(line, opening, [clause_of(child.text) for child in children], following)
        ):
            return False
        is_after_the_day = (
            (line.follows_a_gap or is_a_peer) and self._above and not any(_is_firm(child) for child in children)
        )
        if 0 < line.level <= self._heading_line.level:
            self._heading = None
        elif is_after_the_day and children and not (line.level or self._has_leads):
            self._section = "aside"
        elif self._section != "aside":
            self._section = None
        self._has_leads = True
        self._part, self._above = opening.part or self._part, None
        self._skip(line, REMARK)
        return True

    def _is_beside_the_day(self, line: Line) -> bool:
        """It is set as the day's heading is, and not as its entries are."""
        day, above = self._heading_line, self._above
        return bool(above and line.bullet == day.bullet and line.indent <= day.indent < above.line.indent - 1)

    def _is_under(self, line: Line) -> bool:
        above = self._above
        if above is None or above.is_prose or above in self._captions:
            return False
        is_in_its_block = not (line.follows_a_gap or line.bullet or line.source.startswith("**") or above.line.bullet)
        if is_in_its_block and above.line.source.startswith("**") and not above.clause.part:
            return not clause_of(line.text).days and (
                clause_of(line.text).has_subject or not clause_of(line.text).times
            )
        is_an_acronym = above.line.source.isupper() and not above.line.follows_a_gap
        if above.line.level or (above.line.is_marked and not (above.line.bullet or is_an_acronym)):
            return not (line.level or line.is_marked) or line.indent > above.line.indent
        is_quoted = line.bullet == ">" and ">" not in (above.line.bullet, self._heading_line.bullet)
        is_a_point = line.bullet and not above.line.bullet and above.is_timed and not line.follows_a_gap
        is_numbered = above.line.bullet[:1].isdigit() and line.bullet and not line.bullet[:1].isdigit()
        return line.indent > above.line.indent + 1 or bool(is_quoted or is_a_point or is_numbered)

    def _setting(self, line: Line, opening: Clause, above: Line | None, below: list[Line]) -> Setting:
        if self._is_under(line) or opening.label:
            return "under"
        is_labelled = re.match(r"[\0 ()]*\0[\0 ()]*[:–—|-] ", opening.rest) and not line.is_a_message
        if self._section == "aside" or (line.bullet == ">" and self._day_has_bullets):
            return "prose"
        dating = clause_of(below[0].text) if below and not below[0].follows_a_gap else None
        is_dated_below = dating and dating.days and dating.adds_to_another and (dating.times or self._section)
        is_dated_below = is_dated_below or (dating and dating.times and not dating.has_subject)
        if line.is_a_cell or is_labelled or opening.is_led_by_a_time or (is_dated_below and not line.is_a_message):
            return "list"
        is_under_a_title = self._heading and self._heading.is_a_title and not (opening.days or self._section)
        is_an_afterthought = (
            line.bullet == "•"
            and line.follows_a_gap
            and self._above
            and len(below) < 3
            and not (self._is_spaced or opening.days)
        )
        if (is_an_afterthought and not (above and above.follows_a_gap)) or (self._is_adrift and line.bullet == "•"):
            self._is_adrift = True
            return "prose"
        if line.bullet or is_under_a_title:
            return "prose" if is_under_a_title else "list"
        is_among_bullets = self._day_has_bullets or (below and below[0].bullet and not _children(line, below))
        if line.follows_a_gap and self._above and above and self._heading:
            self._note_a_gap(line, above, self._above, below)
        is_odd = (is_among_bullets or self._is_adrift) and not (
            (opening.days and not re.search(r"(?i)\b(?:by|before|due) \0", opening.rest))
            or (line.is_marked and not self._is_adrift)
        )
        return "prose" if is_odd or is_prose(line, opening) else "list"

    def _note_a_gap(self, line: Line, above: Line, entry: PlanEntry, below: list[Line]) -> None:
        """A gap ends the day if its entries have stood close together, or if no day follows."""
        is_close = not entry.line.follows_a_gap and len(self.entries) > 1 and self.entries[-2].heading is entry.heading
        is_last = line.number > self._last_day_line and entry not in self._captions
        leads_a_day = (
            below and not below[0].follows_a_gap and any(day.start < 3 for day in clause_of(below[0].text).days)
        )
        is_the_end = (
            is_last
            and (not self._is_spaced or re.search(r"[.!]$|\?|^\w+: ", line.text))
            and (len(below) < 3 or not entry.line.follows_a_gap)
        )
        self._is_adrift = self._is_adrift or bool(is_close or above.bullet or is_the_end or leads_a_day)
        self._is_spaced = self._is_spaced or not self._is_adrift

    def _take_sentences(self, line: Line, sentences: list[str], setting: Setting, below: list[Line]) -> None:
        opening, before = clause_of(sentences[0]), len(self.entries)
        if self._dates_the_entry_above(line, opening, setting, below):
            return
        is_a_day = self._is_a_day(line, opening, setting)
        if is_a_day:
            setting = "list" if setting == "under" else setting
            self._open(line, opening)
        elif setting == "prose" and (line.follows_a_gap or line.is_a_message):
            self._above = self._above if line.is_a_message else None
        is_a_list = (
            setting == "list"
            and (is_a_day or line.is_a_list or opening.opens_with("listing") or (opening.part and not line.bullet))
            and not is_prose(line, opening)
        )
        for at, sentence in enumerate(sentences):
            clauses = clauses_in(sentence, is_a_list=bool(is_a_list))
            for place, clause in enumerate(clauses):
                is_first, dated = not (at or place), clause if place else _dated(clauses)
                heading = self._heading if is_a_day and is_first else self._day_of(line, dated, setting)
                where = setting
                if at and setting == "list":
                    is_later = len(self.entries) > before and not is_a_day
                    where = "under" if is_later else "prose" if is_prose(line, clause) else "list"
                self._take_clause(line, clause, heading, where, is_first=is_first)
        self._note_captions(line, self.entries[before:], setting, is_a_day=is_a_day)

    def _note_captions(self, line: Line, added: list[PlanEntry], setting: Setting, *, is_a_day: bool) -> None:
        if is_a_day and setting == "prose" and added and added[0].doubts and not added[0].is_timed:
            self._captions = added[:1]  # `Friday is Pompeii.`
            if added[1:]:
                self._drop_captions()
        elif is_a_day and self._heading and setting == "list":
            has_facts = any(entry.is_timed or entry.clause.costs for entry in added)
            self._heading.stands_alone = not has_facts
            self._captions = [] if has_facts else [entry for entry in added if not entry.is_a_stay]
        elif any(entry.heading is self._heading for entry in added):
            self._drop_captions()
            self._day_has_bullets = self._day_has_bullets or line.bullet not in ("", ">", "|")

    def _dates_the_entry_above(self, line: Line, opening: Clause, setting: Setting, below: list[Line]) -> bool:
        """As in a block that gives a name, and its date on the next line."""
        above = self._above
        if not (above and opening.days and opening.adds_to_another) or line.follows_a_gap or line.is_a_cell:
            return False
        is_a_range = any(day.is_an_end for day in opening.days)
        ends_a_block = not below or below[0].follows_a_gap or clause_of(below[0].text).adds_to_another
        is_undated = above.heading is None or above.heading.is_a_title
        if above.is_a_stay:
            fits = is_a_range or setting == "under" or opening.nights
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
        self._heading = heading = self._heading_of(line, clause)
        is_late_in_the_line = bool(re.search(r"\w", clause.rest[: heading.first.start]))
        heading.is_a_title = (
            bool(heading.last)
            and not clause.times
            and not clause.days[0].number
            and (is_late_in_the_line or (not self.entries and not heading.first.number and len(self.headings) == 1))
        )
        self._heading_line, self._part, self._above, self._captions = line, None, None, []
        self._day_has_bullets = self._is_adrift = False
        self._section = None if line.is_marked or not clause.has_subject else self._section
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
            return self._heading
        is_headed = self._heading and self._heading.stands_alone and not self._heading.is_a_title
        if is_headed and clause.days[0].number and clause.days[0].start > 8:  # `Conference day 2`
            return self._heading
        if is_headed and any(
            found.role == "arrival" and found.start < clause.days[0].start for found in clause.times[1:]
        ):
            return self._heading
        is_firm = clause.days[0].start < 9 or clause.times or line.is_a_message
        if clause.is_a_stay or self._section == "stay" or (is_headed and is_firm and setting != "prose"):
            return self._heading_of(line, clause)
        return self._heading if (is_headed and not is_firm) or clause.opens_with("advice") else self._open(line, clause)

    def _take_clause(
        self, line: Line, clause: Clause, heading: Heading | None, setting: Setting, *, is_first: bool
    ) -> None:
        above, is_dated = self._above, heading is not None and heading.line == line.number
        is_within = (above and above.line is line) or (
            heading and heading.stands_alone and not (self._is_adrift and line.number > self.lines[-1].number - 6)
        )
        is_past_a_theme = (
            above in self._captions and clause.is_an_outing and setting == "prose" and above and not above.is_prose
        )
        evidence = evidence_for(
            clause, Standing(setting, None if is_past_a_theme else above, is_first, is_dated, bool(is_within))
        )
        self._part = clause.part if clause.part and not (line.bullet or clause.times) else self._part
        if self._section == "aside" and not (is_dated and evidence == "sure" and (clause.times or clause.is_a_stay)):
            self._skip(line, NO_DAY)
        elif evidence:
            entry = PlanEntry(line, clause, heading, "activity", self._part, self._section, setting == "prose")
            entry.doubts += [_MAY_BE_A_REMARK] * (evidence == "weak")
            has_its_day = (
                (heading and heading.line >= line.number - 1)
                or is_within
                or clause.is_a_stay
                or clause.part
                or words("sequence").match(clause.text)
            )
            if (
                entry.is_prose
                and (line.follows_a_gap or line.is_a_message)
                and not (has_its_day or (heading and heading.stands_alone))
            ):
                entry.doubts.append(_NAMES_NO_DAY)
            elif (
                heading
                and not (is_dated or is_within)
                and line.bullet
                and (line.bullet, line.indent) == (self._heading_line.bullet, self._heading_line.indent)
            ):
                entry.doubts += [_NAMES_NO_DAY] * (not entry.is_timed and not entry.is_a_stay)
            self._add(entry)
        elif above and above.kind == "activity" and belongs_to(above, line, clause, setting):
            self._add_detail(above, clause)
        elif clause.has_subject:
            self._skip(line, REMARK if heading else NO_DAY, clause.text)
        is_lost = not evidence and self._section != "aside" and clause not in (above.details if above else ())
        if (
            is_lost
            and (clause.is_led_by_a_time or clause.has_subject)
            and clause.is_timed
            and not (clause.opens_with("advice") or clause.opens_with("nothing") or clause.is_denied)
        ):
            self.doubts.append(f'"{clause.text[:80]}" has a time, but was left out.')

    def _add(self, entry: PlanEntry) -> None:
        is_bare = not (entry.clause.times or entry.clause.costs or entry.clause.part or entry.part or entry.is_a_stay)
        if is_bare and entry.heading and entry.heading.stands_alone and self._above in (None, *self._captions):
            self._openers.append(entry)
        self.entries.append(entry)
        self._above, self._is_adrift = entry, self._is_adrift and not entry.clause.is_led_by_a_time

    def _add_detail(self, entry: PlanEntry, clause: Clause) -> None:
        is_undated = entry.heading is None or entry.heading.is_a_title or (entry.is_a_stay and not entry.clause.days)
        if clause.days and not clause.days[0].is_an_end and (is_undated or clause.label):
            entry.heading = self._heading_of(entry.line, clause)
        self._is_adrift = self._is_adrift and not clause.times
        if len(entry.details) < _MOST_DETAILS:
            entry.details.append(clause)

    def _drop_captions(self) -> None:
        """What follows a day on its own line is its theme, if entries stand below it."""
        for caption in (caption for caption in self._captions if not caption.is_timed):
            is_plain = not (
                caption.is_prose
                or caption.line.is_marked
                or caption.clause.has("theme")
                or self.entries[-1].line.bullet
            )
            if (
                is_plain
                and caption.clause.is_an_outing
                and not caption.clause.shares_a_word_with(self.entries[-1].clause)
            ):
                caption.doubts.append("It may be only the theme of its day.")
            else:
                self.entries.pop(len(self.entries) - 1 - self.entries[::-1].index(caption))
        self._captions = []

    def _drop_themes(self) -> None:
        """A bare line that opens a day of timed entries may name its area. If most days open so, it does."""
        is_timed: dict[Heading | None, list[bool]] = defaultdict(list)
        for entry in self.entries:
            is_timed[entry.heading] += [entry.is_timed] * (not entry.is_a_stay)
        suspects = [
            entry
            for entry in self._openers
            if not (entry.is_timed or entry.clause.mode or meal_in(entry.clause.gist) or entry.clause.has("going"))
            and (not entry.clause.is_an_outing or entry.clause.gist.lower().endswith(" day"))
            and (others := is_timed[entry.heading][1:])
            and others[0]
            and 3 * sum(others) >= 2 * len(others)
        ]
        is_a_timetable = 2 * sum(entry.clause.is_led_by_a_time for entry in self.entries) >= len(self.entries)
        is_a_habit = (
            is_a_timetable
            and len(suspects) > 1
            and 2 * len(suspects) >= sum(heading.stands_alone for heading in self.headings)
        )
        themes = {
            entry
            for entry in suspects
            if not entry.line.bullet and (is_a_habit or (is_a_timetable and entry.clause.has("theme")))
        }
        untimed = sum(not flag for flags in is_timed.values() for flag in flags)
        for entry in suspects:
            if entry in themes:
                self._skip(entry.line, REMARK)
            elif is_a_timetable and untimed == len(suspects) and not (entry.line.bullet or entry.line.level):
                entry.doubts.append("It may be only the theme of its day.")
        self.entries = [entry for entry in self.entries if entry not in themes]
        if 4 * untimed <= len(self.entries):
            for entry in filter(_is_vague, self.entries):
                entry.doubts = entry.doubts or [_MAY_BE_A_REMARK]

    def _skip(self, line: Line, reason: str, text: str | None = None) -> None:
        """Talk around a plan is not worth listing."""
        is_talk = reason == NO_DAY and not (self._section or line.bullet or re.search(r"\d", text or line.text))
        if not (is_talk or (self.skipped and self.skipped[-1].line == line.number)):
            self.skipped.append(
                Skip(name=as_name(text or line.text) or f"Line {line.number}", line=line.number, reason=reason)
            )


def _is_vague(entry: PlanEntry) -> bool:
    """Among timed entries, such a line may be a note to oneself."""
    clause = entry.clause
    is_placed = (
        entry.is_timed or clause.days or clause.part or clause.costs or re.search(r"\b(?:after|then)\b", clause.text)
    )
    is_a_bare_name = len(clause.gist.split()) < 3 and clause.gist.istitle()
    is_told = is_a_bare_name or clause.is_an_outing or clause.has_name or clause.has("going") or entry.is_a_stay
    return entry.kind == "activity" and not (is_placed or is_told or entry.line.is_a_cell)


def _is_firm(line: Line) -> bool:
    clause = clause_of(line.text)
    return bool(clause.times or clause.days or clause.has("going") or meal_in(clause.gist))


def _children(line: Line, below: list[Line]) -> list[Line]:
    """The lines indented under a line, or the bullets under a line that has none."""
    children: list[Line] = []
    for other in below:
        is_deeper = other.indent > line.indent + 1 or (other.bullet and not line.bullet and other.indent >= line.indent)
        if not is_deeper or other.is_a_cell:
            break
        children += [other] if not children or other.indent <= children[0].indent + 1 else []
    return children


def _dated(clauses: list[Clause]) -> Clause:
    """The clause that gives a sentence's first its day: the last, in `the castle at 10 and dinner at 8 on Tuesday`."""
    first, last = clauses[0], clauses[-1]
    is_closed_by_its_day = [clause for clause in clauses if clause.days] == [last] and last.days[0].start > 8
    return (
        last
        if is_closed_by_its_day and not (last.is_a_stay or last.mode or words("sequence").match(first.text))
        else first
    )
