"""Reads any file that can be imported. Its content decides the format, not its name."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from trip_designer.errors import UserError
from trip_designer.exchange import trip_json
from trip_designer.exchange.calendars.lines import with_whole_characters
from trip_designer.exchange.calendars.reading import read_calendar
from trip_designer.exchange.confirmations.reading import LONGEST_CONFIRMATION, read_confirmation
from trip_designer.exchange.documents.mail import is_mail, parts_of_mail
from trip_designer.exchange.documents.pages import parsed_page, text_of_page
from trip_designer.exchange.documents.pdf import is_pdf, text_of_pdf
from trip_designer.exchange.documents.schema_org import read_markup, read_reservations
from trip_designer.exchange.items import Item, Reading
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


def read_file(data: bytes, reading: Reading, around: Surroundings) -> Reading | Trip:
    """The items in the file, or a whole trip from our own JSON."""
    check_size(data, reading.filename)
    if is_pdf(data):
        read_text(text_of_pdf(data, reading.filename), reading, around)
    elif is_archive(data):
        _read_archive(data, reading, around)
    elif is_old_office_file(data):
        read_sheet(data, reading, around)
    elif trip := _read_by_its_opening(data, reading, around):
        return trip
    if not (reading.items or reading.skipped or (around.span and _OUR_EMPTY_EXPORT.search(data[:_OPENING]))):
        raise unreadable(reading.filename, NOTHING_FOUND)
    reading.items = whole_stays(reading.items, around.span)
    return reading


def _read_by_its_opening(data: bytes, reading: Reading, around: Surroundings) -> Trip | None:
    whole = reading.text(with_whole_characters(data) if b"BEGIN:V" in data[:30] else data)
    text = whole.lstrip()
    if not text:
        raise unreadable(reading.filename, "it is empty.")
    if is_a_map(text[:_OPENING]):
        read_ideas(whole, reading)
    elif _JSON.match(text):
        document = _parsed(whole, reading.filename)
        if isinstance(document, dict) and document.get("format") == trip_json.FORMAT:
            return trip_json.read_json(document, reading.filename)
        read_reservations(document, reading)
        _insist(
            reading, "it is not a trip exported by Trip Designer, a schema.org booking or a GeoJSON list of places."
        )
    elif is_mail(text):
        _read_mail(data if data[:4] == text[:4].encode() else text.encode(), reading, around)
    elif _CALENDAR.search(text[:_OPENING]):
        read_calendar(whole, reading, around)
        if not (around.span and _OUR_EMPTY_EXPORT.search(data[:_OPENING])):
            _insist(reading, "the calendar has no events.")
    elif _PAGE.match(text):
        shown = _read_page(text, reading)
        if not reading.items:
            read_text(shown, reading, around)
    else:
        read_text(whole, reading, around)
    return None


def _insist(reading: Reading, lack: str) -> None:
    if not (reading.items or reading.skipped):
        raise unreadable(reading.filename, lack)


def _read_archive(data: bytes, reading: Reading, around: Surroundings) -> None:
    """A workbook, a KMZ map, or a zip file from Google Calendar or Google Takeout."""
    members = unzip(data, reading.filename)
    if "word/document.xml" in members or "content.xml" in members:
        raise unreadable(reading.filename, "it is a Word or OpenDocument file. Save it as a PDF, as text or as .xlsx.")
    files = [content for name, content in members.items() if name.lower().endswith((".ics", ".kml", ".gpx", ".csv"))]
    for content in files:
        member = Reading(reading.filename, items=reading.items, skipped=reading.skipped)
        _read_by_its_opening(content, member, around)
        reading.title, reading.zone = reading.title or member.title, reading.zone or member.zone
    if not files:
        read_sheet(data, reading, around)


def _parsed(text: str, filename: str) -> object:
    if sum(map(text.count, ",[{")) > _MOST_JSON_VALUES:
        raise too_large(filename, f"holds over {_MOST_JSON_VALUES:,} values")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise unreadable(filename, f"its JSON is broken at line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise unreadable(filename, "its JSON is nested too deeply, or has a number that is too long.") from None


def _read_page(page: str, reading: Reading) -> str:
    """Reads its markup, and gives the text that it shows."""
    if (tree := parsed_page(page, reading.filename)) is None:
        return ""
    read_markup(tree, reading)
    return "" if reading.items else text_of_page(tree)


def _read_mail(data: bytes, reading: Reading, around: Surroundings) -> None:
    """Markup is exact. Failing that, the text or attachment that reads best is taken, or else an attached calendar."""
    mail, reading.encoding = parts_of_mail(data, reading.filename), None
    texts = [*mail.texts, *(_read_page(page, reading) for page in mail.pages)]
    if reading.items:
        return
    for pdf in mail.pdfs[:_MOST_PDFS]:
        with suppress(UserError):
            texts.append(text_of_pdf(pdf, reading.filename))
    by_layout = replace(around, extract=None)
    texts = [f"{mail.heading}\n{text}"[:LONGEST_CONFIRMATION] for text in texts[:10]]
    best, items = max(((text, read_confirmation(text, by_layout)) for text in texts), key=_worth, default=("", []))
    for calendar in mail.calendars:
        read_calendar(Reading(reading.filename).text(with_whole_characters(calendar)), reading, around)
    if not reading.items or (len(items) >= len(reading.items) and not any(item.guesses for item in items)):
        reading.items = []
        read_text(best, reading, around)


def _worth(reading: tuple[str, list[Item]]) -> tuple[int, ...]:
    text, items = reading
    facts = sum(bool(fact) for item in items for fact in (item.confirmation, item.cost, item.location, item.cancel_by))
    return bool(items), not any(item.guesses for item in items), len(items), facts, len(text)
