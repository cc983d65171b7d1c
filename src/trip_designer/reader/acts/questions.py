"""Questions about the trip and its places, each answered in a sentence or two from what is saved."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from trip_designer.geo import Point
from trip_designer.phrases.hours import OpeningHours
from trip_designer.places.place import Place
from trip_designer.reader.acts.adding import recommended
from trip_designer.reader.acts.changing import local_now
from trip_designer.reader.interpreter import Interpreter, act
from trip_designer.reader.references import NotFoundError, Purchase, named, of_kind, points, purchases_meant, starts_at
from trip_designer.reader.request import Request, UnclearError
from trip_designer.reader.words import meaning
from trip_designer.text import counted, fold, listed
from trip_designer.tools.locating import known_place
from trip_designer.trip import settling, wording
from trip_designer.trip.segment import Segment
from trip_designer.trip.whereabouts import Whereabouts

_MOST_SAID = 6
_EARLY_BY = {"flight": 120, "ferry": 30, "train": 20, "bus": 20}
"""Minutes to be there before it leaves; ten for anything else."""
_USUAL_RIDE = {"flight": 60}


def _asked_about(request: Request, reader: Interpreter) -> list[Purchase]:
    request.rename("day", "segday")
    cue = request.joined("start", "end", "back")
    phrase = request.joined("seg", "name")
    if not phrase and cue and not request.has("segday"):  # "When do we land?"
        journeys = [s for s in reader.trip.segments if s.kind == "transport"]
        found: list[Segment] = of_kind(cue, reader.trip.segments) or (journeys if meaning("leg", cue) else [])
        if leg := meaning("leg", cue) if found and found[0].kind == "transport" and not request.has("dest") else None:
            found = found[-1:] if leg == "last" else [s for s in found if s.end.day >= reader.scene.today][:1] or found
        if not found and (meaning("mode", cue) or meaning("kind", cue)):
            raise UnclearError(f"No {meaning('mode', cue) or 'hotel'} is in the trip yet.")
        return _going_to(request, [*found]) or purchases_meant(None, request, reader)
    if not phrase and request.has("dest"):
        return _going_to(request, [s for s in reader.trip.segments if s.kind == "transport"], strictly=True)
    return _going_to(request, purchases_meant(phrase, request, reader))[:_MOST_SAID]


def _going_to(request: Request, found: list[Purchase], *, strictly: bool = False) -> list[Purchase]:
    town = request.joined("dest")
    there = [
        p
        for p in found
        if isinstance(p, Segment) and fold(town or "") in fold(f"{p.destination} {p.location} {p.name}")
    ]
    if strictly and not there:
        raise NotFoundError(town)
    return [*there] if town and there else found


def _segments(request: Request, reader: Interpreter) -> list[Segment]:
    return [purchase for purchase in _asked_about(request, reader) if isinstance(purchase, Segment)]


@act
def ask_when(request: Request, reader: Interpreter) -> None:
    for s in _segments(request, reader):
        start, end = (f"{wording.trip_day(reader.trip, m.day)} at {m.clock:%H:%M}" for m in (s.start, s.end))
        asks_end = request.has("end") or "out" in fold(request.joined("seg") or "").replace("check", " ").split()
        if s.kind == "hotel":
            text = f"You check out of {s.name} on {end}." if asks_end else f"You check in at {s.name} on {start}."
            text += "" if asks_end or request.has("start") else f" Check-out is on {end}."
        elif s.kind == "transport":
            text = f"{s.name} arrives on {end}." if asks_end else f"{s.name} leaves on {start}."
        elif s.all_day:
            text = f"{s.name} takes all of {wording.trip_day(reader.trip, s.start.day)}."
        else:
            text = f"{s.name} ends on {end}." if asks_end else f"{s.name} is on {start}."
        reader.answer(text, s)


@act
def ask_where(request: Request, reader: Interpreter) -> None:
    for s in _segments(request, reader):
        where = f"leaves from {s.origin}" if s.origin else f"is at {s.location}" if s.location else None
        pin = f" It is pinned on the map at {s.point.lat:.4f}, {s.point.lon:.4f}." if s.point else ""
        reader.answer(f"{s.name} {where}." if where else f"No address is saved for {s.name}.{pin}", s)


@act
def ask_length(request: Request, reader: Interpreter) -> None:
    for s in _segments(request, reader):
        length = (
            counted(s.nights, "night") if s.kind == "hotel" else "all day" if s.all_day else wording.duration(s.length)
        )
        reader.answer(f"{s.name}: {length}.", s)


@act
def ask_booking(request: Request, reader: Interpreter) -> None:
    if not request.has("seg", "name", "segday"):
        own = [segment for segment in reader.trip.segments if not segment.suggested]
        for status, heading in (("planned", "Not booked yet"), ("booked", "Booked")):
            names = list(dict.fromkeys(segment.name for segment in own if segment.status == status))
            reader.answer(f"{heading}: {listed(names[:20]) or 'nothing'}{' and more' * (len(names) > 20)}.")
        return
    for p in _asked_about(request, reader):
        status = (
            "is saved" if not isinstance(p, Segment) else "is booked" if p.status == "booked" else "is not booked yet"
        )
        code = f"Its confirmation is {p.confirmation}." if p.confirmation else "No confirmation is saved."
        payer = f" {p.paid_by} paid." if p.paid_by else ""
        reader.answer(f"{p.name} {status}.{payer} {code}{f' Notes: {p.notes}' if p.notes else ''}", p)


@act
def ask_bed(request: Request, reader: Interpreter) -> None:
    trip, said = reader.trip, next(iter(request.all("day", "stretch")), None)
    hotels = [segment for segment in trip.segments if segment.kind == "hotel"]
    if said is None:
        for hotel in _going_to(request, [*hotels])[:_MOST_SAID]:
            reader.answer(f"{wording.line(trip, hotel)}.", hotel)
        return None if hotels else reader.answer("No place to stay is in the trip yet.")
    for day in reader.dates(said):
        day = min(day, trip.end_date - timedelta(1)) if "last" in said else day
        night = f"the night of {wording.short_date(day)}"
        beds = [hotel for hotel in hotels if hotel.start.day <= day < hotel.end.day]
        names = listed(hotel.name for hotel in beds)
        reader.answer(f"On {night} you sleep at {names}." if beds else f"You have no bed for {night}.", *beds)
    return None


@act
def ask_cost(request: Request, reader: Interpreter) -> None:
    trip, phrase = reader.trip, request.joined("seg", "name")
    if phrase is None and (day := request.one("day", "segday")):
        for each in reader.dates(day):
            things = [segment for segment in trip.starting_on(each) if segment.kind != "hotel"]
            reader.answer(f"{wording.trip_day(trip, each)} comes to {trip.sum_of(things)}, without the bed.")
    elif phrase is None or fold(phrase) in ("trip", "budget", "holiday", "everything"):
        reader.answer(wording.spending(trip))
    else:
        found: Sequence[Purchase] = of_kind(phrase, trip.segments, whole=True)
        found = found if found and not request.slots[1:] else _asked_about(request, reader)
        priced = [purchase for purchase in found if purchase.cost]
        if not priced:
            reader.answer(f"No cost is saved for {listed(p.name for p in found[:_MOST_SAID])}.", *found)
        elif len(priced) == 1:
            basis = wording.basis(priced[0])
            reader.answer(
                f"{priced[0].name} costs {wording.cost(trip, priced[0])}{f' ({basis})' * bool(basis)}.", *priced
            )
        else:
            each_one = listed(f"{p.name} {wording.cost(trip, p)}" for p in priced[:_MOST_SAID])
            reader.answer(
                f"{trip.sum_of(priced)} in all: {each_one}{' and more' * (len(priced) > _MOST_SAID)}.", *priced
            )


@act
def ask_owed(request: Request, reader: Interpreter) -> None:
    trip = reader.trip
    debts = [f"{debtor} owes {creditor} {trip.money(amount)}" for debtor, creditor, amount in settling.settle_up(trip)]
    has_payers = any(purchase.paid_by for purchase in trip.purchases)
    reader.answer(f"{listed(debts)}." if debts else "Everyone is even." if has_payers else "No cost has a payer yet.")


@act
def ask_next(request: Request, reader: Interpreter) -> None:
    coming = next((segment for segment in reader.trip.segments if segment.start.local >= local_now(reader)), None)
    if coming is None:
        return reader.answer("Nothing more is planned.")
    return reader.answer(f"Next is {wording.line(reader.trip, coming)}.", coming)


@act
def ask_free(request: Request, reader: Interpreter) -> None:
    trip, part = reader.trip, next(iter(request.all("time")), None)
    busy = {day: [s for s in segments if s.kind != "hotel"] for day, segments in trip.by_day().items()}
    busy = {day: [s for s in segments if not part or _is_on_at(s, part)] for day, segments in busy.items()}
    for day in (day for said in request.all("day") for day in reader.dates(said)):
        taken = listed(f"{s.name} at {s.start.clock:%H:%M}" for s in busy.get(day, []))
        when = f"{wording.trip_day(trip, day)}{f' ({part})' if part else ''}"
        reader.answer(f"{when} has {taken}." if taken else f"{when} is free.", *busy.get(day, []))
    if not request.has("day"):
        free = [wording.trip_day(trip, day) for day in trip.dates if not busy[day]]
        reader.answer(
            f"Free{f' ({part})' if part else ''}: {listed(free[:20])}." if free else "Every day has something on."
        )


def _is_on_at(segment: Segment, phrase: str) -> bool:
    return segment.all_day or starts_at(segment, phrase)


@act
def ask_leave(request: Request, reader: Interpreter) -> None:
    trip, phrase = reader.trip, request.joined("seg", "name", "dest") or ""
    journeys = of_kind(phrase.replace("station", "train"), trip.segments, whole=True)
    found = [s for s in journeys if s is not Whereabouts(trip).outbound or len(journeys) == 1] or _segments(
        request, reader
    )
    s = next((each for each in found if each.start.day >= reader.scene.today), found[-1])
    earlier = [o for o in trip.segments if o.point and o.start.instant < s.start.instant and o.end.day >= s.start.day]
    start = earlier[-1].point if earlier else None
    ride = (
        reader.kit.travel.distance(start, s.point).minutes if start and s.point else _USUAL_RIDE.get(s.mode or "", 30)
    )
    early = _EARLY_BY.get(s.mode or "", 10)
    leave = s.start.local - timedelta(minutes=ride + early)
    allowing = f"{wording.duration(timedelta(minutes=ride))} to get there (an estimate)"
    reader.answer(
        f"Leave by about {leave:%H:%M} on {wording.short_date(leave.date())}. {s.name} is at {s.start.clock:%H:%M}, "
        f"and that allows {allowing} and {wording.duration(timedelta(minutes=early))} in hand.",
        s,
    )


@act
def ask_distance(request: Request, reader: Interpreter) -> None:
    names = [*request.all("origin", "anchor"), *request.all("dest", "seg", "name")]
    (first, start), (second, end) = (_pin(name, reader) for name in ["hotel", *(names or ["it"])][-2:])
    way = reader.kit.travel.distance(start, end)
    length = wording.duration(timedelta(minutes=way.minutes))
    reader.answer(
        f"From {first} to {second} is about {way.km:g} km: {length} by {way.mode}{', as an estimate' * way.estimated}."
    )


def _pin(name: str, reader: Interpreter) -> tuple[str, Point]:
    if place := _place(name, reader):
        return place.name, place.point
    if towns := [] if meaning("kind", name) else reader.kit.gazetteer.destinations(name):
        return towns[0].name, towns[0].point
    if pinned := [s for s in named(name, reader.trip.segments, reader) if s.point]:
        return pinned[0].name, pinned[0].point or Point(0, 0)
    if meaning("kind", name) == "hotel" and reader.trip.area:
        return f"the centre of {reader.trip.destination} (your hotel has no pin)", reader.trip.area.point
    raise UnclearError(f"I don't know where “{name}” is.")


def _place(name: str, reader: Interpreter) -> Place | None:
    """In the catalog, around any town of the trip."""
    trip = reader.trip
    days = [stay.first + timedelta(1) for stay in trip.stays] or [trip.start_date]
    return next(filter(None, (known_place(name, None, None, day, reader.context) for day in days)), None)


def _place_asked_about(request: Request, reader: Interpreter) -> tuple[str, Place | None, list[Segment]]:
    name = next(iter([*recommended(request, reader), *request.all("name", "seg", "dest")]), "it")
    if points(name):
        places = reader.scene.memory.places
        name = places[0] if len(places) == 1 else purchases_meant(name, Request(""), reader)[0].name
    place = _place(name, reader)
    planned = named(place.name if place else name, reader.trip.segments, reader)[:1]
    planned = [s for s in planned if not place or s.point == place.point]
    return name, place or (_place(planned[0].name, reader) if planned else None), planned


@act
def ask_hours(request: Request, reader: Interpreter) -> None:
    name, place, planned = _place_asked_about(request, reader)
    hours = (place.hours if place else None) or (planned[0].hours if planned else None)
    said = next(iter(request.all("day")), None)
    day = (
        reader.dates(said)[0]
        if said
        else planned[0].start.day
        if planned
        else max(reader.scene.today, reader.trip.start_date)
    )
    if hours is None or hours.on(day) is None:
        return reader.answer(f"I don't know the opening hours of {place.name if place else name}.", *planned)
    source = f" Source: {place.source}, {place.as_of:%b %Y}; check before you go." if place else ""
    return reader.answer(f"{place.name if place else name} {_hours_on(hours, day)}.{source}", *planned)


def _hours_on(hours: OpeningHours, day: date) -> str:
    midnight = datetime.combine(day, time())
    spans = ["-".join(f"{midnight + timedelta(minutes=end):%H:%M}" for end in span) for span in hours.on(day) or ()]
    return f"is open {listed(spans)} on {day:%A}s" if spans else f"is closed on {day:%A}s"


@act
def ask_about(request: Request, reader: Interpreter) -> None:
    if not reader.has_trip:
        return reader.call("recommend_places", near=request.joined("name", "dest"))
    name, place, planned = _place_asked_about(request, reader)
    if place and place.description:
        reader.answer(f"{place.name}: {place.description.rstrip('.')}. Source: {place.source}, {place.as_of:%b %Y}.")
    for segment in planned:
        reader.answer(f"In your trip: {wording.line(reader.trip, segment)}.", segment)
    if not reader.answers and reader.kit.gazetteer.destinations(name):
        reader.call("recommend_places", near=name)
    elif not reader.answers:
        reader.answer(f"I know nothing about “{name}”.")
    return None


@act
def ask_list(request: Request, reader: Interpreter) -> None:
    wanted = meaning("list", request.joined("list") or request.text)
    for name, title in wording.LIST_TITLES.items():
        items = [item for item in reader.trip.lists if item.list == name]
        if wanted == name or (wanted is None and items):
            left = listed(i.text + (f" (by {wording.short_date(i.due)})" if i.due else "") for i in items if not i.done)
            done = listed(item.text for item in items if item.done)
            reader.answer(f"{title}: {left or 'nothing' + ' left' * bool(done)}.{f' Done: {done}.' if done else ''}")
    if not reader.answers:
        reader.answer("Your lists are empty.")


@act
def ask_trip(request: Request, reader: Interpreter) -> None:
    for day in (day for said in request.all("day") for day in reader.dates(said)):
        return reader.answer(f"That is {wording.trip_day(reader.trip, day)}.")
    ahead = (reader.trip.start_date - reader.scene.today).days
    countdown = f" It starts in {counted(ahead, 'day')}." if ahead > 0 else ""
    return reader.answer(f"{wording.trip_line(reader.trip)}.{countdown}")


@act
def ask_route(request: Request, reader: Interpreter) -> None:
    trip, town = reader.trip, fold(request.joined("dest") or "")
    for day in (day for said in request.all("day") for day in reader.dates(said)):
        towns = ", then ".join(area.name.split(",")[0] for area in Whereabouts(trip).areas_on(day))
        reader.answer(f"On {wording.trip_day(trip, day)} you are in {towns or trip.destination}.")
    if not request.has("day"):
        stays = [stay for stay in trip.stays if fold(stay.stop.town) == town] or trip.stays
        lines = [
            f"{stop.town}: {wording.date_range(first, last)}, {counted(stop.nights, 'night')}"
            for stop, first, last in stays
        ]
        reader.answer(("; ".join(lines) or f"The whole trip is in {trip.destination}") + ".")


@act
def ask_brief(request: Request, reader: Interpreter) -> None:
    facts = "; ".join(f"{label}: {words}" for label, words in wording.brief(reader.trip.brief).items())
    party = counted(reader.trip.travelers, "traveller")
    reader.answer(
        f"{party}; {facts}." if facts else f"{party}, and I know no more. Tell me who is going and what you like."
    )
