"""A plan's lines without their chat stamps, bullets, hard wraps and table rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from trip_designer.exchange.notes.days import days_in
from trip_designer.exchange.notes.rows import LONGEST_ROW, rows_of
from trip_designer.exchange.words import words

_PICTURES = re.compile("[\u2300-\u23ff\u2600-\u2707\u2709-\u2793\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d\u20e3]")
_BULLET = re.compile(
    r"(?:(?:[-+•·・↓◯◦▪▫‣–—>→➤▸►✓✔✅☐☑□■●○]+|\*(?!\*|\w[^*]*\*))(?!\d+[.,]\d\d\b ?[€$£]) *|o +|~ +(?![^~]*~$)"
    r"|\d{1,2}[.)] +(?!\d\d? )|\d\.\d\.? +(?=[A-Z][a-z])|\d\ufe0f?\u20e3 *|#\d\d? +|(?:Item|Stop) \d\d?: +"
    r"|[a-z]\) +|[a-z]\. +(?!\d+ ?[ap]m)|(?:[ivx]{2,4}|[IVX]{1,4}|[A-H])[.)] +)"
    r"(?:\[[ xX!?/>-]\] +)?|\[[ xX]?\] +"
)
_MARKED = re.compile(r"#{1,6} ?\w|#{1,6} |(\*\*?|__?)[^*_]+\1:?$|[^:]{1,40}:\**$|[^a-z]*[A-Z]{3}[^a-z]*$|[=~]{2}")
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s?[APap]\.?[Mm]\.?)?"
_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{2,4})?"
SENDER = re.compile(
    rf"(?:\[(?:{_DATE},? )?{_CLOCK}(?:, {_DATE})?\]|{_DATE},? {_CLOCK} -) [^:]{{1,30}}: "
    rf"|[A-Z][\w ]{{1,20}} [(\[](?:\w+,? )?{_CLOCK}[)\]]: "
)
"""What a messaging app puts before each message that is copied from it."""
_STAMP = re.compile(
    rf"[\w .]{{2,25}}(?:, \[{_DATE},? {_CLOCK}\]| [—-] (?:(?:Today|Yesterday) at|{_DATE},?) {_CLOCK})"
    rf"|(?:Today|Yesterday|Read|Delivered|Edited)(?:,? (?:at )?{_CLOCK})?|On .{{5,120}} wrote:"
    r"|(?i:-* ?(?:begin )?(?:forwarded|original) message.*|\W*page \d+(?: ?(?:of|/) ?\d+)?\W*)"
)
_WRITTEN_AT = re.compile(rf"(?i:(?:last )?(?:edited|updated|created|modified)\b.*)|[\w ,]+ 20\d\d at {_CLOCK}")
_NAME_AND_CLOCK = re.compile(rf"([A-Z][\w.]+(?: [A-Z][\w.]*)?) +\[?{_CLOCK}\]?")
_NAME_AND_COLON = re.compile(r"([A-Za-z]{2,12}(?: [A-Z]\w*)?): (?=\S)")
_UNFINISHED = re.compile(r"(?:,|\b(?:the|an?|and|at|to|of|on|for|from|with|is|our|we|by))$")
_FRAMED = re.compile(r"[-=~<>_•·+]+ (.+?) [-=~<>_•·+]+|\[([^\[\]]+)\]|\(([A-Z].+)\)|[📅📆🗓►■]\ufe0f? *(.+)")
_OPENS_AN_ENTRY = re.compile(r"\W*(?:\d\d?[:.]\d\d ?(?:[ap]m)? ?[-–—A-Z]|[A-Z][\w ]{1,15}:\W)")


@dataclass(frozen=True)
class Line:
    number: int
    source: str
    """As written, less its bullet."""
    indent: int = 0
    bullet: str = ""
    follows_a_gap: bool = False
    is_a_message: bool = False
    """From a chat."""
    is_a_list: bool = False
    """It holds a whole day, so a comma parts two entries."""
    is_a_cell: bool = False
    """From a table, where it can only be an entry or a day."""

    @cached_property
    def text(self) -> str:
        text = re.sub(r"!?\[([^\]]{1,200})\]\([^)]{1,500}\)|\[\[([^\]]{1,200})\]\]", r"\1\2", self.source)
        text = re.sub(r"(?<=\S)\t+(?=\S)", " | ", re.sub(r"^[#=\s]+|[#=\s]+$", "", text))
        text = re.sub(r"\\(.)|\*+|`|'{3}|~~.*?~~|(?<!\w)_+|_+(?!\w)", lambda found: found[1] or "", text)
        return " ".join(text.split()).strip("| ")

    @property
    def level(self) -> int:
        """How many `#` open it."""
        return len(self.source) - len(self.source.lstrip("#"))

    @property
    def is_marked(self) -> bool:
        """It is set like a heading: after `#`, in bold or capitals, or before a colon."""
        return bool(_MARKED.match(self.source))


def lines_of(text: str) -> list[Line]:
    rows = rows_of(text)
    return _unwrapped(list(_lines(rows)), max(map(len, rows)))


def _lines(rows: list[str]) -> Iterator[Line]:
    speakers, is_a_chat, follows_a_gap = _speakers(rows), False, True
    for number, (row, below) in enumerate(zip(rows, [*rows[1:], ""], strict=True), 1):
        indent = len(row.expandtabs(4)) - len(row.expandtabs(4).lstrip())
        text = row.strip("\u200e ").lstrip()
        named = _NAME_AND_COLON.match(text) or _NAME_AND_CLOCK.fullmatch(text)
        sender = SENDER.match(text) or (named if named and named[1] in speakers else None)
        is_a_chat = is_a_chat or bool(sender)
        text = text[sender.end() :] if sender else text
        if not re.search(r"[^\W_]", text) or _STAMP.fullmatch(text) or (number < 4 and _WRITTEN_AT.fullmatch(text)):
            is_a_divider = re.fullmatch(r"[-=]{20,}", text) and not below.startswith((" ", "|"))
            follows_a_gap = follows_a_gap or bool(is_a_divider or not re.fullmatch(r"[-=|:+ ]+", text))
            continue
        text = _as_a_heading(text)
        has_a_picture = bool(_PICTURES.match(text))
        text = _labelled(text, rows[number - 2] if number > 1 else "")
        text = text if _BULLET.match(text) else _PICTURES.sub("", text).strip()
        bullet = _BULLET.match(text)
        mark = bullet[0].strip() if bullet else "•" * (has_a_picture and not _MARKED.match(text))
        text = _PICTURES.sub("", text[bullet.end() :] if bullet else text).strip()
        is_underlined = re.fullmatch(r"={3,}|-{3,}|~{3,}", below.strip()) and abs(len(text) - len(below)) < 5
        text = f"## {text}" if is_underlined and not (mark or re.search(r"^#|\||\S  ", text)) else text
        yield Line(number, text, indent, mark, follows_a_gap, is_a_message=is_a_chat and not mark)
        follows_a_gap = False


def _as_a_heading(text: str) -> str:
    """A day between ornaments, or after a calendar's picture, is a heading."""
    framed = _FRAMED.fullmatch(text)
    inner = next(filter(None, framed.groups())) if framed else ""
    return f"## {inner}" if days_in(inner) and not re.search(rf"{_CLOCK}|\d ?[ap]m", inner) else text


