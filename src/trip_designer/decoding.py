"""The text of a file that a user saved, whatever the editor or the system."""

import json
import re

_WIDE = re.compile(rb"\xff\xfe|(?:\0\0)?\xfe\xff|(?:[\t-~]\0){3}|(?:\0[\t-~]){3}")
"""UTF-16 or UTF-32, by its mark or by the zeros between its first letters."""
_NOT_TEXT = re.compile("\ufeff|\x1b\\[[0-9;]{0,20}m")
"""Byte order marks, and the colour codes of text saved from a terminal."""
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]
_SAMPLE_BYTES = 100_000


def decoded(data: bytes, *, unicode_only: bool = False) -> str:
    """Text with `\\n` line ends, from Unicode in any form or a Windows code page. A bad byte becomes U+FFFD."""
    encoding: str = json.detect_encoding(data) if _WIDE.match(data) else "utf-8"
    if encoding == "utf-8" and not unicode_only and not _is_utf8(data):
        encoding = _code_page(data[:_SAMPLE_BYTES])
    text = _NOT_TEXT.sub("", data.decode(encoding, errors="replace")).rstrip("\0\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _is_utf8(data: bytes) -> bool:
    """A few damaged characters among many sound ones do not make it another encoding."""
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    return 10 * damaged <= len(text) - len(text.encode("ascii", errors="ignore"))


def _code_page(sample: bytes) -> str:
    """Western text has only scattered accents, too few for a detector; other scripts come in runs."""
    if not re.search(rb"[\x80-\xff]{4}", sample):
        return "cp1252"
    from charset_normalizer import from_bytes

    best = from_bytes(sample[: sample.rfind(b"\n") + 1] or sample, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else "cp1252"
