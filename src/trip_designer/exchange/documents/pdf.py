"""The text of a PDF, line by line as it stands on the page."""

from collections.abc import Iterator
from contextlib import closing
from threading import Lock
from typing import Any

from trip_designer.exchange.unpacking import too_large, unreadable
from trip_designer.text import printable

MAX_PAGES = 50
_MOST_CHARACTERS = 20_000
"""On one page, which is several times what small print fills it with."""
_POINTS_IN_A_COLUMN = 4
_PDFIUM = Lock()
"""PDFium may be used by one thread at a time."""


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF-")


def text_of_pdf(data: bytes, filename: str) -> str:
    import pypdfium2  # type: ignore[import-untyped]

    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise too_large(filename, f"has over {MAX_PAGES} pages")
            text = "\n\n".join("\n".join(_lines(page.get_textpage(), filename)) for page in document)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise unreadable(
                filename, "the PDF is locked with a password. Open it, and print it to a new PDF."
            ) from None
        raise unreadable(filename, "the PDF is damaged. Download it again.") from None
    if not text.strip():
        raise unreadable(filename, "the PDF has no text, so it is probably a scan. Import the booking's mail instead.")
    return printable(text)


def _lines(page: Any, filename: str) -> Iterator[str]:
    """PDFium puts one space between a table's cells, so the gaps are measured and put back."""
    if page.count_chars() > _MOST_CHARACTERS:
        raise too_large(filename, f"has a page with over {_MOST_CHARACTERS:,} characters")
    rows: list[list[tuple[float, float, float, float, str]]] = []
    for word in sorted(_words(page), key=lambda word: -word[1]):
        if not rows or rows[-1][0][1] - word[1] > 0.4 * word[3]:
            rows.append([])
        rows[-1].append(word)
    for above, row in zip([None, *rows], rows, strict=False):
        if above and above[0][1] - row[0][1] > 2 * row[0][3]:
            yield ""
        line, reached = "", float("-inf")
        for left, _, right, height, text in sorted(row):
            is_a_cell = left - reached > 0.7 * height
            line = (f"{line}  ".ljust(min(int(left / _POINTS_IN_A_COLUMN), 400)) if is_a_cell else f"{line} ") + text
            reached = right
        yield line


def _words(page: Any) -> Iterator[tuple[float, float, float, float, str]]:
    """Each word's left, bottom, right, height and text."""
    from pypdfium2.raw import FPDFText_GetUnicode  # type: ignore[import-untyped]

    letters = [chr(min(FPDFText_GetUnicode(page, at), 0x10FFFF)) for at in range(page.count_chars())]
    start = 0
    for end, letter in enumerate([*letters, " "]):
        if letter.isspace():
            if start < end:
                left, bottom, _, top = page.get_charbox(start, loose=True)
                yield left, bottom, page.get_charbox(end - 1, loose=True)[2], top - bottom, "".join(letters[start:end])
            start = end + 1
