"""Tells what a plain text is, a table, a plan or a confirmation, and reads it as that."""

import re
from dataclasses import replace

from trip_designer.errors import UserError
from trip_designer.exchange.confirmations.names import NAME_IS_A_GUESS
from trip_designer.exchange.confirmations.reading import (
    LONGEST_CONFIRMATION,
    addresses_a_customer,
    gives_a_reference,
    is_a_reference,
    read_confirmation,
)
from trip_designer.exchange.confirmations.vocabulary import role_of
from trip_designer.exchange.items import FileContents
from trip_designer.exchange.notes.clauses import clause_of
from trip_designer.exchange.notes.evidence import PlanEntry
from trip_designer.exchange.notes.lines import SENDER
from trip_designer.exchange.notes.outline import Outline
from trip_designer.exchange.notes.reading import read_plan
from trip_designer.exchange.recognising import confirmation_in
from trip_designer.exchange.sheets.reading import read_sheet, text_around_table
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.exchange.unpacking import too_large
from trip_designer.exchange.words import words

_MOST_LINES = 50_000
_LINES_TO_A_NOTE = 8
_LONGEST_PLAN = 1_000_000
_MOST_TABS_IN_A_PLAN = 6
_LABELLED_LINE = re.compile(r"(?m)^[\W]{0,6}[^\W\d][^\n:]{1,30}:(?!\d\d)[ \t]*\S")
_CLOCK_OR_CODE = re.compile(r"\d:\d\d|\b(?=[A-Z]*\d)[A-Z\d]{6,}\b|(?i:check-?out:)")
_TABLE_FOR_READING = re.compile(r"(?m)^\s*\||\w \| \w|\t")
_SHEET_COLUMN = re.compile(r"(?i)[|\t] ?(?:time zone|latitude|exchange rate|all day|url|category)\b")
_SETTLED = re.compile(r"(?i)\b(?:total|confirmed)\b")
_FIRST_PERSON_ORDER = re.compile(
    r"(?im)^\W*(?:(?:day \d+|\w+day)\W+)?(?:please |can you |could you )?(?:move"
    r"|remove|delete|cancel|change|swap|undo|rename|add|put)\b"
    r"(?! (?:this|these|it|the following|to|by|before|for free|free|up to|until|your|booking|or)\b)"
)


def read_text(text: str, contents: FileContents, around: Surroundings) -> None:
    outside = text_around_table(text)
    if outside is not None and not _is_set_in_a_plan(text) and not _is_a_confirmation(outside[:LONGEST_CONFIRMATION]):
        try:
            read_sheet(text, contents, around)
            return
        except UserError as error:  # A voucher may be a table, with its reference in a column.
            if error.code != "invalid_file" or not gives_a_reference(text[:LONGEST_CONFIRMATION]):
                raise
            contents.skipped.clear()
    if text.count("\n") > _MOST_LINES or len(text) > _LONGEST_PLAN:
        raise too_large(contents.filename, f"has over {_MOST_LINES:,} lines or {_LONGEST_PLAN:,} characters of text")
    plan = Outline(text)
    is_a_plan = _is_a_plan(plan, text) and not _is_wholly_booked(plan, text, around)
    if not is_a_plan:
        if len(text) > LONGEST_CONFIRMATION:
            raise too_large(contents.filename, f"is no table or plan, and has over {LONGEST_CONFIRMATION:,} characters")
        is_plain = _is_a_confirmation(text) or len(_LABELLED_LINE.findall(text)) > 2
        items = read_confirmation(text, around) if is_plain or not _is_delimited(text) else []
        is_plain = is_plain or any(item.confirmation and item.cost for item in items)
        doubt = None if is_plain else "The text has no booking reference, and does not read like a confirmation."
        contents.items += [item.guessing(doubt) for item in items]
    if is_a_plan or (not contents.items and any(entry.heading for entry in plan.entries)):
        read_plan(plan, contents, around)
        doubt = None if is_a_plan else "The text reads like a confirmation, but was taken for a plan."
        contents.items = [item.guessing(doubt) for item in contents.items]
    elif not contents.items and (outside is not None or _is_delimited(text)):
        read_sheet(text, contents, around)


def is_surely_pasted(message: str) -> bool:
    return addresses_a_customer(message) and (message.count("\n") > 2 or gives_a_reference(message))


def may_be_pasted(message: str) -> bool:
    """Whether a chat message is a confirmation, a plan or a table, and not the traveller's own request."""
    if not re.search(r"\d", message):
        return False
    lines = [line for line in message.split("\n") if line.strip()]
    if sum(bool(SENDER.match(line)) for line in lines) > 1:
        return True
    is_a_notice = (
        len(_SETTLED.findall(message)) > 1 and confirmation_in(message) and not _FIRST_PERSON_ORDER.match(message)
    )
    if len(lines) < 3 and (is_a_notice or addresses_a_customer(message)):
        is_their_own = re.search(r"(?i)\b(?:I|my)\b|\?", message)
        return not is_their_own or (addresses_a_customer(message) and gives_a_reference(message))
    if len(lines) == 1:
        return len(_LABELLED_LINE.findall(re.sub(r"[.,;|] ", "\n", message))) > 2 and gives_a_reference(message)
    if _is_a_confirmation(message) and len(lines) > 2:
        return addresses_a_customer(message) or not _FIRST_PERSON_ORDER.search("\n".join(lines[:2]))
    orders = len(_FIRST_PERSON_ORDER.findall(message))  # A long plan may hold a note to oneself.
    if _FIRST_PERSON_ORDER.match(message) or orders * _LINES_TO_A_NOTE > len(lines):
        return False
    plan = Outline(message)
    entries = [entry for entry in plan.entries if entry.heading and not entry.heading.is_a_title]
    is_written_out = (
        any(not entry.is_prose for entry in entries) or len(entries) > 3 or len(plan.entries) > len(entries) + 2
    )
    return (
        (is_written_out and _is_a_plan(plan, message))
        or text_around_table(message) is not None
        or (
            (len(_LABELLED_LINE.findall(message)) > 2 or len(words("commercial").findall(message)) > 1)
            and bool(_CLOCK_OR_CODE.search(message))
        )
    )


