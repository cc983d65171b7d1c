"""A plan's lines without what carried them: mail headers, chat stamps, bullets, hard wraps and table rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from trip_designer.exchange.notes.days import days_in
from trip_designer.exchange.sheets.foreign_dates import in_english
from trip_designer.exchange.words import words
from trip_designer.phrases.calendars import WEEKDAYS

_LONGEST_LINE = 6_000
_PICTURES = re.compile("[\u2300-\u23ff\u2600-\u2707\u2709-\u2793\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d\u20e3]")
_BULLET = re.compile(
    r"(?:(?:[-+•·・↓◯◦▪▫‣–—>→➤▸►✓✔✅☐☑□■●○]+|\*(?!\*|\w[^*]*\*))(?!\d+[.,]\d\d\b ?[€$£]) *|o +|#\d\d? +|(?:Item"
    r"|Stop) \d\d?: +|~ +(?![^~]*~$)"
    r"|\d{1,2}[.)] +(?!\d\d? )"
    r"|[a-z]\) +|[a-z]\. +(?!\d+ ?[ap]m)|(?:[ivx]{2,4}|[IVX]{1,4}|[A-H])[.)] +|\d\.\d\.? +(?=[A-Z][a-z])"
    r"|\d\ufe0f?\u20e3 *)"
    r"(?:\[[ xX!?/>-]\] +)?|\[[ xX]?\] +"
)
_MARKED = re.compile(r"#{1,6} ?\w|#{1,6} |(\*\*?|__?)[^*_]+\1:?$|[^:]{1,40}:\**$|[^a-z]*[A-Z]{3}[^a-z]*$|[=~]{2}")
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s?[APap]\.?[Mm]\.?)?"
_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{2,4})?"
_SENDER = re.compile(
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
_MAIL_HEADER = re.compile(r"\**(from|to|cc|date|sent|subject|reply-to):\**(?: (.*))?", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?:,|\b(?:the|an?|and|at|to|of|on|for|from|with|is|our|we|by))$")
_SHORT_WEEKDAY = "|".join(day[:2] for day in WEEKDAYS)
_FRAMED = re.compile(r"[-=~<>_•·+]+ (.+?) [-=~<>_•·+]+|\[([^\[\]]+)\]|\((.+)\)|[📅📆🗓►■]\ufe0f? *(.+)")
_RUNNING_HEAD = re.compile(r"(?P<words>[^\W\d][^:|\t]*?)(?:\W+(?:[Pp]age )?(?P<page>\d\d?)(?: of \d+)?)?")
_FEWEST_LINES_ON_A_PAGE = 20
_PAGE_BREAK = "-"
_MEALS = {"b": "Breakfast", "l": "Lunch", "d": "Dinner"}
_MARKUP = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?i)^#\+title:", "#"),  # Org mode
        (r"^#\+\w+:.*|^\s*:(?:PROPERTIES|LOGBOOK|END):$", ""),
        (r"^(\s*):(\w+): ", r"\1\2: "),
        (r"^(\*+) (?!.*\*)(?:(?:TODO|DONE|NEXT) )?", lambda stars: "  " * (len(stars[1]) - 1) + "* "),
        (r"^(?:x |\([A-Z]\) )(?=\d)|(?: [+@#][a-z][\w/-]+)*(?: [+#][a-z][\w/-]+)(?: @[a-z]+)*$", ""),  # Tags
        (r"(?<!\w):[a-z][a-z_-]+:(?!\w)|</?(?:aside|details|summary|b|u|mark|span|div)\b[^<>]*>", ""),
        (r"^(\W*\w+: )([\"'])(.*)\2$", r"\1\3"),
        (r" ?(?:\.{4,}|\.{3}(?= ?\d)|…{2,}|(?: \.){3,}|_{4,}(?=.*\w)) ?", " – "),
        (r"^(\s*)(?:Card|List): ", r"\1"),
        (r"^([│| ]*)[├└]─+ (?=\w)", lambda branch: " " * len(branch[1]) + "- "),
        (r"(?i)^(\W*)([bld]): ", lambda meal: f"{meal[1]}{_MEALS[meal[2].lower()]}: "),
        (r"^【(.+?)】 ?(?=.)", r"\1: "),
        (r"^: ", "    "),
        (r"^[^;]+(?:;(?! )[^;]*){2,}$", lambda cells: cells[0].replace(";", " | ")),
        (r"<!--.*?-->", ""),
        (r"^(\W{0,6})[❌🚫✖✗]\ufe0f? *(.+)", r"\1~~\2~~"),
        (r"^\W{0,6}[❓❔].*[^?]$", r"\g<0>?"),
        (r"[│┃║]", "|"),
        (r"(?<=\w) ?(?:※|>>|=>|//|::) ?(?=\w)(?<!://)", " – "),
        (r"[\u2500-\u257f]", "-"),
        (r"(?<=[:–—-] )\(?1[.)] (.*)", lambda numbered: re.sub(r",? \(?[2-9][.)] ", "; ", numbered[1])),
        (
            r"(?:(?<=\d\d)|(?<=[AaPp][Mm])) \(?(?:[ECMP][SD]?T|BST|CES?T|WES?T|JST|AE[SD]T|GMT"
            r"|IST(?= {2}))\b\)?(?<!WEST)",
            "",
        ),
        (
            rf"(?i)^(?:(\d\d?) ({_SHORT_WEEKDAY})$|({_SHORT_WEEKDAY})\.?,? (\d\d?)(?=$|[./:]| [-–]))",
            lambda day: _spelled_out(*filter(None, day.groups())),
        ),
    )
]
"""What editors and apps add to a line, and the plain text that says the same."""
_FOREIGN_DAY = re.compile(
    r"(\W*)([^\W\d][\w-]+\.?,? \d\d?(?:\.|er|º)? (?:de )?[^\W\d]{3,}"  # After its weekday,
    r"|\d\d?\.? (?:de )?[^\W\d]{3,}(?=\W*$))"  # or alone.
)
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
    """A mail's subject and the title in Markdown's front matter become a `#` heading."""
    if front := re.match(r"---\n((?:[\w -]+.*\n){1,20}?)---\n", text):
        title = re.search(r"(?m)^title: (.*)", front[1])
        text = (f"# {title[1]}" if title else "") + "\n" * front[0].count("\n") + text[front.end() :]
    rows = [row[:_LONGEST_LINE].replace("\xa0", " ").replace("\u202f", " ").rstrip() for row in text.split("\n")]
    if any(re.search(r"(?i) wrote:$|forwarded message", row) for row in rows):
        rows = [re.sub(r"^(?:> ?)+", "", row) for row in rows]
    rows = _without_lone_numbers([_plain(row) for row in _without_running_heads(_without_mail_headers(rows))])
    return _unwrapped(list(_lines(rows)), max(map(len, rows)))


def _without_running_heads(rows: list[str]) -> list[str]:
    """A printed page repeats the title, or some other words, beside its number."""
    heads = [_RUNNING_HEAD.fullmatch(row.strip()[:100]) for row in rows]
    titles = {row.strip("# ") for row in rows[:3]}
    first, second = ({head["words"] for head in heads if head and head["page"] == page} for page in "12")
    running = {text for text in titles | (first & second) if " " in text and not days_in(f"{text} 1")}
    return [
        _PAGE_BREAK
        if at > 2 and head and head["words"] in running and (head["page"] or at > _FEWEST_LINES_ON_A_PAGE)
        else row
        for at, (row, head) in enumerate(zip(rows, heads, strict=True))
    ]


def _plain(row: str) -> str:
    for pattern, plain in _MARKUP:
        row = pattern.sub(plain, row)
    heading = _FOREIGN_DAY.match(row)
    return row if not heading or days_in(heading[2]) else heading[1] + in_english(row[heading.end(1) :])


def _spelled_out(*day: str) -> str:
    number, letters = sorted(day)
    return f"{next(name for name in WEEKDAYS if name.startswith(letters.lower()))} {number}"


def _without_lone_numbers(rows: list[str]) -> list[str]:
    """A calendar sets a day's number above its month, and a planner numbers its stops."""
    is_numbered = {"1", "2"} <= set(rows)
    for at, (row, below) in enumerate(pairwise(rows)):
        if len(row) < 3 and row.isdigit():
            if re.fullmatch(r"[A-Za-z, ]{3,20}", below) and any(day.written for day in days_in(f"{row} {below}")):
                rows[at : at + 2] = "", f"{row} {below}"
            elif is_numbered:
                rows[at] = ""
    return rows


