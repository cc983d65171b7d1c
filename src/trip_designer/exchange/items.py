"""What a file says, before it is placed in a trip."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from trip_designer.decoding import encoding_of
from trip_designer.errors import UserError
from trip_designer.exchange.unpacking import text_in, too_large
from trip_designer.geo import Point
from trip_designer.phrases.days import DateSpan
from trip_designer.phrases.errors import PhraseError
from trip_designer.text import printable
from trip_designer.trip.segment import Kind, Mode, Status

ItemKind = Kind | Literal["idea", "todo", "packing", "expense"]
SEGMENT_KINDS = ("activity", "hotel", "transport")
MAX_ITEMS = 20_000
LONGEST_NAME = 200
LONGEST_NOTES = 5_000
_EXTEND_THE_TRIP = "Extend the trip to that day, then paste or import it again."


@dataclass(frozen=True, kw_only=True)
class Item:
    """One event, row or booking.

    An end is a date, a naive wall time, a time in a named zone, or an instant with a bare offset.
    """

    line: int | None = None
    uid: str | None = None
    """What the file calls it, so that a later file can change or cancel it."""
    series: str | None = None
    """The UID of the repeating event that this is one repeat of."""
    sequence: int = 0
    cancelled: bool = False
    replaces: str | None = None
    """The id of the part of the trip that this is a new version of."""
    guesses: tuple[str, ...] = ()
    """A sentence for each thing about it that the file leaves in doubt."""

    kind: ItemKind = "activity"
    kind_stated: bool = False
    """The file says what kind it is, so its name does not decide."""
    name: str
    start: date | None
    end: date | None = None
    """For an all-day activity, the date after its last."""
    ends_by_the_clock: bool = False
    """The file gave the end a time but no date, so it is the first such time after the start."""
    length: timedelta | None = None
    not_before: time | None = None
    """For an item with no time, the start of its part of the day, or the time of the entry above it."""
    all_day: bool = False
    exact_zones: bool = False
    """The named zones are the places' own, not just those of the calendar that the file came from."""

    status: Status = "planned"
    cost: str | None = None
    """As written. It may open with a minus sign, for a refund, or with a count: `2 x €15`."""
    currency: str | None = None
    rates: Mapping[str, Decimal] = field(default_factory=dict, hash=False)
    """The file's own rates for the cost, by the currency that each converts to."""
    confirmation: str | None = None
    notes: str | None = None
    location: str | None = None
    category: str | None = None
    mode: Mode | None = None
    origin: str | None = None
    destination: str | None = None
    point: Point | None = None
    cancel_by: date | None = None
    done: bool = False

    def guessing(self, *guesses: str | None) -> "Item":
        return replace(self, guesses=tuple(dict.fromkeys([*self.guesses, *filter(None, guesses)])))


class Skip(BaseModel):
    """Something in a file that was not imported."""

    name: str
    line: int | None = None
    reason: str


class ItemError(Exception):
    """One item cannot be imported; the rest of the file can."""


@dataclass
class FileContents:
    """What has been read from one file, and what was passed over."""

    filename: str
    encoding: str | None = None
    """As the user gave it, or as it was found."""
    items: list[Item] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)
    unread_columns: list[str] = field(default_factory=list)
    title: str | None = None
    destination: str | None = None
    zone: str | None = None
    provisional_start: date | None = None
    """The date that stands in for Day 1, when the file has only Day numbers."""
    span: DateSpan | None = None
    """The trip's dates, where the file states them."""

    def text(self, data: bytes) -> str:
        self.encoding = self.encoding or encoding_of(data)
        return text_in(data, self.filename, self.encoding)

    def add(self, item: Item) -> None:
        self.items.append(item)
        self.check_count(len(self.items))

    def check_count(self, count: int) -> None:
        if count > MAX_ITEMS:
            raise too_large(self.filename, f"holds over {MAX_ITEMS:,} items, counting repeats")


@contextmanager
def or_skipped(skipped: list[Skip], name: str, line: int | None) -> Iterator[None]:
    """Lists the item with its reason if the block finds a fault in it."""
    try:
        yield
    except (ItemError, PhraseError) as error:
        skipped.append(Skip(name=name, line=line, reason=str(error)))
    except OverflowError:
        skipped.append(Skip(name=name, line=line, reason="Its dates are out of range."))
    except UserError as error:
        if error.code in ("too_large", "ambiguous"):
            raise
        way_on = f" {_EXTEND_THE_TRIP}" if error.code == "outside_trip" else ""
        skipped.append(Skip(name=name, line=line, reason=error.message + way_on))


def split_count(cost: str) -> tuple[int, str]:
    """How many times an amount counts: twice in `2 x €15`, and minus once in `-40`, `€-40` and `(40.00)`."""
    if refund := re.fullmatch(r"([^\d(-]{0,4})(?:[-−–] ?(\D{0,4}\d.*)|\((\D{0,4}\d[^()]*)\))|([\d.,]+\d)-", cost):
        return -1, "".join(refund.groups(""))
    if counted := re.fullmatch(r"(?P<count>\d{1,3}) ?[x×*@] ?(?P<amount>.+)", cost) or re.fullmatch(
        r"(?P<amount>.*[^a-z]) ?[x×*] ?(?P<count>\d{1,3})", cost
    ):
        return int(counted["count"]), counted["amount"].strip()
    return 1, cost


def as_name(text: str | None) -> str | None:
    """One line of printable text, no longer than the tools allow."""
    return " ".join(printable((text or "")[:LONGEST_NOTES]).split())[:LONGEST_NAME] or None


def as_notes(text: str | None) -> str | None:
    return printable(text or "").strip()[:LONGEST_NOTES] or None


def as_point(lat: object, lon: object) -> Point | None:
    try:
        point = Point(float(str(lat).replace(",", ".")), float(str(lon).replace(",", ".")))
    except ValueError:
        return None
    return point if abs(point.lat) <= 90 and abs(point.lon) <= 180 and any(point) else None
