"""Reads any file that can be imported. Its content decides the format, not its name."""

import json
import re
from datetime import date
from email import message_from_bytes
from email.message import Message

from trip_designer.exchange import trip_json
from trip_designer.exchange.bookings.schema_org import read_page, read_reservations
from trip_designer.exchange.calendars.reading import read_calendar
from trip_designer.exchange.items import Reading
from trip_designer.exchange.placing.stays import whole_stays
from trip_designer.exchange.sheets.dates import DateOrder
from trip_designer.exchange.sheets.reading import read_sheet
from trip_designer.exchange.unpacking import (
    check_size,
    is_archive,
    is_old_office_file,
    text_in,
    too_large,
    unreadable,
    unzip,
)
from trip_designer.phrases.days import DateSpan
from trip_designer.trip.trip import Trip

_OPENING = 4_000
_CALENDAR = re.compile(r"^\s{0,9}BEGIN:V(?:CALENDAR|EVENT) *$", re.IGNORECASE | re.MULTILINE)
_MAIL_HEADER = re.compile(
    r"^(?:from|received|mime-version|content-type|subject|return-path): ", re.IGNORECASE | re.MULTILINE
)
_JSON = re.compile(r'\{|/[/*]|\[\s*[\[{"\]]')
_MOST_JSON_VALUES = 500_000
_MOST_MAIL_LINES = 200_000
_MOST_MAIL_PARTS = 200
_NO_MARKUP = "it has no schema.org booking markup and no calendar. Import the booking's .ics file, or add it in chat."


def read_file(
    data: bytes, filename: str, today: date, trip: DateSpan | None, order: DateOrder | None
) -> Reading | Trip:
    """The items in the file, or a whole trip from our own JSON."""
    check_size(data, filename)
    if data.startswith(b"%PDF"):
        raise unreadable(filename, "it is a PDF. Import the booking's mail (.eml) or calendar file (.ics) instead.")
    reading = Reading(filename)
    if is_archive(data):
        data = _calendars_packed_in(data, filename) or data
    text = "" if is_archive(data) or is_old_office_file(data) else text_in(data, filename).lstrip()
    opening = text[:_OPENING]
    if _JSON.match(opening):
        document = _parsed(text, filename)
        if isinstance(document, dict) and document.get("format") == trip_json.FORMAT:
            return trip_json.read_json(document, filename)
        read_reservations(document, reading)
        lack = "it is neither a trip exported as JSON by Trip Designer nor a schema.org booking."
    elif (
        re.match(r"From |[\w-]+:", opening)
        and len(_MAIL_HEADER.findall(text[: 10 * _OPENING].partition("\n\n")[0])) > 1
    ):
        _read_mail(data if re.match(rb"[\w-]{2}", data) else text.encode(), reading, trip)
        lack = _NO_MARKUP
    elif _CALENDAR.search(opening):
        read_calendar(data, reading, trip)
        lack = "the calendar has no events."
    elif opening.startswith("<"):
        read_page(text, reading)
        lack = _NO_MARKUP
    else:
        read_sheet(data, reading, today, trip, order)
        lack = "it has no rows below its header."
    is_our_empty_export = trip and re.search(r"PRODID:-//Trip Designer|^Day,Date,Time,End date", opening)
    if not (reading.items or reading.skipped or is_our_empty_export):
        raise unreadable(filename, lack)
    reading.items = whole_stays(reading.items, trip)
    return reading


def _calendars_packed_in(archive: bytes, filename: str) -> bytes:
    """Google Calendar exports a zip file."""
    return b"\n".join(content for name, content in unzip(archive, filename).items() if name.lower().endswith(".ics"))


def _parsed(text: str, filename: str) -> object:
    if sum(map(text.count, ",[{")) > _MOST_JSON_VALUES:
        raise too_large(filename, f"holds over {_MOST_JSON_VALUES:,} values")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise unreadable(filename, f"its JSON is broken at line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise unreadable(filename, "its JSON is nested too deeply, or has a number that is too long.") from None


def _read_mail(data: bytes, reading: Reading, trip: DateSpan | None) -> None:
    """Markup says more than an attached calendar of the same booking, so it is preferred."""
    if data.count(b"\n") > _MOST_MAIL_LINES or data.lower().count(b"content-type:") > _MOST_MAIL_PARTS:
        raise too_large(reading.filename, f"has over {_MOST_MAIL_LINES:,} lines or {_MOST_MAIL_PARTS} parts")
    data = re.sub(rb"(?im)^(content-transfer-encoding: [\w-]{1,20})[ \t]+", rb"\1", data)
    parts = [
        (part, body)
        for part in message_from_bytes(data).walk()
        if isinstance(body := part.get_payload(decode=True), bytes)
    ]
    for part, body in parts:
        if part.get_content_type() == "text/html":
            read_page(_text_of(part, body, reading.filename), reading)
    for part, body in [] if reading.items else parts:
        if body.lstrip(b"\xef\xbb\xbf\r\n ")[:15].upper() == b"BEGIN:VCALENDAR":
            read_calendar(_text_of(part, body, reading.filename).encode(errors="replace"), reading, trip)


def _text_of(part: Message, body: bytes, filename: str) -> str:
    try:
        return body.decode(part.get_content_charset() or "utf-8")
    except (LookupError, ValueError):
        return text_in(body, filename)
