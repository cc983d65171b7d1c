"""Reads any file that can be imported. Its content decides the format, not its name."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from trip_designer.errors import UserError
from trip_designer.exchange import trip_json
from trip_designer.exchange.calendars.lines import with_whole_characters
from trip_designer.exchange.calendars.reading import read_calendar
from trip_designer.exchange.confirmations.reading import LONGEST_CONFIRMATION, read_confirmation, with_facts_from
from trip_designer.exchange.documents.mail import is_mail, parts_of_mail
from trip_designer.exchange.documents.pages import parsed_page, text_of_page
from trip_designer.exchange.documents.pdf import is_pdf, text_of_pdf
from trip_designer.exchange.documents.schema_org import read_markup, read_reservations
from trip_designer.exchange.items import FileContents, Item
from trip_designer.exchange.maps.ideas import is_a_map, read_ideas
from trip_designer.exchange.placing.stays import whole_stays
from trip_designer.exchange.sheets.reading import read_sheet
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.exchange.texts import read_text
from trip_designer.exchange.unpacking import check_size, is_archive, is_old_office_file, too_large, unreadable, unzip
from trip_designer.trip.trip import Trip

_OPENING = 4_000
_CALENDAR = re.compile(r"^\W{0,9}BEGIN:V(?:CALENDAR|EVENT) *$", re.IGNORECASE | re.MULTILINE)
_JSON = re.compile(r'\{|/[/*]|\[\s*[\[{"\]]')
_PAGE = re.compile(r"<(?:[!?]|[a-z][a-z\d]*[\s/>])", re.IGNORECASE)
_OUR_EMPTY_EXPORT = re.compile(rb"PRODID:-//Trip Designer|Day,Date,Time,End date|Nothing planned\.")
_MOST_JSON_VALUES = 500_000
_MOST_PDFS = 3
NOTHING_FOUND = "I found no booking with a date, no plan under day headings and no table with a row of column names."


def read_file(data: bytes, contents: FileContents, around: Surroundings) -> FileContents | Trip:
    """The items in the file, or a whole trip from our own JSON."""
    check_size(data, contents.filename)
    if is_pdf(data):
        read_text(text_of_pdf(data, contents.filename), contents, around)
    elif is_archive(data):
        _read_archive(data, contents, around)
    elif is_old_office_file(data):
        read_sheet(data, contents, around)
    elif trip := _read_by_its_opening(data, contents, around):
        return trip
    if not (contents.items or contents.skipped or (around.span and _OUR_EMPTY_EXPORT.search(data[:_OPENING]))):
        raise unreadable(contents.filename, NOTHING_FOUND)
    contents.items = whole_stays(contents.items, around.span)
    return contents


def _read_by_its_opening(data: bytes, contents: FileContents, around: Surroundings) -> Trip | None:
    whole = contents.text(with_whole_characters(data) if b"BEGIN:V" in data[:30] else data)
    text = whole.lstrip()
    if not text:
        raise unreadable(contents.filename, "it is empty.")
    if is_a_map(text[:_OPENING]):
        read_ideas(whole, contents)
    elif _JSON.match(text):
        document = _parsed(whole, contents.filename)
        if isinstance(document, dict) and document.get("format") == trip_json.FORMAT:
            return trip_json.read_json(document, contents.filename)
        read_reservations(document, contents)
        _insist(
            contents, "it is not a trip exported by Trip Designer, a schema.org booking or a GeoJSON list of places."
        )
    elif is_mail(text):
        _read_mail(data if data[:4] == text[:4].encode() else text.encode(), contents, around)
    elif _CALENDAR.search(text[:_OPENING]):
        read_calendar(whole, contents, around)
        if not (around.span and _OUR_EMPTY_EXPORT.search(data[:_OPENING])):
            _insist(contents, "the calendar has no events.")
    elif _PAGE.match(text):
        shown = _read_page(text, contents, around)
        if not contents.items:
            read_text(shown, contents, around)
    else:
        read_text(whole, contents, around)
    return None


def _insist(contents: FileContents, lack: str) -> None:
    if not (contents.items or contents.skipped):
        raise unreadable(contents.filename, lack)


def _read_archive(data: bytes, contents: FileContents, around: Surroundings) -> None:
    """A workbook, a KMZ map, or a zip file from Google Calendar or Google Takeout."""
    members = unzip(data, contents.filename)
    if "word/document.xml" in members or "content.xml" in members:
        raise unreadable(contents.filename, "it is a Word or OpenDocument file. Save it as a PDF, as text or as .xlsx.")
    files = [content for name, content in members.items() if name.lower().endswith((".ics", ".kml", ".gpx", ".csv"))]
    for content in files:
        member = FileContents(contents.filename, items=contents.items, skipped=contents.skipped)
        _read_by_its_opening(content, member, around)
        contents.title, contents.zone = contents.title or member.title, contents.zone or member.zone
    if not files:
        read_sheet(data, contents, around)


def _parsed(text: str, filename: str) -> object:
    if sum(map(text.count, ",[{")) > _MOST_JSON_VALUES:
        raise too_large(filename, f"holds over {_MOST_JSON_VALUES:,} values")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise unreadable(filename, f"its JSON is broken at line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise unreadable(filename, "its JSON is nested too deeply, or has a number that is too long.") from None


def _read_page(page: str, contents: FileContents, around: Surroundings) -> str:
    """Reads its markup, and gives the text that it shows."""
    if (tree := parsed_page(page, contents.filename)) is None:
        return ""
    read_markup(tree, contents)
    shown = text_of_page(tree)
    if contents.items:
        contents.items = with_facts_from(shown, contents.items, around)
    return shown


def _read_mail(data: bytes, contents: FileContents, around: Surroundings) -> None:
    """Markup is exact. Failing that, the text or attachment that reads best is taken, or else an attached calendar."""
    mail, contents.encoding = parts_of_mail(data, contents.filename), None
    texts = [*mail.texts, *(_read_page(page, contents, around) for page in mail.pages)]
    if contents.items:
        return
    for pdf in mail.pdfs[:_MOST_PDFS]:
        with suppress(UserError):
            texts.append(text_of_pdf(pdf, contents.filename))
    by_layout = replace(around, extract=None)
    texts = [f"{mail.heading}\n{text}"[:LONGEST_CONFIRMATION] for text in texts[:10]]
    best, items = max(((text, read_confirmation(text, by_layout)) for text in texts), key=_worth, default=("", []))
    for calendar in mail.calendars:
        read_calendar(FileContents(contents.filename).text(with_whole_characters(calendar)), contents, around)
    if not contents.items or (len(items) >= len(contents.items) and not any(item.guesses for item in items)):
        contents.items = []
        read_text(best, contents, around)
        for text in texts if len(contents.items) == len(items) == 1 else ():  # A short version may lack the terms.
            contents.items = contents.items if text is best else with_facts_from(text, contents.items, around)


def _worth(contents: tuple[str, list[Item]]) -> tuple[int, ...]:
    text, items = contents
    facts = sum(bool(fact) for item in items for fact in (item.confirmation, item.cost, item.location, item.cancel_by))
    return bool(items), not any(item.guesses for item in items), len(items), facts, len(text)
