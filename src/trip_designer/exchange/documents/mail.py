"""The parts of a saved mail."""

import re
from dataclasses import dataclass, field
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message

from trip_designer.decoding import decoded
from trip_designer.exchange.documents.pdf import is_pdf
from trip_designer.exchange.unpacking import too_large, unreadable

_HEADER = re.compile(r"^(?:mime-version|content-type|received|return-path|message-id): ", re.IGNORECASE | re.MULTILINE)
_MOST_LINES = 200_000
_MOST_PARTS = 200


@dataclass
class Mail:
    heading: str
    """Its sender, date and subject, as a mail program shows them."""
    texts: list[str] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)
    calendars: list[bytes] = field(default_factory=list)
    pdfs: list[bytes] = field(default_factory=list)


def is_mail(text: str) -> bool:
    """With no MIME headers a mail is plain text, and is read as that."""
    return bool(re.match(r"From |[\w-]+:", text) and _HEADER.search(text[:40_000].partition("\n\n")[0]))


def parts_of_mail(data: bytes, filename: str) -> Mail:
    if data.count(b"\n") > _MOST_LINES or data.lower().count(b"content-type:") > _MOST_PARTS:
        raise too_large(filename, f"has over {_MOST_LINES:,} lines or {_MOST_PARTS} parts")
    message = message_from_bytes(re.sub(rb"(?im)^(content-transfer-encoding: [\w-]{1,20})[ \t]+", rb"\1", data))
    try:
        mail = Mail("".join(f"{name}: {_header(message, name)}\n" for name in ("From", "Date", "Subject")))
        for part in message.walk():
            body = part.get_payload(decode=True)
            if not isinstance(body, bytes):
                continue
            if is_pdf(body):
                mail.pdfs.append(body)
            elif b"BEGIN:VCALENDAR" in body[:30].upper():
                mail.calendars.append(body)
            elif part.get_content_type() in ("text/html", "text/plain"):
                kept = mail.pages if part.get_content_subtype() == "html" else mail.texts
                kept.append(decoded(body, part.get_content_charset()))
    except (LookupError, ValueError, MessageError):
        raise unreadable(filename, "the mail names a character set that I do not know. Paste its text.") from None
    return mail


def _header(message: Message, name: str) -> str:
    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    text = decoded(raw[:1_000].encode(errors="surrogateescape"))
    return " ".join(str(make_header(decode_header(text)) if text.isascii() else text).split())