def _without_mail_headers(rows: list[str]) -> list[str]:
    """A journey has `From:` and `To:` too, but no subject."""
    for at, row in enumerate(rows):
        if (subject := _MAIL_HEADER.fullmatch(row.strip())) and subject[1].lower() == "subject":
            for near in range(max(at - 5, 0), min(at + 5, len(rows))):
                rows[near] = "" if _MAIL_HEADER.fullmatch(rows[near].strip()) else rows[near]
            rows[at] = "# " + re.sub(r"(?i)^(?:(?:re|fwd?): ?)+", "", subject[2] or "")
    return rows


def _lines(rows: list[str]) -> Iterator[Line]:
    speakers, is_a_chat, follows_a_gap = _speakers(rows), False, True
    for number, (row, below) in enumerate(zip(rows, [*rows[1:], ""], strict=True), 1):
        indent = len(row.expandtabs(4)) - len(row.expandtabs(4).lstrip())
        text = row.strip("\u200e ").lstrip()
        named = _NAME_AND_COLON.match(text) or _NAME_AND_CLOCK.fullmatch(text)
        sender = _SENDER.match(text) or (named if named and named[1] in speakers else None)
        is_a_chat = is_a_chat or bool(sender)
        text = text[sender.end() :] if sender else text
        if not re.search(r"[^\W_]", text) or _STAMP.fullmatch(text) or (number < 4 and _WRITTEN_AT.fullmatch(text)):
            follows_a_gap = (
                follows_a_gap
                or not re.fullmatch(r"[-=|:+ ]+", text)
                or bool(re.fullmatch(r"[-=]{20,}", text) and not below.startswith((" ", "|")))
            )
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
    """With a label in place of a picture, or of the kind that an agent sets in capitals before an entry."""
    if kind := text[:3].isupper() and words("kinds_of_entry", r"(?: {2,}|\t)(?=\D)").match(text):
        return f"{kind[0].strip().title()}: {text[kind.end() :]}"
    if text.startswith("📍") and re.search(_CLOCK, above) and not (above.startswith("📍") or re.search(_CLOCK, text)):
        return f"Where: {text[1:].strip()}"
    text = re.sub(r"^([-*•>] +)?[💡⚠❗ℹ]\ufe0f? *(?!\W*(?i:tip|note))", r"\1Tip: ", text)
    return re.sub(r"^([-*•] +)?[🏨🛏]\ufe0f? *(?!.*(?i:check|stay|hotel:))", r"\1Stay: ", text)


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
        if (line.number in unfinished or line.number in mid_sentence) and len(joined[-1].source) < _LONGEST_LINE:
            joined[-1] = replace(joined[-1], source=f"{joined[-1].source} {line.source}")
        else:
            joined.append(line)
    return joined
