"""Reads HTML as plain paragraphs, each under its trail of headings."""

from html.parser import HTMLParser
from typing import NamedTuple

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {"p", "div", "ul", "ol", "dl", "dt", "dd", "table", "pre", "blockquote"}
_ITEMS = {"li", "tr"}
_SEPARATORS = {"br": " ", "td": ", ", "th": ", "}
_UNSEEN = {"script", "style"}


class Block(NamedTuple):
    headings: tuple[str, ...]
    text: str


def blocks(html: str) -> list[Block]:
    """A list is kept with the line that leads into it, since neither makes sense alone."""
    reader = _BlockParser()
    reader.feed(html)
    reader.close()
    reader.end_block()
    return reader.blocks


class _BlockParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._headings: dict[int, str] = {}
        self._pieces: list[str] = []
        self._in_item = False
        self._in_list = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _ITEMS or tag in _BLOCKS or tag in _HEADINGS:
            self.end_block()
        if tag in _ITEMS:
            self._in_item = True
        self._pieces.append(_SEPARATORS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        if level := _HEADINGS.get(tag):
            above = {higher: text for higher, text in self._headings.items() if higher < level}
            self._headings = above | {level: self._take_text()}
        elif tag in _ITEMS or tag in _BLOCKS:
            self.end_block()
            self._in_item &= tag in ("p", "div")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in _UNSEEN:
            self._pieces.append(data)

    def end_block(self) -> None:
        if not (text := self._take_text()):
            return
        block = Block(tuple(filter(None, self._headings.values())), text)
        last = self.blocks[-1] if self.blocks else None
        if last and last.headings == block.headings and (last.text.endswith(":") or (self._in_item and self._in_list)):
            joint = " " if last.text.endswith((":", ".", "!", "?", ";")) else "; "
            self.blocks[-1] = last._replace(text=last.text + joint + text)
        else:
            self.blocks.append(block)
        self._in_list = self._in_item

    def _take_text(self) -> str:
        text = " ".join("".join(self._pieces).split()).replace(" ,", ",").strip(", ")
        self._pieces.clear()
        return text
