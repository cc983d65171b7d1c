"""The text of a file that a user saved, whatever the editor or the system."""

from io import BytesIO, TextIOWrapper

import chardet

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_WINDOWS = (*(f"cp{page}" for page in (*range(1250, 1257), 874, 932, 949, 950)), "gb18030")


def encoding_of(data: bytes) -> str:
    """Unicode or a Windows code page, which are what editors and spreadsheets save."""
    if _is_plain_utf8(data):  # Nearly every file is, and the detector's tables take 27 MB.
        return "utf-8-sig"
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=UNICODE + _WINDOWS, compat_names=False)
    return found["encoding"] or "utf-8"


def decoded(data: bytes, encoding: str | None = None) -> str:
    """Text with `\\n` line ends. A byte that its encoding does not have becomes U+FFFD."""
    return TextIOWrapper(BytesIO(data), encoding or encoding_of(data), errors="replace").read()


def _is_plain_utf8(data: bytes) -> bool:
    """UTF-16 and UTF-32 with no byte order mark can pass for it, but for their NULs."""
    try:
        return "\0" not in data.decode()
    except UnicodeDecodeError:
        return False
