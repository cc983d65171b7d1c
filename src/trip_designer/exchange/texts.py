"""Tells what a plain text is, a table, a plan or a confirmation, and reads it as that."""

import re
from collections.abc import Callable

from trip_designer.errors import UserError
from trip_designer.exchange.confirmations.reading import (
    LONGEST_CONFIRMATION,
    addresses_a_customer,
    gives_a_reference,
    is_a_reference,
    read_confirmation,
)
from trip_designer.exchange.confirmations.vocabulary import role_of
from trip_designer.exchange.items import FileContents
from trip_designer.exchange.notes.entries import DETAIL, PlanEntry
from trip_designer.exchange.notes.reading import WrittenPlan
from trip_designer.exchange.sheets.reading import read_sheet, text_around_table
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.exchange.unpacking import too_large

_MOST_LINES = 50_000
_LABELLED_LINE = re.compile(r"(?m)^[\W]{0,6}[^\W\d][^\n:]{1,30}:(?!\d\d)[ \t]*\S")
_CLOCK_OR_CODE = re.compile(r"\d:\d\d|\b(?=[A-Z]*\d)[A-Z\d]{6,}\b|(?i:check-?out:)")
_FIRST_PERSON_ORDER = re.compile(
    r"(?im)^\W*(?:(?:day \d+|\w+day)\W+)?(?:please |can you |could you )?(?:move"
    r"|remove|delete|cancel|change|swap|undo|rename|add|put)\b"
    r"(?! (?:this|these|it|the following|to|by|before|for free|free|up to|until|your|booking|or)\b)"
)


def read_text(text: str, contents: FileContents, around: Surroundings) -> None:
    outside = text_around_table(text)
    if outside is not None and not _is_a_confirmation(outside[:LONGEST_CONFIRMATION]):
        try:
            read_sheet(text, contents, around)
            return
        except UserError as error:  # A voucher may be a table, with its reference in a column.
            if error.code != "invalid_file" or not gives_a_reference(text[:LONGEST_CONFIRMATION]):
                raise
            contents.skipped.clear()
    if text.count("\n") > _MOST_LINES:
        raise too_large(contents.filename, f"has over {_MOST_LINES:,} lines of text")
    plan = WrittenPlan(text)
    is_a_plan = _is_a_plan(plan, text)
    if not is_a_plan:
        if len(text) > LONGEST_CONFIRMATION:
            raise too_large(contents.filename, f"is no table or plan, and has over {LONGEST_CONFIRMATION:,} characters")
        is_plain = _is_a_confirmation(text) or len(_LABELLED_LINE.findall(text)) > 2
        items = read_confirmation(text, around) if is_plain or not _is_delimited(text) else []
        doubt = None if is_plain else "The text has no booking reference, and does not read like a confirmation."
        contents.items += [item.guessing(doubt) for item in items]
    if is_a_plan or (plan.days and not contents.items):
        plan.read_into(contents, around)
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
    if len(lines) < 3 and addresses_a_customer(message):
        return not re.search(r"(?i)\b(?:I|my)\b|\?", message) or gives_a_reference(message)
    if len(lines) == 1:
        return len(_LABELLED_LINE.findall(re.sub(r"[.,;|] ", "\n", message))) > 2 and gives_a_reference(message)
    if _is_a_confirmation(message) and len(lines) > 2:
        return addresses_a_customer(message) or not _FIRST_PERSON_ORDER.search("\n".join(lines[:2]))
    if _FIRST_PERSON_ORDER.search(message):
        return False
    return (
        _is_a_plan(WrittenPlan(message), message)
        or text_around_table(message) is not None
        or (len(_LABELLED_LINE.findall(message)) > 2 and bool(_CLOCK_OR_CODE.search(message)))
    )


def _is_a_confirmation(text: str) -> bool:
    return addresses_a_customer(text) or gives_a_reference(text)


def _is_a_plan(plan: WrittenPlan, text: str) -> bool:
    """A ticket has dates as headings too. It does not number its days, and its reference has a line to itself."""
    opening = text[:LONGEST_CONFIRMATION]
    if plan.has_day_numbers or not plan.days:
        return bool(plan.days) or (bool(plan.lists) and not _is_a_confirmation(opening))
    if _is_a_confirmation("\n".join(plan.preamble)[:LONGEST_CONFIRMATION]):
        return not gives_a_reference(opening) and _has_bullets(plan) and len(plan.days) > 1
    if any(map(is_a_reference, opening.split("\n"))):
        return _has_bullets(plan) and len(plan.days) > 1
    if len(plan.days) == 1 and not _has_bullets(plan) and sum(map(_is_a_form_field, plan.days[0].entries)) > 1:
        return False
    is_a_timetable = (
        len(plan.days) > 1 and not addresses_a_customer(opening) and _most(plan, lambda entry: entry.text[:1].isdigit())
    )
    return _has_bullets(plan) or is_a_timetable or not _is_a_confirmation(opening)


def _is_a_form_field(entry: PlanEntry) -> bool:
    """`Name: Ines Varga` or `Guests: 2`, which a booking has and a plan does not."""
    label, colon, _ = entry.text.partition(": ")
    return bool(colon) and role_of(label) in ("other", "opening", "deadline") and not DETAIL.match(entry.text)


def _has_bullets(plan: WrittenPlan) -> bool:
    return _most(plan, lambda entry: entry.is_listed)


def _most(plan: WrittenPlan, holds: Callable[[PlanEntry], bool]) -> bool:
    entries = [entry for day in plan.days for entry in day.entries]
    return 2 * sum(map(holds, entries)) >= len(entries)


def _is_delimited(text: str) -> bool:
    lines = [line for line in text[:5_000].split("\n") if line.strip()][:20]
    counts = [{len(re.findall(rf"{mark}(?! )", line)) for line in lines} for mark in (",", ";", "\t", r"\|")]
    return len(lines) > 1 and any(0 not in found for found in counts)
