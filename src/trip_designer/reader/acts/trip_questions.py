"""Questions about the trip as a whole, each answered in a sentence or two."""

from datetime import date, timedelta

from trip_designer.reader.interpreter import Interpreter, act
from trip_designer.reader.references import going_to, starts_at
from trip_designer.reader.request import Request
from trip_designer.reader.words import meaning
from trip_designer.text import counted, fold, listed
from trip_designer.trip import settling, wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.to_book import to_book
from trip_designer.trip.trip import Trip
from trip_designer.trip.whereabouts import Whereabouts

_MOST_SAID = 20


def _days(request: Request, reader: Interpreter) -> list[date]:
    return [day for said in request.all("day", "segday", "stretch") for day in reader.dates(said)]


@act
def ask_bed(request: Request, reader: Interpreter) -> None:
    trip = reader.trip
    hotels = [segment for segment in trip.segments if segment.kind == "hotel"]
    nights = _days(request, reader)
    if nights == [trip.end_date] and "last" in request.text:  # The last night is the one before the last day.
        nights = [trip.end_date - timedelta(1)]
    for night in nights:
        when, beds = wording.short_date(night), [hotel for hotel in hotels if hotel.start.day <= night < hotel.end.day]
        where = f"you sleep at {listed(bed.name for bed in beds)}" if beds else "you have no bed yet"
        reader.answer(f"On the night of {when} {where}.", *beds)
    if not nights:
        hotels = (going_to(request.joined("dest"), hotels) or hotels)[:_MOST_SAID]
        stays = " ".join(f"{wording.line(trip, hotel)}." for hotel in hotels)
        reader.answer(stays or "No place to stay is in the trip yet.", *hotels)
        if stays and not request.has("dest") and (to_find := beds_to_find(trip)):
            reader.answer(f"You have no bed yet for {listed(to_find)}.")


def beds_to_find(trip: Trip) -> list[str]:
    links = (link for link in to_book(trip) if link.nights)
    return [f"{link.town} ({wording.date_range(link.date, link.date + timedelta(link.nights or 0))})" for link in links]


@act
def ask_owed(request: Request, reader: Interpreter) -> None:
    trip = reader.trip
    debts = [f"{debtor} owes {creditor} {trip.money(amount)}" for debtor, creditor, amount in settling.settle_up(trip)]
    if any(purchase.paid_by for purchase in trip.purchases):
        reader.answer(f"{listed(debts)}." if debts else "Everyone is even.")
    else:
        reader.answer("No cost has a payer yet.")


@act
def ask_next(request: Request, reader: Interpreter) -> None:
    now = reader.now
    if coming := next((segment for segment in reader.trip.segments if segment.start.local >= now), None):
        reader.answer(f"Next is {wording.line(reader.trip, coming)}.", coming)
    else:
        reader.answer("Nothing more is planned.")


@act
def ask_free(request: Request, reader: Interpreter) -> None:
    trip, part = reader.trip, request.first("time")
    then = f" ({part})" if part else ""

    def plans(day: date) -> list[Segment]:
        during = [s for s in trip.starting_on(day) if not part or s.all_day or starts_at(s, part)]
        return [segment for segment in during if segment.kind != "hotel"]

    for day in (days := _days(request, reader)):
        taken = listed(f"{segment.name} at {segment.start.clock:%H:%M}" for segment in plans(day))
        reader.answer(f"{wording.trip_day(trip, day)}{then} {f'has {taken}' if taken else 'is free'}.", *plans(day))
    if not days:
        free = [wording.trip_day(trip, day) for day in trip.dates if not plans(day)]
        reader.answer(f"Free{then}: {listed(free[:_MOST_SAID])}." if free else f"Every day has something on{then}.")


@act
def ask_list(request: Request, reader: Interpreter) -> None:
    wanted = meaning("list", request.joined("list") or request.text)
    for name, title in wording.LIST_TITLES.items():
        items = [item for item in reader.trip.lists if item.list == name]
        if wanted == name or (wanted is None and items):
            left = [f"{i.text} (by {wording.short_date(i.due)})" if i.due else i.text for i in items if not i.done]
            reader.answer(f"{title}: {listed(left) or 'nothing'}.")
            if done := [item.text for item in items if item.done]:
                reader.answer(f"Done already: {listed(done)}.")
    if not reader.answers:
        reader.answer("Your lists are empty.")


@act
def ask_trip(request: Request, reader: Interpreter) -> None:
    trip = reader.trip
    if days := _days(request, reader):
        reader.answer(f"That is {listed((wording.trip_day(trip, day) for day in days), 'or')}.")
        return
    reader.answer(f"{wording.trip_line(trip)}.")
    if (ahead := (trip.start_date - reader.scene.today).days) > 0:
        reader.answer(f"It starts in {counted(ahead, 'day')}.")


@act
def ask_route(request: Request, reader: Interpreter) -> None:
    trip, town = reader.trip, fold(request.joined("dest") or "")
    for day in (days := _days(request, reader)):
        towns = ", then ".join(area.town for area in Whereabouts(trip).areas_on(day))
        reader.answer(f"On {wording.trip_day(trip, day)} you are in {towns or trip.destination}.")
    if not days:
        for stop, first, last in [stay for stay in trip.stays if fold(stay.stop.town) == town] or trip.stays:
            reader.answer(f"{stop.town}: {wording.date_range(first, last)}, {counted(stop.nights, 'night')}.")
    if not reader.answers:
        reader.answer(f"The whole trip is in {trip.destination}: {counted(trip.nights, 'night')}.")


@act
def ask_brief(request: Request, reader: Interpreter) -> None:
    facts = [f"{label}: {words}" for label, words in wording.brief(reader.trip.brief).items()]
    reader.answer(f"{'; '.join([counted(reader.trip.travelers, 'traveller'), *facts])}.")
    if not facts:
        reader.answer("Tell me who is going and what you like, and I will plan for that.")
