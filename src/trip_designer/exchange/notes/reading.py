"""A plan in notes: entries under day or date headings, in any bullet style."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from trip_designer.exchange.confirmations.values import Scan
from trip_designer.exchange.items import FileContents, Item, ItemError, ItemKind, as_name, or_skipped
from trip_designer.exchange.notes.entries import (
    A_NIGHT_AT,
    BARE_HOUR,
    DETAIL,
    OPENING_PART,
    PART_OF_THE_DAY,
    PlanEntry,
    is_on_a_24_hour_clock,
    item_of,
    plain,
)
from trip_designer.exchange.recognising import list_headed
from trip_designer.exchange.sheets.dates import UNDATED_TRIP_STARTS_IN, Dates
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.phrases.day_words import WEEKDAY
from trip_designer.phrases.days import DateSpan, read_date_range
from trip_designer.phrases.errors import PhraseError

_BULLET = re.compile(
    r"(?:[-*+•·◦▪▫‣–—>→➤✓☐☑□■●○]+ *|o +|\d{1,2}[.)] +|[a-z]\) +"
    r"|[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f? *)(?:\[[ xX]\] +)?|\[[ xX]\] +"
)
_MARKED_HEADING = re.compile(r"#{1,6} |\*\*[^*]+\*\*:?$|[^:]{1,40}:$|[A-Z][A-Z -]{2,30}$")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DAY_NUMBER = re.compile(
    rf"(?:day ?|d)(\d{{1,3}}|{'|'.join(_NUMBER_WORDS)})\b(?![:.]\d)|(\d\d?)(?:st|nd|rd|th) day\b", re.IGNORECASE
)
_DAY_RANGE = re.compile(
    r"days? ?(\d{1,3})(?:[-–—]| ?(?:&|\+|and|to) ?| [-–] (?=\d+(?:$|:\D)))(\d{1,3})\b(?![:.]\d| ?[ap]m)", re.IGNORECASE
)
_WEEKDAY = re.compile(
    rf"{WEEKDAY}\b\.?(?: (?:the )?(?P<day>\d\d?)(?:st|nd|rd|th|(?=$|[ :,]+\D(?!m\b))))?", re.IGNORECASE
)
_CHAT_STAMP = re.compile(
    r"^\[?\d\d?[/.]\d\d?[/.]\d{2,4},? \d\d?:\d\d(?::\d\d)?(?:\s?[APap][Mm])?(?:\]| -) [^:]{1,30}: "
)
"""What a messaging app puts before each message that is copied from it."""
_ITS_TIME = re.compile(r"(?:time|when|starts?): ?(\d.*)", re.IGNORECASE)
_JOINT = " \t,.:;–—-|/·()"
_OUR_SUMMARY = re.compile(r"(?P<place>.+?)(?: from .+?)?, (?P<dates>\d[^,(]* \d{4}) \(\d+ days?")
_ASIDE = re.compile(
    r"(?:general |useful |travel |other |important |things to )?"
    r"(?:notes?|tips|budget|links|contacts|info|remember|reminders|know|don['’]?t forget)\b",
    re.IGNORECASE,
)
_LATEST_UNTIMED = time(18)
_LONGEST_LINE = 6_000


class _Heading(NamedTuple):
    number: int | None = None
    date: str | None = None
    weekday: int | None = None
    day_of_month: int | None = None
    caption: str = ""
    last_number: int | None = None


@dataclass
class _Section:
    heading: _Heading | None
    kind: ItemKind | None
    """What its entries are; `None` for a section that is neither a day nor a list."""
    line: int = 0
    entries: list[PlanEntry] = field(default_factory=list)


class WrittenPlan:
    def __init__(self, text: str) -> None:
        self._sections = [_Section(None, None)]
        self._part: str | None = None
        self._title: str | None = None
        self._bullet = ""
        self._has_bulleted_days = False
        for number, line in enumerate(text.split("\n"), 1):
            if re.search(r"[^\W_]", line):
                self._take(number, _CHAT_STAMP.sub("", line[:_LONGEST_LINE]).expandtabs(4).rstrip())
        for section in self._sections:
            section.entries = _nested(section.entries)

    @property
    def days(self) -> list[_Section]:
        return [
            section for section in self._sections if section.heading and (section.entries or section.heading.caption)
        ]

    @property
    def has_day_numbers(self) -> bool:
        return any(section.heading and section.heading.number for section in self.days)

    @property
    def preamble(self) -> list[str]:
        return [entry.text for entry in self._sections[0].entries]

    @property
    def lists(self) -> list[_Section]:
        return [section for section in self._sections if section.kind and not section.heading and section.entries]

    def _take(self, number: int, line: str) -> None:
        text, indent = line.lstrip(), len(line) - len(line.lstrip())
        bullet = None if re.match(r"\*\*|\*\w[^*]*\*|-\d+[.,]\d\d\b", text) else _BULLET.match(text)
        body = text[bullet.end() :] if bullet else text
        words = plain(body.lstrip("# "))
        is_marked = bool(_MARKED_HEADING.match(body))
        heading = _heading(words)
        is_a_note = text.startswith(">") and self._bullet not in ("", ">")  # A quotation among bullets.
        indent += 4 * is_a_note
        self._bullet = text[0] if bullet and not is_a_note else self._bullet
        may_head_a_list = not bullet or (self._has_bulleted_days and not indent)
        if heading and (not bullet or not indent):
            self._has_bulleted_days, self._bullet = bool(bullet), ""
            self._sections.append(_Section(heading, "activity", number))
            self._part = None
            if heading.caption and (
                next(Scan(heading.caption).times(), None) or PART_OF_THE_DAY.match(heading.caption)
            ):
                self._sections[-1].entries += [PlanEntry(number, piece, -1, True) for piece in _apart(heading.caption)]
        elif PART_OF_THE_DAY.fullmatch(words.rstrip(": ")):
            self._part = words.rstrip(": ").lower()
        elif may_head_a_list and (kind := list_headed(words)) and (is_marked or len(words.split()) <= 4):
            self._sections.append(_Section(None, kind))
        elif text.startswith("#") and len(self._sections) == 1 and self._title is None:
            self._title = words
        elif not bullet and not re.match(r"####|.*\d", text) and _is_aside(words, text, is_marked=is_marked):
            self._sections.append(_Section(None, None))
        elif words == "Nothing planned.":
            self._sections[-1].kind = None
        elif not re.fullmatch(r"(?i)\W*time\W+(?:activity|what|plan)\b.*", words):
            is_ticked = bool(bullet and "[x]" in bullet[0].lower())
            entry = PlanEntry(number, body.lstrip("# "), indent, bool(bullet), self._part, is_ticked, text[0] == "#")
            entries = self._sections[-1].entries
            if entries and entries[-1].is_a_subheading and (DETAIL.match(words) or _ITS_TIME.match(words)):
                entries[-1] = replace(entries[-1], is_listed=True)  # It heads one entry, not a part of the day.
            entries.append(entry)

    def read_into(self, contents: FileContents, around: Surroundings) -> None:
        contents.title = as_name(self._title)
        if summary := _OUR_SUMMARY.match(plain(next(iter(self.preamble), ""))):
            contents.destination = as_name(summary["place"])
            with suppress(PhraseError):
                contents.span = read_date_range(summary["dates"], around.today)
        calendar = _Calendar(self._sections, contents, around, " ".join([self._title or "", *self.preamble[:3]]))
        as_written = is_on_a_24_hour_clock(entry.text for section in self.days for entry in section.entries)
        for section in (section for section in self._sections[1:] if section.kind or not summary):
            latest, afterword = None, {entry.line for entry in _afterword(section)}
            for entry in section.entries or _caption_as_entries(section):
                name = as_name(plain(entry.text)) or f"Line {entry.line}"
                with or_skipped(contents.skipped, name, entry.line):
                    if section.kind is None:
                        raise ItemError("It is not under a day or a list.")
                    day = calendar.day_of(section) if section.heading else None
                    item = item_of(entry, section.kind, day, around, as_written=as_written)
                    if isinstance(item.start, datetime):
                        latest = item.start.time()
                    elif latest and item.kind == "activity" and not item.not_before:  # It keeps its place in the day.
                        item = replace(item, not_before=min(latest, _LATEST_UNTIMED))
                    is_doubtful = entry.line in afterword and item.kind == "activity"
                    item = item.guessing(*_doubts(entry, section))
                    contents.add(
                        item.guessing("It stands apart from its day, and may be a remark.") if is_doubtful else item
                    )
        for entry in self._sections[0].entries[bool(summary) :]:
            text = plain(entry.text)
            with or_skipped(contents.skipped, as_name(text) or "", entry.line):
                if stay := _dated_stay(entry, calendar.day_one, around):
                    contents.add(stay)
                elif entry.is_listed or (not summary and _states_a_fact(text)):
                    raise ItemError("It is above the first day.")


def _doubts(entry: PlanEntry, section: _Section) -> Iterator[str]:
    if (heading := section.heading) and heading.last_number:
        yield f"Its heading covers Days {heading.number}-{heading.last_number}, and it was put on the first."
    if (
        heading
        and _may_be_a_heading(entry)
        and not entry.details
        and entry is not next(reversed(section.entries), entry)
    ):
        yield "It may be only a heading for the entries below it."


def _states_a_fact(text: str) -> bool:
    return bool(_times_in(text) or next(Scan(text).amounts(), None) or A_NIGHT_AT.match(text))


def _may_be_a_heading(entry: PlanEntry) -> bool:
    """`### Alfama`, `**Alfama**` or `Alfama:`."""
    is_marked = entry.is_a_subheading or _MARKED_HEADING.match(entry.text)
    return bool(is_marked) and not entry.is_listed and not _states_a_fact(plain(entry.text))


def _dated_stay(entry: PlanEntry, near: date, around: Surroundings) -> Item | None:
    """`Hotel: Casa Azul, 8-11 Jan` needs no day above it."""
    scan = Scan(plain(entry.text))
    days = [day for *_, written in scan.dates() if (day := written.near(near))]
    if not A_NIGHT_AT.match(scan.rest) or len(days) != 2 or days[0] >= days[1]:
        return None
    text = re.sub(r"\0+(?: ?(?:[-–]|to) ?\0+)?", f"{(days[1] - days[0]).days} nights", scan.rest, count=1)
    text = re.sub(r"(?i) (?:in )?total\b|\0", "", text)
    return item_of(replace(entry, text=text), "activity", days[0], around, as_written=False)


def _is_aside(words: str, text: str, *, is_marked: bool) -> bool:
    found = _ASIDE.match(words)
    return text.startswith(("# ", "## ")) or bool(found and (is_marked or found.end() == len(words)))


def _afterword(section: _Section) -> list[PlanEntry]:
    """Plain lines that an empty line parts from the end of a closely written day. They may be about the whole plan."""
    for at, (above, entry) in enumerate(pairwise(section.entries), 1):
        if entry.line > above.line + len(above.details) + 1 and entry.part_of_the_day == above.part_of_the_day:
            rest = section.entries[at:]
            is_close = at > 1 or above.line == section.line + 1
            are_entries = any(e.is_listed or _times_in(e.text) or OPENING_PART.match(e.text) for e in rest)
            return rest if section.heading and is_close and not are_entries else []
    return []


def _heading(text: str) -> _Heading | None:
    """`Day 2`, `Sat 9 Jan` or `Saturday`, in any combination, and then perhaps a caption."""
    found: dict[str, Any] = {}
    rest = re.sub(r"(?i)\b(wed)s\b", r"\1", text[:300])
    for _ in range(3):
        rest = rest.lstrip(_JOINT) if found else rest
        start, end, _ = next(iter(sorted(Scan(rest[:40]).dates(expected=True), key=lambda d: d[0])), (-1, 0, None))
        if (days := _DAY_RANGE.match(rest)) and "number" not in found and int(days[1]) < int(days[2]):
            found["number"], found["last_number"], end = int(days[1]), int(days[2]), days.end()
        elif (day := _DAY_NUMBER.match(rest)) and "number" not in found:
            word = (day[1] or day[2]).lower()
            found["number"], end = int(word) if word.isdigit() else _NUMBER_WORDS.index(word) + 1, day.end()
        elif start == 0 and end > 1 and "date" not in found:
            found["date"] = rest[:end]
        elif (named := _WEEKDAY.match(rest)) and re.match(
            rf"$|[{re.escape(_JOINT.strip())}]| [-–—(|\d]| (?:morning|afternoon|evening)", rest[named.end() :]
        ):
            found["weekday"] = [name[:3] for name in WEEKDAYS].index(named["weekday"][:3].lower())
            found["day_of_month"], end = named["day"] and int(named["day"]), named.end()
        else:
            break
        rest = rest[end:]
    caption = (rest + text[300:]).lstrip(_JOINT)
    caption = caption.removesuffix(")") if caption.count(")") > caption.count("(") else caption
    return _Heading(**found, caption=caption.rstrip(" :")) if found else None


def _times_in(text: str) -> int:
    scan = Scan(text)
    return len(list(scan.times())) + len(BARE_HOUR.findall(scan.rest))


def _apart(caption: str) -> list[str]:
    """A day on one line: `10:00 Castle, lunch at 1; fado`. A comma parts two entries unless only one has a time."""
    entries = []
    for clause in re.split(r"; |,? then | \| ", caption):
        pieces = re.split(r", (?![^()]*\))", clause)
        timed = [piece for piece in pieces if _times_in(piece)]
        is_one = len(timed) == 1 or any(not re.search(r"[^\W\d]{3}", piece) for piece in pieces)
        entries += [clause] if is_one else pieces
    return [entry for entry in entries if entry.strip()]


def _caption_as_entries(section: _Section) -> list[PlanEntry]:
    pieces = _apart(section.heading.caption) if section.heading else []

    return [PlanEntry(section.line, piece, 0, True) for piece in pieces]


def _heads(entry: PlanEntry, below: PlanEntry) -> bool:
    """An area's name, marked as a heading or with timed entries indented under it."""
    text = plain(below.text)
    if DETAIL.match(text) or _ITS_TIME.match(text) or _states_a_fact(plain(entry.text)):
        return False
    is_timed = bool(re.match(r"\d\d?(?:[:.h]\d\d|h\b| ?[ap]m)[\d\W]*(?:[ap]m\W+)?[^\W\d]{3}", text, re.IGNORECASE))
    if _may_be_a_heading(entry):
        return is_timed or (below.is_listed and below.indent <= entry.indent)
    return is_timed and 0 <= entry.indent < below.indent - 1


