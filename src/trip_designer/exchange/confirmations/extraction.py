"""Bookings as a language model finds them. It only quotes: code reads each quote, once it has found it in the text."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from trip_designer.exchange.confirmations.document import Document
from trip_designer.exchange.confirmations.values import Scan
from trip_designer.exchange.items import Item, as_name
from trip_designer.exchange.recognising import day_of
from trip_designer.exchange.sheets.foreign_dates import in_english
from trip_designer.text import fold, listed


class Booking(BaseModel):
    kind: Literal["flight", "train", "bus", "ferry", "taxi", "car", "stay", "table", "ticket"]
    name: str | None = Field(None, description="The hotel, restaurant, event, hire company, or flight or train number")
    start_date: str
    start_time: str | None = None
    end_date: str | None = None
    end_time: str | None = None
    origin: str | None = None
    destination: str | None = None
    address: str | None = None
    reference: str | None = None
    total: str | None = Field(None, description="With its currency")
    cancel_by: str | None = Field(None, description="The last date for a free cancellation")


class Bookings(BaseModel):
    bookings: list[Booking] = Field(max_length=40)


def checked(bookings: Sequence[Booking], own: list[Item], document: Document) -> list[Item]:
    """`own` is the reading by layout. It stands where the model found nothing, and is a second opinion otherwise."""
    found = [item for booking in bookings if (item := _Quotes(booking, document).item())]
    if not found or (own and len(found) < len(bookings)):
        return own
    by_start = {(item.kind, item.start): item for item in own}
    is_disputed = any(not item.guesses for item in own) and by_start.keys() != {(i.kind, i.start) for i in found}
    items, totals = [], set()
    for item in found:
        twin = by_start.get((item.kind, item.start))
        if (item.confirmation, item.cost) in totals:
            item = replace(item, cost=None)
        totals.add((item.confirmation, item.cost))
        if twin:
            gaps = [name for name in ("confirmation", "location", "cancel_by", "end") if not getattr(item, name)]
            gaps += [] if any(other.cost for other in found) else ["cost"]
            item = replace(item, **{name: getattr(twin, name) for name in gaps})
        items.append(item.guessing("The times in the text can be read in more than one way." if is_disputed else None))
    if len(found) < len(bookings):
        items[0] = items[0].guessing("There may be a further booking, whose date I could not find in the text.")
    return items


class _Quotes:
    def __init__(self, booking: Booking, document: Document) -> None:
        self._booking, self._document, self._around = booking, document, document.around
        self._words = f" {fold(document.text)} "
        self._absent: list[str] = []
        self._price_doubt: str | None = None

    def item(self) -> Item | None:
        booking = self._booking
        if (start := self._when(booking.start_date, booking.start_time)) is None:
            return None
        end = self._when(booking.end_date or booking.start_date, booking.end_time)
        name, origin, destination = map(self._text, (booking.name, booking.origin, booking.destination))
        item = Item(
            name=name or booking.kind.capitalize(),
            start=start,
            end=end if booking.end_date or isinstance(end, datetime) else None,
            ends_by_the_clock=not booking.end_date,
            status="booked",
            kind_stated=True,
            location=self._text(booking.address),
            confirmation=self._text(booking.reference),
            cost=self._amount(booking.total),
            cancel_by=self._when(booking.cancel_by, None),
        )
        if booking.kind == "stay":
            item = replace(item, kind="hotel")
        elif booking.kind in ("table", "ticket"):
            item = replace(item, category="food" if booking.kind == "table" else None)
        else:
            way = f"from {origin} to {destination}" if origin and destination and booking.kind != "car" else None
            title = " ".join(
                filter(None, ["Rental car" if booking.kind == "car" else booking.kind.capitalize(), name, way])
            )
            item = replace(
                item,
                kind="transport",
                mode=booking.kind,
                name=as_name(title) or title,
                origin=origin,
                destination=destination,
            )
        absent = listed(f'"{as_name(quote)}"' for quote in dict.fromkeys(self._absent))
        item = item.guessing(self._document.doubts.get(day_of(start)), self._price_doubt)
        return item.guessing(f"Please check {absent}, which I could not find in the text as such." if absent else None)

    def _says(self, quote: str) -> bool:
        return bool(fold(quote)) and f" {fold(quote)} " in self._words

    def _text(self, quote: str | None) -> str | None:
        if quote and self._says(quote):
            return as_name(quote)
        self._absent += [quote] if quote else []
        return None

    def _amount(self, quote: str | None) -> str | None:
        """As the text has it, so that the model cannot change its currency."""
        same = (found.value for found in self._document.amounts if _figures(found.value) == _figures(quote or ""))
        amount = next(same, None)
        if quote and not amount:
            if self._says(quote):  # As in `2 x 39,50 EUR`, which may be each or in all.
                self._price_doubt = f'Please check the price: "{as_name(quote)}" gives no plain total.'
            else:
                self._absent.append(quote)
        return amount

    def _when(self, day_quote: str | None, time_quote: str | None) -> date | None:
        day = self._day(day_quote) if day_quote else None
        quoted = [clock.time for *_, clock in Scan(time_quote or "").times(expected=True)][:1]
        is_there = quoted and (
            any(found.value.time in quoted for found in self._document.times)
            or f" {fold(time_quote or '')} " in self._words
        )
        self._absent += [quote for quote, read in ((day_quote, day), (time_quote, is_there)) if quote and not read]
        return datetime.combine(day, quoted[0]) if day and is_there else day

    def _day(self, quote: str) -> date | None:
        """The text's own reading of the date, which has settled its year and its order. A month may be foreign."""
        span = self._around.span
        for *_, written in Scan(in_english(quote[:80])).dates(expected=True):
            for found in self._document.dates:
                as_written = found.field.text[found.start : found.end]
                is_the_same = (
                    quote.strip() in as_written or as_written in quote
                    if written.either_way
                    else found.value == written.near(found.value)
                )
                if is_the_same and found.value.day in (written.day, written.month):
                    return found.value
            if f" {fold(quote)} " in self._words:
                return written.near(span.first if span else self._around.today)
        return None


def _figures(amount: str) -> str:
    digits = "".join(character for character in amount if character.isdigit() or character in ".,").strip(".,")
    return digits.removesuffix(".00").removesuffix(",00").replace(",", "").replace(".", "")