def _labelled(text: str, above: str) -> str:
    """With a label in place of a map pin, or of the kind that an agent sets in capitals before an entry."""
    if kind := text[:3].isupper() and words("kinds_of_entry", r"(?: {2,}|\t)(?=\D)").match(text):
        return f"{kind[0].strip().title()}: {text[kind.end() :]}"
    if text.startswith("📍") and re.search(_CLOCK, above) and not (above.startswith("📍") or re.search(_CLOCK, text)):
        return f"Where: {text[1:].strip()}"
    return text


def _speakers(rows: list[str]) -> set[str]:
    """The names before the messages of a chat that was copied without its stamps."""
    found = [named for row in rows if (named := _NAME_AND_COLON.match(row) or _NAME_AND_CLOCK.fullmatch(row))]
    labels = ("outing", "idle", "continuing", "advice", "staying", "modes", "returning", "sections", "hedge", "lead_in")
    names = {
        name
        for name in {named[1] for named in found}
        if not (
            days_in(name) or re.match(r"(?i)check|[ap]m$", name) or any(words(k).match(f"{name}: ") for k in labels)
        )
    }
    turns = [named for named in found if named[1] in names]
    is_spoken = any(
        named.re is _NAME_AND_CLOCK or words("speech").search(named.string) or "?" in named.string for named in turns
    )
    return names if is_spoken and 1 < len(names) < len(turns) - 1 else set()


def _unwrapped(lines: list[Line], width: int) -> list[Line]:
    """Joins a line to the one above if that was broken for lack of room, as in a mail or a PDF."""

    def is_full(above: Line, line: Line) -> bool:
        reach = above.indent + len(above.bullet) + len(above.source) + len(line.source.partition(" ")[0])
        is_running = not (line.bullet or line.follows_a_gap or line.is_a_message or above.level or line.level)
        is_a_row = re.search(r"\||\t|\S   +\S| [-–—] .* [-–—] ", above.source)
        return is_running and not is_a_row and reach > max(55, min(0.85 * width, 68))

    breaks = [(above, line) for above, line in pairwise(lines) if is_full(above, line)]
    unfinished = {line.number for above, line in breaks if _UNFINISHED.search(above.source)}
    mid_sentence = {
        line.number
        for above, line in breaks
        if (line.source[:1].islower() and not above.source[:1].islower())
        or (
            (unfinished or re.search(r"(?<![ap]\.m)\.$", line.source))
            and not (above.source.endswith((".", "!", "?", ":")) or _OPENS_AN_ENTRY.match(line.source))
            and not (above.source[:1].isdigit() and line.source[:1].isdigit() and not unfinished)
        )
    }
    joined: list[Line] = []
    for line in lines:
        if (line.number in unfinished or line.number in mid_sentence) and len(joined[-1].source) < LONGEST_ROW:
            joined[-1] = replace(joined[-1], source=f"{joined[-1].source} {line.source}")
        else:
            joined.append(line)
    return joined
