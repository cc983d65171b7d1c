"""Reads one Markdown or text note: its front matter and its paragraphs."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml
from markdown_it import MarkdownIt

from trip_designer.decoding import decoded
from trip_designer.errors import UserError
from trip_designer.passages.passage import quotable
from trip_designer.sources.html_blocks import Block, blocks

MAX_BYTES = 1_000_000
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:(?:[\w#-]|[ \t]).*\n|\n)*?)\s*(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class NoteFile:
    fields: dict[str, list[str]]
    blocks: list[Block]
    edited: date

    def field(self, name: str) -> str | None:
        return next(iter(self.fields.get(name, ())), None)


def read_note(path: Path) -> NoteFile:
    status = path.stat()
    if status.st_size > MAX_BYTES:
        raise UserError("note_too_large", f"it is over {MAX_BYTES // 1_000_000} MB. Split it into smaller notes")
    text = decoded(path.read_bytes())
    if "\0" in text:
        raise UserError("note_unreadable", "it is not a text file")
    fields: dict[str, list[str]] = {}
    if (front := _FRONT_MATTER.match(text)) and ":" in front[1]:
        fields, text = _fields(front[1]), text[front.end() :]
    return NoteFile(fields, list(quotable(blocks(_MARKDOWN.render(text)))), date.fromtimestamp(status.st_mtime))


def _fields(front_matter: str) -> dict[str, list[str]]:
    try:
        # The base loader keeps every value a string: Norway's `NO` would otherwise be false.
        fields = yaml.load(" ".join(re.split("[\t\xa0]", front_matter)), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise UserError("note_unreadable", "its front matter is not valid. Write lines such as `place: Lisbon`")
    lists = {name.casefold(): value if isinstance(value, list) else [value] for name, value in fields.items()}
    return {name: [value for value in values if value and isinstance(value, str)] for name, values in lists.items()}
