"""Events from an iCalendar file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, get_args

from trip_designer.exchange.calendars.lines import Component, calendars_in
from trip_designer.exchange.calendars.repeats import Repeats
from trip_designer.exchange.calendars.times import Clocks, read_duration
from trip_designer.exchange.calendars.writing import OURS
from trip_designer.exchange.documents.schema_org import embedded_reservation
from trip_designer.exchange.items import FileContents, Item, ItemError, Skip, as_name, as_notes, as_point, or_skipped
from trip_designer.exchange.markup import is_markup, plain_text
from trip_designer.exchange.recognising import confirmation_in, day_of, recognised
from trip_designer.exchange.surroundings import Surroundings
from trip_designer.trip.segment import Kind, Mode

_CANCELLED = re.compile(r"^(?:cancell?ed|abgesagt|annulé)(?: event)? ?: ?", re.IGNORECASE)
_NOT_EVENTS = {"VTODO": "a to-do", "VJOURNAL": "a journal entry", "VFREEBUSY": "a list of busy times"}
_SAVED_REPEAT = re.compile(r"(.+)/(\d{4}-\d\d-\d\d)#")
_SHOWS_THE_CHECK_OUT_DAY = ("stay at", "hotel reservation")


def read_calendar(text: str, contents: FileContents, around: Surroundings) -> None:
    repeats = Repeats(contents.filename, around.span)
    for calendar in calendars_in(text, contents.filename):
        contents.check_count(len(calendar.children))
        contents.title = contents.title or as_name(calendar.text("X-WR-CALNAME"))
        contents.destination = contents.destination or as_name(calendar.text(f"{OURS}DESTINATION"))
        contents.zone = contents.zone or as_name(calendar.text(f"{OURS}TIMEZONE") or calendar.text("X-WR-TIMEZONE"))
        events = _Events(calendar, repeats, around)
        for part in calendar.children:
            name = as_name(part.text("SUMMARY")) or "Untitled event"
            if part.name in _NOT_EVENTS:
                contents.skipped.append(Skip(name=name, line=part.line, reason=f"It is {_NOT_EVENTS[part.name]}."))
            elif part.name == "VEVENT":
                with or_skipped(contents.skipped, name, part.line):
                    for item in events.items(part, name):
                        contents.add(item)


class _Events:
    def __init__(self, calendar: Component, repeats: Repeats, around: Surroundings) -> None:
        self._calendar, self._repeats, self._trip = calendar, repeats, around.span
        self._series = {event.text("UID") for event in calendar.children if event.all("RRULE") or event.all("RDATE")}
        self._saved_repeats: dict[str, list[date]] = {}
        for segment in around.segments:
            if repeat := _SAVED_REPEAT.match(segment.source_id or ""):
                with suppress(ValueError):
                    self._saved_repeats.setdefault(repeat[1], []).append(date.fromisoformat(repeat[2]))
        self._clocks = Clocks(calendar)
        self._exceptions: dict[str, list[Component]] = {}
        for event in calendar.children:
            if event.all("RECURRENCE-ID"):
                self._exceptions.setdefault(event.text("UID"), []).append(event)

    def items(self, event: Component, name: str) -> Iterator[Item]:
        if not event.closed:
            raise ItemError("It is cut off before END:VEVENT. Download the file again.")
        item = self._described(self._timed(event, name), event)
        if stands_for := self._clocks.first(event, "RECURRENCE-ID"):
            day = _day_beside(stands_for, item.start)
            yield replace(item, uid=_uid_on(item, day))
            if _holds_from_then_on(event) and event.text("UID") not in self._series:
                later = (other for other in self._saved_repeats.get(item.uid or "", ()) if other > day)
                yield from (replace(_repeat(item, other, other - day), series=None) for other in later)
        elif item.start and not item.cancelled and (event.all("RRULE") or event.all("RDATE")):
            yield from self._occurrences(item, item.start, event)
        else:
            yield item

    def _timed(self, event: Component, name: str) -> Item:
        called_off = event.text("STATUS").upper() == "CANCELLED" or self._calendar.text("METHOD").upper() == "CANCEL"
        cancelled = called_off or (bool(_CANCELLED.match(name)) and not event.all(f"{OURS}KIND"))
        start, end = self._clocks.first(event, "DTSTART"), self._clocks.first(event, "DTEND")
        length = read_duration(event.text("DURATION")) if end is None and event.text("DURATION") else None
        if isinstance(start, datetime) and isinstance(end, datetime) and start.tzinfo and not end.tzinfo:
            end = end.replace(tzinfo=start.tzinfo)
        if start and length and length.days:
            end, length = start + length, None
        if start and end and event.text("X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE":
            start, end = _nearest_midnight(start), _nearest_midnight(end)
        return Item(
            line=event.line,
            uid=as_name(event.text("UID")),
            sequence=int(number) if re.fullmatch("[0-9]{1,12}", number := event.text("SEQUENCE")) else 0,
            cancelled=cancelled,
            name=_CANCELLED.sub("", name) or name if cancelled else name,
            start=start,
            end=end,
            length=length,
            all_day=not isinstance(start, datetime),
            location=as_name(event.text("LOCATION").replace("\n", ", ")),
            notes=as_notes(_description(event)),
            point=as_point(*_coordinates(event)),
        )

    def _described(self, item: Item, event: Component) -> Item:
        if event.text(f"{OURS}KIND") in get_args(Kind):
            return _as_exported(item, event)
        booking = embedded_reservation(event.text("X-KDE-KITINERARY-RESERVATION"))
        if booking and booking.kind != "activity":
            own: dict[str, Any] = {"line": item.line, "uid": item.uid, "sequence": item.sequence, "notes": item.notes}
            return replace(booking, **own, cancelled=item.cancelled or booking.cancelled)
        small_print = f"{self._calendar.text('PRODID')[:200]} {item.uid} {(item.notes or '')[:500]}"
        item, confirmation = recognised(item, small_print), confirmation_in(item.notes)
        if item.kind == "hotel":
            item = replace(item, end=self._check_out(item, event))
        if item.kind == "activity" and not confirmation:
            return item
        is_tentative = event.text("STATUS").upper() == "TENTATIVE"
        return replace(item, confirmation=confirmation, status="planned" if is_tentative else "booked")

    def _check_out(self, hotel: Item, event: Component) -> date | None:
        """Booking sites end an all-day stay on its check-out date; Gmail, and people, a day later."""
        if hotel.start is None or hotel.end is None or isinstance(hotel.end, datetime):
            return hotel.end
        last_shown = hotel.end - timedelta(1)
        ends_the_trip = self._trip and last_shown == self._trip.last
        shows_it = ends_the_trip or event.text("SUMMARY").lower().startswith(_SHOWS_THE_CHECK_OUT_DAY)
        return last_shown if shows_it and last_shown > day_of(hotel.start) else hotel.end

    def _occurrences(self, item: Item, start: date, event: Component) -> Iterator[Item]:
        rule, first = event.text("RRULE"), day_of(start)
        days = dict.fromkeys(self._repeats.days(rule, start) if rule else [first], timedelta())
        for extra in self._clocks.every(event, "RDATE"):
            days[_day_beside(extra, start)] = _later_in_the_day(extra, start)
        if not days:
            raise ItemError("None of its repeats falls on a day of the trip.")
        left_out = {_day_beside(when, start) for when in self._clocks.every(event, "EXDATE")}
        changed = self._exceptions.pop(event.text("UID"), [])
        replaced = {
            _day_beside(when, start) for other in changed for when in self._clocks.every(other, "RECURRENCE-ID")
        }
        onwards = {
            _day_beside(when, start): self._described(
                self._timed(other, as_name(other.text("SUMMARY")) or item.name), other
            )
            for other in filter(_holds_from_then_on, changed)
            if (when := self._clocks.first(other, "RECURRENCE-ID"))
        }
        for day in sorted(days.keys() - replaced):
            since = max((changed_on for changed_on in onwards if changed_on < day), default=None)
            repeat = _repeat(onwards[since], day, day - since) if since else _repeat(item, day, day - first + days[day])
            yield replace(repeat, cancelled=repeat.cancelled or day in left_out)


def _holds_from_then_on(exception: Component) -> bool:
    return (exception.all("RECURRENCE-ID")[0].parameter("RANGE") or "").upper() == "THISANDFUTURE"


def _repeat(item: Item, day: date, shift: timedelta) -> Item:
    start, end = (when and when + shift for when in (item.start, item.end))
    return replace(item, uid=_uid_on(item, day), series=item.uid, start=start, end=end)


def _as_exported(item: Item, event: Component) -> Item:
    names = ("kind", "origin", "destination", "confirmation", "cost", "category")
    fields: dict[str, Any] = {name: as_name(event.text(OURS + name.upper())) for name in names}
    fields["mode"] = mode if (mode := event.text(f"{OURS}MODE")) in get_args(Mode) else None
    fields["status"] = "booked" if event.text("STATUS") == "CONFIRMED" else "planned"
    fields["location"] = None if item.location == fields["origin"] else item.location
    lines = (item.notes or "").split("\n")
    own_lines = (f"Cost: {fields['cost']}", f"Confirmation: {fields['confirmation']}")
    fields["notes"] = as_notes("\n".join(line for line in lines if line not in own_lines))
    return replace(item, **fields, kind_stated=True, exact_zones=True)


def _description(event: Component) -> str:
    """Google Calendar writes HTML."""
    text = event.text("DESCRIPTION")
    return plain_text(text) if is_markup(text) and not event.all(f"{OURS}KIND") else text


def _coordinates(event: Component) -> tuple[str, str]:
    text = event.text("GEO") or event.text("X-APPLE-STRUCTURED-LOCATION").removeprefix("geo:")
    lat, _, lon = text.partition(";" if ";" in text else ",")
    return lat, lon


def _uid_on(item: Item, day: date) -> str | None:
    return item.uid and f"{item.uid}/{day}"


def _beside(when: date, start: date | None) -> date:
    """A time on the clocks of the event's start."""
    if isinstance(when, datetime) and isinstance(start, datetime) and when.tzinfo and start.tzinfo:
        return when.astimezone(start.tzinfo)
    return when


def _day_beside(when: date, start: date | None) -> date:
    return day_of(_beside(when, start))


def _later_in_the_day(when: date, start: date) -> timedelta:
    if isinstance(when := _beside(when, start), datetime) and isinstance(start, datetime):
        return datetime.combine(start, when.time()) - start.replace(tzinfo=None)
    return timedelta()


def _nearest_midnight(when: date) -> date:
    return day_of(when + timedelta(hours=12))
