"""One line of a plan: its time, its cost and what is left, which is its name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from trip_designer.exchange.confirmations.values import MASK, Clock, Scan
from trip_designer.exchange.items import SEGMENT_KINDS, Item, ItemError, ItemKind, as_name, as_notes
from trip_designer.exchange.recognising import CONFIRMATION, mode_named, recognised
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.phrases.times import PartOfDay
from trip_designer.trip.segment import MEAL_TIMES, meal_in

PART_OF_THE_DAY = re.compile(r"(?:early |late )?(morning|afternoon|evening|night)\b", re.IGNORECASE)
_OPENING_PART = re.compile(rf"(?:in the )?{PART_OF_THE_DAY.pattern} ?[:,–—-] ?|([AP]M):? ", re.IGNORECASE)
_BOLD_NAME = re.compile(r"\*\*((?:\\.|[^*\\])+)\*\*: (?=\d\d:\d\d|all day|-?\D{0,4}\d)(.*)")
"""As our own export writes an entry. Such a name is whole, whatever figures it holds."""
_BARE_HOUR = re.compile(r"\bat (1[0-2]|[1-9])\b(?![:.,]\d| [A-Z]| ?[ap]m)|^(1[0-2]|[1-9])(?= ?[-–:] [A-Z])")
_BASIS = re.compile(r" ?(?:each|pp|p\.p\.|(?:per|a|/) ?(?:person|head|night))\b", re.IGNORECASE)
_NIGHTS = re.compile(r"(?:for )?\b(\d\d?\d?) nights?\b", re.IGNORECASE)
_A_NIGHT_AT = re.compile(
    r"(?:(?:stay|sleep|overnight)(?:ing)? (?:at|in) |(?:hotel|stay|overnight|sleep|accommodation|lodging): ?)(.+)",
    re.IGNORECASE,
)
_CHECK_IN = re.compile(r"check[- ]?in(?:to)?\b[\s:–—-]*(?:(?:at|to) )?", re.IGNORECASE)
_MARKS = re.compile(
    r"(?<=[,(] )(?:booked|all day|check-in)\b|(?<=\()(?:booked|all day)\b|^all day\b|[-–] booked$", re.IGNORECASE
)
_DETAIL = re.compile(r"(from|to|where|address|location|confirmation|ref|cost|price|notes?): ?(.+)", re.IGNORECASE)
_FIELDS = {
    "from": "origin",
    "to": "destination",
    "where": "location",
    "address": "location",
    "ref": "confirmation",
    "price": "cost",
    "note": "notes",
}
_HOLE = re.compile(
    r"(?i)(?:\b(?:at|from|by|around|about|approx\.?|until|to|dep\w*|arr\w*|leaves|lands|due) |[~@] ?)?\0+"
)
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Entry:
    line: int
    text: str
    indent: int
    is_listed: bool
    part_of_the_day: str | None = None
    is_ticked: bool = False
    is_prose: bool = False
    details: tuple[str, ...] = ()


def plain(markdown: str) -> str:
    text = re.sub(r"\[([^\]]{1,200})\]\([^)]{1,500}\)", r"\1", markdown)
    text = re.sub(r"\\(.)|\*+|`|(?<!\w)_+|_+(?!\w)", lambda found: found[1] or "", text)
    return re.sub(r"^[\s|]+|[\s|]+$", "", text)


def is_on_a_24_hour_clock(texts: Iterable[str]) -> bool:
    return any(re.search(r"(?<![\d:.])(?:0\d|1[3-9]|2[0-3])[:.h]\d\d", text) for text in texts)


def item_of(entry: Entry, kind: ItemKind, day: date | None, around: Surroundings, *, as_written: bool) -> Item:
    if entry.is_prose:
        raise ItemError("It reads as a remark on the day, not as an entry.")
    ours = _BOLD_NAME.fullmatch(entry.text)
    ours = ours if ours and not PART_OF_THE_DAY.fullmatch(ours[1]) else None
    text = plain(ours[2] if ours else entry.text)
    item = Item(line=entry.line, kind=kind, name=as_name(text) or "", start=day, done=entry.is_ticked)
    if kind in (*SEGMENT_KINDS, "expense"):
        item = _facts_in(text, item, plain(ours[1]) if ours else None, entry, as_written=as_written)
    elif due := re.fullmatch(r"(.+?)[,:]? \(?(?:due|by) ([^()]+)\)?", item.name):
        anchor = around.span.first if around.span else around.today
        for *_, written in Scan(due[2]).dates():
            item = replace(item, name=due[1], start=written.near(anchor))
    item = _with_details(item, entry.details)
    if not item.name:
        raise ItemError("It has no name.")
    if item.kind != "activity":
        return item
    if item.origin or item.destination or (ours and re.search(r"\d to \d\d:\d\d.*\(\d+ (?:h|min)", text)):
        return replace(item, kind="transport", mode=mode_named(item.name), kind_stated=True)
    return item if ours else recognised(item)


def _facts_in(text: str, item: Item, name: str | None, entry: Entry, *, as_written: bool) -> Item:
    scan = Scan(re.sub(r" \(\d+ (?:h(?: \d\d)?|min)\)", "", text) if name else text)
    cost, opens_with_one = _cost(scan), bool(re.match(r"\d\d?[.h]\d\d\b|[0-2]\d[0-5][05]\b", text))
    clocks = [clock for *_, clock in scan.times(expected=opens_with_one, dotted=opens_with_one)]
    rest, booked = scan.rest, bool(re.search(r"(?i)(?:[,(–-] ?|^)booked\b", text))
    if not clocks and (hour := _BARE_HOUR.search(rest)):
        clocks, rest, as_written = (
            [Clock(time(int(hour[1] or hour[2])), 0, True)],
            rest.replace(hour[0], MASK, 1),
            False,
        )
    if code := CONFIRMATION.search(rest):
        rest = rest.replace(code[0], MASK)
    nights, part = _NIGHTS.search(rest), _OPENING_PART.match(rest)
    rest = _MARKS.sub(MASK, _NIGHTS.sub(MASK, rest[part.end() :] if part else rest))
    title, _, remark = (name, "", "") if name else _name_in(rest)
    item = replace(
        item,
        name=as_name(title) or "",
        notes=as_notes(remark),
        cost=cost,
        confirmation=code["code"] if code else None,
        status="booked" if booked or code else "planned",
    )
    if item.start is None:
        return item
    day, stay = item.start, _A_NIGHT_AT.fullmatch(item.name)
    half = part and part[2] and {"am": "morning", "pm": "afternoon"}[part[2].lower()]
    times = _times(
        clocks, item.name, half or (part and part[1].lower()) or entry.part_of_the_day, as_written=as_written
    )
    start = datetime.combine(day, times[0]) if times else day
    if stay or (
        nights
        and (name or _CHECK_IN.match(item.name) or recognised(replace(item, end=day + timedelta(2))).kind == "hotel")
    ):
        hotel = stay[1] if stay else _CHECK_IN.sub("", item.name)
        check_out = day + timedelta(int(nights[1]) if nights else 1)
        return replace(item, kind="hotel", name=hotel or "Hotel", start=start if clocks else day, end=check_out)
    if not clocks and re.search(r"(?i)\ball day\b", text):
        return replace(item, all_day=True)
    end = datetime.combine(day + timedelta(clocks[1].days_later), times[1]) if len(times) > 1 else None
    return replace(item, start=start, end=end, ends_by_the_clock=bool(end))


def _cost(scan: Scan) -> str | None:
    """The first amount. A second one in brackets is the same in another currency; any other stays in the name."""
    text, found = scan.rest, list(scan.amounts())
    if not found:
        return None
    start, end, _ = found[0]
    basis, count = _BASIS.match(text, end), re.search(r"\b\d\d? ?[x×] ?$|(?:^|(?<= ))[-−]$", text[:start])
    start, end = count.start() if count else start, basis.end() if basis else end
    kept = len(found) > 1 and not text[end:].startswith(" (")
    scan.rest = text[:start] + MASK * (end - start) + (text if kept else scan.rest)[end:]
    return text[start:end]


def _times(clocks: list[Clock], name: str, part: str | None, *, as_written: bool) -> list[time]:
    """A bare `7:30` is in the half of the day that suits the meal or the heading; with neither, 1-6 are pm."""
    part = part and part.split()[-1].replace("night", "evening")
    near = MEAL_TIMES.get(meal_in(name) or "") or (PartOfDay(part).start if part else None)
    if not clocks:
        return [near] if near and part else []
    times: list[time] = []
    for clock in clocks[:2]:
        hour = clock.time.hour
        is_pm = abs(hour + 12 - near.hour) < abs(hour - near.hour) if near else hour < 7 and not as_written
        is_pm = is_pm or bool(times and not as_written and clock.time < times[0])
        times.append(clock.time.replace(hour=hour + 12) if clock.is_bare and is_pm else clock.time)
    return times


def _name_in(rest: str) -> tuple[str, str, str]:
    """Closes the holes that the values left. What runs on after a long name's first clause is a note."""
    text = re.sub(r"\0(?:[\s,–—-]*\0)*", MASK, _HOLE.sub(MASK, rest))
    text = re.sub(r"\([\s,\0]*\)|(?<=\()[\s,]*\0[\s,]*|[\s,]*\0[\s,]*(?=\))", "", text)
    text = " ".join(re.sub(r"[\s,;:|–—-]*\0[\s,;:|–—-]*", " ", text).split()).strip(" ,;:|–—-.").replace(" | ", ", ")
    clause = re.search(r"\. | [-–—] |; |: ", text[10:]) if len(text) > _LONGEST_NAME else None
    return (text[: clause.start() + 10], "", text[clause.end() + 10 :]) if clause else (text, "", "")


def _with_details(item: Item, details: Iterable[str]) -> Item:
    for detail in details:
        found = _DETAIL.fullmatch(detail)
        name, text = (_FIELDS.get(found[1].lower(), found[1].lower()), found[2]) if found else ("notes", detail)
        value = as_notes("\n".join([item.notes or "", text])) if name == "notes" else as_name(text)
        item = replace(item, **{name: value})  # type: ignore[arg-type]
    return item
