"""A user's file as text or as the members of an archive, within the size limits."""

import codecs
import re
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from trip_designer.errors import UserError

MAX_FILE_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_MEMBERS = 2_000

# UTF-32's little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]
_SAMPLE_BYTES = 100_000
_BINARY_SIGNATURE = 16


def unreadable(filename: str, cause: str) -> UserError:
    return UserError("invalid_file", f"{filename} could not be read: {cause}")


def too_large(filename: str, cause: str) -> UserError:
    return UserError("too_large", f"{filename} {cause}. Split it into smaller files.")


def check_size(data: bytes, filename: str) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(filename, f"is over the limit of {MAX_FILE_BYTES // 2**20} MB")


def decode(data: bytes, filename: str) -> str:
    """Text with `\\n` line ends, from Unicode in any form or from a Windows code page."""
    text = data.decode(_encoding(data), errors="replace").lstrip("\ufeff").rstrip("\0\x1a")
    if re.search("[\0-\x08]", text[:_BINARY_SIGNATURE]):
        raise unreadable(filename, "it is not a text file. Save it as CSV or as an Excel workbook (.xlsx).")
    text = text.replace("\0", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    is_fenced = text.lstrip().startswith("```") or "\n```" in text  # a table pasted from a chat
    return re.sub(r"```\w{0,9}(?=\n|$)", "", text) if is_fenced else text


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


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


def _encoding(data: bytes) -> str:
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), None):
        return marked
    if re.match(rb"(?:[\t-~]\0){3}", data):
        return "utf-16-le"
    if re.match(rb"(?:\0[\t-~]){3}", data):
        return "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return _code_page(data[:_SAMPLE_BYTES])
    return "utf-8"


def _code_page(sample: bytes) -> str:
    """Western text has only scattered accents, too few for a detector; other scripts come in runs."""
    if not re.search(rb"[\x80-\xff]{4}", sample):
        return "cp1252"
    as_utf8 = sample.decode(errors="replace")
    if 10 * as_utf8.count("\ufffd") < sum(not letter.isascii() for letter in as_utf8):
        return "utf-8"
    from charset_normalizer import from_bytes

    best = from_bytes(sample[: sample.rfind(b"\n") + 1] or sample, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else "cp1252"