def _nested(entries: list[PlanEntry]) -> list[PlanEntry]:
    """An indented line adds to the entry above it, and so does prose among bullets, unless it has its own time."""
    has_bullets, top = any(entry.is_listed and entry.indent >= 0 for entry in entries), list[PlanEntry]()
    for entry, below in zip(entries, [*entries[1:], None], strict=False):
        if below and _heads(entry, below):
            top.append(replace(entry, indent=-1, heads_others=True))
            continue
        is_deeper = bool(top) and top[-1].indent >= 0 and entry.indent > top[-1].indent + 1
        is_prose = (
            has_bullets
            and not entry.is_listed
            and not re.match(r"\W*(?i:hotel|stay|overnight|lunch|dinner)\b", entry.text)
        )
        has_a_time = re.match(r"\W*\d\d?(?:[:.h]\d\d| ?[ap]m)", entry.text, re.IGNORECASE)
        is_timed = not is_deeper and (
            OPENING_PART.match(plain(entry.text)) or (len(entry.text) < 80 and _times_in(entry.text))
        )
        is_a_detail = bool(top and DETAIL.fullmatch(plain(entry.text)))
        if top and (its_time := _ITS_TIME.fullmatch(plain(entry.text))) and not _times_in(top[-1].text):
            top[-1] = replace(top[-1], text=f"{its_time[1]} {top[-1].text}")
        elif not is_a_detail and (has_a_time or is_timed or not (is_deeper or is_prose)):
            top.append(entry)
        elif top and len(top[-1].details) < 50:
            top[-1] = replace(top[-1], details=(*top[-1].details, plain(entry.text)))
        elif not top:
            top.append(replace(entry, indent=-1, is_prose=True))
    return top


