"""A confirmation or a plan that is pasted into chat, read as a file with the same text would be."""

from dataclasses import dataclass, field, replace

from pydantic import Field

from trip_designer.errors import UserError
from trip_designer.exchange.confirmations.extraction import Booking
from trip_designer.exchange.items import SEGMENT_KINDS, as_name
from trip_designer.exchange.notes.outline import NO_DAY, REMARK
from trip_designer.exchange.own_words import own_words_and_paste
from trip_designer.exchange.placing.merging import ALREADY_THERE
from trip_designer.exchange.sheets.dates import DateOrderError
from trip_designer.exchange.surroundings import DateOrder
from trip_designer.exchange.texts import is_surely_pasted, may_be_pasted
from trip_designer.text import at_most, fold
from trip_designer.tools.arguments import Arguments
from trip_designer.tools.call import Call
from trip_designer.tools.refusals import ChoiceError
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.tools.uploads import Upload, extractor, imported
from trip_designer.trip.trip import Trip

_MOST_SKIPS_NAMED = 8
_HARMLESS_SKIPS = (ALREADY_THERE, REMARK, NO_DAY)
_ORDERS = {"Day first": "dmy", "Month first": "mdy"}


@dataclass(frozen=True)
class Pasted:
    call: Call
    """It needs no model, so it gives the same changes now as a proposal and later when that is accepted."""
    sure: bool
    doubts: list[str]
    own_words: str
    """What the traveller wrote before or after the paste."""
    body: str
    unread: dict[str, str] = field(default_factory=dict)
    """Bookings that a model found and the import passed over: each one's name, by a quote that tells it apart."""


class ImportText(Arguments):
    text: str = Field(max_length=100_000)
    bookings: list[Booking] = Field([], description="What a language model found in the text.")
    date_order: DateOrder | None = None


@tool(writes=True, effects=Effect.QUOTES_OUTSIDE_TEXT, hidden=True)
def import_text(args: ImportText, context: Context) -> Outcome:
    """Add, change or cancel what a pasted confirmation or plan says."""
    try:
        outcome = imported(Upload.pasted(args.text, args.date_order), context, lambda _: args.bookings)
    except DateOrderError as error:
        choices = {label: {"date_order": order} for label, order in _ORDERS.items()}
        raise ChoiceError("ambiguous", f"{error.cause} Which comes first?", choices) from None
    skipped = outcome.data["skipped"]
    left_out = [f"Left out {skip['name']}: {skip['reason']}" for skip in skipped]
    lines = at_most(left_out, _MOST_SKIPS_NAMED, "And {} more were left out.")
    return replace(outcome, text="\n\n".join(lines), data={})


def read_pasted(message: str, context: Context, *, model_follows_up: bool = False) -> Pasted | None:
    """`None` for the traveller's own words.

    A paste under a question is only proposed, unless it merely adds and a model will read the question, and can then
    take the additions back.
    """
    if not may_be_pasted(message):
        return None
    own_words, body = own_words_and_paste(message)
    extract, found = extractor(context), list[Booking]()

    def remembered(text: str) -> list[Booking]:
        found[:] = extract(text) if extract else []
        return found

    try:
        outcome = imported(Upload.pasted(message), context, remembered)
    except UserError as error:
        # The call will fail in the same way, and say why. A mail's words must not be taken for a request instead.
        is_pasted = error.code != "invalid_file" or "skipped" in error.details or is_surely_pasted(message)
        return Pasted(_call(message, found), True, [], own_words, body) if is_pasted else None
    doubts = [warning.message for warning in outcome.warnings if warning.code == "guessed"]
    is_whole = all(skip["reason"] in _HARMLESS_SKIPS for skip in outcome.data["skipped"])
    asks_something = message.partition("\n")[0].rstrip().endswith("?")
    only_adds = all(change.action in ("created", "added") for change in outcome.changes)
    may_be_unwanted = asks_something and not (model_follows_up and own_words and only_adds)
    is_sure = not outcome.changes or (is_whole and not doubts and not may_be_unwanted)
    return Pasted(_call(message, found), is_sure, doubts, own_words, body, _unread(found, message, context, outcome))


def is_in_trip(quote: str, trip: Trip | None) -> bool:
    """Whether anything bought has it in its name or as its confirmation code."""
    return any(_has(f"{each.name} {each.confirmation or ''}", quote) for each in (trip.purchases if trip else ()))


def _unread(found: list[Booking], message: str, context: Context, outcome: Outcome) -> dict[str, str]:
    """A text is read as one piece of news, so a cancellation hides a new booking that is pasted with it."""
    skipped = [skip["name"] for skip in outcome.data["skipped"]]
    read = [row for row in outcome.data["rows"] if row["kind"] in SEGMENT_KINDS]
    may_share_a_code = len(found) > len(read) + len(skipped)
    unread = {}
    for booking in found:
        given = (booking.reference, booking.name or booking.destination)
        quotes = [quote for quote in given if quote and _has(message, quote)]
        if not quotes or any(_has(name, quotes[-1]) for name in skipped):
            continue
        for quote in quotes if may_share_a_code else quotes[:1]:
            if not (is_in_trip(quote, context.open_trip) or is_in_trip(quote, outcome.trip)):
                unread[quote] = as_name(quotes[-1]) or booking.kind
                break
    return unread


def _has(text: str, quote: str) -> bool:
    """Codes and flight numbers are spaced in many ways."""
    letters = fold(quote).replace(" ", "")
    return bool(letters) and letters in fold(text).replace(" ", "")


def _call(message: str, found: list[Booking]) -> Call:
    bookings = [booking.model_dump(exclude_none=True) for booking in found]
    return Call(name=import_text.name, arguments={"text": message, "bookings": bookings})
