"""Entries that take several plain lines, one of which holds only their time.

That line may stand above the name or below it. A plan keeps to one way, so its blocks are judged together.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from trip_designer.exchange.notes.clauses import clause_of
from trip_designer.exchange.notes.lines import Line
from trip_designer.exchange.words import words
from trip_designer.trip.segment import MEAL_TIMES

_MOST_LINES_ABOVE_A_TIME = 2


def with_blocks_indented(lines: list[Line]) -> Iterator[Line]:
    """Each such entry as one line, with its details indented under it."""
    blocks = [_with_its_venue_apart(block) for block in _with_lists_marked(list(_blocks(lines)))]
    timed = [
        [at for at, line in enumerate(block) if _is_a_time(line)] or [1] * _is_timed_below(block) for block in blocks
    ]
    above = min((places[0] for places in timed if places), default=0)
    is_a_habit = above and sum(len(places) == 1 for places in timed) > 2
    is_led = [_is_led_by_a_time(block) for block in blocks]
    has_led_blocks = any(one and other for one, other in pairwise(is_led))
    for block, places, is_one_led_entry in zip(blocks, timed, is_led, strict=True):
        is_like_the_others = is_a_habit and len(block) == 2 and block[0].follows_a_gap and not block[1].bullet
        if not places and (is_like_the_others or (is_one_led_entry and has_led_blocks)):
            yield block[0]
            yield from (replace(line, indent=block[0].indent + 4, is_a_cell=True) for line in block[1:])
            continue
        if not places or above > _MOST_LINES_ABOVE_A_TIME:
            yield from block
            continue
        is_one_entry = above and len(places) == 1 and block[0].follows_a_gap
        starts = [0] if is_one_entry else [at - above for at in places if at - 1 not in places]
        yield from block[: starts[0]]
        for start, end in pairwise([*starts, len(block)]):
            yield from _entry(block[start:end])


def _with_lists_marked(blocks: list[list[Line]]) -> list[list[Line]]:
    """Where every day has one plain line under its heading, that line lists the whole day."""
    under_days = [
        at + 1 for at, block in enumerate(blocks[:-1]) if _is_a_day(block[0]) and not _is_a_day(blocks[at + 1][0])
    ]
    is_one_line = all(len(blocks[at]) == 1 and not blocks[at][0].bullet for at in under_days)
    if len(under_days) > 1 and is_one_line and all(_is_a_day(blocks[at + 1][0]) for at in under_days[:-1]):
        for at in under_days:
            blocks[at] = [replace(blocks[at][0], is_a_list=True)]
    return blocks


def _with_its_venue_apart(block: list[Line]) -> list[Line]:
    """`**Ceremony**` above `3pm, Town Hall` is one entry, where `**Alfama**` above `3pm Castle` is an area."""
    clauses = [clause_of(line.text) for line in block[:4]]
    is_timed_below = [at for at, clause in enumerate(clauses) if clause.times] == [1] and len(block) < 5
    if not is_timed_below or block[0].bullet or block[1].bullet or clauses[0].days or clauses[0].part:
        return block
    venue = re.fullmatch(r"\0[\0 –-]*?( at|,| [|·@–—-]) ([A-Z].*)", clauses[1].rest)
    is_marked = block[0].is_marked or block[0].text.lower() in MEAL_TIMES
    signs = [is_marked, clauses[0].has("outing") and not clauses[0].has("theme"), venue and venue[1] in (",", " at")]
    if not (venue and sum(map(bool, signs)) > 1 and (is_marked or block[0].follows_a_gap)):
        return block
    clock, place = clauses[1].text[: venue.start(1)], clauses[1].text[venue.start(2) :]
    details = [replace(block[1], source=f"Where: {place}"), *block[2:]]
    return [
        replace(block[0], source=f"{clock} {block[0].text}"),
        *(replace(line, indent=line.indent + 4, is_a_cell=True) for line in details),
    ]


def _is_a_time(line: Line) -> bool:
    clause = clause_of(line.text)
    is_bare = not (
        line.is_a_cell or line.is_a_message or re.search(r"[^\W\d_]", words("around_a_time").sub("", clause.rest))
    )
    return is_bare and bool(clause.times or line.text.lower() == "all day")


def _is_timed_below(block: list[Line]) -> bool:
    """A name, and under it a time with a few facts: `09:30 | 2 hrs | booked`."""
    clauses = [clause_of(line.text) for line in block]
    is_timed = [at for at, clause in enumerate(clauses) if clause.times] == [1] and block[0].follows_a_gap
    return is_timed and block[0].text[:1].isupper() and bool(re.match(r"\0+ ?[|·,(] ?[^A-Z]*$", clauses[1].rest))


def _is_led_by_a_time(block: list[Line]) -> bool:
    """Its first line is, and no other."""
    is_plain = not any(line.bullet or line.is_a_cell or line.level for line in block)
    return is_plain and [at for at, line in enumerate(block) if clause_of(line.text).is_led_by_a_time] == [0]


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    """A day's heading is a block of its own. A time with a gap above it and below it is for what follows."""
    block: list[Line] = []
    for line in lines:
        is_awaited = len(block) == 1 and _is_a_time(block[0])
        is_a_sibling = block and line.bullet and block[0].bullet and line.indent <= block[0].indent
        if block and (
            _is_a_day(line) or _is_a_day(block[0]) or ((line.follows_a_gap or is_a_sibling) and not is_awaited)
        ):
            yield block
            block = []
        block.append(line)
    yield block


def _is_a_day(line: Line) -> bool:
    clause = clause_of(line.text)
    return bool(clause.days and clause.days[0].start < 3 and not clause.times)


def _entry(lines: list[Line]) -> Iterator[Line]:
    first, *details = lines
    if _is_a_time(first) and details and not clause_of(details[0].text).is_led_by_a_time:
        name = details.pop(0).text
        first = replace(
            first, source=f"{first.text} {name}" if clause_of(first.text).times else f"{name} ({first.text})"
        )
    yield first
    for line in details:
        is_its_own = line.bullet and lines[1].bullet and _is_a_time(lines[0]) and line.indent == lines[1].indent
        is_a_cell = line.is_a_cell or not (is_its_own or clause_of(line.text).days)
        yield replace(
            line, indent=first.indent if is_its_own else max(line.indent, first.indent + 4), is_a_cell=is_a_cell
        )
