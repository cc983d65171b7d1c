"""A plan's rows without what carried them: front matter, mail headers, page furniture and an editor's markup.

A row that is taken out stays as an empty one, so that each keeps its number.
"""

import re
from functools import cache
from itertools import pairwise

from trip_designer.exchange.notes.days import days_in
from trip_designer.exchange.sheets.foreign_dates import in_english
from trip_designer.exchange.words import words
from trip_designer.phrases.calendars import WEEKDAYS
from trip_designer.resources import document

LONGEST_ROW = 6_000
_FEWEST_ROWS_ON_A_PAGE = 20
_PAGE_BREAK = "-"
"""Unlike an empty row, it parts no entries."""
_MAIL_HEADER = re.compile(r"\**(from|to|cc|date|sent|subject|reply-to):\**(?: (.*))?", re.IGNORECASE)
_RUNNING_HEAD = re.compile(r"(?P<words>[^\W\d][^:|\t]*?)(?:\W+(?:[Pp]age )?(?P<page>\d\d?)(?: of \d+)?)?")
_WEEKDAYS = {day[:2]: day for day in WEEKDAYS}
_SHORT_DAY = re.compile(r"(?i)^(?:(\d\d?) ({0})$|({0})\.?,? (\d\d?)(?=$|[./:]| [-–]))".format("|".join(_WEEKDAYS)))
_FOREIGN_DAY = re.compile(
    r"(\W*)([^\W\d][\w-]+\.?,? \d\d?(?:\.|er|º)? (?:de )?[^\W\d]{3,}"  # After its weekday,
    r"|\d\d?\.? (?:de )?[^\W\d]{3,}(?=\W*$))"  # or alone.
)
_NUMBERED_ON_ONE_ROW = re.compile(r"(?<=[:–—-] )\(?1[.)] (.*)")


def rows_of(text: str) -> list[str]:
    """A mail's subject and the title in Markdown's front matter become a `#` heading."""
    if front := re.match(r"---\n((?:[\w -]+.*\n){1,20}?)---\n", text):
        title = re.search(r"(?m)^title: (.*)", front[1])
        text = (f"# {title[1]}" if title else "") + "\n" * front[0].count("\n") + text[front.end() :]
    rows = [row[:LONGEST_ROW].replace("\xa0", " ").replace("\u202f", " ").rstrip() for row in text.split("\n")]
    if any(re.search(r"(?i) wrote:$|forwarded message", row) for row in rows):
        rows = [re.sub(r"^(?:> ?)+", "", row) for row in rows]
    return _without_lone_numbers([_plain(row) for row in _without_running_heads(_without_mail_headers(rows))])


def _without_mail_headers(rows: list[str]) -> list[str]:
    """A journey has `From:` and `To:` too, but no subject."""
    for at, row in enumerate(rows):
        if (subject := _MAIL_HEADER.fullmatch(row.strip())) and subject[1].lower() == "subject":
            for near in range(max(at - 5, 0), min(at + 5, len(rows))):
                rows[near] = "" if _MAIL_HEADER.fullmatch(rows[near].strip()) else rows[near]
            rows[at] = "# " + re.sub(r"(?i)^(?:(?:re|fwd?): ?)+", "", subject[2] or "")
    return rows


def _without_running_heads(rows: list[str]) -> list[str]:
    """A printed page repeats the title, or some other words, beside its number. `Surf lesson 2` is no such thing."""
    heads = {at: head for at, row in enumerate(rows) if at > 2 and (head := _RUNNING_HEAD.fullmatch(row.strip()[:100]))}
    first, second = ({head["words"] for head in heads.values() if head["page"] == page} for page in "12")
    numbered = {text for text in first & second if text.count(" ") > 1 and not words("outing").search(text)}
    running = {
        text for text in {row.strip("# ") for row in rows[:3]} | numbered if " " in text and not days_in(f"{text} 1")
    }
    for at, head in heads.items():
        if head["words"] in running and (head["page"] or at > _FEWEST_ROWS_ON_A_PAGE):
            rows[at] = _PAGE_BREAK
    return rows


@cache
def _markup() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), plain) for pattern, plain in document("markup.yaml")]


def _plain(row: str) -> str:
    for pattern, plain in _markup():
        row = pattern.sub(plain, row)
    row = _NUMBERED_ON_ONE_ROW.sub(lambda entries: re.sub(r",? \(?[2-9][.)] ", "; ", entries[1]), row)
    row = _SHORT_DAY.sub(lambda day: f"{_WEEKDAYS[(day[2] or day[3]).lower()]} {day[1] or day[4]}", row)
    heading = _FOREIGN_DAY.match(row)
    return row if not heading or days_in(heading[2]) else heading[1] + in_english(row[heading.end(1) :])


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