def _is_a_confirmation(text: str) -> bool:
    return addresses_a_customer(text) or gives_a_reference(text)


def _is_set_in_a_plan(text: str) -> bool:
    """A table for people to read, whose cells hold whole entries, and not a spreadsheet's export."""
    rows = [line for line in text[:5_000].split("\n") if _TABLE_FOR_READING.search(line)]
    return len(rows) > 1 and rows[0].count("\t") < _MOST_TABS_IN_A_PLAN and not _SHEET_COLUMN.search(rows[0])


def _is_a_plan(plan: Outline, text: str) -> bool:
    """A booking has dates too. The more a text is like one, the more different outings it needs to be a plan."""
    dated = [(entry, entry.heading) for entry in plan.entries if entry.heading and not entry.doubts]
    numbered = {heading.first.number for entry, heading in dated if heading.first.number and not entry.clause.part}
    weekdays = {heading.first.weekday for _, heading in dated if heading.first.ways().keys() == {"weekday"}}
    if (
        plan.summary
        or len(numbered) > 1
        or (len(weekdays) > 1 and not any(heading.first.written for heading in plan.headings))
    ):
        return True
    opening = text[:LONGEST_CONFIRMATION]
    fields = sum(_is_a_form_field(line.text) for line in plan.lines[:500])
    is_personal = len(words("personal").findall(opening)) > 2
    signs = 2 * (addresses_a_customer(opening) and not is_personal) + 2 * any(map(is_a_reference, opening.split("\n")))
    signs += gives_a_reference(opening) * (1 + bool(_SETTLED.search(opening))) + min(fields // 2, 2)
    signs += 2 * (len(words("commercial").findall(opening)) > 1)
    signs += 2 * bool(re.search(r"(?i)\b(?:booking|reservation)\b", plan.lines[0].text if plan.lines else ""))
    if not (signs or _SETTLED.search(opening)):
        return any(entry.heading or entry.kind != "activity" for entry in plan.entries)
    outings = {entry.clause.gist: entry for entry, _ in dated if _is_an_outing(entry)}.values()
    named = [entry for entry in outings if entry.clause.has("outing") or entry.line.bullet or entry.clause.costs]
    days = {tuple(entry.heading.first.ways().items()) for entry in named if entry.heading}
    is_whole_trip = len({entry.clause.mode or entry.is_a_stay for entry, _ in dated}) > 2
    is_day_by_day = (
        bool(named or is_whole_trip)
        and len({heading for entry, heading in dated if heading.stands_alone or entry.line.bullet[:1].isdigit()}) > 2
    )
    weight = (len(outings) + len(named)) / 2 + len(days) + len(numbered) + is_whole_trip + 2 * is_day_by_day
    return weight > signs + (len(days) < 2)


def _is_wholly_booked(plan: Outline, text: str, around: Surroundings) -> bool:
    """Whether a text that looks like a plan is written to a customer, and reads as bookings with no date left over."""
    if plan.summary or len(text) > LONGEST_CONFIRMATION or not _is_a_confirmation(text):
        return False
    items = read_confirmation(text, replace(around, extract=None))
    days = {entry.heading for entry in plan.entries if entry.heading and entry.heading.stands_alone}
    has_more = len(days) > len(items) + 1 and any(e.clause.has("outing") and _is_an_outing(e) for e in plan.entries)
    listed = [entry for entry in plan.entries if entry.line.bullet and entry.clause.days]
    facts = {fact for item in items for fact in ("confirmation", "cost", "location") if getattr(item, fact)}
    return (
        addresses_a_customer(text) + len(facts) > 1
        and not has_more
        and (len(listed) < 3 or bool(_SETTLED.search(text)))
        and not any(set(item.guesses) - {NAME_IS_A_GUESS} for item in items)
    )


def _is_an_outing(entry: PlanEntry) -> bool:
    clause = entry.clause
    if entry.is_a_stay or clause.mode or clause.adds_to_another or role_of(re.split(r"[:|]", clause.gist)[0]):
        return False
    if entry.is_prose and not entry.is_timed:
        return False
    is_listed = entry.line.bullet not in ("", "|") or (clause.times and not clause.times[0].start)
    is_a_stop = re.search(r"(?i)\b(?:airport|station|terminal|class|seats?|your?)\b|\b(?-i:[A-Z]{3})\b", clause.text)
    return not is_a_stop and bool(clause.has("outing") or (is_listed and entry.heading and entry.heading.stands_alone))


def _is_a_form_field(text: str) -> bool:
    """`Name: Ines Varga` or `Guests: 2`, which a booking has and a plan does not."""
    label, *value = re.split(r": | \| ", text, maxsplit=1)
    return bool(value) and role_of(label) in ("other", "opening", "deadline", "clerical") and not clause_of(text).label


def _is_delimited(text: str) -> bool:
    lines = [line for line in text[:5_000].split("\n") if line.strip()][:20]
    counts = [{len(re.findall(rf"{mark}(?! )", line)) for line in lines} for mark in (",", ";", "\t", r"\|")]
    return len(lines) > 1 and any(0 not in found for found in counts)
