"""A user's file as text or as the members of an archive, within the size limits."""

import re
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from trip_designer.decoding import decoded
from trip_designer.errors import UserError
from trip_designer.text import printable

MAX_FILE_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_MEMBERS = 2_000

_BINARY_SIGNATURE = 32
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyphei|II\*\0|MM\0\*", re.DOTALL)


def unreadable(filename: str, cause: str) -> UserError:
    return UserError("invalid_file", f"{filename} could not be read: {cause}")


def too_large(filename: str, cause: str) -> UserError:
    return UserError("too_large", f"{filename} {cause}. Split it into smaller files.")


def check_size(data: bytes, filename: str) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(filename, f"is over the limit of {MAX_FILE_BYTES // 2**20} MB")


def text_in(data: bytes, filename: str, encoding: str | None = None) -> str:
    text = decoded(data, encoding)
    if re.search("[\0-\x08\x1a]", text[:_BINARY_SIGNATURE]):
        what = "a picture, and I cannot read the text in one" if _PICTURE.match(data) else "not in a format that I read"
        raise unreadable(filename, f"it is {what}. Import a mail, a PDF, text, a calendar or a spreadsheet.")
    text = printable(text)
    is_fenced = text.lstrip().startswith("```") or text.rstrip().endswith("\n```")  # As copied from a chat.
    return re.sub(r"(?m)^```\w{0,9}$", "", text) if is_fenced else text


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def is_old_office_file(data: bytes) -> bool:
    return data.startswith(b"\xd0\xcf\x11\xe0")


def unzip(data: bytes, filename: str) -> dict[str, bytes]:
    """No member is inflated past the size it declares, and the declared sizes are capped."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise too_large(filename, f"unpacks to over {MAX_UNPACKED_BYTES // 2**20} MB or {MAX_MEMBERS:,} parts")
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise unreadable(filename, "it is compressed in an unusual way. Save it again.")
            return {member.filename: archive.open(member).read(member.file_size) for member in members}
    except (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error) as error:
        raise unreadable(filename, "it is damaged or has a password. Save it again, without one.") from error
