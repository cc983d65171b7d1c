"""One line of a plan: its time, its cost and what is left, which is its name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from trip_designer.exchange.confirmations.values import MASK, Clock, Scan
from trip_designer.exchange.items import SEGMENT_KINDS, Item, ItemError, ItemKind, as_name, as_notes
from trip_designer.exchange.recognising import CONFIRMATION, mode_named, recognised
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.phrases.quantities import read_minutes
from trip_designer.phrases.times import PartOfDay
from trip_designer.trip.segment import MEAL_TIMES, meal_in

PART_OF_THE_DAY = re.compile(r"(?:early |late )?(morning|afternoon|evening|night)\b", re.IGNORECASE)
OPENING_PART = re.compile(rf"(?:in the )?{PART_OF_THE_DAY.pattern} ?[:,–—-] ?|([AP]M):? ", re.IGNORECASE)
_BOLD_NAME = re.compile(r"\*\*((?:\\.|[^*\\])+)\*\*: (?=\d\d:\d\d|all day|-?\D{0,4}\d)(.*)")
"""As our own export writes an entry. Such a name is whole, whatever figures it holds."""
BARE_HOUR = re.compile(
    r"(?:\bat|@|\b(?:around|about|from|by)(?= \d\d?(?:ish)?(?:$|[,;)]| [(–—-]\D)))"
    r" (1[0-2]|[1-9])(?:ish)?\b(?![:.,]\d| [A-Z]| ?[ap]m)"
    r"|^(1[0-2]|[1-9])(?= ?[-–:] [A-Z]| (?i:breakfast|lunch|dinner)\b)"
)
_LOOSE_CLOCK = re.compile(r"^([01]?\d|2[0-3])h(?= \w)|(?<=[a-z] )([01]?\d|2[0-3])[.h]([0-5][05])(?=$|,| [(\0])")
"""`9h Versailles` and `Louvre 9.30`, which could also be a length and a price."""
_LEFT_OVER = re.compile(r"(?<![\w.,:])(?:\d\d?[.:h]\d\d|\d\d? ?(?:[ap]m|ish|o['’]?clock)|half (?:past )?\d\d?)\b")
_CLOSING_PART = re.compile(rf" in the {PART_OF_THE_DAY.pattern}$", re.IGNORECASE)
_BASIS = re.compile(r" ?(?:each|pp|p\.p\.|(?:per|a|/) ?(?:person|head|night))\b", re.IGNORECASE)
_HEADS = re.compile(r" (?:for|[x×]) ?(\d\d?)(?: people)?(?=$|[,;)])")
_NIGHTS = re.compile(r"(?:for )?\b(\d\d?\d?) nights?\b", re.IGNORECASE)
A_NIGHT_AT = re.compile(
    r"(?:(?:stay|sleep|overnight)(?:ing)? (?:at|in) |(?:hotel|stay|overnight|sleep|accommodation|lodging): ?)(.+)",
    re.IGNORECASE,
)
_CHECK_IN = re.compile(r"check[- ]?in(?:to)?\b[\s:–—-]*(?:(?:at|to) )?", re.IGNORECASE)
_MARKS = re.compile(
    r"(?<=[,(] )(?:booked|all day|check-in)\b|(?<=\()(?:booked|all day)\b|^(?:all day|tb[acd])\b|all day$|[-–] booked$"
    r"|(?<=\0 )(?:pre)?paid$|(?<=[|,–-] )free$|(?<=\()free(?=\))",
    re.IGNORECASE,
)
DETAIL = re.compile(
    r"(?:booking )?(from|to|where|address|location|confirmation|ref|reference|cost|price|notes?): ?(.+)", re.IGNORECASE
)
_REMARK = re.compile(
    r"(?:free|nothing|no plans|tb[acd])(?: yet)?|nothing (?:planned|booked)\b.*|page \d+(?: ?(?:of|/) ?\d+)?"
    r"|(?:\w+ )?(?:sub)?total(?: so far| cost| spent| for [\w ]+)?\W+(?:[a-z]{3} ?)?\d[\d.,]*\W*\w{0,5}"
    r"|sent from my .*|(?:tips?|weather|budget|reminder|remember|nb):.*|(?:don['’]?t forget|remember to) .*",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"~~.*~~|.*(?:\(|[-–—] )cancell?ed\)?", re.IGNORECASE)
_AN_IDEA = re.compile(r"(?:maybe|idea|optional|backup|if (?:there['’]s |we have )?time): ?(.+)", re.IGNORECASE)
_PRICE_RANGE = re.compile(r"[$€£¥]\d[\d.,]*[-–][$€£¥]?\d+(?:[.,]\d+)?(?![\d:])")
_UNTIL = re.compile(r"[-–—→>]|\b(?:to|until|till?|arr\w*|lands?|ends?|finish\w*)\b", re.IGNORECASE)
_HOURS = re.compile(
    r"(?: ?\(|, | [-–—] )((?:it )?(?:open|opens|clos(?:es|ed|ing)|shuts|last (?:entry|admission)|doors|be there)\b"
    r"[^(),\d]{0,15}\d[^(),]{0,20})\)?",
    re.IGNORECASE,
)
"""A time at which the entry neither starts nor ends: `(closes 7pm)`."""
_FIELDS = {
    "from": "origin",
    "to": "destination",
    "where": "location",
    "address": "location",
    "ref": "confirmation",
    "reference": "confirmation",
    "price": "cost",
    "note": "notes",
}
_HOLE = re.compile(
    r"(?i)(?:\b(?:at|from|by|around|about|approx\.?|until|to|dep\w*|arr\w*|leaves?|lands|due) |[~@] ?)?\0+"
)
_LENGTH = re.compile(r" ?\((\d{1,2}(?:\.5)? ?(?:h|hrs?|hours?)(?: ?\d\d)?|\d{1,3} ?mins?)\)")
_MAY_BE_AT_DAWN = re.compile(r"(?i)\b(?:flight|fly|land|airport|taxi|transfer|train|bus|ferry|wake|sunrise|balloon)")
_HALVES = {"am": "morning", "pm": "afternoon"}
_EDGES = " ,;:|–—-."
_LONGEST_NAME = 80


@dataclass(frozen=True)
class PlanEntry:
    line: int
    text: str
    indent: int
    is_listed: bool
    part_of_the_day: str | None = None
    is_ticked: bool = False
    is_a_subheading: bool = False
    is_prose: bool = False
    heads_others: bool = False
    details: tuple[str, ...] = ()


def plain(markdown: str) -> str:
    text = re.sub(r"\[([^\]]{1,200})\]\([^)]{1,500}\)|\[\[([^\]]{1,200})\]\]", r"\1\2", markdown)
    text = re.sub(r"\\(.)|\*+|`|(?<!\w)_+|_+(?!\w)", lambda found: found[1] or "", text)
    return re.sub(r"^[\s|]+|[\s|]+$", "", text)


def is_on_a_24_hour_clock(texts: Iterable[str]) -> bool:
    return any(re.search(r"(?<![\d:.])(?:0\d|1[3-9]|2[0-3])[:.h]\d\d", text) for text in texts)


def item_of(entry: PlanEntry, kind: ItemKind, day: date | None, around: Surroundings, *, as_written: bool) -> Item:
    _check_is_an_entry(entry)
    if kind == "activity" and (idea := _AN_IDEA.fullmatch(plain(entry.text))):
        return item_of(replace(entry, text=idea[1]), "idea", None, around, as_written=as_written)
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
    return item if ours else recognised(item.guessing(_doubt_about_name(item)))


def _check_is_an_entry(entry: PlanEntry) -> None:
    if entry.is_prose or _REMARK.fullmatch(plain(entry.text)):
        raise ItemError("It reads as a remark on the day, not as an entry.")
    if entry.heads_others:
        raise ItemError("It reads as a heading for the entries below it.")
    if _STRUCK_OUT.fullmatch(entry.text):
        raise ItemError("It is struck out." if "~" in entry.text else "It is cancelled.")


def _doubt_about_name(item: Item) -> str | None:
    """A name may still hold a time or a date that was not read as one."""
    is_timed = isinstance(item.start, datetime)
    hour = re.search(r"(?<= )(?:1[0-2]|[1-9])$", item.name) if meal_in(item.name) and not is_timed else None
    if figure := _LEFT_OVER.search(item.name) or hour:
        return f'"{figure[0]}" may be a time, but was left in the name.'
    for start, end, _ in Scan(item.name).dates():
        return f'"{item.name[start:end]}" may be its date, but was left in the name.'
    return None


def _facts_in(text: str, item: Item, whole_name: str | None, entry: PlanEntry, *, as_written: bool) -> Item:
    scan = Scan(_PRICE_RANGE.sub(MASK, _HOURS.sub("", _LENGTH.sub("", text))))
    cost, opens_with_one = _cost(scan), bool(re.match(r"\d\d?[.h]\d\d\b|[0-2]\d[0-5][05]\b", text))
    found = list(scan.times(expected=opens_with_one, dotted=opens_with_one))
    clocks, rest = [clock for *_, clock in found], scan.rest
    if not clocks and (hour := BARE_HOUR.search(rest)):
        clocks, rest = [Clock(time(int(hour[1] or hour[2])), 0, True)], rest.replace(hour[0], MASK, 1)
    doubt = None
    if not clocks and (loose := _LOOSE_CLOCK.search(rest)):
        clocks = [Clock(time(int(loose[1] or loose[2]), int(loose[3] or 0)), 0, len(loose[2] or "") == 1)]
        rest = rest.replace(loose[0], MASK, 1)
        is_plain = int(loose[1]) > 6 if loose[1] else bool(cost)
        doubt = None if is_plain else f'"{loose[0]}" was read as its time.'
    closing = _CLOSING_PART.search(rest)
    rest = rest[: closing.start()] if closing else rest
    code, nights, part = CONFIRMATION.search(rest), _NIGHTS.search(rest), OPENING_PART.match(rest)
    rest = _MARKS.sub(MASK, _NIGHTS.sub(MASK, CONFIRMATION.sub(MASK, rest[part.end() if part else 0 :])))
    name, remark = (whole_name, "") if whole_name else _name_in(rest, entry.text)
    item = replace(
        item,
        name=as_name(name) or "",
        notes=as_notes("\n".join([remark, *_HOURS.findall(text), *_PRICE_RANGE.findall(text)])),
        cost=cost,
        confirmation=code["code"] if code else None,
        status="booked" if code or re.search(r"(?i)(?:[,(–-] ?|^)booked\b", text) else "planned",
    ).guessing(doubt)
    part = part or closing
    if (day := item.start) is None:
        return item
    part_name = (part[1] or _HALVES[part[2].lower()] if part else entry.part_of_the_day or "").lower()
    earliest = PartOfDay(part_name.split()[-1].replace("night", "evening")).start if part_name else None
    near = MEAL_TIMES.get(meal_in(name) or "") or earliest
    times = _times(clocks, near, as_written=as_written and bool(_MAY_BE_AT_DAWN.search(name)))
    item = replace(item, start=datetime.combine(day, times[0])) if times else replace(item, not_before=earliest)
    if stay := _as_a_stay(item, day, int(nights[1]) if nights else None, is_certain=bool(whole_name)):
        return stay
    if len(times) > 1:
        end = datetime.combine(day + timedelta(clocks[1].days_later), times[1])
        is_a_span = _UNTIL.search(scan.rest, found[0][1], found[1][0]) or _MAY_BE_AT_DAWN.search(name)
        doubt = None if is_a_span else f"It has two times, and {end:%H:%M} was taken for its end."
        return replace(item, end=end, ends_by_the_clock=True).guessing(doubt)
    length = _LENGTH.search(text)
    is_all_day = not times and bool(re.search(r"(?i)\ball day\b", text))
    return replace(item, all_day=is_all_day, length=timedelta(minutes=read_minutes(length[1])) if length else None)


def _as_a_stay(item: Item, day: date, nights: int | None, *, is_certain: bool) -> Item | None:
    """`Stay at Casa Azul` is one night, which joins the next if that names it too."""
    night = A_NIGHT_AT.fullmatch(item.name)
    is_lodging = (
        is_certain or _CHECK_IN.match(item.name) or recognised(replace(item, end=day + timedelta(2))).kind == "hotel"
    )
    if not (night or (nights and is_lodging)):
        return None
    name = item.name if is_certain else night[1] if night else _CHECK_IN.sub("", item.name)
    return replace(item, kind="hotel", name=name or "Hotel", end=day + timedelta(nights or 1), not_before=None)


def _cost(scan: Scan) -> str | None:
    """The first amount. A second one in brackets is the same in another currency; any other stays in the name."""
    text, found = scan.rest, list(scan.amounts())
    if not found:
        return None
    start, end, _ = found[0]
    basis, count = _BASIS.match(text, end), re.search(r"\b\d\d? ?[x×] ?$|(?:^|(?<= ))[-−]$", text[:start])
    heads = _HEADS.match(text, basis.end()) if basis and "night" not in basis[0] else None
    start, end = count.start() if count else start, basis.end() if basis else end
    cost, end = (f"{heads[1]} x {text[start:end]}", heads.end()) if heads else (text[start:end], end)
    kept = len(found) > 1 and not text[end:].startswith(" (")
    scan.rest = text[:start] + MASK * (end - start) + (text if kept else scan.rest)[end:]
    return cost


def _times(clocks: list[Clock], near: time | None, *, as_written: bool) -> list[time]:
    """A bare `7:30` is in the half of the day that is `near` its meal or heading; with neither, 1-6 are pm."""
    times: list[time] = []
    for clock in clocks[:2]:
        hour = clock.time.hour
        is_pm = abs(hour + 12 - near.hour) < abs(hour - near.hour) if near else hour < 7 and not as_written
        is_pm = is_pm or bool(times and not as_written and clock.time < times[0])
        times.append(clock.time.replace(hour=hour + 12) if clock.is_bare and is_pm and hour < 12 else clock.time)
    return times


def _name_in(rest: str, markdown: str) -> tuple[str, str]:
    """Closes the holes that the values left. What follows a name in bold, or a name's first clause, is a note."""
    text = re.sub(r"\0(?:[\s,–—-]*\0)*", MASK, _HOLE.sub(MASK, rest))
    text = re.sub(r"\([\s,\0]*\)|(?<=\()[\s,]*\0[\s,]*|[\s,]*\0[\s,]*(?=\))|\.{3,}", "", text)
    text = re.sub(r"[\s,;|–—-]*\0[\s,;:|–—-]*", lambda hole: ", " if "," in hole[0] else " ", text)
    text = " ".join(text.split()).strip(_EDGES).replace(" | ", ", ")
    bold = next(
        (words for words in re.findall(r"\*\*([^*]+)\*\*", markdown) if text.startswith(words.strip(_EDGES))), ""
    )
    if (name := bold.strip(_EDGES)) and meal_in(name) != name.lower() and not A_NIGHT_AT.fullmatch(f"{name}: x"):
        return name, text[len(name) :].lstrip(_EDGES)
    joint = r"\. | [-–—] |; |: " if len(text) > _LONGEST_NAME else r" [-–—] (?=[a-z]+ )|(?<=[a-z]{4})\. (?=[A-Z])"
    clause = re.compile(joint).search(text, 10)
    return (text[: clause.start()], text[clause.end() :]) if clause else (text, "")


def _with_details(item: Item, details: Iterable[str]) -> Item:
    for detail in details:
        found = DETAIL.fullmatch(detail)
        name, text = (_FIELDS.get(found[1].lower(), found[1].lower()), found[2]) if found else ("notes", detail)
        value = as_notes("\n".join([item.notes or "", text])) if name == "notes" else as_name(text)
        item = replace(item, **{name: value})  # type: ignore[arg-type]
    return item
