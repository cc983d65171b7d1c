"""A web page or an HTML mail as lines of text, with a tab between the cells of a table's row."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from trip_designer.exchange.unpacking import too_large

_MOST_TAGS = 100_000
_MOST_ROWS_UNDER_A_HEADER = 20
_UNSEEN = {"script", "style", "head", "s", "del", "strike"}
_HIDDEN = re.compile(r"display: ?none|line-through", re.IGNORECASE)
_INLINE = {"a", "b", "i", "u", "em", "strong", "span", "font", "small", "big", "sup", "sub", "abbr", "time", "label"}
_SPACED = {"table", "hr", "h1", "h2", "h3", "h4", "p", "ul", "ol", "dl"}
_OPENINGS = {"li": "\n- ", "h1": "\n# ", "h2": "\n## ", "h3": "\n### "}


def parsed_page(page: str, filename: str) -> Any:
    """`None` for a page with no elements."""
    from lxml.etree import LxmlError  # type: ignore[import-untyped]
    from lxml.html import HTMLParser, document_fromstring  # type: ignore[import-untyped]

    if page.count("<") > _MOST_TAGS:
        raise too_large(filename, f"has over {_MOST_TAGS:,} tags")
    try:
        return document_fromstring(page.encode(errors="replace"), HTMLParser(encoding="utf-8"))
    except LxmlError:
        return None


def text_of_page(tree: Any) -> str:
    return "\n".join(_lines(tree))


def _lines(element: Any) -> list[str]:
    text = re.sub(r" *\n *", "\n", "".join(_pieces(element)))
    return re.sub(r"\n+", "\n", text).replace("\f", "").strip("\n ").split("\n")


def _pieces(element: Any) -> Iterator[str]:
    """A form feed holds open the blank line around a paragraph or a table."""
    yield _spaced(element.text, element)
    for child in element:
        if not isinstance(child.tag, str) or child.tag in _UNSEEN or _HIDDEN.search(child.get("style", "")):
            pass
        elif child.tag in _INLINE:
            yield from _pieces(child)
            yield "  " if _is_a_label(child) else ""
        elif child.tag == "tr":
            yield f"\n{_row(child)}\n"
        else:
            edge = "\n\f\n" if child.tag in _SPACED else "\n"
            yield from (_OPENINGS.get(child.tag, "\n"), *_pieces(child), edge)
        yield _spaced(child.tail, element)


def _is_a_label(element: Any) -> bool:
    """It touches what follows it, and only a style sheet holds the two apart."""
    if element.tag not in ("b", "strong", "span", "label", "small"):
        return False
    if element.tail:
        return bool(re.search(r"[^\W\d]{2}$", element.text_content()) and re.match(r"[A-Z\d€£$]", element.tail))
    return element.getnext() is not None


def _spaced(text: str | None, parent: Any) -> str:
    return (text or "").replace("\n\n", "\n\f\n") if parent.tag == "pre" else re.sub(r"\s+", " ", text or "")


def _row(row: Any) -> str:
    """Cells of several lines are blocks that stand side by side, unless they fill the columns under a header."""
    cells = [_lines(cell) for cell in row if cell.tag in ("td", "th")]
    if all(len(cell) == 1 for cell in cells) or (len(cells) > 1 and _is_under_a_header(row, len(cells))):
        return "\t".join(" ".join(filter(None, cell)) for cell in cells)
    return "\n".join(line or "\f" for cell in cells for line in cell)


def _is_under_a_header(row: Any, width: int) -> bool:
    head = row.getparent().getparent().findall("thead/tr") if row.getparent().tag == "tbody" else []
    over = islice(row.itersiblings("tr", preceding=True), _MOST_ROWS_UNDER_A_HEADER)
    return any(len(other.findall("th")) == width for other in (*head, *over))