class _Calendar:
    """Which date each heading means. A weekday alone is the next one after the heading before it."""

    def __init__(self, sections: list[_Section], contents: FileContents, around: Surroundings, title: str) -> None:
        headings = [section.heading for section in sections if section.heading]
        stated = next((written.near(around.today + timedelta(180)) for *_, written in Scan(title).dates()), None)
        span = around.span or contents.span or (DateSpan(stated, stated + timedelta(60)) if stated else None)
        cells = [
            (section.line, section.heading.date) for section in sections if section.heading and section.heading.date
        ]
        self._dates = Dates(cells, around.today, span, around.order)
        self._first = span.first if span else None
        for heading in headings if self._first is None else ():
            with suppress(ItemError, PhraseError, OverflowError):
                if heading.date and self._first is None:
                    self._first = self._dates.read(heading.date).first - timedelta((heading.number or 1) - 1)
        if self._first is None:
            self._first = contents.provisional_start = around.today + UNDATED_TRIP_STARTS_IN
        self.day_one: date = self._first
        self._days: dict[int, date] = {}
        self._latest = self.day_one - timedelta(1)

    def day_of(self, section: _Section) -> date:
        if id(section) not in self._days and section.heading:
            self._days[id(section)] = self._latest = self._read(section.heading)
        return self._days[id(section)]

    def _read(self, heading: _Heading) -> date:
        if heading.date:
            return self._dates.read(heading.date).first
        if heading.number is not None:
            return self.day_one + timedelta(heading.number - 1)
        since = max(self._latest, self.day_one) if heading.caption else self._latest + timedelta(1)
        coming = (since + timedelta(offset) for offset in range(400))
        day = next(
            (d for d in coming if d.weekday() == heading.weekday and heading.day_of_month in (None, d.day)), None
        )
        if day is None:
            raise ItemError("Its heading names a weekday and a date that do not go together.")
        return day
